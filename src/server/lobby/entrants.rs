//! Who the tournament would seat.

use std::collections::HashMap;

use super::WORDING;
use super::state::{Intent, Lobby, Member, Place};
use crate::engine::PlayerKind;
use crate::server::client::Role;
use crate::server::reply::Answer;

fn may_enter(lobby: &Lobby, member: &Member, kind: PlayerKind) -> bool {
    let client = &member.client;
    let is_player = client.role() != Role::Screen && !client.is_teacher();
    is_player && client.kind() == kind && lobby.check_welcome(member).is_ok()
}

/// A bot that has not said its name or its game yet is still connecting.
pub fn is_eligible(lobby: &Lobby, member: &Member, kind: PlayerKind) -> bool {
    let has_joined = lobby.visits.get(&member.id).is_some_and(|visit| visit.last_join.is_some());
    let is_ready = kind == PlayerKind::Person || has_joined || member.name.is_chosen();
    is_ready && may_enter(lobby, member, kind)
}

pub fn is_entrant(lobby: &Lobby, member: &Member) -> bool {
    let sits_out =
        || lobby.visits.get(&member.id).is_some_and(|it| it.intent == Intent::SittingOut);
    lobby
        .tournaments
        .running()
        .is_some_and(|it| !sits_out() && is_eligible(lobby, member, it.rules().kind))
}

/// One connection for each person. It is the one that has shown their key, or else has played for
/// them so far, or else asked for this game, or else came last.
pub fn all(lobby: &Lobby) -> Vec<Member> {
    let Some(tournament) = lobby.tournaments.running() else { return Vec::new() };
    let mut chosen = HashMap::new();
    for member in lobby.members().filter(|member| is_entrant(lobby, member)) {
        let asked_for = lobby.visits.get(&member.id).and_then(|visit| visit.last_join.as_ref());
        let is_this_game =
            asked_for.map(|it| it.game.about().name == tournament.rules().plan.about.name);
        let merit = (
            lobby.is_signed_in(&member),
            tournament.client_of(member.person) == Some(member.id),
            is_this_game.map_or(1, |is_this| if is_this { 2 } else { 0 }),
            member.id,
        );
        let best = chosen.entry(member.person).or_insert(merit);
        *best = merit.max(*best);
    }
    chosen.into_values().filter_map(|(.., id)| lobby.member(id)).collect()
}

/// Answers an entrant's `JOIN` or `AGAIN`. None for anyone else.
pub fn wait_for_round(lobby: &mut Lobby, member: &Member) -> Option<Answer> {
    let tournament = lobby.tournaments.running()?;
    let other = tournament.client_of(member.person).filter(|&other| other != member.id);
    let is_second = other.and_then(|it| lobby.member(it)).is_some_and(|it| is_entrant(lobby, &it));
    if is_second || !may_enter(lobby, member, tournament.rules().kind) {
        return None;
    }
    let intent = if member.place == Place::Lobby { Intent::Joining } else { Intent::Nothing };
    lobby.visits.get_mut(&member.id)?.intent = intent;
    Some(Answer::says(WORDING.msg("stay-for-round")))
}
