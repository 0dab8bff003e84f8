//! The registry. A new game is one folder, and its two lines here.

pub mod exam;
mod mastermind;
mod sharo;
#[cfg(test)]
mod tests;
pub mod verbosity;

use crate::engine::{Kind, kind};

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
