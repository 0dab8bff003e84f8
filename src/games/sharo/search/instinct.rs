//! Rules of thumb that weigh every move at once, on bitboards, without looking ahead.

use super::super::board::CellSet;
use super::super::position::Position;

/// The legal moves with the fewest free direct sides.
pub fn tightest_moves(position: &Position, seat: usize) -> CellSet {
    FreeSides::count(position.free).fewest(position.moves(seat))
}

/// The moves that `hard` expects of itself beyond its search. Played alone, they win 55% of
/// games against three random players, where the tightest moves win 41%.
pub fn cunning_moves(position: &Position, seat: usize) -> CellSet {
    let moves = position.moves(seat);
    let sides = FreeSides::count(position.free);
    let kills = moves & sides.none();
    if !kills.is_empty() {
        return kills;
    }
    // Taking the only free side of a dead end lets the follower step in and box in their own
    // follower. That is a rival, unless just two players are left.
    let dead_ends = position.free & sides.one();
    let [east, west, south, north] = dead_ends.beside();
    let gates = east | west | south | north;
    if position.players_in().count() > 2 {
        sides.fewest(prefer(moves, gates))
    } else {
        sides.fewest(avoid(avoid(moves, gates), dead_ends))
    }
}

/// How many free direct sides each cell has, in binary, with a bitboard for each bit.
struct FreeSides {
    ones: CellSet,
    twos: CellSet,
    fours: CellSet,
}

impl FreeSides {
    fn count(free: CellSet) -> FreeSides {
        let [a, b, c, d] = free.beside();
        FreeSides {
            ones: a ^ b ^ c ^ d,
            twos: (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d)),
            fours: a & b & c & d,
        }
    }

    fn none(&self) -> CellSet {
        CellSet::BOARD - self.ones - self.twos - self.fours
    }

    fn one(&self) -> CellSet {
        self.ones - self.twos
    }

    fn fewest(&self, cells: CellSet) -> CellSet {
        avoid(avoid(avoid(cells, self.fours), self.twos), self.ones)
    }
}

/// Those of `cells` that are `wanted`, or all of them if none is.
fn prefer(cells: CellSet, wanted: CellSet) -> CellSet {
    if (cells & wanted).is_empty() { cells } else { cells & wanted }
}

fn avoid(cells: CellSet, unwanted: CellSet) -> CellSet {
    prefer(cells, cells - unwanted)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::super::super::board::Cell;
    use super::*;

    #[test]
    fn counting_all_cells_at_once_agrees_with_counting_each() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..100 {
            let free: CellSet = Cell::all().filter(|_| rng.random()).collect();
            let sides = FreeSides::count(free);
            for cell in Cell::all() {
                let bit = |plane: CellSet| usize::from(plane.contains(cell));
                let count = bit(sides.ones) + 2 * bit(sides.twos) + 4 * bit(sides.fours);
                assert_eq!(count, (cell.sides() & free).len(), "{cell}");
            }
        }
    }
}
