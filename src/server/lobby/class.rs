//! `CLASS`: everyone, what they are doing, and who needs the teacher.

use super::state::{Lobby, Member, Place};
use super::{WORDING, browsing, entrants};
use crate::engine::PlayerKind;
use crate::players::names::Name;
use crate::server::client::{Activity, Role};
use crate::server::listing::{Listing, Paging};
use crate::server::reply::Answer;
use crate::table::Heading;
use crate::wire::Line;

const ERRORS_IN_A_ROW: u32 = 3;
const IDLE_SECONDS: u64 = 120;
/// Without a game, although they are there.
const STUCK_SECONDS: u64 = 60;

pub fn list(lobby: &Lobby, paging: Paging) -> Answer {
    let is_pupil = |it: &Member| !it.client.is_teacher() && it.client.role() != Role::Screen;
    let present = lobby.members().filter(is_pupil).map(|member| present_line(lobby, &member));
    let dropped = lobby
        .games
        .all()
        .flat_map(|game| game.dropped().map(|name| missing_line(lobby, name, Some(&game.heading))));
    let pupils = lobby.people.roster().into_iter().flat_map(|roster| &roster.0).map(|it| &it.name);
    let absent = pupils
        .filter(|name| {
            lobby.people.holder_of(name).is_none() && lobby.games.kept_for(name).is_empty()
        })
        .map(|name| missing_line(lobby, name, None));
    let rows = paging.cut(present.chain(dropped).chain(absent));

    let (settings, controls) = (&lobby.settings, lobby.settings.controls());
    let fields = vec![
        ("paused", controls.is_paused.into()),
        ("chat", if settings.is_chat_off() { "muted" } else { "open" }.into()),
        ("door", if settings.is_door_closed() { "closed" } else { "open" }.into()),
        ("secrets", if controls.listed_secrets_only { "listed" } else { "any" }.into()),
        ("tournament", lobby.tournaments.running().is_some().into()),
    ];
    let listing = Listing::new(
        WORDING.msg("class-heading"),
        WORDING.msg("class-empty"),
        WORDING.msg("class-next"),
    );
    Listing { title: Some(WORDING.msg("class-title")), fields, ..listing }
        .answer(paging, rows.map(|row| row.reads(WORDING.msg("class-row"))).collect())
}

fn present_line(lobby: &Lobby, member: &Member) -> Line {
    let Activity { heard_at, errors_in_a_row, is_dozing } = *member.client.activity();
    let quiet = (lobby.now - heard_at).as_secs();
    let placed_at = lobby.visits.get(&member.id).map_or(lobby.now, |visit| visit.placed_at);
    let is_stranded = (lobby.now - placed_at).as_secs() >= STUCK_SECONDS;
    let trouble = match member.place {
        _ if errors_in_a_row >= ERRORS_IN_A_ROW => Some("errors"),
        Place::Waiting(_) if is_stranded => Some("stuck"),
        Place::Watching(_) => None,
        Place::Lobby if entrants::is_entrant(lobby, member) => None,
        _ if is_dozing || quiet >= IDLE_SECONDS => Some("idle"),
        Place::Lobby if is_stranded => Some("stuck"),
        _ => None,
    };
    browsing::player_line(lobby, "PUPIL", member, true)
        .with("quiet", quiet)
        .with("errors", errors_in_a_row)
        .with("muted", lobby.settings.is_muted(member.person))
        .with("trouble", trouble)
}

fn missing_line(lobby: &Lobby, name: &Name, game: Option<&Heading>) -> Line {
    let state = if game.is_some() { "dropped" } else { "absent" };
    Line::new("PUPIL")
        .with("name", name.shown())
        .with("kind", PlayerKind::Person.word())
        .with("state", state)
        .with("game", game.map(|game| game.plan.about.name))
        .with("table", game.map(|game| &game.name))
        .with("quiet", 0)
        .with("errors", 0)
        .with("muted", lobby.people.known_as(name).is_some_and(|it| lobby.settings.is_muted(it)))
        .with("trouble", state)
}
