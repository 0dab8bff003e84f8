//! Following the class as the records change it, also in the middle of a lesson: who may take
//! part, and under which name and key.

use std::sync::Arc;

use super::{Lobby, Member, Place, names, places, web_pages};
use crate::classes::{Pupil, School};
use crate::players::keys::Key;
use crate::players::names::Renaming;
use crate::server::client::Role;
use crate::server::lobby::WORDING;
use crate::wire::Line;

pub fn follow(lobby: &mut Lobby, school: Arc<School>) {
    let before = lobby.class().clone();
    // A class that has been deleted has no lobby for much longer.
    let Some(now) = school.class(before.id).cloned() else { return };
    let pairs = || now.pupils().iter().filter_map(|new| Some((before.pupil(new.id)?, new)));
    for (old, _) in pairs().filter(|(old, new)| old.lock != new.lock) {
        names::sign_out(lobby, &old.name, None);
        lobby.people.revoke_proofs(&old.name);
    }
    // Whoever's slip has stopped working may have noted the pass.
    let works =
        |old: &Pupil| now.pupil(old.id).is_some_and(|it| it.lock == old.lock && now.admits(it));
    if before.stage != now.stage || before.pupils().iter().any(|it| before.admits(it) && !works(it))
    {
        lobby.lesson.set_pass(Key::random());
        lobby.lesson.note_change();
    }
    if before.stage != now.stage {
        lobby.visits.values_mut().for_each(|visit| visit.is_shown_in = false);
    }
    change(lobby, |lobby| {
        lobby.people.set_school(school, now.clone());
        for (old, new) in pairs().filter(|(old, new)| old.person != new.person) {
            let renaming = Renaming { old: old.name.clone(), new: new.name.clone() };
            names::rename_everywhere(lobby, &renaming);
        }
    });
}

/// Whoever is shut out by `change` may finish the game that they are in, and begins no other.
pub fn change(lobby: &mut Lobby, change: impl FnOnce(&mut Lobby)) {
    let is_pupil = |it: &Member| it.client.role() != Role::Screen;
    let (inside, outside): (Vec<Member>, Vec<Member>) =
        lobby.members().filter(is_pupil).partition(|it| lobby.is_inside(it));
    change(lobby);

    let notice = Line::notice("class-list").text(WORDING.msg("class-list-in-use"));
    for member in inside {
        if !lobby.is_inside(&member) {
            if let Place::Waiting(_) | Place::Watching(_) = member.place {
                places::vacate(lobby, member.id, true);
            }
            member.client.send(&notice);
        }
    }
    let notice = Line::notice("admitted").text(WORDING.msg("class-list-admits"));
    for member in outside.iter().filter(|it| lobby.is_inside(it)) {
        member.client.send(&notice);
    }
    web_pages::tell_all_rooms(lobby);
}
