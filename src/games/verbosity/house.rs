//! The house bot: it gives the listed clues, and guesses among the listed words.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::lists;
use super::model::{Clue, Hint, View};
use super::word::{HintRule, fold, giveaway};
use crate::engine::{Level, Materials};
use crate::wire::Lang;

/// How many equally likely words a hard bot compares.
const MOST_COMPARED: usize = 40;
/// A careless guess is any of this many likeliest words.
const FIRST_THOUGHTS: usize = 12;

/// How a guesser that plays as a person does falls short of looking the word up.
struct Wits {
    /// How many words the clues can call to mind. Only those are checked against every hint.
    ideas: usize,
    /// The chance that it checks an idea before it speaks.
    care: f64,
    /// Once it is out of ideas, the chance that it looks at the last hint.
    heed: f64,
}

const EASY: Wits = Wits { ideas: 70, care: 0.2, heed: 0.15 };
const MEDIUM: Wits = Wits { ideas: 110, care: 0.5, heed: 0.22 };

/// The next listed clue that nobody has given.
pub fn clue(view: &View, materials: &Materials) -> Option<String> {
    let secret = fold(view.secret.as_ref()?);
    let given = || view.clues.iter().map(|clue| clue.word.as_str());
    let is_new = |clue: &String| given().all(|other| fold(other) != fold(clue));
    let entries = lists::all(materials, view.lang).filter(|puzzle| fold(&puzzle.secret) == secret);
    let mut clues = entries.flat_map(|puzzle| &puzzle.clues);
    clues.find(|clue| is_new(clue) && giveaway(clue, given(), &secret).is_none()).cloned()
}

/// What a guesser has to go on.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub clues: &'a [Clue],
    pub hints: &'a [Hint],
    pub rule: HintRule,
    pub lang: Lang,
}

/// A listed word that nobody has guessed.
pub fn guess(
    known: Knowledge<'_>,
    level: Level,
    materials: &Materials,
    rng: &mut impl Rng,
) -> Option<String> {
    let clues: Vec<String> = known.clues.iter().map(|clue| fold(&clue.word)).collect();
    let guesses: Vec<String> = known.hints.iter().map(|hint| fold(&hint.guess)).collect();
    let mut words = lists::associations(materials, known.lang).strengths(&clues);
    words.retain(|(word, _)| clues.iter().all(|clue| clue != word));
    words.shuffle(rng);
    words.sort_by(|(_, a), (_, b)| b.total_cmp(a));

    let guesser = Guesser { known, guesses, words };
    let guess = match level {
        Level::Easy => guesser.as_a_person(&EASY, rng),
        Level::Medium => guesser.as_a_person(&MEDIUM, rng),
        Level::Hard => guesser.at_its_best(),
    };
    guess.map(str::to_owned)
}

struct Guesser<'a> {
    known: Knowledge<'a>,
    /// One for each hint, folded.
    guesses: Vec<String>,
    /// With how strongly the clues call each to mind, strongest first.
    words: Vec<(&'a str, f64)>,
}

impl<'a> Guesser<'a> {
    fn as_a_person(&self, wits: &Wits, rng: &mut impl Rng) -> Option<&'a str> {
        let ideas = self.words.iter().take(wits.ideas).filter(|(_, strength)| *strength > 0.0);
        let ideas: Vec<&str> = ideas.map(|&(word, _)| word).filter(|it| self.is_new(it)).collect();
        if let Some(&best) = ideas.iter().find(|word| self.fits(word, usize::MAX)) {
            let careless = ideas[..ideas.len().min(FIRST_THOUGHTS)].choose(rng).copied();
            return if rng.random_bool(wits.care) { Some(best) } else { careless };
        }
        let hints = usize::from(rng.random_bool(wits.heed));
        let open =
            self.words.iter().filter(|(word, _)| self.is_new(word) && self.fits(word, hints));
        open.collect::<Vec<_>>().choose(rng).map(|(word, _)| *word)
    }

    fn at_its_best(&self) -> Option<&'a str> {
        let mut possible = self.words.clone();
        possible.retain(|(word, _)| self.is_new(word) && self.fits(word, usize::MAX));
        let &(_, best) = possible.first()?;
        // If it is wrong, its hint should tell the most words apart.
        let different_hints = |guess: &&str| {
            let hints = possible.iter().map(|(word, _)| self.known.rule.hint(guess, word));
            hints.collect::<HashSet<_>>().len()
        };
        let likeliest = possible.iter().take_while(|&&(_, strength)| strength == best);
        likeliest.take(MOST_COMPARED).map(|&(word, _)| word).max_by_key(different_hints)
    }

    fn is_new(&self, word: &str) -> bool {
        self.guesses.iter().all(|guess| guess != word)
    }

    /// Whether `word` would have given the last so many hints.
    fn fits(&self, word: &str, hints: usize) -> bool {
        let mut latest = self.guesses.iter().zip(self.known.hints).rev().take(hints);
        latest.all(|(guess, hint)| self.known.rule.hint(guess, word) == hint.letters)
    }
}
