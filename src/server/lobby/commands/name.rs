//! `NAME`, with or without a key.

use super::{assign, between_games, keys, transfer};
use crate::players::keys::Key;
use crate::players::names::Name;
use crate::server::command_row::split;
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, Member, Place, door_is_closed, names};
use crate::server::reply::{Answer, Handled, fault};
use crate::wire::{ErrorCode, Line, Refusal, excerpt};

/// A pupil's key takes the client to their class, and a name with no key to the visitors.
pub fn take_name(lobby: &mut Lobby, member: &Member, typed: &str) -> Handled {
    if let Place::Playing(_) = member.place {
        return Err(ErrorCode::NotNow.because(WORDING.msg("no-rename-in-game")));
    }
    let (school, (text, key)) = (lobby.school().clone(), split(typed));
    let wrong = |name: &str| {
        let id = if school.has_a_list() { "wrong-slip" } else { "wrong-key" };
        ErrorCode::Denied.because(WORDING.msg(id).with("name", excerpt(name)))
    };
    // Either the name or the key may have spaces in it.
    let mut readings = [Some((text, key)), typed.rsplit_once(' ')].into_iter().flatten();
    let slip = readings.find_map(|(text, key)| Some((text, school.pupil_with(Key::parse(key)?)?)));
    if let Some((text, (class, pupil))) = slip {
        let name = keys::try_key(lobby, member, class.name_meant(pupil, text), wrong(text))?;
        let (proof, knocker) = (pupil.lock.key_hash, name.clone());
        let check = move |there: &Lobby| check_door(there, None, &knocker);
        return transfer::to(lobby, member, class.id, check, move |lobby, member| {
            // The key may have been replaced on the way.
            let is_signed_in = lobby.people().proves(Some(proof), &name);
            is_signed_in.then_some(()).ok_or_else(fault)?;
            give_name(lobby, member, lobby.class().up_to_date(&name), is_signed_in)
        });
    }
    Name::choose(text)?;
    let name = lobby.class().name_for(text);
    let has_shown_key = name.pupil().is_some() && lobby.people().proves(member.proof, &name);
    if lobby.is_open_to_all() || has_shown_key && key.is_empty() {
        let is_signed_in = sign_in(lobby, member, &name, key)?;
        return give_name(lobby, member, name, is_signed_in);
    } else if Key::parse(key).is_some() || typed.contains('-') {
        return keys::try_key(lobby, member, None, wrong(text));
    }
    let needs_slip = || ErrorCode::Denied.because(WORDING.msg("roster-only"));
    if lobby.is_entrance() || name.pupil().is_some() {
        return Err(needs_slip());
    }
    let check = move |there: &Lobby| there.is_open_to_all().then_some(()).ok_or_else(needs_slip);
    let typed = typed.to_owned();
    transfer::to(lobby, member, school.entrance().id, check, move |lobby, member| {
        take_name(lobby, member, &typed)
    })
}

/// A closed door lets in whoever was there before, under the name that they had or another.
fn check_door(lobby: &Lobby, member: Option<&Member>, name: &Name) -> Result<(), Refusal> {
    let people = [member.map(|it| it.person), lobby.people().known_as(name)];
    people
        .into_iter()
        .any(|it| lobby.settings().admits(it))
        .then_some(())
        .ok_or_else(door_is_closed)
}

fn give_name(lobby: &mut Lobby, member: &Member, name: Name, is_signed_in: bool) -> Handled {
    let taken = |id| Err(ErrorCode::NameTaken.because(WORDING.msg(id).with("name", name.shown())));
    let holder = lobby.people().holder_of(&name).filter(|&holder| holder != member.id);
    if !is_signed_in && lobby.settings().is_withdrawn(&name) {
        return taken("name-withdrawn");
    }
    check_door(lobby, Some(member), &name)?;
    if holder.is_some() && !is_signed_in {
        return taken("name-in-use");
    } else if name != member.name {
        keys::spend_rename(lobby, member)?;
    }

    let ok = Line::ok().with("name", name.shown()).reads(WORDING.msg("named"));
    if !names::give(lobby, member.id, name, is_signed_in) {
        assign::remind(lobby, member);
        between_games::say_what_next(lobby, member.id);
    }
    Ok(Answer::line(ok))
}

/// Whether the client has shown that it may use a claimed name. False for an unclaimed one.
fn sign_in(lobby: &mut Lobby, member: &Member, name: &Name, key: &str) -> Result<bool, Refusal> {
    let why = |id| WORDING.msg(id).with("name", name.shown());
    match (lobby.people().key_hash_of(name), Key::parse(key)) {
        (None, _) if key.is_empty() => Ok(false),
        (None, None) => Err(ErrorCode::BadArgument.because(why("name-is-one-word"))),
        (None, Some(_)) => {
            let id = if lobby.school().has_a_list() { "wrong-slip" } else { "name-not-claimed" };
            keys::try_key(lobby, member, None, ErrorCode::Denied.because(why(id)))
        }
        (hash, _) if key.is_empty() && member.proof == hash => Ok(true),
        _ if key.is_empty() => Err(ErrorCode::NameTaken.because(why("name-claimed"))),
        (hash, key) => {
            let fits = (key.map(Key::digest) == hash).then_some(true);
            keys::try_key(lobby, member, fits, ErrorCode::Denied.because(why("wrong-key")))
        }
    }
}
