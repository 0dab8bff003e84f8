//! Checks scoring against figures known for whole games, which almost any slip would change.

use std::collections::BTreeMap;

use super::{Code, Score, Variant};

/// The board game: four pegs of six colours.
pub const CLASSIC: Variant = Variant { length: 4, digits: 6, repeats: true };

/// The length of the game for each secret, in no order. `strategy` is given the history and the
/// secrets still possible, and is asked only once for all the games that share a history.
pub fn tries_for_every_secret(
    variant: Variant,
    strategy: impl Fn(&[(Code, Score)], &[Code]) -> Code,
) -> Vec<usize> {
    let mut tries = Vec::new();
    let mut open = vec![(Vec::new(), variant.secrets())];
    while let Some((history, secrets)) = open.pop() {
        let guess = strategy(&history, &secrets);
        for (score, part) in split(&secrets, guess) {
            if part == [guess] {
                tries.push(history.len() + 1);
            } else {
                assert!(part.len() < secrets.len(), "{guess} tells nothing after {history:?}");
                open.push(([&history[..], &[(guess, score)]].concat(), part));
            }
        }
    }
    tries
}

fn split(secrets: &[Code], guess: Code) -> BTreeMap<Score, Vec<Code>> {
    let mut parts = BTreeMap::<Score, Vec<Code>>::new();
    for &secret in secrets {
        parts.entry(secret.score(&guess)).or_default().push(secret);
    }
    parts
}

fn opening_split(variant: Variant, guess: &str) -> String {
    let parts = split(&variant.secrets(), variant.check(guess).unwrap());
    let sizes =
        parts.iter().map(|(at, part)| format!("{}/{} {}", at.strikes, at.balls, part.len()));
    sizes.collect::<Vec<String>>().join(", ")
}

#[test]
fn the_split_of_the_default_game() {
    assert_eq!(
        opening_split(Variant::DEFAULT, "0123"),
        "0/0 360, 0/1 1440, 0/2 1260, 0/3 264, 0/4 9, 1/0 480, 1/1 720, 1/2 216, 1/3 8, \
         2/0 180, 2/1 72, 2/2 6, 3/0 24, 4/0 1"
    );
}

#[test]
fn the_split_of_the_classic_game() {
    assert_eq!(
        opening_split(CLASSIC, "1122"),
        "0/0 256, 0/1 256, 0/2 96, 0/3 16, 0/4 1, 1/0 256, 1/1 208, 1/2 36, \
         2/0 114, 2/1 32, 2/2 4, 3/0 20, 4/0 1"
    );
}

#[test]
fn always_guessing_the_smallest_possible_secret() {
    let tries = tries_for_every_secret(Variant::DEFAULT, |_, secrets| secrets[0]);
    assert_eq!((tries.len(), tries.iter().sum()), (5_040, 28_024));
}

/// The guess whose largest part is smallest; among equals a possible secret, then the smallest.
#[test]
fn knuths_minimax_strategy() {
    let codes = CLASSIC.secrets();
    let tries = tries_for_every_secret(CLASSIC, |_, secrets| {
        if let [only] = secrets {
            return *only;
        }
        let largest_part = |guess| split(secrets, guess).values().map(Vec::len).max();
        *secrets.iter().chain(&codes).min_by_key(|&&guess| largest_part(guess)).unwrap()
    });
    assert_eq!((tries.len(), tries.iter().sum()), (1_296, 5_801));
    assert_eq!(tries.iter().max(), Some(&5));
}
