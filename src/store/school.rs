//! Reading the classes and their pupils, and the changes that concern a class as a whole.

use std::collections::HashMap;

use rusqlite::{Connection, Result, Row, params};

use super::Edited;
use super::json::Json;
use crate::classes::{Class, ClassId, Pupil, School, Stage, VISITORS};
use crate::course::{Assignment, Task, Terms};
use crate::engine::ListedWord;
use crate::files::Person;
use crate::players::keys::Lock;
use crate::players::names::Name;
use crate::wire::Lang;

pub fn read(database: &Connection) -> Result<School> {
    let query =
        "SELECT class, id, name, first_name, surname, place IS NOT NULL, key_label, key_hash,
                        former_names, listing FROM pupils ORDER BY place IS NULL, place, id";
    let mut pupils = by_class(database, query, pupil)?;
    let query = "SELECT class, secret, clues FROM class_words ORDER BY place";
    let mut words = by_class(database, query, word)?;
    let mut words_of = |class| words.remove(&class).unwrap_or_default().into();
    let query =
        "SELECT class, id, assignment, lang, seed, final_seed, terms FROM tasks ORDER BY id";
    let mut tasks = by_class(database, query, task)?;
    let visitors = Class::visitors(words_of(VISITORS));
    let class = |row: &Row<'_>| {
        let (id, name, stage, runs_code): (ClassId, String, String, bool) = row.try_into()?;
        let stage = Stage::ALL.into_iter().find(|it| it.word() == stage).unwrap_or(Stage::Archived);
        let mut class =
            Class::new(id, name, stage, pupils.remove(&id).unwrap_or_default(), words_of(id));
        (class.tasks, class.runs_code) = (tasks.remove(&id).unwrap_or_default(), runs_code);
        Ok(class)
    };
    let mut classes = database.prepare("SELECT id, name, stage, runs_code FROM classes")?;
    Ok(School::new(visitors, classes.query_map([], class)?.collect::<Result<_>>()?))
}

fn by_class<T>(
    database: &Connection,
    query: &str,
    read: fn(&Row<'_>) -> Result<T>,
) -> Result<HashMap<ClassId, Vec<T>>> {
    let mut all: HashMap<ClassId, Vec<T>> = HashMap::new();
    for found in database.prepare(query)?.query_map([], |row| Ok((row.get(0)?, read(row)?)))? {
        let (class, item) = found?;
        all.entry(class).or_default().push(item);
    }
    Ok(all)
}

fn pupil(row: &Row<'_>) -> Result<Pupil> {
    let (id, nickname): (_, String) = (row.get(1)?, row.get(2)?);
    let (former_names, listing): (String, Option<String>) = (row.get(8)?, row.get(9)?);
    Ok(Pupil {
        id,
        name: Name::filed(nickname.clone(), format!("#{id}")),
        person: Person { first_name: row.get(3)?, surname: row.get(4)?, nickname },
        is_listed: row.get(5)?,
        lock: Lock { label: row.get(6)?, key_hash: row.get(7)? },
        former_names: former_names.split_whitespace().map(str::to_owned).collect(),
        listing: listing.and_then(|json| serde_json::from_str(&json).ok()),
    })
}

fn task(row: &Row<'_>) -> Result<Task> {
    let assignment = Assignment::named(row.get_ref(2)?.as_str()?);
    let seeds: [i64; 2] = [row.get(4)?, row.get(5)?];
    Ok(Task {
        id: row.get(1)?,
        assignment: assignment.map_err(|_| rusqlite::Error::InvalidQuery)?,
        lang: Lang::parse(row.get_ref(3)?.as_str()?).unwrap_or_default(),
        seeds: seeds.map(i64::unsigned_abs),
        terms: row.get::<_, Json<Terms>>(6)?.0,
    })
}

fn word(row: &Row<'_>) -> Result<ListedWord> {
    let clues = row.get_ref(2)?.as_str()?.split_whitespace().map(str::to_owned).collect();
    Ok(ListedWord { secret: row.get(1)?, clues })
}

pub(super) fn revision(database: &Connection) -> Result<i64> {
    database.prepare_cached("SELECT revision FROM upkeep")?.query_one([], |row| row.get(0))
}

/// Every change to what a [`School`] holds ends with this, so that the server reads it again.
pub(super) fn note_change(database: &Connection) -> Edited<()> {
    database.execute("UPDATE upkeep SET revision = revision + 1", [])?;
    Ok(())
}

/// Deleted classes count too.
pub fn has_had_several(database: &Connection) -> Result<bool> {
    database.prepare("SELECT 1 FROM sqlite_sequence WHERE name = 'classes' AND seq > 1")?.exists([])
}

/// The first class begins with the words that were in use before there was one.
pub fn add_class(database: &Connection, name: &str) -> Edited<ClassId> {
    let school = read(database)?;
    let insert = "INSERT INTO classes VALUES (NULL, ?, 'active', 0)";
    let id = database.prepare(insert)?.insert([school.vet_name(name, None)?])?;
    if !school.has_a_list() {
        set_words(database, id, &school.entrance().words)?;
    }
    note_change(database).map(|()| id)
}

pub fn rename_class(database: &Connection, class: ClassId, name: &str) -> Edited<()> {
    let name = read(database)?.vet_name(name, Some(class))?;
    database.execute("UPDATE classes SET name = ? WHERE id = ?", params![name, class])?;
    note_change(database)
}

pub fn set_stage(database: &Connection, class: ClassId, stage: Stage) -> Edited<()> {
    database.execute("UPDATE classes SET stage = ? WHERE id = ?", params![stage.word(), class])?;
    note_change(database)
}

pub fn set_running(database: &Connection, class: ClassId, runs_code: bool) -> Edited<()> {
    database.execute("UPDATE classes SET runs_code = ? WHERE id = ?", params![runs_code, class])?;
    note_change(database)
}

pub fn set_words(database: &Connection, class: ClassId, words: &[ListedWord]) -> Edited<()> {
    database.execute("DELETE FROM class_words WHERE class = ?", [class])?;
    let mut insert = database.prepare("INSERT INTO class_words VALUES (NULL, ?, ?, ?)")?;
    for ListedWord { secret, clues } in words {
        insert.execute(params![secret, clues.join(" "), class])?;
    }
    note_change(database)
}
