//! What the moves so far say about how each player chooses.

use super::super::board::Cell;
use super::super::position::{PLAYERS, Position};
use super::heuristics::tightest_moves;

/// The kinds of player there may be, by how often they play like `medium` and not like `easy`,
/// each with its chance before any move is seen. The mixed kind stands for people and other bots.
const KINDS: [(Greed, f32); 3] = [(Greed(0.0), 0.67), (Greed(0.6), 0.03), (Greed(1.0), 0.3)];

/// The chance that a player looks for the tightest cell instead of taking any.
#[derive(Clone, Copy)]
pub struct Greed(f32);

impl Greed {
    /// Whether it does so this time. `lot` is from 0 up to 1.
    pub fn prevails(self, lot: f32) -> bool {
        lot < self.0
    }

    /// The chance of one of the `tightest` among all its `moves`.
    pub fn chance_of_tightest(self, tightest: usize, moves: usize) -> f32 {
        self.0 + (1.0 - self.0) * tightest as f32 / moves as f32
    }

    /// The chance of `cell`, a legal move.
    fn chance_of(self, cell: Cell, position: &Position, seat: usize) -> f32 {
        let moves = position.moves(seat);
        let tight = tightest_moves(position, seat);
        let on_purpose = if tight.contains(cell) { self.0 / tight.len() as f32 } else { 0.0 };
        on_purpose + (1.0 - self.0) / moves.len() as f32
    }
}

/// For each seat, the chance that its player is of each of the `KINDS`.
pub struct Habits([[f32; KINDS.len()]; PLAYERS]);

impl Habits {
    pub fn learn(history: &[Position]) -> Habits {
        let mut habits = Habits([KINDS.map(|(_, chance)| chance); PLAYERS]);
        for (before, after) in history.iter().zip(history.iter().skip(1)) {
            for (seat, head) in after.heads.into_iter().enumerate() {
                // A player who passed or is out keeps their head, which says nothing about them.
                if before.moves(seat).contains(head) {
                    habits.observe(head, before, seat);
                }
            }
        }
        habits
    }

    /// Whether the player is very likely always to take a tightest cell.
    pub fn is_predictable(&self, seat: usize) -> bool {
        self.0[seat][KINDS.len() - 1] > 0.7
    }

    /// One guess at who is at the table, each kind as often as it is believed.
    pub fn draw(&self, lot_of: impl Fn(usize) -> f32) -> [Greed; PLAYERS] {
        std::array::from_fn(|seat| {
            let (beliefs, mut lot) = (self.0[seat], lot_of(seat));
            let drawn = KINDS.iter().zip(beliefs).find(|(_, belief)| {
                lot -= belief;
                lot < 0.0
            });
            // Rounding can leave the beliefs a hair short of 1.
            drawn.map_or(Greed(0.0), |(&(greed, _), _)| greed)
        })
    }

    /// Bayes' rule.
    fn observe(&mut self, cell: Cell, position: &Position, seat: usize) {
        let beliefs = &mut self.0[seat];
        for (belief, (greed, _)) in beliefs.iter_mut().zip(KINDS) {
            *belief *= greed.chance_of(cell, position, seat);
        }
        let total: f32 = beliefs.iter().sum();
        *beliefs = beliefs.map(|belief| belief / total);
    }
}

#[cfg(test)]
mod tests {
    use super::super::trials::{EASY, MEDIUM, play};
    use super::*;

    #[test]
    fn ten_rounds_tell_a_medium_player_from_a_random_one() {
        let games = (0..).map(|seed| play([EASY, MEDIUM, EASY, MEDIUM], seed));
        let is_full =
            |game: &Vec<Position>| game.get(10).is_some_and(|p| p.players_in().count() == 4);
        let (mut seen_as_random, mut seen_as_medium) = (0, 0);
        for game in games.filter(is_full).take(100) {
            let Habits([first, second, ..]) = Habits::learn(&game[..=10]);
            let leans_random = |[random, _, medium]: [f32; 3]| random > medium;
            seen_as_random += usize::from(leans_random(first));
            seen_as_medium += usize::from(!leans_random(second));
        }
        assert!(seen_as_random >= 90, "{seen_as_random}");
        assert!(seen_as_medium >= 90, "{seen_as_medium}");
    }
}
