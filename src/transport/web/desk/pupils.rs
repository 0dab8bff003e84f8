//! The class list at the desk.

use std::sync::Arc;

use super::Desk;
use super::lists::{Kind, as_cells};
use crate::files::{Encoding, List, Person, Pupil, Verdict};
use crate::players::naming;
use crate::players::register::Enrolment;
use crate::players::roster::{Enrolled, Roster};
use crate::store::ListChange;
use crate::transport::WORDING;
use crate::wire::Msg;

const LONGEST_FULL_NAME: usize = 200;

pub struct Pupils;

pub struct CheckedPupil {
    pupil: Enrolled,
    perhaps: Option<Person>,
}

impl Kind for Pupils {
    /// The first name, the surname, and the playing name if it is settled.
    type Cells = [String; 3];
    type Checked = CheckedPupil;

    fn in_use(desk: &Desk) -> (Vec<Self::Cells>, bool) {
        let in_use = desk.in_use();
        let pupils = in_use.lists.roster.iter().flat_map(|roster| roster.pupils());
        (pupils.map(|pupil| cells(pupil.person.clone())).collect(), in_use.is_roster_from_flag)
    }

    /// A pupil who is known already comes with their name, so that mending the row keeps it.
    fn read(
        desk: &Desk,
        bytes: &[u8],
        encoding: Option<Encoding>,
    ) -> Result<List<Self::Cells>, Msg> {
        let list = naming::class_list(bytes, encoding)?;
        let people: Vec<Person> = list.readings().map(|pupil| pupil.person.clone()).collect();
        let register = desk.in_use().lists.register.clone();
        let mut enrolled = register.enrol(&people).into_iter();
        Ok(as_cells(list, |Pupil { person, .. }| {
            let pupil = enrolled.next().and_then(Result::ok);
            let known = pupil.filter(|pupil| register.owner_of(&pupil.name).is_some());
            cells(known.map_or(person, |pupil| pupil.person))
        }))
    }

    /// The teacher's own file has neither the corrections nor the late pupils.
    fn earlier(desk: &Desk, list: &List<Self::Cells>) -> Vec<Self::Cells> {
        let people: Vec<Person> = list.readings().map(as_typed).collect();
        let register = desk.in_use().lists.register.clone();
        register.class_of(&people).into_iter().map(|it| cells(it.person.clone())).collect()
    }

    fn check(desk: &Desk, rows: &[Self::Cells]) -> Vec<Verdict<CheckedPupil>> {
        let people: Vec<Person> = rows.iter().map(as_typed).collect();
        let register = desk.in_use().lists.register.clone();
        let enrolled = register.enrol(&people);
        let mut doubts =
            register.doubts(&enrolled.iter().flatten().collect::<Vec<_>>()).into_iter();
        let verdict = |(pupil, typed): (Enrolment, &Person)| {
            let (pupil, doubt) = (pupil?, doubts.next().flatten());
            let (why, perhaps) = doubt.map_or((None, None), |it| (Some(it.why), it.perhaps));
            match typed.full_name().chars().count() {
                0 => Err(WORDING.msg("name-missing")),
                1..=LONGEST_FULL_NAME => Ok((CheckedPupil { pupil, perhaps }, why)),
                _ => Err(WORDING.msg("name-too-long").with("most", LONGEST_FULL_NAME)),
            }
        };
        enrolled.into_iter().zip(&people).map(verdict).collect()
    }

    fn name(row: &CheckedPupil) -> &str {
        row.pupil.name.shown()
    }

    fn perhaps(row: &CheckedPupil) -> Option<Self::Cells> {
        row.perhaps.clone().map(cells)
    }

    fn apply(desk: &Desk, rows: Vec<CheckedPupil>) -> ListChange {
        let pupils: Vec<Enrolled> = rows.into_iter().map(|row| row.pupil).collect();
        tracing::info!("{}", WORDING.msg("log-class-list").with("rows", pupils.len()).for_window());
        let mut in_use = desk.in_use();
        in_use.lists.register = Arc::new(in_use.lists.register.with(&pupils));
        let roster = (!pupils.is_empty()).then(|| Arc::new(Roster::new(pupils)));
        (in_use.lists.roster, in_use.is_roster_from_flag) = (roster.clone(), false);
        desk.site.server.use_roster(roster.clone());
        ListChange::Roster(roster)
    }
}

fn cells(Person { first_name, surname, nickname }: Person) -> [String; 3] {
    [first_name, surname, nickname]
}

/// What the teacher has typed is not guessed at. It only loses what no terminal could show.
fn as_typed(cells: &[String; 3]) -> Person {
    let [first_name, surname, nickname] = cells.each_ref().map(|cell| {
        let words = cell.split(|letter: char| letter.is_whitespace() || letter.is_control());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    });
    Person { first_name, surname, nickname }
}
