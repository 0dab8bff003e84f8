//! The class list and the word list that are kept with the records.

use std::sync::Arc;

use rusqlite::{Connection, Result, Row, params};

use crate::files::{Person, WordEntry};
use crate::players::names::Name;
use crate::players::register::{Register, Registered};
use crate::players::roster::{Enrolled, Roster};

#[derive(Clone, Default)]
pub struct Lists {
    pub register: Arc<Register>,
    pub roster: Option<Arc<Roster>>,
    pub words: Arc<[WordEntry]>,
}

pub enum ListChange {
    /// The desk's class list, or that it has none.
    Roster(Option<Arc<Roster>>),
    /// The pupils of a `--roster` file. Their names are remembered, but the list is not.
    Visitors(Arc<Roster>),
    Words(Arc<[WordEntry]>),
}

pub fn read(database: &Connection) -> Result<Lists> {
    let listed = listed_pupils(database)?;
    let entry = |row: &Row<'_>| {
        let (secret, clues): (String, String) = row.try_into()?;
        Ok(WordEntry { secret, clues: clues.split_whitespace().map(str::to_owned).collect() })
    };
    let mut words = database.prepare("SELECT secret, clues FROM class_words ORDER BY place")?;
    Ok(Lists {
        register: Arc::new(Register::new(pupils(database, "")?)),
        roster: (!listed.is_empty()).then(|| Arc::new(Roster::new(listed))),
        words: words.query_map([], entry)?.collect::<Result<_>>()?,
    })
}

pub fn listed_pupils(database: &Connection) -> Result<Vec<Enrolled>> {
    let listed = pupils(database, "WHERE is_kept ORDER BY place")?;
    Ok(listed.into_iter().map(|registered| registered.pupil).collect())
}

fn pupils(database: &Connection, which: &str) -> Result<Vec<Registered>> {
    let pupil = |row: &Row<'_>| {
        let (name, first_name, surname, list, place) = row.try_into()?;
        let person = Person { first_name, surname, ..Person::default() };
        Ok(Registered { pupil: Enrolled::new(Name::as_shown(name), &person), list, place })
    };
    let query = format!("SELECT name, first_name, surname, list, place FROM pupils {which}");
    database.prepare(&query)?.query_map([], pupil)?.collect()
}

pub fn write(database: &Connection, change: &ListChange) -> Result<()> {
    match change {
        ListChange::Roster(roster) => {
            database.execute("UPDATE pupils SET is_kept = 0", [])?;
            roster.as_ref().map_or(Ok(()), |roster| add_list(database, roster, true))
        }
        ListChange::Visitors(roster) => add_list(database, roster, false),
        ListChange::Words(words) => {
            database.execute("DELETE FROM class_words", [])?;
            let mut insert = database.prepare("INSERT INTO class_words VALUES (NULL, ?, ?)")?;
            for WordEntry { secret, clues } in words.iter() {
                insert.execute([secret, &clues.join(" ")])?;
            }
            Ok(())
        }
    }
}

/// It changes nobody who is on the list that the desk keeps.
fn add_list(database: &Connection, roster: &Roster, is_kept: bool) -> Result<()> {
    let next = "SELECT coalesce(max(list), 0) + 1 FROM pupils";
    let list: u32 = database.query_one(next, [], |row| row.get(0))?;
    let mut insert = database.prepare(
        "INSERT INTO pupils VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
         SET (name, first_name, surname, list, place, is_kept) = (?2, ?3, ?4, ?5, ?6, ?7)
         WHERE NOT is_kept",
    )?;
    for (Enrolled { name, person }, place) in roster.pupils().iter().zip(1_u32..) {
        let (player, Person { first_name, surname, .. }) = (name.player(), person);
        insert.execute(params![player, name.shown(), first_name, surname, list, place, is_kept])?;
    }
    Ok(())
}
