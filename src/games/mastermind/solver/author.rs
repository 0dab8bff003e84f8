//! Writes the book, by a search that tries the most promising guesses to the end of every game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap};

use super::super::code::{Code, Score, Variant};
use super::{book, distinct_guesses, quick_guess};

const VARIANT: Variant = Variant::DEFAULT;
/// With more secrets than this, a close look is given only to the guesses that did best at a glance.
const MANY_SECRETS: usize = 130;
const FINALISTS: usize = 5;
/// With more than this, only the best gets one.
const TOO_MANY_SECRETS: usize = 1000;
/// Besides the win.
const ANSWERS: usize = 13;

type History = Vec<(Code, Score)>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Look {
    Glance,
    Close,
}

impl Look {
    /// How many guesses are tried, and how many of them may split the secrets into the same sizes.
    /// Those are mostly mirror images of each other.
    fn breadth(self, secrets: usize) -> (usize, usize) {
        match (self, secrets) {
            (_, 400..) => (3, 1),
            (Look::Glance, MANY_SECRETS..) => (30, 2),
            (Look::Close, MANY_SECRETS..) => (400, 12),
            (Look::Glance, _) => (12, 2),
            (Look::Close, _) => (300, 24),
        }
    }
}

struct Author {
    codes: Vec<Code>,
    /// By secret and guess, as places in `codes`. The win is numbered last.
    answers: Vec<Vec<u8>>,
    /// The usual tries for so many secrets, in thousandths.
    usual: Vec<usize>,
    /// The guesses worth telling apart, by the digits that have been tried.
    guesses: HashMap<BTreeSet<u8>, Vec<usize>>,
    /// For a set of secrets, the fewest tries that were found for them all, and the first guess.
    solved: HashMap<(Look, Vec<u16>), (usize, usize)>,
}

/// One secret can be found at once, 13 at the second try, and the rest no sooner than the third.
fn fewest_conceivable(secrets: usize) -> usize {
    secrets + secrets.saturating_sub(1) + secrets.saturating_sub(1 + ANSWERS)
}

/// A rough curve. Small sets lie just above their bound.
fn usual_tries(secrets: usize) -> usize {
    let count = secrets as f64;
    let curve = 1000.0 * count * (1.0 + 0.48 * count.max(1.0).ln());
    let slack = 20 * secrets.saturating_sub(2).pow(2).min(25);
    (curve as usize).max(1000 * fewest_conceivable(secrets) + slack)
}

impl Author {
    fn new() -> Author {
        let codes = VARIANT.secrets();
        let scores = BTreeSet::from_iter(codes.iter().map(|it| it.score(&codes[0])));
        let number = |score: Score| scores.range(..score).count() as u8;
        let numbers: HashMap<Score, u8> = scores.iter().map(|&it| (it, number(it))).collect();
        let row = |secret: &Code| codes.iter().map(|it| numbers[&secret.score(it)]).collect();
        Author {
            answers: codes.iter().map(row).collect(),
            usual: (0..=codes.len()).map(usual_tries).collect(),
            guesses: HashMap::new(),
            solved: HashMap::new(),
            codes,
        }
    }

    fn place(&self, code: Code) -> usize {
        self.codes.binary_search(&code).unwrap()
    }

    /// The secrets that `guess` misses, by its answer.
    fn split(&self, secrets: &[u16], guess: usize) -> BTreeMap<Score, Vec<u16>> {
        let mut parts = BTreeMap::<Score, Vec<u16>>::new();
        for &secret in secrets.iter().filter(|&&secret| usize::from(secret) != guess) {
            let score = self.codes[usize::from(secret)].score(&self.codes[guess]);
            parts.entry(score).or_default().push(secret);
        }
        parts
    }

    fn sizes(&self, secrets: &[u16], guess: usize) -> [u16; ANSWERS + 1] {
        let mut sizes = [0; ANSWERS + 1];
        for &secret in secrets {
            sizes[usize::from(self.answers[usize::from(secret)][guess])] += 1;
        }
        sizes[ANSWERS] = 0;
        sizes
    }

