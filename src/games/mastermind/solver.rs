//! Chooses the guess that leaves the least work, in any variant and after any guesses.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::code::{Code, MAX_LENGTH, Score, Variant};

/// How many times one call may score a guess against a secret while it compares guesses.
const NODE_BUDGET: usize = 8_000_000;

/// Even among a million secrets, this many show how well a guess splits them.
const MOST_SECRETS: usize = 5_040;

/// The secrets that would have given every answer in `history`, smallest first.
pub fn remaining(variant: Variant, history: &[(Code, Score)]) -> Vec<Code> {
    let mut secrets = variant.secrets();
    secrets.retain(|secret| fits(secret, history));
    secrets
}

/// The guess to play next. The same arguments always give the same guess. If no secret fits
/// `history`, it is the variant's smallest code.
pub fn best_guess(variant: Variant, history: &[(Code, Score)]) -> Code {
    let codes = variant.secrets();
    let secrets: Vec<Code> = codes.iter().copied().filter(|code| fits(code, history)).collect();
    if let [only] | [only, _] = secrets[..] {
        return only;
    }

    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let judge = Judge::new(&at_most(MOST_SECRETS, secrets, &mut rng));
    let affordable = NODE_BUDGET / judge.secrets.len().max(1);
    let (hopefuls, probes): (Vec<Code>, Vec<Code>) =
        distinct_guesses(variant, history, codes).partition(|guess| fits(guess, history));
    let hopefuls = at_most(affordable / 2, hopefuls, &mut rng);
    let probes = at_most(affordable - hopefuls.len(), probes, &mut rng);
    judge.best_of(hopefuls.into_iter().chain(probes)).unwrap_or(Code::EMPTY)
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

/// Compares guesses by how they split a set of secrets.
struct Judge {
    secrets: Vec<Bits>,
    /// `guesses_to_find` for every size that a part can have.
    work: Vec<u64>,
}

impl Judge {
    fn new(secrets: &[Code]) -> Judge {
        Judge {
            secrets: secrets.iter().map(Bits::of).collect(),
            work: (0..=secrets.len()).map(guesses_to_find).collect(),
        }
    }

    /// The first of the guesses that leave the least work.
    fn best_of(&self, guesses: impl Iterator<Item = Code>) -> Option<Code> {
        guesses.min_by_key(|guess| self.work_after(guess))
    }

    fn work_after(&self, guess: &Code) -> u64 {
        let bits = Bits::of(guess);
        let mut parts = [0; ANSWERS];
        for secret in &self.secrets {
            parts[secret.answer(bits)] += 1;
        }
        // A secret that the guess hits needs no more work.
        parts[bits.answer(bits)] = 0;
        parts.iter().map(|&size| self.work[size]).sum()
    }
}

/// Roughly how many guesses it takes to find each of `secrets` secrets in turn, in thousandths.
fn guesses_to_find(secrets: usize) -> u64 {
    let n = secrets as f64;
    (1000.0 * n * (1.0 + 0.5 * n.max(1.0).ln())).round() as u64
}

const ANSWERS: usize = (MAX_LENGTH + 1) * (MAX_LENGTH + 1);

/// A code laid out so that scoring it is two bit counts. Each digit owns `MAX_LENGTH` bits.
#[derive(Clone, Copy)]
struct Bits {
    /// Bit `i` of a digit: it stands in place `i`.
    places: u64,
    /// Bit `i` of a digit: it occurs more than `i` times.
    copies: u64,
}

impl Bits {
    fn of(code: &Code) -> Bits {
        let mut bits = Bits { places: 0, copies: 0 };
        for (place, &digit) in code.digits().iter().enumerate() {
            let first = 1 << (usize::from(digit) * MAX_LENGTH);
            bits.places |= first << place;
            // The carry runs through the copies so far and sets the bit above them.
            bits.copies |= bits.copies + first;
        }
        bits
    }

    /// A number below `ANSWERS` that stands for the score.
    fn answer(self, guess: Bits) -> usize {
        let strikes = (self.places & guess.places).count_ones() as usize;
        let shared = (self.copies & guess.copies).count_ones() as usize;
        strikes * (MAX_LENGTH + 1) + shared
    }
}
