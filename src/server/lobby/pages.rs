//! What only the web page is told, and what it gets back after a reload.

use super::moving;
use super::state::pages::{LastScreen, Leftovers};
use super::state::{Lobby, Member};
use crate::engine::Viewer;
use crate::players::keys::Key;
use crate::server::client::ClientId;
use crate::server::game::TableId;
use crate::server::reply::Answer;
use crate::wire::{Line, Mode};

/// Sends a page `ROOM`, unless it already knows all that is in it.
pub fn tell_room(lobby: &mut Lobby, client: ClientId) {
    let is_web =
        lobby.visits.get(&client).is_some_and(|it| it.connection.client.outbox.voice().is_web());
    let Some(member) = is_web.then(|| lobby.member(client)).flatten() else { return };
    let tab = lobby.pages.tab(client);
    let room = Line::new("ROOM")
        .with("token", tab.token.to_string())
        .with("paused", lobby.settings.controls().is_paused)
        .with("muted", lobby.settings.is_chat_off() || lobby.settings.is_muted(member.person))
        .with("locked", lobby.people.key_hash_of(&member.name).is_some());
    if tab.told.as_ref() != Some(&room) {
        member.client.outbox.write(|page| page.line_for_page(&room));
        tab.told = Some(room);
    }
}

pub fn tell_all_rooms(lobby: &mut Lobby) {
    for client in lobby.pages.clients() {
        tell_room(lobby, client);
    }
}

/// Answers a page's `RESUME` with the token of its earlier connection, or of a game that is over.
pub fn resume(lobby: &mut Lobby, member: &Member, token: Key) -> Option<Answer> {
    let voice = member.client.outbox.voice();
    if !voice.is_web() {
        return None;
    }
    if let Some(LastScreen { review, heading, seat }) =
        lobby.pages.last_screen(token).filter(|_| voice.mode == Mode::Page)
    {
        let viewer = Viewer::Player(seat);
        lobby.visits.get_mut(&member.id)?.last_game = Some((review.clone(), viewer));
        return Some(Answer::lines(Line::ok(), move |page| {
            review.write_last_screen(&heading, viewer, page)
        }));
    }
    // A laptop that slept may leave its connection open, and with it its name taken.
    if let Some(old) = lobby.pages.client_with(token).filter(|&old| old != member.id) {
        moving::replace(lobby, old);
    }
    let Leftovers { last_join, place_in_line } = lobby.pages.leftovers(token)?;
    lobby.visits.get_mut(&member.id)?.last_join = last_join;
    lobby.pages.tab(member.id).place_in_line = place_in_line;
    Some(Answer::ok())
}

/// A page that is back at the table where it was waiting has the place that it had.
pub fn restore_place_in_line(lobby: &mut Lobby, client: ClientId, table: TableId) {
    if lobby.pages.is_open(client)
        && let Some((former, ahead)) = lobby.pages.tab(client).place_in_line.take()
        && former == table
    {
        lobby.waiting.move_last_to(table, ahead);
    }
}
