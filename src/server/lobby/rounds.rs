//! Running a tournament: the lobby seats whoever is present, game after game and round after round.

use std::time::Duration;

use rand::RngExt;

use super::state::tournament::standings::News;
use super::state::tournament::{Entrant, Format, Tournament};
use super::state::tournaments::{Running, Stage};
use super::state::waiting::{Arrival, Party};
use super::state::{Intent, Lobby, Member, Place};
use super::{WORDING, entrants, moving, pairing};
use crate::server::game::{TableId, ToGame};
use crate::server::reply::{Answer, Handled};
use crate::store::Change;
use crate::table::{Input, Marks, Opening, Pairing, Stopped, WAIT_FOR_THE_REST};
use crate::wire::{ErrorCode, Line};

/// How often a tournament that everyone has left looks for players again.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// Once all but a quarter of a round's tables are done, a self-paced game has this many deadlines.
const LAST_CALL_DEADLINES: u32 = 4;
/// And each of the round's games that begins after that.
const LATER_GAME_DEADLINES: u32 = 8;

pub fn open(lobby: &mut Lobby, format: Format) -> Handled {
    if lobby.members().all(|member| entrants::why_left_out(lobby, &member, format.kind).is_some()) {
        let why = WORDING.msg("tournament-empty").with("who", format.kind.plural());
        return Err(ErrorCode::NotNow.because(why));
    }
    let words = WORDING.msg("tournament-open").with("rounds", format.rounds);
    let seed = lobby.services.chance.random();
    let tournament = Tournament::new(
        lobby.services.hub.shared.next_tournament(),
        crate::store::now(),
        format,
        seed,
    );
    lobby.tournaments.open(tournament, Stage::Break { until: lobby.now });
    save_standings(lobby);
    lobby.visits.values_mut().for_each(|visit| visit.intent = Intent::Nothing);
    gather(lobby);
    Ok(Answer::says(words))
}

/// The standings are those of the last whole round.
pub fn stop(lobby: &mut Lobby) -> Handled {
    let no_tournament = ErrorCode::NotNow.because(WORDING.msg("no-tournament"));
    let tables = lobby.tournaments.stop().ok_or(no_tournament)?;
    publish_standings(lobby);
    tables.into_iter().for_each(|table| moving::stop_game(lobby, table, Stopped::Teacher));
    Ok(Answer::says(WORDING.msg("done")))
}

/// Does whatever has come due, or has become possible because someone is back.
pub fn tick(lobby: &mut Lobby) {
    if !has_everyone_come_back(lobby) {
        return;
    }
    match lobby.tournaments.running_mut().map(|running| &running.stage) {
        Some(Stage::Break { until }) if *until <= lobby.now => gather(lobby),
        Some(Stage::Playing { .. }) => go_on(lobby),
        _ => {}
    }
}

/// Called for every game that ends.
pub fn count(lobby: &mut Lobby, table: TableId, marks: Option<Marks>) {
    let Some(Running { tournament, stage, comeback }) = lobby.tournaments.running_mut() else {
        return;
    };
    match (&mut *stage, marks) {
        (Stage::Gathering(games), _) => {
            games.remove(&table);
            if games.is_empty() {
                gather(lobby);
            }
        }
        (Stage::Playing { tables, .. }, Some(marks)) if tournament.count(&marks) => {
            tables.remove(&marks.ticket.fixture);
            let was_last = tables.is_empty();
            if comeback.is_none() && play_next(lobby, marks.ticket.fixture).is_none() && was_last {
                go_on(lobby);
            }
        }
        _ => {}
    }
}

