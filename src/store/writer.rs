//! The one thread that writes to the database. It commits in batches, and keeps what a failing disk
//! would not take until it does.

use std::collections::HashMap;
use std::fs::OpenOptions;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tokio::sync::watch;

use super::batch::{Batch, disposable_weight};
use super::change::{Change, Gauges, Job};
use super::quota::{Limits, Quota};
use super::{Edited, WORDING, edit, erasure, model, queries, school, writes};
use crate::classes::{ClassId, School};

/// How long a commit may wait to reach the disk itself, which bounds what a power cut loses.
const SYNC_AFTER: Duration = Duration::from_millis(500);
const AGE_EVERY: Duration = Duration::from_secs(60);
/// For a change that `recess roster` has made to the classes.
const LOOK_EVERY: Duration = Duration::from_millis(200);
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// Up to this many unsaved changes are tried again with every new one.
const CHEAP_TO_RETRY: usize = 200;
/// A busy server's games are worth gathering into one commit. A lone game's `END` never waits.
const GATHER_FOR_EACH_GAME: Duration = Duration::from_micros(100);
const LONGEST_GATHERING: Duration = Duration::from_millis(25);

pub enum Task {
    Job(Job),
    /// It runs once the jobs before it are committed.
    Errand(Box<dyn FnOnce(&mut Writer) + Send>),
}

pub struct Writer {
    database: Connection,
    log: PathBuf,
    gauges: Arc<Gauges>,
    quota: Quota,
    disposable: usize,
    school: watch::Sender<Arc<School>>,
    revision: i64,
    looked_at: Instant,
    /// In the order in which they came.
    unsaved: Vec<Job>,
    tried_at: Instant,
    unsynced_since: Option<Instant>,
    aged_at: Instant,
}

impl Writer {
    pub fn new(
        database: Connection,
        limits: Limits,
        gauges: Arc<Gauges>,
    ) -> rusqlite::Result<Writer> {
        let mut writer = Writer {
            log: format!("{}-wal", database.path().unwrap_or_default()).into(),
            disposable: disposable_weight(&database)?,
            revision: school::revision(&database)?,
            school: watch::Sender::new(Arc::new(school::read(&database)?)),
            looked_at: Instant::now(),
            database,
            gauges,
            quota: Quota::new(limits),
            unsaved: Vec::new(),
            tried_at: Instant::now(),
            unsynced_since: None,
            aged_at: Instant::now(),
        };
        writer.age();
        Ok(writer)
    }

    pub fn school(&self) -> watch::Receiver<Arc<School>> {
        self.school.subscribe()
    }

    /// Runs until it is told to close or every sender is gone, and hands the database back.
    pub fn run(mut self, tasks: &Receiver<Task>) -> Connection {
        loop {
            let until_sync = self.unsynced_since.map(|it| SYNC_AFTER.saturating_sub(it.elapsed()));
            let first = tasks.recv_timeout(until_sync.map_or(LOOK_EVERY, |it| it.min(LOOK_EVERY)));
            let mut is_closing = matches!(first, Err(RecvTimeoutError::Disconnected));
            if first.is_ok() {
                let games = self.gauges.games_in_play.load(Relaxed).saturating_sub(1) as u32;
                std::thread::sleep((GATHER_FOR_EACH_GAME * games).min(LONGEST_GATHERING));
            }
            let (before, mut errands) = (self.unsaved.len(), Vec::new());
            for task in first.into_iter().chain(tasks.try_iter()) {
                match task {
                    Task::Errand(errand) => errands.push(errand),
                    Task::Job(mut job) => {
                        is_closing |= matches!(job.change, Change::Close);
                        self.weigh(job.class, &mut job.change);
                        self.unsaved.push(job);
                    }
                }
            }
            let is_news = self.unsaved.len() > before && before <= CHEAP_TO_RETRY;
            if is_news || is_closing || self.tried_at.elapsed() >= RETRY_EVERY {
                self.commit();
            }
            self.keep_only_what_must_last();
            errands.into_iter().for_each(|errand| errand(&mut self));
            if is_closing || self.unsynced_since.is_some_and(|since| since.elapsed() >= SYNC_AFTER)
            {
                self.sync();
            }
            if is_closing {
                return self.database;
            } else if self.aged_at.elapsed() >= AGE_EVERY {
                self.age();
            } else if self.looked_at.elapsed() >= LOOK_EVERY {
                self.follow_school();
            }
        }
    }

