//! Taking a client to another class's room, as a key or a token of that class does.

use crate::classes::ClassId;
use crate::players::keys::Key;
use crate::server::client::ClientId;
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, Member, Place, Visit, places, web_pages};
use crate::server::reply::{Answer, Handled, fault};
use crate::wire::{ErrorCode, Refusal};

/// Runs `handler` in the lobby of `class`. The client leaves this one only once that has passed
/// `check`, so that a refusal changes nothing.
pub fn to(
    lobby: &mut Lobby,
    member: &Member,
    class: ClassId,
    check: impl FnOnce(&Lobby) -> Result<(), Refusal> + Send + 'static,
    handler: impl FnOnce(&mut Lobby, &Member) -> Handled + Send + 'static,
) -> Handled {
    if class == lobby.class().id {
        return handler(lobby, member);
    }
    let (client, verdict) = (member.id, lobby.corridor().ask(class, |there| check(there)));
    Ok(lobby.after(verdict, move |lobby, verdict| {
        verdict.ok_or_else(fault)??;
        let (visit, corridor) = (release(lobby, client)?, lobby.corridor().clone());
        visit.connection.client.set_class(class);
        Ok(Answer::later(move |reply| {
            corridor.tell(class, move |there| {
                // Word of a connection that ended on the way may have gone to either lobby.
                if visit.connection.client.outbox.is_open() {
                    places::arrive(there, visit.connection, visit.allowances);
                }
                if let Some(member) = there.member(client) {
                    reply.send_after(|| handler(there, &member));
                    web_pages::tell_room(there, client);
                }
            });
        }))
    }))
}

fn release(lobby: &mut Lobby, client: ClientId) -> Result<Visit, Refusal> {
    if let place @ Place::Playing(_) = lobby.member(client).ok_or_else(fault)?.place {
        let why = WORDING.msg("leave-first").with("place", place.word());
        return Err(ErrorCode::NotNow.because(why));
    }
    places::remove(lobby, client, true).ok_or_else(fault)
}

/// The other class whose lobby has given out this token.
pub fn class_that_gave(lobby: &Lobby, token: Key) -> impl Future<Output = Option<ClassId>> + use<> {
    let others = lobby.school().all().map(|class| class.id).filter(|&id| id != lobby.class().id);
    let ask = |id| (id, lobby.corridor().ask(id, move |there| there.has_given(token)));
    let answers: Vec<_> = others.map(ask).collect();
    async move {
        for (class, answer) in answers {
            if answer.await == Some(true) {
                return Some(class);
            }
        }
        None
    }
}
