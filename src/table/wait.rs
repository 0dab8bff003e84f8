//! How long a table stands still for players who are cut off.

use std::time::Duration;

use tokio::time::Instant;

use super::Stopped;
use crate::engine::SeatSet;

/// How long a game waits while nobody at all is there.
pub const WAIT_FOR_ANYONE: Duration = Duration::from_secs(600);

/// How long a restored game waits for the rest, once someone is back.
pub const WAIT_FOR_THE_REST: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub enum Wait {
    /// Every client still in the game is cut off. After `wait`, it stops as `then`.
    Deserted { since: Instant, wait: Duration, then: Stopped },
    /// The server has restarted. `awaited` were connected then, and are not back yet.
    Restored { since: Instant, awaited: SeatSet, is_anyone_back: bool },
}

impl Wait {
    pub fn ends(self) -> Instant {
        match self {
            Wait::Restored { since, is_anyone_back: true, .. } => since + WAIT_FOR_THE_REST,
            Wait::Restored { since, .. } => since + WAIT_FOR_ANYONE,
            Wait::Deserted { since, wait, .. } => since + wait,
        }
    }

    pub fn begin_again(&mut self, now: Instant) {
        let (Wait::Deserted { since, .. } | Wait::Restored { since, .. }) = self;
        *since = now;
    }
}
