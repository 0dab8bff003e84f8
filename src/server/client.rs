//! One connection, as the lobby and the games see it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use super::rate::Allowance;
use super::table::TableLink;
use super::{Name, WORDING};
use crate::store::PlayerKind;
use crate::wire::{Line, Mode, Outbox, Voice};

pub type ClientId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Tcp,
    Web,
    /// A web page that only shows games, such as the projector. It is nobody in the class.
    Screen,
    /// The program's own standard input and output.
    Console,
}

pub struct Client {
    pub id: ClientId,
    pub via: Via,
    pub outbox: Outbox,
    state: Mutex<ClientState>,
}

pub struct ClientState {
    /// Only the lobby changes the name and the table.
    pub name: Name,
    pub table: Option<TableLink>,
    pub is_muted: bool,
    /// Its table has stopped waiting for it, and wants to hear when it types again.
    pub is_idle: bool,
    pub has_moved: bool,
    /// Whole again at each table, so that a bot may ask for a role in every game.
    pub wishes: Allowance,
    /// It has just been asked whether to play again.
    pub is_asked_again: bool,
    pub heard_at: Instant,
    pub errors_in_a_row: u32,
}

impl Client {
    pub fn new(id: ClientId, via: Via, voice: Voice) -> Client {
        let state = ClientState {
            name: Name::guest(id),
            table: None,
            is_muted: false,
            is_idle: false,
            has_moved: false,
            wishes: Allowance::default(),
            is_asked_again: false,
            heard_at: Instant::now(),
            errors_in_a_row: 0,
        };
        Client { id, via, outbox: Outbox::new(voice), state: Mutex::new(state) }
    }

    pub fn state(&self) -> MutexGuard<'_, ClientState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn name(&self) -> Name {
        self.state().name.clone()
    }

    pub fn kind(&self) -> PlayerKind {
        let is_bot = self.via == Via::Tcp && self.outbox.voice().mode != Mode::Text;
        if is_bot { PlayerKind::Bot } else { PlayerKind::Person }
    }

    pub fn send(&self, line: &Line) {
        self.outbox.send(line);
    }

    /// Says `BYE` and closes the connection.
    pub fn dismiss(&self, reason: &'static str) {
        self.send(&Line::new("BYE").with("reason", reason).reads(WORDING.msg("bye")));
        self.outbox.close();
    }
}
