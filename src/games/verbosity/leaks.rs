//! What this game must keep hidden, for the random-play test.

use super::lists::materials_with;
use super::model::Puzzle;
use crate::engine::trial::{Run, Trial};
use crate::engine::{Materials, Seat, Viewer};

pub const TRIAL: Trial = Trial {
    variants: &["size=3 turns=2 seconds=0", "secrets=random hint=loose", "bots=2", "solo=yes"],
    materials: odd_words,
    watch: words_stay_secret,
};

/// Words that no sentence has, so that a search for one finds only leaks.
fn odd_words() -> Materials {
    let puzzle = |n| Puzzle {
        secret: format!("qz{n}zq"),
        clues: vec![format!("xj{n}a"), format!("xj{n}b")],
    };
    materials_with((10..40).map(puzzle).collect())
}

/// Guessers and spectators get no secret before its result, no clue before the guesses, and no
/// chat from anyone who knows the secret.
fn words_stay_secret(run: &Run) -> usize {
    let mut watched = 0;
    for moment in run.moments.iter().filter(|moment| !moment.over) {
        let truth = &moment.looks[run.ear(Viewer::Historian)];
        let words =
            |key| truth.split_whitespace().filter_map(move |field: &str| field.strip_prefix(key));
        let names = |key| words(key).flat_map(|names| names.split(',')).collect::<Vec<_>>();
        let is_named = |seat: Seat, key| names(key).contains(&format!("p{}", seat + 1).as_str());
        let knows = |seat| is_named(seat, "setters=") || is_named(seat, "cluers=");
        let Some(secret) = words("word=").next().filter(|_| truth.contains("\nSECRET ")) else {
            continue;
        };
        let hidden: Vec<&str> =
            if truth.contains("phase=clues") { words("word=").collect() } else { vec![secret] };

        for (ear, viewer) in
            run.live_listeners().filter(|(_, viewer)| !viewer.seat().is_some_and(knows))
        {
            let seen = format!("{} {}", moment.heard[ear], moment.looks[ear]);
            let mut telling = hidden
                .iter()
                .filter(|word| ["qz", "xj", "wv"].iter().any(|it| word.starts_with(it)));
            assert!(telling.all(|word| !seen.contains(word)), "{hidden:?}: {seen}");
            assert!(moment.chats.iter().all(|&(from, to)| to != viewer || !knows(from)));
        }
        watched += 1;
    }
    watched
}
