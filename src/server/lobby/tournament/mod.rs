//! A tournament is only a schedule: the lobby seats whoever is present, round after round.

mod draw;
mod standings;

use std::collections::HashMap;
use std::time::Duration;

use self::draw::Rotation;
use super::member::{Member, Place};
use super::running::Arrival;
use super::{Lobby, ToLobby, WORDING};
use crate::engine::{Given, Outcome, Plan, Round, SeatSet, Verdict};
use crate::server::Name;
use crate::server::client::{ClientId, Via};
use crate::server::joining::Joining;
use crate::server::request::Request;
use crate::server::table::{Pairing, Stopped, TableId, ToTable};
use crate::store::{self, Change, PlayerKind, Standing, Standings};
use crate::wire::{ErrorCode, Line, Mode, Refusal};

/// How often a tournament that everyone has left looks for players again.
const RETRY_AFTER: Duration = Duration::from_secs(2);

pub struct Tournament {
    id: i64,
    kind: PlayerKind,
    joining: Joining,
    plan: Plan,
    pause: Duration,
    stage: Stage,
    entries: Vec<Entry>,
    /// Each owner has one entry.
    by_owner: HashMap<String, usize>,
    rotation: Rotation,
    shuffle: u64,
}

enum Stage {
    /// Waiting for the entrants' other games to stop.
    Gathering,
    /// The entry in each seat of each unfinished table.
    Playing(HashMap<TableId, Vec<usize>>),
    Break,
}

struct Entry {
    /// The connection that last played for it.
    client: ClientId,
    standing: Standing,
}

impl Tournament {
    /// An entry follows its player to a new name, unless that name has one of its own.
    pub fn rename(&mut self, client: ClientId, name: &Name) {
        let entry = self.entries.iter().position(|entry| entry.client == client);
        if let Some(entry) = entry.filter(|_| !self.by_owner.contains_key(name.owner())) {
            self.by_owner.retain(|_, other| *other != entry);
            self.by_owner.insert(name.owner().to_owned(), entry);
        }
    }

    fn enter(&mut self, client: ClientId, name: &Name, full_name: String) -> usize {
        let index = *self.by_owner.entry(name.owner().to_owned()).or_insert(self.entries.len());
        if index == self.entries.len() {
            let standing = Standing {
                rank: 0,
                name: String::new(),
                full_name,
                games: 0,
                wins: 0,
                points: 0.0,
            };
            self.entries.push(Entry { client, standing });
        }
        self.entries[index].client = client;
        self.entries[index].standing.name.clone_from(name.shown());
        index
    }
}

impl Lobby {
    pub(super) fn open_tournament(&mut self, request: &Request) -> Result<(), Refusal> {
        if self.tournament.is_some() {
            return Err(ErrorCode::NotNow.because(WORDING.msg("tournament-running")));
        }
        let (mut joining, words) = Joining::parse_game(&request.args, "TOURNAMENT")?;
        let kinds = [PlayerKind::Person, PlayerKind::Bot].map(|kind| (kind.plural(), kind));
        for word in &words {
            if !kinds.iter().any(|(who, _)| who.eq_ignore_ascii_case(word)) {
                return Err(request.command.misused());
            }
            joining.given.set("who", word);
        }
        let kind = joining.given.choice("who", &kinds, PlayerKind::Person)?;
        let is_for_bots = kind == PlayerKind::Bot;
        let rounds = joining.given.number("rounds", 1..=1000, if is_for_bots { 10 } else { 3 })?;
        let pause = joining.given.number("pause", 0..=600, if is_for_bots { 1 } else { 10 })?;
        let (_, usual) = Given::parse(joining.game.about().tournament[usize::from(is_for_bots)])?;
        joining.given = joining.given.unread().over(&usual);
        let plan = joining.plan(self.hub.materials.lang, self.hub.materials.lang)?;
        if plan.terms.practice || !plan.terms.timed || plan.terms.bots > 0 {
            return Err(ErrorCode::BadArgument.because(WORDING.msg("tournament-options")));
        }
        if !self.members.values().any(|member| self.is_eligible(member, kind)) {
            return Err(ErrorCode::NotNow
                .because(WORDING.msg("tournament-empty").with("who", kind.plural())));
        }

        let id = self.standings.as_ref().map_or(1, |latest| latest.tournament + 1);
        let (game, started_at) = (plan.about.name.to_owned(), store::now());
        let standings = Standings {
            tournament: id,
            started_at,
            game,
            kind,
            rounds,
            played: 0,
            rows: Vec::new(),
        };
        self.save_standings(standings);
        request.confirm(WORDING.msg("tournament-open").with("rounds", rounds));
        self.members.values_mut().for_each(|member| member.sits_out = false);
        self.tournament = Some(Tournament {
            id,
            kind,
            joining,
            plan,
            pause: Duration::from_secs(pause),
            stage: Stage::Gathering,
            entries: Vec::new(),
            by_owner: HashMap::new(),
            rotation: Rotation::default(),
            shuffle: rand::random(),
        });
        Ok(())
    }

