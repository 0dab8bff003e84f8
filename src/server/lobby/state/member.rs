//! One client as the lobby knows it: its connection, its name and its place.

use std::sync::Arc;

use tokio::time::Instant;

use crate::engine::Viewer;
use crate::players::keys::Key;
use crate::players::names::Name;
use crate::players::rate::Allowance;
use crate::server::client::{Client, ClientId};
use crate::server::game::{Connection, TableId};
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::people::{PersonId, Proof};
use crate::table::Review;
use crate::table::join_request::JoinRequest;
use crate::wire::{ErrorCode, Refusal};

/// What lasts only as long as one connection.
pub struct Visit {
    pub connection: Connection,
    pub connected_at: Instant,
    pub placed_at: Instant,
    pub last_join: Option<Arc<JoinRequest>>,
    pub last_game: Option<(Arc<Review>, Viewer)>,
    pub last_token: Option<Key>,
    pub intent: Intent,
    pub allowances: Allowances,
    /// A screen that has shown a key of this class, or its pass.
    pub is_shown_in: bool,
}

/// What a client has asked of the tournament.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Nothing,
    /// Their `JOIN` is waiting for it.
    Joining,
    SittingOut,
}

#[derive(Default)]
pub struct Allowances {
    pub chat: Allowance,
    pub renames: Allowance,
    pub wrong_keys: Allowance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Lobby,
    Waiting(TableId),
    Playing(TableId),
    Watching(TableId),
}

impl Place {
    pub fn game(self) -> Option<TableId> {
        if let Place::Playing(id) | Place::Watching(id) = self { Some(id) } else { None }
    }

    pub fn word(self) -> &'static str {
        match self {
            Place::Lobby => "lobby",
            Place::Waiting(_) => "waiting",
            Place::Playing(_) => "playing",
            Place::Watching(_) => "watching",
        }
    }

    pub fn require_lobby(self) -> Result<(), Refusal> {
        let why = || WORDING.msg("leave-first").with("place", self.word());
        if self == Place::Lobby { Ok(()) } else { Err(ErrorCode::NotNow.because(why())) }
    }
}

/// One connected client, as the lobby sees it at this moment.
pub struct Member {
    pub id: ClientId,
    pub client: Arc<Client>,
    pub name: Name,
    pub person: PersonId,
    pub proof: Proof,
    pub place: Place,
}
