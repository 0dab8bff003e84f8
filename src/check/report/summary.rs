//! report.html, for the teacher.

use maud::{Markup, html};

use super::row::{Marks, notes, total, verdicts};
use crate::check::WORDING;
use crate::course::Findings;
use crate::course::feedback::not_played;
use crate::course::feedback::page::cell;
use crate::marking::{Links, remarks};

pub fn summary(marks: &Marks, links: &Links) -> Markup {
    let (say, checks) = (|id| marks.say(WORDING.msg(id)), &marks.overview.checks);
    let noted = marks.rows.iter().map(notes).enumerate();
    let noted: Vec<_> = noted.filter(|(_, notes)| !notes.is_empty()).collect();
    html! {
        p { (say("how-to-read")) }
        (remarks(marks, links))
        div.wide { table {
            tr {
                th { (say("pupil")) }
                th { (say("total-heading")) }
                @for (name, _) in checks { th.verdict { (name) } }
            }
            @for (at, row) in marks.rows.iter().enumerate() {
                tr {
                    td { (links.to(at)) }
                    @match &row.result {
                        Ok(mark) => {
                            td.number { (total(marks, mark)) }
                            @if let Findings::Unclear(_) = mark {
                                td.unsure colspan=(checks.len()) { (marks.say(not_played())) }
                            } @else {
                                @for verdict in verdicts(marks, Some(mark)) { (cell(verdict, marks.lang)) }
                            }
                        }
                        Err(unmarked) => {
                            @let why = WORDING.msg("not-checked").with("status", unmarked.status.word());
                            td.unsure colspan=(checks.len() + 1) { (marks.say(why)) }
                        }
                    }
                }
            }
        } }
        h2 { (say("the-checks")) }
        table { @for (name, about) in checks { tr { th { (name) } td { (about) } } } }
        p { (say("unseen")) }
        @if !noted.is_empty() { h2 { (say("notes")) } }
        @for (at, notes) in noted {
            h3 { (links.to(at)) }
            ul { @for note in notes { li { (note) } } }
        }
    }
}
