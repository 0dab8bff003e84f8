//! `CLASS`: everyone, what they are doing, and who needs the teacher.

use std::collections::HashSet;

use tokio::time::Instant;

use super::lists;
use crate::engine::PlayerKind;
use crate::players::names::{BLANK, Name};
use crate::server::client::{Activity, Role};
use crate::server::listing::{ListReply, Paging};
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, Member, Place, entrants};
use crate::server::lobby::tournament::rounds::LobbyView;
use crate::server::reply::Answer;
use crate::table::Heading;
use crate::wire::{Line, Value};

const ERRORS_IN_A_ROW: u32 = 3;
const IDLE_SECONDS: u64 = 120;
/// Without a game, although they are there.
const STUCK_SECONDS: u64 = 60;
/// After a game there is its end screen to read, and the coach.
const REST_SECONDS: u64 = 120;

pub fn list(lobby: &Lobby, paging: Paging) -> Answer {
    let is_pupil = |it: &Member| !it.client.is_teacher() && it.client.role() != Role::Screen;
    let present = lobby.members().filter(is_pupil).map(|member| present_line(lobby, &member));
    let rows = paging.cut(present.chain(missing_lines(lobby)));

    let (settings, controls) = (lobby.settings(), lobby.settings().controls());
    let health = lobby.hub().store.as_ref().map(|store| store.health()).unwrap_or_default();
    let restored = lobby.lesson().restored();
    let fields = vec![
        ("paused", controls.is_paused.into()),
        ("chat", if settings.is_chat_off() { "muted" } else { "open" }.into()),
        ("door", if lobby.is_door_closed() { "closed" } else { "open" }.into()),
        ("secrets", if controls.listed_secrets_only { "listed" } else { "any" }.into()),
        ("tournament", lobby.tournament().is_some().into()),
        ("restored", restored.map(|it| it.games).into()),
        ("called_off", restored.map(|it| it.called_off).into()),
        ("resumed_tournament", restored.is_some_and(|it| it.round.is_some()).into()),
        ("unsaved", health.unsaved.into()),
        ("full", health.is_full.into()),
        ("words", if controls.shares_words { "shared" } else { "hidden" }.into()),
    ];
    let listing = ListReply::new(
        WORDING.msg("class-heading"),
        WORDING.msg("class-empty"),
        WORDING.msg("class-next"),
    );
    let title = WORDING.msg("class-title").with("is-restored", restored.is_some());
    let title =
        title.with("has-classes", lobby.school().has_a_list()).with("class", &lobby.class().name);
    ListReply { title: Some(title), fields, ..listing }
        .answer(paging, rows.map(|row| row.reads(WORDING.msg("class-row"))).collect())
}

fn present_line(lobby: &Lobby, member: &Member) -> Line {
    let activity = *member.client.activity();
    let left_out = lobby.tournament().and_then(|tournament| {
        let is_silent = tournament.entry_of(member.person).is_some_and(|it| it.is_on_probation());
        match entrants::why_left_out(lobby, member, tournament.format().kind) {
            Some(why) => why.word(),
            None => is_silent.then_some("not-answering"),
        }
    });
    lists::player_line(lobby, "PUPIL", member, true)
        .with("quiet", (lobby.now() - activity.heard_at).as_secs())
        .with("errors", activity.errors_in_a_row)
        .with("muted", lobby.settings().is_muted(member.person))
        .with("trouble", trouble(lobby, member, activity))
        .with("left_out", left_out)
        .with("exams", Value::list(lobby.exam_passes().of(&member.name)))
        .with("needs_slip", !lobby.is_inside(member))
}

/// Silence is trouble only where it keeps a game waiting, or where a pupil has no game.
fn trouble(lobby: &Lobby, member: &Member, activity: Activity) -> Option<&'static str> {
    let has_lasted = |since: Instant, seconds| (lobby.now() - since).as_secs() >= seconds;
    let placed_at = lobby.placed_at(member)?;
    let is_stranded = has_lasted(placed_at, STUCK_SECONDS);
    match member.place {
        _ if activity.errors_in_a_row >= ERRORS_IN_A_ROW => Some("errors"),
        _ if lobby.settings().controls().is_paused => None,
        Place::Playing(id) => {
            let (table, (_, seat)) =
                (lobby.games().get(id)?.link.glance()?, lobby.games().seat_of(member.id)?);
            let is_awaited = table.is_running && table.awaited.contains(seat);
            let is_quiet = has_lasted(activity.heard_at.max(table.since), IDLE_SECONDS);
            (activity.is_dozing || is_awaited && is_quiet).then_some("idle")
        }
        Place::Waiting(_) => is_stranded.then_some("stuck"),
        Place::Watching(_) => None,
        Place::Lobby if entrants::is_entrant(lobby, member) => None,
        Place::Lobby if member.client.role() == Role::Bot => None,
        Place::Lobby => match lobby.people().last_game_of(member.person) {
            Some(began) => has_lasted(began.max(placed_at), REST_SECONDS).then_some("stuck"),
            None if has_lasted(activity.heard_at, IDLE_SECONDS) => Some("idle"),
            None => is_stranded.then_some("stuck"),
        },
    }
}

/// One row for each name that has a seat, an entry or a place on the class list, and no connection.
fn missing_lines(lobby: &Lobby) -> impl Iterator<Item = Line> {
    let dropped = lobby
        .games()
        .all()
        .flat_map(|game| game.dropped().map(|it| (&it.name, it.kind, Some(&*game.heading))));
    let entries = lobby.tournament().into_iter().flat_map(|tournament| {
        let is_gone = |entry: &&_| lobby.player_for(tournament, entry).is_none();
        tournament
            .entries()
            .iter()
            .filter(is_gone)
            .map(|it| (&it.name, tournament.format().kind, None))
    });
    // A pupil whose bot is here is not absent.
    let is_absent = |name: &&Name| {
        lobby.people().known_as(name).is_none_or(|it| lobby.people().connections_of(it).is_empty())
    };
    let pupils = lobby.class().listed().map(|pupil| &pupil.name);
    let absent = pupils.filter(is_absent).map(|name| (name, PlayerKind::Person, None));

    let mut listed = HashSet::from([BLANK]);
    dropped
        .chain(entries)
        .chain(absent)
        .filter(move |(name, ..)| {
            lobby.people().connected_as(name).is_none() && listed.insert(name.player())
        })
        .map(|(name, kind, game)| missing_line(lobby, name, kind, game))
}

fn missing_line(lobby: &Lobby, name: &Name, kind: PlayerKind, game: Option<&Heading>) -> Line {
    let (state, person) =
        (if game.is_some() { "dropped" } else { "absent" }, lobby.people().known_as(name));
    let entry = lobby.tournament().zip(person).and_then(|(it, person)| it.entry_of(person));
    Line::new("PUPIL")
        .with("name", name.shown())
        .with("kind", kind.word())
        .with("state", state)
        .with("game", game.map(|game| game.plan.about.name))
        .with("table", game.map(|game| &game.name))
        .with("quiet", 0)
        .with("errors", 0)
        .with("muted", person.is_some_and(|person| lobby.settings().is_muted(person)))
        .with("trouble", state)
        .with(
            "left_out",
            entry.filter(|entry| entry.name.player() == name.player()).map(|_| "gone"),
        )
        .with("exams", Value::list(lobby.exam_passes().of(name)))
        .with("needs_slip", false)
}
