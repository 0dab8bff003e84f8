//! `RENAME`: taking a name off people, tables, standings and records at once.

use super::state::{Errand, Lobby, Member, Place};
use super::{WORDING, moving, rounds};
use crate::players::keys::Claim;
use crate::players::names::{Name, Renaming};
use crate::server::client::Role;
use crate::server::reply::{Answer, Handled};
use crate::store::Change;
use crate::wire::{ErrorCode, Line, Refusal, excerpt};

pub fn rename(lobby: &mut Lobby, old: String, new: &str) -> Handled {
    let missing =
        ErrorCode::NotFound.because(WORDING.msg("no-such-pupil").with("name", excerpt(&old)));
    let renaming = Renaming { old: Name::as_shown(old), new: Name::choose(new)? };
    let is_theirs =
        |member: &Member| !member.client.is_teacher() && renaming.apply(&member.name).is_some();
    let members: Vec<Member> = lobby.members().filter(is_theirs).collect();
    check(lobby, &renaming, &members)?;

    let was_in_use = rename_in_lobby(lobby, &renaming, members);
    let (hub, errands) = (lobby.services.hub.clone(), lobby.services.errands.clone());
    let conclude = move |lobby: &mut Lobby, renaming: &Renaming, was_stored: bool| {
        if !was_in_use && !was_stored {
            return Err(missing);
        }
        withdraw(lobby, renaming);
        Ok(Answer::says(WORDING.msg("done")))
    };
    if hub.store.is_none() || !renaming.old.is_chosen() {
        return conclude(lobby, &renaming, false);
    } else if was_in_use {
        lobby.settings.replace_name(&renaming);
    }
    // From a task, so that a game that is ending just now is stored first.
    Ok(Answer::later(move |reply| {
        hub.clone().tasks.spawn(async move {
            let Ok(store) = hub.store() else { return };
            // If the disk is failing, the change is made when it can be.
            let was_stored = store.change(Change::Rename(renaming.clone())).await != Ok(Some(0));
            let errand: Errand =
                Box::new(move |lobby| reply.send_after(|| conclude(lobby, &renaming, was_stored)));
            let _ = errands.send(errand);
        });
    }))
}

fn check(lobby: &Lobby, renaming: &Renaming, members: &[Member]) -> Result<(), Refusal> {
    let Renaming { old, new } = renaming;
    let (has_roster, why) =
        (lobby.people.roster().is_some(), |id| WORDING.msg(id).with("name", new.shown()));
    let is_taken = |name: Name| {
        lobby.people.holder_of(&name).is_some_and(|holder| members.iter().all(|it| it.id != holder))
    };
    let names = members.iter().filter_map(|member| renaming.apply(&member.name));
    let other = lobby.people.known_as(new).filter(|&it| Some(it) != lobby.people.known_as(old));
    let is_anothers =
        other.is_some_and(|it| lobby.tournaments.has_entry(it) || lobby.settings.is_muted(it));
    if is_anothers || names.chain([new.clone()]).any(is_taken) {
        Err(ErrorCode::NameTaken.because(why("name-in-use")))
    } else if new.owner() != old.owner() && (has_roster || lobby.people.key_hash_of(new).is_some())
    {
        Err(ErrorCode::NameTaken.because(why("rename-locked").with("roster", has_roster)))
    } else {
        Ok(())
    }
}

/// False if the lobby knows the name from nowhere.
fn rename_in_lobby(lobby: &mut Lobby, renaming: &Renaming, members: Vec<Member>) -> bool {
    let (was_seated, was_entered) =
        (lobby.games.rename(renaming), lobby.tournaments.rename(renaming));
    let was_in_use = was_seated || was_entered || !members.is_empty();
    if was_in_use {
        lobby.people.rename(renaming);
    }
    if was_entered {
        rounds::save_standings(lobby);
        rounds::save(lobby);
    }
    for earlier in members {
        let Some(member) = lobby.member(earlier.id) else { continue };
        let notice = Line::notice("renamed").with("name", member.name.shown());
        member.client.send(&notice.text(WORDING.msg("renamed")));
        if let Place::Waiting(id) = member.place {
            moving::tell_party(lobby, id, Some(member.id));
        }
    }
    was_in_use
}

fn withdraw(lobby: &mut Lobby, renaming: &Renaming) {
    let Renaming { old, new } = renaming;
    lobby.settings.replace_name(renaming);
    lobby.people.rename(renaming);
    lobby.passes.rename(renaming);
    lobby.endings.rename(renaming);
    lobby.pages.rename(renaming);
    lobby.lesson.note_change();

    // The records stay under the same key.
    let claim = lobby.people.key_hash_of(old).filter(|_| lobby.people.key_hash_of(new).is_none());
    if let Some((key_hash, store)) = claim.zip(lobby.services.hub.store.as_ref()) {
        let name = new.shown().split('.').next().unwrap_or_default().to_owned();
        let claim = Claim { player: new.owner().to_owned(), name, key_hash };
        store.queue(Change::Claims(vec![claim.clone()]));
        lobby.people.set_claim(claim);
    }
    let shows_names = |it: &Member| it.client.role() != Role::Bot && !it.client.reads_text();
    lobby.tell(Line::notice("names-changed").text(WORDING.msg("names-changed")), shows_names);
}
