//! Everyone who has been on a class list. A name brings its key and its results with it, so a
//! pupil keeps theirs from one list to the next, and a newcomer is given none that is in here.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::WORDING;
use super::names::Name;
use super::naming::playing_names;
use super::roster::{Enrolled, Roster, identity};
use crate::files::Person;
use crate::wire::{Msg, is_accent};

/// Bounds the work of comparing every newcomer with everyone who is known.
const MOST_COMPARISONS: usize = 100_000;

/// By [`Name::player`].
#[derive(Clone, Default)]
pub struct Register(BTreeMap<String, Registered>);

#[derive(Clone)]
pub struct Registered {
    pub pupil: Enrolled,
    /// The latest list that they were on, counted from 1, and their place in it.
    pub list: u32,
    pub place: u32,
}

/// A pupil with their name, or why they can have none.
pub type Enrolment = Result<Enrolled, Msg>;

pub struct Doubt {
    pub why: Msg,
    /// The known pupil who may be meant.
    pub perhaps: Option<Person>,
}

impl Register {
    pub fn new(pupils: impl IntoIterator<Item = Registered>) -> Register {
        Register(pupils.into_iter().map(|it| (it.pupil.name.player().to_owned(), it)).collect())
    }

    /// With one more list.
    pub fn with(&self, pupils: &[Enrolled]) -> Register {
        let list = self.0.values().map(|it| it.list).max().unwrap_or(0) + 1;
        let listed = pupils.iter().cloned().zip(1..);
        let listed = listed.map(|(pupil, place)| Registered { pupil, list, place });
        Register::new(self.0.values().cloned().chain(listed))
    }

    pub fn owner_of(&self, name: &Name) -> Option<&Enrolled> {
        self.0.get(name.owner()).map(|it| &it.pupil)
    }

    /// The latest list of the class that at least half of these `people` were last in.
    pub fn class_of(&self, people: &[Person]) -> Vec<&Enrolled> {
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        let known = self.by_likeness(|_| true);
        for registered in people.iter().filter_map(|it| known.get(&likeness(it))?.last()) {
            *counts.entry(registered.list).or_default() += 1;
        }
        let list = counts.into_iter().rfind(|(_, count)| 2 * count >= people.len()).map(|it| it.0);
        self.0.values().filter(|it| Some(it.list) == list).map(|it| &it.pupil).collect()
    }

    /// For the desk, where one class's list may follow another's.
    pub fn enrol(&self, people: &[Person]) -> Vec<Enrolment> {
        self.enrol_apart_from(people, self.0.values().map(|it| &it.pupil))
    }

    /// For `--roster`. Slips were printed from such files before there was a register, so a
    /// newcomer may have a name whose last owner is neither in the file nor on the `kept` list.
    pub fn enrol_file(&self, people: &[Person], kept: Option<&Roster>) -> Result<Roster, Msg> {
        let pupils = self.enrol_apart_from(people, kept.into_iter().flat_map(Roster::pupils));
        pupils.into_iter().collect::<Result<_, _>>().map(Roster::new)
    }

