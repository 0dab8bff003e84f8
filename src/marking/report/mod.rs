//! Draws marks as files: marks.csv, marks.xlsx, report.html, and a page for each pupil.

mod folder;
mod html;
mod links;
mod reporter;
mod sheets;

use anyhow::Result;
use maud::html;

pub use self::folder::Folder;
pub(super) use self::folder::{MARKER, RESULTS};
pub use self::html::remarks;
pub use self::links::Links;
pub use self::reporter::{Column, Reporter, assessment, findings_of};
use super::WORDING;
use super::marks::Marks;
use crate::wire::Msg;

/// Writes all the files or none, and says where they and any earlier ones are.
pub fn write<J: Reporter>(marks: &Marks<J>, folder: &Folder) -> Result<Vec<Msg>> {
    let (title, links) = (J::title(marks), Links::of(marks));
    let draft = folder.draft()?;
    draft.add("marks.csv", &sheets::csv(marks)?)?;
    draft.add("marks.xlsx", &sheets::workbook(marks)?)?;
    let summary = html! { (J::summary(marks, &links)) (html::pairs(marks, &links)) };
    draft.add("report.html", html::framed(marks, &title, summary).as_bytes())?;
    for (at, row) in marks.rows.iter().enumerate() {
        let page = html::framed(marks, &format!("{}: {title}", row.name), html::page(marks, row));
        draft.add(links.address(at), page.as_bytes())?;
    }
    let earlier = draft.publish()?;
    let at = |msg: Msg, path: &std::path::Path| msg.with("folder", path.display().to_string());
    let copies = WORDING.msg("some-copies").with("count", marks.pairs.len());
    let said = [
        Some(html::stamp(marks)),
        (!marks.pairs.is_empty()).then_some(copies),
        Some(at(WORDING.msg("written"), folder.path())),
        earlier.map(|earlier| at(WORDING.msg("moved-aside"), &earlier)),
    ];
    Ok(said.into_iter().flatten().collect())
}
