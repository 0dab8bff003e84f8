//! A tournament as a plain value: its entries, the tables of this round, and the results so far.

mod draw;
pub mod standings;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tokio::time::Instant;

use self::draw::Rotation;
use super::people::PersonId;
use crate::engine::{Given, Outcome, Plan, PlayerKind, Round, SeatSet, Verdict};
use crate::players::names::Name;
use crate::server::client::ClientId;
use crate::server::game::TableId;
use crate::server::lobby::WORDING;
use crate::store::{Standing, Standings};
use crate::table::joining::{Joining, read_who};
use crate::wire::{ErrorCode, Lang, Refusal};

/// How often a tournament that everyone has left looks for players again.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// What the teacher asked for.
#[derive(Clone)]
pub struct Rules {
    pub kind: PlayerKind,
    pub rounds: u32,
    pub pause: Duration,
    pub joining: Arc<Joining>,
    pub plan: Plan,
}

impl Rules {
    pub fn new(mut joining: Joining, lang: Lang) -> Result<Rules, Refusal> {
        let kind = read_who(&mut joining.given)?;
        let is_for_bots = kind == PlayerKind::Bot;
        let rounds = joining.given.number("rounds", 1..=1000, if is_for_bots { 10 } else { 3 })?;
        let pause = joining.given.number("pause", 0..=600, if is_for_bots { 1 } else { 10 })?;
        let contest = &joining.game.about().contest;
        let (_, usual) =
            Given::parse(if is_for_bots { contest.for_bots } else { contest.for_people })?;
        joining.given = joining.given.unread().over(&usual);
        let plan = joining.plan(lang, lang)?;
        if plan.terms.practice || plan.terms.seconds == 0 || plan.terms.bots > 0 {
            return Err(ErrorCode::BadArgument.because(WORDING.msg("tournament-options")));
        }
        Ok(Rules { kind, rounds, pause: Duration::from_secs(pause), joining: joining.into(), plan })
    }
}

pub struct Entrant {
    pub person: PersonId,
    pub client: ClientId,
    pub name: Name,
    pub full_name: String,
}

enum Stage {
    Break {
        until: Instant,
    },
    /// Waiting for these games, which entrants were playing, to stop.
    Gathering(HashSet<TableId>),
    /// The entry in each seat of each unfinished table.
    Playing(HashMap<TableId, Vec<usize>>),
}

pub struct Tournament {
    id: i64,
    rules: Rules,
    played: u32,
    stage: Stage,
    /// Each with the connection that last played for it.
    entries: Vec<(ClientId, Standing)>,
    by_person: HashMap<PersonId, usize>,
    rotation: Rotation,
    seed: u64,
}

