//! Deleting a pupil or a class, down to the bytes.

use std::path::Path;

use rusqlite::{Connection, Result, params};

use super::queries::{STANDINGS, THEIRS};
use super::{Edited, Records, school};
use crate::classes::{ClassId, Pupil, School};
use crate::players::names::{BLANK, Name};

/// How the folders begin in which `recess restore` leaves the records that it replaced.
pub const SET_ASIDE: &str = "before-restore-";

const BY_PLAYER: [&str; 6] = ["totals", "slices", "tries", "exercises", "claims", "drafts"];

/// Removes all that is filed under `name` and its bots. False if nothing was.
pub fn forget(database: &Connection, class: ClassId, name: &Name) -> Edited<bool> {
    let (before, who) = (database.total_changes(), params![class, name.player()]);
    let their_games = format!("SELECT game_id FROM seats WHERE {THEIRS}");
    let nobody_elses = format!(
        "{their_games} EXCEPT SELECT game_id FROM seats
         WHERE game_id IN ({their_games}) AND kind <> 'house' AND name <> '{BLANK}'
             AND ({THEIRS}) IS NOT TRUE"
    );
    database.execute(&format!("DELETE FROM games WHERE id IN ({nobody_elses})"), who)?;
    database.execute(&format!("DELETE FROM seats WHERE game_id IN ({nobody_elses})"), who)?;
    // Friends often call their table after one of them.
    database.execute(
        &format!(
            "UPDATE games SET table_name = '{BLANK}'
             WHERE id IN ({their_games}) AND table_name NOT GLOB 't[0-9]*'"
        ),
        who,
    )?;
    database.execute(
        &format!("UPDATE seats SET (name, player) = ('{BLANK}', NULL) WHERE {THEIRS}"),
        who,
    )?;
    database.execute(
        &format!(
            "UPDATE standings SET (name, player, full_name) = ('{BLANK}', '{BLANK}', '')
             WHERE (tournament, row) IN (SELECT tournament, row FROM {STANDINGS} WHERE {THEIRS})"
        ),
        who,
    )?;
    for table in BY_PLAYER {
        database.execute(&format!("DELETE FROM {table} WHERE {THEIRS}"), who)?;
    }
    if name.player() == name.owner() {
        database.execute("DELETE FROM pupils WHERE id = ?", [name.pupil()])?;
    }
    let was_stored = database.total_changes() > before;
    note_erasure(database).map(|()| was_stored)
}

pub fn delete_class(database: &Connection, class: ClassId) -> Edited<()> {
    let standings =
        "DELETE FROM standings WHERE tournament IN (SELECT id FROM tournaments WHERE class = ?)";
    database.execute(standings, [class])?;
    let others = ["games", "seats", "tournaments", "pupils", "class_words", "journal"];
    for table in BY_PLAYER.into_iter().chain(others) {
        database.execute(&format!("DELETE FROM {table} WHERE class = ?"), [class])?;
    }
    database.execute("DELETE FROM classes WHERE id = ?", [class])?;
    note_erasure(database)
}

fn note_erasure(database: &Connection) -> Edited<()> {
    database.execute("UPDATE upkeep SET needs_scrub = 1", [])?;
    school::note_change(database)
}

/// Writes the file anew and empties its log, if anything was erased. False if a reader was in the way.
pub(super) fn scrub(database: &Connection) -> Result<bool> {
    if !database.query_one("SELECT needs_scrub FROM upkeep", [], |row| row.get(0))? {
        return Ok(true);
    }
    database.execute_batch("VACUUM")?;
    let is_busy: bool =
        database.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    database.execute("UPDATE upkeep SET needs_scrub = ?", [is_busy])?;
    Ok(!is_busy)
}

/// How someone is found in other records than those that they were deleted from.
pub struct Trace {
    /// A pupil's key's label, or any other player's folded name. Older records have the two alike.
    label: String,
    is_pupil: bool,
    /// Unless another pupil has it too.
    full_name: Option<String>,
}

impl Trace {
    pub fn of_pupil(school: &School, pupil: &Pupil) -> Trace {
        let full_name = pupil.person.full_name();
        let mut all = school.all().flat_map(|class| class.pupils());
        let is_shared = all.any(|it| it.id != pupil.id && it.person.full_name() == full_name);
        let full_name = (!is_shared).then_some(full_name);
        Trace { label: pupil.lock.label.clone(), is_pupil: true, full_name }
    }

    pub fn of_name(name: &Name) -> Trace {
        Trace { label: name.player().to_owned(), is_pupil: false, full_name: None }
    }
}

/// The records that a restore has set aside are in the data folder too.
pub(super) fn forget_in_those_set_aside(folder: &Path, traces: &[Trace]) -> anyhow::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let is_set_aside = entry.file_name().to_string_lossy().starts_with(SET_ASIDE);
        if is_set_aside && super::database::path_in(&entry.path()).exists() {
            let mut records = Records::open(&entry.path())?;
            records.edit(|database| forget_traces(database, traces))?;
            scrub(&records.database)?;
        }
    }
    Ok(())
}

fn forget_traces(database: &Connection, traces: &[Trace]) -> Edited<()> {
    database.execute("DELETE FROM journal", [])?;
    for class in school::read(database)?.all() {
        for Trace { label, is_pupil, full_name } in traces {
            let is_them = |pupil: &&Pupil| {
                *is_pupil && pupil.lock.label == *label
                    || Some(pupil.person.full_name()) == *full_name
            };
            let pupils = class.pupils().iter().filter(is_them).map(|pupil| pupil.name.clone());
            for name in pupils.chain([Name::filed(label.clone(), label.clone())]) {
                forget(database, class.id, &name)?;
            }
        }
    }
    Ok(())
}
