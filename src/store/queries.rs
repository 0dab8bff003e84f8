//! Reading the records. Each query walks an index or one leaderboard, never all the games.

use std::collections::BTreeSet;

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::ranking::SHOWN_RATING_SQL;
use super::streaks::{self, Streaks};
use super::{Claim, Progress, Standing, Standings};
use crate::classes::ClassId;
use crate::engine::{Estimate, Ladder, PlayerKind, Ranking, Tries};
use crate::players::names::Name;

pub struct Board {
    pub class: ClassId,
    pub game: &'static str,
    pub ranking: Ranking,
    pub variant: String,
    pub kind: PlayerKind,
    pub last_day: bool,
}

#[derive(Debug)]
pub struct Rank {
    /// Shared by those whose figure is shown alike.
    pub place: i64,
    pub name: String,
    pub games: i64,
    pub wins: i64,
    /// Tries charged, or rating gained, over those games.
    pub amount: f64,
    /// The mean tries, shrunk towards the prior; or the rating.
    pub merit: f64,
}

impl Rank {
    /// Those of `totals` that hold its games, wins and amount.
    pub(super) fn columns(last_day: bool) -> [&'static str; 3] {
        match last_day {
            true => ["day_games", "day_wins", "day_amount"],
            false => ["ranked_games", "ranked_wins", "amount"],
        }
    }

    pub(super) fn read(row: &Row<'_>) -> Result<Rank> {
        let (name, games, wins, amount, merit, place) = row.try_into()?;
        Ok(Rank { place, name, games, wins, amount, merit })
    }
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
    pub ladder_rating: Option<f64>,
    /// Variant, tries, and the games that were solved in that many.
    pub tries: Vec<(String, i64, i64)>,
    pub streaks: Streaks,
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
    pub round: Option<u32>,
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

impl StoredSeat {
    pub fn as_name(&self) -> Name {
        match self.player.clone() {
            Some(player) => Name::filed(self.name.clone(), player),
            None => Name::given(self.name.clone()),
        }
    }
}

/// A stretch of a long list.
#[derive(Clone, Copy)]
pub struct Window {
    pub skip: usize,
    pub take: usize,
}

impl Window {
    pub(super) fn sql(self) -> String {
        format!("LIMIT {} OFFSET {}", self.take, self.skip)
    }
}

pub fn top(database: &Connection, board: &Board, window: Window) -> Result<Vec<Rank>> {
    let [games, wins, amount] = Rank::columns(board.last_day);
    // The figure that the list is ordered by, lowest first, and the decimals that it is shown with.
    let (merit, order, decimals) = match board.ranking {
        Ranking::Tries(Tries { prior_games, prior_tries, .. }) => {
            let shrunk = format!(
                "({amount} + {}.0) / ({games} + {prior_games}.0)",
                prior_games * prior_tries
            );
            (shrunk.clone(), shrunk, 2)
        }
        Ranking::Skill if board.last_day => {
            (SHOWN_RATING_SQL.to_owned(), "-day_amount".to_owned(), 0)
        }
        Ranking::Skill => (SHOWN_RATING_SQL.to_owned(), format!("-({SHOWN_RATING_SQL})"), 0),
    };
    let order = format!("round({order}, {decimals})");
    let mut query = database.prepare_cached(&format!(
        "SELECT name, {games}, {wins}, {amount}, {merit}, rank() OVER (ORDER BY {order})
         FROM totals WHERE (class, game, variant, kind) = (?, ?, ?, ?) AND {games} > 0
         ORDER BY {order}, {games} DESC, lower(name), player {}",
        window.sql()
    ))?;
    query
        .query_map(params![board.class, board.game, board.variant, board.kind.word()], Rank::read)?
        .collect()
}

pub fn stats(database: &Connection, class: ClassId, player: &str) -> Result<Vec<Stat>> {
    let mut totals = database.prepare_cached(&format!(
        "SELECT game, sum(games), sum(wins), sum(draws),
                max({SHOWN_RATING_SQL}) FILTER (WHERE ranked_games > 0 AND variant <> ?2),
                max({SHOWN_RATING_SQL}) FILTER (WHERE ranked_games > 0 AND variant = ?2)
         FROM totals INDEXED BY totals_by_player WHERE (class, player) = (?3, ?1) AND games > 0
         GROUP BY game ORDER BY game"
    ))?;
    let mut tries = database.prepare_cached(
        "SELECT variant, tries, games FROM tries WHERE (class, player, game) = (?, ?, ?) AND games > 0",
    )?;
    let streaks = streaks::by_game(database, class, player)?;
    let stat = |row: &Row<'_>| {
        let game: String = row.get(0)?;
        let tries = tries
            .query_map(params![class, player, game], |row| row.try_into())?
            .collect::<Result<_>>()?;
        Ok(Stat {
            streaks: streaks.get(&game).copied().unwrap_or_default(),
            game,
            games: row.get(1)?,
            wins: row.get(2)?,
            draws: row.get(3)?,
            rating: row.get(4)?,
            ladder_rating: row.get(5)?,
            tries,
        })
    };
    totals.query_map(params![player, Ladder::NAME, class], stat)?.collect()
}

