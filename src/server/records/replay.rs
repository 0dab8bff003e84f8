//! `REPLAY`, and `WHY` for a stored game.

use std::sync::Arc;

use super::WORDING;
use crate::engine::{Given, PlayerKind, Seat, Team, Verdict, Viewer};
use crate::games;
use crate::players::names::Name;
use crate::server::client::Client;
use crate::server::command_row::Parsed;
use crate::server::game::coach;
use crate::server::hub::Hub;
use crate::server::listing::{Paging, header, more};
use crate::server::reply::{Answer, Handled, fault};
use crate::store::ladder;
use crate::store::queries::{self, StoredGame, StoredSeat};
use crate::table::{Heading, Pairing, Player, Review};
use crate::wire::{ErrorCode, Page, Refusal, Voice};

const REPLAY_ROWS: usize = 2000;

pub struct Replay {
    id: i64,
    viewer: Viewer,
    paging: Paging,
}

pub fn parse(args: &str) -> Parsed<Replay> {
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
    let (game, story) = read_unsealed(hub, id, sealed).await?;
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

/// Whether `WHY` is about a stored game, and not the asker's own.
pub fn names_a_game(args: &str) -> bool {
    Given::parse(args).is_ok_and(|(_, given)| given.has("id"))
}

pub async fn why(
    hub: &Arc<Hub>,
    args: &str,
    me: Name,
    client: &Client,
    sealed: Option<(i64, u32)>,
) -> Handled {
    let (words, mut given) = Given::parse(args)?;
    let (game, story) = read_unsealed(hub, given.number("id", 1..=i64::MAX, 1)?, sealed).await?;
    let seat = given.number("seat", 1..=game.seats.len(), 1 + likeliest_seat(&game, &me))? - 1;
    let question = words.into_iter().chain(given.unread().typed()).collect::<Vec<_>>().join(" ");
    let (viewer, voice) = (Viewer::Player(seat), client.outbox.voice());
    let told = hub.think_for(client, "replay", move || tell(game, &story, viewer, voice)).await?;
    let (_, review) = told.ok_or_else(fault)?;
    Ok(coach(hub, &*review.play, &review.heading, viewer, &question, false))
}

/// The asker's own, or else one of their bots', or else the first that is not the house's.
fn likeliest_seat(game: &StoredGame, me: &Name) -> Seat {
    let remoteness = |&seat: &Seat| {
        let (name, kind) = (game.seats[seat].as_name(), &game.seats[seat].kind);
        (name.player() != me.player(), name.owner() != me.owner(), kind == PlayerKind::House.word())
    };
    (0..game.seats.len()).min_by_key(remoteness).unwrap_or(0)
}

/// A stored game, as a seat had it at its end.
pub async fn review(hub: &Hub, client: &Client, id: i64, seat: Seat) -> Result<Review, Refusal> {
    let ((game, story), viewer) = (read_game(hub, id).await?, Viewer::Player(seat));
    let told =
        hub.think_for(client, "replay", move || tell(game, &story, viewer, Voice::default()));
    let (_, review) = told.await?.ok_or_else(fault)?;
    Ok(Review { climb: hub.read(move |it| ladder::climb(it, id)).await?, ..review })
}

async fn read_unsealed(
    hub: &Hub,
    id: i64,
    sealed: Option<(i64, u32)>,
) -> Result<(StoredGame, String), Refusal> {
    let (game, story) = read_game(hub, id).await?;
    if sealed.is_some() && game.tournament.zip(game.round) == sealed {
        return Err(ErrorCode::NotNow.because(WORDING.msg("game-is-sealed").with("id", id)));
    }
    Ok((game, story))
}

async fn read_game(hub: &Hub, id: i64) -> Result<(StoredGame, String), Refusal> {
    let class = hub.class;
    let stored =
        hub.read(move |it| Ok(queries::game(it, class, id)?.zip(queries::story(it, id)?))).await?;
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
        stopped: None,
        silent: Default::default(),
    };
    review.write_end(viewer, &mut page);
    Some((told, review))
}
