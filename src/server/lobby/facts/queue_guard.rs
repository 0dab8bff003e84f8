//! Keeps those who start games and walk out of them from spoiling the open queue. A new connection
//! and a new name cost nothing, so while that is going on, newcomers first wait a moment alone.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use super::people::PersonId;
use crate::players::rate::{Allowance, SPOILED_GAMES};

const GUARDED_FOR: Duration = Duration::from_secs(60);
const NEWCOMER_FOR: Duration = Duration::from_secs(3);
const SPOILER_FOR: Duration = Duration::from_secs(15);
const SPOILERS_KEPT: usize = 1024;

#[derive(Default)]
pub struct QueueGuard {
    spoiled_games: Allowance,
    guarded_until: Option<Instant>,
    /// When each last walked out.
    spoilers: HashMap<PersonId, Instant>,
}

impl QueueGuard {
    pub fn note_walkout(&mut self, now: Instant, person: PersonId) {
        if self.spoiled_games.spend(now, &SPOILED_GAMES).is_err() {
            self.guarded_until = Some(now + GUARDED_FOR);
        }
        if self.spoilers.len() % SPOILERS_KEPT == SPOILERS_KEPT - 1 {
            self.spoilers.retain(|_, at| now < *at + SPOILER_FOR);
        }
        self.spoilers.insert(person, now);
    }

    /// Until when this client must wait alone, if at all.
    pub fn alone_until(
        &self,
        now: Instant,
        person: PersonId,
        connected_at: Instant,
    ) -> Option<Instant> {
        self.guarded_until.filter(|&until| now < until)?;
        let as_spoiler = self.spoilers.get(&person).map(|&at| at + SPOILER_FOR);
        as_spoiler.max(Some(connected_at + NEWCOMER_FOR)).filter(|&until| now < until)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_run_of_walkouts_holds_anyone_back_and_only_for_a_while() {
        let (mut guard, start, [honest, spoiler]) =
            (QueueGuard::default(), Instant::now(), [1, 2].map(PersonId));
        let at = |seconds| start + Duration::from_secs(seconds);
        guard.note_walkout(at(10), spoiler);
        assert_eq!(guard.alone_until(at(10), spoiler, at(10)), None);
        (0..3).for_each(|_| guard.note_walkout(at(10), spoiler));
        assert_eq!(guard.alone_until(at(10), spoiler, start), Some(at(25)));
        assert_eq!(guard.alone_until(at(10), honest, at(9)), Some(at(12)));
        assert_eq!(guard.alone_until(at(10), honest, start), None);
        assert_eq!(guard.alone_until(at(70), honest, at(70)), None);
    }
}
