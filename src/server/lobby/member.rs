//! What the lobby knows of each connected client.

use std::sync::Arc;

use tokio::time::Instant;

use super::WORDING;
use crate::engine::{Seat, Viewer};
use crate::server::Key;
use crate::server::client::Client;
use crate::server::rate::Allowance;
use crate::server::table::{Review, TableId, TableLink};
use crate::wire::{ErrorCode, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Lobby,
    Waiting(TableId),
    Playing(TableId, Seat),
    Watching(TableId),
}

impl Place {
    /// The running table that the client is at.
    pub fn game(self) -> Option<TableId> {
        match self {
            Place::Playing(table, _) | Place::Watching(table) => Some(table),
            Place::Lobby | Place::Waiting(_) => None,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Place::Lobby => "lobby",
            Place::Waiting(_) => "waiting",
            Place::Playing(..) => "playing",
            Place::Watching(_) => "watching",
        }
    }

    pub fn require_lobby(self) -> Result<(), Refusal> {
        match self {
            Place::Lobby => Ok(()),
            _ => {
                Err(ErrorCode::NotNow
                    .because(WORDING.msg("leave-first").with("place", self.word())))
            }
        }
    }
}

/// The hash of a key.
pub type Proof = Option<[u8; 32]>;

pub struct Member {
    pub client: Arc<Client>,
    pub place: Place,
    pub placed_at: Instant,
    /// The arguments of the last `JOIN`.
    pub last_join: Option<Box<str>>,
    pub last_game: Option<(Arc<Review>, Viewer)>,
    pub last_token: Option<Key>,
    /// False for someone who came after the door was closed.
    pub is_admitted: bool,
    /// The key that they last showed. It counts for as long as it is their name's.
    pub proof: Proof,
    /// Their `JOIN` is waiting for a tournament.
    pub is_join_pending: bool,
    pub is_teacher: bool,
    pub sits_out: bool,
    pub renames: Allowance,
    pub wrong_keys: Allowance,
    /// A guest's. A chosen name's is the lobby's to keep.
    pub walkouts: Allowance,
}

impl Member {
    pub fn new(client: Arc<Client>, is_admitted: bool) -> Member {
        Member {
            client,
            place: Place::Lobby,
            placed_at: Instant::now(),
            last_join: None,
            last_game: None,
            last_token: None,
            is_admitted,
            proof: None,
            is_join_pending: false,
            is_teacher: false,
            sits_out: false,
            renames: Allowance::default(),
            wrong_keys: Allowance::default(),
            walkouts: Allowance::default(),
        }
    }

    pub fn move_to(&mut self, place: Place, link: Option<TableLink>) {
        self.place = place;
        self.placed_at = Instant::now();
        if place != Place::Lobby {
            self.last_game = None;
            self.is_join_pending = false;
        }
        let mut state = self.client.state();
        state.table = link;
        state.is_idle = false;
        state.has_moved = false;
        state.wishes = Allowance::default();
        state.is_asked_again = false;
    }
}
