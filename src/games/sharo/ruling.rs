//! The rule that makes a cell legal for a player, or not.

use super::board::Cell;
use super::position::{PLAYERS, Position};
use crate::engine::{Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    FreeSide {
        centre: Cell,
    },
    OpenDiagonal {
        centre: Cell,
        through: Cell,
    },
    /// The newcomer's mistake: next to their own head, not their centre.
    BesideOwnHead {
        centre: Cell,
    },
    TooFar {
        centre: Cell,
    },
    Taken,
    ShutDiagonal {
        centre: Cell,
    },
    Contested {
        rivals: SeatSet,
    },
}

pub fn judge(position: &Position, seat: Seat, cell: Cell) -> Ruling {
    let centre = position.centre(seat);
    let is_around = |middle: Cell| (middle.sides() | middle.diagonals()).contains(cell);
    let wants_it = |&other: &Seat| other != seat && position.candidates[other].contains(cell);
    let through = (centre.sides() & cell.sides() & position.free).into_iter().next();
    let rivals: SeatSet = (0..PLAYERS).filter(wants_it).collect();

    if !position.free.contains(cell) {
        Ruling::Taken
    } else if !is_around(centre) && is_around(position.heads[seat]) {
        Ruling::BesideOwnHead { centre }
    } else if !is_around(centre) {
        Ruling::TooFar { centre }
    } else if centre.diagonals().contains(cell) && through.is_none() {
        Ruling::ShutDiagonal { centre }
    } else if !rivals.is_empty() {
        Ruling::Contested { rivals }
    } else {
        through
            .map_or(Ruling::FreeSide { centre }, |through| Ruling::OpenDiagonal { centre, through })
    }
}
