//! Every change to the records. The caller opens and commits the transaction.

use rusqlite::{Connection, OptionalExtension, Result, params};
use skillratings::weng_lin::WengLinRating;

use super::ranking::{rate, shown_rating, without_game};
use super::{Claim, FinishedExercise, FinishedGame, FinishedSeat, Standings, ladder};
use crate::classes::ClassId;
use crate::engine::{Ladder, Ranking, Verdict};

const SLOT_SECONDS: i64 = 600;
const DAY_SECONDS: i64 = 24 * 3600;

/// What one seat of one game adds to its player's totals.
struct Posting<'a> {
    class: ClassId,
    finished_at: i64,
    game: &'a str,
    variant: &'a str,
    kind: &'a str,
    player: &'a str,
    result: &'a str,
    /// Tries that a secret took, for the histogram.
    tries: Option<i64>,
    amount: Option<f64>,
}

/// Returns the game's id.
pub fn add_game(database: &Connection, class: ClassId, game: &FinishedGame) -> Result<i64> {
    let id = database
        .prepare_cached(
            "INSERT INTO games (finished_at, game, variant, table_name, options, practice, private,
                                disposable, tournament, story, round, class)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?
        .insert(params![
            game.finished_at,
            game.game,
            game.variant,
            game.table,
            game.options,
            game.practice,
            game.private,
            game.weight as i64,
            game.tournament.map(|(id, _)| id),
            game.story,
            game.tournament.map(|(_, round)| round),
            class,
        ])?;

    let is_skill = game.ranking == Ranking::Skill;
    let (before, after) = skills(database, class, game)?;
    for (index, seat) in game.seats.iter().enumerate() {
        let player = seat.player.as_deref();
        let amount = player.filter(|_| game.rated).map(|_| match game.ranking {
            Ranking::Skill => shown_rating(after[index]) - shown_rating(before[index]),
            Ranking::Tries(tries) => tries.charged_for(seat.result.score) as f64,
        });
        let (kind, result) = (seat.kind.word(), seat.result.verdict.word());
        database
            .prepare_cached("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
            id,
            index as i64 + 1,
            seat.name,
            player,
            kind,
            seat.team.map(|team| team.word()),
            result,
            seat.result.place as i64,
            seat.result.score,
            amount,
            after[index].rating - before[index].rating,
            class,
        ])?;
        if let Some(player) = player.filter(|_| !game.practice) {
            let tries = seat.result.score.filter(|_| !is_skill);
            let FinishedGame { finished_at, game, ref variant, .. } = *game;
            let kind = kind_in_totals(variant, kind);
            let posting =
                Posting { class, finished_at, game, variant, kind, player, result, tries, amount };
            post(database, &posting, 1, true, &seat.name, after[index])?;
        }
    }
    Ok(id)
}

/// The end of an insertion into `exercises`, which keeps the better of two attempts.
macro_rules! merge_exercises {
    () => {
        "ON CONFLICT DO UPDATE SET
             name = excluded.name, attempts = attempts + excluded.attempts, passes = passes + excluded.passes,
             (best, out_of, finished_at) = (
                 SELECT * FROM (SELECT best AS best, out_of AS out_of, finished_at AS at
                                UNION ALL SELECT excluded.best, excluded.out_of, excluded.finished_at)
                 ORDER BY 1.0 * best / out_of DESC, out_of DESC, at LIMIT 1)"
    };
}
pub(super) use merge_exercises;

pub fn add_exercise(database: &Connection, class: ClassId, done: &FinishedExercise) -> Result<()> {
    let FinishedExercise { player, game, variant, name, right, out_of, finished_at, .. } = done;
    let insert =
        concat!("INSERT INTO exercises VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?) ", merge_exercises!());
    let values =
        params![class, player, game, variant, name, right == out_of, right, out_of, finished_at];
    database.prepare_cached(insert)?.execute(values).map(drop)
}

/// People and bots are ranked apart, except on a ladder.
fn kind_in_totals<'a>(variant: &str, kind: &'a str) -> &'a str {
    if variant == Ladder::NAME { Ladder::NAME } else { kind }
}

