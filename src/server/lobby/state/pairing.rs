//! Finding a client a table, and starting it.

use std::sync::Arc;

use rand::RngExt;

use super::{Intent, Lobby, Member, entrants, game_start, ladder, party_news, places, web_pages};
use crate::engine::{Level, Plan, Seat};
use crate::server::client::ClientId;
use crate::server::game::TableId;
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::parties::{Arrival, Party};
use crate::server::reply::fault;
use crate::table::Pairing;
use crate::table::join_request::JoinRequest;
use crate::wire::{ErrorCode, Line, Refusal};

pub fn note_join(
    lobby: &mut Lobby,
    member: &Member,
    request: Arc<JoinRequest>,
) -> Result<(), Refusal> {
    let visit = lobby.visit(member)?;
    visit.last_join = Some(request);
    if let Some(token) = visit.last_token.take() {
        lobby.endings.mark_seen(token);
    }
    Ok(())
}

/// The client may have been moved while their level was found.
pub fn climb(
    lobby: &mut Lobby,
    client: ClientId,
    request: Arc<JoinRequest>,
    level: Level,
) -> Result<(), Refusal> {
    let member = lobby.member(client).ok_or_else(fault)?;
    note_join(lobby, &member, request.clone())?;
    if entrants::wait_for_round(lobby, &member).is_some() {
        return Ok(());
    }
    member.place.require_lobby()?;
    let request = Arc::new(request.at_level(level));
    let plan = request.plan(lobby.hub.shared.lang, member.client.outbox.voice().lang)?;
    ladder::forfeit_kept_games(lobby, &member);
    sit_down(lobby, &member, None, request, plan);
    Ok(())
}

/// Runs each `JOIN` that was answered `OK` for a tournament that then seated nobody more.
pub fn run_pending_joins(lobby: &mut Lobby) {
    let pending = lobby.visits.iter_mut().filter(|(_, visit)| visit.intent == Intent::Joining);
    let pending = pending.filter_map(|(&client, visit)| {
        visit.intent = Intent::Nothing;
        Some((client, visit.last_join.clone()?))
    });
    for (client, request) in pending.collect::<Vec<_>>() {
        let Some(member) = lobby.member(client) else { continue };
        let asker = member.client.clone();
        let refuse = move |it: Refusal| asker.send(&Line::notice("not-joined").text(it.why));
        let plan = plan_for(lobby, &member, &request);
        match plan.and_then(|plan| Ok((find_party(lobby, &request, &plan)?, plan))) {
            Ok((_, Plan { about, ladder: Some(ladder), .. })) => {
                lobby.when_done(
                    ladder::level_for(lobby, &member, about.name, ladder),
                    move |lobby, level| {
                        level
                            .and_then(|it| climb(lobby, client, request, it))
                            .unwrap_or_else(refuse);
                    },
                );
            }
            Ok((existing, plan)) => sit_down(lobby, &member, existing, request, plan),
            Err(refusal) => refuse(refusal),
        }
    }
}

/// Moves those who have waited alone for long enough into the open queue.
pub fn tick(lobby: &mut Lobby) {
    let due =
        lobby.parties.all().filter(|party| party.alone_until.is_some_and(|it| it <= lobby.now));
    for id in due.map(|party| party.id).collect::<Vec<_>>() {
        let Some(Party { request, plan, players, .. }) = places::close_party(lobby, id) else {
            continue;
        };
        let Some(member) = players.first().and_then(|it| lobby.member(it.client)) else { continue };
        sit_down(lobby, &member, lobby.parties.queue_for(&plan), request, plan);
        if let Some(wish) = players[0].wish.clone() {
            lobby.parties.note_wish(member.id, wish);
        }
    }
}

/// A player has gone from a game without making a move.
pub fn note_walkout(lobby: &mut Lobby, id: TableId, seat: Seat) {
    let Some(game) = lobby.games.get(id) else { return };
    let (players, now) = (&game.heading.players, lobby.now);
    let person = lobby.people.person_called(&players[seat].name);
    if players.iter().filter(|player| player.token.is_some()).count() > 1 {
        lobby.parties.charge_walkout(now, person);
    }
    if game.is_from_open_queue {
        lobby.queue_guard.note_walkout(now, person);
    }
}

pub fn plan_for(lobby: &Lobby, member: &Member, request: &JoinRequest) -> Result<Plan, Refusal> {
    let plan = request.plan(lobby.hub.shared.lang, member.client.outbox.voice().lang)?;
    if plan.ladder.is_some() {
        request.check_for_ladder()?;
    }
    Ok(plan)
}

pub fn find_party(
    lobby: &Lobby,
    request: &JoinRequest,
    plan: &Plan,
) -> Result<Option<TableId>, Refusal> {
    let Some(name) = &request.table else { return Ok(lobby.parties.queue_for(plan)) };
    let Some(id) = lobby.table_names.find(name) else { return Ok(None) };
    let playing = || ErrorCode::TableFull.because(WORDING.msg("table-playing").with("table", name));
    lobby.parties.get(id).ok_or_else(playing)?.check_newcomer(request).map(|()| Some(id))
}

pub fn sit_down(
    lobby: &mut Lobby,
    member: &Member,
    existing: Option<TableId>,
    request: Arc<JoinRequest>,
    plan: Plan,
) {
    let (arrival, visit) = (Arrival::new(member.id, request.team), lobby.visits.get(&member.id));
    let alone_until =
        visit.filter(|_| request.table.is_none() && plan.is_shared()).and_then(|visit| {
            lobby.queue_guard.alone_until(lobby.now, member.person, visit.connected_at)
        });
    let existing = existing.filter(|_| alone_until.is_none());
    // AGAIN asks for what the table was opened with, so that it brings its players together.
    if let Some(party) = existing.and_then(|id| lobby.parties.get(id)) {
        let again =
            Arc::new(JoinRequest { team: request.team, ..JoinRequest::clone(&party.request) });
        lobby.visits.entry(member.id).and_modify(|visit| visit.last_join = Some(again));
    }
    let id = existing.unwrap_or_else(|| {
        let (id, name) = lobby.table_names.take(request.table.clone());
        let pairing = if request.table.is_some() { Pairing::Named } else { Pairing::Queue };
        lobby.parties.open(Party {
            id,
            name,
            pairing,
            request,
            plan,
            players: Vec::new(),
            alone_until,
        });
        id
    });
    let is_full = lobby.parties.enter(id, arrival).is_some_and(|party| party.needs() == 0);
    web_pages::restore_place_in_line(lobby, member.id, id);
    if is_full || member.client.profile.is_offline {
        start_party(lobby, id);
    } else {
        places::note_move(lobby, member.id);
        party_news::tell_party(lobby, id, Some(member.id));
    }
}

pub fn start_party(lobby: &mut Lobby, id: TableId) {
    if let Some(party) = lobby.parties.close(id) {
        let seed = lobby.chance.random();
        game_start::start_game(lobby, party, seed);
    }
}
