//! Comparing words, the hint, and the clues that would give a secret away.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::text::folded;

pub const LONGEST_WORD: usize = 32;
/// A shorter secret turns up inside honest clues, as `re` does in `regina`.
const SHORTEST_HIDDEN_SECRET: usize = 4;

/// The form in which words are compared: no case, no accents, and no apostrophe typed for one.
pub fn fold(word: &str) -> String {
    match folded(word).trim_end_matches(['\'', '`', '\u{b4}', '\u{2018}', '\u{2019}']) {
        "" => word.to_owned(),
        trimmed => trimmed.to_owned(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HintRule {
    /// Look after the place where the last letter was found.
    Strict,
    /// After n letters found, look from place n.
    Loose,
}

/// The search for one letter of a guess. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub letter: char,
    pub from: usize,
    pub found_at: Option<usize>,
}

impl HintRule {
    pub const CHOICES: &[(&str, HintRule)] =
        &[("strict", HintRule::Strict), ("loose", HintRule::Loose)];

    /// Both words must be folded.
    pub fn searches<'a>(
        self,
        guess: &'a str,
        secret: &'a str,
    ) -> impl Iterator<Item = Search> + 'a {
        guess.chars().scan(0, move |next, letter| {
            let from = *next;
            let found_at = secret.chars().skip(from).position(|c| c == letter).map(|at| from + at);
            if let Some(at) = found_at {
                *next = if self == HintRule::Strict { at + 1 } else { from + 1 };
            }
            Some(Search { letter, from, found_at })
        })
    }

    pub fn hint(self, guess: &str, secret: &str) -> String {
        let found = self.searches(guess, secret).filter(|search| search.found_at.is_some());
        found.map(|search| search.letter).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Giveaway {
    Is,
    Contains,
    Spells,
}

/// How `clue` would give `secret` away after the `earlier` clues, if at all.
pub fn giveaway<'a>(
    clue: &str,
    earlier: impl DoubleEndedIterator<Item = &'a str>,
    secret: &str,
) -> Option<Giveaway> {
    // Only letters count, unless the secret is made of other things too, as `r2d2` is.
    let whole = fold(secret);
    let has_letters = whole.contains(char::is_alphanumeric);
    let counts =
        |&c: &char| c.is_alphabetic() || whole.contains(c) && (c.is_numeric() || !has_letters);
    let letters = |word: &str| -> String { fold(word).nfkc().filter(counts).collect() };
    let (clue, secret) = (letters(clue), letters(secret));
    let backwards: String = secret.chars().rev().collect();
    if clue == secret || clue == backwards {
        return Some(Giveaway::Is);
    }
    let is_long = secret.chars().count() >= SHORTEST_HIDDEN_SECRET;
    if is_long && (clue.contains(&secret) || clue.contains(&backwards)) {
        return Some(Giveaway::Contains);
    }
    let mut unspelled = secret.strip_suffix(&clue)?;
    for piece in earlier.rev() {
        unspelled = unspelled.strip_suffix(&letters(piece))?;
        if unspelled.is_empty() {
            return Some(Giveaway::Spells);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_hint_rules_give_the_handouts_examples() {
        for (guess, strict, loose) in [
            ("pianta", "a", "a"),
            ("platano", "lo", "lo"),
            ("ulivo", "lo", "lo"),
            ("arbusto", "aro", "arbo"),
        ] {
            assert_eq!(HintRule::Strict.hint(guess, "albero"), strict);
            assert_eq!(HintRule::Loose.hint(guess, "albero"), loose);
        }
    }

    #[test]
    fn case_and_accents_do_not_count() {
        for word in ["Perché", "perche", "perche'", "PERCHÈ", "perche\u{301}", "perche\u{2019}"] {
            assert_eq!(fold(word), "perche");
        }
        assert_eq!(fold("Straße"), fold("STRASSE"));
        assert_eq!(fold("l'ape"), "l'ape");
        assert_eq!(fold("'"), "'");
    }

    #[test]
    fn clues_that_give_the_secret_away_are_named() {
        let check =
            |earlier: &[&str], clue, secret| giveaway(clue, earlier.iter().copied(), secret);
        assert_eq!(check(&[], "Àlbero", "albero"), Some(Giveaway::Is));
        assert_eq!(check(&[], "orebla", "albero"), Some(Giveaway::Is));
        assert_eq!(check(&[], "alberone", "albero"), Some(Giveaway::Contains));
        assert_eq!(check(&[], "xoreblax", "albero"), Some(Giveaway::Contains));
        assert_eq!(check(&["fusto", "al", "BE"], "ro", "albero"), Some(Giveaway::Spells));
        assert_eq!(check(&["al", "fusto"], "bero", "albero"), None);
        assert_eq!(check(&["sal"], "bero", "albero"), None);
        assert_eq!(check(&[], "regina", "re"), None);
        assert_eq!(check(&[], "er", "re"), Some(Giveaway::Is));
    }

    #[test]
    fn nothing_between_a_secrets_letters_hides_it() {
        let check =
            |earlier: &[&str], clue, secret| giveaway(clue, earlier.iter().copied(), secret);
        for clue in
            ["g-i-r-a-f-f-e", "G.I.R.A.F.F.E!", "g1i2r3a4f5f6e", "e_f_f_a_r_i_g", "ｇｉｒａｆｆｅ"]
        {
            assert_eq!(check(&[], clue, "giraffe"), Some(Giveaway::Is), "{clue}");
        }
        assert_eq!(check(&[], "a-gir\u{200b}affe", "giraffe"), Some(Giveaway::Contains));
        assert_eq!(check(&["gir-", "+"], "-affe", "giraffe"), Some(Giveaway::Spells));
        assert_eq!(check(&[], "icecream", "ice-cream"), Some(Giveaway::Is));
        assert_eq!(check(&[], "1-4-9-2", "1492"), Some(Giveaway::Is));
        assert_eq!(check(&[], ":-)", ":-)"), Some(Giveaway::Is));
        for (clue, secret) in
            [("long-neck", "giraffe"), ("?", "giraffe"), ("1942", "1492"), ("1", ":-)")]
        {
            assert_eq!(check(&["tall"], clue, secret), None, "{clue}");
        }
    }
}
