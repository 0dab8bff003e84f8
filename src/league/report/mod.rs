//! The results: marks.csv, the table in the terminal, report.html and the pupils' pages.

mod page;
mod plot;
mod summary;

use std::io::Write;

use anyhow::Result;

use super::bot::START_ALLOWANCE;
use super::record::{Record, Withdrawal};
use super::story::FaultKind;
use super::{Builds, League, WORDING};
use crate::engine::{Estimate, places_by};
use crate::marking::{Class, Member, NoBuild, Report, plain, print_table, shortened};
use crate::wire::{Lang, Msg, Value};

pub const STYLE: &str = include_str!("style.css");
const HEADINGS: [&str; 9] =
    ["name", "status", "games", "faults", "score", "low", "high", "rank", "note"];

/// What is said of one member.
struct Row<'a> {
    index: usize,
    member: &'a Member,
    record: &'a Record,
    no_build: Option<&'a NoBuild>,
    /// With its rank. None if it did not play.
    standing: Option<(Estimate, usize)>,
}

struct Results<'a> {
    league: &'a League,
    class: &'a Class,
    report: &'a Report,
    /// The best first, and then those who did not play.
    rows: Vec<Row<'a>>,
}

pub fn write(
    league: &League,
    class: &Class,
    builds: &Builds,
    records: &[Record],
    report: &Report,
) -> Result<()> {
    let results = Results { league, class, report, rows: rows(league, class, builds, records) };
    let cells = |row: &Row<'_>| {
        let note = report.say_all(&row.notes());
        (row.index, results.cells(row).into_iter().chain([note]).collect())
    };
    report.write_marks(class, &HEADINGS, results.rows.iter().map(cells))?;
    for row in &results.rows {
        let title = format!("{}: {}", row.member.name, results.title());
        report.write_page(row.index, &title, results.page(row)?)?;
    }
    report.write_summary(&results.title(), results.summary()?)?;
    results.print()
}

fn rows<'a>(
    league: &League,
    class: &'a Class,
    builds: &'a Builds,
    records: &'a [Record],
) -> Vec<Row<'a>> {
    let measure = league.format.measure;
    let estimate = |record: &Record| (record.games > 0).then(|| measure.estimate(record.values));
    let merits: Vec<_> =
        records.iter().map(|it| Some(measure.merit(estimate(it)?.score))).collect();
    let row = |(index, rank): (usize, usize)| Row {
        index,
        member: &class.members[index],
        record: &records[index],
        no_build: builds[index].as_ref().and_then(|built| built.as_ref().err()),
        standing: estimate(&records[index]).map(|estimate| (estimate, rank)),
    };
    let mut rows: Vec<Row<'_>> = places_by(&merits).into_iter().enumerate().map(row).collect();
    rows.sort_by_key(|row| {
        (row.standing.map_or(usize::MAX, |(_, rank)| rank), row.status() == "missing")
    });
    rows
}

impl Row<'_> {
    fn status(&self) -> &'static str {
        match (self.no_build, self.record.faults().first()) {
            (Some(failure), _) => failure.status,
            (None, Some((commonest, ..))) => commonest.word(),
            (None, None) if self.member.entry.is_some() => "ok",
            (None, None) => "missing",
        }
    }

    fn fault_count(&self) -> usize {
        self.record.faults().iter().map(|&(_, count, _)| count).sum()
    }

    /// These say nothing that could differ between two runs with the same seed.
    fn notes(&self) -> Vec<Msg> {
        let of_kind = |(kind, count, first): (FaultKind, usize, usize)| {
            WORDING
                .msg("fault-count")
                .with("kind", kind.word())
                .with("count", count)
                .with("first", first)
        };
        let mut notes: Vec<Msg> =
            self.no_build.map(|failure| failure.why.clone()).into_iter().collect();
        if !matches!(self.record.withdrawal, Some(Withdrawal::Hopeless(_))) {
            notes.extend(self.record.faults().into_iter().map(of_kind));
        }
        notes.extend(self.withdrawal());
        notes.extend(self.member.notes.iter().cloned());
        notes
    }

    fn withdrawal(&self) -> Option<Msg> {
        Some(match self.record.withdrawal? {
            Withdrawal::Hopeless(played) => WORDING.msg("hopeless").with("played", played),
            Withdrawal::TooCostly(played) => WORDING.msg("too-costly").with("played", played),
        })
    }
}

