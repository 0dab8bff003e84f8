//! Changes to a class's pupils. Their records are filed by id, so only the names in them follow.

use rusqlite::{Connection, OptionalExtension, Result, params};

use super::{Edited, attempts, names, school};
use crate::classes::import::Planned;
use crate::classes::{Class, ClassId, Pupil, Stage};
use crate::files::Person;
use crate::players::keys::{Key, Lock};
use crate::players::names::{Name, PupilId, Renaming};

/// A slip may be older than its pupil's playing name, but not by more changes than this.
const MOST_FORMER_NAMES: usize = 10;

/// Whoever is not in the plan has left the class, and keeps their name, key and records.
pub fn set_list(
    database: &Connection,
    class: &Class,
    plan: &[Planned],
    teacher_key: Key,
) -> Edited<()> {
    let older_slips = OlderSlips::find(database, class.id, plan, teacher_key)?;
    database.execute("UPDATE pupils SET place = NULL WHERE class = ?", [class.id])?;
    let mut list = database.prepare("UPDATE pupils SET place = ?, listing = ? WHERE id = ?")?;
    for (Planned { row, name, .. }, place) in plan.iter().zip(1_i64..) {
        let id = match row.pupil.and_then(|id| class.pupil(id)) {
            Some(pupil) => rename(database, class.id, pupil, &row.person).map(|()| pupil.id)?,
            None => older_slips.add(database, name, &row.person)?,
        };
        let listing = row.listing.as_ref().and_then(|it| serde_json::to_string(it).ok());
        list.execute(params![place, listing, id])?;
    }
    let stage = if class.stage == Stage::Unlisted { Stage::Active } else { class.stage };
    school::set_stage(database, class.id, stage)
}

/// The playing name is `person`'s nickname, which the caller has found to be free.
pub fn rename(database: &Connection, class: ClassId, pupil: &Pupil, person: &Person) -> Edited<()> {
    if pupil.person == *person {
        return Ok(());
    }
    let Person { first_name, surname, nickname } = person;
    let names = [pupil.name.shown()].into_iter().chain(&pupil.former_names);
    let former: Vec<&str> =
        names.filter(|it| *it != nickname).take(MOST_FORMER_NAMES).map(String::as_str).collect();
    database.execute(
        "UPDATE pupils SET (name, first_name, surname, former_names) = (?, ?, ?, ?) WHERE id = ?",
        params![nickname, first_name, surname, former.join(" "), pupil.id],
    )?;
    let new = Name::filed(nickname.clone(), pupil.name.player().to_owned());
    names::rename(database, class, &Renaming { old: pupil.name.clone(), new })?;
    school::note_change(database)
}

/// Gives `pupil` all that is filed under `other`, who is then no more.
pub fn absorb(database: &Connection, class: ClassId, pupil: &Pupil, other: &Name) -> Edited<()> {
    let renaming = Renaming { old: other.clone(), new: pupil.name.clone() };
    names::rename(database, class, &renaming)?;
    let claim = params![class, other.player()];
    database.execute("DELETE FROM claims WHERE (class, player) = (?, ?)", claim)?;
    other.pupil().map(|other| attempts::hand_over(database, other, pupil.id)).transpose()?;
    database.execute("DELETE FROM pupils WHERE id = ?", [other.pupil()])?;
    school::note_change(database)
}

pub fn set_lock(database: &Connection, pupil: PupilId, lock: &Lock) -> Edited<()> {
    database.execute(
        "UPDATE pupils SET (key_label, key_hash) = (?, ?) WHERE id = ?",
        params![lock.label, lock.key_hash, pupil],
    )?;
    school::note_change(database)
}

/// Releases without classes made a slip's key from the playing name, and storage format 1 kept
/// nothing else of a list. Such slips, and their results, stay with their pupils.
struct OlderSlips {
    class: ClassId,
    teacher_key: Key,
    /// At least half of this list have such a slip in the records.
    are_in_use: bool,
    /// No list has been stored yet, but this one may have been printed.
    may_be_printed: bool,
}

impl OlderSlips {
    fn find(
        database: &Connection,
        class: ClassId,
        plan: &[Planned],
        teacher_key: Key,
    ) -> Result<OlderSlips> {
        let ever = "SELECT 1 FROM sqlite_sequence WHERE name = 'pupils' AND seq > 0";
        let may_be_printed = !database.prepare(ever)?.exists([])?;
        let mut slips = OlderSlips { class, teacher_key, are_in_use: false, may_be_printed };
        let mut in_use = 0;
        for Planned { name, .. } in plan {
            let claim = slips.claim(database, name)?;
            in_use += usize::from(claim == Some(slips.lock_from(name).key_hash));
        }
        slips.are_in_use = in_use > 0 && 2 * in_use >= plan.len();
        Ok(slips)
    }

    fn lock_from(&self, name: &Name) -> Lock {
        Lock::labelled(self.teacher_key, name.player().to_owned())
    }

    fn claim(&self, database: &Connection, name: &Name) -> Result<Option<[u8; 32]>> {
        let mut query = database
            .prepare_cached("SELECT key_hash FROM claims WHERE (class, player) = (?, ?)")?;
        query.query_row(params![self.class, name.player()], |row| row.get(0)).optional()
    }

    fn add(&self, database: &Connection, name: &Name, person: &Person) -> Result<PupilId> {
        let claim = self.claim(database, name)?.filter(|_| self.are_in_use);
        let older = match claim {
            Some(key_hash) => Some(Lock { key_hash, ..self.lock_from(name) }),
            None => self.may_be_printed.then(|| self.lock_from(name)),
        };
        // A namesake in another class has the same older key.
        let mut holders = database.prepare_cached(
            "SELECT 1 FROM pupils WHERE key_hash = ?1
             UNION ALL SELECT 1 FROM claims WHERE key_hash = ?1 AND class NOT IN (?2, 0)",
        )?;
        let Lock { label, key_hash } = match older {
            Some(lock) if !holders.exists(params![lock.key_hash, self.class])? => lock,
            _ => Lock::new(self.teacher_key),
        };
        let Person { first_name, surname, nickname } = person;
        let id = database
            .prepare_cached("INSERT INTO pupils VALUES (NULL, ?, ?, ?, ?, NULL, ?, ?, '', NULL)")?
            .insert(params![self.class, nickname, first_name, surname, label, key_hash])?;
        if claim.is_some() {
            let renaming = Renaming { old: name.clone(), new: name.of_pupil(id) };
            names::rename(database, self.class, &renaming)?;
            super::writes::unclaim(database, self.class, name.player())?;
        }
        Ok(id)
    }
}
