//! Who the tournament seats, and why it leaves out the others.

use std::collections::HashMap;

use super::WORDING;
use super::state::tournament::Entry;
use super::state::{Intent, Lobby, Member, Place};
use crate::engine::PlayerKind;
use crate::server::client::Role;
use crate::server::reply::Answer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LeftOut {
    /// The tournament is for people and this is a bot, or the like.
    NotConcerned,
    Door,
    NotSignedIn,
    /// Their entry belongs to another name.
    Second,
    /// A page that is at the name form, or a bot that is still connecting.
    NotReady,
    SittingOut,
}

impl LeftOut {
    pub fn word(self) -> Option<&'static str> {
        Some(match self {
            LeftOut::NotConcerned => return None,
            LeftOut::Door => "door",
            LeftOut::NotSignedIn => "not-signed-in",
            LeftOut::Second => "second",
            LeftOut::NotReady => "not-ready",
            LeftOut::SittingOut => "sitting-out",
        })
    }
}

/// None for someone whom a tournament of this kind would seat.
pub fn why_left_out(lobby: &Lobby, member: &Member, kind: PlayerKind) -> Option<LeftOut> {
    let (client, visit) = (&member.client, lobby.visits.get(&member.id));
    let tournament = lobby.tournaments.running();
    let entry = tournament.and_then(|tournament| tournament.entry_of(member.person));
    let has_joined = visit.is_some_and(|visit| visit.last_join.is_some());
    let is_typing = client.reads_text() && client.role() == Role::Person;
    if client.role() == Role::Screen || client.is_teacher() || client.kind() != kind {
        Some(LeftOut::NotConcerned)
    } else if !lobby.settings.admits(Some(member.person)) {
        Some(LeftOut::Door)
    } else if lobby.check_welcome(member).is_err() {
        Some(LeftOut::NotSignedIn)
    } else if entry.is_some_and(|entry| !may_play_for(lobby, member, entry)) {
        Some(LeftOut::Second)
    } else if !(is_typing || has_joined || member.name.is_chosen() || entry.is_some()) {
        Some(LeftOut::NotReady)
    } else {
        let sits_out =
            tournament.is_some() && visit.is_some_and(|it| it.intent == Intent::SittingOut);
        sits_out.then_some(LeftOut::SittingOut)
    }
}

/// Anyone can type `ada.x`, so only ada's key lets another name stand in for hers while it is away.
fn may_play_for(lobby: &Lobby, member: &Member, entry: &Entry) -> bool {
    member.name.player() == entry.name.player()
        || entry.is_signed_in
            && lobby.is_signed_in(member)
            && lobby.people.holder_of(&entry.name).is_none()
}

pub fn is_entrant(lobby: &Lobby, member: &Member) -> bool {
    lobby
        .tournaments
        .running()
        .is_some_and(|it| why_left_out(lobby, member, it.format().kind).is_none())
}

/// The connection that would play for an entry now.
pub fn player_of(lobby: &Lobby, entry: &Entry) -> Option<Member> {
    let theirs =
        lobby.people.connections_of(entry.person).iter().filter_map(|&id| lobby.member(id));
    theirs.filter(|member| is_entrant(lobby, member)).max_by_key(|member| member.id)
}

/// One connection for each person: the one that has shown their key, or else asked for this game,
/// or else came last.
pub fn all(lobby: &Lobby) -> Vec<Member> {
    let Some(game) = lobby.tournaments.running().map(|it| it.format().plan.about.name) else {
        return Vec::new();
    };
    let mut chosen = HashMap::new();
    for member in lobby.members().filter(|member| is_entrant(lobby, member)) {
        let asked_for = lobby.visits.get(&member.id).and_then(|visit| visit.last_join.as_ref());
        let keenness = asked_for.map_or(1, |it| if it.game.about().name == game { 2 } else { 0 });
        let merit = (lobby.is_signed_in(&member), keenness, member.id);
        let best = chosen.entry(member.person).or_insert(merit);
        *best = merit.max(*best);
    }
    chosen.into_values().filter_map(|(.., id)| lobby.member(id)).collect()
}

/// Answers an entrant's `JOIN` or `AGAIN`. None for anyone else.
pub fn wait_for_round(lobby: &mut Lobby, member: &Member) -> Option<Answer> {
    let kind = lobby.tournaments.running()?.format().kind;
    if !matches!(
        why_left_out(lobby, member, kind),
        None | Some(LeftOut::NotReady | LeftOut::SittingOut)
    ) {
        return None;
    }
    let intent = if member.place == Place::Lobby { Intent::Joining } else { Intent::Nothing };
    lobby.visits.get_mut(&member.id)?.intent = intent;
    Some(Answer::says(WORDING.msg("stay-for-round")))
}