    /// Chosen names come first, then those that pupils had before, and then new ones.
    fn enrol_apart_from<'a>(
        &self,
        people: &[Person],
        reserved: impl Iterator<Item = &'a Enrolled>,
    ) -> Vec<Enrolment> {
        let mut names: Vec<Option<Result<String, Msg>>> = vec![None; people.len()];
        give_names(people, &mut names, |person| !person.nickname.is_empty(), &[]);
        let given = |names: &[Option<Result<String, Msg>>]| -> Vec<String> {
            names.iter().flatten().flatten().cloned().collect()
        };

        let chosen: HashSet<String> = given(&names).iter().filter_map(|it| identity(it)).collect();
        let mut earlier = self.by_likeness(|pupil| !chosen.contains(pupil.name.player()));
        for (name, person) in names.iter_mut().zip(people).filter(|(name, _)| name.is_none()) {
            let pupil = earlier.get_mut(&likeness(person)).and_then(Vec::pop);
            *name = pupil.map(|it| Ok(it.pupil.name.shown().clone()));
        }

        let mut taken = given(&names);
        taken.extend(reserved.map(|pupil| pupil.name.shown().clone()));
        give_names(people, &mut names, |_| true, &taken);
        let enrol = |(name, person): (Result<String, Msg>, &Person)| {
            Ok(Enrolled::new(Name::as_shown(name?), person))
        };
        names.into_iter().flatten().zip(people).map(enrol).collect()
    }

    /// Of those with one full name, the last is the first on the latest list.
    fn by_likeness(&self, wanted: impl Fn(&Enrolled) -> bool) -> HashMap<String, Vec<&Registered>> {
        let mut all: Vec<&Registered> = self.0.values().filter(|it| wanted(&it.pupil)).collect();
        all.sort_by_key(|it| (it.list, Reverse(it.place)));
        let mut groups: HashMap<_, Vec<_>> = HashMap::new();
        for registered in all {
            groups.entry(likeness(&registered.pupil.person)).or_default().push(registered);
        }
        groups.remove("");
        groups
    }

    /// For each of a list's pupils, any way in which they might get the wrong key and results.
    pub fn doubts(&self, pupils: &[&Enrolled]) -> Vec<Option<Doubt>> {
        let names: HashSet<&str> = pupils.iter().map(|pupil| pupil.name.player()).collect();
        let gone = self.by_likeness(|pupil| !names.contains(pupil.name.player()));
        let known = pupils.iter().filter(|pupil| self.owner_of(&pupil.name).is_some()).count();
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for pupil in pupils {
            *namesakes.entry(likeness(&pupil.person)).or_default() += 1;
        }
        let staying = self.by_likeness(|pupil| {
            names.contains(pupil.name.player()) && namesakes.contains_key(&likeness(&pupil.person))
        });
        let [gone_if_few, staying_if_few] = [&gone, &staying].map(|others| {
            ((pupils.len() - known) * others.len() <= MOST_COMPARISONS).then_some(others)
        });

        let doubt = |pupil: &&Enrolled| {
            let own = likeness(&pupil.person);
            let twin = gone.get(&own).and_then(|twins| twins.last());
            let (id, other) = match (self.0.get(pupil.name.player()), twin) {
                (Some(it), _) if likeness(&it.pupil.person) != own => {
                    ("name-was-anothers", &it.pupil)
                }
                (Some(it), _) if 2 * known < pupils.len() => ("was-in-another-class", &it.pupil),
                (Some(it), Some(twin)) if it.list == twin.list => ("may-be-another", &twin.pupil),
                (None, Some(twin)) => ("had-another-name", &twin.pupil),
                (None, _) if !own.is_empty() && namesakes[&own] > 1 => ("has-a-namesake", *pupil),
                (None, _) => match gone_if_few.and_then(|it| respelt(&own, it)) {
                    Some(other) => ("may-be-another", other),
                    // The teacher's own file still has the spelling that was mended at the desk.
                    None => ("may-be-listed-twice", respelt(&own, staying_if_few?)?),
                },
                _ => return None,
            };
            let why = WORDING.msg(id).with("name", other.name.shown());
            let perhaps = (id == "may-be-another").then(|| other.person.clone());
            Some(Doubt { why: why.with("pupil", other.person.full_name()), perhaps })
        };
        pupils.iter().map(doubt).collect()
    }
}

/// Fills in the `names` that are missing and `wanted`, with none that is `taken`.
fn give_names(
    people: &[Person],
    names: &mut [Option<Result<String, Msg>>],
    wanted: impl Fn(&Person) -> bool,
    taken: &[String],
) {
    let open = names.iter_mut().zip(people).filter(|(name, it)| name.is_none() && wanted(it));
    let (gaps, people): (Vec<_>, Vec<&Person>) = open.unzip();
    for (gap, name) in gaps.into_iter().zip(playing_names(people, taken)) {
        *gap = Some(name);
    }
}

/// Equal for full names that differ only by case, accents, punctuation or the order of words.
fn likeness(person: &Person) -> String {
    let whole = format!("{} {}", person.first_name, person.surname).to_lowercase();
    let plain: String = whole.nfkd().filter(|&letter| !is_accent(letter)).collect();
    let is_gap = |letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter);
    let mut words: Vec<&str> = plain.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}

/// One of `others` whose likeness may be another spelling of `own`.
fn respelt<'a>(own: &str, others: &HashMap<String, Vec<&'a Registered>>) -> Option<&'a Enrolled> {
    let alike = others.iter().filter(|(other, _)| is_respelling(own, other));
    Some(&alike.min_by_key(|(other, _)| *other)?.1.last()?.pupil)
}