/// A player's games, or with none everyone's public ones but those of a `sealed` round, newest first.
pub fn history(
    database: &Connection,
    class: ClassId,
    player: Option<&str>,
    sealed: Option<(i64, u32)>,
    window: Window,
) -> Result<Vec<StoredGame>> {
    let ids = match player {
        Some(_) => "SELECT game_id FROM seats WHERE (class, player) = (?, ?) ORDER BY game_id DESC",
        // The limit keeps a night of private games from making this walk them all.
        None => {
            "SELECT id FROM (SELECT id, private, tournament, round FROM games WHERE class = ?
                             ORDER BY id DESC LIMIT 5000)
             WHERE NOT private AND ((tournament, round) = (?, ?)) IS NOT TRUE"
        }
    };
    let mut ids = database.prepare_cached(&format!("{ids} {}", window.sql()))?;
    let (tournament, round) = sealed.unzip();
    let (by_player, by_round) = (params![class, player], params![class, tournament, round]);
    let ids: Vec<i64> = ids
        .query_map(if player.is_some() { by_player } else { by_round }, |row| row.get(0))?
        .collect::<Result<_>>()?;
    ids.into_iter().filter_map(|id| game(database, class, id).transpose()).collect()
}

/// The games of `ada.bot` and all other such names of one owner, newest first.
pub fn history_of_bots(
    database: &Connection,
    class: ClassId,
    owner: &str,
    window: Window,
) -> Result<Vec<StoredGame>> {
    // Name by name, since one range over them all would have to be sorted whole.
    let mut next_name = database.prepare_cached(
        "SELECT min(player) FROM seats WHERE class = ? AND player > ? AND player < ? || '/'",
    )?;
    let mut latest = database.prepare_cached(
        "SELECT game_id FROM seats WHERE (class, player) = (?, ?) ORDER BY game_id DESC LIMIT ?",
    )?;
    let (mut name, mut ids) = (format!("{owner}."), BTreeSet::<i64>::new());
    while let Some(next) = next_name.query_one(params![class, name, owner], |row| row.get(0))? {
        name = next;
        let wanted = params![class, name, (window.skip + window.take) as i64];
        for id in latest.query_map(wanted, |row| row.get(0))? {
            ids.insert(id?);
        }
    }
    let ids = ids.into_iter().rev().skip(window.skip).take(window.take);
    ids.filter_map(|id| game(database, class, id).transpose()).collect()
}

pub fn game(database: &Connection, class: ClassId, id: i64) -> Result<Option<StoredGame>> {
    let mut seats = database.prepare_cached(
        "SELECT name, player, kind, team, result, place, score, amount IS NOT NULL FROM seats
         WHERE game_id = ? ORDER BY seat",
    )?;
    let seat = |row: &Row<'_>| {
        let (name, player, kind, team, result, place, score, rated) = row.try_into()?;
        Ok(StoredSeat { name, player, kind, team, result, place, score, rated })
    };
    let game = |row: &Row<'_>| {
        let (finished_at, game, variant, table, options, practice, tournament, round) =
            row.try_into()?;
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
            round,
            seats,
        })
    };
    database
        .prepare_cached(
            "SELECT finished_at, game, variant, table_name, options, practice, tournament, round
             FROM games WHERE (id, class) = (?, ?)",
        )?
        .query_row([id, class], game)
        .optional()
}

pub fn story(database: &Connection, id: i64) -> Result<Option<String>> {
    let mut query = database.prepare_cached("SELECT story FROM games WHERE id = ?")?;
    Ok(query.query_row([id], |row| row.get(0)).optional()?.flatten())
}

pub fn claims(database: &Connection, class: ClassId) -> Result<Vec<Claim>> {
    let claim =
        |row: &Row<'_>| Ok(Claim { player: row.get(0)?, name: row.get(1)?, key_hash: row.get(2)? });
    let mut rows =
        database.prepare_cached("SELECT player, name, key_hash FROM claims WHERE class = ?")?;
    rows.query_map([class], claim)?.collect()
}

pub fn has_totals(database: &Connection, class: ClassId, player: &str) -> Result<bool> {
    let query = "SELECT 1 FROM totals WHERE (class, player) = (?, ?)";
    database.prepare_cached(query)?.exists(params![class, player])
}

pub fn journal(database: &Connection, class: ClassId) -> Result<String> {
    let mut rows =
        database.prepare_cached("SELECT lines FROM journal WHERE class = ? ORDER BY id")?;
    rows.query_map([class], |row| row.get::<_, String>(0))?.collect()
}

pub fn passes(database: &Connection, class: ClassId) -> Result<Vec<(String, String)>> {
    let query = "SELECT player, variant FROM exercises WHERE class = ? AND passes > 0";
    database.prepare_cached(query)?.query_map([class], |row| row.try_into())?.collect()
}

