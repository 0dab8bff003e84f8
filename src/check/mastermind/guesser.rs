//! Choosing guesses. The aim is to test the program, so the secret comes last.
//!
//! A guess that cannot be the secret must not end the game, which keeps a win and an odd reply
//! apart. Once the secret is known, a few near misses try the rare answers.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::code::{Answer, Code, Counting};

const GUESSES_COMPARED: usize = 24;
const SECRETS_COMPARED: usize = 100;
const NEAR_MISSES: usize = 2;
/// Guesses that it usually takes to find a secret without trying anything else.
const TRIES_NEEDED: usize = 7;

/// The kinds of guess that a program may refuse.
const DOUBTFUL: [fn(Code) -> bool; 5] = [
    Code::starts_with_zero,
    Code::repeats,
    |code| code.has(0),
    |code| code.has(9),
    |code| code.has(7) || code.has(8) || code.has(9),
];

pub struct Guesser {
    rng: ChaCha8Rng,
    /// For each doubtful kind, how many guesses were refused, or `None` once one was answered.
    refusals: [Option<usize>; DOUBTFUL.len()],
    /// How the program seems to count.
    counting: Counting,
    /// The tries that a game allows, once one has been lost.
    pub limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// It cannot be the secret.
    Test,
    Hope,
    /// It is the only secret that fits.
    Win,
}

impl Guesser {
    pub fn new(counting: Option<Counting>) -> Guesser {
        let counting = counting.unwrap_or(Counting::Right);
        Guesser {
            rng: ChaCha8Rng::seed_from_u64(0),
            refusals: [Some(0); DOUBTFUL.len()],
            counting,
            limit: None,
        }
    }

    pub fn note(&mut self, guess: Code, was_answered: bool) {
        let kinds =
            self.refusals.iter_mut().zip(DOUBTFUL).filter(|(_, is_of_kind)| is_of_kind(guess));
        for (refusals, _) in kinds {
            *refusals = refusals.filter(|_| !was_answered).map(|count| count + 1);
        }
    }

    pub fn is_accepted(&self, guess: Code) -> bool {
        let mut kinds = self.refusals.iter().zip(DOUBTFUL);
        !kinds.any(|(refusals, is_of_kind)| {
            refusals.is_some_and(|count| count >= 2) && is_of_kind(guess)
        })
    }

    /// `tried` has every guess of this game, answered or not.
    pub fn next(&mut self, answers: &[Answer], tried: &[Code]) -> (Code, Aim) {
        let mut countings = vec![self.counting];
        countings.extend(Counting::USUAL.iter().filter(|it| **it != self.counting));
        let untried = |counting: Counting| -> Vec<Code> {
            counting.secrets(answers).filter(|code| !tried.contains(code)).collect()
        };
        let Some(fitting) = countings.into_iter().map(untried).find(|it| !it.is_empty()) else {
            return (self.likeliest(answers, tried), Aim::Hope);
        };
        let is_plain = |code: &Code| !code.repeats() && self.is_accepted(*code);
        let plain: Vec<Code> = fitting.iter().copied().filter(is_plain).collect();
        let secrets = if plain.is_empty() { &fitting } else { &plain };
        let left = self.limit.map_or(usize::MAX, |limit| limit.saturating_sub(answers.len()));

        if let [secret] = secrets[..] {
            let is_near = |answer: &&Answer| {
                secret.score(answer.guess).strikes + secret.score(answer.guess).balls >= 3
            };
            let is_tested =
                answers.iter().rev().take_while(is_near).count() >= NEAR_MISSES || tried.len() > 10;
            let near_miss =
                self.tests(&[secret], tried).into_iter().find(|it| !fitting.contains(it));
            return match near_miss.filter(|_| !is_tested && left > 1) {
                Some(guess) => (guess, Aim::Test),
                None => (secret, Aim::Win),
            };
        }
        let sample: Vec<Code> = secrets.sample(&mut self.rng, SECRETS_COMPARED).copied().collect();
        let mut guesses = self.tests(&sample, tried);
        let is_hurried =
            self.limit.is_some_and(|limit| limit <= TRIES_NEEDED + NEAR_MISSES) || left <= 2;
        if !is_hurried && !answers.is_empty() {
            guesses.retain(|guess| secrets.binary_search(guess).is_err());
        } else if !plain.is_empty() {
            guesses = sample.iter().copied().take(GUESSES_COMPARED).collect();
        }
        let outcomes =
            |guess: &Code| sample.iter().map(|it| it.score(*guess)).collect::<BTreeSet<_>>().len();
        let best = guesses.into_iter().max_by_key(outcomes).filter(|guess| outcomes(guess) > 1);
        let guess = best.unwrap_or(sample[0]);
        (guess, if fitting.binary_search(&guess).is_ok() { Aim::Hope } else { Aim::Test })
    }

    /// Guesses that the program should take, each a small change to one of `secrets`.
    fn tests(&mut self, secrets: &[Code], tried: &[Code]) -> Vec<Code> {
        let mut tests = Vec::new();
        for secret in secrets.iter().cycle().take(4 * GUESSES_COMPARED) {
            let mut digits = secret.digits;
            let (place, digit) = (self.rng.random_range(0..4), self.rng.random_range(0..10));
            match self.rng.random_range(0..4) {
                0 => digits.shuffle(&mut self.rng),
                1 => digits.swap(place, (place + 1) % 4),
                _ => digits[place] = digit,
            }
            for place in 1..4 {
                while digits[..place].contains(&digits[place]) {
                    digits[place] = self.rng.random_range(0..10);
                }
            }
            tests.push(Code::new(digits));
        }
        tests.retain(|test| self.is_accepted(*test) && !tried.contains(test));
        tests.truncate(GUESSES_COMPARED);
        tests
    }

    /// With answers that no secret fits, the strikes are the likelier to be right.
    fn likeliest(&mut self, answers: &[Answer], tried: &[Code]) -> Code {
        let support = |secret: &Code| {
            let weight = |answer: &Answer| {
                let right = secret.score(answer.guess);
                let has_strikes = right.strikes == answer.counts.strikes;
                8 * usize::from(has_strikes)
                    + usize::from(right == answer.counts && !answer.guess.repeats())
            };
            2 * answers.iter().map(weight).sum::<usize>() + 3 * usize::from(!secret.repeats())
        };
        let start = self.rng.random_range(0..Code::all().len());
        let codes = Code::all()[start..].iter().chain(&Code::all()[..start]).copied();
        let open = codes.filter(|code| self.is_accepted(*code) && !tried.contains(code));
        open.max_by_key(support).unwrap_or(Code::all()[start])
    }
}
