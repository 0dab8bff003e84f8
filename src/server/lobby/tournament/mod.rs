//! A tournament as a plain value: its entries, this round's fixtures, and the results so far.

mod draw;
mod entry;
mod format;
pub mod rounds;
pub mod standings;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use self::draw::Rotation;
pub use self::entry::{Entrant, Entry};
pub use self::format::Format;
use super::facts::people::PersonId;
use crate::engine::{PlayerKind, Round};
use crate::players::names::{Name, Renaming};
use crate::store::{Progress, Standings};
use crate::table::{Marks, Ticket};

/// The entries that play one another in a round, for all its games.
#[derive(Serialize, Deserialize)]
struct Fixture {
    entries: Vec<usize>,
    games_done: u32,
    /// Its secrets are also another table's, so nobody may watch.
    is_sealed: bool,
}

/// Its stored form may only grow.
#[derive(Serialize, Deserialize)]
pub struct Tournament {
    id: i64,
    started_at: i64,
    format: Format,
    seed: u64,
    played: u32,
    entries: Vec<Entry>,
    by_person: HashMap<PersonId, usize>,
    rotation: Rotation,
    /// This round's, or between rounds the last one's.
    fixtures: Vec<Fixture>,
    is_in_round: bool,
    /// People's tables each get a deal of their own, counted over all rounds.
    deals_used: usize,
    deals_planned: usize,
}

/// One game of a fixture.
pub struct Deal {
    pub ticket: Ticket,
    pub seed: [u8; 32],
}