/// Each seat's skill before and after the game.
fn skills(
    database: &Connection,
    class: ClassId,
    game: &FinishedGame,
) -> Result<(Vec<WengLinRating>, Vec<WengLinRating>)> {
    if let Some(rung) = game.rung {
        return ladder::skills(database, class, game, rung);
    }
    let before = game
        .seats
        .iter()
        .map(|seat| skill(database, class, game, seat))
        .collect::<Result<Vec<_>>>()?;
    let is_rated = game.rated && game.ranking == Ranking::Skill;
    let after = if is_rated { rate(&game.seats, &before) } else { before.clone() };
    Ok((before, after))
}

fn skill(
    database: &Connection,
    class: ClassId,
    game: &FinishedGame,
    seat: &FinishedSeat,
) -> Result<WengLinRating> {
    match &seat.player {
        Some(player) if game.ranking == Ranking::Skill && !game.practice => {
            Ok(stored_skill(database, class, [game.game, &game.variant, seat.kind.word(), player])?
                .unwrap_or_default())
        }
        _ => Ok(WengLinRating::new()),
    }
}

fn stored_skill(
    database: &Connection,
    class: ClassId,
    [game, variant, kind, player]: [&str; 4],
) -> Result<Option<WengLinRating>> {
    database
        .prepare_cached(
            "SELECT mu, sigma FROM totals WHERE (class, game, variant, kind, player) = (?, ?, ?, ?, ?)",
        )?
        .query_row(params![class, game, variant, kind, player], |row| Ok(WengLinRating { rating: row.get(0)?, uncertainty: row.get(1)? }))
        .optional()
}

/// Adds a posting to the totals, or with a `sign` of -1 takes it back.
fn post(
    database: &Connection,
    posting: &Posting<'_>,
    sign: i64,
    in_day: bool,
    name: &str,
    skill: WengLinRating,
) -> Result<()> {
    let Posting { class, game, variant, kind, player, .. } = *posting;
    let count = |verdict: Verdict| sign * i64::from(posting.result == verdict.word());
    let (wins, draws) = (count(Verdict::Win), count(Verdict::Draw));
    let (is_ranked, amount) =
        (posting.amount.is_some(), sign as f64 * posting.amount.unwrap_or(0.0));
    let in_day = in_day && is_ranked;
    database
        .prepare_cached(
            "INSERT INTO totals VALUES (?14, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?6 * ?9, ?7 * ?9, ?10, ?11, ?12,
                                        ?6 * ?13, ?7 * ?13, ?10 * ?13)
             ON CONFLICT DO UPDATE SET
                 name = ?5, games = games + ?6, wins = wins + ?7, draws = draws + ?8,
                 ranked_games = ranked_games + ?6 * ?9, ranked_wins = ranked_wins + ?7 * ?9,
                 amount = amount + ?10, mu = ?11, sigma = ?12, day_games = day_games + ?6 * ?13,
                 day_wins = day_wins + ?7 * ?13, day_amount = day_amount + ?10 * ?13",
        )?
        .execute(params![
            game, variant, kind, player, name, sign, wins, draws, is_ranked, amount, skill.rating, skill.uncertainty, in_day, class
        ])?;
    if in_day {
        database
            .prepare_cached(
                "INSERT INTO slices VALUES (?9, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                 ON CONFLICT DO UPDATE SET games = games + ?6, wins = wins + ?7, amount = amount + ?8",
            )?
            .execute(params![posting.finished_at / SLOT_SECONDS, game, variant, kind, player, sign, wins, amount, class])?;
    }
    if let Some(tries) = posting.tries {
        database
            .prepare_cached(
                "INSERT INTO tries VALUES (?6, ?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET games = games + ?5",
            )?
            .execute(params![player, game, variant, tries, sign, class])?;
    }
    Ok(())
}

