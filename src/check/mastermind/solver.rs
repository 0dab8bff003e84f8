//! Choosing guesses: to find a secret, and to test the counting once it is known.

use itertools::{Itertools, chain};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::code::{Answer, Code, Counts, Digits};
use super::counting::Counting;
use super::counting::Counting::{SomeStrikes, Strikes, WithTen};
use super::game::{Turn, answers};
use super::record::Record;

/// Guesses that are weighed for one that tells secrets apart, and secrets that they are weighed on.
const WEIGHED: usize = 60;

/// The secrets that are still possible in one draw.
pub struct Solver<'r> {
    record: &'r Record,
    /// How the program is taken to count. When no secret is left, less is taken on trust.
    counting: Counting,
    answers: Vec<Answer>,
    tried: Vec<Code>,
    left: Vec<Code>,
}

impl Solver<'_> {
    pub fn new(record: &Record) -> Solver<'_> {
        let counting = record.reply_style.reading.counting.unwrap_or(Strikes);
        let left = Code::all(record.input_style.length).to_vec();
        Solver { record, counting, answers: Vec::new(), tried: Vec::new(), left }
    }

    /// Takes in a turn that did not win.
    pub fn note(&mut self, turn: &Turn) {
        let told = answers([turn], |turn| turn.counts);
        self.left.retain(|it| self.counting.allows_all(*it, &told) && *it != turn.guess);
        self.tried.push(turn.guess);
        self.answers.extend(told);
        // A secret with a 10 cannot be typed, so that search ends.
        while self.left.is_empty() && !matches!(self.counting, WithTen | SomeStrikes) {
            self.counting = if self.counting == Strikes { SomeStrikes } else { Strikes };
            self.left.extend(self.counting.secrets(&self.answers));
            self.left.retain(|it| !self.tried.contains(it));
        }
    }

    /// The next guess, and whether it alone can be the secret. `hunches` are codes that the
    /// program has shown, which come first if its answers are of little help.
    pub fn next(&self, hunches: &[Code], rng: &mut impl Rng) -> Option<(Code, bool)> {
        let is_mute = self.answers.is_empty() && !self.tried.is_empty();
        let is_helpless = is_mute || self.counting == SomeStrikes;
        if let Some(hunch) = hunches.iter().find(|it| is_helpless && !self.tried.contains(it)) {
            return Some((*hunch, false));
        }
        // The first plain one from a drawn place on.
        let (before, after) = self.left.split_at(rng.random_range(0..self.left.len().max(1)));
        let plain = chain(after, before).find(|it| it.is_plain(self.record.reply_style.digits));
        let likeliest = || self.left.iter().copied().min_by_key(|it| it.repeats());
        let guess = plain.copied().or_else(|| self.divider(rng)).or_else(likeliest)?;
        Some((guess, self.left == [guess]))
    }

    /// A plain guess that tells the remaining secrets apart, since those might be refused.
    fn divider(&self, rng: &mut impl Rng) -> Option<Code> {
        let Record { input_style, reply_style, .. } = self.record;
        let weighed = || self.left.iter().take(WEIGHED);
        let outcomes = |guess: &Code| weighed().map(|it| it.strikes(*guess)).unique().count();
        let drawn = Code::all(input_style.length).sample(rng, 4 * WEIGHED).copied();
        let plain = drawn.filter(|it| it.is_plain(reply_style.digits) && !self.tried.contains(it));
        plain.max_by_key(outcomes).filter(|it| outcomes(it) > 1)
    }
}

/// Wrong guesses that try a known secret in every way: its digits in another order, each pair of
/// counts, a strike missed and a ball found at each place, and last a leading zero.
pub fn tests_of(secret: Code, digits: Digits, rng: &mut impl Rng) -> Vec<Code> {
    let length = secret.digits().len();
    let mut fair = Code::all(length).to_vec();
    fair.retain(|it| *it != secret && !it.repeats() && it.is_within(digits));
    fair.shuffle(rng);
    let mut tests: Vec<Code> = Vec::new();
    let mut cover = |is_test: &dyn Fn(&Code) -> bool| {
        if !tests.iter().any(is_test) {
            tests.extend(fair.iter().find(|it| !it.starts_with_zero() && is_test(it)));
        }
    };
    for shared in (0..=length as u8).rev() {
        for strikes in 0..=shared {
            cover(&|it| secret.score(*it) == Counts { strikes, balls: shared - strikes });
        }
    }
    for (place, digit) in secret.digits().iter().enumerate() {
        cover(&|it| usize::from(secret.strikes(*it)) + 1 == length && it.digits()[place] != *digit);
        (0..length).for_each(|other| cover(&|it| it.digits()[other] == *digit));
    }
    tests.extend(fair.iter().find(|it| it.starts_with_zero() && secret.strikes(**it) > 1));
    tests
}
