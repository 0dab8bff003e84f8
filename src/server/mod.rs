//! The server without its sockets: sessions, the lobby task, and a task for each game.

mod client;
mod commands;
mod help;
mod hub;
mod joining;
mod keys;
mod listing;
mod lobby;
mod names;
mod pool;
mod rate;
mod records;
mod request;
mod roster;
mod session;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

pub use self::client::Via;
pub use self::help::GREETING;
use self::hub::Hub;
pub use self::joining::Joining;
pub use self::keys::Key;
pub use self::lobby::Census;
use self::lobby::{Lobby, ToLobby};
pub use self::names::Name;
pub use self::rate::{Allowance, SILENT_WAITS, WRONG_KEYS};
pub use self::roster::Roster;
pub use self::session::Session;
use crate::engine::Materials;
use crate::store::{Memory, Store};
use crate::wire::{Lang, Wording, wording};

static WORDING: Wording = wording!();

#[derive(Default)]
pub struct Config {
    pub materials: Materials,
    pub records: Option<(Store, Memory)>,
    pub teacher_key: Option<Key>,
    pub roster: Option<Roster>,
    /// The one player leaves when their first game ends.
    pub single_game: bool,
}

/// A handle on a running server, for the transports.
#[derive(Clone)]
pub struct Server(Arc<Hub>);

impl Server {
    /// Starts the lobby task.
    pub fn start(config: Config) -> Server {
        let Config { materials, records, teacher_key, roster, single_game } = config;
        let (store, memory) = records.unzip();
        let (to_lobby, inbox) = mpsc::unbounded_channel();
        let hub = Arc::new(Hub::new(to_lobby, store, materials, teacher_key, roster.is_some()));
        let lobby = Lobby::new(hub.clone(), memory.unwrap_or_default(), roster, single_game);
        // The lobby gets one turn among thousands of tasks, so it empties its inbox each time.
        // That ends, since nothing else runs meanwhile and no client has two requests in flight.
        hub.spawn(tokio::task::coop::unconstrained(lobby.run(inbox)));
        Server(hub)
    }

    pub fn connect(&self, via: Via) -> Session {
        Session::open(self.0.clone(), via)
    }

    pub fn lang(&self) -> Lang {
        self.0.materials.lang
    }

    pub fn has_roster(&self) -> bool {
        self.0.has_roster
    }

    pub fn is_teacher_key(&self, text: &str) -> bool {
        self.0.is_teacher_key(text)
    }

    /// Runs a task that [`Server::stop`] waits for.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.0.spawn(task);
    }

    /// None if the lobby has stopped.
    pub async fn census(&self) -> Option<Census> {
        let (tell, answer) = oneshot::channel();
        self.0.tell_lobby(ToLobby::Census(tell));
        answer.await.ok()
    }

    /// Says `BYE` to everyone, and waits for every task to end.
    pub async fn stop(self) {
        self.0.tell_lobby(ToLobby::Shutdown);
        self.0.tasks.close();
        self.0.tasks.wait().await;
    }
}
