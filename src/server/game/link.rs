//! The messages to and from a game's task, and the route by which a client's commands find it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use crate::engine::{Channel, Seat, Viewer};
use crate::players::names::Name;
use crate::server::client::{Client, ClientId};
use crate::server::command_row::{BareLine, Row, Who, row};
use crate::server::reply::{Hold, Reply};
use crate::table::join_request::JoinRequest;
use crate::table::{Glance, Input, Review};

pub type TableId = u64;

/// Besides each game's own verbs.
pub const COMMANDS: &[Row<Command>] = &[
    row("LOOK", Who::Anyone, "help-look", |_| Ok(Command::Look)),
    row("WHY", Who::Anyone, "help-why", |args| Ok(Command::Why(args.to_owned()))),
];

/// What a client's game answers, or the lobby if they have none.
pub enum Command {
    Look,
    Why(String),
    /// One of a game's own verbs, which only that game can parse.
    Play(&'static str, String),
    Bare(Box<BareLine>),
    /// The lobby has allowed it.
    Chat(Name, Channel, String),
}

pub enum ToGame {
    Command(Reply, Command),
    /// A spectator, or a player who has come back. It replaces any connection in that seat.
    Admit(Connection, Viewer, Hold),
    /// Unless it is `for_good`, the client's seat is kept.
    Remove {
        client: ClientId,
        for_good: bool,
        hold: Hold,
    },
    Heard(ClientId),
    Input(Input<'static>),
    /// Writes the whole game to the journal again, with these for its seats.
    SaveAnew(Vec<Option<Belongings>>),
    Shutdown,
}

/// What passes to whichever connection takes a seat back.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Belongings {
    /// The hash of the key that the player had shown.
    pub proof: Option<[u8; 32]>,
    pub last_join: Option<Arc<JoinRequest>>,
}

/// What a game tells the lobby.
pub enum Report {
    WalkedOut(TableId, Seat),
    Deserted(TableId, bool),
    /// A command whose client is no longer at this table.
    Stray(Reply, Command),
    /// With nothing to show if the game's task panicked. The holds last until `END` is written.
    Ended(TableId, Option<Box<Finished>>, Vec<Hold>),
}

pub struct Finished {
    pub review: Review,
    /// The clients that have had `START`. Any other came as the game was ending.
    pub admitted: Vec<ClientId>,
}

/// The way to a game's task.
#[derive(Clone)]
pub struct GameLink {
    pub id: TableId,
    inbox: UnboundedSender<ToGame>,
    /// Only the game's task sets it.
    glance: Arc<Mutex<Option<Glance>>>,
}

impl GameLink {
    pub fn new(id: TableId) -> (GameLink, UnboundedReceiver<ToGame>) {
        let (inbox, receiver) = mpsc::unbounded_channel();
        (GameLink { id, inbox, glance: Arc::default() }, receiver)
    }

    /// None before the game has begun.
    pub fn glance(&self) -> Option<Glance> {
        *self.glance.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn show(&self, glance: Glance) {
        *self.glance.lock().unwrap_or_else(PoisonError::into_inner) = Some(glance);
    }

    /// Hands the message back if the game has ended.
    pub fn tell(&self, message: ToGame) -> Option<ToGame> {
        self.inbox.send(message).err().map(|unsent| unsent.0)
    }
}

/// Where a session sends a game's commands. Only the lobby sets it, as it moves the client.
#[derive(Clone, Default)]
pub enum Route {
    #[default]
    Lobby,
    /// In the lobby, and just asked whether to play again.
    AskedAgain,
    Game(GameLink),
}

/// A client with its route.
#[derive(Clone)]
pub struct Connection {
    pub client: Arc<Client>,
    route: Arc<Mutex<Route>>,
}

impl Connection {
    pub fn new(client: Client) -> Connection {
        Connection { client: Arc::new(client), route: Arc::default() }
    }

    pub fn route(&self) -> MutexGuard<'_, Route> {
        self.route.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_at(&self, table: TableId) -> bool {
        matches!(&*self.route(), Route::Game(game) if game.id == table)
    }
}
