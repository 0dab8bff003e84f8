//! Who the tournament seats, and why it leaves out the others.

use std::collections::HashMap;

use super::{Intent, Lobby, Member, Place};
use crate::engine::PlayerKind;
use crate::server::client::Role;
use crate::server::game::TableId;
use crate::server::lobby::WORDING;
use crate::server::lobby::tournament::rounds::{Contestant, LobbyView};
use crate::server::lobby::tournament::{Entrant, Entry, Tournament};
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

/// None for someone whom the running tournament would seat, or with none, a new one of this kind.
pub fn why_left_out(lobby: &Lobby, member: &Member, kind: PlayerKind) -> Option<LeftOut> {
    why_left_out_of(lobby, lobby.tournament(), member, kind)
}

pub fn is_entrant(lobby: &Lobby, member: &Member) -> bool {
    lobby.tournament().is_some_and(|tournament| is_entrant_of(lobby, tournament, member))
}

impl LobbyView for Lobby {
    /// Of a person's connections, the one that has shown their key, or else asked for this game,
    /// or else came last.
    fn players(&self, tournament: &Tournament) -> Vec<Contestant> {
        let (game, mut chosen) = (tournament.format().plan.about.name, HashMap::new());
        for member in self.members().filter(|member| is_entrant_of(self, tournament, member)) {
            let asked_for = self.visits.get(&member.id).and_then(|visit| visit.last_join.as_ref());
            let keenness =
                asked_for.map_or(1, |it| if it.game.about().name == game { 2 } else { 0 });
            let merit = (self.is_signed_in(&member), keenness, member.id);
            let best = chosen.entry(member.person).or_insert(merit);
            *best = merit.max(*best);
        }
        chosen.into_values().filter_map(|(.., id)| Some(player(self, self.member(id)?))).collect()
    }

    fn player_for(&self, tournament: &Tournament, entry: &Entry) -> Option<Contestant> {
        let theirs = self.people.connections_of(entry.person).iter();
        let theirs = theirs.filter_map(|&id| self.member(id));
        let latest = theirs.filter(|it| is_entrant_of(self, tournament, it)).max_by_key(|it| it.id);
        latest.map(|member| player(self, member))
    }

    fn unattended_games(&self) -> Vec<TableId> {
        let games = self.games.all().filter(|game| game.heading.ticket().is_some());
        let empty = games.filter(|game| game.present().iter().all(|it| it.1.seat().is_none()));
        empty.map(|game| game.link.id).collect()
    }

    fn is_paused(&self) -> bool {
        self.settings.controls().is_paused
    }
}

fn player(lobby: &Lobby, member: Member) -> Contestant {
    let game = if let Place::Playing(game) = member.place { Some(game) } else { None };
    let is_signed_in = lobby.is_signed_in(&member);
    let entrant = Entrant { person: member.person, name: member.name, is_signed_in };
    Contestant { client: member.id, entrant, game }
}

fn is_entrant_of(lobby: &Lobby, tournament: &Tournament, member: &Member) -> bool {
    why_left_out_of(lobby, Some(tournament), member, tournament.format().kind).is_none()
}

fn why_left_out_of(
    lobby: &Lobby,
    tournament: Option<&Tournament>,
    member: &Member,
    kind: PlayerKind,
) -> Option<LeftOut> {
    let (client, visit) = (&member.client, lobby.visits.get(&member.id));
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

/// Answers an entrant's `JOIN` or `AGAIN`. None for anyone else.
pub fn wait_for_round(lobby: &mut Lobby, member: &Member) -> Option<Answer> {
    let kind = lobby.tournament()?.format().kind;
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
