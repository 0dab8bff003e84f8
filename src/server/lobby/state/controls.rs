//! What the teacher's pause, door and `KICK` do to the room.

use std::collections::HashSet;

use super::{Lobby, Member, places};
use crate::server::game::ToGame;
use crate::table::{self, Controls};

pub fn set(lobby: &mut Lobby, controls: Controls) {
    lobby.settings_mut().set_controls(controls);
    for game in lobby.games.all() {
        game.link.tell(ToGame::Input(table::Input::Controls(controls)));
    }
}

pub fn close_door(lobby: &mut Lobby) {
    let present = lobby.members().map(|it| it.person).filter(|&it| lobby.settings.admits(Some(it)));
    let mut insiders: HashSet<_> = present.collect();
    let seated =
        lobby.games.all().flat_map(|game| &game.heading.players).filter(|it| it.token.is_some());
    insiders.extend(seated.map(|player| lobby.people.person_called(&player.name)));
    lobby.settings_mut().set_door(Some(insiders));
}

/// Behind a closed door they cannot come back.
pub fn kick(lobby: &mut Lobby, member: &Member) {
    member.client.dismiss("kicked");
    lobby.settings_mut().set_admitted(member.person, false);
    places::remove(lobby, member.id, true);
}
