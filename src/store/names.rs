//! Moving all that is stored under a name to another.

use rusqlite::{Connection, Result, params};

use super::drafts;
use super::queries::{STANDINGS, THEIRS};
use crate::classes::ClassId;
use crate::players::names::{Name, Renaming};

/// Those under which `name` or a bot of it has anything stored.
pub fn stored_names(database: &Connection, class: ClassId, name: &Name) -> Result<Vec<Name>> {
    let selects = ["seats", "totals", "exercises", STANDINGS]
        .map(|table| format!("SELECT name, player FROM {table} WHERE {THEIRS}"));
    let mut theirs = database.prepare_cached(&selects.join(" UNION "))?;
    let filed = |row: &rusqlite::Row<'_>| Ok(Name::filed(row.get(0)?, row.get(1)?));
    theirs.query_map(params![class, name.player()], filed)?.collect()
}

/// Returns how many stored names it changed.
pub fn rename(database: &Connection, class: ClassId, renaming: &Renaming) -> Result<i64> {
    let mut changed = 0;
    drafts::hand_over(database, class, renaming.old.player(), renaming.new.player())?;
    for old in stored_names(database, class, &renaming.old)? {
        if let Some(new) = renaming.apply(&old) {
            move_records(database, class, old.player(), &new)?;
            changed += 1;
        }
    }
    Ok(changed)
}

/// Where both names have records they are added up, and the new name's rating stands.
fn move_records(database: &Connection, class: ClassId, old: &str, new: &Name) -> Result<()> {
    const MERGES: [&str; 4] = [
        "INSERT INTO totals SELECT class, game, variant, kind, ?3, name, games, wins, draws,
                ranked_games, ranked_wins, amount, mu, sigma, day_games, day_wins, day_amount
         FROM totals WHERE (class, player) = (?1, ?2) ON CONFLICT DO UPDATE SET
             games = games + excluded.games, wins = wins + excluded.wins, draws = draws + excluded.draws,
             ranked_games = ranked_games + excluded.ranked_games,
             ranked_wins = ranked_wins + excluded.ranked_wins, amount = amount + excluded.amount,
             mu = iif(ranked_games > 0, mu, excluded.mu), sigma = iif(ranked_games > 0, sigma, excluded.sigma),
             day_games = day_games + excluded.day_games, day_wins = day_wins + excluded.day_wins,
             day_amount = day_amount + excluded.day_amount",
        "INSERT INTO slices SELECT class, slot, game, variant, kind, ?3, games, wins, amount
         FROM slices WHERE (class, player) = (?1, ?2) ON CONFLICT DO UPDATE SET
             games = games + excluded.games, wins = wins + excluded.wins, amount = amount + excluded.amount",
        "INSERT INTO tries SELECT class, ?3, game, variant, tries, games
         FROM tries WHERE (class, player) = (?1, ?2)
         ON CONFLICT DO UPDATE SET games = games + excluded.games",
        concat!(
            "INSERT INTO exercises
             SELECT class, ?3, game, variant, name, attempts, passes, best, out_of, finished_at
             FROM exercises WHERE (class, player) = (?1, ?2) ",
            super::writes::merge_exercises!()
        ),
    ];
    let tables = ["totals", "slices", "tries", "exercises"];
    for (merge, table) in MERGES.into_iter().zip(tables).filter(|_| old != new.player()) {
        database.execute(merge, params![class, old, new.player()])?;
        let delete = format!("DELETE FROM {table} WHERE (class, player) = (?, ?)");
        database.execute(&delete, params![class, old])?;
    }
    let values = params![class, old, new.player(), new.shown()];
    for update in [
        "UPDATE seats SET (player, name) = (?3, ?4) WHERE (class, player) = (?1, ?2)",
        "UPDATE totals SET name = ?4 WHERE (class, player) = (?1, ?3)",
        "UPDATE exercises SET name = ?4 WHERE (class, player) = (?1, ?3)",
        "UPDATE standings SET (player, name, full_name) = (?3, ?4, '')
         WHERE player = ?2 AND tournament IN (SELECT id FROM tournaments WHERE class = ?1)",
    ] {
        database.execute(update, values)?;
    }
    Ok(())
}
