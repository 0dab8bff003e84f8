//! How one class's lobby reaches another's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use crate::classes::ClassId;

/// Work for the task that owns a `T`.
pub type ErrandFor<T> = Box<dyn FnOnce(&mut T) + Send>;

pub struct CorridorOf<T>(Arc<Mutex<HashMap<ClassId, Door<T>>>>);

/// Errands wait here for a class that is so new that its lobby has not started.
struct Door<T> {
    errands: UnboundedSender<ErrandFor<T>>,
    inbox: Option<UnboundedReceiver<ErrandFor<T>>>,
}

impl<T> Default for CorridorOf<T> {
    fn default() -> Self {
        CorridorOf(Arc::default())
    }
}

impl<T> Clone for CorridorOf<T> {
    fn clone(&self) -> Self {
        CorridorOf(self.0.clone())
    }
}

impl<T> Default for Door<T> {
    fn default() -> Self {
        let (errands, inbox) = unbounded_channel();
        Door { errands, inbox: Some(inbox) }
    }
}

impl<T: 'static> CorridorOf<T> {
    pub fn take_inbox(&self, class: ClassId) -> UnboundedReceiver<ErrandFor<T>> {
        let inbox = self.doors().entry(class).or_default().inbox.take();
        inbox.unwrap_or_else(|| unbounded_channel().1)
    }

    /// From now on, errands for this class are dropped.
    pub fn close(&self, class: ClassId) {
        self.doors().insert(class, Door { inbox: None, ..Door::default() });
    }

    pub fn tell(&self, class: ClassId, errand: impl FnOnce(&mut T) + Send + 'static) {
        let errands = self.doors().entry(class).or_default().errands.clone();
        let _ = errands.send(Box::new(errand));
    }

    /// The question is put at once. There is no answer from a lobby that has stopped.
    pub fn ask<Reply: Send + 'static, Question: FnOnce(&mut T) -> Reply + Send + 'static>(
        &self,
        class: ClassId,
        question: Question,
    ) -> impl Future<Output = Option<Reply>> + use<T, Reply, Question> {
        let (tell, answer) = oneshot::channel();
        self.tell(class, move |asked| drop(tell.send(question(asked))));
        async { answer.await.ok() }
    }

    fn doors(&self) -> MutexGuard<'_, HashMap<ClassId, Door<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
