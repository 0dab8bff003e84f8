//! The server without its sockets: sessions, the lobby task, and a task for each game.

mod client;
mod command;
mod commands;
mod game;
mod help;
mod hub;
mod listing;
mod lobby;
mod menu;
mod pool;
mod records;
mod reply;
mod rules;
mod session;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::oneshot;
use tokio::time::Instant;

use self::client::Client;
pub use self::client::Profile;
use self::hub::Hub;
pub use self::lobby::Census;
use self::lobby::{LobbyLink, ToLobby};
pub use self::menu::GREETING;
pub use self::session::Session;
use crate::engine::Materials;
use crate::players::keys::Key;
use crate::players::roster::Roster;
use crate::store::{Remembered, Store};
use crate::wire::{Lang, Voice, Wording, wording};

static WORDING: Wording = wording!();

#[derive(Default)]
pub struct Config {
    pub materials: Materials,
    pub records: Option<(Store, Remembered)>,
    pub teacher_key: Option<Key>,
    pub roster: Option<Roster>,
    /// The one player leaves when their first game ends.
    pub single_game: bool,
}

/// A handle on a running server, for the transports.
#[derive(Clone)]
pub struct Server {
    hub: Arc<Hub>,
    lobby: LobbyLink,
    clients_so_far: Arc<AtomicU64>,
    has_roster: bool,
}

impl Server {
    /// Starts the lobby task.
    pub fn start(config: Config) -> Server {
        let Config { materials, records, teacher_key, roster, single_game } = config;
        let ((store, remembered), has_roster) = (records.unzip(), roster.is_some());
        let hub = Arc::new(Hub::new(store, materials, teacher_key));
        let lobby = lobby::start(&hub, remembered.unwrap_or_default(), roster, single_game);
        Server { hub, lobby, clients_so_far: Arc::default(), has_roster }
    }

    pub fn connect(&self, profile: Profile) -> Session {
        let id = self.clients_so_far.fetch_add(1, Ordering::Relaxed) + 1;
        let voice = Voice { lang: self.lang(), offline: profile.is_offline, ..Voice::default() };
        let client = Client::new(id, profile, voice, Instant::now());
        client.outbox.write(|page| menu::welcome(self.has_roster, page));
        Session::open(client, self.lobby.clone())
    }

    pub fn lang(&self) -> Lang {
        self.hub.materials.lang
    }

    pub fn has_roster(&self) -> bool {
        self.has_roster
    }

    pub fn is_teacher_key(&self, text: &str) -> bool {
        self.hub.is_teacher_key(text)
    }

    /// Runs a task that [`Server::stop`] waits for.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.hub.tasks.spawn(task);
    }

    /// None if the lobby has stopped.
    pub async fn census(&self) -> Option<Census> {
        let (tell, answer) = oneshot::channel();
        let _ = self.lobby.send(ToLobby::Census(tell));
        answer.await.ok()
    }

    /// Says `BYE` to everyone, and waits for every task to end.
    pub async fn stop(self) {
        let _ = self.lobby.send(ToLobby::Shutdown);
        self.hub.tasks.close();
        self.hub.tasks.wait().await;
    }
}
