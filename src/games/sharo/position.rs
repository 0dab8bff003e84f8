//! One round of shar-o, stage by stage. Small and `Copy`, so that a search can play it out.

use super::board::{Cell, CellSet};

pub const PLAYERS: usize = 4;

/// The board as a round opens, with its deaths, candidates and contests worked out.
/// Arrays go by seat, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub round: u32,
    pub free: CellSet,
    pub heads: [Cell; PLAYERS],
    /// The links that this round is played with.
    pub follows: [usize; PLAYERS],
    /// The round in which each player went out.
    pub out_in: [Option<u32>; PLAYERS],
    /// Contested cells included. Empty for a player who is out, and once a winner is known.
    pub candidates: [CellSet; PLAYERS],
    pub contested: CellSet,
}

impl Position {
    pub fn opening(starts: [Cell; PLAYERS]) -> Position {
        Position::from_board(starts.into_iter().collect(), starts)
    }

    /// A first round on a board with any cells taken.
    pub fn from_board(taken: CellSet, heads: [Cell; PLAYERS]) -> Position {
        let mut position = Position {
            round: 0,
            free: CellSet::BOARD - taken,
            heads,
            follows: [1, 2, 3, 0],
            out_in: [None; PLAYERS],
            candidates: [CellSet::EMPTY; PLAYERS],
            contested: CellSet::EMPTY,
        };
        position.open_round();
        position
    }

    pub fn is_in(&self, seat: usize) -> bool {
        self.out_in[seat].is_none()
    }

    pub fn players_in(&self) -> impl Iterator<Item = usize> + '_ {
        (0..PLAYERS).filter(|&seat| self.is_in(seat))
    }

    pub fn just_out(&self) -> impl Iterator<Item = usize> + '_ {
        (0..PLAYERS).filter(|&seat| self.out_in[seat] == Some(self.round))
    }

    /// The head that `seat` moves around.
    pub fn centre(&self, seat: usize) -> Cell {
        self.heads[self.follows[seat]]
    }

    pub fn moves(&self, seat: usize) -> CellSet {
        self.candidates[seat] - self.contested
    }

    pub fn is_over(&self) -> bool {
        let stuck = (0..PLAYERS).all(|seat| self.moves(seat).is_empty());
        self.players_in().count() <= 1 || (stuck && self.just_out().next().is_none())
    }

    /// Lands the moves together, relinks, and opens the next round. Each move must be legal.
    pub fn advance(&mut self, moves: [Option<Cell>; PLAYERS]) {
        for (head, cell) in self.heads.iter_mut().zip(moves) {
            *head = cell.unwrap_or(*head);
        }
        self.free = self.free - self.heads.into_iter().collect();
        self.relink();
        self.open_round();
    }

    /// The player who will have to move around `seat`'s next cell.
    pub fn follower(&self, seat: usize) -> Option<usize> {
        (1..PLAYERS).map(|back| (seat + PLAYERS - back) % PLAYERS).find(|&other| self.is_in(other))
    }

    /// The player around whose next cell `seat` will have to move.
    pub fn leader(&self, seat: usize) -> Option<usize> {
        (1..PLAYERS).map(|on| (seat + on) % PLAYERS).find(|&other| self.is_in(other))
    }

    fn relink(&mut self) {
        for seat in 0..PLAYERS {
            if let (true, Some(leader)) = (self.is_in(seat), self.leader(seat)) {
                self.follows[seat] = leader;
            }
        }
    }

    fn open_round(&mut self) {
        self.round += 1;
        self.judge_deaths();
        self.candidates = [CellSet::EMPTY; PLAYERS];
        self.contested = CellSet::EMPTY;
        if self.players_in().count() > 1 {
            self.find_candidates_and_contests();
        }
    }

    fn judge_deaths(&mut self) {
        for seat in 0..PLAYERS {
            if self.is_in(seat) && (self.centre(seat).sides() & self.free).is_empty() {
                self.out_in[seat] = Some(self.round);
            }
        }
    }

    fn find_candidates_and_contests(&mut self) {
        let mut wanted = CellSet::EMPTY;
        for seat in 0..PLAYERS {
            if self.is_in(seat) {
                let candidates = reachable(self.centre(seat), self.free);
                self.contested = self.contested | (wanted & candidates);
                wanted = wanted | candidates;
                self.candidates[seat] = candidates;
            }
        }
    }
}

/// The free direct sides of `centre`, and its free diagonals that touch one of those.
pub fn reachable(centre: Cell, free: CellSet) -> CellSet {
    let sides = centre.sides() & free;
    sides | (centre.diagonals() & sides.sides() & free)
}
