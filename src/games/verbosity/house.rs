//! The house bot: it gives the listed clues, and guesses among the listed words.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::SliceRandom;

use super::lists;
use super::lists::Puzzle;
use super::model::View;
use super::word::{fold, giveaway};
use crate::engine::{Level, Materials};

/// Words that agree in this many first letters are taken for forms of one word.
const STEM: usize = 4;
/// How many equally likely words a hard bot compares.
const MOST_COMPARED: usize = 40;

/// The next listed clue that nobody has given.
pub fn clue(view: &View, materials: &Materials) -> Option<String> {
    let secret = fold(view.secret.as_ref()?);
    let given = || view.clues.iter().map(|clue| clue.word.as_str());
    let is_new = |clue: &String| given().all(|other| fold(other) != fold(clue));
    let entries = lists::all(materials, view.lang).filter(|puzzle| fold(&puzzle.secret) == secret);
    let mut clues = entries.flat_map(|puzzle| &puzzle.clues);
    clues.find(|clue| is_new(clue) && giveaway(clue, given(), &secret).is_none()).cloned()
}

/// The listed word that fits every hint and best matches the clues.
pub fn guess(
    view: &View,
    level: Level,
    materials: &Materials,
    rng: &mut impl Rng,
) -> Option<String> {
    let clues: Vec<String> = view.clues.iter().map(|clue| fold(&clue.word)).collect();
    let hints: Vec<(String, &str)> =
        view.hints.iter().map(|it| (fold(&it.guess), &*it.letters)).collect();
    let fits = |word: &str| {
        hints
            .iter()
            .all(|(guess, letters)| guess != word && view.hint.hint(guess, word) == *letters)
    };
    let related = related_words(&clues, lists::all(materials, view.lang));

    let mut candidates: Vec<(usize, String)> = lists::all(materials, view.lang)
        .map(|puzzle| (puzzle, fold(&puzzle.secret)))
        .filter(|(_, word)| fits(word) && !clues.contains(word))
        .map(|(puzzle, word)| (likeness(puzzle, &clues, &related, level), word))
        .collect();
    let best = candidates.iter().map(|&(likeness, _)| likeness).max()?;
    candidates.shuffle(rng);
    let mut likeliest =
        candidates.iter().filter(|(likeness, _)| *likeness == best).map(|(_, word)| word);
    if level != Level::Hard {
        return likeliest.next().cloned();
    }
    // If it is wrong, its hint should tell the most candidates apart.
    let different_hints = |guess: &&String| {
        candidates.iter().map(|(_, word)| view.hint.hint(guess, word)).collect::<HashSet<_>>().len()
    };
    likeliest.take(MOST_COMPARED).max_by_key(different_hints).cloned()
}

/// The clues of those clues that are listed secrets themselves.
fn related_words<'a>(clues: &[String], list: impl Iterator<Item = &'a Puzzle>) -> HashSet<String> {
    let entries = list.filter(|puzzle| clues.contains(&fold(&puzzle.secret)));
    entries.flat_map(|puzzle| &puzzle.clues).map(|clue| fold(clue)).collect()
}

/// An easy bot counts only the clues that it has word for word.
fn likeness(puzzle: &Puzzle, clues: &[String], related: &HashSet<String>, level: Level) -> usize {
    let listed: Vec<String> = puzzle.clues.iter().map(|clue| fold(clue)).collect();
    let exact = clues.iter().filter(|clue| listed.contains(clue)).count();
    if level == Level::Easy {
        return exact;
    }
    let alike =
        |a: &str, b: &str| a.chars().zip(b.chars()).take_while(|(x, y)| x == y).count() >= STEM;
    let similar = clues.iter().filter(|clue| listed.iter().any(|other| alike(clue, other))).count();
    let points_back = usize::from(related.contains(&fold(&puzzle.secret)));
    let neighbours = listed.iter().filter(|clue| related.contains(*clue)).count();
    4 * exact + 3 * similar + 4 * points_back + neighbours
}
