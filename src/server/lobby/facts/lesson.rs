//! What the lobby has written to the journal, and what it found there.

use std::time::Duration;

use tokio::time::Instant;

use crate::players::keys::Key;

/// An epoch ends past this many bytes, and so many more for each game, which it must write anew.
const EPOCH_BYTES: usize = 8 << 20;
const BYTES_FOR_A_GAME: usize = 4096;
/// Long enough for every game to have written itself anew.
const SHORTEST_EPOCH: Duration = Duration::from_secs(5);
/// With no game running, the date only has to tell a break from a new lesson.
const IDLE_HEARTBEAT: Duration = Duration::from_secs(10);

/// What came back after a restart.
#[derive(Clone, Copy, Default)]
pub struct Restored {
    pub games: usize,
    pub called_off: usize,
    /// The tournament's round, and how many it has.
    pub round: Option<(u32, u32)>,
    pub has_settings: bool,
}

pub struct Lesson {
    restored: Option<Restored>,
    /// It lets a screen see this class, for as long as the lesson lasts.
    pass: Key,
    has_changed: bool,
    /// As the records were last told.
    games_in_play: usize,
    alive_at: Instant,
    epoch_began: Instant,
    /// What the journal's count of bytes was as the epoch began, less what it already held.
    epoch_start: i64,
}

impl Lesson {
    pub fn new(now: Instant, journal_bytes: usize) -> Lesson {
        Lesson {
            restored: None,
            pass: Key::random(),
            has_changed: true,
            games_in_play: 0,
            alive_at: now,
            epoch_began: now,
            epoch_start: -(journal_bytes as i64),
        }
    }

    pub fn restored(&self) -> Option<Restored> {
        self.restored
    }

    pub fn pass(&self) -> Key {
        self.pass
    }

    pub fn set_pass(&mut self, pass: Key) {
        self.pass = pass;
    }

    /// Returns the earlier count.
    pub fn count_games(&mut self, games: usize) -> usize {
        std::mem::replace(&mut self.games_in_play, games)
    }

    pub fn set_restored(&mut self, restored: Restored) {
        self.restored = Some(restored);
    }

    /// The teacher's settings, or the names of those whom they concern, may have changed.
    pub fn note_change(&mut self) {
        self.has_changed = true;
    }

    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Whether to write that the server is alive, which is then taken as done.
    pub fn take_heartbeat(
        &mut self,
        now: Instant,
        is_busy: bool,
        has_anything_to_keep: bool,
    ) -> bool {
        let is_due = is_busy || has_anything_to_keep && now - self.alive_at >= IDLE_HEARTBEAT;
        self.alive_at = if is_due { now } else { self.alive_at };
        is_due
    }

    /// Whether to begin an epoch, which is then taken as done.
    pub fn take_new_epoch(&mut self, now: Instant, bytes_flushed: usize, games: usize) -> bool {
        let is_long = bytes_flushed as i64 - self.epoch_start
            > (EPOCH_BYTES + games * BYTES_FOR_A_GAME) as i64;
        let is_due = is_long && now - self.epoch_began >= SHORTEST_EPOCH;
        if is_due {
            (self.epoch_began, self.epoch_start) = (now, bytes_flushed as i64);
        }
        is_due
    }
}
