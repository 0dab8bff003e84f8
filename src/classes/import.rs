//! The one way in for a class list: a file becomes rows, and the rows become a plan that says who
//! is new, changed or gone. Nothing here merges two pupils; a doubt is only ever put to the teacher.

use std::collections::{HashMap, HashSet};

use super::recognition::{
    drop_running_numbers, is_respelling, likeness, recognise, rests_on_the_name,
};
use super::{Class, Listing, Pupil, WORDING};
use crate::files::Person;
use crate::players::names::{Name, PupilId};
use crate::players::naming::{identity, playing_names};
use crate::wire::Msg;

const LONGEST_FULL_NAME: usize = 200;
/// Bounds the work of comparing every newcomer with everyone who is known.
const MOST_COMPARISONS: usize = 100_000;

/// A pupil as they are to be. With no nickname, they get a playing name made for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub person: Person,
    /// None for a newcomer.
    pub pupil: Option<PupilId>,
    pub listing: Option<Listing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Same,
    New,
    /// They had left the class.
    Back,
    Changed,
}

impl News {
    pub fn word(self) -> &'static str {
        ["same", "new", "back", "changed"][self as usize]
    }
}

pub struct Planned {
    /// Its nickname is `name`.
    pub row: Row,
    pub name: Name,
    pub news: News,
    pub doubt: Option<Msg>,
    /// The row as it would be if the doubt were right.
    pub perhaps: Option<Row>,
}

impl Row {
    pub fn of(pupil: &Pupil) -> Row {
        Row { person: pupil.person.clone(), pupil: Some(pupil.id), listing: pupil.listing.clone() }
    }

    /// The file has its way only where it has changed, so the teacher's corrections are kept.
    fn updating(pupil: &Pupil, mut listing: Listing) -> Row {
        let (mut person, before) = (pupil.person.clone(), pupil.listing.as_ref());
        let is_respelt = |before: &Listing| {
            (&before.first_name, &before.surname) != (&listing.first_name, &listing.surname)
        };
        if before.is_some_and(is_respelt) && !likeness(&listing.person()).is_empty() {
            (person.first_name, person.surname) =
                (listing.first_name.clone(), listing.surname.clone());
        }
        if !listing.nickname.is_empty() && before.is_none_or(|it| it.nickname != listing.nickname) {
            person.nickname.clone_from(&listing.nickname);
        }
        if let Some(before) = before {
            for (now, earlier) in
                [(&mut listing.number, &before.number), (&mut listing.email, &before.email)]
            {
                if now.is_empty() {
                    now.clone_from(earlier);
                }
            }
        }
        Row { person, pupil: Some(pupil.id), listing: Some(listing) }
    }
}

/// A row for each of a file's pupils.
pub fn rows_of(class: &Class, mut listings: Vec<Listing>) -> Vec<Row> {
    drop_running_numbers(class, &mut listings);
    let found = recognise(class, &listings);
    let staying: HashSet<PupilId> = found.iter().flatten().map(|it| it.id).collect();
    let absent = class.listed().filter(|it| !staying.contains(&it.id));
    let absent: HashSet<String> = absent.map(|it| likeness(&it.person)).collect();
    let row = |(pupil, listing): (Option<&Pupil>, Listing)| {
        let Some(pupil) = pupil else {
            return Row { person: listing.person(), pupil: None, listing: Some(listing) };
        };
        // It may be an absent namesake's row. A number would make that guess look certain.
        let is_guess =
            rests_on_the_name(pupil, &listing) && absent.contains(&likeness(&pupil.person));
        let mut row = Row::updating(pupil, listing);
        if let Some(listing) = row.listing.as_mut().filter(|_| is_guess) {
            (listing.number, listing.email) = Default::default();
        }
        row
    };
    found.into_iter().zip(listings).map(row).collect()
}

