//! `TOP`.

use super::WORDING;
use crate::engine::{Ladder, Level, Plan, PlayerKind, Ranking};
use crate::players::names::Name;
use crate::server::command_row::Parsed;
use crate::server::hub::Hub;
use crate::server::listing::{self, ListReply, Paging};
use crate::server::reply::Handled;
use crate::store::ladder;
use crate::store::queries::{self, Board, Rank};
use crate::table::join_request::{JoinRequest, read_who};
use crate::wire::{ErrorCode, Lang, Line, Value};

const ROWS: usize = 50;

pub struct Top {
    plan: Plan,
    ranking: Ranking,
    /// The asker's own, if none is given.
    kind: Option<PlayerKind>,
    last_day: bool,
    paging: Paging,
}

pub fn parse(args: &str) -> Parsed<Box<Top>> {
    let (mut asked, words) = JoinRequest::parse_game(args, "TOP")?;
    for word in words {
        match word.to_lowercase().as_str() {
            who @ ("people" | "bots" | Ladder::NAME) => asked.given.set("who", who),
            "day" | "today" => asked.given.set("period", "day"),
            "all" => {}
            _ => return Err(None),
        }
    }
    if asked.given.is("who", Ladder::NAME) {
        let none = WORDING.msg("no-ladder").with("game", asked.game.about().name);
        asked.game.ladder().ok_or(ErrorCode::BadArgument.because(none))?;
        asked.given.take("who");
        asked.given.set(Ladder::NAME, "yes");
    }
    let is_given = asked.given.has("who");
    let kind = Some(read_who(&mut asked.given)?).filter(|_| is_given);
    let last_day = asked.given.choice("period", &[("all", false), ("day", true)], false)?;
    // A class and its bots share a ladder's first page with the house.
    let rows = if asked.given.is(Ladder::NAME, "yes") { listing::ROWS } else { ROWS };
    let paging = Paging::read(&mut asked.given, rows)?;
    asked.given = asked.given.unread();
    let plan = asked.plan(Lang::default(), Lang::default())?;
    let ranking = plan.about.ranking.ok_or(None)?;
    Ok(Box::new(Top { plan, ranking, kind, last_day, paging }))
}

pub async fn top(hub: &Hub, top: Top, own_kind: PlayerKind) -> Handled {
    if let Some(ladder) = top.plan.ladder {
        return top_of_ladder(hub, top, ladder).await;
    }
    let Top { plan, ranking, kind, last_day, paging } = top;
    let kind = kind.unwrap_or(own_kind);
    let variant = plan.terms.variant.clone();
    let board = Board { class: hub.class, game: plan.about.name, ranking, variant, kind, last_day };
    let ranks = hub.read(move |database| queries::top(database, &board, paging.window())).await?;
    let rows = ranks.iter().map(|rank| row(ranking, rank)).collect();

    let (heading, method) = match ranking {
        Ranking::Tries(tries) => {
            let method = WORDING.msg("tries-method").with("penalty", tries.penalty);
            let method = method.with("games", tries.prior_games).with("tries", tries.prior_tries);
            (WORDING.msg("tries-heading"), method)
        }
        Ranking::Skill => {
            (WORDING.msg("skill-heading"), WORDING.msg("skill-method").with("day", last_day))
        }
    };
    let next = WORDING.msg("top-next").with("game", plan.about.name).with("method", method);
    let title = WORDING.msg("top-title").with("title", plan.about.wording.msg("title"));
    let title = title.with("who", kind.plural()).with("day", last_day);
    let listing =
        ListReply::new(heading, WORDING.msg("top-empty").with("next", next.clone()), next);
    Ok(ListReply { title: Some(title), ..listing }.answer(paging, rows))
}

async fn top_of_ladder(hub: &Hub, top: Top, ladder: &'static Ladder) -> Handled {
    let Top { plan: Plan { about, .. }, last_day, paging, .. } = top;
    let class = hub.class;
    let ranks = hub
        .read(move |it| ladder::top(it, class, about.name, ladder, last_day, paging.window()))
        .await?;
    let row = |rank: &Rank| {
        let level = Level::ALL.into_iter().find(|&it| *Name::of_level(it).shown() == rank.name);
        let words = if level.is_some() { "ladder-house-row" } else { "skill-row" };
        row(Ranking::Skill, rank).with("level", level.map(Level::word)).reads(WORDING.msg(words))
    };
    let title = WORDING.msg("ladder-title").with("title", about.wording.msg("title"));
    let next = WORDING.msg("ladder-next").with("game", about.name).with("start", Ladder::START);
    let listing = ListReply::new(WORDING.msg("skill-heading"), next.clone(), next);
    let listing = ListReply { title: Some(title.with("day", last_day)), ..listing };
    Ok(listing.answer(paging, ranks.iter().map(row).collect()))
}

fn row(ranking: Ranking, rank: &Rank) -> Line {
    let row = Line::new("RANK")
        .with("rank", rank.place)
        .with("name", &rank.name)
        .with("games", rank.games);
    let row = row.with("wins", rank.wins);
    match ranking {
        Ranking::Tries(_) => row
            .with("score", Value::Decimal(rank.merit, 2))
            .with("mean", Value::Decimal(rank.amount / rank.games as f64, 2))
            .reads(WORDING.msg("tries-row")),
        Ranking::Skill => row
            .with("rating", rank.merit.round() as i64)
            .with("gain", rank.amount.round() as i64)
            .reads(WORDING.msg("skill-row")),
    }
}