/// Starts the next round. It waits once for the entrants' other games to stop, and no more, or
/// someone who keeps starting games could put it off for ever.
fn gather(lobby: &mut Lobby) {
    let entrants = entrants::all(lobby);
    let is_playing = |member: &&Member| matches!(member.place, Place::Playing(_));
    let games: Vec<TableId> =
        entrants.iter().filter(is_playing).filter_map(|it| it.place.game()).collect();
    games.iter().for_each(|&game| moving::stop_game(lobby, game, Stopped::Tournament));
    let entrant = |member: &Member| Entrant {
        person: member.person,
        name: member.name.clone(),
        is_signed_in: lobby.is_signed_in(member),
    };
    let field: Vec<Entrant> = entrants.iter().map(entrant).collect();
    let Some(Running { tournament, stage, .. }) = lobby.tournaments.running_mut() else { return };
    *stage = match (field.is_empty(), games.is_empty() || matches!(stage, Stage::Gathering(_))) {
        (true, _) => Stage::Break { until: lobby.now + RETRY_AFTER },
        (false, false) => Stage::Gathering(games.into_iter().collect()),
        (false, true) => Stage::Playing { tables: Default::default(), is_last_call: false },
    };
    if matches!(stage, Stage::Playing { .. }) {
        tournament.draw(field);
        let fixtures = 0..tournament.fixtures();
        let secrets =
            fixtures.filter_map(|it| Some((it, play_next(lobby, it)?.deal().secrets()))).collect();
        if let Some(running) = lobby.tournaments.running_mut() {
            running.tournament.seal(secrets);
        }
    }
    save(lobby);
}

/// Seats any fixture whose players are back, and ends the round once no table is playing.
fn go_on(lobby: &mut Lobby) {
    for fixture in 0..lobby.tournaments.running().map_or(0, Tournament::fixtures) {
        play_next(lobby, fixture);
    }
    let Some(Running { tournament, stage: Stage::Playing { tables, is_last_call }, .. }) =
        lobby.tournaments.running_mut()
    else {
        return;
    };
    let (plan, fixtures) = (&tournament.format().plan, tournament.fixtures());
    if tables.is_empty() {
        lobby.tournaments.end_round(lobby.now);
        publish_standings(lobby);
    } else if plan.about.contest.is_self_paced
        && !*is_last_call
        && fixtures > 1
        && tables.len() <= fixtures.div_ceil(4)
    {
        *is_last_call = true;
        let (tables, seconds): (Vec<TableId>, _) =
            (tables.values().copied().collect(), plan.terms.seconds);
        tables.into_iter().for_each(|table| call_last(lobby, table, LAST_CALL_DEADLINES * seconds));
    }
}

fn call_last(lobby: &Lobby, table: TableId, seconds: u32) {
    if let Some(game) = lobby.games.get(table) {
        game.link.tell(ToGame::Input(Input::LastCall(seconds)));
    }
}

/// Starts a fixture's next game, if it has one, is not playing, and anyone is there for it.
fn play_next(lobby: &mut Lobby, fixture: usize) -> Option<Opening> {
    let Running { tournament, stage: Stage::Playing { tables, .. }, .. } =
        lobby.tournaments.running_mut()?
    else {
        return None;
    };
    let deal = tournament.next_deal(fixture).filter(|_| !tables.contains_key(&fixture))?;
    let (ticket, mut players) = (deal.ticket, Vec::new());
    for index in tournament.entries_in(fixture).to_vec() {
        let player = entrants::player_of(lobby, &lobby.tournaments.running()?.entries()[index]);
        let Some(member) = player.filter(|it| !matches!(it.place, Place::Playing(_))) else {
            continue;
        };
        let entry = lobby.tournaments.running_mut()?.tournament.entry_mut(member.person)?;
        entry.note_connection(member.id);
        entry.name = member.name;
        if ticket.game == 0 || !entry.is_benched() {
            let on_probation = entry.seat(lobby.now);
            players.push(Arrival {
                entry: Some(index),
                on_probation,
                ..Arrival::new(member.id, None)
            });
        }
    }
    let Format { request, plan, rounds, .. } =
        lobby.tournaments.running().filter(|_| !players.is_empty())?.format().clone();
    let notice = Line::notice("round").with("game", plan.about.name).with("round", ticket.round);
    let notice = notice.with("rounds", rounds).text(WORDING.msg("round-begins"));
    for player in &players {
        moving::vacate(lobby, player.client, true);
        if let Some(visit) = lobby.visits.get(&player.client).filter(|_| ticket.game == 0) {
            visit.connection.client.send(&notice);
        }
    }
    let ((id, name), seconds) = (lobby.table_names.take(None), plan.terms.seconds);
    let party = Party {
        id,
        name,
        pairing: Pairing::Tournament(ticket),
        request,
        plan,
        players,
        alone_until: None,
    };
    let opening = moving::start_game(lobby, party, deal.seed);
    if let Stage::Playing { tables, is_last_call } = &mut lobby.tournaments.running_mut()?.stage {
        tables.insert(fixture, id);
        if *is_last_call {
            call_last(lobby, id, LATER_GAME_DEADLINES * seconds);
        }
    }
    Some(opening)
}

