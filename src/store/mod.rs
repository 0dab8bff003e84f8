//! The records, in SQLite. One thread writes and one reads, so that play waits for neither.

mod database;
mod export;
mod ledger;
mod model;
pub mod queries;
mod ranking;
#[cfg(test)]
mod tests;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::oneshot;
use tokio::time::timeout;

pub use self::export::{Export, Exporter, Separator, local_time};
pub use self::model::{FinishedGame, FinishedSeat, Standing, Standings, now};
pub use self::writer::Change;
use self::writer::{Job, MOST_DISPOSABLE_GAMES, Writer};
use crate::players::keys::Claim;

/// How long anyone waits for the disk.
const PATIENCE: Duration = Duration::from_millis(900);
/// A query is worth more patience than that, since no game waits for it.
const QUERY_PATIENCE: Duration = Duration::from_secs(5);
/// Changes, or queries, that may wait for a stalled disk.
const BACKLOG: usize = 5_000;

type Query = Box<dyn FnOnce(&Connection) + Send>;

/// The disk is full, stalled or failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

pub struct Store {
    changes: SyncSender<Job>,
    queries: SyncSender<Query>,
    is_stalled: Arc<AtomicBool>,
}

/// What the server needs from the records as it starts.
#[derive(Default)]
pub struct Remembered {
    pub claims: Vec<Claim>,
    pub standings: Option<Standings>,
}

/// Completes once the [`Store`] is dropped and all that it was given is on the disk.
pub type Closed = oneshot::Receiver<()>;

impl Store {
    pub fn open(folder: &Path) -> anyhow::Result<(Store, Remembered, Closed)> {
        let lock = database::lock(folder)?;
        let writer = Writer::new(database::open_for_writing(folder)?, MOST_DISPOSABLE_GAMES)?;
        let reader = database::open_for_reading(folder)?;
        let memory = Remembered {
            claims: queries::claims(&reader)?,
            standings: queries::standings(&reader, None)?,
        };

        let (changes, jobs) = mpsc::sync_channel(BACKLOG);
        let (queries, asked) = mpsc::sync_channel::<Query>(BACKLOG);
        let (tell_closed, closed) = oneshot::channel();
        let thread = |name: &str| std::thread::Builder::new().name(name.to_owned());
        let reading =
            thread("store-reader").spawn(move || asked.iter().for_each(|query| query(&reader)))?;
        thread("store-writer").spawn(move || {
            let database = writer.run(&jobs);
            // The last connection to close folds the journal into the database, if it may write.
            let _ = reading.join();
            drop((database, lock));
            let _ = tell_closed.send(());
        })?;
        Ok((Store { changes, queries, is_stalled: Arc::default() }, memory, closed))
    }

    /// Queues the change at once. The future says whether it was committed in time, with the id of
    /// the game that it added or erased.
    pub fn change(
        &self,
        change: Change,
    ) -> impl Future<Output = Result<Option<i64>, Unavailable>> + use<> {
        let (done, answer) = oneshot::channel();
        let _ = self.changes.try_send(Job { change, done });
        let is_stalled = self.is_stalled.clone();
        async move {
            let answer = timeout(PATIENCE, answer).await;
            // The writer logs its own failures, but cannot while the disk keeps it waiting.
            match answer {
                Err(_) if !is_stalled.swap(true, Ordering::Relaxed) => {
                    tracing::error!("results are not being saved: the disk is not answering");
                }
                Ok(Ok(_)) if is_stalled.swap(false, Ordering::Relaxed) => {
                    tracing::info!("results are being saved again: the disk is answering");
                }
                _ => {}
            }
            answer.ok().and_then(Result::ok).ok_or(Unavailable)
        }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        let (done, answer) = oneshot::channel();
        let _ = self.queries.try_send(Box::new(move |database| match query(database) {
            Ok(found) => drop(done.send(found)),
            Err(error) => tracing::error!("the records cannot be read: {error}"),
        }));
        timeout(QUERY_PATIENCE, answer).await.ok().and_then(Result::ok).ok_or(Unavailable)
    }
}

/// Works beside a running server, and before the first has run.
pub fn stored_claims(folder: &Path) -> anyhow::Result<Vec<Claim>> {
    if !database::path_in(folder).exists() {
        return Ok(Vec::new());
    }
    Ok(queries::claims(&database::open_for_reading(folder)?)?)
}
