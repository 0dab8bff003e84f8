//! The records as files for a spreadsheet or a program.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use rusqlite::Connection;
use serde_json::json;
use serde_json::value::RawValue;

use super::queries::{self, StoredGame};
use super::spreadsheet::{csv_line, is_taken_for_value};
use super::{database, lists};
use crate::players::roster::Enrolled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// CSV: a row for each player of each stored game.
    Results,
    /// CSV: a row for each entrant of each tournament.
    Standings,
    /// CSV: a row for each player and kind of exam.
    Exams,
    /// JSON lines: each stored game with its setup and inputs.
    Games,
    /// CSV: the class list that the desk keeps, in a form that `--roster` reads.
    Class,
}

/// Where the decimal mark is a comma, spreadsheets expect semicolons between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
}

pub struct Exporter(Connection);

impl Exporter {
    pub fn open(folder: &Path) -> Result<Exporter> {
        database::open_for_reading(folder).map(Exporter)
    }

    pub fn write(&self, what: Export, separator: Separator, out: impl Write) -> Result<()> {
        // One snapshot, however much is played meanwhile.
        let _snapshot = self.0.unchecked_transaction()?;
        match what {
            Export::Results => self.results(Sheet::new(separator, out)?),
            Export::Standings => self.standings(Sheet::new(separator, out)?),
            Export::Exams => self.exams(Sheet::new(separator, out)?),
            Export::Class => self.class(Sheet::new(separator, out)?),
            Export::Games => self.games(BufWriter::new(out)),
        }
    }

    fn each_id(&self, table: &str, mut visit: impl FnMut(i64) -> Result<()>) -> Result<()> {
        let mut ids = self.0.prepare(&format!("SELECT id FROM {table} ORDER BY id"))?;
        ids.query_map([], |row| row.get(0))?.try_for_each(|id| visit(id?))
    }

    fn each_game(&self, mut visit: impl FnMut(StoredGame) -> Result<()>) -> Result<()> {
        self.each_id("games", |id| queries::game(&self.0, id)?.map_or(Ok(()), &mut visit))
    }

    fn results(&self, mut sheet: Sheet<impl Write>) -> Result<()> {
        sheet.heading("id finished game variant table tournament practice rated seat name kind team result place score")?;
        self.each_game(|game| {
            for (seat, number) in game.seats.iter().zip(1..) {
                sheet.row([
                    whole(Some(game.id)),
                    local_time(game.finished_at),
                    text(&game.game),
                    text(&game.variant),
                    text(&game.table),
                    whole(game.tournament),
                    yes_or_no(game.practice),
                    yes_or_no(seat.rated),
                    whole(Some(number)),
                    text(&seat.name),
                    text(&seat.kind),
                    text(seat.team.as_deref().unwrap_or_default()),
                    text(&seat.result),
                    whole(Some(seat.place)),
                    whole(seat.score),
                ])?;
            }
            Ok(())
        })?;
        Ok(sheet.writer.flush()?)
    }

    fn standings(&self, mut sheet: Sheet<impl Write>) -> Result<()> {
        sheet.heading(
            "tournament started game who rounds rank name full_name games wins points mean score low high missed close measure state",
        )?;
        self.each_id("tournaments", |id| {
            let standings = queries::standings(&self.0, id)?;
            for (place, row) in standings.rows.iter().enumerate() {
                let figures = row
                    .estimate
                    .map(|it| [it.score, it.low, it.high].map(|it| sheet.decimal(it, 3)));
                let [score, low, high] = figures.unwrap_or_default();
                sheet.row([
                    whole(Some(id)),
                    local_time(standings.started_at),
                    text(&standings.game),
                    text(standings.kind.plural()),
                    standings.played.to_string(),
                    row.rank.to_string(),
                    text(&row.name),
                    text(&row.full_name),
                    row.games.to_string(),
                    row.wins.to_string(),
                    sheet.decimal(row.points, 2),
                    sheet.decimal(row.mean(), 2),
                    score,
                    low,
                    high,
                    whole(row.missed.map(i64::from)),
                    standings.is_close(place).map(yes_or_no).unwrap_or_default(),
                    text(standings.measure()),
                    text(standings.progress.word()),
                ])?;
            }
            Ok(())
        })?;
        Ok(sheet.writer.flush()?)
    }