impl Tournament {
    pub fn id(&self) -> i64 {
        self.id
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn client_of(&self, person: PersonId) -> Option<ClientId> {
        Some(self.entries[*self.by_person.get(&person)?].0)
    }

    /// When the lobby should next try to gather a round.
    pub fn next_deadline(&self) -> Option<Instant> {
        if let Stage::Break { until } = self.stage { Some(until) } else { None }
    }

    /// For these games to end, or with none for someone to come.
    pub fn wait_for(&mut self, now: Instant, games: Vec<TableId>) {
        self.stage = match games.is_empty() {
            true => Stage::Break { until: now + RETRY_AFTER },
            false => Stage::Gathering(games.into_iter().collect()),
        };
    }

    /// The next round, and the entries of each of its tables by seat.
    pub fn draw(&mut self, entrants: Vec<Entrant>) -> (Round, Vec<Vec<usize>>) {
        let mut entries: Vec<usize> = entrants.into_iter().map(|it| self.enter(it)).collect();
        entries.sort_unstable();
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(u64::from(self.played) + 1);
        self.stage = Stage::Playing(HashMap::new());
        let (index, of) = (self.played as usize, self.rules.rounds as usize);
        let tables = self.rotation.draw(&entries, self.rules.plan.terms.seating, &mut rng);
        (Round { index, of, shuffle: self.seed }, tables)
    }

    /// Notes where these entries play, and returns their connections.
    pub fn seat(&mut self, table: TableId, entries: Vec<usize>) -> Vec<ClientId> {
        let clients = entries.iter().map(|&entry| self.entries[entry].0).collect();
        if let Stage::Playing(tables) = &mut self.stage {
            tables.insert(table, entries);
        }
        clients
    }

    fn enter(&mut self, Entrant { person, client, name, full_name }: Entrant) -> usize {
        let index = *self.by_person.entry(person).or_insert(self.entries.len());
        if index == self.entries.len() {
            self.entries.push((client, Standing { full_name, ..Standing::default() }));
        }
        self.entries[index].0 = client;
        self.entries[index].1.name.clone_from(name.shown());
        index
    }

    /// True if that was the last game of a round.
    fn count(
        &mut self,
        now: Instant,
        table: TableId,
        outcome: Option<&Outcome>,
        no_shows: SeatSet,
    ) -> bool {
        if let Stage::Gathering(games) = &mut self.stage
            && games.remove(&table)
            && games.is_empty()
        {
            self.stage = Stage::Break { until: now };
        }
        let Stage::Playing(tables) = &mut self.stage else { return false };
        let Some(entries) = tables.remove(&table) else { return false };
        let results = outcome.iter().flat_map(|outcome| &outcome.seats).enumerate();
        for (entry, (seat, result)) in entries.into_iter().zip(results) {
            let (Some(points), standing) = (result.points, &mut self.entries[entry].1) else {
                continue;
            };
            // What the server or a teammate won for someone who was not there is not theirs.
            let took_part = !no_shows.contains(seat);
            standing.games += 1;
            standing.wins += u32::from(took_part && result.verdict == Verdict::Win);
            standing.points +=
                if took_part { points } else { *self.rules.plan.terms.points.start() };
        }
        tables.is_empty()
    }
}

/// The tournament that is running, if any, and the latest one's standings.
pub struct Tournaments {
    running: Option<Tournament>,
    standings: Option<Standings>,
}

impl Tournaments {
    pub fn new(standings: Option<Standings>) -> Tournaments {
        Tournaments { running: None, standings }
    }

    pub fn running(&self) -> Option<&Tournament> {
        self.running.as_ref()
    }

    pub fn running_mut(&mut self) -> Option<&mut Tournament> {
        self.running.as_mut()
    }

    pub fn standings(&self) -> Option<&Standings> {
        self.standings.as_ref()
    }

    pub fn has_entry(&self, person: PersonId) -> bool {
        self.running().is_some_and(|tournament| tournament.by_person.contains_key(&person))
    }

    pub fn open(&mut self, rules: Rules, started_at: i64, seed: u64) {
        let id = self.standings.as_ref().map_or(1, |latest| latest.tournament + 1);
        let (game, kind, rounds) = (rules.plan.about.name.to_owned(), rules.kind, rules.rounds);
        self.standings = Some(Standings {
            tournament: id,
            started_at,
            game,
            kind,
            rounds,
            played: 0,
            rows: Vec::new(),
        });
        let (entries, by_person, rotation) = Default::default();
        let stage = Stage::Gathering(HashSet::new());
        self.running =
            Some(Tournament { id, rules, played: 0, stage, entries, by_person, rotation, seed });
    }

    /// Returns the tables that were still playing.
    pub fn stop(&mut self) -> Option<Vec<TableId>> {
        let Stage::Playing(tables) = self.running.take()?.stage else { return Some(Vec::new()) };
        Some(tables.into_keys().collect())
    }

    /// Takes any game's result. True if that ended a round, and so changed the standings.
    pub fn count(
        &mut self,
        now: Instant,
        table: TableId,
        outcome: Option<&Outcome>,
        no_shows: SeatSet,
    ) -> bool {
        let (Some(tournament), Some(standings)) = (&mut self.running, &mut self.standings) else {
            return false;
        };
        if !tournament.count(now, table, outcome, no_shows) {
            return false;
        }
        tournament.played += 1;
        tournament.stage = Stage::Break { until: now + tournament.rules.pause };
        standings.played = tournament.played;
        standings.rows =
            standings::rank(tournament.entries.iter().map(|it| it.1.clone()).collect());
        self.running.take_if(|tournament| tournament.played == tournament.rules.rounds);
        true
    }
}
