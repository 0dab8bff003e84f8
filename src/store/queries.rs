//! Reading the records. Each query walks an index or one leaderboard, never all the games.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::ranking::SHOWN_RATING_SQL;
use super::{Claim, Standing, Standings};
use crate::engine::{PlayerKind, Ranking, Tries};

pub struct Board {
    pub game: &'static str,
    pub ranking: Ranking,
    pub variant: String,
    pub kind: PlayerKind,
    pub last_day: bool,
}

#[derive(Debug)]
pub struct Rank {
    pub name: String,
    pub games: i64,
    pub wins: i64,
    /// Tries charged, or rating gained, over those games.
    pub amount: f64,
    /// The mean tries, shrunk towards the prior; or the rating.
    pub merit: f64,
}

/// One player's totals in one game, over all its variants.
#[derive(Debug)]
pub struct Stat {
    pub game: String,
    pub games: i64,
    pub wins: i64,
    pub draws: i64,
    /// If any game was ranked. Someone who played both as a person and as a bot gets the better.
    pub rating: Option<f64>,
    /// Variant, tries, and the games that were solved in that many.
    pub tries: Vec<(String, i64, i64)>,
}

#[derive(Debug)]
pub struct StoredGame {
    pub id: i64,
    pub finished_at: i64,
    pub game: String,
    pub variant: String,
    pub table: String,
    pub options: String,
    pub practice: bool,
    pub tournament: Option<i64>,
    pub seats: Vec<StoredSeat>,
}

#[derive(Debug, serde::Serialize)]
pub struct StoredSeat {
    pub name: String,
    #[serde(skip)]
    pub player: Option<String>,
    pub kind: String,
    pub team: Option<String>,
    pub result: String,
    pub place: i64,
    pub score: Option<i64>,
    pub rated: bool,
}

/// A stretch of a long list.
#[derive(Clone, Copy)]
pub struct Window {
    pub skip: usize,
    pub take: usize,
}

impl Window {
    fn sql(self) -> String {
        format!("LIMIT {} OFFSET {}", self.take, self.skip)
    }
}

pub fn top(database: &Connection, board: &Board, window: Window) -> Result<Vec<Rank>> {
    let (games, wins, amount) = if board.last_day {
        ("day_games", "day_wins", "day_amount")
    } else {
        ("ranked_games", "ranked_wins", "amount")
    };
    let (merit, order) = match board.ranking {
        Ranking::Tries(Tries { prior_games, prior_tries, .. }) => {
            let prior = prior_games * prior_tries;
            (format!("({amount} + {prior}.0) / ({games} + {prior_games}.0)"), "merit")
        }
        Ranking::Skill if board.last_day => (SHOWN_RATING_SQL.to_owned(), "day_amount DESC"),
        Ranking::Skill => (SHOWN_RATING_SQL.to_owned(), "merit DESC"),
    };
    let mut query = database.prepare_cached(&format!(
        "SELECT name, {games}, {wins}, {amount}, {merit} AS merit FROM totals
         WHERE (game, variant, kind) = (?, ?, ?) AND {games} > 0 ORDER BY {order}, {games} DESC, player {}",
        window.sql()
    ))?;
    let rank = |row: &Row<'_>| {
        Ok(Rank {
            name: row.get(0)?,
            games: row.get(1)?,
            wins: row.get(2)?,
            amount: row.get(3)?,
            merit: row.get(4)?,
        })
    };
    query.query_map([board.game, &board.variant, board.kind.word()], rank)?.collect()
}

pub fn stats(database: &Connection, player: &str) -> Result<Vec<Stat>> {
    let mut totals = database.prepare_cached(&format!(
        "SELECT game, sum(games), sum(wins), sum(draws), max({SHOWN_RATING_SQL}) FILTER (WHERE ranked_games > 0)
         FROM totals INDEXED BY totals_by_player WHERE player = ? AND games > 0 GROUP BY game ORDER BY game"
    ))?;
    let mut tries = database.prepare_cached(
        "SELECT variant, tries, games FROM tries WHERE (player, game) = (?, ?) AND games > 0",
    )?;
    let stat = |row: &Row<'_>| {
        let game: String = row.get(0)?;
        let tries =
            tries.query_map([player, &game], |row| row.try_into())?.collect::<Result<_>>()?;
        Ok(Stat {
            game,
            games: row.get(1)?,
            wins: row.get(2)?,
            draws: row.get(3)?,
            rating: row.get(4)?,
            tries,
        })
    };
    totals.query_map([player], stat)?.collect()
}