    fn exams(&self, mut sheet: Sheet<impl Write>) -> Result<()> {
        sheet.heading("name topic passed right of attempts finished")?;
        for it in queries::exercises(&self.0, None)? {
            let [right, of, attempts] =
                [it.best, it.out_of, it.attempts].map(|number| number.to_string());
            let (passed, finished) = (yes_or_no(it.passes > 0), local_time(it.finished_at));
            sheet.row([
                text(&it.name),
                text(&it.variant),
                passed,
                right,
                of,
                attempts,
                finished,
            ])?;
        }
        Ok(sheet.writer.flush()?)
    }

    fn class(&self, mut sheet: Sheet<impl Write>) -> Result<()> {
        sheet.row(["Surname", "First name", "Nickname"])?;
        for Enrolled { person, .. } in lists::listed_pupils(&self.0)? {
            sheet.row([person.surname, person.first_name, person.nickname].map(|it| text(&it)))?;
        }
        Ok(sheet.writer.flush()?)
    }

    fn games(&self, mut out: impl Write) -> Result<()> {
        self.each_game(|game| {
            let story = queries::story(&self.0, game.id)?.map(RawValue::from_string).transpose()?;
            let line = json!({
                "id": game.id,
                "finished": jiff::Timestamp::from_second(game.finished_at)?.to_string(),
                "game": game.game,
                "table": game.table,
                "options": game.options,
                "practice": game.practice,
                "tournament": game.tournament,
                "seats": game.seats,
                "story": story,
            });
            Ok(writeln!(out, "{line}")?)
        })?;
        Ok(out.flush()?)
    }
}

struct Sheet<W: Write> {
    writer: BufWriter<W>,
    separator: Separator,
}

impl<W: Write> Sheet<W> {
    fn new(separator: Separator, mut out: W) -> Result<Sheet<W>> {
        // Without the mark, Excel reads UTF-8 as a legacy code page.
        out.write_all("\u{feff}".as_bytes())?;
        Ok(Sheet { writer: BufWriter::new(out), separator })
    }

    fn heading(&mut self, titles: &str) -> Result<()> {
        self.row(titles.split(' '))
    }

    fn row(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
        let separator = if self.separator == Separator::Comma { "," } else { ";" };
        Ok(self.writer.write_all(csv_line(cells, separator).as_bytes())?)
    }

    fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}")
            .replace('.', if self.separator == Separator::Comma { "." } else { "," })
    }
}

/// An apostrophe keeps text from being read as a formula (`-a1`), a number (`007`, `1e3`), a date
/// (`1-2`, `mar-1`) or a truth value.
fn text(text: &str) -> String {
    let is_variant = text.contains('x') && text.starts_with(|c: char| c.is_ascii_digit());
    let starts_plainly = text.chars().next().is_none_or(char::is_alphabetic) || is_variant;
    if starts_plainly && !is_taken_for_value(text) { text.to_owned() } else { format!("'{text}") }
}

fn whole(number: Option<i64>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

fn yes_or_no(flag: bool) -> String {
    (if flag { "yes" } else { "no" }).to_owned()
}

/// In this machine's time zone, and in the one form that spreadsheets of every country read.
pub fn local_time(seconds: i64) -> String {
    let zoned = jiff::Timestamp::from_second(seconds)
        .map(|time| time.to_zoned(jiff::tz::TimeZone::system()));
    zoned.map(|time| time.strftime("%Y-%m-%d %H:%M:%S").to_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn only_text_that_a_spreadsheet_would_change_is_guarded() {
        for plain in ["ada", "Marco1", "April", "élodie", "4x10", ""] {
            assert_eq!(text(plain), plain);
        }
        for risky in [
            "=1+1", "-A1", "+x", "@x", "\tx", "007", "1e3", "1-2", "mar-1", "SEPT2", "marzo1",
            "Maggio-2", "TRUE",
        ] {
            assert_eq!(text(risky), format!("'{risky}"));
        }
    }
}
