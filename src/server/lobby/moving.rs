//! Moving clients between the lobby, the waiting tables and the games, and what each is told.

use std::sync::Arc;

use super::WORDING;
use super::state::games::SeatAt;
use super::state::people::Proof;
use super::state::waiting::{Arrival, Party};
use super::state::{Allowances, Intent, Lobby, Place, Visit};
use crate::engine::{Plan, PlayerKind, Viewer};
use crate::players::keys::Key;
use crate::players::names::Name;
use crate::server::client::ClientId;
use crate::server::game::{self, Belongings, Connection, Route, TableId, ToGame};
use crate::server::reply::Hold;
use crate::table::{Heading, Input, Opening, Pairing, Player, Stopped};
use crate::wire::{Broadcast, Line};

pub fn arrive(lobby: &mut Lobby, connection: Connection, allowances: Allowances) {
    connection.client.activity().heard_at = lobby.now;
    *connection.route() = Route::Lobby;
    let Lobby { people, settings, tournaments, waiting, now, .. } = lobby;
    people.sweep(|it| {
        settings.concerns(it)
            || tournaments.has_entry(it)
            || !waiting.walkouts_of(it).is_whole(*now)
    });
    people.arrive(connection.client.id);
    if let Some(identity) = people.identity(connection.client.id) {
        connection.client.set_person(identity.person.0);
    }
    let visit = Visit {
        connected_at: lobby.now,
        placed_at: lobby.now,
        last_join: None,
        last_game: None,
        last_token: None,
        intent: Intent::Nothing,
        allowances,
        is_shown_in: false,
        connection,
    };
    lobby.visits.insert(visit.connection.client.id, visit);
}

/// Takes a client out of the room. Unless that is `for_good`, a seat is kept for them.
pub fn remove(lobby: &mut Lobby, client: ClientId, for_good: bool) -> Option<Visit> {
    if lobby.pages.is_open(client) {
        lobby.pages.close(client, lobby.leftovers_of(client));
    }
    vacate(lobby, client, for_good);
    lobby.people.depart(client);
    let visit = lobby.visits.remove(&client)?;
    if let Some(token) = visit.last_token.filter(|_| for_good) {
        lobby.endings.mark_seen(token);
    }
    Some(visit)
}

/// Closes a connection whose player has come back on another.
pub fn replace(lobby: &mut Lobby, old: ClientId) {
    if let Some(visit) = lobby.visits.get(&old) {
        visit.connection.client.dismiss("replaced");
    }
    remove(lobby, old, false);
}

/// Brings a client back to the lobby. Unless that is `for_good`, a seat is kept for them.
pub fn vacate(lobby: &mut Lobby, client: ClientId, for_good: bool) {
    let Some(member) = lobby.member(client).filter(|it| it.place != Place::Lobby) else { return };
    if let Some(game) = lobby.games.exit(client, for_good) {
        game.link.tell(ToGame::Remove { client, for_good, hold: Hold::new(&member.client) });
    } else if let Some((id, is_empty)) =
        lobby.waiting.exit(client).map(|it| (it.id, it.players.is_empty()))
    {
        lobby.waiting.charge_walkout(lobby.now, member.person);
        if is_empty { drop(close_party(lobby, id)) } else { tell_party(lobby, id, None) }
    }
    note_move(lobby, client);
}

/// Brings a client's route into line with their place, which has just changed.
pub fn note_move(lobby: &mut Lobby, client: ClientId) {
    let Some(visit) = lobby.visits.get_mut(&client) else { return };
    let game = lobby.games.place_of(client).and_then(|(id, _)| lobby.games.get(id));
    *visit.connection.route() = game.map_or(Route::Lobby, |game| Route::Game(game.link.clone()));
    visit.connection.client.activity().is_dozing = false;
    visit.placed_at = lobby.now;
    if game.is_some() || lobby.waiting.party_of(client).is_some() {
        visit.last_game = None;
        if visit.intent == Intent::Joining {
            visit.intent = Intent::Nothing;
        }
    }
}

/// Gives a client a name that it has the right to.
pub fn rename(lobby: &mut Lobby, client: ClientId, name: Name, proof: Proof) {
    let Some(before) = lobby.member(client) else { return };
    let was_muted = lobby.settings.is_muted(before.person);
    let Lobby { people, settings, tournaments, .. } = lobby;
    let entry = tournaments.running().and_then(|tournament| tournament.entry_of(before.person));
    let holds_entry = entry.is_some_and(|entry| entry.name.player() == before.name.player());
    let is_wanted = |person| settings.is_muted(person) || tournaments.has_entry(person);
    // Behind a closed door, a new name does not make a new person who could let others in.
    let is_shut_in = settings.is_door_closed() && people.known_as(&name).is_none();
    people.take_name(client, name, proof, was_muted || holds_entry || is_shut_in, is_wanted);
    let Some(member) = lobby.member(client) else { return };
    member.client.set_person(member.person.0);
    // A muted client that has shown a key has shown another name of its own.
    if was_muted && member.name.pupil().is_none() {
        lobby.settings.mute(member.person, true);
    }
    let running =
        lobby.tournaments.running_mut().filter(|_| holds_entry && member.person == before.person);
    if let Some(entry) = running.and_then(|running| running.tournament.entry_mut(member.person)) {
        entry.name = member.name;
    }
    lobby.settings.set_admitted(member.person, true);
    if lobby.settings.concerns(member.person) || holds_entry {
        lobby.lesson.note_change();
    }
    lobby.visits.entry(client).and_modify(|visit| visit.placed_at = lobby.now);
    if let Place::Waiting(id) = member.place {
        tell_party(lobby, id, None);
    }
}