    /// The standings are those of the last whole round.
    pub(super) fn stop_tournament(&mut self, request: &Request) -> Result<(), Refusal> {
        let tournament = self
            .tournament
            .take()
            .ok_or(ErrorCode::NotNow.because(WORDING.msg("no-tournament")))?;
        request.confirm(WORDING.msg("done"));
        self.tell_standings();
        self.run_pending_joins();
        if let Stage::Playing(tables) = tournament.stage {
            tables
                .into_keys()
                .for_each(|table| self.forward(table, ToTable::Stop(Stopped::Teacher)));
        }
        Ok(())
    }

    /// Answers an entrant's `JOIN` or `AGAIN`. False for anyone else.
    pub(super) fn wait_for_tournament(&mut self, request: &Request) -> bool {
        let Some((tournament, member)) =
            self.tournament.as_ref().zip(self.members.get(&request.client.id))
        else {
            return false;
        };
        let owner = request.client.name().owner().to_owned();
        let entered = tournament
            .by_owner
            .get(&owner)
            .and_then(|&it| self.members.get(&tournament.entries[it].client));
        let is_second = entered.is_some_and(|other| {
            other.client.id != member.client.id && self.is_entrant(other, tournament)
        });
        let is_entrant = self.may_enter(member, tournament.kind) && !is_second;
        if is_entrant {
            self.members.entry(request.client.id).and_modify(|member| {
                member.sits_out = false;
                member.is_join_pending = member.place == Place::Lobby;
            });
            request.confirm(WORDING.msg("stay-for-round"));
        }
        is_entrant
    }

    /// Answers an entrant's `LEAVE` between games. False for anyone else.
    pub(super) fn sit_out(&mut self, request: &Request) -> bool {
        let is_entrant = self.is_in_tournament(request.client.id);
        if is_entrant {
            self.members
                .entry(request.client.id)
                .and_modify(|member| (member.sits_out, member.is_join_pending) = (true, false));
            request.confirm(WORDING.msg("sitting-out"));
        }
        is_entrant
    }

    pub(super) fn is_in_tournament(&self, client: ClientId) -> bool {
        let both = self.tournament.as_ref().zip(self.members.get(&client));
        both.is_some_and(|(tournament, member)| self.is_entrant(member, tournament))
    }

    fn may_enter(&self, member: &Member, kind: PlayerKind) -> bool {
        let client = &member.client;
        client.kind() == kind
            && client.via != Via::Screen
            && !member.is_teacher
            && self.check_welcome(member).is_ok()
    }

    /// A bot that has not said its name or its game yet is still connecting.
    fn is_eligible(&self, member: &Member, kind: PlayerKind) -> bool {
        let is_ready = kind == PlayerKind::Person
            || member.last_join.is_some()
            || member.client.name().is_chosen();
        is_ready && self.may_enter(member, kind)
    }

    fn is_entrant(&self, member: &Member, tournament: &Tournament) -> bool {
        !member.sits_out && self.is_eligible(member, tournament.kind)
    }

    /// One connection for each owner. It is the one that has shown their key, or else has played
    /// for them so far, or else asked for this game, or else came last.
    fn entrants(&self, tournament: &Tournament) -> Vec<ClientId> {
        let mut chosen = HashMap::new();
        for member in self.members.values().filter(|member| self.is_entrant(member, tournament)) {
            let (id, owner) = (member.client.id, member.client.name().owner().to_owned());
            let entry = tournament.by_owner.get(&owner).map(|&entry| &tournament.entries[entry]);
            let asked_for =
                member.last_join.as_ref().and_then(|args| Joining::parse(args, "JOIN").ok());
            let merit = (
                self.is_signed_in(member),
                entry.is_some_and(|entry| entry.client == id),
                asked_for.map_or(1, |it| {
                    if it.game.about().name == tournament.plan.about.name { 2 } else { 0 }
                }),
                id,
            );
            let best = chosen.entry(owner).or_insert(merit);
            *best = merit.max(*best);
        }
        chosen.into_values().map(|(.., id)| id).collect()
    }

    /// Starts the next round, once the entrants are free of other games.
    pub(super) fn gather(&mut self) {
        let Some(tournament) =
            self.tournament.as_ref().filter(|it| matches!(it.stage, Stage::Gathering))
        else {
            return;
        };
        let entrants = self.entrants(tournament);
        let is_playing = |client| match self.members.get(client)?.place {
            Place::Playing(table, _) => Some(table),
            _ => None,
        };
        let other_games: Vec<TableId> = entrants.iter().filter_map(is_playing).collect();
        if entrants.is_empty() {
            self.take_break(RETRY_AFTER);
        } else if other_games.is_empty() {
            self.seat_round(&entrants);
        } else {
            other_games
                .into_iter()
                .for_each(|table| self.forward(table, ToTable::Stop(Stopped::Tournament)));
        }
    }

