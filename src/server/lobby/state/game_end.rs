//! The end of a game. `END` is written here, so that whoever has read it is already in the lobby.

use std::sync::Arc;

use super::{Lobby, entrants, journal, places, tournament_driver};
use crate::engine::{PlayerKind, Viewer};
use crate::server::game::{Finished, Route, TableId};
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::endings::Ending;
use crate::server::lobby::facts::tabs::LastScreen;
use crate::server::lobby::tournament::rounds;
use crate::server::menu::menu;
use crate::table::{Marks, Review, Stopped};
use crate::wire::Mode;

/// With nothing `finished`, the game's task has panicked.
pub fn end_game(lobby: &mut Lobby, id: TableId, finished: Option<Box<Finished>>) {
    let Some(game) = lobby.games.remove(id) else { return };
    let heading = &game.heading;
    lobby.table_names.free(&heading.name);
    let (review, admitted) = finished.map(|it| (Arc::new(it.review), it.admitted)).unzip();
    let admitted = admitted.unwrap_or_default();
    match &review {
        Some(review) => note_pass(lobby, review),
        None => {
            let game = heading.plan.about.name;
            tracing::error!(
                table = heading.name,
                game,
                "{}",
                WORDING.msg("log-game-failed").for_window()
            );
            journal::forget_failed(lobby, id, heading);
        }
    }
    let end_line = |viewer| match &review {
        Some(review) => review.end_line(viewer),
        None => heading.end_line(None, viewer, None),
    };
    for (seat, token) in game.tokens() {
        lobby.endings.add(lobby.now, token, Ending::Line(end_line(Viewer::Player(seat))));
        if let Some(review) =
            review.as_ref().filter(|_| heading.players[seat].kind == PlayerKind::Person)
        {
            let screen = LastScreen::AtHand(review.clone(), review.heading.clone(), seat);
            lobby.tabs.keep_last_screen(token, screen);
        }
    }

    for &(client, viewer) in game.present() {
        places::note_move(lobby, client);
        let is_entrant = lobby.member(client).is_some_and(|it| entrants::is_entrant(lobby, &it));
        let Some(visit) = lobby.visits.get_mut(&client) else { continue };
        visit.last_game = review.clone().map(|review| (review, viewer));
        visit.last_token = viewer.seat().and_then(|seat| heading.players[seat].token);
        let can_repeat =
            review.is_some() && visit.last_token.is_some() && visit.last_join.is_some();
        if can_repeat && !is_entrant {
            *visit.connection.route() = Route::AskedAgain;
        }
        visit.connection.client.outbox.write(|page| {
            match &review {
                Some(review) if admitted.contains(&client) => review.write_end(viewer, page),
                Some(review) if page.voice.mode == Mode::Page => {
                    review.write_last_screen(heading, viewer, page)
                }
                Some(review) => {
                    heading.write_start(viewer, page);
                    review.write_end(viewer, page);
                }
                None => {
                    [Stopped::Fault.notice(), end_line(viewer)].iter().for_each(|it| page.line(it))
                }
            }
            match viewer {
                _ if lobby.hub.shared.single_game => {}
                _ if is_entrant => page.stress(WORDING.msg("wait-for-tournament")),
                _ if can_repeat => page.stress(WORDING.msg("play-again")),
                _ => menu(page),
            }
        });
        if lobby.hub.shared.single_game {
            visit.connection.client.dismiss("quit");
        }
    }
    tournament_driver::feed(
        lobby,
        rounds::Input::GameEnded(id, Marks::of(heading, review.as_deref())),
    );
}

fn note_pass(lobby: &mut Lobby, Review { heading, outcome, .. }: &Review) {
    let (plan, name) = (&heading.plan, &heading.players[0].name);
    let has_passed = outcome.as_ref().is_some_and(|outcome| outcome.winners().contains(0));
    if plan.about.ranking.is_none() && has_passed && name.is_chosen() {
        lobby.exam_passes.add(name.player(), plan.terms.variant.clone());
    }
}
