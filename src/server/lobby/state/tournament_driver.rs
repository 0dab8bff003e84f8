//! Feeding a tournament's [`Rounds`], and carrying out its actions.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use rand::RngExt;

use super::{Intent, Lobby, Member, Place, entrants, game_start, journal, pairing, places};
use crate::server::game::TableId;
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::parties::Party;
use crate::server::lobby::tournament::rounds::{Action, Input, Rounds, Seating};
use crate::server::lobby::tournament::standings::News;
use crate::server::lobby::tournament::{Format, Tournament};
use crate::table::{self, Opening, Pairing, Stopped};
use crate::wire::Line;

pub fn open(lobby: &mut Lobby, format: Format) {
    let (id, seed) = (lobby.hub.shared.next_tournament(), lobby.chance.random());
    let tournament = Tournament::new(id, crate::store::now(), format, seed);
    lobby.scoreboard.post(tournament.standings());
    lobby.rounds = Some(Rounds::new(lobby.now, tournament));
    journal::save_standings(lobby);
    lobby.lesson.note_change();
    lobby.visits.values_mut().for_each(|visit| visit.intent = Intent::Nothing);
    feed(lobby, Input::Tick);
}

/// False if there is none. The standings stay those of the last whole round.
pub fn stop(lobby: &mut Lobby) -> bool {
    if !lobby.scoreboard.mark_stopped() {
        return false;
    }
    let games = games_of_the_round(lobby);
    lobby.rounds = None;
    publish_standings(lobby);
    games.into_iter().for_each(|game| lobby.tell_game(game, table::Input::Stop(Stopped::Teacher)));
    true
}

pub fn feed(lobby: &mut Lobby, input: Input) {
    // It is taken out so that it can look at the rest of the lobby, and put back even after a panic.
    let Some(mut rounds) = lobby.rounds.take() else { return };
    let actions = catch_unwind(AssertUnwindSafe(|| rounds.handle(lobby.now, input, lobby)));
    lobby.rounds = Some(rounds);
    let actions = actions.unwrap_or_else(|panic| resume_unwind(panic));
    actions.into_iter().for_each(|action| carry_out(lobby, action));
}

fn carry_out(lobby: &mut Lobby, action: Action) {
    match action {
        Action::StopGame(game, why) => lobby.tell_game(game, table::Input::Stop(why)),
        Action::Seat(seating) => drop(seat(lobby, seating)),
        Action::BeginRound(seatings) => {
            let secrets = seatings
                .into_iter()
                .filter_map(|it| Some((it.deal.ticket.fixture, seat(lobby, it)?.deal().secrets())));
            let dealt = Input::Dealt(secrets.collect());
            feed(lobby, dealt);
        }
        Action::LastCall(seconds) => {
            for game in games_of_the_round(lobby) {
                lobby.tell_game(game, table::Input::LastCall(seconds));
            }
        }
        Action::PublishStandings => {
            let standings = lobby.tournament().map(Tournament::standings);
            standings.into_iter().for_each(|standings| lobby.scoreboard.post(standings));
            lobby.rounds.take_if(|rounds| rounds.tournament().is_over());
            publish_standings(lobby);
        }
        Action::Save => journal::save_tournament(lobby),
    }
}

fn games_of_the_round(lobby: &Lobby) -> Vec<TableId> {
    let is_current = |ticket| lobby.tournament().is_some_and(|it| it.is_current(ticket));
    let games = lobby.games.all().filter(|game| game.heading.ticket().is_some_and(is_current));
    games.map(|game| game.link.id).collect()
}

fn seat(lobby: &mut Lobby, Seating { deal, players, last_call }: Seating) -> Option<Opening> {
    let (Format { request, plan, rounds, .. }, ticket) =
        (lobby.tournament()?.format().clone(), deal.ticket);
    let notice = Line::notice("round").with("game", plan.about.name).with("round", ticket.round);
    let notice = notice.with("rounds", rounds).text(WORDING.msg("round-begins"));
    for player in &players {
        places::vacate(lobby, player.client, true);
        if let Some(visit) = lobby.visits.get(&player.client).filter(|_| ticket.game == 0) {
            visit.connection.client.send(&notice);
        }
    }
    let ((id, name), pairing) = (lobby.table_names.take(None), Pairing::Tournament(ticket));
    let party = Party { id, name, pairing, request, plan, players, alone_until: None };
    let opening = game_start::start_game(lobby, party, deal.seed);
    last_call.into_iter().for_each(|it| lobby.tell_game(id, table::Input::LastCall(it)));
    Some(opening)
}

fn publish_standings(lobby: &mut Lobby) {
    journal::save_standings(lobby);
    journal::save_tournament(lobby);
    let Some(standings) = lobby.scoreboard.latest() else { return };
    let pause = lobby.tournament().map(|tournament| tournament.format().pause);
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
