//! The positions of the default game in which a long search knows better than the quick one.

use super::super::code::{Code, Score, Variant};

/// A line is the guesses so far with their answers, a colon, and the guess to play.
const BOOK: &str = include_str!("book.txt");

pub fn guess(variant: Variant, history: &[(Code, Score)]) -> Option<Code> {
    let position = Some(history).filter(|_| variant == Variant::DEFAULT).map(spell)?;
    let mut entries = BOOK.lines().filter_map(|line| line.split_once(": "));
    variant.check(entries.find(|(known, _)| *known == position)?.1).ok()
}

pub fn spell(history: &[(Code, Score)]) -> String {
    let turn =
        |(guess, Score { strikes, balls }): &(Code, Score)| format!("{guess} {strikes}/{balls}");
    history.iter().map(turn).collect::<Vec<_>>().join(", ")
}
