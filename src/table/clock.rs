//! Game time, which a table can stop.

use std::time::Duration;

use tokio::time::Instant;

use crate::engine::Millis;

pub struct GameClock {
    /// The time of the latest input.
    now: Instant,
    elapsed: Duration,
    pub is_running: bool,
}

impl GameClock {
    pub fn stopped(now: Instant, game_time: Millis) -> GameClock {
        GameClock { now, elapsed: Duration::from_millis(game_time), is_running: false }
    }

    pub fn advance(&mut self, now: Instant) {
        if self.is_running {
            self.elapsed += now.saturating_duration_since(self.now);
        }
        self.now = self.now.max(now);
    }

    /// Moves game time on, while no real time passes.
    pub fn skip_to(&mut self, time: Millis) {
        self.elapsed = self.elapsed.max(Duration::from_millis(time));
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn game_time(&self) -> Millis {
        self.elapsed.as_millis() as Millis
    }

    /// When game time will reach `time`, unless the clock is stopped.
    pub fn instant_of(&self, time: Millis) -> Option<Instant> {
        let to_go = Duration::from_millis(time).saturating_sub(self.elapsed);
        self.is_running.then(|| self.now + to_go)
    }
}
