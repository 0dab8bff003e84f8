//! The one thread that does all the networking.

use std::time::Duration;

use anyhow::Result;

pub fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    // A house bot may still be thinking, or a thread waiting for a line that will never be typed.
    runtime.shutdown_timeout(Duration::from_millis(50));
    result
}
