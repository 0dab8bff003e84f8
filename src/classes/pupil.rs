//! One pupil, who stays the same whatever they are called.

use super::Listing;
use crate::files::Person;
use crate::players::keys::Lock;
use crate::players::names::{Name, PupilId};
use crate::text::folded;

#[derive(Clone, Debug)]
pub struct Pupil {
    pub id: PupilId,
    /// The playing name. No other pupil of the class has it, not even one who has left.
    pub name: Name,
    /// Its nickname is `name`.
    pub person: Person,
    /// False once they have left the class.
    pub is_listed: bool,
    pub lock: Lock,
    /// Earlier playing names, which may still be on their slip.
    pub former_names: Vec<String>,
    /// None for a pupil who was typed in at the desk.
    pub listing: Option<Listing>,
}

impl Pupil {
    /// Whether `typed` is a name that they have had, or begins like theirs.
    pub(super) fn answers_to(&self, typed: &str) -> bool {
        let (typed, name) = (plain(typed), plain(self.name.shown()));
        let was_theirs = self.former_names.iter().any(|former| plain(former) == typed);
        !typed.is_empty() && (was_theirs || name.starts_with(&typed) || typed.starts_with(&name))
    }

    /// A keyboard may lack ł or ß, for which people type one or two other letters. All but the
    /// shortest names may also have one slip of the finger, and a surname may follow.
    pub(super) fn is_spelt_like(&self, typed: &str) -> bool {
        let (typed, name) = (plain(typed), plain(self.name.shown()));
        let length = name.chars().count();
        let slack = 2 * name.chars().filter(|c| !c.is_ascii()).count() + usize::from(length > 3);
        let start: String = typed.chars().take(length).collect();
        !typed.is_empty()
            && [typed, start].iter().any(|it| strsim::osa_distance(it, &name) <= slack)
    }
}

/// Without capitals, accents or spaces.
fn plain(text: &str) -> String {
    folded(text).replace(|c: char| !c.is_alphanumeric(), "")
}
