//! Slow thinking, kept off the network thread.

use tokio::sync::Semaphore;

/// Runs a few jobs at a time, in the order asked.
pub struct Pool(Semaphore);

impl Pool {
    pub fn new(threads: usize) -> Pool {
        Pool(Semaphore::new(threads))
    }

    /// None if the job panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _permit = self.0.acquire().await.ok()?;
        tokio::task::spawn_blocking(job).await.ok()
    }
}
