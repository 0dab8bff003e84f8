//! What only the web page is told, and what it gets back after a reload or a restart.

use std::sync::Arc;

use super::{Lobby, Member, Place, Visit, places};
use crate::engine::{Seat, Viewer};
use crate::players::keys::Key;
use crate::server::client::{ClientId, Role};
use crate::server::game::TableId;
use crate::server::lobby::facts::tabs::{LastScreen, Leftovers};
use crate::server::records;
use crate::server::reply::Answer;
use crate::table::{Heading, Review};
use crate::wire::{Line, Mode};

/// After each of a page's commands. Sends it `ROOM`, unless it already knows all that is in that.
pub fn tell_room(lobby: &mut Lobby, client: ClientId) {
    let is_web =
        lobby.visits.get(&client).is_some_and(|it| it.connection.client.outbox.voice().is_web());
    let Some(member) = is_web.then(|| lobby.member(client)).flatten() else { return };
    let pass = lobby.is_inside(&member).then(|| lobby.lesson.pass().to_string());
    let class =
        pass.as_ref().filter(|_| lobby.school().has_a_list()).map(|_| lobby.class().name.clone());
    let tab = lobby.tabs.tab(client);
    let room = Line::new("ROOM")
        .with("token", tab.token.to_string())
        .with("paused", lobby.settings.controls().is_paused)
        .with("muted", lobby.settings.is_chat_off() || lobby.settings.is_muted(member.person))
        .with("locked", lobby.people.key_hash_of(&member.name).is_some())
        .with("class", class)
        .with("pass", pass);
    if tab.told.as_ref() != Some(&room) {
        member.client.outbox.write(|page| page.line_for_page(&room));
        tab.told = Some(room);
    }
    save(lobby, client);
}

pub fn tell_all_rooms(lobby: &mut Lobby) {
    for client in lobby.tabs.clients() {
        tell_room(lobby, client);
    }
}

/// Answers a page's `RESUME` with the token of its earlier connection, or of a game that is over.
pub fn resume(lobby: &mut Lobby, member: &Member, token: Key) -> Option<Answer> {
    let voice = member.client.outbox.voice();
    if !voice.is_web() {
        return None;
    }
    match lobby.tabs.last_screen(token).filter(|_| voice.mode == Mode::Page) {
        Some(LastScreen::AtHand(review, heading, seat)) => {
            return Some(show_last_screen(lobby, member.id, review, heading, seat));
        }
        Some(LastScreen::Stored(id, seat)) => {
            return Some(read_last_screen(lobby, member, token, id, seat));
        }
        None => {}
    }
    // A laptop that slept may leave its connection open, and with it its name taken.
    if let Some(old) = lobby.tabs.client_with(token).filter(|&old| old != member.id) {
        places::replace(lobby, old);
    }
    let Leftovers { last_join, place_in_line } = lobby.tabs.leftovers(token)?;
    lobby.visits.get_mut(&member.id)?.last_join = last_join;
    lobby.tabs.tab(member.id).place_in_line = place_in_line;
    Some(Answer::ok())
}

fn show_last_screen(
    lobby: &mut Lobby,
    client: ClientId,
    review: Arc<Review>,
    heading: Arc<Heading>,
    seat: Seat,
) -> Answer {
    let viewer = Viewer::Player(seat);
    lobby.visits.entry(client).and_modify(|it| it.last_game = Some((review.clone(), viewer)));
    Answer::lines(Line::ok(), move |page| review.write_last_screen(&heading, viewer, page))
}

fn read_last_screen(lobby: &Lobby, member: &Member, token: Key, id: i64, seat: Seat) -> Answer {
    let (hub, asker, client) = (lobby.hub.clone(), member.client.clone(), member.id);
    let review = async move { records::review(&hub, &asker, id, seat).await };
    lobby.after(review, move |lobby, review| {
        // A tournament may have seated the player meanwhile.
        if lobby.member(client).is_none_or(|it| it.place != Place::Lobby) {
            return Ok(Answer::ok());
        }
        let review = Arc::new(review?);
        let mut heading = Heading::clone(&review.heading);
        heading.players.get_mut(seat).into_iter().for_each(|it| it.token = Some(token));
        Ok(show_last_screen(lobby, client, review, Arc::new(heading), seat))
    })
}

/// Writes what a page would come back to into the journal, unless that has it already.
fn save(lobby: &mut Lobby, client: ClientId) {
    // A workshop's bot joins many times a second, and joins again by itself.
    let is_person = |it: &Visit| it.connection.client.role() == Role::Person;
    if !lobby.visits.get(&client).is_some_and(|it| is_person(it) && it.last_join.is_some()) {
        return;
    }
    let (leftovers, tab) = (lobby.leftovers_of(client), lobby.tabs.tab(client));
    let saved = serde_json::to_string(&(tab.token, leftovers)).unwrap_or_default();
    if saved != tab.saved {
        lobby.hub.journal.page(&saved);
        tab.saved = saved;
    }
}

pub fn save_all_anew(lobby: &mut Lobby) {
    for client in lobby.tabs.clients() {
        lobby.tabs.tab(client).saved.clear();
        save(lobby, client);
    }
}

/// A page that is back at the table where it was waiting has the place that it had.
pub fn restore_place_in_line(lobby: &mut Lobby, client: ClientId, table: TableId) {
    if lobby.tabs.is_open(client)
        && let Some((former, ahead)) = lobby.tabs.tab(client).place_in_line.take()
        && lobby.table_names.find(&former) == Some(table)
    {
        lobby.parties.move_last_to(table, ahead);
    }
}
