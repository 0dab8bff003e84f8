//! Changing names and keys wherever the lobby has them.

use super::{Lobby, Member, Place, journal, party_news, places, web_pages};
use crate::players::keys::{Claim, Key};
use crate::players::names::{Name, Renaming};
use crate::server::client::{ClientId, Role};
use crate::server::lobby::WORDING;
use crate::store::Change;
use crate::wire::Line;

pub fn members_renamed_by(lobby: &Lobby, renaming: &Renaming) -> Vec<Member> {
    let is_theirs =
        |member: &Member| !member.client.is_teacher() && renaming.apply(&member.name).is_some();
    lobby.members().filter(is_theirs).collect()
}

/// For a change that the records have made already.
pub fn rename_everywhere(lobby: &mut Lobby, renaming: &Renaming) {
    rename_in_lobby(lobby, renaming);
    rename_in_what_is_over(lobby, renaming);
}

/// False if the lobby knows the name from nowhere.
pub fn rename_in_lobby(lobby: &mut Lobby, renaming: &Renaming) -> bool {
    let members = members_renamed_by(lobby, renaming);
    let was_seated = lobby.games.rename(renaming);
    let was_entered = lobby.rounds.as_mut().is_some_and(|rounds| rounds.rename(renaming))
        | lobby.scoreboard.rename(renaming);
    let was_in_use = was_seated || was_entered || !members.is_empty();
    if was_in_use {
        lobby.people.rename(renaming);
    }
    if was_entered {
        journal::save_standings(lobby);
        journal::save_tournament(lobby);
    }
    for earlier in members {
        let is_changed = |member: &Member| member.name != earlier.name;
        let Some(member) = lobby.member(earlier.id).filter(is_changed) else { continue };
        let notice = Line::notice("renamed").with("name", member.name.shown());
        member.client.send(&notice.text(WORDING.msg("renamed")));
        if let Place::Waiting(id) = member.place {
            party_news::tell_party(lobby, id, Some(member.id));
        }
    }
    was_in_use
}

fn rename_in_what_is_over(lobby: &mut Lobby, renaming: &Renaming) {
    lobby.exam_passes.rename(renaming);
    lobby.endings.rename(renaming);
    lobby.tabs.rename(renaming);
    lobby.lesson.note_change();
    let shows_names = |it: &Member| it.client.role() != Role::Bot && !it.client.reads_text();
    lobby.tell(Line::notice("names-changed").text(WORDING.msg("names-changed")), shows_names);
}

/// Nobody may take the old name again.
pub fn withdraw(lobby: &mut Lobby, renaming: &Renaming) {
    let Renaming { old, new } = renaming;
    lobby.settings.replace_name(renaming);
    lobby.people.rename(renaming);

    // The records stay under the same key.
    let claim = lobby.people.key_hash_of(old).filter(|_| lobby.people.key_hash_of(new).is_none());
    if let Some((key_hash, store)) = claim.zip(lobby.hub.store.as_ref()) {
        let name = new.shown().split('.').next().unwrap_or_default().to_owned();
        let claim = Claim { player: new.owner().to_owned(), name, key_hash };
        store.queue(Change::Claim(claim.clone()));
        lobby.people.set_claim(claim);
    }
    rename_in_what_is_over(lobby, renaming);
}

/// False if the lobby knows the name from nowhere.
pub fn take_out_of_lesson(lobby: &mut Lobby, blanking: &Renaming) -> bool {
    let members = members_renamed_by(lobby, blanking);
    for member in &members {
        member.client.dismiss("kicked");
        places::remove(lobby, member.id, true);
    }
    lobby.games.give_up_seats_of(blanking);
    rename_everywhere(lobby, blanking);
    lobby.settings.forget(&blanking.old);
    let was_known = lobby.people.forget(&blanking.old) || !members.is_empty();
    journal::write_anew(lobby);
    was_known
}

/// Tells those who have shown a name's key that it is being replaced.
pub fn sign_out(lobby: &Lobby, name: &Name, except: Option<ClientId>) {
    let notice =
        Line::notice("signed-out").with("name", name.shown()).text(WORDING.msg("signed-out"));
    lobby.tell(notice, |it| {
        Some(it.id) != except && it.name.owner() == name.player() && lobby.is_signed_in(it)
    });
}

/// The name's new key replaces its old one. Says whether it is the asker's own name.
pub fn set_key(lobby: &mut Lobby, asker: ClientId, name: &Name, key: Key) -> bool {
    sign_out(lobby, name, Some(asker));
    lobby.people.set_claim(Claim::new(name, key));
    let is_own = lobby.member(asker).is_some_and(|member| member.name == *name);
    if is_own {
        lobby.people.set_proof(asker, Some(key.digest()));
        if let Some(seat) = lobby.games.seat_of(asker) {
            lobby.games.sign(seat, name, Some(key.digest()));
        }
    }
    web_pages::tell_room(lobby, asker);
    is_own
}

/// Gives a client a name that it has the right to, in place of whoever holds it. Says whether a
/// seat came with the name.
pub fn give(lobby: &mut Lobby, client: ClientId, name: Name, is_signed_in: bool) -> bool {
    let holder = lobby.people.holder_of(&name).filter(|&holder| holder != client);
    let (games, proof) = (&lobby.games, lobby.people.key_hash_of(&name));
    let was_signed = |seat: &&_| games.holdings(**seat).is_some_and(|(_, it)| it.proof.is_some());
    let dropped = games.kept_for(&name).iter().rfind(was_signed).copied().filter(|_| is_signed_in);
    let seat = holder.and_then(|holder| games.seat_of(holder)).or(dropped);
    let seat = seat.filter(|&seat| lobby.games.sign(seat, &name, proof));
    if let Some(seat) = seat {
        places::vacate(lobby, client, true);
        places::take_back_seat(lobby, client, seat);
    } else {
        holder.into_iter().for_each(|holder| places::replace(lobby, holder));
        places::rename(lobby, client, name, proof);
    }
    seat.is_some()
}