    fn seat_round(&mut self, entrants: &[ClientId]) {
        let Some(mut tournament) = self.tournament.take() else { return };
        let (round, rounds) =
            self.standings.as_ref().map_or((1, 1), |it| (it.played + 1, it.rounds));
        let notice =
            Line::notice("round").with("game", tournament.plan.about.name).with("round", round);
        let notice = notice.with("rounds", rounds).text(WORDING.msg("round-begins"));
        let mut entries = Vec::new();
        for &id in entrants {
            self.vacate(id, true);
            let Some(client) = self.members.get(&id).map(|member| &member.client) else { continue };
            let name = client.name();
            let pupil = self.roster.as_ref().and_then(|roster| roster.owner_of(&name));
            entries.push(tournament.enter(
                id,
                &name,
                pupil.map(|it| it.full_name.clone()).unwrap_or_default(),
            ));
            client.send(&notice);
        }

        let mut tables = HashMap::new();
        let round =
            Round { index: round as usize - 1, of: rounds as usize, shuffle: tournament.shuffle };
        for seats in
            tournament.rotation.draw(&entries, tournament.plan.terms.seating, &mut rand::rng())
        {
            let members = seats
                .iter()
                .filter_map(|&entry| self.members.get(&tournament.entries[entry].client));
            let players = members
                .map(|it| Arrival { client: it.client.clone(), team: None, wish: None })
                .collect();
            let table = self.name_table(None);
            tables.insert(table.0, seats);
            self.start(
                table,
                Pairing::Tournament(tournament.id, round),
                (&tournament.joining, &tournament.plan),
                players,
                None,
            );
        }
        tournament.stage = Stage::Playing(tables);
        self.tournament = Some(tournament);
    }

    /// Called for every game that ends. One with no outcome counts for nobody.
    pub(super) fn count_for_tournament(
        &mut self,
        table: TableId,
        outcome: Option<&Outcome>,
        no_shows: SeatSet,
    ) {
        let Some(tournament) = &mut self.tournament else { return };
        let Stage::Playing(tables) = &mut tournament.stage else { return };
        let Some(entries) = tables.remove(&table) else { return };
        let results = outcome.iter().flat_map(|outcome| &outcome.seats).enumerate();
        for (entry, (seat, result)) in entries.into_iter().zip(results) {
            let Some(points) = result.points else { continue };
            let standing = &mut tournament.entries[entry].standing;
            standing.games += 1;
            // What the server or a teammate won for someone who was not there is not theirs.
            let took_part = !no_shows.contains(seat);
            standing.wins += u32::from(took_part && result.verdict == Verdict::Win);
            standing.points += if took_part { points } else { tournament.plan.about.least_points };
        }
        if tables.is_empty() {
            self.end_round();
        }
    }

    fn end_round(&mut self) {
        let Some((tournament, mut standings)) = self.tournament.as_ref().zip(self.standings.take())
        else {
            return;
        };
        standings.played += 1;
        standings.rows = standings::rank(
            tournament.entries.iter().map(|entry| entry.standing.clone()).collect(),
        );
        if standings.played < standings.rounds {
            self.take_break(tournament.pause);
        } else {
            self.tournament = None;
        }
        self.save_standings(standings);
        self.tell_standings();
        if self.tournament.is_none() {
            self.run_pending_joins();
        }
    }

    fn take_break(&mut self, length: Duration) {
        let Some(tournament) = &mut self.tournament else { return };
        tournament.stage = Stage::Break;
        // Not one of the hub's tasks, so that a long break does not hold up a shutdown.
        let (hub, id) = (std::sync::Arc::downgrade(&self.hub), tournament.id);
        tokio::spawn(async move {
            tokio::time::sleep(length).await;
            hub.upgrade().map(|hub| hub.tell_lobby(ToLobby::NextRound(id)));
        });
    }

    pub(super) fn end_break(&mut self, id: i64) {
        if let Some(tournament) = self.tournament.as_mut().filter(|tournament| tournament.id == id)
        {
            tournament.stage = Stage::Gathering;
        }
    }

    fn save_standings(&mut self, standings: Standings) {
        // The log hears if this fails, and the next round's save makes up for it.
        drop(
            self.hub.store.as_ref().map(|store| store.change(Change::Standings(standings.clone()))),
        );
        self.standings = Some(standings);
    }

    fn tell_standings(&self) {
        let Some(standings) = &self.standings else { return };
        let next = match &self.tournament {
            Some(tournament) => {
                WORDING.msg("next-round").with("seconds", tournament.pause.as_secs())
            }
            None => WORDING.msg("tournament-over"),
        };
        let is_running = self.tournament.is_some();
        // People with no part in it are spared all but the last.
        let is_interested = |member: &&Member| {
            let is_typing = member.client.outbox.voice().mode == Mode::Text && !member.is_teacher;
            !is_running || !is_typing || self.is_in_tournament(member.client.id)
        };
        let is_free = |member: &&Member| {
            let table = member.place.game().and_then(|table| self.running.get(&table));
            table.map_or(member.place == Place::Lobby, |table| table.heading.tournament.is_some())
        };
        for member in self.members.values().filter(is_free).filter(is_interested) {
            let name = member.client.name();
            member.client.outbox.write(|page| {
                standings::write_news(standings, is_running, name.shown(), next.clone(), page)
            });
        }
    }
}
