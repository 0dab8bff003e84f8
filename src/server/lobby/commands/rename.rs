//! `RENAME`: taking a name off people, tables, standings and records at once.

use crate::classes::{Class, Pupil};
use crate::files::Person;
use crate::players::names::{Name, Renaming};
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, names};
use crate::server::reply::{Answer, Handled};
use crate::store::names::stored_names;
use crate::store::{Change, pupils, school};
use crate::wire::{ErrorCode, Msg, Refusal, excerpt};

/// Two names' records become one only if the teacher `merges` them.
pub fn rename(lobby: &mut Lobby, old: &str, new: &str, merges: bool) -> Handled {
    let (spelling, class) = (Name::choose(new)?, lobby.class().clone());
    let renaming = Renaming { old: class.name_for(old), new: class.name_for(new) };
    if renaming.old.pupil().or(renaming.new.pupil()).is_some() {
        return rename_pupil(lobby, &class, renaming, spelling, merges);
    }
    check(lobby, &renaming)?;
    let hub = lobby.hub().clone();
    if merges || hub.store.is_none() || renaming.old.player() == renaming.new.player() {
        return rename_player(lobby, renaming);
    }
    let names = [renaming.old.clone(), renaming.new.clone()];
    let have_records = async move {
        let read = move |database: &_| {
            let [old, new] = names.map(|name| stored_names(database, class.id, &name));
            Ok(!old?.is_empty() && !new?.is_empty())
        };
        hub.read(read).await
    };
    Ok(lobby.after(have_records, move |lobby, have_records| {
        if have_records? {
            return Err(ask_to_merge(WORDING.msg("has-records"), &renaming));
        }
        check(lobby, &renaming)?;
        rename_player(lobby, renaming)
    }))
}

fn ask_to_merge(why: Msg, Renaming { old, new }: &Renaming) -> Refusal {
    let question = WORDING.msg("merge-question").with("why", why.with("new", new.shown()));
    let question = question.with("old", old.shown()).with("new", new.shown());
    ErrorCode::NameTaken.because(question).caused_by("merge")
}

/// The lobby hears of a pupil's new name from the records, as it does when their list changes.
fn rename_pupil(
    lobby: &Lobby,
    class: &Class,
    renaming: Renaming,
    spelling: Name,
    merges: bool,
) -> Handled {
    let Renaming { old, new } = &renaming;
    let (pupil, holder) = (class.owner_of(old), class.owner_of(new));
    let refuse = |code: ErrorCode, id| Err(code.because(WORDING.msg(id).with("name", new.shown())));
    let (kept, absorbed): (&Pupil, Option<Name>) = match (pupil, holder) {
        _ if old.owner() != old.player() || new.owner() != new.player() => {
            return refuse(ErrorCode::BadArgument, "rename-the-pupil");
        }
        (Some(pupil), None) => (pupil, merges.then(|| new.clone())),
        (Some(pupil), Some(holder)) if pupil.id == holder.id => (pupil, None),
        (Some(pupil), Some(holder)) if pupil.is_listed && holder.is_listed => {
            return refuse(ErrorCode::NameTaken, "name-is-a-classmates");
        }
        (_, Some(holder)) if !merges => {
            let why = WORDING.msg("name-is-a-pupils").with("pupil", holder.person.full_name());
            return Err(ask_to_merge(why.with("listed", holder.is_listed), &renaming));
        }
        (Some(pupil), Some(_)) if pupil.is_listed => (pupil, Some(new.clone())),
        (_, Some(holder)) => (holder, Some(old.clone())),
        (None, None) => return Err(no_such_pupil(old.shown())),
    };
    let (store, class_id, id) = (lobby.hub().store()?.clone(), class.id, kept.id);
    let merger = absorbed.clone().map(|old| Renaming { old, new: spelling.of_pupil(id) });
    let edit = move |database: &_| {
        let school = school::read(database)?;
        let class = school.class(class_id).ok_or_else(|| WORDING.msg("class-has-changed"))?;
        let holder = class.name_for(spelling.shown()).pupil();
        let is_free = [None, Some(id), absorbed.as_ref().and_then(Name::pupil)].contains(&holder);
        let pupil =
            class.pupil(id).filter(|_| is_free).ok_or_else(|| WORDING.msg("class-has-changed"))?;
        if let Some(other) = &absorbed {
            pupils::absorb(database, class_id, pupil, other)?;
        } else if holder.is_none() && !stored_names(database, class_id, &spelling)?.is_empty() {
            return Ok(false);
        }
        let person = Person { nickname: spelling.shown().clone(), ..pupil.person.clone() };
        pupils::rename(database, class_id, pupil, &person).map(|()| true)
    };
    Ok(lobby.after(async move { store.edit(edit).await }, move |lobby, edited| {
        if !edited.map_err(|it| ErrorCode::Unavailable.because(it.why()))? {
            return Err(ask_to_merge(WORDING.msg("has-records"), &renaming));
        }
        merger.iter().for_each(|merger| names::rename_everywhere(lobby, merger));
        Ok(Answer::says(WORDING.msg("done")))
    }))
}

/// For a name that is no pupil's.
fn rename_player(lobby: &mut Lobby, renaming: Renaming) -> Handled {
    let was_in_use = names::rename_in_lobby(lobby, &renaming);
    let conclude = move |lobby: &mut Lobby, renaming: &Renaming, was_stored: bool| {
        if !was_in_use && !was_stored {
            return Err(no_such_pupil(renaming.old.shown()));
        }
        names::withdraw(lobby, renaming);
        Ok(Answer::says(WORDING.msg("done")))
    };
    let Some(store) = lobby.hub().store.clone().filter(|_| renaming.old.is_chosen()) else {
        return conclude(lobby, &renaming, false);
    };
    if was_in_use {
        lobby.settings_mut().replace_name(&renaming);
    }
    // From a task, so that a game that is ending just now is stored first.
    let change = Change::Rename(renaming.clone());
    Ok(lobby.after(async move { store.change(change).await }, move |lobby, changed| {
        // If the disk is failing, the change is made when it can be.
        conclude(lobby, &renaming, changed != Ok(Some(0)))
    }))
}

pub fn no_such_pupil(name: &str) -> Refusal {
    ErrorCode::NotFound.because(WORDING.msg("no-such-pupil").with("name", excerpt(name)))
}

fn check(lobby: &Lobby, renaming: &Renaming) -> Result<(), Refusal> {
    let (Renaming { old, new }, members) = (renaming, names::members_renamed_by(lobby, renaming));
    let taken = |id| Err(ErrorCode::NameTaken.because(WORDING.msg(id).with("name", new.shown())));
    let is_taken = |name: Name| {
        lobby
            .people()
            .holder_of(&name)
            .is_some_and(|holder| members.iter().all(|it| it.id != holder))
    };
    let names = members.iter().filter_map(|member| renaming.apply(&member.name));
    let other = lobby.people().known_as(new).filter(|&it| Some(it) != lobby.people().known_as(old));
    let is_anothers = other.is_some_and(|it| lobby.has_entry(it) || lobby.settings().is_muted(it));
    if is_anothers || names.chain([new.clone()]).any(is_taken) {
        taken("name-in-use")
    } else if new.owner() != old.owner() && lobby.people().key_hash_of(new).is_some() {
        taken("rename-locked")
    } else {
        Ok(())
    }
}
