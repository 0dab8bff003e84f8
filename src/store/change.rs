//! What the writer is asked to do, and what it lets others see of its work.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use tokio::sync::oneshot;

use super::lists::ListChange;
use super::model::{FinishedExercise, FinishedGame, Standings};
use crate::players::keys::Claim;
use crate::players::names::Renaming;

pub enum Change {
    Game(Box<FinishedGame>),
    Exercise(Box<FinishedExercise>),
    Erase(i64),
    Claims(Vec<Claim>),
    Unclaim(String),
    List(ListChange),
    Rename(Renaming),
    Standings(Standings),
    /// Whole lines, to add to the journal.
    Journal(String),
    /// Forgets the journal up to the epoch that now ends, in which all that matters was written anew.
    NewEpoch,
    ClearJournal,
    Close,
}

/// The disk is full, stalled or failing, or the records have reached their bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// The id of the game that was added or erased, or the number of names that were changed.
pub type Written = Result<Option<i64>, Unavailable>;

#[derive(Default)]
pub struct Gauges {
    pub waiting_jobs: AtomicUsize,
    /// Those of them that are games, exercises or standings.
    pub waiting_results: AtomicUsize,
    pub is_failing: AtomicBool,
    pub is_stalled: AtomicBool,
    pub is_full: AtomicBool,
    pub games_in_play: AtomicUsize,
}

/// It counts as waiting for as long as it exists.
pub struct Job {
    pub change: Change,
    /// Dropped if the change fails.
    pub done: Option<oneshot::Sender<Written>>,
    gauges: Arc<Gauges>,
}

impl Job {
    pub fn new(
        change: Change,
        done: Option<oneshot::Sender<Written>>,
        gauges: &Arc<Gauges>,
    ) -> Job {
        let job = Job { change, done, gauges: gauges.clone() };
        gauges.waiting_jobs.fetch_add(1, Relaxed);
        gauges.waiting_results.fetch_add(job.results(), Relaxed);
        job
    }

    pub fn answer(mut self, written: Written) {
        if let Some(done) = self.done.take() {
            let _ = done.send(written);
        }
    }

    fn results(&self) -> usize {
        matches!(self.change, Change::Game(_) | Change::Exercise(_) | Change::Standings(_)).into()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.gauges.waiting_jobs.fetch_sub(1, Relaxed);
        self.gauges.waiting_results.fetch_sub(self.results(), Relaxed);
    }
}
