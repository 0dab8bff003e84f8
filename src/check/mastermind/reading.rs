//! Which two numbers of a reply are the strikes and the balls.
//!
//! Words that we know narrow the choice. Then, and also where no word is known, the pair that
//! behaves like strikes and balls is the one.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::code::{Answer, Code, Counting, Counts};
use super::numbers::{Found, NAMES, Names, Numbers, Slot};

/// Slots that are paired with each other. Real replies have under ten that differ.
const MOST_SLOTS: usize = 16;
const MOST_READINGS: usize = 3;

/// Guesses at one secret, each with the numbers in its reply.
pub type Sample = Vec<(Code, Numbers)>;

#[derive(Clone, Debug)]
pub struct Reading {
    strikes: Slot,
    balls: Slot,
    /// The program's words say which count is which.
    pub is_named: bool,
    /// The first way of counting that explains the samples.
    pub counting: Option<Counting>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Said {
    pub counts: Counts,
    /// No other number could have been meant.
    pub is_certain: bool,
    pub leaves_one_out: bool,
}

impl Reading {
    pub fn read(&self, numbers: &Numbers) -> Option<Said> {
        let both = [numbers.find(&self.strikes), numbers.find(&self.balls)];
        let [strikes, balls] = both.map(|found| match found {
            Found::Number(value) | Found::OneOf(value) => Some(value),
            Found::Absent => Some(0),
            Found::Unreadable => None,
        });
        let leaves_one_out = both.contains(&Found::Absent);
        // A word that we do not know may be there in a form that we do not know.
        let is_certain = !both.iter().any(|it| matches!(it, Found::OneOf(_)))
            && (self.is_named || !leaves_one_out);
        let said = Said {
            counts: Counts { strikes: strikes?, balls: balls? },
            is_certain,
            leaves_one_out,
        };
        (both != [Found::Absent; 2]).then_some(said)
    }

    pub fn is_right(&self) -> bool {
        self.counting.is_some_and(|counting| counting.mistake().is_none())
    }

    /// The counts can be swapped only if their words have one meaning.
    pub fn allows(&self, counting: Counting) -> bool {
        let is_fixed =
            |names: &Names| !names.may_swap && self.strikes.name() == Some(names.strikes);
        counting != Counting::Swapped || (self.is_named && NAMES.iter().any(is_fixed))
    }

    pub fn finds_neither(&self, numbers: &Numbers) -> bool {
        [&self.strikes, &self.balls].into_iter().all(|slot| numbers.find(slot) == Found::Absent)
    }

    pub fn answered(&self, samples: &[Sample]) -> usize {
        samples.iter().flatten().filter(|(_, numbers)| self.read(numbers).is_some()).count()
    }

    /// How many times a reply gives the strikes.
    pub fn times(&self, numbers: &Numbers) -> usize {
        numbers.slots().iter().filter(|slot| **slot == self.strikes).count()
    }

