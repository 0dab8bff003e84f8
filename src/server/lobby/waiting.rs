//! Pairing: the open queues and the named tables, until they start.

use std::sync::Arc;

use super::member::Place;
use super::running::Arrival;
use super::{Lobby, WORDING};
use crate::engine::{Cast, Plan, Team};
use crate::server::client::{Client, ClientId, Via};
use crate::server::joining::Joining;
use crate::server::rate::{self, Allowance};
use crate::server::request::{Request, fault};
use crate::server::table::{Heading, Pairing, TableId};
use crate::wire::{Broadcast, ErrorCode, Line, Mode, Refusal};

/// The allowances of this many names are kept before those that are whole again are forgotten.
const WALKOUTS_KEPT: usize = 1024;

pub struct Waiting {
    pub name: String,
    pub pairing: Pairing,
    /// As its first player asked for it.
    pub joining: Joining,
    pub plan: Plan,
    pub players: Vec<Arrival>,
    news: Allowance,
}

impl Waiting {
    fn needs(&self) -> usize {
        self.plan.terms.seating.most - self.plan.terms.bots - self.players.len()
    }

    pub fn line(&self) -> Line {
        let wishes: Vec<_> = self.players.iter().map(|player| player.team).collect();
        let mut teams = self.plan.terms.seating.share_out(&wishes, self.plan.terms.bots);
        teams.truncate(wishes.len());
        let cast =
            Cast(self.players.iter().map(|player| player.client.name().shown().clone()).collect());
        let (name, plan) = (self.name.clone(), self.plan.clone());
        Heading { name, plan, cast, teams, unrated: None, tournament: None }
            .table_line(self.needs())
    }

    /// The line, with words on who is missing and what can be done about it.
    pub fn news(&self) -> Line {
        let host = self.players.first().map(|player| player.client.name().shown().clone());
        let words = match self.pairing {
            Pairing::Named => WORDING.msg("waiting-named").with("host", host),
            _ => WORDING.msg("waiting-open"),
        };
        self.line().reads(words.with("title", self.plan.about.wording.msg("title")))
    }

    /// A named table takes a newcomer only on its own terms.
    fn check_newcomer(&self, joining: &Joining) -> Result<(), Refusal> {
        let why = |id| WORDING.msg(id).with("table", &self.name).with("game", self.plan.about.name);
        if joining.game.about().name != self.plan.about.name {
            return Err(ErrorCode::BadArgument.because(why("table-other-game")));
        }
        let terms = &self.plan.terms;
        let merged = Joining { given: joining.given.over(&self.joining.given), ..joining.clone() };
        let theirs = merged.plan(terms.lang, terms.player_lang)?.settings;
        let clash =
            self.plan.settings.iter().zip(theirs).find(|(ours, theirs)| ours.value != theirs.value);
        if let Some((setting, _)) = clash {
            return Err(ErrorCode::BadArgument
                .because(why("table-other-option").with("option", setting.name)));
        }
        let wishing =
            |team: &Team| self.players.iter().filter(|player| player.team == Some(*team)).count();
        match joining.team.filter(|team| wishing(team) >= terms.seating.most_in_a_team()) {
            Some(team) => {
                Err(ErrorCode::TableFull.because(why("team-full").with("team", team.word())))
            }
            None => Ok(()),
        }
    }
}

fn queue_key(plan: &Plan) -> String {
    format!("{} {}", plan.about.name, plan.spell(|_| true))
}

impl Lobby {
    pub(super) fn join_again(&mut self, request: &Request) -> Result<(), Refusal> {
        match self.member(request)?.last_join.clone() {
            Some(args) => self.join(request, args.into()),
            None if self.wait_for_tournament(request) => Ok(()),
            None => Err(ErrorCode::NotNow.because(WORDING.msg("nothing-to-repeat"))),
        }
    }

    pub(super) fn join(&mut self, request: &Request, args: String) -> Result<(), Refusal> {
        let client = &request.client;
        let joining = Joining::parse(&args, "JOIN")?;
        let plan = joining.plan(self.hub.materials.lang, client.outbox.voice().lang)?;
        let member = self.members.get(&client.id).ok_or_else(fault)?;
        self.check_welcome(member)?;
        let place = member.place;
        if self.wait_for_tournament(request) {
            self.member(request)?.last_join = Some(args.into());
            return Ok(());
        }
        place.require_lobby()?;
        let is_shared = plan.terms.seating.most > plan.terms.bots + 1;
        let existing = self.find_waiting(&joining, &plan)?;
        if is_shared || existing.is_some() {
            self.walkouts_of(client).check(&rate::WALKING_OUT)?;
        }

        request.ok();
        let member = self.member(request)?;
        member.last_join = Some(args.into());
        member.last_token.take().inspect(|&token| self.endings.mark_seen(token));
        self.sit_down(client, existing, joining, plan, Some(request));
        Ok(())
    }

    /// Runs each `JOIN` that was answered `OK` for a tournament that then seated nobody more.
    pub(super) fn run_pending_joins(&mut self) {
        let pending = self.members.values_mut().filter_map(|member| {
            let args =
                std::mem::take(&mut member.is_join_pending).then(|| member.last_join.clone())??;
            Some((member.client.clone(), Joining::parse(&args, "JOIN").ok()?))
        });
        for (client, joining) in pending.collect::<Vec<_>>() {
            let plan = joining.plan(self.hub.materials.lang, client.outbox.voice().lang);
            match plan.and_then(|plan| Ok((self.find_waiting(&joining, &plan)?, plan))) {
                Ok((existing, plan)) => self.sit_down(&client, existing, joining, plan, None),
                Err(refusal) => client.send(&Line::notice("not-joined").text(refusal.why)),
            }
        }
    }