/// A letter or two apart, or the same but for a middle name or a surname.
fn is_respelling(one: &str, other: &str) -> bool {
    let is_part =
        |part: &str, whole: &str| part.split(' ').all(|word| whole.split(' ').any(|it| it == word));
    let slack = if one.chars().count() < 8 { 1 } else { 2 };
    is_part(one, other) || is_part(other, one) || strsim::osa_distance(one, other) <= slack
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::Lang;

    /// From `Marco Rossi, Ada Verdi=addy`.
    fn people(list: &str) -> Vec<Person> {
        let person = |text: &str| {
            let (full_name, nickname) = text.split_once('=').unwrap_or((text, ""));
            let (first_name, surname) = full_name.split_once(' ').unwrap_or((full_name, ""));
            Person { nickname: nickname.to_owned(), ..Person::new(first_name, surname) }
        };
        list.split(", ").map(person).collect()
    }

    fn enrol(register: &Register, list: &str) -> Vec<Enrolled> {
        register.enrol(&people(list)).into_iter().map(Result::unwrap).collect()
    }

    fn after(list: &str) -> Register {
        Register::default().with(&enrol(&Register::default(), list))
    }

    fn names(pupils: &[Enrolled]) -> String {
        pupils.iter().map(|it| it.name.shown().as_str()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn nobody_loses_a_name_or_is_given_anothers() {
        let register = after("Marco Rossi, Noè De Luca, Luca Neri, Luca Neri, Ada Verdi=addy");
        for (list, expected) in [
            ("Marco Bianchi, Marco Rossi", "MarcoB Marco"),
            ("Marco Bianchi", "MarcoB"),
            ("ROSSI MARCO, Noe De-Luca, Ada Verdi", "Marco Noè addy"),
            ("Luca Neri, Luca Neri, Luca Neri", "Luca1 Luca2 Luca"),
            ("Marco Rossi, Ugo Gatti=Marco", "MarcoR Marco"),
        ] {
            assert_eq!(names(&enrol(&register, list)), expected, "{list}");
        }
        assert!(register.enrol(&people("Ada Neri=x, Bea Neri=X"))[1].is_err());
        let renamed = register.with(&enrol(&register, "Marco Rossi=zed"));
        assert_eq!(names(&enrol(&renamed, "Marco Rossi")), "zed");
    }

    #[test]
    fn a_file_keeps_the_names_on_its_slips_unless_the_desks_list_has_them() {
        let register = after("Marco Rossi");
        let kept = Roster::new(enrol(&register, "Marco Rossi"));
        let read = |list, kept| names(register.enrol_file(&people(list), kept).unwrap().pupils());
        assert_eq!(read("Marco Bianchi", None), "Marco");
        assert_eq!(read("Marco Bianchi", Some(&kept)), "MarcoB");
        assert_eq!(read("Marco Bianchi, Marco Rossi", None), "MarcoB Marco");
    }

    #[test]
    fn whatever_could_move_a_key_to_another_pupil_is_doubted() {
        let register = after("Marco Rossi, Ada Verdi");
        for (list, expected) in [
            ("Marco Rossi, Ada Verdi, Ugo Gatti", ""),
            ("Ugo Gatti=Marco", "Marco has been the name of Marco Rossi"),
            ("Marco Rossi=mr", "has played as Marco"),
            ("Marco Rosi", "may be Marco Rossi"),
            ("Marco Aurelio Rossi", "may be Marco Rossi"),
            ("Marco Rosi, Ada Verdi, Marco Rossi", "Marco Rossi, who is on this list too"),
            ("Ada Verdi, Marco Rossi, Marco Rossi", "another row has the same"),
            ("Marco Rossi, Ugo Gatti, Eva Neri", "was on an earlier list"),
        ] {
            let pupils = enrol(&register, list);
            let doubts = register.doubts(&pupils.iter().collect::<Vec<_>>());
            let doubts: Vec<_> =
                doubts.iter().flatten().map(|it| it.why.in_lang(Lang::En)).collect();
            assert_eq!(doubts.len(), usize::from(!expected.is_empty()), "{list}: {doubts:?}");
            assert!(doubts.concat().contains(expected), "{list}: {doubts:?}");
        }
        let twins = after("Luca Neri, Luca Neri");
        let doubt = twins.doubts(&[&enrol(&twins, "Luca Neri")[0]]).remove(0).unwrap();
        assert!(doubt.why.in_lang(Lang::En).contains("has played as Luca2"));
        assert_eq!(doubt.perhaps.unwrap().nickname, "Luca2");
    }
}