    fn answers(&self, sample: &Sample) -> Vec<Answer> {
        let said =
            sample.iter().filter_map(|(guess, numbers)| Some((*guess, self.read(numbers)?.counts)));
        in_sequence(said)
    }
}

/// The answers of one game, each with the counts before it.
pub fn in_sequence(said: impl Iterator<Item = (Code, Counts)>) -> Vec<Answer> {
    let mut previous = None;
    said.map(|(guess, counts)| Answer { guess, counts, previous: previous.replace(counts) })
        .collect()
}

/// The readings worth trying, the likeliest first.
pub fn learn(samples: &[Sample]) -> Vec<Reading> {
    let slots = slots(samples);
    // Known words that come only now and then mean that it takes several lines for one guess.
    if named(&slots).any(|reading| reading.answered(samples) >= 2) {
        ranked(named(&slots), samples)
    } else {
        learn_without_words(samples)
    }
}

pub fn learn_without_words(samples: &[Sample]) -> Vec<Reading> {
    let replies: Vec<&Numbers> = samples.iter().flatten().map(|(_, numbers)| numbers).collect();
    let slots = slots(samples).into_iter().filter(|slot| !is_counter(slot, samples));
    let slots = counting_slots(slots, &replies);
    let strikes = slots.iter().filter(|slot| could_be_strikes(slot, samples));
    let pairs = strikes.flat_map(|a| slots.iter().filter(move |b| a != *b).map(move |b| (a, b)));
    ranked(pairs.map(|pair| reading(pair, false)), samples)
}

fn slots(samples: &[Sample]) -> BTreeSet<Slot> {
    samples.iter().flatten().flat_map(|(_, numbers)| numbers.slots()).collect()
}

fn ranked(readings: impl Iterator<Item = Reading>, samples: &[Sample]) -> Vec<Reading> {
    let replies = samples.iter().flatten().count();
    let mut readings: Vec<Reading> =
        readings.filter(|it| 3 * it.answered(samples) > replies).collect();
    for reading in &mut readings {
        let games: Vec<Vec<Answer>> =
            samples.iter().map(|sample| reading.answers(sample)).collect();
        let mut countings = Counting::all().filter(|it| reading.allows(*it));
        reading.counting = countings.find(|counting| games.iter().all(|game| counting.fits(game)));
    }
    readings.sort_by_cached_key(|reading| {
        let games = || samples.iter().map(|sample| reading.answers(sample));
        let impossible =
            games().flatten().filter(|it| it.counts.strikes > 4 || it.counts.balls > 4);
        let odd_strikes = games()
            .filter(|game| !fits_strikes(game.iter().map(|it| (it.guess, it.counts.strikes))));

        let is_explained = reading.counting.is_some();
        (
            !reading.is_right(),
            !is_explained,
            Reverse(reading.answered(samples)),
            impossible.count(),
            odd_strikes.count(),
        )
    });
    if readings.first().is_some_and(Reading::is_right) {
        readings.retain(Reading::is_right);
    }
    readings.truncate(MOST_READINGS);
    readings
}

fn reading((strikes, balls): (&Slot, &Slot), is_named: bool) -> Reading {
    Reading { strikes: strikes.clone(), balls: balls.clone(), is_named, counting: None }
}

fn named(slots: &BTreeSet<Slot>) -> impl Iterator<Item = Reading> {
    let called =
        |name| slots.iter().filter(move |slot| slot.name() == Some(name)).take(MOST_SLOTS / 2);
    let orders = NAMES.iter().flat_map(|names| {
        [(names.strikes, names.balls)]
            .into_iter()
            .chain(names.may_swap.then_some((names.balls, names.strikes)))
    });
    let pairs =
        orders.flat_map(move |(a, b)| called(a).flat_map(move |a| called(b).map(move |b| (a, b))));
    // One letter is a name only when it touches its number, since `a` is also a word.
    let is_label =
        |slot: &Slot| !matches!(slot, Slot::Word { gap: 1.., stem, .. } if stem.len() == 1);
    // "1 strike 2 ball" is not to be read as "strike 2" and "2 ball".
    let side = |slot: &Slot| if let Slot::Word { side, .. } = slot { Some(*side) } else { None };
    let is_sound = move |(a, b): &(&Slot, &Slot)| is_label(a) && is_label(b) && side(a) == side(b);
    pairs.filter(is_sound).map(|pair| reading(pair, true))
}

/// It runs through the same numbers whatever is guessed.
fn is_counter(slot: &Slot, samples: &[Sample]) -> bool {
    let column = |sample: &Sample| sample.iter().map(|(_, it)| it.find(slot)).collect::<Vec<_>>();
    let columns = samples.iter().map(column).filter(|it| BTreeSet::from_iter(it).len() >= 3);
    let mut seen = BTreeSet::new();
    let repeated = columns.filter(|column| !seen.insert(column.clone())).count();
    2 * repeated >= seen.len().max(1)
}

/// Those whose number changes, and of those that always agree only the first.
fn counting_slots(slots: impl Iterator<Item = Slot>, replies: &[&Numbers]) -> Vec<Slot> {
    let mut seen = BTreeSet::new();
    let mut kept: Vec<(usize, Slot)> = Vec::new();
    for slot in slots {
        let column: Vec<Found> = replies.iter().map(|numbers| numbers.find(&slot)).collect();
        let values: BTreeSet<&Found> =
            column.iter().filter(|it| **it != Found::Unreadable).collect();
        let is_high = |found: &&Found| {
            matches!(found, Found::Number(5..) | Found::OneOf(5..) | Found::Unreadable)
        };
        let doubts = column.iter().filter(is_high).count();
        if values.len() > 1 && seen.insert(column) {
            kept.push((doubts, slot));
        }
    }
    kept.sort();
    kept.into_iter().map(|(_, slot)| slot).take(MOST_SLOTS).collect()
}

fn could_be_strikes(slot: &Slot, samples: &[Sample]) -> bool {
    samples.iter().all(|sample| {
        fits_strikes(sample.iter().filter_map(|(guess, numbers)| match numbers.find(slot) {
            Found::Number(strikes) | Found::OneOf(strikes) => Some((*guess, strikes)),
            Found::Absent | Found::Unreadable => None,
        }))
    })
}

fn fits_strikes(said: impl Iterator<Item = (Code, u8)>) -> bool {
    let said: Vec<(Code, u8)> = said.filter(|(guess, _)| !guess.starts_with_zero()).collect();
    Code::all()
        .iter()
        .any(|secret| said.iter().all(|&(guess, strikes)| secret.strikes(guess) == strikes))
}