impl Results<'_> {
    fn say(&self, msg: Msg) -> String {
        self.report.say(&msg)
    }

    fn title(&self) -> String {
        let game = self.league.format.plan().about.wording.msg("title");
        self.say(
            WORDING
                .msg("league-title")
                .with("game", game)
                .with("versus", self.league.format.is_versus),
        )
    }

    /// What was played, and what the score means.
    fn method(&self) -> String {
        let (league, format) = (self.league, &self.league.format);
        let level = format.plan().settings.iter().find(|setting| setting.name == "level");
        let company = match (format.is_versus, format.seats) {
            (true, _) => "versus",
            (false, 1) => "alone",
            (false, _) => "house",
        };
        let played = WORDING.msg("method").with("company", company).with("games", league.games);
        self.report.say_all(&[
            played.with("level", level.map_or(Value::Nothing, |setting| setting.value.clone())),
            WORDING
                .msg("measure")
                .with("measure", format.measure.word())
                .with("worst", format.measure.worst() as i64),
            WORDING
                .msg("time-allowed")
                .with("seconds", format.answer_time.as_secs())
                .with("start", START_ALLOWANCE.as_secs()),
        ])
    }

    /// With a decimal point, as in marks.csv.
    fn figure(&self, value: f64) -> String {
        format!("{value:.0$}", self.league.format.measure.decimals())
    }

    /// As a reader of the league's language writes it.
    fn localised(&self, figure: String) -> String {
        if self.league.lang == Lang::It { figure.replace('.', ",") } else { figure }
    }

    /// All of [`HEADINGS`] but the note.
    fn cells(&self, row: &Row<'_>) -> Vec<String> {
        let counts = [row.record.games, row.fault_count()].map(|count| count.to_string());
        let standing = row.standing.map(|(Estimate { score, low, high }, rank)| {
            [self.figure(score), self.figure(low), self.figure(high), rank.to_string()]
        });
        [
            &[row.member.name.clone(), row.status().to_owned()][..],
            &counts,
            &standing.unwrap_or_default(),
        ]
        .concat()
    }

    /// Whether a row and the one below it are too close to call.
    fn is_close_to_next(&self, place: usize) -> bool {
        let estimate = |place: usize| self.rows.get(place)?.standing.map(|(estimate, _)| estimate);
        estimate(place).zip(estimate(place + 1)).is_some_and(|(one, next)| one.overlaps(next))
    }

    fn print(&self) -> Result<()> {
        let heading = self.say(WORDING.msg("terminal-heading"));
        let mut table = vec![heading.split('|').map(|cell| cell.trim().to_owned()).collect()];
        for (place, row) in self.rows.iter().enumerate() {
            let mut cells = self.cells(row);
            cells[0] = shortened(&cells[0], 28);
            cells.rotate_right(1);
            cells.push(if self.is_close_to_next(place) { "~" } else { "" }.to_owned());
            table.push(cells);
        }
        let mut out = std::io::stdout();
        writeln!(out)?;
        print_table(&table, &[0, 3, 4, 5, 6, 7])?;
        let is_any_close = (0..self.rows.len()).any(|place| self.is_close_to_next(place));
        let written = WORDING.msg("written").with("folder", Value::text(self.league.out.display()));
        let paragraphs = [
            Some(self.method()),
            is_any_close.then(|| self.say(WORDING.msg("tilde"))),
            Some(self.say(written)),
        ];
        writeln!(out)?;
        for paragraph in paragraphs.into_iter().flatten() {
            writeln!(out, "{}", textwrap::fill(&plain(&paragraph), 79))?;
        }
        Ok(())
    }
}
