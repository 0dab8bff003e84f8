//! Setting an assignment for a class, and changing its terms.

use rusqlite::{Connection, Result, params};

use super::json::Json;
use super::{Edited, WORDING, school};
use crate::classes::{ClassId, Stage};
use crate::course::{Assignment, TaskId, Terms};
use crate::wire::Lang;

/// Sets it if it is not set, in `lang`, and returns its terms after `change`. One that is closed
/// before anybody has worked on it, or added to it, is forgotten.
pub fn set(
    database: &Connection,
    class: ClassId,
    (assignment, lang): (&'static Assignment, Lang),
    change: impl FnOnce(&mut Terms),
) -> Edited<Terms> {
    let school = school::read(database)?;
    let class = school.class(class).filter(|class| class.stage == Stage::Active);
    let class = class.ok_or_else(|| WORDING.msg("work-needs-a-class"))?;
    let known = class.task(assignment.name);
    let usual = Terms::usual(assignment, known.map_or(lang, |task| task.lang));
    let mut terms = known.map_or(&usual, |task| &task.terms).clone();
    change(&mut terms);
    let terms = terms.vetted(assignment)?;
    // A pupil could try every short seed, to learn the final deals from one that they have seen.
    let [seed, final_seed] = [(); 2].map(|()| rand::random_range(1..i64::MAX));
    database.execute(
        "INSERT INTO tasks VALUES (NULL, ?, ?, ?, ?, ?, ?, 0)
         ON CONFLICT DO UPDATE SET terms = excluded.terms",
        params![class.id, assignment.name, lang.code(), seed, final_seed, Json(&terms)],
    )?;
    if terms == (Terms { is_open: false, due: terms.due, ..usual }) {
        database.execute(
            "DELETE FROM tasks WHERE (class, assignment) = (?, ?)
             AND id NOT IN (SELECT task FROM attempts UNION SELECT task FROM reviews)",
            params![class.id, assignment.name],
        )?;
    }
    school::note_change(database).map(|()| terms)
}

pub fn set_fielded(database: &Connection, task: TaskId, is_fielded: bool) -> Edited<()> {
    database.execute("UPDATE tasks SET is_fielded = ? WHERE id = ?", params![is_fielded, task])?;
    Ok(())
}

pub fn fielded(database: &Connection) -> Result<Vec<TaskId>> {
    database
        .prepare("SELECT id FROM tasks WHERE is_fielded")?
        .query_map([], |row| row.get(0))?
        .collect()
}
