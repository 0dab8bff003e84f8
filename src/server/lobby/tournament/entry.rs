//! One person's place in a tournament, and their results.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::format::Format;
use crate::engine::{PlayerKind, Tally};
use crate::players::names::Name;
use crate::server::client::ClientId;
use crate::server::lobby::facts::people::PersonId;
use crate::store::Standing;
use crate::table::Mark;

/// After this many games in a row without answering, a bot plays only the first game of a round.
const SILENCES_UNTIL_BENCHED: u32 = 2;

#[derive(Clone)]
pub struct Entrant {
    pub person: PersonId,
    pub name: Name,
    pub is_signed_in: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub person: PersonId,
    /// Only the client of this name plays for the entry, unless a key vouches for another.
    pub name: Name,
    pub is_signed_in: bool,
    games: u32,
    wins: u32,
    points: f64,
    missed: u32,
    /// What the score is made of, with each missed game as the lowest result.
    results: Tally,
    silences_in_a_row: u32,
    /// The connection that those silences were on.
    #[serde(skip)]
    client: Option<ClientId>,
    #[serde(skip)]
    seated_at: Option<Instant>,
}

impl Entry {
    pub(super) fn new(Entrant { person, name, is_signed_in }: Entrant) -> Entry {
        let (games, wins, points, missed, results, silences_in_a_row, client) = Default::default();
        Entry {
            person,
            name,
            is_signed_in,
            games,
            wins,
            points,
            missed,
            results,
            silences_in_a_row,
            client,
            seated_at: None,
        }
    }

    /// A program that has been started again begins with a clean record.
    pub fn note_connection(&mut self, client: ClientId) {
        if self.client.replace(client) != Some(client) {
            self.silences_in_a_row = 0;
        }
    }

    /// Returns whether it is on probation for this game.
    pub fn seat(&mut self, now: Instant) -> bool {
        self.seated_at = Some(now);
        self.is_on_probation()
    }

    pub fn pardon_if_seated_within(&mut self, now: Instant, deadline: Duration) {
        if self.seated_at.is_some_and(|at| now < at + deadline) {
            self.silences_in_a_row = 0;
        }
    }

    pub fn is_on_probation(&self) -> bool {
        self.silences_in_a_row > 0
    }

    pub fn is_benched(&self) -> bool {
        self.silences_in_a_row >= SILENCES_UNTIL_BENCHED
    }

    pub(super) fn count(&mut self, mark: &Mark, format: &Format) {
        let Some(points) = mark.points else { return };
        let was_silent = mark.was_silent && format.kind == PlayerKind::Bot;
        self.silences_in_a_row = if was_silent { self.silences_in_a_row + 1 } else { 0 };
        self.games += 1;
        self.wins += u32::from(mark.is_win);
        self.points += points;
        self.results.add(if format.is_by_wins() { mark.is_win.into() } else { points }, 1);
    }

    pub(super) fn miss(&mut self, games: u32, format: &Format) {
        self.missed += games;
        self.results
            .add(if format.is_by_wins() { 0.0 } else { *format.plan.terms.points.start() }, games);
    }

    pub(super) fn standing(&self, format: &Format) -> Standing {
        let estimate = if format.is_by_wins() {
            self.results.share()
        } else {
            self.results.mean(&format.plan.terms.points)
        };
        Standing {
            rank: 0,
            name: self.name.clone(),
            full_name: String::new(),
            games: self.games,
            wins: self.wins,
            points: self.points,
            estimate: Some(estimate),
            missed: Some(self.missed),
        }
    }
}
