//! How a league's marks are drawn: in the spreadsheet, the terminal, the report and the pupils' pages.

mod findings;
mod plot;
mod summary;

use maud::Markup;

use super::record::Withdrawal;
use super::standing::{Faults, Standing};
use super::yardsticks::Yardstick;
use super::{League, WORDING};
use crate::course::{Findings, Status};
use crate::engine::Estimate;
use crate::files::Cell;
use crate::marking::{Column, Links, Reporter, Row, table};
use crate::text::shortened;
use crate::wire::{Lang, Msg};

type Marks = crate::marking::Marks<League>;

/// A line of the table.
enum Line<'a> {
    /// With its place among the rows, and whether it is too close to call against the next entry.
    Entry {
        at: usize,
        row: &'a Row<Standing>,
        is_close: bool,
    },
    Yardstick(&'a Yardstick),
}

impl Reporter for League {
    const STYLE: &'static str = include_str!("style.css");

    fn title(marks: &Marks) -> String {
        marks.overview.title.clone()
    }

    /// The best first, and then those who did not play.
    fn order(marks: &Marks) -> Vec<usize> {
        let mut order: Vec<usize> = (0..marks.rows.len()).collect();
        order.sort_by_key(|&row| match &marks.rows[row].result {
            Ok(standing) => Ok(standing.rank),
            Err(unmarked) => Err(unmarked.status == Status::Missing),
        });
        order
    }

    fn columns(marks: &Marks) -> [Vec<Column>; 2] {
        let keys = "name status games faults score low high rank note";
        [Column::several(keys, &marks.say(WORDING.msg("sheet-heading"))), Vec::new()]
    }

    fn cells(marks: &Marks, row: usize) -> [Vec<Cell>; 2] {
        let row = &marks.rows[row];
        let mut cells = vec![Cell::Text(row.name.clone()), Cell::Text(status(row).into())];
        match &row.result {
            Ok(standing) => {
                let Estimate { score, low, high } = standing.estimate;
                cells.extend([standing.games, standing.fault_count()].map(Cell::whole));
                cells.extend(
                    [score, low, high].map(|it| Cell::Decimal(it, marks.overview.decimals)),
                );
                cells.push(Cell::whole(standing.rank));
            }
            Err(_) => cells.extend([vec![Cell::Whole(0); 2], vec![Cell::Empty; 4]].concat()),
        }
        cells.push(Cell::Text(notes(marks, row).join(" ")));
        [cells, Vec::new()]
    }

    fn summary(marks: &Marks, links: &Links) -> Markup {
        summary::summary(marks, links)
    }

    fn findings(marks: &Marks, standing: &Standing) -> Findings {
        Findings::Scored(findings::score(marks, standing))
    }

    fn at_home(marks: &Marks) -> Msg {
        WORDING.msg("at-home").with("versus", marks.overview.is_versus)
    }

    fn terminal(marks: &Marks) -> String {
        let figures =
            |Estimate { score, low, high }| [score, low, high].map(|it| figure(marks, it));
        let cells = |line: &Line<'_>| match *line {
            Line::Entry { row, is_close, .. } => {
                let mut cells = vec![String::new(), shortened(&row.name, 28), status(row).into()];
                if let Ok(standing) = &row.result {
                    cells[0] = standing.rank.to_string();
                    cells.extend([standing.games, standing.fault_count()].map(|it| it.to_string()));
                    cells.extend(figures(standing.estimate));
                    cells.extend(is_close.then(|| "~".to_owned()));
                }
                cells
            }
            Line::Yardstick(Yardstick { name, games, estimate }) => {
                let start =
                    ["", &format!("({name})"), "", &games.to_string(), ""].map(str::to_owned);
                start.into_iter().chain(figures(*estimate)).collect()
            }
        };
        let (lines, heading) = (lines(marks), marks.say(WORDING.msg("terminal-heading")));
        let heading = heading.split(" | ").map(str::to_owned).collect();
        let rows: Vec<Vec<String>> = [heading].into_iter().chain(lines.iter().map(cells)).collect();
        let is_any_close =
            lines.iter().any(|line| matches!(line, Line::Entry { is_close: true, .. }));
        let paragraphs = [
            Some(marks.overview.method.clone()),
            about_yardsticks(marks),
            is_any_close.then(|| marks.say(WORDING.msg("tilde"))),
        ];
        let paragraphs = paragraphs.iter().flatten().map(|text| textwrap::fill(text, 79) + "\n");
        format!("{}\n{}", table(&rows, &[0, 3, 4, 5, 6, 7]), paragraphs.collect::<String>())
    }
}

