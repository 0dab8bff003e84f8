//! Rules of thumb that weigh every move at once, on bitboards, without looking ahead.

use super::super::board::CellSet;
use super::super::position::Position;

/// The legal moves with the fewest free direct sides.
pub fn tightest_moves(position: &Position, seat: usize) -> CellSet {
    FreeSides::count(position.free).fewest(position.moves(seat))
}

/// The moves that `hard` expects of itself beyond its search. Played alone, they win 63% of
/// games against three random players, where the tightest moves win 40%.
///
/// A trail passes from each player to their follower, and whoever gets it boxed in is out. So a
/// trap must close before the trail comes back, and how soon that is depends on the players left.
pub fn cunning_moves(position: &Position, seat: usize, sides: &FreeSides) -> CellSet {
    let (moves, free) = (position.moves(seat), position.free);
    let kills = moves & sides.none();
    if !kills.is_empty() {
        return kills;
    }
    // Taking a gate, the only free side of a dead end, lets the follower close the trap. Beside a
    // corridor, which has two free sides, it tends to close one move later.
    let dead_ends = free & sides.one();
    let (gates, by_corridors) = (free & dead_ends.sides(), (free & sides.two()).sides());
    let near_gates = free & around(gates);
    sides.fewest(match players_to_expect(position, seat, sides) {
        4 => prefer(avoid(prefer(moves, gates), around(near_gates)), by_corridors),
        3 => avoid(avoid(moves, by_corridors), near_gates),
        _ => {
            let near_dead_ends = prefer(avoid(moves, gates), around(dead_ends));
            prefer(avoid(near_dead_ends, dead_ends), by_corridors)
        }
    })
}

/// How many will be in when this move lands, if every rival with a fair chance of a kill takes it.
fn players_to_expect(position: &Position, seat: usize, sides: &FreeSides) -> usize {
    let leader = position.leader(seat);
    let may_kill = |&rival: &usize| {
        let moves = position.moves(rival);
        let kills = moves & sides.none();
        rival != seat
            && Some(rival) != leader
            && !kills.is_empty()
            && 3 * kills.len() >= moves.len()
    };
    position.players_in().count() - position.players_in().filter(may_kill).count()
}

/// The cells that share an edge or a corner with any of `cells`.
fn around(cells: CellSet) -> CellSet {
    let [east, west, ..] = cells.beside();
    let [.., south, north] = (cells | east | west).beside();
    east | west | south | north
}

/// How many free direct sides each cell has, in binary, with a bitboard for each bit.
pub struct FreeSides {
    ones: CellSet,
    twos: CellSet,
    fours: CellSet,
}

impl FreeSides {
    pub fn count(free: CellSet) -> FreeSides {
        let [a, b, c, d] = free.beside();
        FreeSides {
            ones: a ^ b ^ c ^ d,
            twos: (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d)),
            fours: a & b & c & d,
        }
    }

    pub fn none(&self) -> CellSet {
        CellSet::BOARD - self.ones - self.twos - self.fours
    }

    fn one(&self) -> CellSet {
        self.ones - self.twos
    }

    fn two(&self) -> CellSet {
        self.twos - self.ones
    }

    pub fn fewest(&self, cells: CellSet) -> CellSet {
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
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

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
