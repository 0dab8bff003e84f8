//! Turning a waiting table into a running game.

use std::sync::Arc;

use super::{Lobby, party_news, places};
use crate::engine::{Plan, PlayerKind, Viewer};
use crate::players::keys::Key;
use crate::server::game::{self, Belongings};
use crate::server::lobby::facts::parties::Party;
use crate::table::{Heading, Opening, Pairing};

pub fn start_game(lobby: &mut Lobby, party: Party, seed: [u8; 32]) -> Opening {
    let mut players = party_news::players_of(lobby, &party);
    players.iter_mut().for_each(|player| player.token = Some(Key::random()));
    let asked = in_shared_language(lobby, &party);
    let plan = party.request.fill(asked.as_ref().unwrap_or(&party.plan), &mut players);
    // With each game of a round, everyone moves one seat on. The teams stay with the seats.
    let (seats, teams): (_, Vec<_>) = (players.len(), players.iter().map(|it| it.team).collect());
    let shift =
        if let Pairing::Tournament(ticket) = party.pairing { ticket.game as usize } else { 0 };
    players.rotate_right(shift % seats);
    players.iter_mut().zip(teams).for_each(|(player, team)| player.team = team);
    let seated =
        || party.players.iter().enumerate().map(|(place, it)| ((place + shift) % seats, it.client));

    let mut heading = Heading::new(party.name.clone(), plan, party.pairing, players);
    let hub = &lobby.hub;
    if hub.store.is_none() {
        heading.unrated = Some("offline");
    }
    let (mut connections, mut belongings) = (Vec::new(), vec![None; seats]);
    for (seat, client) in seated() {
        let Some((visit, who)) = lobby.visits.get_mut(&client).zip(lobby.people.identity(client))
        else {
            continue;
        };
        // Friends who play again keep their teams, in whatever order they come back.
        if let Some(again) = visit.last_join.as_mut().filter(|_| party.pairing == Pairing::Named) {
            Arc::make_mut(again).team = heading.players[seat].team;
        }
        connections.push((seat, visit.connection.clone()));
        belongings[seat] =
            Some(Belongings { proof: who.proof, last_join: visit.last_join.clone() });
        lobby.people.note_game(who.person, lobby.now);
    }
    let controls = lobby.settings.controls();
    let materials = controls.materials_for(&heading.players, hub.materials());
    let opening = Opening { heading: Arc::new(heading), materials, seed, controls };
    let link = game::start(
        party.id,
        opening.clone(),
        connections,
        belongings.clone(),
        hub,
        &lobby.reports,
    );
    let is_from_open_queue = party.pairing == Pairing::Queue && party.plan.is_shared();
    lobby.games.add(opening.heading.clone(), link, belongings, is_from_open_queue);
    for (seat, client) in seated() {
        lobby.games.enter(client, party.id, Viewer::Player(seat));
        places::note_move(lobby, client);
    }
    opening
}

/// A table waits in the server's language, so that there is one queue. But people who have all
/// chosen another get their game in that.
fn in_shared_language(lobby: &Lobby, party: &Party) -> Option<Plan> {
    let mut languages = party.players.iter().map(|player| {
        let client = &lobby.visits.get(&player.client)?.connection.client;
        (client.kind() == PlayerKind::Person).then(|| client.outbox.voice().lang)
    });
    let lang = languages.next()?.filter(|&lang| lang != party.plan.terms.lang)?;
    let is_their_own = matches!(party.pairing, Pairing::Queue | Pairing::Named);
    (is_their_own && languages.all(|it| it == Some(lang)))
        .then(|| party.request.plan(lang, lang).ok())?
}