/// The entries in order, with each yardstick below those who did at least as well.
fn lines(marks: &Marks) -> Vec<Line<'_>> {
    let order = League::order(marks);
    let estimate =
        |place: usize| Some(marks.rows[*order.get(place)?].result.as_ref().ok()?.estimate);
    let entry = |(place, &at): (usize, &usize)| {
        let is_close =
            estimate(place).zip(estimate(place + 1)).is_some_and(|(it, next)| it.overlaps(next));
        Line::Entry { at, row: &marks.rows[at], is_close }
    };
    let yardsticks = marks.overview.yardsticks.iter().map(Line::Yardstick);
    let mut lines: Vec<Line<'_>> = order.iter().enumerate().map(entry).chain(yardsticks).collect();
    let sign = if marks.overview.is_lower_better { 1.0 } else { -1.0 };
    let badness = |line: &Line<'_>| line.estimate().map_or(f64::INFINITY, |it| sign * it.score);
    lines.sort_by(|one, other| badness(one).total_cmp(&badness(other)));
    lines
}

impl Line<'_> {
    fn estimate(&self) -> Option<Estimate> {
        match self {
            Line::Entry { row, .. } => row.result.as_ref().ok().map(|standing| standing.estimate),
            Line::Yardstick(yardstick) => Some(yardstick.estimate),
        }
    }
}

fn about_yardsticks(marks: &Marks) -> Option<String> {
    (!marks.overview.yardsticks.is_empty()).then(|| marks.say(WORDING.msg("yardsticks")))
}

fn status(row: &Row<Standing>) -> &'static str {
    row.result.as_ref().map_or_else(|unmarked| unmarked.status, Standing::status).word()
}

/// These say nothing that could differ between two runs with the same seed.
fn notes(marks: &Marks, row: &Row<Standing>) -> Vec<String> {
    let of_kind = |&Faults { kind, count, first, .. }: &Faults| {
        WORDING
            .msg("fault-count")
            .with("kind", kind.word())
            .with("count", count)
            .with("first", first)
    };
    row.notes(|standing| {
        let is_hopeless = matches!(standing.withdrawal, Some(Withdrawal::Hopeless(_)));
        let faults = standing.faults.iter().filter(|_| !is_hopeless).map(of_kind);
        let said = faults.chain(withdrawal(standing)).map(|note| marks.say(note));
        // Its note would otherwise suggest a slow program, where the cause is often a missing flush.
        let first_fault =
            standing.faults.iter().find_map(|it| it.evidence.as_ref()?.story.fault.as_ref());
        let cause = first_fault.filter(|_| is_hopeless).map(|fault| fault.why.clone());
        said.chain(cause).chain(standing.mishap.clone()).collect()
    })
}

fn withdrawal(standing: &Standing) -> Option<Msg> {
    Some(match standing.withdrawal? {
        Withdrawal::Hopeless(played) => WORDING.msg("hopeless").with("played", played),
        Withdrawal::TooCostly(played) => WORDING.msg("too-costly").with("played", played),
    })
}

/// With a decimal point, as in marks.csv.
fn figure(marks: &Marks, value: f64) -> String {
    format!("{value:.0$}", marks.overview.decimals)
}

/// As a reader of the league's language writes it.
fn localised(marks: &Marks, figure: String) -> String {
    if marks.lang == Lang::It { figure.replace('.', ",") } else { figure }
}
