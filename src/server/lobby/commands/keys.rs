//! `CLAIM`, and checking and handing out keys.

use crate::players::keys::{Claim, Key};
use crate::players::names::Name;
use crate::players::rate;
use crate::server::client::ClientId;
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, Member, names};
use crate::server::reply::{Answer, Handled};
use crate::store::Change;
use crate::wire::{ErrorCode, Line, Refusal};

const MOST_CLAIMS: usize = 100_000;

/// Checks a key or token. Only wrong ones use up the allowance, but none is tried without it.
pub fn try_key<T>(
    lobby: &mut Lobby,
    member: &Member,
    found: Option<T>,
    wrong: Refusal,
) -> Result<T, Refusal> {
    let now = lobby.now();
    let allowance = &mut lobby.visit(member)?.allowances.wrong_keys;
    allowance.check(now, &rate::WRONG_KEYS)?;
    found.ok_or_else(|| {
        allowance.charge(now, &rate::WRONG_KEYS);
        wrong
    })
}

pub fn spend_rename(lobby: &mut Lobby, member: &Member) -> Result<(), Refusal> {
    let now = lobby.now();
    lobby.visit(member)?.allowances.renames.spend(now, &rate::RENAMING)
}

pub fn claim(lobby: &mut Lobby, member: &Member) -> Handled {
    let (name, why) = (&member.name, |id| WORDING.msg(id).with("name", member.name.shown()));
    let entry = lobby.tournament().and_then(|it| it.entry_of(member.person));
    lobby.check_inside(member)?;
    if !name.is_chosen() {
        return Err(ErrorCode::NotNow.because(why("claim-needs-name")));
    } else if name.owner() != name.player() {
        return Err(ErrorCode::Denied.because(why("claim-as-owner")));
    } else if lobby.people().key_hash_of(name).is_some() {
        return Err(ErrorCode::NotNow.because(why("already-claimed")));
    } else if entry.is_some_and(|entry| entry.name.player() != name.player()) {
        // It would lock that name out of its own entry.
        return Err(ErrorCode::NotNow.because(why("claim-after-tournament")));
    } else if lobby.people().claims() >= MOST_CLAIMS {
        return Err(
            ErrorCode::Unavailable.because(why("too-many-claims").with("most", MOST_CLAIMS))
        );
    }
    spend_rename(lobby, member)?;
    issue_key(lobby, member.id, name.clone())
}

/// A key is shown only once it is stored, so that none that was shown is ever lost.
pub fn issue_key(lobby: &Lobby, asker: ClientId, name: Name) -> Handled {
    let key = Key::random();
    let stored = lobby.hub().store()?.change(Change::Claim(Claim::new(&name, key)));
    Ok(lobby.after(stored, move |lobby, stored| match stored {
        Ok(_) => Ok(hand_over_key(lobby, asker, &name, key)),
        Err(_) => Err(take_back_key(lobby, &name)),
    }))
}

/// A stalled disk may yet take the key that nobody saw, so the old state follows it.
fn take_back_key(lobby: &Lobby, name: &Name) -> Refusal {
    let undo = match lobby.people().claim_of(name.player()) {
        Some(old) => Change::Claim(old.clone()),
        None => Change::Unclaim(name.player().to_owned()),
    };
    if let Some(store) = &lobby.hub().store {
        store.queue(undo);
    }
    lobby.hub().no_records()
}

fn hand_over_key(lobby: &mut Lobby, asker: ClientId, name: &Name, key: Key) -> Answer {
    let is_own = names::set_key(lobby, asker, name, key);
    let words = if is_own { WORDING.msg("claimed") } else { WORDING.msg("key-reset") };
    Answer::line(Line::ok().with("key", key.to_string()).reads(words.with("name", name.shown())))
}
