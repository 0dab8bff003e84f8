//! The changes of one transaction.

use std::fmt::Write;

use rusqlite::{Connection, Result, params};

use super::change::{Change, Job, Unavailable, Written};
use super::quota::Quota;
use super::{ledger, lists, renaming};

/// What the writer keeps count of, so that it need not ask the database each time.
#[derive(Clone, Copy)]
pub struct Counters {
    disposable: usize,
    epoch: i64,
}

impl Counters {
    pub fn read(database: &Connection) -> Result<Counters> {
        let number = |query| database.query_one(query, [], |row| row.get::<_, i64>(0));
        Ok(Counters {
            disposable: number("SELECT coalesce(sum(disposable), 0) FROM games WHERE disposable")?
                as usize,
            epoch: number("SELECT coalesce(max(epoch), 0) FROM journal")?,
        })
    }
}

pub struct Batch<'a> {
    database: &'a Connection,
    quota: &'a Quota,
    counters: Counters,
    bytes_in_use: u64,
    /// The batch's lines go into the journal as one row.
    lines: String,
}

impl<'a> Batch<'a> {
    pub fn new(
        database: &'a Connection,
        quota: &'a Quota,
        counters: Counters,
    ) -> Result<Batch<'a>> {
        let pragma =
            |query| database.prepare_cached(query)?.query_one([], |row| row.get::<_, i64>(0));
        let pages = pragma("PRAGMA page_count")? - pragma("PRAGMA freelist_count")?;
        let bytes_in_use = pages as u64 * super::database::PAGE_BYTES;
        Ok(Batch { database, quota, counters, bytes_in_use, lines: String::new() })
    }

    pub fn apply(&mut self, job: &Job) -> Result<Written> {
        let database = self.database;
        let has_room = |is_of_the_class| self.quota.has_room(self.bytes_in_use, is_of_the_class);
        match &job.change {
            Change::Game(game) => {
                let id = has_room(game.is_of_the_class)
                    .then(|| ledger::add_game(database, game))
                    .transpose()?;
                self.counters.disposable += if id.is_some() { game.weight } else { 0 };
                self.prune()?;
                if let Some(line) = &game.journal_line {
                    let _ = writeln!(self.lines, "{line}{}", id.unwrap_or(0));
                }
                return Ok(id.map(Some).ok_or(Unavailable));
            }
            Change::Exercise(done) if done.has_room && has_room(done.is_of_the_class) => {
                ledger::add_exercise(database, done)?;
            }
            Change::Exercise(_) => return Ok(Err(Unavailable)),
            // The teacher has been told that it failed.
            Change::Erase(_) if job.done.as_ref().is_none_or(|done| done.is_closed()) => {}
            Change::Erase(id) => {
                let weight = ledger::erase_game(database, *id)?;
                self.counters.disposable -= weight.unwrap_or(0);
                return Ok(Ok(weight.map(|_| *id)));
            }
            Change::Claims(claims) => {
                claims.iter().try_for_each(|it| ledger::set_claim(database, it))?
            }
            Change::Unclaim(player) => ledger::unclaim(database, player)?,
            Change::List(change) => lists::write(database, change)?,
            Change::Rename(renaming) => return Ok(Ok(Some(renaming::rename(database, renaming)?))),
            Change::Standings(standings) => ledger::set_standings(database, standings)?,
            Change::Journal(lines) => self.lines.push_str(lines),
            Change::NewEpoch => {
                self.write_lines()?;
                database.execute("DELETE FROM journal WHERE epoch < ?", [self.counters.epoch])?;
                self.counters.epoch += 1;
            }
            Change::ClearJournal => {
                self.lines.clear();
                database.execute("DELETE FROM journal", [])?;
            }
            Change::Close => {}
        }
        Ok(Ok(None))
    }

    pub fn finish(mut self) -> Result<Counters> {
        self.write_lines()?;
        Ok(self.counters)
    }

    fn prune(&mut self) -> Result<()> {
        while self.counters.disposable > self.quota.limits.disposable {
            let Some(weight) = ledger::prune_oldest(self.database)? else { break };
            self.counters.disposable -= weight;
        }
        Ok(())
    }

    fn write_lines(&mut self) -> Result<()> {
        if !self.lines.is_empty() {
            let mut insert =
                self.database.prepare_cached("INSERT INTO journal VALUES (NULL, ?, ?)")?;
            insert.execute(params![self.counters.epoch, std::mem::take(&mut self.lines)])?;
        }
        Ok(())
    }
}
