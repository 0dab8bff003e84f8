//! The `END` of recent games, for a player who comes back too late to have seen it.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use tokio::time::Instant;

use crate::engine::Seat;
use crate::players::keys::Key;
use crate::players::names::Renaming;
use crate::wire::Line;

const KEPT_FOR: Duration = Duration::from_secs(600);
/// Bots can end far more games in ten minutes than memory should hold. So past the newest few
/// thousand, an ending is kept only if its player has given no sign of having seen it.
const MOST_RECENT: usize = 4_000;
const MOST_UNSEEN: usize = 20_000;

#[derive(Clone)]
pub enum Ending {
    Line(Line),
    /// The game could not be restored.
    Failed(Line),
    /// From before a restart, as a stored game's id and the seat in it.
    Stored(i64, Seat),
}

struct Kept {
    end: Ending,
    at: Instant,
    is_seen: bool,
}

#[derive(Default)]
pub struct Endings {
    by_token: HashMap<Key, Kept>,
    recent: VecDeque<Key>,
    unseen: VecDeque<Key>,
}

impl Endings {
    pub fn add(&mut self, now: Instant, token: Key, end: Ending) {
        self.by_token.insert(token, Kept { end, at: now, is_seen: false });
        self.recent.push_back(token);
        while let Some(old) = pop_old(now, &mut self.recent, MOST_RECENT, &self.by_token) {
            if self.by_token.get(&old).is_some_and(|ending| ending.is_seen) {
                self.by_token.remove(&old);
            } else {
                self.unseen.push_back(old);
            }
        }
        while let Some(old) = pop_old(now, &mut self.unseen, MOST_UNSEEN, &self.by_token) {
            self.by_token.remove(&old);
        }
    }

    pub fn get(&self, now: Instant, token: Key) -> Option<&Ending> {
        self.by_token
            .get(&token)
            .filter(|ending| now - ending.at < KEPT_FOR)
            .map(|ending| &ending.end)
    }

    pub fn mark_seen(&mut self, token: Key) {
        if let Some(ending) = self.by_token.get_mut(&token) {
            ending.is_seen = true;
        }
    }

    pub fn rename(&mut self, renaming: &Renaming) {
        for kept in self.by_token.values_mut() {
            if let Ending::Line(end) = &mut kept.end {
                end.edit_list("winners", |name| renaming.apply_to_shown(name));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.by_token.len()
    }
}

fn pop_old(
    now: Instant,
    queue: &mut VecDeque<Key>,
    most: usize,
    endings: &HashMap<Key, Kept>,
) -> Option<Key> {
    let is_stale = endings.get(queue.front()?).is_none_or(|ending| now - ending.at >= KEPT_FOR);
    if is_stale || queue.len() > most { queue.pop_front() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn busy_bots_do_not_push_out_an_unseen_ending_but_time_does() {
        let (mut endings, missed, now) = (Endings::default(), Key::random(), Instant::now());
        endings.add(now, missed, Ending::Stored(1, 0));
        for token in std::iter::repeat_with(Key::random).take(3 * MOST_UNSEEN) {
            endings.add(now, token, Ending::Stored(1, 0));
            endings.mark_seen(token);
        }
        assert!(endings.get(now, missed).is_some());
        assert_eq!(endings.len(), MOST_RECENT + 1);

        assert!(endings.get(now + KEPT_FOR, missed).is_none());
        endings.add(now + KEPT_FOR, Key::random(), Ending::Stored(1, 0));
        assert_eq!(endings.len(), 1);
    }
}
