//! What keeps the records within their bound, whatever names and modes clients use.

use std::collections::HashMap;

use super::FinishedGame;
use crate::engine::PlayerKind;

const DAY_SECONDS: i64 = 24 * 3600;
/// Such as `ada`, `ada.bot` and `ada.v2`, in one day.
const NAMES_OF_AN_OWNER: usize = 50;
/// A disposable game counts once more for each so many bytes of its story.
const STORY_BYTES_A_WEIGHT: usize = 2048;

#[derive(Clone, Copy)]
pub struct Limits {
    /// The weight of disposable games that are kept.
    pub disposable: usize,
    /// Names that may add to the records in one day. Any more are recorded as guests.
    pub names_a_day: usize,
    /// The day's first names may each have more games kept for good than the later ones.
    pub first_names: usize,
    pub games_of_a_first_name: u32,
    pub games_of_a_later_name: u32,
    /// Past this size only a class list's pupils and tournaments are stored.
    pub class_only_bytes: u64,
    pub most_bytes: u64,
}

pub const LIMITS: Limits = Limits {
    disposable: 100_000,
    names_a_day: 20_000,
    first_names: 1_000,
    games_of_a_first_name: 500,
    games_of_a_later_name: 5,
    class_only_bytes: 2 << 30,
    most_bytes: 4 << 30,
};

pub struct Quota {
    pub limits: Limits,
    day: i64,
    /// Today's, by the owner of each name.
    allowances: HashMap<String, Allowance>,
}

struct Allowance {
    /// That may still be kept for good.
    games: u32,
    names: Vec<String>,
}

impl Quota {
    pub fn new(limits: Limits) -> Quota {
        Quota { limits, day: 0, allowances: HashMap::new() }
    }

    pub fn has_room(&self, bytes: u64, is_of_the_class: bool) -> bool {
        bytes < if is_of_the_class { self.limits.most_bytes } else { self.limits.class_only_bytes }
    }

    /// None if there have been too many names today. `is_known` is asked only then.
    pub fn allowance(
        &mut self,
        now: i64,
        player: &str,
        is_of_the_class: bool,
        is_known: impl FnOnce() -> bool,
    ) -> Option<&mut u32> {
        if std::mem::replace(&mut self.day, now / DAY_SECONDS) != self.day {
            self.allowances.clear();
        }
        let (owners, limits) = (self.allowances.len(), self.limits);
        let owner = player.split('.').next().unwrap_or_default();
        let has_room = match self.allowances.get(owner) {
            Some(its) => {
                its.names.len() < NAMES_OF_AN_OWNER || its.names.iter().any(|it| it == player)
            }
            None => owners < limits.names_a_day || is_of_the_class,
        };
        if !has_room && !is_known() {
            return None;
        }
        let is_early = owners < limits.first_names || is_of_the_class;
        let games =
            if is_early { limits.games_of_a_first_name } else { limits.games_of_a_later_name };
        let new = || Allowance { games, names: Vec::new() };
        let allowance = self.allowances.entry(owner.to_owned()).or_insert_with(new);
        if has_room && allowance.names.iter().all(|it| it != player) {
            allowance.names.push(player.to_owned());
        }
        Some(&mut allowance.games)
    }

    /// Sets the game's weight, and takes away the names that there is no room for. False if it did.
    pub fn weigh(&mut self, game: &mut FinishedGame, is_known: impl Fn(&str) -> bool) -> bool {
        let (mut is_kept, mut has_all_names) = (game.tournament.is_some(), true);
        for seat in game.seats.iter_mut().filter(|_| !game.practice) {
            let Some(player) = &seat.player else { continue };
            match self
                .allowance(game.finished_at, player, game.is_of_the_class, || is_known(player))
            {
                Some(left @ 1..) if seat.kind == PlayerKind::Person => {
                    (is_kept, *left) = (true, *left - 1)
                }
                Some(_) => {}
                None => (seat.player, has_all_names) = (None, false),
            }
        }
        let story_bytes = game.story.as_ref().map_or(0, String::len);
        game.weight = if is_kept { 0 } else { 1 + story_bytes / STORY_BYTES_A_WEIGHT };
        has_all_names
    }
}
