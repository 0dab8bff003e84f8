//! `HISTORY` and `REPLAY`.

use std::sync::Arc;

use super::{WORDING, read};
use crate::engine::{Cast, Given, Team, Verdict, Viewer};
use crate::games;
use crate::server::hub::Hub;
use crate::server::listing::{Listing, Paging, header, more};
use crate::server::request::{Request, fault};
use crate::server::table::{Heading, Review};
use crate::store::local_time;
use crate::store::queries::{self, StoredGame};
use crate::wire::{ErrorCode, Line, Page, Refusal, Value, Voice};

const HISTORY_ROWS: usize = 20;
const REPLAY_ROWS: usize = 2000;

pub async fn history(hub: &Hub, request: &Request) -> Result<(), Refusal> {
    let (words, mut given) = Given::parse(&request.args)?;
    let paging = Paging::read(&mut given, HISTORY_ROWS)?;
    given.finish()?;
    let me = request.client.name().player().to_owned();
    let whose = match words.as_slice() {
        [] => Some(me.clone()),
        [word] if word.eq_ignore_ascii_case("all") => None,
        _ => return Err(request.command.misused()),
    };
    let games =
        read(hub, move |database| queries::history(database, whose.as_deref(), paging.window()))
            .await?;
    let listing = Listing::new(
        WORDING.msg("history-heading"),
        WORDING.msg("history-empty"),
        WORDING.msg("history-next"),
    );
    listing.send(request, paging, games.iter().map(|game| row(game, &me)).collect());
    Ok(())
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

pub async fn replay(hub: &Hub, request: &Request) -> Result<(), Refusal> {
    let (words, mut given) = Given::parse(&request.args)?;
    let viewer = given.choice(
        "view",
        &[("all", Viewer::Historian), ("spectator", Viewer::Spectator)],
        Viewer::Historian,
    )?;
    let paging = Paging::read(&mut given, REPLAY_ROWS)?;
    given.finish()?;
    let id: i64 = words
        .concat()
        .parse()
        .ok()
        .filter(|_| words.len() == 1)
        .ok_or_else(|| request.command.misused())?;

    let stored = read(hub, move |database| {
        Ok(queries::game(database, id)?.zip(queries::story(database, id)?))
    })
    .await?;
    let (game, story) =
        stored.ok_or(ErrorCode::NotFound.because(WORDING.msg("no-such-game").with("id", id)))?;
    let voice = request.client.outbox.voice();
    let told = hub
        .coach_pool
        .run(move || tell(game, &story, viewer, voice))
        .await
        .flatten()
        .ok_or_else(fault)?;

    let mut rows: Vec<&[u8]> = paging.cut(told.split_inclusive(|&byte| byte == b'\n')).collect();
    let next_page = paging.trim(&mut rows);
    request.reply(|page| {
        page.line(&header(request, rows.len(), next_page));
        page.verbatim(&rows.concat());
        page.say(next_page.map_or(WORDING.msg("replay-next"), more));
    });
    Ok(())
}

/// The whole game, from `START` to `END`, as it goes on the wire.
fn tell(game: StoredGame, story: &str, viewer: Viewer, voice: Voice) -> Option<Vec<u8>> {
    let kind = games::find(&game.game)?;
    let plan = kind.plan(Given::parse(&game.options).ok()?.1, voice.lang, voice.lang).ok()?;
    let heading = Arc::new(Heading {
        name: game.table,
        plan,
        cast: Cast(game.seats.iter().map(|seat| seat.name.clone()).collect()),
        teams: game.seats.iter().filter_map(|seat| Team::parse(seat.team.as_ref()?)).collect(),
        unrated: (!game.seats.iter().any(|seat| seat.rated)).then_some("replay"),
        tournament: game.tournament,
    });
    let mut told = Vec::new();
    let mut page = Page::new(voice, &mut told);
    heading.write_start(viewer, None, false, &mut page);
    let play = kind.load(story).ok()?.play_back(viewer, &heading.cast, &mut page);
    Review { heading, outcome: play.outcome(), play, stored_as: Some(game.id) }
        .write_end(viewer, &mut page);
    Some(told)
}
