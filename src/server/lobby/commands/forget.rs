//! `FORGET`: deleting someone from the records, the lesson and the data folder's bytes.

use super::rename;
use crate::players::names::{Name, Renaming};
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, names};
use crate::server::reply::{Answer, Handled};
use crate::store::erasure::{self, Trace};
use crate::wire::ErrorCode;

pub fn forget(lobby: &mut Lobby, typed: &str) -> Handled {
    let (class, store) = (lobby.class().clone(), lobby.hub().store()?.clone());
    let name = class.name_for(typed);
    let pupil = class.owner_of(&name).filter(|_| name.player() == name.owner());
    let trace =
        pupil.map_or_else(|| Trace::of_name(&name), |it| Trace::of_pupil(lobby.school(), it));
    let blanking = Renaming { old: name.clone(), new: Name::blank() };
    // First, so that no game of theirs ends between the records' forgetting and the lobby's.
    let was_known = names::take_out_of_lesson(lobby, &blanking);
    let edit = move |database: &_| erasure::forget(database, class.id, &name);
    Ok(lobby.hub().answer_with(async move |_, _| {
        let was_stored =
            store.edit(edit).await.map_err(|it| ErrorCode::Unavailable.because(it.why()))?;
        match store.scrub(vec![trace]).await {
            _ if !was_stored && !was_known => Err(rename::no_such_pupil(blanking.old.shown())),
            true => Ok(Answer::says(WORDING.msg("forgotten"))),
            false => Err(ErrorCode::Unavailable.because(WORDING.msg("not-wiped"))),
        }
    }))
}
