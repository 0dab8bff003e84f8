//! Marks a class's bots by playing them at the server's own table, with no server.

mod bot;
mod command;
mod format;
mod game;
mod game_pool;
mod game_queue;
mod judge;
mod measure;
mod pipes;
mod record;
mod replay;
mod report;
mod schedule;
mod setup;
mod standing;
mod transcript;
mod yardsticks;

pub use self::bot::Bot;
pub use self::replay::{Wanted, replay};
pub use self::setup::{League, Settings};
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
