//! The built-in word lists, and drawing a match's puzzles from them or from the teacher's.

use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use rand::Rng;
use rand::seq::IndexedRandom;

use super::association::Associations;
use super::model::Puzzle;
use super::word::fold;
use crate::engine::{Materials, Round};
use crate::wire::{Lang, Value};

/// The teacher's list, as the materials hold it.
pub struct ClassWords {
    puzzles: Vec<Puzzle>,
    associations: ByLanguage,
}

/// Each is worked out when it is first needed.
type ByLanguage = [OnceLock<Associations>; Lang::ALL.len()];

impl ClassWords {
    pub fn new(puzzles: Vec<Puzzle>) -> ClassWords {
        ClassWords { puzzles, associations: ByLanguage::default() }
    }
}

pub fn class_words(materials: &Materials) -> &[Puzzle] {
    materials.get::<ClassWords>().map_or(&[], |words| &words.puzzles)
}

#[cfg(test)]
pub fn materials_with(words: Vec<Puzzle>) -> Materials {
    let mut materials = Materials::default();
    materials.add(ClassWords::new(words));
    materials
}

pub fn built_in(lang: Lang) -> &'static [Puzzle] {
    static ENGLISH: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("words/en.txt")));
    static ITALIAN: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("words/it.txt")));
    match lang {
        Lang::En => &ENGLISH,
        Lang::It => &ITALIAN,
    }
}

/// A secret or a clue, for a line. A built-in word is the server's own, whoever gives it.
pub fn shown(word: &str) -> Value {
    static ACCENTED: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        let puzzles = Lang::ALL.into_iter().flat_map(built_in);
        let words = puzzles.flat_map(|puzzle| puzzle.clues.iter().chain([&puzzle.secret]));
        words.map(String::as_str).filter(|word| !word.is_ascii()).collect()
    });
    ACCENTED.get(word).map_or_else(|| Value::text(word), |word| Value::Word(word))
}

pub fn read(list: &str) -> Vec<Puzzle> {
    let puzzle = |line: &str| {
        let mut words = line.split_whitespace().map(str::to_owned);
        Some(Puzzle { secret: words.next()?, clues: words.collect() })
    };
    list.lines().filter(|line| !line.starts_with('#')).filter_map(puzzle).collect()
}

/// The teacher's words first.
pub fn all(materials: &Materials, lang: Lang) -> impl Iterator<Item = &Puzzle> {
    class_words(materials).iter().chain(built_in(lang))
}

/// Among the words of [`all`].
pub fn associations(materials: &Materials, lang: Lang) -> &Associations {
    static BUILT_IN: ByLanguage = [const { OnceLock::new() }; Lang::ALL.len()];
    let known = materials.get::<ClassWords>().map_or(&BUILT_IN, |words| &words.associations);
    known[lang as usize].get_or_init(|| Associations::of(all(materials, lang)))
}

/// The puzzles that one match may draw. In a tournament each round has its own, so that nobody
/// meets a secret twice.
pub struct Deck<'a> {
    pub materials: &'a Materials,
    pub lang: Lang,
    pub round: Option<Round>,
}

impl Deck<'_> {
    /// Up to `count` of the teacher's puzzles.
    pub fn draw_from_class(
        &self,
        count: usize,
        with_clues: bool,
        rng: &mut impl Rng,
    ) -> Vec<Puzzle> {
        let mut usable: Vec<&Puzzle> = class_words(self.materials).iter().collect();
        if let Some(round) = self.round {
            usable = round.share(usable, 0);
        }
        usable.retain(|puzzle| !with_clues || !puzzle.clues.is_empty());
        usable.sample(rng, count).map(|&puzzle| puzzle.clone()).collect()
    }

    /// Adds built-in puzzles until there are `count`, none twice.
    pub fn top_up(&self, puzzles: &mut Vec<Puzzle>, count: usize, rng: &mut impl Rng) {
        let mut usable: Vec<&Puzzle> = built_in(self.lang).iter().collect();
        if let Some(round) = self.round.filter(|_| puzzles.len() < count) {
            // A word that the class has too may belong to another round, so it comes only from them.
            let theirs = secrets_of(class_words(self.materials));
            let mut others = usable.clone();
            others.retain(|puzzle| !theirs.contains(&fold(&puzzle.secret)));
            usable = round.share(if others.len() < count { usable } else { others }, count);
        }
        let drawn = secrets_of(puzzles);
        let fresh =
            usable.sample(rng, count).filter(|puzzle| !drawn.contains(&fold(&puzzle.secret)));
        puzzles.extend(fresh.take(count - puzzles.len()).map(|&puzzle| puzzle.clone()));
    }
}

fn secrets_of(puzzles: &[Puzzle]) -> HashSet<String> {
    puzzles.iter().map(|puzzle| fold(&puzzle.secret)).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::engine::test_game::{BOT, PAGE};
    use crate::games::verbosity::word_list::is_fair;

    #[test]
    fn each_list_has_300_different_secrets_with_6_to_8_fair_clues() {
        for lang in Lang::ALL {
            let list = built_in(lang);
            assert!(secrets_of(list).len() == list.len() && list.len() >= 300);
            for puzzle in list {
                assert!((6..=8).contains(&puzzle.clues.len()), "{puzzle:?}");
                for word in puzzle.clues.iter().chain([&puzzle.secret]) {
                    assert!(word.chars().all(char::is_alphabetic), "{word}");
                    assert!(BOT.show(&shown(word)).is_ascii(), "{word}");
                    assert_eq!(&PAGE.show(&shown(word)), word);
                }
                for (place, clue) in puzzle.clues.iter().enumerate() {
                    assert!(is_fair(clue, &puzzle.clues[..place], &puzzle.secret), "{puzzle:?}");
                }
            }
        }
    }

    /// The secrets that the tables of each round draw, four to a table.
    fn tournament(class_words: usize, rounds: usize, tables: usize) -> Vec<HashSet<String>> {
        let words = built_in(Lang::En)[..class_words].to_vec();
        let materials = materials_with(words);
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut table = |index| {
            let round = Some(Round { index, of: rounds, shuffle: 7 });
            let deck = Deck { materials: &materials, lang: Lang::En, round };
            let mut puzzles = deck.draw_from_class(4, true, &mut rng);
            deck.top_up(&mut puzzles, 4, &mut rng);
            assert_eq!(secrets_of(&puzzles).len(), 4);
            secrets_of(&puzzles)
        };
        (0..rounds).map(|index| (0..tables).flat_map(|_| table(index)).collect()).collect()
    }

    #[test]
    fn no_secret_comes_up_in_two_rounds_of_a_tournament() {
        for (class_words, rounds) in [(0, 10), (2, 3), (8, 3), (20, 3), (20, 10)] {
            let drawn = tournament(class_words, rounds, 7);
            let different: HashSet<&String> = drawn.iter().flatten().collect();
            assert_eq!(different.len(), drawn.iter().map(HashSet::len).sum::<usize>());
        }
    }

    #[test]
    fn a_tournament_that_outlasts_the_list_still_has_secrets() {
        for class_words in [0, built_in(Lang::En).len()] {
            assert!(tournament(class_words, 100, 1).iter().all(|round| round.len() == 4));
        }
    }
}