/// Puts a client at a running game, which then sends `START` and all that there is to see.
pub fn admit(lobby: &mut Lobby, client: ClientId, id: TableId, viewer: Viewer) {
    lobby.games.enter(client, id, viewer);
    note_move(lobby, client);
    if let Some((game, visit)) = lobby.games.get(id).zip(lobby.visits.get(&client)) {
        let hold = Hold::new(&visit.connection.client);
        game.link.tell(ToGame::Admit(visit.connection.clone(), viewer, hold));
    }
}

/// The seat's name comes with it, unless someone with a better right has it by now, in which case
/// that name is returned.
pub fn take_back_seat(lobby: &mut Lobby, client: ClientId, (id, seat): SeatAt) -> Option<Name> {
    let (name, held) = lobby.games.holdings((id, seat))?;
    let (name, Belongings { proof, last_join }) = (name.clone(), held.clone());
    // The table is not told of this, so that it never sees the seat empty.
    if let Some(old) = lobby.games.get(id)?.occupant(seat) {
        lobby.games.exit(old, false);
        replace(lobby, old);
    }
    lobby.visits.get_mut(&client)?.last_join = last_join;
    let twin = lobby.people.holder_of(&name).filter(|&twin| twin != client);
    let is_free = twin.is_none() && lobby.people.key_hash_of(&name).is_none();
    let takes_name = is_free || lobby.people.proves(proof, &name);
    if takes_name {
        twin.into_iter().for_each(|twin| replace(lobby, twin));
        rename(lobby, client, name.clone(), proof);
    }
    // Even without its name they speak as the seat, so its mute is theirs.
    let person = lobby.people.identity(client)?.person;
    if lobby.people.known_as(&name).is_some_and(|owner| lobby.settings.is_muted(owner)) {
        lobby.settings.mute(person, true);
    }
    lobby.settings.set_admitted(person, true);
    admit(lobby, client, id, Viewer::Player(seat));
    (!takes_name).then_some(name)
}

pub fn start_game(lobby: &mut Lobby, party: Party, seed: [u8; 32]) -> Opening {
    let mut players = players_of(lobby, &party);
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
    let hub = &lobby.services.hub;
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
        &lobby.services.reports,
    );
    let is_from_open_queue = party.pairing == Pairing::Queue && party.plan.is_shared();
    lobby.games.add(opening.heading.clone(), link, belongings, is_from_open_queue);
    for (seat, client) in seated() {
        lobby.games.enter(client, party.id, Viewer::Player(seat));
        note_move(lobby, client);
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

pub fn stop_game(lobby: &Lobby, id: TableId, why: Stopped) {
    if let Some(game) = lobby.games.get(id) {
        game.link.tell(ToGame::Input(Input::Stop(why)));
    }
}

/// Ends a waiting table, and frees its name.
pub fn close_party(lobby: &mut Lobby, id: TableId) -> Option<Party> {
    let party = lobby.waiting.close(id)?;
    lobby.table_names.free(&party.name);
    party.players.iter().for_each(|player| note_move(lobby, player.client));
    Some(party)
}

/// Programs hear of every change. People hear of few when someone keeps coming and going.
pub fn tell_party(lobby: &mut Lobby, id: TableId, newcomer: Option<ClientId>) {
    let is_calm = lobby.waiting.has_calm_news(lobby.now, id);
    let Some(party) = lobby.waiting.get(id) else { return };
    let mut news = Broadcast::new(party_news(lobby, party));
    for member in party.players.iter().filter_map(|player| lobby.member(player.client)) {
        if is_calm || newcomer == Some(member.id) || !member.client.reads_text() {
            news.send_to(&member.client.outbox);
        }
    }
}

pub fn party_line(lobby: &Lobby, party: &Party) -> Line {
    let mut players = players_of(lobby, party);
    let wishes: Vec<_> = players.iter().map(|player| player.team).collect();
    let teams = party.plan.terms.seating.share_out(&wishes, party.plan.terms.bots);
    players.iter_mut().zip(teams).for_each(|(player, team)| player.team = Some(team));
    Heading::new(party.name.clone(), party.plan.clone(), party.pairing, players)
        .table_line(party.needs())
}

/// The line, with words on who is missing and what can be done about it.
pub fn party_news(lobby: &Lobby, party: &Party) -> Line {
    let host = party.host().and_then(|host| lobby.member(host));
    let words = match party.pairing {
        Pairing::Named => {
            WORDING.msg("waiting-named").with("host", host.map(|it| it.name.shown().clone()))
        }
        _ => WORDING.msg("waiting-open"),
    };
    party_line(lobby, party).reads(words.with("title", party.plan.about.wording.msg("title")))
}

fn players_of(lobby: &Lobby, party: &Party) -> Vec<Player> {
    let players = party.players.iter().filter_map(|arrival| {
        let member = lobby.member(arrival.client)?;
        let Arrival { team, wish, entry, on_probation, .. } = arrival.clone();
        Some(Player {
            team,
            wish,
            entry,
            on_probation,
            ..Player::new(member.name, member.client.kind())
        })
    });
    players.collect()
}
