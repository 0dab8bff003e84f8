//! A running program, as its owner sees it.

use std::sync::Arc;
use std::time::Duration;

use super::ending::Ending;
use super::launcher::Launcher;
use super::lock::lock;
use super::run::{Activity, Run};
use super::shared::Shared;
use super::system::activity;

/// Dropping it ends the program and all its children.
pub struct Process<'a> {
    shared: &'a Shared,
    launcher: Option<Launcher>,
    run: Arc<Run>,
    ending: Option<Ending>,
    observer: activity::Observer,
}

impl<'a> Process<'a> {
    /// `ending` is that of a program which could not be started.
    pub(super) fn new(
        shared: &'a Shared,
        launcher: Launcher,
        run: Run,
        ending: Option<Ending>,
    ) -> Process<'a> {
        let run = Arc::new(run);
        lock(&shared.running).push(run.clone());
        Process {
            shared,
            launcher: Some(launcher),
            run,
            ending,
            observer: activity::Observer::default(),
        }
    }

    /// Whether this system shows what a program waits for.
    pub fn is_activity_visible() -> bool {
        activity::is_visible()
    }

    /// The program's own clock, to within some 20 ms. On Linux it runs while the program computes
    /// or sleeps, but not while it waits for a processor, so a busy machine costs it nothing.
    pub fn time_used(&self) -> Duration {
        if cfg!(target_os = "linux") {
            lock(&self.run.usage).time
        } else {
            self.run.started.elapsed()
        }
    }

    /// Off Linux, it never seems to do anything.
    pub fn activity(&mut self) -> Activity {
        self.observer.look(&self.run)
    }

    /// Whether the thread that [`activity`](Self::activity) last saw reading is blocked in the same
    /// read again. This costs one system call, where that costs dozens.
    pub fn is_reading_again(&self) -> bool {
        self.observer.is_reading_again()
    }

    /// Whether it is certain that the program has no use for a processor just now.
    pub fn is_asleep(&self) -> bool {
        activity::is_asleep(&self.run)
    }

    /// Whether it is certain that the program will do nothing more until it is given input.
    pub fn can_only_read(&self) -> bool {
        activity::can_only_read(&self.run)
    }

    /// How it ended, if it has. This does not wait.
    pub fn ending(&mut self) -> Option<Ending> {
        if self.ending.is_none() {
            let ending = self.launcher.as_mut()?.ending()?;
            self.ending = Some(lock(&self.run.usage).excess.map_or(ending, Ending::Exceeded));
        }
        self.ending.clone()
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        let shared = self.shared;
        let _change = shared.changes.read();
        // From here on nobody else kills the group, whose number may soon be another's.
        lock(&shared.running).retain(|run| !Arc::ptr_eq(run, &self.run));
        if let Some(launcher) = self.launcher.take().and_then(Launcher::end_program) {
            lock(&shared.idle_launchers).push((self.run.clone(), launcher));
        }
    }
}
