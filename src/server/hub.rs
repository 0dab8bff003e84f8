//! What the sessions, the lobby and the games all reach for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};

use tokio::sync::mpsc::UnboundedSender;
use tokio_util::task::TaskTracker;

use super::Key;
use super::lobby::ToLobby;
use super::pool::Pool;
use crate::engine::Materials;
use crate::store::Store;

pub struct Hub {
    /// Needs no bound, since each session has at most one request in flight.
    lobby: UnboundedSender<ToLobby>,
    /// None offline.
    pub store: Option<Store>,
    pub materials: Arc<Materials>,
    pub tasks: TaskTracker,
    /// Apart, so that a long question to the coach never holds up a house bot.
    pub house_pool: Pool,
    pub coach_pool: Pool,
    pub has_roster: bool,
    pub clients_so_far: AtomicU64,
    pub chat_muted: AtomicBool,
    pub listed_secrets_only: AtomicBool,
    teacher_key: Option<Key>,
}

impl Hub {
    pub fn new(
        lobby: UnboundedSender<ToLobby>,
        store: Option<Store>,
        materials: Materials,
        teacher_key: Option<Key>,
        has_roster: bool,
    ) -> Hub {
        // One core stays free for the network.
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        Hub {
            lobby,
            store,
            materials: Arc::new(materials),
            tasks: TaskTracker::new(),
            house_pool: Pool::new(spare_cores.max(1)),
            coach_pool: Pool::new(1),
            has_roster,
            clients_so_far: AtomicU64::new(0),
            chat_muted: AtomicBool::new(false),
            listed_secrets_only: AtomicBool::new(false),
            teacher_key,
        }
    }

    /// False once the server is stopping.
    pub fn tell_lobby(&self, message: ToLobby) -> bool {
        self.lobby.send(message).is_ok()
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(task);
    }

    /// Hashes are compared, so that the time taken says nothing about the key.
    pub fn is_teacher_key(&self, text: &str) -> bool {
        Key::parse(text)
            .zip(self.teacher_key)
            .is_some_and(|(given, real)| given.digest() == real.digest())
    }
}
