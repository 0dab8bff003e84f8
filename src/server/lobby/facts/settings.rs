//! What the teacher has set.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::people::PersonId;
use crate::players::names::{Name, Renaming};
use crate::table::Controls;

/// Its stored form may only grow.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    controls: Controls,
    is_chat_off: bool,
    muted: HashSet<PersonId>,
    /// Names that the teacher has changed.
    withdrawn: HashSet<String>,
    /// While the door is closed: those who were in before.
    insiders: Option<HashSet<PersonId>>,
    /// In the visitors' room, on a server with classes: whether they may play.
    #[serde(default)]
    has_visitors: bool,
}

impl Settings {
    pub fn is_default(&self) -> bool {
        *self == Settings::default()
    }

    pub fn controls(&self) -> Controls {
        self.controls
    }

    pub fn set_controls(&mut self, controls: Controls) {
        self.controls = controls;
    }

    pub fn is_chat_off(&self) -> bool {
        self.is_chat_off
    }

    /// Those who were muted by name stay so.
    pub fn mute_all(&mut self, muted: bool) {
        self.is_chat_off = muted;
    }

    pub fn is_muted(&self, person: PersonId) -> bool {
        self.muted.contains(&person)
    }

    pub fn mute(&mut self, person: PersonId, muted: bool) {
        if muted {
            self.muted.insert(person)
        } else {
            self.muted.remove(&person)
        };
    }

    pub fn is_withdrawn(&self, name: &Name) -> bool {
        self.withdrawn.contains(name.owner()) || self.withdrawn.contains(name.player())
    }

    pub fn replace_name(&mut self, Renaming { old, new }: &Renaming) {
        self.withdrawn.insert(old.player().to_owned());
        self.withdrawn.retain(|it| it != new.owner() && it != new.player());
    }

    pub fn forget(&mut self, name: &Name) {
        self.withdrawn.remove(name.player());
    }

    pub fn has_visitors(&self) -> bool {
        self.has_visitors
    }

    pub fn let_visitors_in(&mut self, are_let_in: bool) {
        (self.has_visitors, self.insiders) = (are_let_in, None);
    }

    pub fn is_door_closed(&self) -> bool {
        self.insiders.is_some()
    }

    /// With None, the door is open.
    pub fn set_door(&mut self, insiders: Option<HashSet<PersonId>>) {
        self.insiders = insiders;
    }

    pub fn admits(&self, person: Option<PersonId>) -> bool {
        self.insiders.as_ref().is_none_or(|all| person.is_some_and(|it| all.contains(&it)))
    }

    pub fn set_admitted(&mut self, person: PersonId, is_admitted: bool) {
        if let Some(insiders) = &mut self.insiders {
            if is_admitted {
                insiders.insert(person)
            } else {
                insiders.remove(&person)
            };
        }
    }

    pub fn concerns(&self, person: PersonId) -> bool {
        self.is_muted(person) || self.is_door_closed() && self.admits(Some(person))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_closed_door_admits_only_those_who_were_in_and_were_not_sent_out() {
        let (mut settings, [ada, bob]) = (Settings::default(), [1, 2].map(PersonId));
        assert!(settings.admits(None));
        settings.set_door(Some([ada, bob].into()));
        settings.set_admitted(bob, false);
        assert_eq!(
            [Some(ada), Some(bob), None].map(|it| settings.admits(it)),
            [true, false, false]
        );
    }
}
