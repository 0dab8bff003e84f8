//! `HISTORY` and `REPLAY`.

use std::sync::Arc;

use super::WORDING;
use crate::engine::{Given, PlayerKind, Seat, Team, Verdict, Viewer};
use crate::games;
use crate::players::names::Name;
use crate::server::client::Client;
use crate::server::command::Parsed;
use crate::server::hub::Hub;
use crate::server::listing::{Listing, Paging, header, more};
use crate::server::reply::{Answer, Handled, fault};
use crate::store::local_time;
use crate::store::queries::{self, StoredGame, StoredSeat};
use crate::table::{Heading, Pairing, Player, Review};
use crate::wire::{ErrorCode, Line, Page, Refusal, Value, Voice};

const HISTORY_ROWS: usize = 20;
const REPLAY_ROWS: usize = 2000;

pub struct History {
    everyones: bool,
    paging: Paging,
}

pub fn parse(args: &str) -> Parsed<History> {
    let (words, mut given) = Given::parse(args)?;
    let paging = Paging::read(&mut given, HISTORY_ROWS)?;
    given.finish()?;
    match words.as_slice() {
        [] => Ok(History { everyones: false, paging }),
        [word] if word.eq_ignore_ascii_case("all") => Ok(History { everyones: true, paging }),
        _ => Err(None),
    }
}

pub async fn history(
    hub: &Hub,
    History { everyones, paging }: History,
    me: Name,
    sealed: Option<(i64, u32)>,
) -> Handled {
    let whose = (!everyones).then(|| me.player().to_owned());
    let games =
        hub.read(move |it| queries::history(it, whose.as_deref(), sealed, paging.window())).await?;
    let listing = Listing::new(
        WORDING.msg("history-heading"),
        WORDING.msg("history-empty"),
        WORDING.msg("history-next"),
    );
    Ok(listing.answer(paging, games.iter().map(|game| row(game, me.player())).collect()))
}

fn row(game: &StoredGame, me: &str) -> Line {
    let mine = game.seats.iter().find(|seat| seat.player.as_deref() == Some(me));
    let winners = game.seats.iter().filter(|seat| seat.result != Verdict::Loss.word());
    let finished = jiff::Timestamp::from_second(game.finished_at).ok().map(|time| time.to_string());
    let when: String =
        local_time(game.finished_at).chars().take("2000-01-01 00:00".len()).collect();
    Line::new("GAME")
        .with("id", game.id)
        .with("game", &game.game)
        .with("result", mine.map(|seat| &seat.result))
        .with("players", Value::list(game.seats.iter().map(|seat| &seat.name)))
        .with("winners", Value::list(winners.map(|seat| &seat.name)))
        .with("score", mine.and_then(|seat| seat.score))
        .with("practice", game.practice)
        .with("finished", finished)
        .with("table", &game.table)
        .reads(WORDING.msg("history-row").with("when", when))
}

pub struct Replay {
    id: i64,
    viewer: Viewer,
    paging: Paging,
}

pub fn parse_replay(args: &str) -> Parsed<Replay> {
    let (words, mut given) = Given::parse(args)?;
    let views = [("all", Viewer::Historian), ("spectator", Viewer::Spectator)];
    let viewer = given.choice("view", &views, Viewer::Historian)?;
    let paging = Paging::read(&mut given, REPLAY_ROWS)?;
    given.finish()?;
    let [id] = words.as_slice() else { return Err(None) };
    Ok(Replay { id: id.parse().map_err(|_| None)?, viewer, paging })
}

pub async fn replay(
    hub: &Hub,
    Replay { id, viewer, paging }: Replay,
    client: &Client,
    sealed: Option<(i64, u32)>,
) -> Handled {
    let (game, story) = read_game(hub, id).await?;
    if sealed.is_some() && game.tournament.zip(game.round) == sealed {
        return Err(ErrorCode::NotNow.because(WORDING.msg("game-is-sealed").with("id", id)));
    }
    // A stored game's START and END are not the reader's own.
    let voice = Voice { asides: false, ..client.outbox.voice() };
    let told = hub.think_for(client, "replay", move || tell(game, &story, viewer, voice)).await?;
    let (told, _) = told.ok_or_else(fault)?;

    let mut rows: Vec<&[u8]> = paging.cut(told.split_inclusive(|&byte| byte == b'\n')).collect();
    let (next_page, text) = (paging.trim(&mut rows), rows.concat());
    Ok(Answer::lines(header(rows.len(), next_page), move |page| {
        page.verbatim(&text);
        page.say(next_page.map_or(WORDING.msg("replay-next"), more));
    }))
}

/// The `END` that a seat got.
pub async fn end_line(hub: &Hub, client: &Client, id: i64, seat: Seat) -> Result<Line, Refusal> {
    let ((game, story), viewer) = (read_game(hub, id).await?, Viewer::Player(seat));
    let told =
        hub.think_for(client, "replay", move || tell(game, &story, viewer, Voice::default()));
    Ok(told.await?.ok_or_else(fault)?.1.end_line(viewer))
}

async fn read_game(hub: &Hub, id: i64) -> Result<(StoredGame, String), Refusal> {
    let stored =
        hub.read(move |it| Ok(queries::game(it, id)?.zip(queries::story(it, id)?))).await?;
    stored.ok_or(ErrorCode::NotFound.because(WORDING.msg("no-such-game").with("id", id)))
}

/// The whole game, from `START` to `END`, as it goes on the wire.
fn tell(game: StoredGame, story: &str, viewer: Viewer, voice: Voice) -> Option<(Vec<u8>, Review)> {
    let kind = games::find(&game.game)?;
    let plan = kind.plan(Given::parse(&game.options).ok()?.1, voice.lang, voice.lang).ok()?;
    let player = |seat: &StoredSeat| Player {
        team: seat.team.as_deref().and_then(Team::parse),
        ..Player::new(Name::given(seat.name.clone()), PlayerKind::Bot)
    };
    let players = game.seats.iter().map(player).collect();
    let unrated = (!game.seats.iter().any(|seat| seat.rated)).then_some("replay");
    let heading =
        Arc::new(Heading { unrated, ..Heading::new(game.table, plan, Pairing::Queue, players) });
    let mut told = Vec::new();
    let mut page = Page::new(voice, &mut told);
    heading.write_start(viewer, &mut page);
    let play = kind.load(story).ok()?.play_back(viewer, &heading.cast, &mut page);
    let mut outcome = play.outcome();
    // The rules do not know that a seat which never moved earns nothing, but the records do.
    for (result, seat) in outcome.iter_mut().flat_map(|it| &mut it.seats).zip(&game.seats) {
        if seat.result == Verdict::Loss.word() {
            result.verdict = Verdict::Loss;
        }
    }
    let review = Review {
        heading,
        outcome,
        play,
        stored_as: Some(game.id),
        climb: None,
        silent: Default::default(),
    };
    review.write_end(viewer, &mut page);
    Some((told, review))
}