/// For a file that nobody can be asked about. Pupils who were typed in at the desk stay, and so do
/// namesakes if it does not say which has left. A nickname that cannot be had gives way.
pub fn plan_file(class: &Class, listings: Vec<Listing>) -> Result<Vec<Planned>, Msg> {
    let mut rows = rows_of(class, listings);
    let in_file: HashSet<PupilId> = rows.iter().filter_map(|row| row.pupil).collect();
    let by_name_alone = |row: &Row| {
        let (pupil, listing) = (class.pupil(row.pupil?)?, row.listing.as_ref()?);
        rests_on_the_name(pupil, listing).then(|| likeness(&row.person))
    };
    let names: HashSet<String> = rows.iter().filter_map(by_name_alone).collect();
    let mut remarks = vec![None; rows.len()];
    for pupil in class.listed().filter(|it| !in_file.contains(&it.id)) {
        let is_namesake = names.contains(&likeness(&pupil.person));
        if is_namesake || pupil.listing.is_none() {
            rows.push(Row::of(pupil));
            remarks.push(is_namesake.then(|| about("namesake-stays", pupil)));
        }
    }
    let faults: Vec<Option<Msg>> = plan(class, &rows).into_iter().map(Result::err).collect();
    for (row, _) in rows.iter_mut().zip(&faults).filter(|(_, fault)| fault.is_some()) {
        let known = row.pupil.and_then(|id| class.pupil(id));
        row.person.nickname = known.map(|it| it.name.shown().clone()).unwrap_or_default();
    }
    let faults = faults.into_iter().zip(remarks).map(|(fault, remark)| fault.or(remark));
    let with_fault = |(planned, fault): (Result<Planned, Msg>, Option<Msg>)| {
        planned.map(|it| Planned { doubt: fault.or(it.doubt), ..it })
    };
    plan(class, &rows).into_iter().zip(faults).map(with_fault).collect()
}

/// What each row comes to, or why it cannot be used.
pub fn plan(class: &Class, rows: &[Row]) -> Vec<Result<Planned, Msg>> {
    let staying: HashSet<PupilId> = rows.iter().filter_map(|row| row.pupil).collect();
    let absent: Vec<&Pupil> =
        class.pupils().iter().filter(|it| !staying.contains(&it.id)).collect();
    let (names, doubts) = (names_for(class, rows, &absent), Doubts::new(rows, &absent));
    let mut seen = HashSet::new();
    let planned = |(row, name): (&Row, Result<String, Msg>)| {
        let is_new_here = |pupil: &&Pupil| seen.insert(pupil.id);
        let known = row.pupil.and_then(|id| class.pupil(id)).filter(is_new_here);
        if row.pupil.is_some() && known.is_none() {
            return Err(WORDING.msg("pupil-twice"));
        }
        check_length(&row.person)?;
        let name = Name::as_shown(name?);
        let person = Person { nickname: name.shown().clone(), ..row.person.clone() };
        let news = match known {
            None => News::New,
            Some(pupil) if !pupil.is_listed => News::Back,
            Some(pupil) if pupil.person != person => News::Changed,
            Some(_) => News::Same,
        };
        let (doubt, perhaps) = doubts.about(row, known, &name).unzip();
        let row = Row { person, ..row.clone() };
        Ok(Planned { row, name, news, doubt, perhaps: perhaps.flatten() })
    };
    rows.iter().zip(names).map(planned).collect()
}

/// Those who are on the list now, and are not in the plan.
pub fn gone<'a>(class: &'a Class, plan: &[Planned]) -> Vec<&'a Pupil> {
    let staying: HashSet<PupilId> = plan.iter().filter_map(|it| it.row.pupil).collect();
    class.listed().filter(|pupil| !staying.contains(&pupil.id)).collect()
}

fn check_length(person: &Person) -> Result<(), Msg> {
    match person.full_name().chars().count() {
        0 => Err(WORDING.msg("name-missing")),
        1..=LONGEST_FULL_NAME => Ok(()),
        _ => Err(WORDING.msg("name-too-long").with("most", LONGEST_FULL_NAME)),
    }
}

