//! How the house bots choose a move. Each gives `None` when `seat` has no legal move.

mod habits;
mod heuristics;
mod playout;
#[cfg(test)]
mod rungs;
#[cfg(test)]
mod second_opinion;
mod tree;
#[cfg(test)]
mod trials;

use rand::{Rng, RngExt};

use super::board::{Cell, CellSet};
use super::position::Position;
use crate::engine::Tally;
use habits::Habits;
use heuristics::tightest_moves;

/// How many rounds `hard` may play out in its head for one move. It stops at a clear favourite.
const NODE_BUDGET: usize = 60_000;
/// The same, for the coach's trial of one move.
const TRIAL_BUDGET: usize = 20_000;

/// Any legal move.
pub fn easy(position: &Position, seat: usize, rng: &mut impl Rng) -> Option<Cell> {
    any_of(position.moves(seat), rng)
}

/// The legal move with the fewest free direct sides, at random among equals.
pub fn medium(position: &Position, seat: usize, rng: &mut impl Rng) -> Option<Cell> {
    any_of(tightest_moves(position, seat), rng)
}

/// The move that wins most often against opponents who go on as they have played so far.
/// `history` is every round's opening position, the last being now.
pub fn hard(history: &[Position], seat: usize, rng: &mut impl Rng) -> Option<Cell> {
    let now = history.last()?;
    if now.moves(seat).len() <= 1 {
        return now.moves(seat).into_iter().next();
    }
    tree::best_move(now, seat, &Habits::learn(history), NODE_BUDGET, rng)
}

/// The outright wins in the games that `hard` imagines, if it must begin with `cell`.
pub fn trial_wins(history: &[Position], seat: usize, cell: Cell, rng: &mut impl Rng) -> Tally {
    let Some(now) = history.last() else { return Tally::default() };
    tree::wins_after(cell, now, seat, &Habits::learn(history), TRIAL_BUDGET, rng)
}

fn any_of(cells: CellSet, rng: &mut impl Rng) -> Option<Cell> {
    // An empty range cannot be drawn from, and a single cell needs no draw.
    let index = if cells.len() > 1 { rng.random_range(0..cells.len()) } else { 0 };
    cells.into_iter().nth(index)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::super::position::reachable;
    use super::*;

    fn cell(name: &str) -> Cell {
        Cell::parse(name).unwrap()
    }

    fn cells(names: &str) -> CellSet {
        names.split(' ').map(cell).collect()
    }

    /// Every move that `bot` comes up with over `seeds` seeds.
    fn choices(seeds: u64, bot: impl Fn(&mut ChaCha8Rng) -> Option<Cell>) -> CellSet {
        (0..seeds).filter_map(|seed| bot(&mut ChaCha8Rng::seed_from_u64(seed))).collect()
    }

    #[test]
    fn easy_takes_any_move_and_medium_any_of_the_tightest() {
        let position = Position::opening(["J10", "B2", "E5", "H8"].map(cell));
        assert_eq!(choices(100, |rng| easy(&position, 0, rng)), position.moves(0));
        assert_eq!(choices(100, |rng| medium(&position, 0, rng)), cells("A1 B1 A2"));
    }

    /// Seat 0 moves around E5 and seat 1 around A10. The other two are out.
    fn duel(free: &str) -> Position {
        let heads = ["A10", "E5", "J1", "J3"].map(cell);
        let mut position = Position::from_board(CellSet::BOARD - cells(free), heads);
        position.follows[1] = 0;
        position.out_in = [None, None, Some(0), Some(0)];
        position.candidates[1] = reachable(heads[0], position.free);
        position
    }

    #[test]
    fn hard_takes_a_win_in_one() {
        let position = duel("D5 C5 F5 G5 E4 B10 C10 D10 E10");
        assert_eq!(choices(5, |rng| hard(&[position], 0, rng)), cells("E4"));
    }

    #[test]
    fn hard_takes_a_forced_win_that_medium_can_miss() {
        // After F5 the rival must take G5, which boxes in seat 0. After D5 it must take C5,
        // and then B5 boxes in the rival.
        let position = duel("D5 C5 B5 F5 G5 B10 C10 D10 E10 F10");
        assert_eq!(choices(20, |rng| medium(&position, 0, rng)), cells("D5 F5"));
        assert_eq!(choices(5, |rng| hard(&[position], 0, rng)), cells("D5"));
    }

    #[test]
    fn hard_has_no_move_without_a_position() {
        assert_eq!(choices(1, |rng| hard(&[], 0, rng)), CellSet::EMPTY);
    }
}
