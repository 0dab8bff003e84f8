//! A running tournament, with no I/O: the time, an input and a view of the lobby go in, and
//! actions come out.

use std::collections::BTreeSet;
use std::time::Duration;

use tokio::time::Instant;

use super::{Deal, Entrant, Entry, Tournament};
use crate::players::names::{Name, Renaming};
use crate::server::client::ClientId;
use crate::server::game::TableId;
use crate::server::lobby::facts::parties::Arrival;
use crate::server::lobby::facts::people::PersonId;
use crate::table::{Marks, Stopped, WAIT_FOR_THE_REST};

/// How often a tournament that everyone has left looks for players again.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// The last call ends a round that most tables have finished. It gives a game as long as this many
/// of its moves may take.
const LAST_CALL_MOVES: u32 = 4;
/// The same, for a game of the round that begins after the call.
const LATER_GAME_MOVES: u32 = 8;

/// What the tournament may ask of the lobby. It is not a list, since most inputs concern one table
/// among thousands.
pub trait LobbyView {
    /// One for each person who would be seated now.
    fn players(&self, tournament: &Tournament) -> Vec<Contestant>;
    fn player_for(&self, tournament: &Tournament, entry: &Entry) -> Option<Contestant>;
    /// The tournament's games at which no player is connected.
    fn unattended_games(&self) -> Vec<TableId>;
    fn is_paused(&self) -> bool;
}

/// An entrant's connection.
#[derive(Clone)]
pub struct Contestant {
    pub client: ClientId,
    pub entrant: Entrant,
    /// The game that they are playing.
    pub game: Option<TableId>,
}

pub enum Input {
    Tick,
    /// Any game of the lobby. Only a tournament's has marks.
    GameEnded(TableId, Option<Marks>),
    /// The answer to [`Action::BeginRound`]: each fixture's secrets.
    Dealt(Vec<(usize, Vec<String>)>),
    /// A move that found its game already over.
    LateMove(PersonId),
}

pub enum Action {
    StopGame(TableId, Stopped),
    BeginRound(Vec<Seating>),
    Seat(Seating),
    /// The round's games have this many seconds left.
    LastCall(u32),
    /// A round has ended, and perhaps the tournament.
    PublishStandings,
    Save,
}

/// A game to start.
pub struct Seating {
    pub deal: Deal,
    pub players: Vec<Arrival>,
    /// Its seconds, if the last call has been made.
    pub last_call: Option<u32>,
}

pub struct Rounds {
    tournament: Tournament,
    phase: Phase,
    comeback: Option<Comeback>,
}

enum Phase {
    Break {
        until: Instant,
    },
    /// Waiting for these games, which entrants were playing, to stop.
    Gathering(BTreeSet<TableId>),
    Playing {
        /// Any other fixture that has games left is waiting for its players.
        fixtures: BTreeSet<usize>,
        is_last_call: bool,
    },
}

/// After a restart, no game begins until the entrants are back.
struct Comeback {
    /// Set when the first is back.
    until: Option<Instant>,
}

impl Rounds {
    /// Its first round begins at the next tick.
    pub fn new(now: Instant, tournament: Tournament) -> Rounds {
        Rounds { tournament, phase: Phase::Break { until: now }, comeback: None }
    }

    /// After a restart. `fixtures` are those whose games were restored too.
    pub fn restore(now: Instant, tournament: Tournament, fixtures: BTreeSet<usize>) -> Rounds {
        let phase = match tournament.is_in_round() {
            true => Phase::Playing { fixtures, is_last_call: false },
            false => Phase::Break { until: now },
        };
        Rounds { tournament, phase, comeback: Some(Comeback { until: None }) }
    }

    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// When the next round is due.
    pub fn next_deadline(&self) -> Option<Instant> {
        match self.phase {
            Phase::Break { until } if self.comeback.is_none() => Some(until),
            _ => None,
        }
    }

    /// Whether any entry had the name.
    pub fn rename(&mut self, renaming: &Renaming) -> bool {
        self.tournament.rename(renaming)
    }

    /// An entrant has taken another name, and keeps their entry.
    pub fn follow_name(&mut self, person: PersonId, name: Name) {
        if let Some(entry) = self.tournament.entry_mut(person) {
            entry.name = name;
        }
    }

    pub fn handle(&mut self, now: Instant, input: Input, lobby: &impl LobbyView) -> Vec<Action> {
        match input {
            Input::Tick => self.tick(now, lobby),
            Input::GameEnded(table, marks) => self.count(now, table, marks, lobby),
            Input::Dealt(secrets) => {
                self.tournament.seal(secrets);
                vec![Action::Save]
            }
            Input::LateMove(person) => {
                self.pardon(now, person);
                Vec::new()
            }
        }
    }

    /// Does whatever has come due, or has become possible because someone is back.
    fn tick(&mut self, now: Instant, lobby: &impl LobbyView) -> Vec<Action> {
        let Some(mut actions) = self.end_comeback(now, lobby) else { return Vec::new() };
        match self.phase {
            Phase::Break { until } if until <= now => actions.extend(self.gather(now, lobby)),
            Phase::Playing { .. } => actions.extend(self.go_on(now, lobby)),
            _ => {}
        }
        actions
    }

    fn count(
        &mut self,
        now: Instant,
        table: TableId,
        marks: Option<Marks>,
        lobby: &impl LobbyView,
    ) -> Vec<Action> {
        match (&mut self.phase, marks) {
            (Phase::Gathering(games), _) => {
                games.remove(&table);
                if games.is_empty() { self.gather(now, lobby) } else { Vec::new() }
            }
            (Phase::Playing { fixtures, .. }, Some(marks)) if self.tournament.count(&marks) => {
                fixtures.remove(&marks.ticket.fixture);
                let was_last = fixtures.is_empty();
                if self.comeback.is_some() {
                    return Vec::new();
                }
                match self.seat(now, marks.ticket.fixture, lobby) {
                    Some(seating) => vec![Action::Seat(seating)],
                    None if was_last => self.go_on(now, lobby),
                    None => Vec::new(),
                }
            }
            _ => Vec::new(),
        }
    }

