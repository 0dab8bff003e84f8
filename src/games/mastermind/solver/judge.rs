//! Compares guesses: all of them by a quick estimate, then the best few by playing them out.

use super::super::code::Code;
use super::bits::{ANSWERS, Bits};

/// How many guesses are played out. Twice as many would save 12 guesses over 5,040 games.
const FINALISTS: usize = 8;

pub struct Judge {
    /// `work_to_find` for every size that a part can have.
    work: Vec<u64>,
    /// How many times a guess has been scored against a secret.
    nodes: usize,
}

impl Judge {
    /// The best of `guesses` against `secrets`, the earlier of two equals. Every guess gets an
    /// estimate, but no playout starts once `budget` nodes are spent.
    pub fn best(guesses: &[Code], secrets: &[Code], budget: usize) -> Option<Code> {
        let secrets: Vec<Bits> = secrets.iter().map(Bits::of).collect();
        let mut judge = Judge { work: (0..=secrets.len()).map(work_to_find).collect(), nodes: 0 };
        let finalists = judge.finalists(guesses, &secrets);
        if let [only] = finalists[..] {
            return Some(only);
        }
        let played = finalists.iter().map_while(|guess| {
            (judge.nodes < budget).then(|| (guess, judge.play_out(Bits::of(guess), &secrets)))
        });
        let winner = played.min_by_key(|&(_, tries)| tries).map(|(guess, _)| guess);
        winner.or(finalists.first()).copied()
    }

    /// The guesses with the best estimates, best first.
    fn finalists(&mut self, guesses: &[Code], secrets: &[Bits]) -> Vec<Code> {
        // Nothing beats hitting one secret and telling all the others apart.
        let perfect = secrets.len().saturating_sub(1) as u64 * work_to_find(1);
        let mut ranked = Vec::with_capacity(guesses.len());
        for guess in guesses {
            let work = self.estimate(Bits::of(guess), secrets);
            if work == perfect {
                return vec![*guess];
            }
            ranked.push((work, *guess));
        }
        ranked.sort_by_key(|&(work, _)| work);
        // Guesses with equal estimates are mostly mirror images, and one playout serves for all.
        ranked.dedup_by_key(|&mut (work, _)| work);
        ranked.into_iter().take(FINALISTS).map(|(_, guess)| guess).collect()
    }

    /// The work that `guess` leaves, going only by the sizes of the parts it splits `secrets` into.
    fn estimate(&mut self, guess: Bits, secrets: &[Bits]) -> u64 {
        self.nodes += secrets.len();
        let mut sizes = [0; ANSWERS];
        for secret in secrets {
            sizes[secret.answer(guess)] += 1;
        }
        // A secret that the guess hits needs no more work.
        sizes[guess.answer(guess)] = 0;
        sizes.iter().map(|&size| self.work[size]).sum()
    }

    /// The tries it takes to find each of `secrets` in turn, starting with `guess`. Later guesses
    /// come only from the secrets still possible, which is a little worse and far cheaper.
    fn play_out(&mut self, guess: Bits, secrets: &[Bits]) -> usize {
        let mut missed: Vec<Bits> = secrets.iter().copied().filter(|&s| s != guess).collect();
        missed.sort_by_key(|secret| secret.answer(guess));
        let mut tries = secrets.len();
        for part in missed.chunk_by(|a, b| a.answer(guess) == b.answer(guess)) {
            if let Some(&next) = part.iter().min_by_key(|&&next| self.estimate(next, part)) {
                tries += self.play_out(next, part);
            }
        }
        tries
    }
}

/// Roughly the tries it takes to find each of so many secrets in turn: one each, and more with
/// the information missing. In whole thousandths, so that equal splits tie exactly.
fn work_to_find(secrets: usize) -> u64 {
    let secrets = secrets as f64;
    (1000.0 * secrets * (1.0 + 0.5 * secrets.max(1.0).ln())).round() as u64
}
