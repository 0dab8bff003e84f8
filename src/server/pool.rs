//! Slow thinking, kept off the network thread and shared out fairly.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

/// Runs a few short jobs at a time. Each kind of work gets an equal share of the time, so that a
/// costly kind cannot crowd out a cheap one, and within a kind the jobs take turns.
pub struct Pool(Arc<Mutex<Queue>>);

#[derive(Debug, PartialEq, Eq)]
pub enum Unfinished {
    Unwanted,
    Panicked,
}

#[derive(Default)]
struct Queue {
    free_threads: usize,
    lanes: HashMap<String, Lane>,
    /// The time used by the lane that was served last. No lane can save up more credit than that.
    pace: Duration,
}

#[derive(Default)]
struct Lane {
    used: Duration,
    waiting: VecDeque<oneshot::Sender<Turn>>,
}

/// The use of one thread, until it is dropped.
struct Turn {
    queue: Option<Arc<Mutex<Queue>>>,
    kind: String,
    since: Instant,
}

impl Pool {
    pub fn new(threads: usize) -> Pool {
        Pool(Arc::new(Mutex::new(Queue { free_threads: threads, ..Queue::default() })))
    }

    /// `is_wanted` is asked when the job's turn comes. There are only so many kinds.
    pub async fn run<T: Send + 'static>(
        &self,
        kind: &str,
        is_wanted: impl Fn() -> bool,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Unfinished> {
        let (grant, turn) = oneshot::channel();
        {
            let mut queue = lock(&self.0);
            let pace = queue.pace;
            let lane = queue.lanes.entry(kind.to_owned()).or_default();
            lane.used = lane.used.max(pace);
            lane.waiting.push_back(grant);
            queue.hand_out(&self.0);
        }
        let _turn = turn.await.ok().filter(|_| is_wanted()).ok_or(Unfinished::Unwanted)?;
        tokio::task::spawn_blocking(job).await.map_err(|_| Unfinished::Panicked)
    }
}

impl Queue {
    fn hand_out(&mut self, shared: &Arc<Mutex<Queue>>) {
        while self.free_threads > 0 {
            let busy = self.lanes.iter_mut().filter(|(_, lane)| !lane.waiting.is_empty());
            let Some((kind, lane)) = busy.min_by_key(|(_, lane)| lane.used) else { return };
            let turn =
                Turn { queue: Some(shared.clone()), kind: kind.clone(), since: Instant::now() };
            match lane.waiting.pop_front().map(|grant| grant.send(turn)) {
                Some(Err(mut unclaimed)) => unclaimed.queue = None,
                _ => (self.pace, self.free_threads) = (lane.used, self.free_threads - 1),
            }
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let Some(shared) = self.queue.take() else { return };
        let mut queue = lock(&shared);
        if let Some(lane) = queue.lanes.get_mut(&self.kind) {
            lane.used += self.since.elapsed();
        }
        queue.free_threads += 1;
        queue.hand_out(&shared);
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn another_kind_passes_a_long_queue_and_unwanted_work_is_never_run() {
        let (pool, order) = (Pool::new(1), Arc::new(Mutex::new(String::new())));
        let jobs = "aaxaaaab".chars().map(async |letter| {
            let (order, kind) = (order.clone(), if letter == 'b' { "light" } else { "heavy" });
            pool.run(kind, || letter != 'x', move || order.lock().unwrap().push(letter)).await
        });
        assert_eq!(join_all(jobs).await[2], Err(Unfinished::Unwanted));
        assert_eq!(*order.lock().unwrap(), "abaaaaa");
    }
}
