//! A finished game's moves, each beside the one that the hard bot would have made.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::board::{Cell, CellSet};
use super::lines::cells;
use super::position::Position;
use super::rules::View;
use super::{WORDING, search};
use crate::engine::{Advice, Cast, Estimate, Seat};
use crate::wire::Line;

/// A move is clearly better if it wins this many more trial games in a hundred.
const CLEAR_LEAD: i64 = 10;

pub struct Reviewer {
    history: Vec<Position>,
    seat: Seat,
    moved_for: CellSet,
    /// Whatever came later was not the player's doing.
    left_in: Option<u32>,
    cast: Cast,
}

/// One move, and the hard bot's if that is another.
pub struct Finding {
    pub played: Cell,
    pub rival: Option<Comparison>,
}

#[derive(Clone, Copy)]
pub struct Comparison {
    pub cell: Cell,
    wins: Estimate,
    played_wins: Estimate,
}

impl Comparison {
    /// In hundredths, as they are shown.
    fn shares(self) -> [i64; 2] {
        [self.played_wins, self.wins].map(|wins| (100.0 * wins.score).round() as i64)
    }

    fn lead(self) -> i64 {
        self.shares()[1] - self.shares()[0]
    }

    pub fn is_clear(self) -> bool {
        self.lead() >= CLEAR_LEAD && !self.wins.overlaps(self.played_wins)
    }
}

/// The move that led to `history[index + 1]`, judged on what could be known when it was made.
/// None if there was no move.
pub fn examine(history: &[Position], seat: Seat, index: usize) -> Option<Finding> {
    let (known, played) = (history.get(..=index)?, history.get(index + 1)?.heads[seat]);
    if !history[index].moves(seat).contains(played) {
        return None;
    }
    // The same question always gets the same answer.
    let rng = &mut ChaCha8Rng::seed_from_u64(index as u64);
    let choice = search::hard(known, seat, rng).filter(|&cell| cell != played);
    // Both are tried afresh, since the search's own count favours whichever move was lucky in it.
    let rival = choice.map(|cell| Comparison {
        cell,
        wins: search::trial_wins(known, seat, cell, rng).share(),
        played_wins: search::trial_wins(known, seat, played, rng).share(),
    });
    Some(Finding { played, rival })
}

impl Reviewer {
    pub fn new(view: &View, seat: Seat, cast: &Cast) -> Reviewer {
        let View { moved_for, left_in, .. } = *view;
        let (history, cast) = (view.history.clone(), cast.clone());
        Reviewer { history, seat, moved_for, left_in: left_in[seat], cast }
    }

    pub fn one_round(self, index: usize) -> Advice {
        Advice::rows(std::iter::once_with(move || self.judge(index)).flatten().map(|(_, row)| row))
    }

    /// A round is a step, and the rows come only after the last, since they are sorted.
    pub fn worst_rounds(self) -> Advice {
        let (mut rounds, mut found) = (0..self.history.len(), Vec::new());
        let steps = std::iter::from_fn(move || {
            let Some(index) = rounds.next() else { return found.pop().map(|(_, row)| Some(row)) };
            if let Some((Some(lead), row)) = self.judge(index) {
                found.push(((lead, Reverse(index)), row));
                found.sort_by_key(|&(badness, _)| badness);
            }
            Some(None)
        });
        Advice { steps: Box::new(steps), title: Some(WORDING.msg("why-title")) }
    }

    /// A round's row, with the lead of a clearly better move if there was one.
    fn judge(&self, index: usize) -> Option<(Option<i64>, Line)> {
        let position = self.history[index];
        if self.left_in.is_some_and(|round| round <= position.round) {
            return None;
        }
        let Finding { played, rival } = examine(&self.history, self.seat, index)?;
        let better = rival.filter(|it| it.is_clear());
        let verdict = match (rival, better) {
            (_, Some(better)) => {
                let is_a_trap = (better.cell.sides() & position.free).is_empty();
                let follower = position.follower(self.seat).map(|seat| self.cast.name(seat));
                let [wins, better_wins] = better.shares();
                let words = WORDING.msg("why-better").with("better", better.cell);
                let words = words.with("wins", wins).with("better_wins", better_wins);
                words.with("trap", is_a_trap).with("follower", follower)
            }
            (Some(rival), None) => WORDING.msg("why-close").with("rival", rival.cell),
            _ if position.moves(self.seat).len() == 1 => WORDING.msg("why-forced"),
            _ => WORDING.msg("why-agreed"),
        };
        let row = Line::new("WHY")
            .with("round", position.round)
            .with("moves", cells(position.moves(self.seat)))
            .with("move", played)
            .with("better", better.map(|it| it.cell))
            .with("wins", better.map(|it| it.shares()[0]))
            .with("better_wins", better.map(|it| it.shares()[1]))
            .with("moved_for", self.moved_for.contains(played))
            .text(WORDING.msg("why-round").with("verdict", verdict.with("move", played)));
        Some((better.map(Comparison::lead), row))
    }
}
