//! The exercises that each pupil has passed, for the desk.

use std::collections::{BTreeSet, HashMap};

use crate::players::names::{Name, Renaming};

/// By [`Name::owner`].
#[derive(Default)]
pub struct ExamPasses(HashMap<String, BTreeSet<String>>);

impl ExamPasses {
    pub fn add(&mut self, player: &str, variant: String) {
        let owner = player.split('.').next().unwrap_or_default();
        self.0.entry(owner.to_owned()).or_default().insert(variant);
    }

    pub fn of(&self, name: &Name) -> impl Iterator<Item = &String> {
        self.0.get(name.owner()).into_iter().flatten()
    }

    pub fn rename(&mut self, Renaming { old, new }: &Renaming) {
        let passed: Vec<String> = self.of(old).cloned().collect();
        passed.into_iter().for_each(|variant| self.add(new.player(), variant));
    }
}
