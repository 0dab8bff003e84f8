//! What the teacher supplies to the games, in forms that only each game knows.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use super::Plan;
use crate::wire::{Lang, Msg};

#[derive(Clone, Default)]
pub struct Materials {
    /// The server's language.
    pub lang: Lang,
    supplies: Vec<Arc<dyn Any + Send + Sync>>,
}

impl Materials {
    pub fn new(lang: Lang) -> Materials {
        Materials { lang, supplies: Vec::new() }
    }

    pub fn add(&mut self, supply: impl Any + Send + Sync) {
        self.supplies.push(Arc::new(supply));
    }

    /// The latest supply of this type.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.supplies.iter().rev().find_map(|supply| supply.downcast_ref())
    }
}

/// The part of a game that reads the teacher's files, if it has one.
pub trait FileReader: Sync {
    /// Adds the list that was given with `--words`.
    fn read_words(&self, path: &Path, materials: &mut Materials) -> anyhow::Result<Reading>;

    /// Adds the options that suit one player at the console.
    fn add_offline_options(&self, options: &mut Vec<String>);

    /// Refuses a word list that one player cannot play alone.
    fn check_offline_words(&self, path: &Path, materials: &Materials) -> anyhow::Result<()>;

    /// Sets up the one game that a file holds.
    fn read_game(
        &self,
        path: &Path,
        plan: &Plan,
        materials: &mut Materials,
    ) -> anyhow::Result<FileGame>;
}

/// How a file was understood, for the teacher.
#[derive(Default)]
pub struct Reading {
    pub rows: Vec<String>,
    /// It gives away no secret, since the server's console may be on the projector.
    pub summary: Vec<String>,
}

pub struct FileGame {
    pub notice: Msg,
    /// Turns each typed line into a command.
    pub rewrite: fn(String) -> String,
}
