//! A tournament game's place in the schedule, and what it was worth to each entry.

use serde::{Deserialize, Serialize};

use super::heading::{Heading, Review, Ticket};
use crate::engine::Verdict;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marks {
    pub ticket: Ticket,
    pub seats: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub entry: usize,
    /// None if the game does not count for them.
    pub points: Option<f64>,
    pub is_win: bool,
    /// They were there, but had stopped answering.
    pub was_silent: bool,
}

impl Marks {
    /// None outside a tournament. With no review, the game counts for nobody.
    pub fn of(heading: &Heading, review: Option<&Review>) -> Option<Marks> {
        let outcome = review.and_then(|review| review.outcome.as_ref());
        let seats = heading.players.iter().enumerate().filter_map(|(seat, player)| {
            let result = outcome.map(|outcome| outcome.seats[seat]);
            Some(Mark {
                entry: player.entry?,
                points: result.and_then(|result| result.points),
                is_win: result.is_some_and(|result| result.verdict == Verdict::Win),
                was_silent: review.is_some_and(|review| review.silent.contains(seat)),
            })
        });
        Some(Marks { ticket: heading.ticket()?, seats: seats.collect() })
    }
}