    /// Starts the next round. It waits once for the entrants' other games to stop, and no more, or
    /// someone who keeps starting games could put it off for ever.
    fn gather(&mut self, now: Instant, lobby: &impl LobbyView) -> Vec<Action> {
        let players = lobby.players(&self.tournament);
        let games: BTreeSet<TableId> = players.iter().filter_map(|player| player.game).collect();
        let stop = |&game: &TableId| Action::StopGame(game, Stopped::Tournament);
        let mut actions: Vec<Action> = games.iter().map(stop).collect();
        if players.is_empty() {
            self.phase = Phase::Break { until: now + RETRY_AFTER };
        } else if !games.is_empty() && !matches!(self.phase, Phase::Gathering(_)) {
            self.phase = Phase::Gathering(games);
        } else {
            self.phase = Phase::Playing { fixtures: BTreeSet::new(), is_last_call: false };
            self.tournament.draw(players.into_iter().map(|player| player.entrant).collect());
            actions.push(Action::BeginRound(self.seat_all(now, lobby)));
            return actions;
        }
        actions.push(Action::Save);
        actions
    }

    /// Seats any fixture whose players are back, and ends the round once no table is playing.
    fn go_on(&mut self, now: Instant, lobby: &impl LobbyView) -> Vec<Action> {
        let mut actions: Vec<_> = self.seat_all(now, lobby).into_iter().map(Action::Seat).collect();
        let Phase::Playing { fixtures, is_last_call } = &mut self.phase else { return actions };
        let (format, all) = (self.tournament.format(), self.tournament.fixtures());
        let are_most_done = all > 1 && fixtures.len() <= all.div_ceil(4);
        if fixtures.is_empty() {
            self.phase = Phase::Break { until: now + format.pause };
            self.tournament.end_round();
            actions.push(Action::PublishStandings);
        } else if are_most_done && format.plan.about.contest.is_self_paced && !*is_last_call {
            *is_last_call = true;
            actions.push(Action::LastCall(LAST_CALL_MOVES * format.plan.terms.seconds));
        }
        actions
    }

    fn seat_all(&mut self, now: Instant, lobby: &impl LobbyView) -> Vec<Seating> {
        (0..self.tournament.fixtures()).filter_map(|it| self.seat(now, it, lobby)).collect()
    }

    /// A fixture's next game, if it has one, is not playing, and anyone is there for it.
    fn seat(&mut self, now: Instant, fixture: usize, lobby: &impl LobbyView) -> Option<Seating> {
        let Rounds { tournament, phase: Phase::Playing { fixtures, is_last_call }, .. } = self
        else {
            return None;
        };
        let deal = tournament.next_deal(fixture).filter(|_| !fixtures.contains(&fixture))?;
        let mut players = Vec::new();
        for index in tournament.entries_in(fixture).to_vec() {
            let player = lobby.player_for(tournament, &tournament.entries()[index]);
            let Some(Contestant { client, entrant, game: None }) = player else { continue };
            let entry = tournament.entry_mut(entrant.person)?;
            entry.note_connection(client);
            entry.name = entrant.name;
            if deal.ticket.game == 0 || !entry.is_benched() {
                let (entry, on_probation) = (Some(index), entry.seat(now));
                players.push(Arrival { entry, on_probation, ..Arrival::new(client, None) });
            }
        }
        if players.is_empty() {
            return None;
        }
        fixtures.insert(fixture);
        let seconds = LATER_GAME_MOVES * tournament.format().plan.terms.seconds;
        Some(Seating { deal, players, last_call: is_last_call.then_some(seconds) })
    }

    /// None while the entrants are still awaited, which is for up to a minute after the first is
    /// back. A game that nobody has come back to by then is called off.
    fn end_comeback(&mut self, now: Instant, lobby: &impl LobbyView) -> Option<Vec<Action>> {
        let Rounds { tournament, comeback: Some(comeback), .. } = self else {
            return Some(Vec::new());
        };
        let awaited = (0..tournament.fixtures()).flat_map(|fixture| tournament.entries_in(fixture));
        let is_back =
            |&it: &usize| lobby.player_for(tournament, &tournament.entries()[it]).is_some();
        let (back, missing): (Vec<usize>, Vec<usize>) = awaited.copied().partition(is_back);
        if back.is_empty() && !missing.is_empty() {
            return None;
        }
        comeback.until.take_if(|_| lobby.is_paused());
        let is_time_up = *comeback.until.get_or_insert(now + WAIT_FOR_THE_REST) <= now;
        let unattended = lobby.unattended_games();
        self.comeback.take_if(|_| is_time_up || unattended.is_empty() && missing.is_empty())?;
        Some(unattended.into_iter().map(|it| Action::StopGame(it, Stopped::Deserted)).collect())
    }

    /// A bot that has stopped answering gets little time in its next game. If it then moves within
    /// the usual time, it is only slow, and gets the usual time again.
    fn pardon(&mut self, now: Instant, person: PersonId) {
        let plan = &self.tournament.format().plan;
        let (is_self_paced, usual) =
            (plan.about.contest.is_self_paced, Duration::from_secs(plan.terms.seconds.into()));
        if let Some(entry) = self.tournament.entry_mut(person).filter(|_| is_self_paced) {
            entry.pardon_if_seated_within(now, usual);
        }
    }
}
