//! Moving all that is stored under a name to another.

use rusqlite::{Connection, Result, params};

use crate::players::names::{Name, Renaming};

/// Returns how many stored names it changed.
pub fn rename(database: &Connection, renaming: &Renaming) -> Result<i64> {
    let mut theirs = database.prepare(
        "SELECT name FROM seats WHERE player BETWEEN ?1 AND ?1 || '/' AND player IS NOT NULL
         UNION SELECT name FROM totals WHERE player BETWEEN ?1 AND ?1 || '/'
         UNION SELECT name FROM exercises WHERE player BETWEEN ?1 AND ?1 || '/'
         UNION SELECT name FROM standings",
    )?;
    let names: Vec<String> =
        theirs.query_map([renaming.old.owner()], |row| row.get(0))?.collect::<Result<_>>()?;
    let mut changed = 0;
    for old in names.iter().filter_map(|name| Name::choose(name).ok()) {
        let Some(new) = renaming.apply(&old) else { continue };
        database.execute(
            "UPDATE standings SET name = ?2 WHERE name = ?1",
            [old.shown(), new.shown()],
        )?;
        move_records(database, old.player(), &new)?;
        changed += 1;
    }
    Ok(changed)
}

/// Where both names have records they are added up, and the new name's rating stands.
fn move_records(database: &Connection, old: &str, new: &Name) -> Result<()> {
    const MERGES: [&str; 4] = [
        "INSERT INTO totals SELECT game, variant, kind, ?2, name, games, wins, draws, ranked_games,
                ranked_wins, amount, mu, sigma, day_games, day_wins, day_amount
         FROM totals WHERE player = ?1 ON CONFLICT DO UPDATE SET
             games = games + excluded.games, wins = wins + excluded.wins, draws = draws + excluded.draws,
             ranked_games = ranked_games + excluded.ranked_games,
             ranked_wins = ranked_wins + excluded.ranked_wins, amount = amount + excluded.amount,
             mu = iif(ranked_games > 0, mu, excluded.mu), sigma = iif(ranked_games > 0, sigma, excluded.sigma),
             day_games = day_games + excluded.day_games, day_wins = day_wins + excluded.day_wins,
             day_amount = day_amount + excluded.day_amount",
        "INSERT INTO slices SELECT slot, game, variant, kind, ?2, games, wins, amount
         FROM slices WHERE player = ?1 ON CONFLICT DO UPDATE SET
             games = games + excluded.games, wins = wins + excluded.wins, amount = amount + excluded.amount",
        "INSERT INTO tries SELECT ?2, game, variant, tries, games
         FROM tries WHERE player = ?1 ON CONFLICT DO UPDATE SET games = games + excluded.games",
        concat!(
            "INSERT INTO exercises SELECT ?2, game, variant, name, attempts, passes, best, out_of, finished_at
             FROM exercises WHERE player = ?1 ",
            super::ledger::merge_exercises!()
        ),
    ];
    let tables = ["totals", "slices", "tries", "exercises"];
    for (merge, table) in MERGES.into_iter().zip(tables).filter(|_| old != new.player()) {
        database.execute(merge, [old, new.player()])?;
        database.execute(&format!("DELETE FROM {table} WHERE player = ?"), [old])?;
    }
    database.execute(
        "UPDATE seats SET player = ?2, name = ?3 WHERE player = ?1",
        params![old, new.player(), new.shown()],
    )?;
    for table in ["totals", "exercises"] {
        database.execute(
            &format!("UPDATE {table} SET name = ?2 WHERE player = ?1"),
            params![new.player(), new.shown()],
        )?;
    }
    Ok(())
}
