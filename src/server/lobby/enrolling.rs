//! Putting a class list into use, also in the middle of a lesson.

use std::sync::Arc;

use super::state::{Lobby, Member, Place};
use super::{WORDING, moving, pages};
use crate::players::keys::Claim;
use crate::players::roster::Roster;
use crate::server::client::Role;
use crate::store::Change;
use crate::wire::Line;

/// Whoever the list shuts out may finish the game that they are in, and begins no other.
pub fn use_roster(lobby: &mut Lobby, roster: Option<Arc<Roster>>) {
    let is_pupil = |it: &Member| it.client.role() != Role::Screen;
    let (welcome, shut_out): (Vec<Member>, Vec<Member>) =
        lobby.members().filter(is_pupil).partition(|it| lobby.check_welcome(it).is_ok());
    if let Some(roster) = &roster {
        lock_names(lobby, roster);
    }
    lobby.services.hub.set_has_roster(roster.is_some());
    lobby.people.set_roster(roster);

    let notice = Line::notice("class-list").text(WORDING.msg("class-list-in-use"));
    for member in welcome {
        if lobby.check_welcome(&member).is_err() {
            if let Place::Waiting(_) = member.place {
                moving::vacate(lobby, member.id, true);
            }
            member.client.send(&notice);
        }
    }
    let notice = Line::notice("admitted").text(WORDING.msg("class-list-admits"));
    for member in shut_out.iter().filter(|it| lobby.check_welcome(it).is_ok()) {
        member.client.send(&notice);
    }
    pages::tell_all_rooms(lobby);
}

/// A name that is locked already keeps its key.
fn lock_names(lobby: &mut Lobby, roster: &Roster) {
    let hub = &lobby.services.hub;
    let Some((teacher_key, store)) = hub.teacher_key.zip(hub.store.as_ref()) else { return };
    let names = roster.pupils().iter().map(|pupil| &pupil.name);
    let unlocked = names.filter(|name| lobby.people.key_hash_of(name).is_none());
    let claims: Vec<Claim> = unlocked.map(|it| Claim::new(it, teacher_key.first_for(it))).collect();
    claims.iter().for_each(|claim| lobby.people.set_claim(claim.clone()));
    if !claims.is_empty() {
        store.queue(Change::Claims(claims));
    }
}