/// After a restart the tournament waits for its entrants, up to a minute after the first is back.
/// A game that nobody has come back to by then is called off.
fn has_everyone_come_back(lobby: &mut Lobby) -> bool {
    if lobby.tournaments.running_mut().is_none_or(|running| running.comeback.is_none()) {
        return true;
    }
    let Some(tournament) = lobby.tournaments.running() else { return true };
    let awaited = (0..tournament.fixtures()).flat_map(|fixture| tournament.entries_in(fixture));
    let are_back: Vec<bool> = awaited
        .map(|&it| entrants::player_of(lobby, &tournament.entries()[it]).is_some())
        .collect();
    let is_anyone_back = are_back.is_empty() || are_back.contains(&true);
    let is_paused = lobby.settings.controls().is_paused;
    let is_empty = |id: &TableId| {
        lobby
            .games
            .get(*id)
            .is_some_and(|game| game.present().iter().all(|it| it.1.seat().is_none()))
    };
    let empty: Vec<TableId> = lobby
        .games
        .all()
        .filter(|it| it.heading.ticket().is_some())
        .map(|it| it.link.id)
        .filter(is_empty)
        .collect();

    let (now, Some(running)) = (lobby.now, lobby.tournaments.running_mut()) else { return true };
    let Some(comeback) = running.comeback.as_mut().filter(|_| is_anyone_back) else { return false };
    comeback.until.take_if(|_| is_paused);
    let is_over = *comeback.until.get_or_insert(now + WAIT_FOR_THE_REST) <= now;
    if is_over || empty.is_empty() && !are_back.contains(&false) {
        running.comeback = None;
        empty.into_iter().for_each(|table| moving::stop_game(lobby, table, Stopped::Deserted));
        return true;
    }
    false
}

/// A move that found its game already over. If probation cut that game short, and the move came
/// within the usual deadline, the bot is only slow and is waited for again.
pub fn note_late_move(lobby: &mut Lobby, member: &Member) {
    let (now, Some(running)) = (lobby.now, lobby.tournaments.running_mut()) else { return };
    let plan = &running.tournament.format().plan;
    let (is_self_paced, deadline) =
        (plan.about.contest.is_self_paced, Duration::from_secs(plan.terms.seconds.into()));
    if let Some(entry) = running.tournament.entry_mut(member.person).filter(|_| is_self_paced) {
        entry.pardon_if_seated_within(now, deadline);
    }
}

/// Writes the tournament to the journal. Its games' results follow it there by themselves.
pub fn save(lobby: &Lobby) {
    let hub = &lobby.services.hub;
    hub.journal.tournament(lobby.tournaments.running());
    hub.journal.flush(hub.store.as_ref());
}

pub fn save_standings(lobby: &Lobby) {
    if let Some((store, standings)) =
        lobby.services.hub.store.as_ref().zip(lobby.tournaments.latest())
    {
        store.queue(Change::Standings(standings.clone()));
    }
}

fn publish_standings(lobby: &mut Lobby) {
    save_standings(lobby);
    save(lobby);
    let Some(standings) = lobby.tournaments.latest() else { return };
    let pause = lobby.tournaments.running().map(|tournament| tournament.format().pause);
    // People with no part in it are spared all but the last.
    let is_interested = |member: &Member| {
        let is_typing = member.client.reads_text() && !member.client.is_teacher();
        lobby.is_inside(member)
            && (pause.is_none() || !is_typing || entrants::is_entrant(lobby, member))
    };
    let is_free = |member: &Member| match member.place.game().and_then(|id| lobby.games.get(id)) {
        Some(game) => game.heading.ticket().is_some(),
        None => member.place == Place::Lobby,
    };
    let mut news = News::new(standings, pause);
    for Member { client, name, .. } in lobby.members().filter(is_free).filter(is_interested) {
        client.outbox.write(|page| news.write(name.shown(), page));
    }
    if pause.is_none() {
        pairing::run_pending_joins(lobby);
    }
}
