//! The server without its sockets: sessions, a lobby task for each class, and a task for each game.

mod client;
mod clock;
mod command_row;
mod command_table;
mod game;
mod help;
mod hub;
mod journal;
mod listing;
mod lobby;
mod menu;
mod pool;
mod records;
mod reply;
mod rooms;
mod rules;
mod session;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use self::client::Client;
pub use self::client::Profile;
use self::hub::Shared;
pub use self::lobby::{Census, Restored};
pub use self::menu::GREETING;
use self::rooms::Rooms;
pub use self::session::Session;
use crate::classes::{ClassId, School};
use crate::engine::Materials;
use crate::players::keys::Key;
use crate::store::{Memory, Store};
use crate::wire::{Lang, Voice, Wording, wording};

static WORDING: Wording = wording!();

#[derive(Default)]
pub struct Config {
    pub lang: Lang,
    /// For the first class, in place of its own words.
    pub materials: Option<Materials>,
    pub records: Option<(Store, Memory)>,
    pub teacher_key: Option<Key>,
    /// The one player leaves when their first game ends.
    pub single_game: bool,
    /// Begins new lessons, whatever the journal holds.
    pub is_fresh: bool,
    pub web_port: Option<u16>,
}

/// A handle on a running server, for the transports.
#[derive(Clone)]
pub struct Server {
    rooms: Arc<Rooms>,
    stop: CancellationToken,
}

impl Server {
    /// Starts a lobby task for each class.
    pub fn start(config: Config) -> Server {
        let Config { lang, mut materials, records, teacher_key, single_game, is_fresh, web_port } =
            config;
        let (store, memory) = records.unzip();
        let Memory { mut classes, tournaments_so_far } = memory.unwrap_or_default();
        let shared = Shared::new(lang, teacher_key, web_port, single_game, tournaments_so_far);
        let (rooms, stop) = (Arc::new(Rooms::new(shared, store)), CancellationToken::new());
        let school = rooms.school();
        for class in school.all() {
            let mut remembered = classes.remove(&class.id).unwrap_or_default();
            if is_fresh {
                remembered.journal.clear();
            }
            rooms.open(class, remembered, materials.take_if(|_| class.id == school.first().id));
        }
        rooms.shared.tasks.spawn(rooms.clone().keep(stop.clone()));
        Server { rooms, stop }
    }

    /// For each class whose lesson goes on.
    pub fn restored(&self) -> Vec<(ClassId, Restored)> {
        let restored = |class: ClassId| Some((class, self.rooms.get(class)?.restored?));
        self.school().all().filter_map(|class| restored(class.id)).collect()
    }

    pub fn connect(&self, profile: Profile) -> Session {
        let voice = Voice {
            lang: self.lang(),
            offline: profile.is_offline,
            is_ascii: profile.is_ascii,
            ..Voice::default()
        };
        let (id, school) = (self.rooms.shared.next_client(), self.school());
        let client = Client::new(id, profile, voice, tokio::time::Instant::now());
        client.set_class(school.entrance().id);
        client
            .outbox
            .write(|page| menu::welcome(school.has_a_list(), self.rooms.shared.web_port, page));
        Session::open(client, self.rooms.clone())
    }

    pub fn lang(&self) -> Lang {
        self.rooms.shared.lang
    }

    pub fn school(&self) -> Arc<School> {
        self.rooms.school()
    }

    pub fn use_materials(&self, class: ClassId, materials: Materials) {
        self.rooms.get(class).into_iter().for_each(|it| it.hub.set_materials(materials.clone()));
    }

    /// Runs a task that [`Server::stop`] waits for.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.rooms.shared.tasks.spawn(task);
    }

    /// Of all classes. None if the server is stopping.
    pub async fn census(&self) -> Option<Census> {
        let (rooms, mut census) = (self.rooms.all(), Census::default());
        for room in &rooms {
            census = self.rooms.corridor.ask(room.hub.class, |it| census.and(it)).await?;
        }
        let own_tasks = rooms.len() + 1;
        census.tasks = self.rooms.shared.tasks.len().saturating_sub(own_tasks);
        Some(census).filter(|_| !rooms.is_empty())
    }

    /// Says `BYE` to everyone, and waits for every task to end.
    pub async fn stop(self) {
        self.stop.cancel();
        self.rooms.shared.tasks.close();
        self.rooms.shared.tasks.wait().await;
    }
}
