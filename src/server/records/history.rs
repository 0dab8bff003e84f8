//! `HISTORY`.

use super::WORDING;
use crate::engine::{Given, Verdict};
use crate::players::names::Name;
use crate::server::command_row::{Parsed, one_of};
use crate::server::hub::Hub;
use crate::server::listing::{ListReply, Paging};
use crate::server::reply::Handled;
use crate::store::local_time;
use crate::store::queries::{self, StoredGame, StoredSeat};
use crate::wire::{Line, Value};

const ROWS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Whose {
    Own,
    OwnBots,
    Everyones,
}

pub struct History {
    whose: Whose,
    paging: Paging,
}

pub fn parse(args: &str) -> Parsed<History> {
    let (words, mut given) = Given::parse(args)?;
    let paging = Paging::read(&mut given, ROWS)?;
    given.finish()?;
    let choices = [("", Whose::Own), ("bots", Whose::OwnBots), ("all", Whose::Everyones)];
    Ok(History { whose: one_of(&words.join(" "), &choices)?, paging })
}

pub async fn history(
    hub: &Hub,
    History { whose, paging }: History,
    me: Name,
    sealed: Option<(i64, u32)>,
) -> Handled {
    let (class, asker, window) = (hub.class, me.clone(), paging.window());
    let read = move |database: &_| match whose {
        Whose::Own => queries::history(database, class, Some(asker.player()), sealed, window),
        Whose::OwnBots => queries::history_of_bots(database, class, asker.owner(), window),
        Whose::Everyones => queries::history(database, class, None, sealed, window),
    };
    let games = hub.read(read).await?;
    let is_mine = |seat: &&StoredSeat| match (whose, seat.player.as_deref()) {
        (Whose::OwnBots, Some(player)) => {
            player.split_once('.').is_some_and(|it| it.0 == me.owner())
        }
        (_, player) => player == Some(me.player()),
    };
    let if_empty = match whose {
        Whose::OwnBots => WORDING.msg("history-no-bots"),
        _ => WORDING.msg("history-empty"),
    };
    let listing =
        ListReply::new(WORDING.msg("history-heading"), if_empty, WORDING.msg("history-next"));
    let rows = games.iter().map(|game| row(game, game.seats.iter().find(is_mine)));
    Ok(listing.answer(paging, rows.collect()))
}

fn row(game: &StoredGame, mine: Option<&StoredSeat>) -> Line {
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
        .with("name", mine.map(|seat| &seat.name))
        .reads(WORDING.msg("history-row").with("when", when))
}
