//! The guessers' mean points, by the clues that they are given.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::super::lists::{built_in, read};
use super::super::model::{Clue, FULL_POINTS, Hint, LOST_POINTS};
use super::super::word::{HintRule, fold, giveaway};
use super::{Knowledge, guess};
use crate::engine::{Level, Materials};
use crate::games::verbosity::model::Puzzle;
use crate::wire::Lang;

/// What one turn scores.
fn points(puzzle: Puzzle, level: Level, lang: Lang, rng: &mut ChaCha8Rng) -> i32 {
    let (secret, rule) = (fold(&puzzle.secret), HintRule::Strict);
    let clues: Vec<Clue> = puzzle.clues.into_iter().map(|word| Clue { from: None, word }).collect();
    let mut hints = Vec::new();
    for points in (LOST_POINTS + 1..=FULL_POINTS).rev() {
        let known = Knowledge { clues: &clues, hints: &hints, rule, lang };
        let guess = guess(known, level, &Materials::default(), rng).expect("it gave up");
        if guess == secret {
            return points;
        }
        hints.push(Hint { from: 0, letters: rule.hint(&guess, &secret), guess, points });
    }
    LOST_POINTS
}

/// With no clues, a child's first three, their first three that the list lacks, and the list's.
fn mean_points(level: Level, lang: Lang) -> [f64; 4] {
    let clues = match lang {
        Lang::En => include_str!("clues-en.txt"),
        Lang::It => include_str!("clues-it.txt"),
    };
    let (mut rng, mut totals, mut turns) = (ChaCha8Rng::seed_from_u64(1), [0; 4], 0);
    for Puzzle { secret, mut clues } in read(clues) {
        let listed = &built_in(lang).iter().find(|it| it.secret == secret).unwrap().clues;
        clues.retain(|clue| giveaway(clue, [].into_iter(), &secret).is_none());
        let is_unlisted = |clue: &&String| listed.iter().all(|it| fold(it) != fold(clue));
        let unlisted = clues.iter().filter(is_unlisted).take(3).cloned().collect();
        let all = [Vec::new(), clues[..3].to_vec(), unlisted, listed.clone()];
        for (total, clues) in totals.iter_mut().zip(all) {
            *total += points(Puzzle { secret: secret.clone(), clues }, level, lang, &mut rng);
        }
        turns += 1;
    }
    let means = totals.map(|total| f64::from(total) / f64::from(turns));
    println!("{level:?} in {lang:?}, {turns} secrets: {means:.1?}");
    means
}

#[test]
fn easy_and_medium_need_clues_and_can_be_beaten() {
    for lang in Lang::ALL {
        for level in [Level::Easy, Level::Medium] {
            let [none, childs, unlisted, listed] = mean_points(level, lang);
            assert!(none <= 30.0 && childs.min(unlisted) >= none + 12.0 && listed < 49.5);
        }
        assert!(mean_points(Level::Hard, lang).iter().all(|&points| points > 46.0));
    }
}
