//! The records, in SQLite. One thread writes and one reads, so that play waits for neither.

pub mod attempts;
pub mod backup;
mod batch;
mod change;
mod database;
pub mod drafts;
mod edit;
pub mod erasure;
mod export;
pub mod feedback_data;
pub mod gradebook;
mod json;
pub mod ladder;
mod model;
pub mod names;
pub mod pupils;
pub mod queries;
mod quota;
mod ranking;
pub mod school;
mod streaks;
pub mod tasks;
#[cfg(test)]
mod tests;
mod writer;
mod writes;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::{oneshot, watch};
use tokio::time::timeout;

pub use self::change::{Change, Unavailable, Written};
use self::change::{Gauges, Job};
pub use self::database::{FILE_NAME, lock};
pub use self::edit::{Edited, Records, Unchanged};
pub use self::export::{Export, Exporter, local_time};
pub use self::model::{
    FinishedExercise, FinishedGame, FinishedSeat, Progress, Standing, Standings, now,
};
use self::writer::{Task, Writer};
use crate::classes::{ClassId, School, VISITORS};
use crate::players::keys::Claim;
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();

/// How long anyone waits for the disk.
const PATIENCE: Duration = Duration::from_millis(900);
/// A query is worth more patience than that, since no game waits for it.
const QUERY_PATIENCE: Duration = Duration::from_secs(5);
/// An edit waits its turn behind a scrub, which takes seconds in a large file.
const EDIT_PATIENCE: Duration = Duration::from_secs(30);
const MOST_WAITING_QUERIES: usize = 5_000;
/// Changes that may wait in memory for a failing disk. As many again may be the class's own.
const MOST_WAITING_CHANGES: usize = 50_000;

/// None closes the reader.
type Query = Option<Box<dyn FnOnce(&Connection) + Send>>;

/// Its changes are those of one class.
#[derive(Clone)]
pub struct Store {
    class: ClassId,
    folder: Arc<Path>,
    changes: Sender<Task>,
    queries: SyncSender<Query>,
    gauges: Arc<Gauges>,
    school: watch::Receiver<Arc<School>>,
}

/// What the server needs from the records as it starts.
#[derive(Default)]
pub struct Memory {
    pub classes: HashMap<ClassId, Remembered>,
    pub tournaments_so_far: i64,
}

/// Of one class.
#[derive(Default)]
pub struct Remembered {
    pub claims: Vec<Claim>,
    /// The latest tournament's, and if that has played no whole round, the latest that has.
    pub standings: Option<Standings>,
    pub earlier_standings: Option<Standings>,
    /// Each player with a kind of exercise that they have passed.
    pub passes: Vec<(String, String)>,
    pub journal: String,
}

/// What the teacher should know of the records.
#[derive(Clone, Copy, Default)]
pub struct Health {
    /// Results that are waiting for a disk that is full, stalled or failing.
    pub unsaved: usize,
    pub is_full: bool,
}

/// Completes after [`Store::close`], once all that the disk would take is on it.
pub type Closed = oneshot::Receiver<()>;

impl Store {
    pub fn start(records: Records) -> anyhow::Result<(Store, Memory, Closed)> {
        let (Records { database, lock }, gauges) = (records, Arc::<Gauges>::default());
        let file = PathBuf::from(database.path().unwrap_or_default());
        let folder: Arc<Path> = file.parent().unwrap_or(&file).into();
        let writer = Writer::new(database, quota::LIMITS, gauges.clone())?;
        let (reader, school) = (database::open_for_reading(&folder)?, writer.school());
        let mut memory = Memory {
            tournaments_so_far: queries::tournaments_so_far(&reader)?,
            ..Memory::default()
        };
        for class in school.borrow().all().map(|class| class.id) {
            let remembered = Remembered {
                claims: queries::claims(&reader, class)?,
                standings: queries::latest_standings(&reader, class, 0)?,
                earlier_standings: queries::latest_standings(&reader, class, 1)?,
                passes: queries::passes(&reader, class)?,
                journal: queries::journal(&reader, class)?,
            };
            memory.classes.insert(class, remembered);
        }

        let (changes, jobs) = mpsc::channel();
        let (queries, asked) = mpsc::sync_channel::<Query>(MOST_WAITING_QUERIES);
        let (tell_closed, closed) = oneshot::channel();
        let thread = |name: &str| std::thread::Builder::new().name(name.to_owned());
        let read = move || asked.iter().map_while(|query| query).for_each(|query| query(&reader));
        let (reading, close_reader) = (thread("store-reader").spawn(read)?, queries.clone());
        thread("store-writer").spawn(move || {
            let database = writer.run(&jobs);
            // The last connection to close folds the log into the database, if it may write.
            let _ = close_reader.send(None);
            let _ = reading.join();
            drop((database, lock));
            let _ = tell_closed.send(());
        })?;
        Ok((Store { class: VISITORS, folder, changes, queries, gauges, school }, memory, closed))
    }

