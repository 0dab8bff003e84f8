//! The changes of one transaction.

use std::collections::BTreeMap;
use std::fmt::Write;

use rusqlite::{Connection, Result, params};

use super::change::{Change, Job, Unavailable, Written};
use super::quota::Quota;
use super::{names, writes};
use crate::classes::ClassId;

/// The epoch that the journal of the class `?1` is in.
const EPOCH: &str =
    "coalesce((SELECT epoch FROM journal WHERE class = ?1 ORDER BY id DESC LIMIT 1), 0)";

/// The weight of all disposable games. The writer keeps count, so that it need not ask each time.
pub fn disposable_weight(database: &Connection) -> Result<usize> {
    let query = "SELECT coalesce(sum(disposable), 0) FROM games WHERE disposable";
    database.query_one(query, [], |row| row.get::<_, i64>(0)).map(|weight| weight as usize)
}

pub struct Batch<'a> {
    database: &'a Connection,
    quota: &'a Quota,
    disposable: usize,
    bytes_in_use: u64,
    /// Each class's lines go into the journal as one row.
    lines: BTreeMap<ClassId, String>,
}

impl<'a> Batch<'a> {
    pub fn new(database: &'a Connection, quota: &'a Quota, disposable: usize) -> Result<Batch<'a>> {
        let pragma =
            |query| database.prepare_cached(query)?.query_one([], |row| row.get::<_, i64>(0));
        let pages = pragma("PRAGMA page_count")? - pragma("PRAGMA freelist_count")?;
        let bytes_in_use = pages as u64 * super::database::PAGE_BYTES;
        Ok(Batch { database, quota, disposable, bytes_in_use, lines: BTreeMap::new() })
    }

    pub fn apply(&mut self, job: &Job) -> Result<Written> {
        let (database, class) = (self.database, job.class);
        let has_room = |is_of_the_class| self.quota.has_room(self.bytes_in_use, is_of_the_class);
        match &job.change {
            Change::Game(game) => {
                let id = has_room(game.is_of_the_class)
                    .then(|| writes::add_game(database, class, game))
                    .transpose()?;
                self.disposable += if id.is_some() { game.weight } else { 0 };
                self.prune()?;
                if let Some(line) = &game.journal_line {
                    let _ =
                        writeln!(self.lines.entry(class).or_default(), "{line}{}", id.unwrap_or(0));
                }
                return Ok(id.map(Some).ok_or(Unavailable));
            }
            Change::Exercise(done) if done.has_room && has_room(done.is_of_the_class) => {
                writes::add_exercise(database, class, done)?;
            }
            Change::Exercise(_) => return Ok(Err(Unavailable)),
            // The teacher has been told that it failed.
            Change::Erase(_) if job.done.as_ref().is_none_or(|done| done.is_closed()) => {}
            Change::Erase(id) => {
                let weight = writes::erase_game(database, class, *id)?;
                self.disposable -= weight.unwrap_or(0);
                return Ok(Ok(weight.map(|_| *id)));
            }
            Change::Claim(claim) => writes::set_claim(database, class, claim)?,
            Change::Unclaim(player) => writes::unclaim(database, class, player)?,
            Change::Rename(it) => return Ok(Ok(Some(names::rename(database, class, it)?))),
            Change::Standings(standings) => writes::set_standings(database, class, standings)?,
            Change::Journal(lines) => self.lines.entry(class).or_default().push_str(lines),
            Change::NewEpoch => {
                self.write_lines()?;
                let earlier = format!("DELETE FROM journal WHERE class = ?1 AND epoch < {EPOCH}");
                database.execute(&earlier, [class])?;
                let next = format!("INSERT INTO journal VALUES (NULL, {EPOCH} + 1, '', ?1)");
                database.execute(&next, [class])?;
            }
            Change::ClearJournal => {
                self.lines.remove(&class);
                database.execute("DELETE FROM journal WHERE class = ?", [class])?;
            }
            Change::Close => {}
        }
        Ok(Ok(None))
    }

    /// Returns the weight of the disposable games.
    pub fn finish(mut self) -> Result<usize> {
        self.write_lines()?;
        Ok(self.disposable)
    }

    fn prune(&mut self) -> Result<()> {
        while self.disposable > self.quota.limits.disposable {
            let Some(weight) = writes::prune_oldest(self.database)? else { break };
            self.disposable -= weight;
        }
        Ok(())
    }

    fn write_lines(&mut self) -> Result<()> {
        for (class, lines) in std::mem::take(&mut self.lines) {
            let insert = format!("INSERT INTO journal VALUES (NULL, {EPOCH}, ?2, ?1)");
            self.database.prepare_cached(&insert)?.execute(params![class, lines])?;
        }
        Ok(())
    }
}
