//! The parts of the report and of the pupils' pages that every judge has.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::links::Links;
use super::reporter::{Reporter, findings_of};
use crate::course::feedback::{Verdicts, page};
use crate::marking::WORDING;
use crate::marking::judge::Judge;
use crate::marking::marks::{Marks, Row};
use crate::wire::Msg;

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
pub fn remarks<J: Judge>(marks: &Marks<J>, links: &Links) -> Markup {
    // Where this computer is at fault, a remark says so already.
    let unbuilt = marks.rows.iter().enumerate().filter_map(|(at, row)| match &row.result {
        Err(unmarked) if row.hand_in.is_some() && !unmarked.is_ours => Some((at, &unmarked.why)),
        _ => None,
    });
    let unbuilt: Vec<_> = unbuilt.collect();
    html! {
        @if !marks.remarks.is_empty() || !unbuilt.is_empty() || !marks.pairs.is_empty() {
            section.remarks {
                h2 { (marks.say(WORDING.msg("to-look-into"))) }
                ul {
                    @for remark in &marks.remarks { li { (remark) } }
                    @for (at, why) in unbuilt { li { (links.to(at)) ": " (why) } }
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
