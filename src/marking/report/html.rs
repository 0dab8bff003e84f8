//! The parts of the report and of the pupils' pages that every judge has.

use std::collections::{BTreeSet, HashSet};

use maud::{Markup, html};

use super::folder::PAGES;
use super::{Reporter, findings_of};
use crate::course::feedback::{Verdicts, page};
use crate::marking::{Judge, Marks, Row, WORDING};
use crate::text::folded;
use crate::wire::Msg;

/// Each row's name, and the address of its page from report.html.
pub struct Links(Vec<(String, String)>);

impl Links {
    pub(super) fn of<J: Judge>(marks: &Marks<J>) -> Links {
        let mut taken = HashSet::new();
        Links(
            marks
                .rows
                .iter()
                .map(|it| (it.name.clone(), page_name(&it.name, &mut taken)))
                .collect(),
        )
    }

    pub(super) fn address(&self, row: usize) -> &str {
        &self.0[row].1
    }

    pub fn to(&self, row: usize) -> Markup {
        html! { a href=(self.address(row)) { (self.0[row].0) } }
    }
}

/// A name that is fit for any file system and any address, and that no other page has.
fn page_name(name: &str, taken: &mut HashSet<String>) -> String {
    let words =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(50).collect();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()));
    let stem = if stem.is_empty() || is_device { format!("{stem}_") } else { stem };
    let mut names = std::iter::once(stem.clone()).chain((2..).map(|nth| format!("{stem}-{nth}")));
    // A Mac takes some spellings for one name, so they are compared without case or accents.
    let is_free = |name: &String| taken.insert(folded(name));
    format!("{PAGES}/{}.html", names.find(is_free).unwrap_or_default())
}

/// When they were marked, and with which seed.
pub(super) fn stamp<J: Judge>(marks: &Marks<J>) -> Msg {
    let minute = marks.date.rsplit_once(':').map_or("", |(minute, _)| minute).to_owned();
    WORDING.msg("stamp").with("date", minute).with("seed", marks.seed.to_string())
}

pub(super) fn framed<J: Reporter>(marks: &Marks<J>, title: &str, body: Markup) -> String {
    let body = html! { p.soft { (marks.say(stamp(marks))) } (body) };
    page::document(title, J::STYLE, body, marks.lang)
}

/// A box of what the teacher should look into, or nothing.
pub fn remarks<J: Judge>(marks: &Marks<J>) -> Markup {
    html! {
        @if !marks.remarks.is_empty() || !marks.pairs.is_empty() {
            section.remarks {
                h2 { (marks.say(WORDING.msg("to-look-into"))) }
                ul {
                    @for remark in &marks.remarks { li { (remark) } }
                    @if !marks.pairs.is_empty() {
                        li { a href="#copies" {
                            (marks.say(WORDING.msg("some-copies").with("count", marks.pairs.len())))
                        } }
                    }
                }
            }
        }
    }
}

pub(super) fn page<J: Reporter>(marks: &Marks<J>, row: &Row<J::Mark>) -> Markup {
    html! {
        @if let Some(hand_in) = &row.hand_in { (page::notes(hand_in)) }
        (page::findings(&findings_of(marks, row), &Verdicts::new(), marks.lang))
        @if row.result.is_ok() { p.soft { (marks.say(J::at_home(marks))) } }
        @if let Some(hand_in) = &row.hand_in { (page::handed_in(hand_in, &[], marks.lang)) }
    }
}

/// Each likely copy beside the other.
pub(super) fn pairs<J: Judge>(marks: &Marks<J>, links: &Links) -> Markup {
    let side = |row: usize, lines: &[BTreeSet<usize>]| {
        let sources = marks.rows[row].hand_in.iter().flat_map(|hand_in| &hand_in.sources);
        html! {
            div {
                p { b { (links.to(row)) } }
                @for (source, marked) in sources.zip(lines).filter(|(_, it)| !it.is_empty()) {
                    (page::listing(source, marked, &[]))
                }
            }
        }
    };
    let unshown = marks.pairs.iter().filter(|pair| pair.lines.is_none()).count();
    let explained = if marks.pairs.is_empty() { "no-copies" } else { "copies-explained" };
    html! {
        h2 #copies { (marks.say(WORDING.msg("copies"))) }
        p { (marks.say(WORDING.msg(explained))) }
        @for pair in &marks.pairs {
            @if let Some(lines) = &pair.lines {
                @let [one, other] = pair.rows.map(|row| &marks.rows[row].name);
                @let title = WORDING.msg("pair").with("one", one).with("other", other);
                details.pair {
                    summary { (marks.say(title.with("percent", pair.percent))) }
                    div { @for (&row, lines) in pair.rows.iter().zip(lines) { (side(row, lines)) } }
                }
            }
        }
        @if unshown > 0 { p { (marks.say(WORDING.msg("more-pairs").with("count", unshown))) } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_has_a_safe_name_of_its_own() {
        let mut taken = HashSet::new();
        let names =
            ["../Ada <b>", "ada b", "", "NUL", "Niccolò"].map(|it| page_name(it, &mut taken));
        let stems = ["Ada-b", "ada-b-2", "_", "NUL_", "Niccolò"];
        assert_eq!(names, stems.map(|stem| format!("pupils/{stem}.html")));
    }
}