    fn sit_down(
        &mut self,
        client: &Arc<Client>,
        existing: Option<TableId>,
        joining: Joining,
        plan: Plan,
        cause: Option<&Request>,
    ) {
        let arrival = Arrival { client: client.clone(), team: joining.team, wish: None };
        let id = existing.unwrap_or_else(|| self.open_waiting(joining, plan));
        let Some(table) = self.waiting.get_mut(&id) else { return };
        table.players.push(arrival);
        // Offline, nobody else can come.
        if table.needs() == 0 || client.via == Via::Console {
            self.start_waiting(id, cause);
        } else {
            self.set_place(client.id, Place::Waiting(id));
            self.tell_waiting(id, Some(client.id));
        }
    }

    fn find_waiting(&self, joining: &Joining, plan: &Plan) -> Result<Option<TableId>, Refusal> {
        let Some(name) = &joining.table else {
            return Ok(self.queues.get(&queue_key(plan)).copied());
        };
        let Some(&id) = self.table_names.get(&name.to_lowercase()) else { return Ok(None) };
        let playing =
            || ErrorCode::TableFull.because(WORDING.msg("table-playing").with("table", name));
        self.waiting.get(&id).ok_or_else(playing)?.check_newcomer(joining).map(|()| Some(id))
    }

    fn open_waiting(&mut self, joining: Joining, plan: Plan) -> TableId {
        let (id, name) = self.name_table(joining.table.clone());
        let pairing = if joining.table.is_some() { Pairing::Named } else { Pairing::Queue };
        if pairing == Pairing::Queue {
            self.queues.insert(queue_key(&plan), id);
        }
        let news = Allowance::default();
        self.waiting
            .insert(id, Waiting { name, pairing, joining, plan, players: Vec::new(), news });
        id
    }

    /// A new table's id and name. The server's own names skip those that players have taken.
    pub(super) fn name_table(&mut self, chosen: Option<String>) -> (TableId, String) {
        loop {
            self.tables_so_far += 1;
            let name = chosen.clone().unwrap_or_else(|| format!("t{}", self.tables_so_far));
            if chosen.is_some() || !self.table_names.contains_key(&name) {
                self.table_names.insert(name.to_lowercase(), self.tables_so_far);
                return (self.tables_so_far, name);
            }
        }
    }

    pub(super) fn close_waiting(&mut self, id: TableId) -> Option<Waiting> {
        let table = self.waiting.remove(&id)?;
        if table.pairing == Pairing::Queue {
            self.queues.remove(&queue_key(&table.plan));
        }
        self.table_names.remove(&table.name.to_lowercase());
        table.players.iter().for_each(|player| self.set_place(player.client.id, Place::Lobby));
        Some(table)
    }

    pub(super) fn start_now(&mut self, request: &Request, place: Place) -> Result<(), Refusal> {
        let Place::Waiting(id) = place else {
            return Err(ErrorCode::NotNow
                .because(WORDING.msg("nothing-to-start").with("place", place.word())));
        };
        let table = self.waiting.get(&id).ok_or_else(fault)?;
        let host = table
            .players
            .first()
            .map(|player| &player.client)
            .filter(|host| host.id != request.client.id);
        if let Some(host) = host.filter(|_| table.pairing == Pairing::Named) {
            return Err(ErrorCode::Denied
                .because(WORDING.msg("host-starts").with("host", host.name().shown())));
        }
        request.ok();
        self.start_waiting(id, Some(request));
        Ok(())
    }

    fn start_waiting(&mut self, id: TableId, cause: Option<&Request>) {
        if let Some(Waiting { name, pairing, joining, plan, players, .. }) = self.close_waiting(id)
        {
            self.table_names.insert(name.to_lowercase(), id);
            self.start((id, name), pairing, (&joining, &plan), players, cause.cloned());
        }
    }

    pub(super) fn stop_waiting(&mut self, id: TableId, client: ClientId) {
        self.set_place(client, Place::Lobby);
        let Some(table) = self.waiting.get_mut(&id) else { return };
        let Some(place) = table.players.iter().position(|player| player.client.id == client) else {
            return;
        };
        let (leaver, is_empty) = (table.players.remove(place), table.players.is_empty());
        self.charge_walkout(&leaver.client);
        if is_empty {
            self.close_waiting(id);
        } else {
            self.tell_waiting(id, None);
        }
    }

    /// Programs hear of every change. People hear of few when someone keeps coming and going.
    pub(super) fn tell_waiting(&mut self, id: TableId, newcomer: Option<ClientId>) {
        let Some(table) = self.waiting.get_mut(&id) else { return };
        let is_calm = table.news.spend(&rate::TABLE_NEWS).is_ok();
        let mut news = Broadcast::new(table.news());
        for client in table.players.iter().map(|player| &player.client) {
            if is_calm || newcomer == Some(client.id) || client.outbox.voice().mode != Mode::Text {
                news.send_to(&client.outbox);
            }
        }
    }

    pub(super) fn charge_walkout(&mut self, client: &Arc<Client>) {
        let mut allowance = self.walkouts_of(client);
        allowance.charge(&rate::WALKING_OUT);
        if let Some(member) = self.members.get_mut(&client.id) {
            member.walkouts = allowance;
        }
        let name = client.name();
        if name.is_chosen() {
            if self.walkouts.len() % WALKOUTS_KEPT == WALKOUTS_KEPT - 1 {
                self.walkouts.retain(|_, allowance| !allowance.is_whole());
            }
            self.walkouts.insert(name.player().to_owned(), allowance);
        }
    }

    fn walkouts_of(&self, client: &Client) -> Allowance {
        let by_name = self.walkouts.get(client.state().name.player()).copied();
        by_name.or(self.members.get(&client.id).map(|member| member.walkouts)).unwrap_or_default()
    }
}
