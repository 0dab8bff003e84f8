//! What the teacher supplies to the games, in forms that only each game knows.

use std::any::Any;
use std::sync::Arc;

use super::Terms;
use crate::files::Source;
use crate::wire::{Lang, Msg, Value};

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

/// A row of the teacher's word list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListedWord {
    pub secret: String,
    pub clues: Vec<String>,
}

pub type ShownWords<'a> = Box<dyn Iterator<Item = (Value, Vec<Value>)> + 'a>;

/// The part of a game that reads the teacher's files, if it has one.
pub trait FileReader: Sync {
    fn add_words(&self, words: Vec<ListedWord>, materials: &mut Materials);

    /// Every secret that the game may draw, with its clues.
    fn listed_words<'a>(&self, materials: &'a Materials, lang: Lang) -> ShownWords<'a>;

    /// Adds the options that suit one player at the console.
    fn add_offline_options(&self, options: &mut Vec<String>);

    /// Refuses a word list that one player cannot play alone.
    fn check_offline_words(&self, source: Source<'_>, materials: &Materials) -> anyhow::Result<()>;

    /// Sets up the one game that a file holds.
    fn read_game(
        &self,
        source: Source<'_>,
        terms: &Terms,
        materials: &mut Materials,
    ) -> anyhow::Result<FileGame>;
}

pub struct FileGame {
    pub notice: Msg,
    /// Turns each typed line into a command.
    pub rewrite: fn(String) -> String,
}
