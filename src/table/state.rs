//! All that a table holds. Its methods are in the files beside this one, by subject.

use std::sync::Arc;

use tokio::time::Instant;

use super::chair::Chair;
use super::clock::GameClock;
use super::wait::Wait;
use super::{Controls, Heading, Stopped};
use crate::engine::{Millis, Play, SeatSet, Status};

pub struct Table {
    pub(super) heading: Arc<Heading>,
    pub(super) play: Box<dyn Play>,
    /// As of the last input.
    pub(super) status: Status,
    pub(super) chairs: Vec<Chair>,
    pub(super) clock: GameClock,
    pub(super) stage_since: Instant,
    pub(super) controls: Controls,
    /// While the clock stands still for players who are cut off.
    pub(super) wait: Option<Wait>,
    /// When to tell people to hurry.
    pub(super) warn_at: Option<Millis>,
    pub(super) last_call_ends: Option<Millis>,
    /// Those whom the last deadline found with a move to make, if it ended the game.
    pub(super) ran_out: SeatSet,
    /// House bots are asked one at a time, which keeps a seeded game repeatable.
    pub(super) is_house_thinking: bool,
    /// House bots that found no move. They are asked again when something changes.
    pub(super) stuck: SeatSet,
    pub(super) stopped: Option<Stopped>,
}