/// Nobody gets the name of an `absent` pupil, or one that its pupil is keeping.
fn names_for(class: &Class, rows: &[Row], absent: &[&Pupil]) -> Vec<Result<String, Msg>> {
    let (mut names, mut wishes) = (vec![None; rows.len()], Vec::new());
    for (row, name) in rows.iter().zip(&mut names) {
        match row.pupil.and_then(|id| class.pupil(id)) {
            Some(pupil) if row.person.nickname != *pupil.name.shown() => {
                wishes.push(row.person.clone());
            }
            Some(pupil) if is_outdated(pupil, &row.person) => {
                wishes.push(Person { nickname: String::new(), ..row.person.clone() });
            }
            Some(pupil) => *name = Some(pupil.name.shown().clone()),
            None => wishes.push(row.person.clone()),
        }
    }
    let kept = names.iter().flatten().chain(absent.iter().map(|pupil| pupil.name.shown()));
    let mut given = playing_names(&wishes, &kept.cloned().collect::<Vec<_>>()).into_iter();
    let explain = |row: &Row, why: Msg| {
        let owner = class.owner_of(&class.name_for(&row.person.nickname));
        match owner.filter(|owner| absent.iter().any(|it| it.id == owner.id)) {
            Some(owner) => about("name-of-former", owner),
            None => why,
        }
    };
    let name = |(row, kept): (&Row, Option<String>)| {
        Some(kept.map(Ok).or_else(|| given.next())?.map_err(|why| explain(row, why)))
    };
    rows.iter().zip(names).filter_map(name).collect()
}

/// A playing name that was made from a first name follows a correction of it.
fn is_outdated(pupil: &Pupil, now: &Person) -> bool {
    let is_made_from = |person: &Person| {
        let first_name = identity(person.first_name.split(' ').next().unwrap_or_default());
        first_name
            .zip(identity(pupil.name.shown()))
            .is_some_and(|(first, it)| it.starts_with(&first))
    };
    is_made_from(&pupil.person) && !is_made_from(now) && !now.first_name.is_empty()
}

fn about(id: &'static str, pupil: &Pupil) -> Msg {
    WORDING.msg(id).with("name", pupil.name.shown()).with("pupil", pupil.person.full_name())
}

/// The ways in which a row might be another pupil than it was taken for.
struct Doubts<'a> {
    /// With their likenesses. Empty if there are too many to compare.
    absent: Vec<(String, &'a Pupil)>,
    rows_by_likeness: HashMap<String, usize>,
}

impl<'a> Doubts<'a> {
    fn new(rows: &[Row], absent: &[&'a Pupil]) -> Doubts<'a> {
        let are_few = rows.len() * absent.len() <= MOST_COMPARISONS;
        let absent = absent.iter().filter(|_| are_few).map(|&it| (likeness(&it.person), it));
        let mut rows_by_likeness = HashMap::new();
        for row in rows {
            *rows_by_likeness.entry(likeness(&row.person)).or_default() += 1;
        }
        Doubts { absent: absent.collect(), rows_by_likeness }
    }

    fn about(&self, row: &Row, known: Option<&Pupil>, name: &Name) -> Option<(Msg, Option<Row>)> {
        let own = likeness(&row.person);
        let is_identified =
            row.listing.as_ref().is_some_and(|it| !(it.number.is_empty() && it.email.is_empty()));
        let may_be = |(other, pupil): &&(String, &Pupil)| match row.pupil {
            None => is_respelling(&own, other),
            Some(_) => !is_identified && pupil.is_listed && !own.is_empty() && own == *other,
        };
        if let Some(&(_, pupil)) = self.absent.iter().find(may_be) {
            let perhaps = row.listing.clone().map(|listing| Row::updating(pupil, listing));
            return Some((
                about("may-be-another", pupil),
                perhaps.or_else(|| Some(Row::of(pupil))),
            ));
        }
        let has_namesake = !own.is_empty() && self.rows_by_likeness[&own] > 1;
        let why = match (known, &row.listing) {
            (None, _) => "has-a-namesake",
            (Some(pupil), Some(listing)) if is_identified && rests_on_the_name(pupil, listing) => {
                "namesake-numbered"
            }
            _ => return None,
        };
        has_namesake.then(|| (WORDING.msg(why).with("name", name.shown()), None))
    }
}