impl Tournament {
    pub fn new(id: i64, started_at: i64, format: Format, seed: u64) -> Tournament {
        let (played, entries, by_person, rotation, fixtures) = Default::default();
        Tournament {
            id,
            started_at,
            format,
            seed,
            played,
            entries,
            by_person,
            rotation,
            fixtures,
            is_in_round: false,
            deals_used: 0,
            deals_planned: 0,
        }
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    /// The id, and the round that is being played or comes next.
    pub fn round(&self) -> (i64, u32) {
        (self.id, self.played + 1)
    }

    pub fn is_in_round(&self) -> bool {
        self.is_in_round
    }

    pub fn is_over(&self) -> bool {
        self.played == self.format.rounds
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry_of(&self, person: PersonId) -> Option<&Entry> {
        self.entries.get(*self.by_person.get(&person)?)
    }

    pub fn entry_mut(&mut self, person: PersonId) -> Option<&mut Entry> {
        self.entries.get_mut(*self.by_person.get(&person)?)
    }

    /// Whether any entry had the name.
    pub fn rename(&mut self, renaming: &Renaming) -> bool {
        let mut was_found = false;
        for entry in &mut self.entries {
            if let Some(name) = renaming.apply(&entry.name) {
                (entry.name, was_found) = (name, true);
            }
        }
        was_found
    }

    pub fn names_mut(&mut self) -> impl Iterator<Item = &mut Name> {
        self.entries.iter_mut().map(|entry| &mut entry.name)
    }

    pub fn fixtures(&self) -> usize {
        self.fixtures.len()
    }

    pub fn entries_in(&self, fixture: usize) -> &[usize] {
        &self.fixtures[fixture].entries
    }

    /// Begins a round. The draw depends only on the seed, the rounds before and who is here.
    pub fn draw(&mut self, mut entrants: Vec<Entrant>) {
        entrants.sort_by(|a, b| a.name.player().cmp(b.name.player()));
        let mut present: Vec<usize> = entrants.into_iter().map(|it| self.enter(it)).collect();
        present.sort_unstable();
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if present.binary_search(&index).is_err() {
                entry.miss(self.format.games, &self.format);
            }
        }
        let mut rng = self.rng(u64::from(self.played));
        let tables = self.rotation.draw(&present, self.format.plan.terms.seating, &mut rng);
        self.deals_used += self.fixtures.len();
        if self.played == 0 {
            self.deals_planned = tables.len() * self.format.rounds as usize;
        }
        let fixture = |entries| Fixture { entries, games_done: 0, is_sealed: false };
        (self.fixtures, self.is_in_round) = (tables.into_iter().map(fixture).collect(), true);
    }

    /// None once the fixture has played all its games. Every table of bots gets the same deals.
    pub fn next_deal(&self, fixture: usize) -> Option<Deal> {
        let Format { games, rounds, plan, kind, .. } = &self.format;
        let game = Some(self.fixtures[fixture].games_done)
            .filter(|done| self.is_in_round && done < games)?;
        let repeats =
            if plan.about.contest.repeats_deals { plan.terms.seating.most as u32 } else { 1 };
        let (index, of) = match kind {
            PlayerKind::Bot => {
                ((self.played * games + game / repeats) as usize, (rounds * games) as usize)
            }
            _ => (self.deals_used + fixture, self.deals_planned),
        };
        let deal = Round { index, of, shuffle: self.seed };
        let ticket = Ticket { tournament: self.id, round: self.played + 1, fixture, game, deal };
        Some(Deal { ticket, seed: self.rng(1 << 32 | index as u64).random() })
    }

    /// Takes each fixture's secrets for its first game. Bots share all of theirs.
    pub fn seal(&mut self, secrets: Vec<(usize, Vec<String>)>) {
        if self.format.kind == PlayerKind::Bot && secrets.iter().any(|(_, it)| !it.is_empty()) {
            return self.fixtures.iter_mut().for_each(|fixture| fixture.is_sealed = true);
        }
        let mut holders: HashMap<String, usize> = HashMap::new();
        for (fixture, secrets) in secrets {
            for other in secrets.into_iter().filter_map(|secret| holders.insert(secret, fixture)) {
                if other != fixture {
                    (self.fixtures[fixture].is_sealed, self.fixtures[other].is_sealed) =
                        (true, true);
                }
            }
        }
    }

    pub fn is_sealed(&self, ticket: Ticket) -> bool {
        self.is_current(ticket) && self.fixtures[ticket.fixture].is_sealed
    }

    /// The round whose stored games may not be replayed yet.
    pub fn sealed_round(&self) -> Option<(i64, u32)> {
        (self.is_in_round && self.fixtures.iter().any(|it| it.is_sealed)).then(|| self.round())
    }

    /// Whether this is the game that its fixture is due to play.
    pub fn is_current(&self, ticket: Ticket) -> bool {
        let fixture = self.fixtures.get(ticket.fixture).filter(|_| self.is_in_round);
        (ticket.tournament, ticket.round) == self.round()
            && fixture.is_some_and(|it| it.games_done == ticket.game)
    }

    /// False, with no effect, for a game that is already counted or is no longer wanted.
    pub fn count(&mut self, marks: &Marks) -> bool {
        if !self.is_current(marks.ticket) {
            return false;
        }
        let fixture = &mut self.fixtures[marks.ticket.fixture];
        fixture.games_done += 1;
        for &entry in &fixture.entries {
            match marks.seats.iter().find(|mark| mark.entry == entry) {
                Some(mark) => self.entries[entry].count(mark, &self.format),
                None => self.entries[entry].miss(1, &self.format),
            }
        }
        true
    }

    /// Games that nobody was there to play are missed.
    pub fn end_round(&mut self) {
        for fixture in &self.fixtures {
            for &entry in &fixture.entries {
                self.entries[entry].miss(self.format.games - fixture.games_done, &self.format);
            }
        }
        (self.played, self.is_in_round) = (self.played + 1, false);
    }

    pub fn standings(&self) -> Standings {
        let Format { kind, rounds, games, plan, .. } = &self.format;
        Standings {
            tournament: self.id,
            started_at: self.started_at,
            game: plan.about.name.to_owned(),
            kind: *kind,
            rounds: *rounds,
            played: self.played,
            games_a_round: *games,
            by_wins: self.format.is_by_wins(),
            progress: if self.is_over() { Progress::Finished } else { Progress::Running },
            rows: standings::rank(
                self.entries.iter().map(|it| it.standing(&self.format)).collect(),
            ),
        }
    }

    fn enter(&mut self, entrant: Entrant) -> usize {
        let index = *self.by_person.entry(entrant.person).or_insert(self.entries.len());
        match self.entries.get_mut(index) {
            Some(entry) => entry.name = entrant.name,
            None => {
                self.entries.push(Entry::new(entrant));
                self.entries[index].miss(self.played * self.format.games, &self.format);
            }
        }
        index
    }

    fn rng(&self, stream: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(stream + 1);
        rng
    }
}
