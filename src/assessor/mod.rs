//! Has pupils' attempts marked as they arrive, each by a child process, runs programs for those who
//! watch, and moves a class's work to and from other systems.
//! The queue is in the records, so it outlives a restart.

mod child;
pub mod class_zip;
mod copies;
pub mod moodle;
mod priority;
mod queue;
mod runs;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use tokio::runtime::Builder;
use tokio::sync::{Notify, watch};
use tokio_util::sync::{CancellationToken, DropGuard};

pub use self::child::{FromMarker, Order};
pub use self::copies::{Copies, side_by_side};
use self::queue::{Places, Queue};
pub use self::runs::{FromRun, Run, RunOrder, Runs, Slot, ToRun};
use crate::store::Store;
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();

/// Its thread, and with it every child, ends when the last clone is dropped.
#[derive(Clone)]
pub struct Assessor {
    pub runs: Arc<Runs>,
    wake: Arc<Notify>,
    places: watch::Receiver<Places>,
    _stop: Arc<DropGuard>,
}

impl Assessor {
    /// `data` is the data folder, which no program may read.
    pub fn start(store: Store, data: PathBuf) -> io::Result<Assessor> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let (wake, stop) = (Arc::<Notify>::default(), CancellationToken::new());
        let (tell, places) = watch::channel(Places::default());
        let runs = Arc::new(Runs::new(data.clone()));
        let queue = Queue::new(store, data, tell).run(wake.clone());
        let assessor = Assessor { runs, wake, places, _stop: Arc::new(stop.clone().drop_guard()) };
        let thread = std::thread::Builder::new().name("assessor".to_owned());
        thread.spawn(move || runtime.block_on(stop.run_until_cancelled(queue)))?;
        Ok(assessor)
    }

    /// After the queue in the records has changed.
    pub fn wake(&self) {
        self.wake.notify_one();
    }

    /// It also changes after each attempt has been marked.
    pub fn places(&self) -> watch::Receiver<Places> {
        self.places.clone()
    }
}
