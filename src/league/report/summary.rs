//! report.html, for the teacher.

use maud::{Markup, html};

use super::plot::Plot;
use super::ranking::{Line, about_yardsticks, lines};
use super::row::{Marks, figure, localised, notes, status};
use crate::engine::Estimate;
use crate::league::WORDING;
use crate::marking::{Links, remarks};

pub fn summary(marks: &Marks, links: &Links) -> Markup {
    let (say, lines) = (|id| marks.say(WORDING.msg(id)), lines(marks));
    let submissions: Vec<(usize, bool)> = lines
        .iter()
        .filter_map(|line| match *line {
            Line::Submission { at, is_close, .. } => Some((at, is_close)),
            Line::Yardstick(_) => None,
        })
        .collect();
    let runs: Vec<_> =
        submissions.chunk_by(|&(_, is_close), _| is_close).filter(|run| run.len() > 1).collect();
    let noted = submissions.iter().map(|&(at, _)| (at, notes(marks, &marks.rows[at])));
    let noted: Vec<_> = noted.filter(|(_, notes)| !notes.is_empty()).collect();
    html! {
        p { (marks.overview.method) }
        (remarks(marks, links))
        (table(marks, &lines, links))
        p.soft { (say("how-to-read")) " " (about_yardsticks(marks).unwrap_or_default()) }
        h2 { (say("too-close")) }
        p { (say(if runs.is_empty() { "none-too-close" } else { "some-too-close" })) }
        ul {
            @for run in runs {
                li { @for &(at, is_close) in run { (links.to(at)) @if is_close { " ≈ " } } }
            }
        }
        h2 { (say("notes")) }
        @if noted.is_empty() { p { (say("no-notes")) } }
        table.notes {
            @for (at, notes) in noted {
                @let faults = marks.rows[at].result.iter().flat_map(|standing| &standing.faults);
                tr {
                    td { (links.to(at)) }
                    td {
                        (notes.join(" "))
                        @for fault in faults.filter_map(|it| it.evidence.as_ref()?.transcript.fault.as_ref()) {
                            div.soft { (fault.why) }
                        }
                    }
                }
            }
        }
        h2 { (say("same-again")) }
        pre { (marks.overview.command) }
    }
}

fn table(marks: &Marks, lines: &[Line<'_>], links: &Links) -> Markup {
    let plot = Plot::of(lines.iter().filter_map(Line::estimate), &marks.overview.yardsticks);
    let heading = marks.say(WORDING.msg("report-heading"));
    let kinds = ["number", "name", "number", "number", "status", "number", "number"];
    let shown = |value| localised(marks, figure(marks, value));
    let figures = |estimate: Option<Estimate>| {
        html! {
            @if let Some(estimate) = estimate {
                td.number { b { (shown(estimate.score)) } }
                td.number.soft { (shown(estimate.low)) " – " (shown(estimate.high)) }
                td.plot { (plot.row(estimate)) }
            } @else {
                td colspan="3" {}
            }
        }
    };
    html! {
        div.wide { table.marks {
            tr {
                @for (heading, kind) in heading.split(" | ").zip(kinds) {
                    @if kind == "status" { td.plot { (plot.axis(|label| localised(marks, label))) } }
                    th class=(kind) { (heading) }
                }
            }
            @for line in lines {
                @match *line {
                    Line::Submission { at, row, is_close } => {
                        @let standing = row.result.as_ref().ok();
                        tr.clear[standing.is_some() && !is_close] {
                            td.number { @if let Some(it) = standing { (it.rank) } }
                            td.name {
                                (links.to(at))
                                @if let Some(it) = row.hand_in.as_ref().filter(|it| it.name != row.name) {
                                    " " span.soft { (it.name) }
                                }
                            }
                            (figures(line.estimate()))
                            td.status.(if status(row) == "ok" { "good" } else { "bad" }) { (status(row)) }
                            td.number { @if let Some(it) = standing { (it.games) } }
                            td.number { @if let Some(it) = standing { (it.fault_count()) } }
                        }
                    }
                    Line::Yardstick(yardstick) => {
                        tr.yardstick {
                            td {}
                            td.name { "(" (yardstick.name) ")" }
                            (figures(line.estimate()))
                            td {}
                            td.number { (yardstick.games) }
                            td {}
                        }
                    }
                }
            }
        } }
    }
}
