//! The class list: the only names that may play, each with a key.

use unicode_normalization::UnicodeNormalization;

use super::keys::{Claim, Key};
use super::names::Name;
use crate::files::{List, Pupil, Source};

pub struct Roster(pub Vec<Enrolled>);

pub struct Enrolled {
    pub name: Name,
    pub full_name: String,
    /// Worked out from the teacher's key, so the sheet can be printed again though none is stored.
    pub key: Key,
}

impl Enrolled {
    /// Whether `typed` and this pupil's name begin alike, accents and spaces aside.
    pub fn answers_to(&self, typed: &str) -> bool {
        let plain = |text: &str| {
            text.nfd().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
        };
        let (typed, name) = (plain(typed), plain(self.name.shown()));
        !typed.is_empty() && (name.starts_with(&typed) || typed.starts_with(&name))
    }

    pub fn claim(&self) -> Claim {
        Claim::new(&self.name, self.key)
    }
}

/// What makes two pupils' names the same, or `None` for a name that no pupil can have.
pub fn identity(text: &str) -> Option<String> {
    own_name(text).map(|name| name.player().to_owned())
}

fn own_name(text: &str) -> Option<Name> {
    Name::choose(text).ok().filter(|name| name.owner() == name.player())
}

impl Roster {
    pub fn read_list(source: Source<'_>) -> anyhow::Result<List<Pupil>> {
        source.read_list(super::naming::class_list)
    }

    pub fn of(list: &List<Pupil>, teacher_key: Key) -> Roster {
        let enrol = |pupil: &Pupil| {
            let name = own_name(&pupil.name)?;
            let key = teacher_key.derive(name.player());
            Some(Enrolled { key, name, full_name: pupil.person.full_name() })
        };
        Roster(list.readings().filter_map(enrol).collect())
    }

    /// The pupil whom `name`, or the program of that name, belongs to.
    pub fn owner_of(&self, name: &Name) -> Option<&Enrolled> {
        self.0.iter().find(|pupil| pupil.name.player() == name.owner())
    }
}