/// Removes a game and what it added to the totals. Returns its weight, if it existed.
pub fn erase_game(database: &Connection, class: ClassId, id: i64) -> Result<Option<usize>> {
    if !database.prepare("SELECT 1 FROM games WHERE (id, class) = (?, ?)")?.exists([id, class])? {
        return Ok(None);
    }
    let mut seats = database.prepare(
        "SELECT finished_at, game, variant, kind, player, result, score, amount, mu_gain, name,
                EXISTS (SELECT 1 FROM slices WHERE slot = finished_at / ?2)
         FROM games JOIN seats ON game_id = id WHERE id = ?1 AND player IS NOT NULL AND NOT practice",
    )?;
    let mut rows = seats.query([id, SLOT_SECONDS])?;
    while let Some(row) = rows.next()? {
        let text = |column| -> Result<&str> { Ok(row.get_ref(column)?.as_str()?) };
        let (game, variant, player) = (text(1)?, text(2)?, text(4)?);
        let kind = kind_in_totals(variant, text(3)?);
        let is_skill =
            crate::games::find(game).is_some_and(|it| it.about().ranking == Some(Ranking::Skill));
        let tries = row.get::<_, Option<i64>>(6)?.filter(|_| !is_skill);
        let posting = Posting {
            class,
            finished_at: row.get(0)?,
            game,
            variant,
            kind,
            player,
            result: text(5)?,
            tries,
            amount: row.get(7)?,
        };
        let mut skill =
            stored_skill(database, class, [game, variant, kind, player])?.unwrap_or_default();
        if let Some(gain) = posting.amount.filter(|_| is_skill) {
            skill = without_game(skill, gain, row.get(8)?);
        }
        post(database, &posting, -1, row.get(10)?, text(9)?, skill)?;
    }
    delete_game(database, id)
}

/// Forgets the oldest disposable game, and returns its weight. Its totals stay.
pub fn prune_oldest(database: &Connection) -> Result<Option<usize>> {
    let mut oldest =
        database.prepare_cached("SELECT id FROM games WHERE disposable ORDER BY id LIMIT 1")?;
    oldest
        .query_row([], |row| row.get(0))
        .optional()?
        .map_or(Ok(None), |id| delete_game(database, id))
}

fn delete_game(database: &Connection, id: i64) -> Result<Option<usize>> {
    database.prepare_cached("DELETE FROM seats WHERE game_id = ?")?.execute([id])?;
    let mut delete =
        database.prepare_cached("DELETE FROM games WHERE id = ? RETURNING disposable")?;
    delete.query_row([id], |row| row.get::<_, i64>(0).map(|weight| weight as usize)).optional()
}

/// Takes the slices that are over a day old out of the day's totals.
pub fn age(database: &Connection, now: i64) -> Result<()> {
    let first_kept = (now - DAY_SECONDS) / SLOT_SECONDS;
    database.execute(
        "UPDATE totals SET day_games = day_games - old.games, day_wins = day_wins - old.wins,
                           day_amount = day_amount - old.amount
         FROM (SELECT class, game, variant, kind, player, sum(games) AS games, sum(wins) AS wins,
                      sum(amount) AS amount
               FROM slices WHERE slot < ? GROUP BY 1, 2, 3, 4, 5) AS old
         WHERE (totals.class, totals.game, totals.variant, totals.kind, totals.player)
             = (old.class, old.game, old.variant, old.kind, old.player)",
        [first_kept],
    )?;
    database.execute("DELETE FROM slices WHERE slot < ?", [first_kept]).map(drop)
}

pub fn set_claim(database: &Connection, class: ClassId, claim: &Claim) -> Result<()> {
    let values = params![class, claim.player, claim.name, claim.key_hash];
    database.execute("INSERT OR REPLACE INTO claims VALUES (?, ?, ?, ?)", values).map(drop)
}

pub fn unclaim(database: &Connection, class: ClassId, player: &str) -> Result<()> {
    let delete = "DELETE FROM claims WHERE (class, player) = (?, ?)";
    database.execute(delete, params![class, player]).map(drop)
}

pub fn set_standings(database: &Connection, class: ClassId, standings: &Standings) -> Result<()> {
    let Standings {
        tournament,
        started_at,
        game,
        kind,
        rounds,
        played,
        games_a_round,
        by_wins,
        progress,
        rows,
    } = standings;
    database.execute(
        "INSERT OR REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            tournament,
            started_at,
            game,
            kind.word(),
            rounds,
            played,
            games_a_round,
            by_wins,
            progress.word(),
            class
        ],
    )?;
    database.execute("DELETE FROM standings WHERE tournament = ?", [tournament])?;
    let mut insert =
        database.prepare("INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    for (it, row) in rows.iter().zip(1..) {
        insert.execute(params![
            tournament,
            row,
            it.rank,
            it.name.shown(),
            it.full_name,
            it.games,
            it.wins,
            it.points,
            it.estimate.map(|it| it.score),
            it.estimate.map(|it| it.low),
            it.estimate.map(|it| it.high),
            it.missed,
            it.name.player()
        ])?;
    }
    Ok(())
}
