//! Moving clients into the room and out of it, and between the lobby, waiting tables and games.

use super::{Allowances, Intent, Lobby, Place, Visit, party_news};
use crate::engine::Viewer;
use crate::players::names::Name;
use crate::server::client::ClientId;
use crate::server::game::{Belongings, Connection, Route, TableId, ToGame};
use crate::server::lobby::facts::games::SeatAt;
use crate::server::lobby::facts::parties::Party;
use crate::server::lobby::facts::people::Proof;
use crate::server::lobby::tournament::rounds::Rounds;
use crate::server::reply::Hold;
use crate::table::{self, Stopped};

pub fn arrive(lobby: &mut Lobby, connection: Connection, allowances: Allowances) {
    connection.client.activity().heard_at = lobby.now;
    *connection.route() = Route::Lobby;
    let Lobby { people, settings, rounds, parties, now, .. } = lobby;
    let tournament = rounds.as_ref().map(Rounds::tournament);
    people.sweep(|it| {
        settings.concerns(it)
            || tournament.is_some_and(|all| all.entry_of(it).is_some())
            || !parties.walkouts_of(it).is_whole(*now)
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
    if lobby.tabs.is_open(client) {
        lobby.tabs.close(client, lobby.leftovers_of(client));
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
        lobby.parties.exit(client).map(|it| (it.id, it.players.is_empty()))
    {
        lobby.parties.charge_walkout(lobby.now, member.person);
        if is_empty {
            drop(close_party(lobby, id))
        } else {
            party_news::tell_party(lobby, id, None)
        }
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
    if game.is_some() || lobby.parties.party_of(client).is_some() {
        visit.last_game = None;
        if visit.intent == Intent::Joining {
            visit.intent = Intent::Nothing;
        }
    }
}

/// Gives a client a name that it has the right to.
pub(super) fn rename(lobby: &mut Lobby, client: ClientId, name: Name, proof: Proof) {
    let Some(before) = lobby.member(client) else { return };
    let was_muted = lobby.settings.is_muted(before.person);
    let Lobby { people, settings, rounds, .. } = lobby;
    let tournament = rounds.as_ref().map(Rounds::tournament);
    let entry = tournament.and_then(|tournament| tournament.entry_of(before.person));
    let holds_entry = entry.is_some_and(|entry| entry.name.player() == before.name.player());
    let is_wanted = |person| {
        settings.is_muted(person) || tournament.is_some_and(|all| all.entry_of(person).is_some())
    };
    // Behind a closed door, a new name does not make a new person who could let others in.
    let is_shut_in = settings.is_door_closed() && people.known_as(&name).is_none();
    people.take_name(client, name, proof, was_muted || holds_entry || is_shut_in, is_wanted);
    let Some(member) = lobby.member(client) else { return };
    member.client.set_person(member.person.0);
    // A muted client that has shown a key has shown another name of its own.
    if was_muted && member.name.pupil().is_none() {
        lobby.settings.mute(member.person, true);
    }
    if let Some(rounds) = &mut lobby.rounds
        && holds_entry
        && member.person == before.person
    {
        rounds.follow_name(member.person, member.name);
    }
    lobby.settings.set_admitted(member.person, true);
    if lobby.settings.concerns(member.person) || holds_entry {
        lobby.lesson.note_change();
    }
    lobby.visits.entry(client).and_modify(|visit| visit.placed_at = lobby.now);
    if let Place::Waiting(id) = member.place {
        party_news::tell_party(lobby, id, None);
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

/// All of a game's players have lost their connection, or one of them is back.
pub fn note_desertion(lobby: &mut Lobby, id: TableId, is_deserted: bool) {
    if let Some(oldest) = lobby.games.note_desertion(id, is_deserted) {
        lobby.tell_game(oldest, table::Input::Stop(Stopped::Abandoned));
    }
}

/// Ends a waiting table, and frees its name.
pub fn close_party(lobby: &mut Lobby, id: TableId) -> Option<Party> {
    let party = lobby.parties.close(id)?;
    lobby.table_names.free(&party.name);
    party.players.iter().for_each(|player| note_move(lobby, player.client));
    Some(party)
}
