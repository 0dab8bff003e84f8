//! The built-in word lists, and drawing a match's puzzles from them or from the teacher's.

use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::word::{fold, giveaway};
use crate::engine::{Materials, Puzzle};
use crate::wire::Lang;

pub fn built_in(lang: Lang) -> &'static [Puzzle] {
    static ENGLISH: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("words/en.txt")));
    static ITALIAN: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("words/it.txt")));
    match lang {
        Lang::En => &ENGLISH,
        Lang::It => &ITALIAN,
    }
}

fn read(list: &str) -> Vec<Puzzle> {
    let puzzle = |line: &str| {
        let mut words = line.split_whitespace().map(str::to_owned);
        Some(Puzzle { secret: words.next()?, clues: words.collect() })
    };
    list.lines().filter(|line| !line.starts_with('#')).filter_map(puzzle).collect()
}

/// The teacher's words first.
pub fn all(materials: &Materials, lang: Lang) -> impl Iterator<Item = &Puzzle> {
    materials.words.iter().chain(built_in(lang))
}

/// Up to `count` of the teacher's puzzles.
pub fn draw_from_class(
    materials: &Materials,
    count: usize,
    with_clues: bool,
    rng: &mut impl Rng,
) -> Vec<Puzzle> {
    let usable: Vec<&Puzzle> =
        materials.words.iter().filter(|puzzle| !with_clues || !puzzle.clues.is_empty()).collect();
    usable.sample(rng, count).map(|&puzzle| puzzle.clone()).collect()
}

/// Adds built-in puzzles until there are `count`, none twice.
pub fn top_up(puzzles: &mut Vec<Puzzle>, count: usize, lang: Lang, rng: &mut impl Rng) {
    let drawn: Vec<String> = puzzles.iter().map(|puzzle| fold(&puzzle.secret)).collect();
    let fresh =
        built_in(lang).sample(rng, count).filter(|puzzle| !drawn.contains(&fold(&puzzle.secret)));
    puzzles.extend(fresh.take(count - drawn.len()).cloned());
}

/// The first clue of a puzzle that a player would not be allowed to give.
pub fn unfair_clue(puzzle: &Puzzle) -> Option<&str> {
    let clues = || puzzle.clues.iter().map(String::as_str);
    let is_unfair = |&(place, clue): &(usize, &str)| {
        giveaway(clue, clues().take(place), &puzzle.secret).is_some()
    };
    clues().enumerate().find(is_unfair).map(|(_, clue)| clue)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_list_has_300_different_secrets_with_6_to_8_fair_clues() {
        for lang in Lang::ALL {
            let list = built_in(lang);
            let secrets: HashSet<String> = list.iter().map(|puzzle| fold(&puzzle.secret)).collect();
            assert!(secrets.len() == list.len() && list.len() >= 300);
            for puzzle in list {
                assert!((6..=8).contains(&puzzle.clues.len()), "{puzzle:?}");
                assert!(puzzle.secret.is_ascii() && puzzle.clues.concat().is_ascii(), "{puzzle:?}");
                assert_eq!(unfair_clue(puzzle), None, "{puzzle:?}");
            }
        }
    }
}
