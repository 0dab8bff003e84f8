//! How a game ended for each seat.

use super::{Seat, SeatSet, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatResult {
    pub verdict: Verdict,
    pub place: usize,
    /// The game's own measure, such as the tries that a secret took.
    pub score: Option<i64>,
    /// What the game is worth in a tournament. None if it ended before this player had a chance.
    pub points: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub seats: Vec<SeatResult>,
}

impl Outcome {
    /// Everyone in first place, shared or not.
    pub fn winners(&self) -> SeatSet {
        let won = |&seat: &Seat| self.seats[seat].verdict != Verdict::Loss;
        (0..self.seats.len()).filter(won).collect()
    }

    /// Whoever had no seat gets the verdict of the best placed.
    pub fn verdict(&self, viewer: Viewer) -> Verdict {
        let seat = viewer.seat().or_else(|| self.winners().iter().next());
        seat.and_then(|seat| self.seats.get(seat)).map_or(Verdict::Loss, |result| result.verdict)
    }
}

/// Places from merits, higher being better. Equals share a place: 1, 2, 2, 4.
pub fn places_by<Merit: PartialOrd>(merits: &[Merit]) -> Vec<usize> {
    merits.iter().map(|mine| 1 + merits.iter().filter(|&other| other > mine).count()).collect()
}
