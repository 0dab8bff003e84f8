//! Leaves nothing running and nothing on the disk when recess is told to stop.

use std::io;
use std::sync::Weak;

use super::launcher::kill_all;
use super::lock::lock;
use super::scratch;
use super::shared::Shared;
use crate::signals;

/// Ends the marking from any thread.
pub struct Canceller(pub(super) Weak<Shared>);

impl Canceller {
    /// Kills every program, removes the sandbox's folder, and ends this process.
    pub fn cancel_and_exit(&self, status: i32) -> ! {
        let Some(shared) = self.0.upgrade() else { std::process::exit(status) };
        // The lock is never given back, so that no thread takes these deaths for pupils' crashes.
        let _changes = shared.changes.write();
        let running = lock(&shared.running);
        for run in running.iter() {
            kill_all(run.group);
        }
        lock(&shared.idle_launchers).clear();
        scratch::remove(&shared.folder);
        std::process::exit(status)
    }

    pub(super) fn cancel_on_signal(self) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let stop_requested = {
            let _inside = runtime.enter();
            signals::stop_requested()?
        };
        std::thread::Builder::new()
            .spawn(move || self.cancel_and_exit(runtime.block_on(stop_requested)))?;
        Ok(())
    }
}
