//! Chooses the guess that leaves the least work, in any variant and after any guesses.

#[cfg(test)]
mod author;
mod bits;
mod book;
mod judge;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::code::{Code, Score, Variant};
use judge::Judge;

/// About how many times one call may score a guess against a secret. Estimates get up to half,
/// and playouts the rest.
const NODE_BUDGET: usize = 12_000_000;

/// Even among a million secrets, this many show how well a guess splits them.
const MOST_SECRETS: usize = 2_500;

/// The secrets that would have given every answer in `history`, smallest first.
pub fn remaining(variant: Variant, history: &[(Code, Score)]) -> Vec<Code> {
    let mut secrets = variant.secrets();
    secrets.retain(|secret| fits(secret, history));
    secrets
}

/// The guess to play next. The same arguments always give the same guess.
pub fn best_guess(variant: Variant, history: &[(Code, Score)]) -> Code {
    book::guess(variant, history).unwrap_or_else(|| quick_guess(variant, history))
}

fn quick_guess(variant: Variant, history: &[(Code, Score)]) -> Code {
    let codes = variant.secrets();
    let secrets: Vec<Code> = codes.iter().copied().filter(|code| fits(code, history)).collect();
    if let [first] | [first, _] = secrets[..] {
        return first;
    }

    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let secrets = at_most(MOST_SECRETS, secrets, &mut rng);
    let affordable = NODE_BUDGET / 2 / secrets.len().max(1);
    // A hopeful may be the secret. A probe cannot, but may tell more.
    let (hopefuls, probes): (Vec<Code>, Vec<Code>) =
        distinct_guesses(variant, history, codes).partition(|guess| fits(guess, history));
    let mut guesses = at_most(affordable / 2, hopefuls, &mut rng);
    guesses.extend(at_most(affordable - guesses.len(), probes, &mut rng));
    Judge::best(&guesses, &secrets, NODE_BUDGET).unwrap_or(Code::EMPTY)
}

fn fits(secret: &Code, history: &[(Code, Score)]) -> bool {
    history.iter().all(|(guess, score)| secret.score(guess) == *score)
}

/// All of `codes` if they are few enough, or else a random `limit` of them.
fn at_most(limit: usize, codes: Vec<Code>, rng: &mut ChaCha8Rng) -> Vec<Code> {
    if codes.len() <= limit { codes } else { codes.sample(rng, limit).copied().collect() }
}

/// Digits that no guess has tried yet are interchangeable, so it is enough to consider the codes
/// that bring them in from the smallest up. This leaves the default game a single opening.
fn distinct_guesses(
    variant: Variant,
    history: &[(Code, Score)],
    codes: Vec<Code>,
) -> impl Iterator<Item = Code> {
    let is_tried = |digit: &u8| history.iter().any(|(guess, _)| guess.digits().contains(digit));
    let untried = variant.alphabet().filter(|digit| !is_tried(digit));
    let untried = untried.fold(0u16, |set, digit| set | 1 << digit);
    codes.into_iter().filter(move |code| {
        let mut waiting = untried;
        code.digits().iter().all(|digit| {
            let bit = 1 << digit;
            let skips_one = waiting & bit != 0 && waiting & (bit - 1) != 0;
            waiting &= !bit;
            !skips_one
        })
    })
}

#[cfg(test)]
mod tests {
    use super::super::code::known_values::{CLASSIC, tries_for_every_secret};
    use super::*;

    fn total_tries(variant: Variant) -> usize {
        let tries = tries_for_every_secret(variant, |history, _| best_guess(variant, history));
        let (total, worst) = (tries.iter().sum(), tries.iter().max().unwrap());
        println!("{variant:?}: {total} guesses for {} secrets, at worst {worst}", tries.len());
        total
    }

    /// Lets the solver go on from `history`, and gives the length of the whole game.
    fn solve(variant: Variant, secret: Code, mut history: Vec<(Code, Score)>) -> usize {
        while history.last().is_none_or(|&(guess, _)| guess != secret) {
            let guess = best_guess(variant, &history);
            assert_eq!(variant.check(&guess.to_string()), Ok(guess));
            assert!(history.iter().all(|&(earlier, _)| earlier != guess), "{guess} again");
            history.push((guess, secret.score(&guess)));
        }
        history.len()
    }

    fn code(text: &str) -> Code {
        Code::try_from(text.to_string()).unwrap()
    }

    fn answered(secret: &str, guesses: &[&str]) -> Vec<(Code, Score)> {
        guesses.iter().map(|guess| (code(guess), code(secret).score(&code(guess)))).collect()
    }

    #[test]
    fn the_default_game_takes_the_fewest_guesses_possible() {
        assert_eq!(total_tries(Variant::DEFAULT), 26_274);
    }

    #[test]
    fn the_classic_game_is_within_one_percent_of_the_best_possible() {
        assert!((5_625..=5_681).contains(&total_tries(CLASSIC)));
    }

    #[test]
    fn every_variant_is_solved() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for (length, digits) in (3..=6).flat_map(|length| (2..=10).map(move |n| (length, n))) {
            let variants = [false, true].map(|repeats| Variant { length, digits, repeats });
            for variant in variants.into_iter().filter(|variant| variant.has_secrets()) {
                let games = if variant.secrets().len() <= MOST_SECRETS { 3 } else { 1 };
                for _ in 0..games {
                    let secret = variant.draw(&mut rng);
                    assert!(solve(variant, secret, Vec::new()) <= 10, "{variant:?} {secret}");
                }
            }
        }
    }

    #[test]
    fn it_takes_over_after_silly_guesses() {
        let history = answered("4921", &["9876", "9876", "6789", "9875"]);
        assert!(solve(Variant::DEFAULT, code("4921"), history) <= 9);
    }

    #[test]
    fn sampling_gives_the_same_guess_every_time() {
        let variant = Variant { length: 5, digits: 10, repeats: true };
        let history = answered("70725", &["01234"]);
        assert_eq!(best_guess(variant, &history), best_guess(variant, &history));
    }

    #[test]
    fn remaining_secrets_come_smallest_first() {
        let secrets = remaining(Variant::DEFAULT, &answered("0132", &["0123"]));
        assert_eq!(secrets, ["0132", "0213", "0321", "1023", "2103", "3120"].map(code));
    }

    #[test]
    fn answers_that_no_secret_fits_still_get_a_guess() {
        let history = [answered("0123", &["0123"]), answered("4567", &["0123"])].concat();
        assert_eq!(remaining(Variant::DEFAULT, &history), []);
        assert_eq!(best_guess(Variant::DEFAULT, &history), code("0123"));
    }
}
