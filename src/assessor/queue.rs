//! Starts and stops the marker's runs, to follow the queue in the records.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep};

use super::child::Order;
use super::{child, priority};
use crate::course::AttemptId;
use crate::marking::default_jobs;
use crate::store::Store;
use crate::store::attempts::{self, Due};

/// After the disk has failed, and while runs may be turning slow.
const LOOK_AGAIN: Duration = Duration::from_secs(2);

/// Of the attempts that wait for feedback: each one's place from 1, or 0 while it is being marked.
pub type Places = Arc<HashMap<AttemptId, usize>>;

pub struct Queue {
    store: Store,
    data: PathBuf,
    places: watch::Sender<Places>,
    runs: JoinSet<()>,
    running: HashMap<Due, (Instant, AbortHandle)>,
}

impl Queue {
    pub fn new(store: Store, data: PathBuf, places: watch::Sender<Places>) -> Queue {
        Queue { store, data, places, runs: JoinSet::new(), running: HashMap::new() }
    }

    pub async fn run(mut self, wake: Arc<Notify>) {
        // A deleted pupil's run ends with them.
        let mut school = self.store.school();
        if school.borrow_and_update().all().any(|class| !class.tasks.is_empty()) {
            let _ = self.store.edit(attempts::retry_those_not_run).await;
        }
        loop {
            let due = self.store.read(attempts::due).await;
            let is_idle = due.as_ref().is_ok_and(Vec::is_empty);
            if let Ok(due) = due {
                self.follow(&due);
            }
            tokio::select! {
                () = wake.notified() => {}
                Ok(()) = school.changed() => {}
                Some(_) = self.runs.join_next() => {}
                () = sleep(LOOK_AGAIN), if !is_idle => {}
            }
        }
    }

    fn follow(&mut self, due: &[Due]) {
        let is_over =
            |it: &Due, (_, run): &mut (_, AbortHandle)| run.is_finished() || !due.contains(it);
        self.running.extract_if(is_over).for_each(|(_, (_, run))| run.abort());
        let waiting = loop {
            let running = self.running.iter().map(|(&due, (since, _))| (due, since.elapsed()));
            let running: Vec<_> = running.collect();
            let waiting = priority::waiting(due, &running);
            let Some(next) = priority::next(&waiting, &running, default_jobs()) else {
                break waiting;
            };
            let run = self.runs.spawn(mark(self.store.clone(), self.data.clone(), next));
            self.running.insert(next, (Instant::now(), run));
        };
        let places = self.running.keys().map(|due| (due, 0)).chain(waiting.iter().zip(1..));
        let places =
            places.filter(|(due, _)| !due.is_final).map(|(due, place)| (due.attempt, place));
        self.places.send_replace(Arc::new(places.collect()));
    }
}

/// If the attempt cannot be read it stays due, and is tried again.
async fn mark(store: Store, data: PathBuf, due: Due) {
    let school = store.school().borrow().clone();
    let task = school.class(due.class).and_then(|it| it.tasks.iter().find(|it| it.id == due.task));
    let files = store.read(move |database| attempts::files(database, due.attempt)).await;
    let (Some(task), Ok(files)) = (task, files) else { return sleep(LOOK_AGAIN).await };
    let order = Order {
        assignment: task.assignment.name.to_owned(),
        files,
        seed: task.seeds[usize::from(due.is_final)],
        is_final: due.is_final,
        lang: task.lang,
        data: data.to_string_lossy().into_owned(),
    };
    let assessment = Arc::new(child::assess(order).await);
    loop {
        let assessment = assessment.clone();
        match store.edit(move |database| attempts::record(database, due, &assessment)).await {
            Ok(()) => return,
            Err(_) => sleep(LOOK_AGAIN).await,
        }
    }
}
