//! What a sandbox shares with its programs, its watch and its canceller.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, RwLock};

use super::launcher::Launcher;
use super::run::Run;

pub struct Shared {
    pub folder: PathBuf,
    pub running: Mutex<Vec<Arc<Run>>>,
    /// Held for reading while a program or a folder is added or removed. A canceller takes it for
    /// writing and never gives it back, which stops all such changes.
    pub changes: RwLock<()>,
    /// Each with the last run that it served.
    pub idle_launchers: Mutex<Vec<(Arc<Run>, Launcher)>>,
    pub empty_scratches: Mutex<Vec<PathBuf>>,
    #[cfg(unix)]
    pub _sweeper: Launcher,
}