    /// Best first.
    fn promising(&mut self, look: Look, secrets: &[u16], history: &History) -> Vec<usize> {
        let tried: BTreeSet<u8> = history.iter().flat_map(|(it, _)| it.digits()).copied().collect();
        if !self.guesses.contains_key(&tried) {
            let guesses = distinct_guesses(VARIANT, history, self.codes.clone());
            self.guesses.insert(tried.clone(), guesses.map(|it| self.place(it)).collect());
        }
        let rate = |&guess: &usize| {
            let sizes = self.sizes(secrets, guess);
            Reverse((sizes.iter().map(|&it| self.usual[usize::from(it)]).sum::<usize>(), guess))
        };
        let mut ranked: BinaryHeap<_> = self.guesses[&tried].iter().map(rate).collect();
        let ((most, most_alike), mut seen) = (look.breadth(secrets.len()), HashMap::new());
        let is_wanted = |&guess: &usize| {
            let sizes = self.sizes(secrets, guess);
            let alike = seen.entry(sizes).and_modify(|it| *it += 1).or_insert(1);
            *alike <= most_alike && !sizes.contains(&(secrets.len() as u16))
        };
        let in_order = std::iter::from_fn(|| ranked.pop()).map(|Reverse((_, guess))| guess);
        in_order.filter(is_wanted).take(most).collect()
    }

    fn solve(&mut self, look: Look, secrets: &[u16], history: &mut History) -> (usize, usize) {
        // No other guess beats one of the secrets that leaves at most one pair of them together.
        let pairs = |guess: usize| -> usize {
            let sizes = self.sizes(secrets, guess).map(usize::from);
            sizes.iter().map(|it| it * it.saturating_sub(1) / 2).sum()
        };
        if secrets.len() <= ANSWERS + 2
            && let Some((pairs @ 0..=1, guess)) =
                secrets.iter().map(|&it| (pairs(it.into()), it.into())).min()
        {
            return (2 * secrets.len() - 1 + pairs, guess);
        }
        if let Some(&known) = self.solved.get(&(look, secrets.to_vec())) {
            return known;
        }
        let mut guesses = self.promising(look, secrets, history);
        if look == Look::Close && secrets.len() >= MANY_SECRETS {
            let glance =
                |&guess: &usize| self.tries_with(Look::Glance, guess, secrets, history, usize::MAX);
            guesses.sort_by_cached_key(glance);
            guesses.truncate(if secrets.len() >= TOO_MANY_SECRETS { 1 } else { FINALISTS });
        }
        let mut best = (usize::MAX, 0);
        for guess in guesses {
            let tries = self.tries_with(look, guess, secrets, history, best.0);
            best = best.min((tries, guess));
        }
        self.solved.insert((look, secrets.to_vec()), best);
        best
    }

    /// Gives up once it is sure to need more than `enough`.
    fn tries_with(
        &mut self,
        look: Look,
        guess: usize,
        secrets: &[u16],
        history: &mut History,
        enough: usize,
    ) -> usize {
        let least = self.sizes(secrets, guess).map(|size| fewest_conceivable(size.into()));
        let mut tries = secrets.len() + least.iter().sum::<usize>();
        if tries >= enough {
            return usize::MAX;
        }
        for (score, part) in self.split(secrets, guess) {
            history.push((self.codes[guess], score));
            tries += self.solve(look, &part, history).0 - fewest_conceivable(part.len());
            history.pop();
            if tries >= enough {
                return usize::MAX;
            }
        }
        tries
    }

    /// Adds an entry wherever the quick guess would cost more.
    fn write(&mut self, secrets: &[u16], history: &mut History, book: &mut String) {
        let (fewest, best) = self.solve(Look::Close, secrets, history);
        let mut guess = self.place(quick_guess(VARIANT, history));
        if self.tries_with(Look::Close, guess, secrets, history, fewest + 1) > fewest {
            guess = best;
            book.push_str(&format!("{}: {}\n", book::spell(history), self.codes[best]));
        }
        for (score, part) in self.split(secrets, guess) {
            history.push((self.codes[guess], score));
            self.write(&part, history, book);
            history.pop();
        }
    }
}

#[test]
#[ignore = "after a change to the solver: cargo test --release --bin recess write_the_book -- --ignored"]
fn write_the_book() {
    let (mut author, mut book) = (Author::new(), String::new());
    let secrets: Vec<u16> = (0..author.codes.len() as u16).collect();
    author.write(&secrets, &mut Vec::new(), &mut book);
    assert_eq!(
        author.solve(Look::Close, &secrets, &mut Vec::new()).0,
        26_274,
        "the search is too narrow"
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/mastermind/solver/book.txt");
    std::fs::write(path, book).unwrap();
}
