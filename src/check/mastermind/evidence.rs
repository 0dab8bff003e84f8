//! The fewest answers that contradict each other.

use super::code::{Answer, Code, Counting};

/// Sets of answers that are tried before settling for one from which none can be dropped.
const MOST_SETS: usize = 20_000;

/// A bit for each secret, under each usual way of counting.
type Secrets = Vec<u64>;

/// Their places in `answers`, or `None` if some secret fits them all.
pub fn fewest_contradicting(answers: &[Answer]) -> Option<Vec<usize>> {
    if Counting::USUAL.iter().any(|counting| counting.fits(answers)) {
        return None;
    }
    let fitting: Vec<Secrets> = answers.iter().map(fitting).collect();
    let mut budget = MOST_SETS;
    let every_secret = vec![u64::MAX; fitting.first()?.len()];
    let smallest =
        (1..=answers.len()).find_map(|size| search(&fitting, &every_secret, 0, size, &mut budget));
    smallest.or_else(|| Some(whittle(&fitting, &every_secret)))
}

fn fitting(answer: &Answer) -> Secrets {
    let bits = |counting: Counting| {
        Code::all().chunks(64).map(move |codes| {
            codes.iter().fold(0, |bits, code| bits << 1 | u64::from(counting.allows(*code, answer)))
        })
    };
    Counting::USUAL.into_iter().flat_map(bits).collect()
}

fn both(these: &Secrets, those: &Secrets) -> Secrets {
    these.iter().zip(those).map(|(a, b)| a & b).collect()
}

fn is_empty(secrets: &Secrets) -> bool {
    secrets.iter().all(|bits| *bits == 0)
}

/// `size` more answers, from place `from` on, that rule out all of the secrets `left`.
fn search(
    fitting: &[Secrets],
    left: &Secrets,
    from: usize,
    size: usize,
    budget: &mut usize,
) -> Option<Vec<usize>> {
    if size == 0 {
        return is_empty(left).then(Vec::new);
    }
    (from..fitting.len()).find_map(|at| {
        *budget = budget.checked_sub(1)?;
        let mut rest = search(fitting, &both(left, &fitting[at]), at + 1, size - 1, budget)?;
        rest.insert(0, at);
        Some(rest)
    })
}

fn whittle(fitting: &[Secrets], every_secret: &Secrets) -> Vec<usize> {
    let mut kept: Vec<usize> = (0..fitting.len()).collect();
    for dropped in (0..fitting.len()).rev() {
        let others = kept.iter().filter(|at| **at != dropped);
        if is_empty(&others.fold(every_secret.clone(), |left, at| both(&left, &fitting[*at]))) {
            kept.retain(|at| *at != dropped);
        }
    }
    kept
}
