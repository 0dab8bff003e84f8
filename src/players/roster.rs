//! The class list: the only names that may play.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::names::Name;
use crate::files::{List, Person, Pupil, Source};

pub struct Roster {
    pupils: Vec<Enrolled>,
    /// By [`Name::player`].
    places: HashMap<String, usize>,
}

#[derive(Clone, Debug)]
pub struct Enrolled {
    pub name: Name,
    /// Its nickname is `name`.
    pub person: Person,
}

impl Enrolled {
    pub fn new(name: Name, person: &Person) -> Enrolled {
        Enrolled { person: Person { nickname: name.shown().clone(), ..person.clone() }, name }
    }
}

/// What makes two pupils' names the same, or `None` for a name that no pupil can have.
pub fn identity(text: &str) -> Option<String> {
    let name = Name::choose(text).ok().filter(|name| name.owner() == name.player())?;
    Some(name.player().to_owned())
}

impl Roster {
    pub fn new(pupils: Vec<Enrolled>) -> Roster {
        let places = pupils.iter().map(|pupil| pupil.name.player().to_owned()).zip(0..).collect();
        Roster { pupils, places }
    }

    pub fn read_list(source: Source<'_>) -> anyhow::Result<List<Pupil>> {
        source.read_list(super::naming::class_list)
    }

    pub fn pupils(&self) -> &[Enrolled] {
        &self.pupils
    }

    /// The pupil whom `name`, or the program of that name, belongs to.
    pub fn owner_of(&self, name: &Name) -> Option<&Enrolled> {
        self.pupils.get(*self.places.get(name.owner())?)
    }

    /// Whether someone who has shown `pupil`'s key means that pupil by `typed`: the two begin
    /// alike, or `typed` is a near spelling and no classmate's name.
    pub fn is_meant(&self, pupil: &Enrolled, typed: &str) -> bool {
        let is_listed = identity(typed).is_some_and(|player| self.places.contains_key(&player));
        let (typed, name) = (plain(typed), plain(pupil.name.shown()));
        let begin_alike = name.starts_with(&typed) || typed.starts_with(&name);
        !typed.is_empty() && (begin_alike || !is_listed && is_near(&typed, &name))
    }
}

/// Without capitals, accents or spaces.
fn plain(text: &str) -> String {
    text.nfd().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
}

/// A keyboard may lack ł or ß, for which people type one or two other letters. All but the shortest
/// names may also have one slip of the finger, and a surname may follow.
fn is_near(typed: &str, name: &str) -> bool {
    let length = name.chars().count();
    let slack = 2 * name.chars().filter(|c| !c.is_ascii()).count() + usize::from(length > 3);
    let start: String = typed.chars().take(length).collect();
    [typed, &start].iter().any(|it| strsim::osa_distance(it, name) <= slack)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_spelling_will_do_unless_it_is_a_classmates_name() {
        let enrol = |name| Enrolled::new(Name::choose(name).unwrap(), &Person::new(name, ""));
        let roster = Roster::new(["Maria", "Mario"].map(enrol).into());
        for (name, typed, is_meant) in [
            ("Łukasz", "Lukasz", true),
            ("Łukasz", "lukasz kowalski", true),
            ("Æsa", "Aesa", true),
            ("Zoë", "Zoe", true),
            ("Giulia", "Guilia", true),
            ("Mario", "Maria", false),
            ("Łukasz", "Fatima", false),
            ("Ada", "Ava", false),
            ("李明", "", false),
        ] {
            assert_eq!(roster.is_meant(&enrol(name), typed), is_meant, "{name} {typed}");
        }
    }
}