    pub fn for_class(&self, class: ClassId) -> Store {
        Store { class, ..self.clone() }
    }

    pub fn school(&self) -> watch::Receiver<Arc<School>> {
        self.school.clone()
    }

    /// Once it has returned, the change is on the disk itself. One that was given up on is not made.
    pub async fn edit<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&Connection) -> Edited<T> + Send + 'static,
    ) -> Edited<T> {
        self.on_writer(|writer| writer.edit(edit)).await.unwrap_or(Err(Unchanged::Disk(None)))
    }

    /// Takes what has been erased out of the folder's bytes. False if some of that is left to do.
    pub async fn scrub(&self, traces: Vec<erasure::Trace>) -> bool {
        let folder = self.folder.clone();
        let others = tokio::task::spawn_blocking(move || {
            let done = erasure::forget_in_those_set_aside(&folder, &traces);
            done.inspect_err(|it| {
                tracing::error!("{}: {it:#}", WORDING.msg("not-scrubbed").for_window())
            })
        });
        let is_clean = self.on_writer(Writer::scrub).await.unwrap_or(false);
        matches!(others.await, Ok(Ok(()))) && is_clean
    }

    async fn on_writer<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Writer) -> T + Send + 'static,
    ) -> Option<T> {
        let (done, answer) = oneshot::channel();
        let _ = self.changes.send(Task::Errand(Box::new(move |writer| {
            if !done.is_closed() {
                let _ = done.send(work(writer));
            }
        })));
        timeout(EDIT_PATIENCE, answer).await.ok()?.ok()
    }

    /// For a change that nobody waits for. A result that fails is tried again until it is stored.
    pub fn queue(&self, change: Change) {
        self.send(change, None);
    }

    /// Queues the change at once. The future says whether it was committed in time.
    pub fn change(&self, change: Change) -> impl Future<Output = Written> + use<> {
        let (done, answer) = oneshot::channel();
        self.send(change, Some(done));
        let gauges = self.gauges.clone();
        async move {
            let answer = timeout(PATIENCE, answer).await;
            // The writer logs its own failures, but cannot while the disk keeps it waiting.
            match answer {
                Err(_) if !gauges.is_stalled.swap(true, Relaxed) => {
                    tracing::error!("{}", WORDING.msg("disk-stalled").for_window());
                }
                Ok(Ok(_)) if gauges.is_stalled.swap(false, Relaxed) => {
                    tracing::info!("{}", WORDING.msg("disk-answering").for_window());
                }
                _ => {}
            }
            answer.ok().and_then(Result::ok).unwrap_or(Err(Unavailable))
        }
    }

    fn send(&self, change: Change, done: Option<oneshot::Sender<Written>>) {
        let most = match &change {
            Change::Game(game) if !game.is_of_the_class => MOST_WAITING_CHANGES,
            Change::Standings(_) | Change::Rename(_) | Change::ClearJournal | Change::Close => {
                usize::MAX
            }
            _ => 2 * MOST_WAITING_CHANGES,
        };
        if self.gauges.waiting_jobs.load(Relaxed) < most {
            let _ = self.changes.send(Task::Job(Job::new(self.class, change, done, &self.gauges)));
        }
    }

    pub fn health(&self) -> Health {
        let Gauges { waiting_results, is_failing, is_stalled, is_full, .. } = &*self.gauges;
        let is_stuck = is_failing.load(Relaxed) || is_stalled.load(Relaxed);
        Health {
            unsaved: if is_stuck { waiting_results.load(Relaxed) } else { 0 },
            is_full: is_full.load(Relaxed),
        }
    }

    /// The more there are, the longer results are gathered for one commit. Each class counts its own.
    pub fn note_games_in_play(&self, before: usize, now: usize) {
        self.gauges.games_in_play.fetch_add(now.wrapping_sub(before), Relaxed);
    }

    /// Later changes are refused. Returns the results that the disk has not been taking.
    pub fn close(&self) -> usize {
        self.queue(Change::Close);
        self.health().unsaved
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        let (done, answer) = oneshot::channel();
        let _ = self.queries.try_send(Some(Box::new(move |database| match query(database) {
            Ok(found) => drop(done.send(found)),
            Err(error) => tracing::error!("{}: {error}", WORDING.msg("unreadable").for_window()),
        })));
        timeout(QUERY_PATIENCE, answer).await.ok().and_then(Result::ok).ok_or(Unavailable)
    }
}
