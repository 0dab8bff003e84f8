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

    /// Whether `typed` and this pupil's name begin alike, accents and spaces aside.
    pub fn answers_to(&self, typed: &str) -> bool {
        let plain = |text: &str| {
            text.nfd().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
        };
        let (typed, name) = (plain(typed), plain(self.name.shown()));
        !typed.is_empty() && (name.starts_with(&typed) || typed.starts_with(&name))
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
}
