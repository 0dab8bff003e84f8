//! The lesson's time, which stands still while the machine is suspended.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use tokio::time::Instant;

use crate::engine::Millis;

/// The lobby reads the clock at least this often.
pub const TICK: Duration = Duration::from_millis(200);
/// So a gap this long between two readings means that the process was not running.
const SUSPENDED_AFTER: Duration = Duration::from_secs(1);
/// After a sleep this long, connections may have to be made again. The clock waits for that too.
const LONG_SLEEP: Duration = Duration::from_secs(60);
const RECONNECTING: Duration = Duration::from_secs(10);

pub struct Clock {
    began: Instant,
    /// How long the lesson had run before this process.
    earlier: Millis,
    readings: Mutex<Readings>,
}

struct Readings {
    real: Instant,
    wall: SystemTime,
    lesson: Instant,
    skipped: Duration,
}

impl Clock {
    pub fn new(earlier: Millis) -> Clock {
        let (now, wall) = (Instant::now(), SystemTime::now());
        let readings = Readings { real: now, wall, lesson: now, skipped: Duration::ZERO };
        Clock { began: now, earlier, readings: Mutex::new(readings) }
    }

    pub fn now(&self) -> Instant {
        let (real, mut last) = (Instant::now(), self.readings());
        let gap = real - std::mem::replace(&mut last.real, real);
        if gap > SUSPENDED_AFTER {
            last.skipped += gap - TICK;
        }
        last.lesson = last.lesson.max(real.checked_sub(last.skipped).unwrap_or(last.lesson));
        last.lesson
    }

    /// Called at each tick. Some systems stop the monotonic clock in their sleep, but not this one.
    pub fn check_for_sleep(&self) {
        let (wall, mut last) = (SystemTime::now(), self.readings());
        if wall
            .duration_since(std::mem::replace(&mut last.wall, wall))
            .is_ok_and(|it| it > LONG_SLEEP)
        {
            last.skipped += RECONNECTING;
        }
    }

    /// When to set a timer for. It may ring early, if the machine is suspended meanwhile.
    pub fn real_time_of(&self, time: Instant) -> Instant {
        time + self.readings().skipped
    }

    /// Since the lesson began, across restarts.
    pub fn millis(&self, time: Instant) -> Millis {
        self.earlier + (time - self.began).as_millis() as Millis
    }

    fn readings(&self) -> MutexGuard<'_, Readings> {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