    /// When it returns, the change is on the disk itself, and in the school that others see.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&Connection) -> Edited<T>) -> Edited<T> {
        let outcome = edit::transact(&mut self.database, edit)?;
        self.follow_school();
        self.unsynced_since = Some(Instant::now());
        self.sync();
        Ok(outcome)
    }

    /// Whatever is left undone is tried again every minute.
    pub fn scrub(&mut self) -> bool {
        let scrubbed = erasure::scrub(&self.database);
        let complain =
            |error: &_| tracing::error!("{}: {error}", WORDING.msg("not-scrubbed").for_window());
        scrubbed.inspect_err(complain).unwrap_or(false)
    }

    /// If the records cannot be read now, the next look tries again.
    fn follow_school(&mut self) {
        self.looked_at = Instant::now();
        let mut follow = || -> rusqlite::Result<()> {
            let revision = school::revision(&self.database)?;
            if revision != self.revision {
                self.disposable = disposable_weight(&self.database)?;
                self.school.send_replace(Arc::new(school::read(&self.database)?));
                self.revision = revision;
                self.database.execute("UPDATE upkeep SET seen_revision = ?", [revision])?;
            }
            Ok(())
        };
        let _ = follow();
    }

    fn weigh(&mut self, class: ClassId, change: &mut Change) {
        let is_known =
            |player: &str| queries::has_totals(&self.database, class, player).unwrap_or(true);
        let has_all_names = match change {
            Change::Game(game) => self.quota.weigh(game, is_known),
            Change::Exercise(done) => {
                let is_known = || is_known(&done.player);
                done.has_room = self
                    .quota
                    .allowance(done.finished_at, &done.player, done.is_of_the_class, is_known)
                    .is_some();
                done.has_room
            }
            _ => true,
        };
        if !has_all_names && !self.gauges.is_full.swap(true, Relaxed) {
            tracing::error!("{}", WORDING.msg("too-many-names").for_window());
        }
    }

    fn commit(&mut self) {
        let school = self.school.borrow().clone();
        self.unsaved.retain_mut(|job| {
            school.class(job.class).map(|class| job.change.bring_up_to_date(class)).is_some()
        });
        if self.unsaved.is_empty() {
            return;
        }
        let (mut jobs, was_failing) =
            (std::mem::take(&mut self.unsaved), self.gauges.is_failing.load(Relaxed));
        let error = match self.apply(&mut jobs) {
            Ok(()) => None,
            Err(error) if is_the_disks(&error) => Some(error),
            // One change that can never be made must not hold up all the others for ever.
            Err(_) => self.apply_singly(&mut jobs),
        };
        match (&error, was_failing) {
            (Some(error), false) => {
                tracing::error!("{}: {error}", WORDING.msg("disk-failing").for_window())
            }
            (None, true) => tracing::info!("{}", WORDING.msg("saving-again").for_window()),
            _ => {}
        }
        self.gauges.is_failing.store(error.is_some(), Relaxed);
        (self.unsaved, self.tried_at) = (jobs, Instant::now());
        self.unsynced_since.get_or_insert(self.tried_at);
    }

    /// Leaves in `jobs` those that the disk would not take.
    fn apply_singly(&mut self, jobs: &mut Vec<Job>) -> Option<rusqlite::Error> {
        let mut rest = std::mem::take(jobs).into_iter();
        while let Some(job) = rest.next() {
            let mut one = vec![job];
            match self.apply(&mut one) {
                Ok(()) => {}
                Err(error) if is_the_disks(&error) => {
                    jobs.extend(one.into_iter().chain(rest));
                    return Some(error);
                }
                Err(error) => {
                    tracing::error!("{}: {error}", WORDING.msg("change-refused").for_window())
                }
            }
        }
        None
    }

    /// Takes all the jobs and answers them, or else none.
    fn apply(&mut self, jobs: &mut Vec<Job>) -> rusqlite::Result<()> {
        let transaction =
            self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut batch = Batch::new(&transaction, &self.quota, self.disposable)?;
        let answers =
            jobs.iter().map(|job| batch.apply(job)).collect::<rusqlite::Result<Vec<_>>>()?;
        let disposable = batch.finish()?;
        transaction.commit()?;
        self.disposable = disposable;
        for (job, answer) in jobs.drain(..).zip(answers) {
            if answer.is_err() && !self.gauges.is_full.swap(true, Relaxed) {
                tracing::error!("{}", WORDING.msg("at-bound").for_window());
            }
            job.answer(answer);
        }
        Ok(())
    }

    /// Whoever waits for an unsaved change is told that it failed. A journal needs only two epochs.
    fn keep_only_what_must_last(&mut self) {
        let is_epoch = |job: &Job| matches!(job.change, Change::NewEpoch);
        let mut epochs: HashMap<ClassId, usize> = HashMap::new();
        for job in self.unsaved.iter().filter(|job| is_epoch(job)) {
            *epochs.entry(job.class).or_default() += 1;
        }
        self.unsaved.retain_mut(|job| {
            job.done = None;
            let epochs_to_come = epochs.entry(job.class).or_default();
            *epochs_to_come -= usize::from(is_epoch(job));
            match job.change {
                Change::Journal(_) => *epochs_to_come < 2,
                Change::Erase(_) | Change::Close => false,
                _ => true,
            }
        });
    }

    /// SQLite syncs its log only at a checkpoint, which a long export can hold off. It keeps no
    /// locks on that file, so opening and closing it here is safe.
    fn sync(&mut self) {
        if self.unsynced_since.take().is_some()
            && let Err(error) =
                OpenOptions::new().write(true).open(&self.log).and_then(|it| it.sync_data())
        {
            tracing::error!("{}: {error}", WORDING.msg("not-synced").for_window());
        }
    }

    fn age(&mut self) {
        self.aged_at = Instant::now();
        self.scrub();
        let aged = self.database.transaction().and_then(|transaction| {
            writes::age(&transaction, model::now())?;
            transaction.commit()
        });
        if let Err(error) = aged {
            tracing::warn!("{}: {error}", WORDING.msg("not-aged").for_window());
        }
    }
}

fn is_the_disks(error: &rusqlite::Error) -> bool {
    let is_the_changes =
        [ErrorCode::ConstraintViolation, ErrorCode::TooBig, ErrorCode::TypeMismatch];
    error.sqlite_error_code().is_some_and(|code| !is_the_changes.contains(&code))
}
