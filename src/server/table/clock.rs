//! Game time, which a table can stop.

use std::time::Duration;

use tokio::time::Instant;

use crate::engine::Millis;

#[derive(Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn now(&self) -> Millis {
        self.elapsed().as_millis() as Millis
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool) {
        if running != self.is_running() {
            self.banked = self.elapsed();
            self.running_since = running.then(Instant::now);
        }
    }

    /// When game time will reach `time`, unless the clock is stopped.
    pub fn instant_of(&self, time: Millis) -> Option<Instant> {
        Some(self.running_since? + Duration::from_millis(time).saturating_sub(self.banked))
    }

    fn elapsed(&self) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}
