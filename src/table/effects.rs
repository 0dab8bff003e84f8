//! What goes into a table, and what comes out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::Stopped;
use super::heading::{Heading, Player};
use crate::engine::{
    Channel, Decision, Materials, PlayerKind, Reader, Seat, SeatSet, Thought, Viewer,
};
use crate::wire::{Broadcast, Line};

pub enum Input<'a> {
    /// Only time has passed.
    Tick,
    /// One of the game's own verbs, as the game spells it.
    Act {
        seat: Seat,
        verb: &'a str,
        args: &'a str,
    },
    /// A spectator is heard as `name`, and a player as their seat.
    Chat {
        from: Viewer,
        name: &'a String,
        channel: Channel,
        text: &'a str,
    },
    /// The player's connection is lost, and the seat is kept. One who `reloads` is soon back.
    Dropped {
        seat: Seat,
        reloads: bool,
    },
    Resumed(Seat),
    /// The player has sent a line of any kind.
    Heard(Seat),
    Left(Seat),
    Controls(Controls),
    /// The same table, with a player under another name.
    Renamed(Arc<Heading>),
    /// The game ends in so many seconds, and whoever has not finished then has run out of time.
    LastCall(u32),
    Stop(Stopped),
    /// The answer to [`Effect::Think`].
    Decided(Question, Option<Decision>),
    /// The thought was not run. The table asks again when it needs to.
    Unanswered,
}

/// How a table stands, for those who only look in.
#[derive(Clone, Copy)]
pub struct Glance {
    pub is_running: bool,
    /// The seats that owe a move, and since when the clock has run in this stage.
    pub awaited: SeatSet,
    pub since: Instant,
}

/// What the teacher has set for all tables.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    pub is_paused: bool,
    pub listed_secrets_only: bool,
    /// Bots may fetch the teacher's word list, and so their games may draw from it.
    #[serde(default)]
    pub shares_words: bool,
}

impl Controls {
    /// What a bot may know of `all`.
    pub fn materials_for_bots(self, all: Arc<Materials>) -> Arc<Materials> {
        if self.shares_words { all } else { Arc::new(Materials::new(all.lang)) }
    }

    /// No game relies on a bot's knowing more than it may.
    pub fn materials_for(self, players: &[Player], all: Arc<Materials>) -> Arc<Materials> {
        let has_bot = players.iter().any(|player| player.kind == PlayerKind::Bot);
        if has_bot { self.materials_for_bots(all) } else { all }
    }
}

/// Which move a house bot was asked for, so that a stale answer can be dropped.
#[derive(Clone, Copy)]
pub struct Question {
    pub seat: Seat,
    pub stage: u32,
}

pub enum Effect {
    /// Run the thought anywhere, and hand its decision back. There is one at a time.
    Think(Question, Thought),
    /// The player is no longer waited for, until they are heard from.
    Dozing(Seat),
    /// The player went without having moved.
    WalkedOut(Seat),
    /// Whether everyone still in the game is cut off.
    Deserted(bool),
}

/// The table's driver lists the readers, and empties their drafts and `jobs` after each input.
#[derive(Default)]
pub struct Effects {
    pub readers: Vec<Reader>,
    pub jobs: Vec<Effect>,
}

impl Effects {
    pub fn tell(&mut self, line: Line, wanted: impl Fn(Viewer) -> bool) {
        let mut line = Broadcast::new(line);
        for reader in self.readers.iter_mut().filter(|reader| wanted(reader.viewer)) {
            line.write_to(&mut reader.draft.page());
        }
    }

    pub fn tell_all(&mut self, line: Line) {
        self.tell(line, |_| true);
    }
}

pub fn chat_line(channel: Channel, from: &String, text: &str) -> Line {
    let (keyword, label) = match channel {
        Channel::Table => ("SAY", format!("<{from}> ")),
        Channel::Team => ("TEAM", format!("<{from}, TEAM> ")),
    };
    Line::new(keyword).with("from", from).quoting(label, text)
}
