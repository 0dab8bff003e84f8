//! Running a tournament: the lobby seats whoever is present, round after round.

use super::state::tournament::{Entrant, Rules, standings};
use super::state::waiting::{Arrival, Party};
use super::state::{Intent, Lobby, Member, Place};
use super::{WORDING, entrants, moving, pairing};
use crate::engine::{Outcome, SeatSet};
use crate::server::game::TableId;
use crate::server::reply::{Answer, Handled};
use crate::store::Change;
use crate::table::{Pairing, Stopped};
use crate::wire::{ErrorCode, Line};

pub fn open(lobby: &mut Lobby, rules: Rules) -> Handled {
    if !lobby.members().any(|member| entrants::is_eligible(lobby, &member, rules.kind)) {
        let why = WORDING.msg("tournament-empty").with("who", rules.kind.plural());
        return Err(ErrorCode::NotNow.because(why));
    }
    let words = WORDING.msg("tournament-open").with("rounds", rules.rounds);
    lobby.tournaments.open(rules, crate::store::now(), rand::random());
    save_standings(lobby);
    lobby.visits.values_mut().for_each(|visit| visit.intent = Intent::Nothing);
    gather(lobby);
    Ok(Answer::says(words))
}

/// The standings are those of the last whole round.
pub fn stop(lobby: &mut Lobby) -> Handled {
    let no_tournament = ErrorCode::NotNow.because(WORDING.msg("no-tournament"));
    let tables = lobby.tournaments.stop().ok_or(no_tournament)?;
    tell_standings(lobby);
    pairing::run_pending_joins(lobby);
    tables.into_iter().for_each(|table| moving::stop_game(lobby, table, Stopped::Teacher));
    Ok(Answer::says(WORDING.msg("done")))
}

/// Starts the next round, once the entrants are free of other games.
pub fn gather(lobby: &mut Lobby) {
    let entrants = entrants::all(lobby);
    let is_playing = |member: &&Member| matches!(member.place, Place::Playing(_));
    let games: Vec<TableId> =
        entrants.iter().filter(is_playing).filter_map(|it| it.place.game()).collect();
    games.iter().for_each(|&game| moving::stop_game(lobby, game, Stopped::Tournament));
    let Some(tournament) = lobby.tournaments.running_mut() else { return };
    if entrants.is_empty() || !games.is_empty() {
        return tournament.wait_for(lobby.now, games);
    }

    let entrant = |member: &Member| {
        let pupil = lobby.people.roster().and_then(|roster| roster.owner_of(&member.name));
        let full_name = pupil.map(|pupil| pupil.full_name.clone()).unwrap_or_default();
        Entrant { person: member.person, client: member.id, name: member.name.clone(), full_name }
    };
    let (round, tables) = tournament.draw(entrants.iter().map(entrant).collect());
    let (rules, pairing) =
        (tournament.rules().clone(), Pairing::Tournament(tournament.id(), round));
    let notice =
        Line::notice("round").with("game", rules.plan.about.name).with("round", round.index + 1);
    let notice = notice.with("rounds", round.of).text(WORDING.msg("round-begins"));
    for member in &entrants {
        moving::vacate(lobby, member.id, true);
        member.client.send(&notice);
    }
    for seats in tables {
        let (id, name) = lobby.table_names.take(None);
        let Some(tournament) = lobby.tournaments.running_mut() else { return };
        let arrival = |client| Arrival { client, team: None, wish: None };
        let players = tournament.seat(id, seats).into_iter().map(arrival).collect();
        let (joining, plan) = (rules.joining.clone(), rules.plan.clone());
        moving::start_game(lobby, Party { id, name, pairing, joining, plan, players });
    }
}

/// Called for every game that ends. One with no outcome counts for nobody.
pub fn count(lobby: &mut Lobby, table: TableId, outcome: Option<&Outcome>, no_shows: SeatSet) {
    if lobby.tournaments.count(lobby.now, table, outcome, no_shows) {
        save_standings(lobby);
        tell_standings(lobby);
        if lobby.tournaments.running().is_none() {
            pairing::run_pending_joins(lobby);
        }
    }
}

fn save_standings(lobby: &Lobby) {
    if let Some((store, standings)) =
        lobby.services.hub.store.as_ref().zip(lobby.tournaments.standings())
    {
        // The log hears if this fails, and the next round's save makes up for it.
        drop(store.change(Change::Standings(standings.clone())));
    }
}

fn tell_standings(lobby: &Lobby) {
    let Some(standings) = lobby.tournaments.standings() else { return };
    let pause = lobby.tournaments.running().map(|tournament| tournament.rules().pause);
    // People with no part in it are spared all but the last.
    let is_interested = |member: &Member| {
        let is_typing = member.client.reads_text() && !member.client.is_teacher();
        pause.is_none() || !is_typing || entrants::is_entrant(lobby, member)
    };
    let is_free = |member: &Member| match member.place.game().and_then(|id| lobby.games.get(id)) {
        Some(game) => game.heading.tournament().is_some(),
        None => member.place == Place::Lobby,
    };
    for Member { client, name, .. } in lobby.members().filter(is_free).filter(is_interested) {
        client.outbox.write(|page| standings::write_news(standings, pause, name.shown(), page));
    }
}
