//! The marks for a spreadsheet.

use anyhow::Result;

use super::reporter::{Column, Reporter};
use crate::files::{Cell, Separator, SheetFormat, Spreadsheet};
use crate::marking::WORDING;
use crate::marking::marks::Marks;
use crate::text::plain;

pub fn csv<J: Reporter>(marks: &Marks<J>) -> Result<Vec<u8>> {
    let file = sheet(marks, SheetFormat::Csv(Separator::Comma), J::order(marks), |it| it.key)?;
    // Plain ASCII needs no byte-order mark, and is then easier on a script.
    let plain = file.strip_prefix("\u{feff}".as_bytes()).filter(|rest| rest.is_ascii());
    Ok(plain.unwrap_or(&file).to_vec())
}

/// With a class list it is in the order of the register, and doubtful submissions come last.
pub fn workbook<J: Reporter>(marks: &Marks<J>) -> Result<Vec<u8>> {
    let mut order = J::order(marks);
    order.sort_by_key(|&row| {
        let key = marks.rows[row].register_order.as_ref();
        (key.is_none(), key)
    });
    sheet(marks, SheetFormat::Workbook(marks.lang), order, |it| it.heading)
}

fn sheet<J: Reporter>(
    marks: &Marks<J>,
    format: SheetFormat,
    order: Vec<usize>,
    heading_of: fn(Column) -> String,
) -> Result<Vec<u8>> {
    let [mut headings, mut last] =
        J::columns(marks).map(|columns| Vec::from_iter(columns.into_iter().map(heading_of)));
    let similar_to =
        Column { key: "similar_to".into(), heading: marks.say(WORDING.msg("similar-to")) };
    last.push(heading_of(similar_to));
    for (heading, number) in marks.list_headings.iter().zip(1..) {
        let is_taken = headings.iter().chain(&last).any(|it| it.eq_ignore_ascii_case(heading));
        headings.push(match is_taken || heading.is_empty() {
            true => format!("roster{number} {}", plain(heading)).trim().into(),
            false => plain(heading),
        });
    }
    let mut similar = vec![Vec::new(); marks.rows.len()];
    for [one, other] in marks.pairs.iter().map(|pair| pair.rows) {
        similar[one].push(marks.rows[other].name.as_str());
        similar[other].push(marks.rows[one].name.as_str());
    }
    let mut file = Vec::new();
    let mut sheet = Spreadsheet::new(format, headings.into_iter().chain(last), &mut file)?;
    for row in order {
        let [first, last] = J::cells(marks, row);
        let details = marks.rows[row].details.iter().cloned().map(Cell::Text);
        let cells = first.into_iter().chain(details).chain(last);
        sheet.row(cells.chain([Cell::Text(similar[row].join(", "))]).map(|cell| match cell {
            Cell::Text(text) => Cell::Text(plain(&text)),
            other => other,
        }))?;
    }
    sheet.finish()?;
    Ok(file)
}
