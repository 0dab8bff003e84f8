//! The one thread that writes to the database. It commits in batches.

use std::fs::OpenOptions;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::{Claim, FinishedGame, Standings, ledger, model};

/// Games of bots, guests and practice that are kept.
pub const MOST_DISPOSABLE_GAMES: usize = 100_000;
const LARGEST_BATCH: usize = 500;
/// How long a commit may wait to reach the disk itself, which bounds what a power cut loses.
const SYNC_AFTER: Duration = Duration::from_millis(500);
const AGE_EVERY: Duration = Duration::from_secs(60);

pub enum Change {
    Game(Box<FinishedGame>),
    Erase(i64),
    Claims(Vec<Claim>),
    Unclaim(String),
    Standings(Standings),
}

/// `done` gets the id of the game that was added or erased, and is dropped if the change fails.
pub struct Job {
    pub change: Change,
    pub done: oneshot::Sender<Option<i64>>,
}

pub struct Writer {
    database: Connection,
    journal: PathBuf,
    disposable: usize,
    most_disposable: usize,
    unsynced_since: Option<Instant>,
    aged_at: Instant,
    is_failing: bool,
}

impl Writer {
    pub fn new(database: Connection, most_disposable: usize) -> rusqlite::Result<Writer> {
        let mut writer = Writer {
            journal: format!("{}-wal", database.path().unwrap_or_default()).into(),
            disposable: ledger::count_disposable(&database)?,
            database,
            most_disposable,
            unsynced_since: None,
            aged_at: Instant::now(),
            is_failing: false,
        };
        writer.age();
        Ok(writer)
    }

    /// Runs until every sender is gone, and hands the database back to be closed.
    pub fn run(mut self, jobs: &Receiver<Job>) -> Connection {
        loop {
            let patience = self
                .unsynced_since
                .map_or(AGE_EVERY, |since| SYNC_AFTER.saturating_sub(since.elapsed()));
            match jobs.recv_timeout(patience) {
                Ok(first) => self.commit(
                    [first].into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH).collect(),
                ),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    self.sync();
                    return self.database;
                }
            }
            if self.unsynced_since.is_some_and(|since| since.elapsed() >= SYNC_AFTER) {
                self.sync();
            }
            if self.aged_at.elapsed() >= AGE_EVERY {
                self.age();
            }
        }
    }

    fn commit(&mut self, batch: Vec<Job>) {
        let result = self.apply(&batch);
        match (&result, self.is_failing) {
            (Err(error), false) => tracing::error!("results are not being saved: {error}"),
            (Ok(_), true) => tracing::info!("results are being saved again"),
            _ => {}
        }
        self.is_failing = result.is_err();
        self.unsynced_since.get_or_insert_with(Instant::now);
        for (job, id) in batch.into_iter().zip(result.unwrap_or_default()) {
            let _ = job.done.send(id);
        }
    }

    fn apply(&mut self, batch: &[Job]) -> rusqlite::Result<Vec<Option<i64>>> {
        let transaction =
            self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut disposable = self.disposable;
        let mut apply = |job: &Job| match &job.change {
            Change::Game(game) => {
                disposable += usize::from(ledger::is_disposable(game));
                ledger::add_game(&transaction, game).map(Some)
            }
            // The teacher has been told that it failed.
            Change::Erase(_) if job.done.is_closed() => Ok(None),
            Change::Erase(id) => {
                let was_disposable = ledger::erase_game(&transaction, *id)?;
                disposable -= usize::from(was_disposable == Some(true));
                Ok(was_disposable.map(|_| *id))
            }
            Change::Claims(claims) => claims
                .iter()
                .try_for_each(|claim| ledger::set_claim(&transaction, claim))
                .map(|()| None),
            Change::Unclaim(player) => ledger::unclaim(&transaction, player).map(|()| None),
            Change::Standings(standings) => {
                ledger::set_standings(&transaction, standings).map(|()| None)
            }
        };
        let ids = batch.iter().map(&mut apply).collect::<rusqlite::Result<_>>()?;
        if disposable > self.most_disposable {
            disposable -= ledger::prune(&transaction, disposable - self.most_disposable)?;
        }
        transaction.commit()?;
        self.disposable = disposable;
        Ok(ids)
    }

    /// SQLite syncs its journal only at a checkpoint, which a long export can hold off. It keeps
    /// no locks on that file, so opening and closing it here is safe.
    fn sync(&mut self) {
        if self.unsynced_since.take().is_some()
            && let Err(error) =
                OpenOptions::new().write(true).open(&self.journal).and_then(|it| it.sync_data())
        {
            tracing::error!("results may not outlive a power cut: {error}");
        }
    }

    fn age(&mut self) {
        self.aged_at = Instant::now();
        let aged = self.database.transaction().and_then(|transaction| {
            ledger::age(&transaction, model::now())?;
            transaction.commit()
        });
        if let Err(error) = aged {
            tracing::warn!("the day's leaderboards could not be brought up to date: {error}");
        }
    }
}
