//! One class: its pupils, past and present, its word list, and the work that it is set.

use std::collections::HashMap;
use std::sync::Arc;

use super::Pupil;
use crate::course::Task;
use crate::engine::ListedWord;
use crate::players::names::{Name, PupilId, fold};

pub type ClassId = i64;

/// Where those with no slip play. It has no pupils, and cannot be changed or deleted.
pub const VISITORS: ClassId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It has no list in use: the visitors, or the records of a release that had no classes.
    Unlisted,
    Active,
    Archived,
}

impl Stage {
    pub const ALL: [Stage; 3] = [Stage::Unlisted, Stage::Active, Stage::Archived];

    pub fn word(self) -> &'static str {
        ["unlisted", "active", "archived"][self as usize]
    }
}

#[derive(Debug)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    pub stage: Stage,
    pub words: Arc<[ListedWord]>,
    /// In the order in which they were set.
    pub tasks: Vec<Task>,
    /// Its pupils may run their code on the server from the workshop.
    pub runs_code: bool,
    /// The listed ones first, in the list's order.
    pupils: Vec<Pupil>,
    by_id: HashMap<PupilId, usize>,
    by_folded_name: HashMap<String, usize>,
}

impl Class {
    pub fn new(
        id: ClassId,
        name: String,
        stage: Stage,
        pupils: Vec<Pupil>,
        words: Arc<[ListedWord]>,
    ) -> Class {
        let by_id = pupils.iter().map(|pupil| pupil.id).zip(0..).collect();
        let by_folded_name = pupils.iter().map(|pupil| fold(pupil.name.shown())).zip(0..).collect();
        Class {
            id,
            name,
            stage,
            words,
            tasks: Vec::new(),
            runs_code: false,
            pupils,
            by_id,
            by_folded_name,
        }
    }

    pub fn visitors(words: Arc<[ListedWord]>) -> Class {
        Class::new(VISITORS, "visitors".to_owned(), Stage::Unlisted, Vec::new(), words)
    }

    pub fn task(&self, assignment: &str) -> Option<&Task> {
        self.tasks.iter().find(|task| task.assignment.name == assignment)
    }

    pub fn open_tasks(&self) -> impl Iterator<Item = &Task> {
        self.tasks.iter().filter(|task| task.terms.is_open && self.stage == Stage::Active)
    }

    /// Those who have left too.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    pub fn listed(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| pupil.is_listed)
    }

    /// The listed pupils, by surname.
    pub fn in_register_order(&self) -> Vec<&Pupil> {
        let mut pupils: Vec<&Pupil> = self.listed().collect();
        pupils.sort_by_cached_key(|pupil| pupil.person.register_order());
        pupils
    }

    pub fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.get(*self.by_id.get(&id)?)
    }

    /// The pupil whom `name`, or the program of that name, belongs to.
    pub fn owner_of(&self, name: &Name) -> Option<&Pupil> {
        self.pupil(name.pupil()?)
    }

    /// Empty for a name that is no pupil's.
    pub fn full_name_of(&self, name: &Name) -> String {
        self.owner_of(name).map(|pupil| pupil.person.full_name()).unwrap_or_default()
    }

    /// Whether this pupil's slip works.
    pub fn admits(&self, pupil: &Pupil) -> bool {
        self.stage == Stage::Unlisted || self.stage == Stage::Active && pupil.is_listed
    }

    /// What a typed name means here: a pupil's if one has it, and otherwise just itself.
    pub fn name_for(&self, typed: &str) -> Name {
        let name = Name::as_shown(typed.to_owned());
        let place = self.by_folded_name.get(name.owner());
        place.map_or_else(|| name.clone(), |&place| self.pupils[place].name.with_suffix_of(&name))
    }

    /// A name from earlier, as it is now. It is blank if its pupil has been deleted.
    pub fn up_to_date(&self, name: &Name) -> Name {
        match name.pupil().map(|id| self.pupil(id)) {
            Some(Some(pupil)) => pupil.name.with_suffix_of(name),
            Some(None) => Name::blank(),
            None => name.clone(),
        }
    }

    /// The name that someone who has shown `pupil`'s key means by `typed`. `Noe` will do for `Noè`
    /// and `Marco Rossi` for `MarcoR`, but a classmate's name never does.
    pub fn name_meant(&self, pupil: &Pupil, typed: &str) -> Option<Name> {
        let (owner, suffix) = typed.split_at(typed.find('.').unwrap_or(typed.len()));
        let named = self.by_folded_name.get(&fold(owner)).map(|&place| self.pupils[place].id);
        let is_meant = named == Some(pupil.id)
            || pupil.answers_to(owner)
            || named.is_none() && pupil.is_spelt_like(owner);
        let name = Name::choose(&format!("{}{suffix}", pupil.name.shown())).ok()?;
        is_meant.then(|| name.of_pupil(pupil.id))
    }
}
