//! Splitting the finding team into guessers and clue-givers.

use serde::{Deserialize, Serialize};

use crate::engine::{Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Guess,
    Clue,
}

impl Role {
    pub fn word(self) -> &'static str {
        ["guess", "clue"][self as usize]
    }
}

/// The guessers of a team on its `nth` turn of finding; the rest give clues. Roles rotate,
/// wishes come before rotation, and both roles are filled, by `active` players if there are two.
pub fn guessers(team: SeatSet, active: SeatSet, nth: usize, wishes: &[Option<Role>]) -> SeatSet {
    let able = if (team & active).len() >= 2 { team & active } else { team };
    let mut order: Vec<Seat> = able.iter().collect();
    let turns = nth.checked_rem(order.len()).unwrap_or(0);
    order.rotate_left(turns);

    let wishing = |role| order.iter().filter(|&&seat| wishes[seat] == Some(role)).count();
    let (keen, unwilling) = (wishing(Role::Guess), wishing(Role::Clue));
    let wanted = order.len().div_ceil(2).max(keen).min(order.len() - unwilling);
    let count = wanted.min(order.len().saturating_sub(1)).max(1);
    order.sort_by_key(|&seat| match wishes[seat] {
        Some(Role::Guess) => 0,
        None => 1,
        Some(Role::Clue) => 2,
    });
    // Whoever is absent guesses, so that no secret waits on a screen that nobody guards.
    order.into_iter().take(count).collect::<SeatSet>() | (team - able)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(wishes: &str, nth: usize) -> Vec<Seat> {
        let wish =
            |c| [('g', Role::Guess), ('c', Role::Clue)].iter().find(|w| w.0 == c).map(|w| w.1);
        let wishes: Vec<_> = wishes.chars().map(wish).collect();
        guessers((0..wishes.len()).collect(), SeatSet::ALL, nth, &wishes).into()
    }

    #[test]
    fn roles_rotate() {
        assert_eq!([0, 1, 2].map(|nth| split("..", nth)), [[0], [1], [0]]);
        assert_eq!([0, 1, 2].map(|nth| split("...", nth)), [[0, 1], [1, 2], [0, 2]]);
    }

    #[test]
    fn wishes_hold_as_long_as_both_roles_stay_filled() {
        assert_eq!(split(".g", 0), [1]);
        assert_eq!(split("c.", 0), [1]);
        assert_eq!(split("ggg.", 3), [0, 1, 2]);
        assert_eq!(split("cc.", 0), [2]);
        assert_eq!([0, 1].map(|nth| split("gg", nth)), [[0], [1]]);
        assert_eq!([0, 1].map(|nth| split("cc", nth)), [[0], [1]]);
    }

    #[test]
    fn an_absent_player_is_not_the_only_one_in_a_role() {
        let (team, active) = (SeatSet::from(vec![0, 1, 2]), SeatSet::from(vec![0, 1]));
        assert_eq!(Vec::from(guessers(team, active, 0, &[None; 3])), [0, 2]);
    }
}
