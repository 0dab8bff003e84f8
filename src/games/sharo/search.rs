//! How the house bots choose a move. Each gives `None` when `seat` has no legal move.

mod habits;
mod tree;

use rand::{Rng, RngExt};

use super::board::{Cell, CellSet};
use super::position::Position;
use habits::Habits;

/// How many rounds `hard` may play out in its head for one move.
const NODE_BUDGET: usize = 20_000;

/// Any legal move.
pub fn easy(position: &Position, seat: usize, rng: &mut impl Rng) -> Option<Cell> {
    any_of(position.moves(seat), rng)
}

/// The legal move with the fewest free direct sides, at random among equals.
pub fn medium(position: &Position, seat: usize, rng: &mut impl Rng) -> Option<Cell> {
    any_of(tightest(position.moves(seat), position.free), rng)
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

fn any_of(cells: CellSet, rng: &mut impl Rng) -> Option<Cell> {
    let index = if cells.len() > 1 { rng.random_range(0..cells.len()) } else { 0 };
    cells.into_iter().nth(index)
}

/// Those of `cells` that have the fewest sides in `free`.
fn tightest(cells: CellSet, free: CellSet) -> CellSet {
    // Counts the free sides of every cell at once: a binary adder with a bitboard for each bit.
    let [a, b, c, d] = free.beside();
    let odd = a ^ b ^ c ^ d;
    let four = a & b & c & d;
    let two_or_three = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
    let avoid =
        |cells: CellSet, bit: CellSet| if (cells - bit).is_empty() { cells } else { cells - bit };
    avoid(avoid(avoid(cells, four), two_or_three), odd)
}