/// One player's attempts at one kind of exercise.
#[derive(Debug)]
pub struct Exercise {
    pub name: Name,
    pub game: String,
    pub variant: String,
    pub attempts: i64,
    pub passes: i64,
    pub best: i64,
    pub out_of: i64,
    pub finished_at: i64,
}

/// One player's, or everyone's.
pub fn exercises(
    database: &Connection,
    class: ClassId,
    player: Option<&str>,
) -> Result<Vec<Exercise>> {
    let whose = if player.is_some() { "player = ?" } else { "? IS NULL" };
    let mut rows = database.prepare_cached(&format!(
        "SELECT name, game, variant, attempts, passes, best, out_of, finished_at, player
         FROM exercises WHERE class = ? AND {whose} ORDER BY lower(name), player, game, variant"
    ))?;
    let exercise = |row: &Row<'_>| {
        let (name, game, variant, attempts, passes, best, out_of, finished_at, player) =
            row.try_into()?;
        let name = Name::filed(name, player);
        Ok(Exercise { name, game, variant, attempts, passes, best, out_of, finished_at })
    };
    rows.query_map(params![class, player], exercise)?.collect()
}

/// The id, start, game and kind of player of those that have played a round, newest first.
pub fn played_tournaments(
    database: &Connection,
    class: ClassId,
    most: usize,
) -> Result<Vec<(i64, i64, String, String)>> {
    let mut rows = database.prepare_cached(
        "SELECT id, started_at, game, kind FROM tournaments WHERE class = ? AND played > 0
         ORDER BY id DESC LIMIT ?",
    )?;
    rows.query_map([class, most as i64], |row| row.try_into())?.collect()
}

/// The tournaments that have a row for `player` or a bot of theirs, newest first.
pub fn tournaments_of(database: &Connection, class: ClassId, player: &str) -> Result<Vec<i64>> {
    let query = format!(
        "SELECT DISTINCT id FROM {STANDINGS} WHERE {THEIRS} AND played > 0 ORDER BY id DESC"
    );
    database.prepare_cached(&query)?.query_map(params![class, player], |row| row.get(0))?.collect()
}

/// Of all classes.
pub fn tournaments_so_far(database: &Connection) -> Result<i64> {
    database.query_one("SELECT coalesce(max(id), 0) FROM tournaments", [], |row| row.get(0))
}

/// Those of the latest tournament that has played at least so many rounds.
pub fn latest_standings(
    database: &Connection,
    class: ClassId,
    rounds: u32,
) -> Result<Option<Standings>> {
    let latest = "SELECT max(id) FROM tournaments WHERE class = ? AND played >= ?";
    let id: Option<i64> = database.query_one(latest, params![class, rounds], |row| row.get(0))?;
    id.map(|id| standings(database, class, id)).transpose()
}

pub fn standings(database: &Connection, class: ClassId, tournament: i64) -> Result<Standings> {
    let mut rows = database.prepare_cached(
        "SELECT rank, name, full_name, games, wins, points, missed, score, low, high, player
         FROM standings WHERE tournament = ? ORDER BY row",
    )?;
    let standing = |row: &Row<'_>| {
        let (rank, name, full_name, games, wins, points, missed, score, low, high, player) =
            row.try_into()?;
        let name = Name::filed(name, player);
        let estimate = Option::zip(score, Option::zip(low, high));
        let estimate = estimate.map(|(score, (low, high))| Estimate { score, low, high });
        Ok(Standing { rank, name, full_name, games, wins, points, estimate, missed })
    };
    let standings = |row: &Row<'_>| {
        let (state, started_at, game, is_for_bots, rounds, played, games_a_round, by_wins) =
            row.try_into()?;
        let is_stored = |progress: &Progress| String::eq(&state, &progress.word());
        Ok(Standings {
            kind: if is_for_bots { PlayerKind::Bot } else { PlayerKind::Person },
            progress: Progress::ALL.into_iter().find(is_stored).unwrap_or(Progress::Stopped),
            rows: rows.query_map([tournament], standing)?.collect::<Result<_>>()?,
            tournament,
            started_at,
            game,
            rounds,
            played,
            games_a_round,
            by_wins,
        })
    };
    let query =
        "SELECT state, started_at, game, kind = 'bot', rounds, played, games_a_round, by_wins
                 FROM tournaments WHERE (id, class) = (?, ?)";
    database.query_row(query, [tournament, class], standings)
}

/// In a query whose `?1` is the class and `?2` a player: the rows of that player and their bots.
pub(super) const THEIRS: &str =
    "class = ?1 AND player BETWEEN ?2 AND ?2 || '/' AND instr(player || '.', ?2 || '.') = 1";

/// The standings, as a table that [`THEIRS`] can be asked of.
pub(super) const STANDINGS: &str = "standings JOIN tournaments ON tournament = id";
