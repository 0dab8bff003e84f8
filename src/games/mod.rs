//! The registry. A new game is one folder, and its two lines here.

pub mod exam;
pub mod mastermind;
mod sharo;
#[cfg(test)]
mod tests;
pub mod verbosity;

// A class has one word list, and this game says how it is read.
pub use self::verbosity::{describe_words, read_words, typed_words};
use crate::engine::{FileReader, Kind, ListedWord, Materials, kind};
use crate::wire::Lang;

pub static GAMES: &[&dyn Kind] = &[
    kind::<mastermind::Mastermind>(),
    kind::<sharo::Sharo>(),
    kind::<verbosity::Verbosity>(),
    kind::<exam::Exam>(),
];

pub fn find(name: &str) -> Option<&'static dyn Kind> {
    GAMES.iter().copied().find(|game| {
        let about = game.about();
        about.aliases.iter().chain([&about.name]).any(|known| known.eq_ignore_ascii_case(name))
    })
}

/// The games proper, without the exercises.
pub fn menu() -> impl Iterator<Item = &'static dyn Kind> {
    GAMES.iter().copied().filter(|game| game.about().ranking.is_some())
}

fn file_readers() -> impl Iterator<Item = &'static dyn FileReader> {
    GAMES.iter().filter_map(|game| game.file_reader())
}

/// Gives the word list, if there is one, to each game that reads files.
pub fn materials(lang: Lang, words: &[ListedWord]) -> Materials {
    let mut materials = Materials::new(lang);
    file_readers().for_each(|reader| reader.add_words(words.to_vec(), &mut materials));
    materials
}