/// A player's games, or with none everyone's public ones, newest first.
pub fn history(
    database: &Connection,
    player: Option<&str>,
    window: Window,
) -> Result<Vec<StoredGame>> {
    let ids = match player {
        Some(_) => "SELECT game_id FROM seats WHERE player = ?1 ORDER BY game_id DESC",
        // The floor keeps a night of private games from making this walk them all.
        None => {
            "SELECT id FROM games WHERE NOT private AND ?1 IS NULL
                 AND id > (SELECT max(id) FROM games) - 5000 ORDER BY id DESC"
        }
    };
    let mut ids = database.prepare_cached(&format!("{ids} {}", window.sql()))?;
    let ids: Vec<i64> = ids.query_map([player], |row| row.get(0))?.collect::<Result<_>>()?;
    ids.into_iter().filter_map(|id| game(database, id).transpose()).collect()
}

pub fn game(database: &Connection, id: i64) -> Result<Option<StoredGame>> {
    let mut seats = database.prepare_cached(
        "SELECT name, player, kind, team, result, place, score, amount IS NOT NULL FROM seats
         WHERE game_id = ? ORDER BY seat",
    )?;
    let seat = |row: &Row<'_>| {
        let (name, player, kind, team, result, place, score, rated) = row.try_into()?;
        Ok(StoredSeat { name, player, kind, team, result, place, score, rated })
    };
    let game = |row: &Row<'_>| {
        let (finished_at, game, variant, table, options, practice, tournament) = row.try_into()?;
        let seats = seats.query_map([id], seat)?.collect::<Result<_>>()?;
        Ok(StoredGame {
            id,
            finished_at,
            game,
            variant,
            table,
            options,
            practice,
            tournament,
            seats,
        })
    };
    database
        .prepare_cached(
            "SELECT finished_at, game, variant, table_name, options, practice, tournament FROM games WHERE id = ?",
        )?
        .query_row([id], game)
        .optional()
}

pub fn story(database: &Connection, id: i64) -> Result<Option<String>> {
    let mut query = database.prepare_cached("SELECT story FROM games WHERE id = ?")?;
    Ok(query.query_row([id], |row| row.get(0)).optional()?.flatten())
}

pub fn claims(database: &Connection) -> Result<Vec<Claim>> {
    let claim =
        |row: &Row<'_>| Ok(Claim { player: row.get(0)?, name: row.get(1)?, key_hash: row.get(2)? });
    database.prepare("SELECT player, name, key_hash FROM claims")?.query_map([], claim)?.collect()
}

/// The given tournament's standings, or the latest's.
pub fn standings(database: &Connection, tournament: Option<i64>) -> Result<Option<Standings>> {
    let mut rows = database.prepare_cached(
        "SELECT rank, name, full_name, games, wins, points FROM standings WHERE tournament = ? ORDER BY row",
    )?;
    let standing = |row: &Row<'_>| {
        let (rank, name, full_name, games, wins, points) = row.try_into()?;
        Ok(Standing { rank, name, full_name, games, wins, points })
    };
    let standings = |row: &Row<'_>| {
        let (tournament, started_at, game, is_for_bots, rounds, played) = row.try_into()?;
        let kind = if is_for_bots { PlayerKind::Bot } else { PlayerKind::Person };
        let rows = rows.query_map([tournament], standing)?.collect::<Result<_>>()?;
        Ok(Standings { tournament, started_at, game, kind, rounds, played, rows })
    };
    let query = "SELECT id, started_at, game, kind = 'bot', rounds, played FROM tournaments
                 WHERE id = coalesce(?, (SELECT max(id) FROM tournaments))";
    database.query_row(query, params![tournament], standings).optional()
}
