//! A game that was played at random, as a game's own leak check gets it.

use super::{Materials, Seat, Viewer};
use crate::wire::{Mode, Voice};

/// What the test that every game must pass needs from each.
pub struct Trial {
    /// Options to play with. Every game is also played with none.
    pub variants: &'static [&'static str],
    pub materials: fn() -> Materials,
    /// Panics at a leak, and returns how many moments had something to hide.
    pub watch: fn(&Run) -> usize,
}

/// One input, and all that each listener then got or could ask for.
pub struct Moment {
    pub mover: Option<Seat>,
    pub stage: u32,
    pub over: bool,
    pub heard: Vec<String>,
    pub looks: Vec<String>,
    /// Whose chat could reach whom.
    pub chats: Vec<(Seat, Viewer)>,
}

pub struct Run {
    pub listeners: Vec<(Viewer, Voice)>,
    pub moments: Vec<Moment>,
    pub story: Option<serde_json::Value>,
}

impl Run {
    pub fn ear(&self, viewer: Viewer) -> usize {
        self.listeners
            .iter()
            .position(|&(it, voice)| it == viewer && voice.mode == Mode::Bot)
            .unwrap()
    }

    pub fn live_listeners(&self) -> impl Iterator<Item = (usize, Viewer)> {
        self.listeners
            .iter()
            .map(|it| it.0)
            .enumerate()
            .filter(|(_, viewer)| *viewer != Viewer::Historian)
    }
}
