//! Which two numbers of a reply are the strikes and the balls.
//!
//! Words that we know narrow the choice. Then, and also where no word is known, the pair that
//! behaves like strikes and balls is the one.

use std::cmp::Reverse;

use itertools::{Itertools, chain, iproduct};

use super::code::{Answer, Counts, LONGEST};
use super::counting::Counting;
use super::counting::Counting::{Right, Strikes, Swapped, WithTen};
use super::game::{Game, Turn, answers, by_draw, turns};
use super::numbers::{NAMES, Numbers, Slot};

/// That are paired with each other. Real replies have under fifteen that differ.
const MOST_SLOTS: usize = 24;
/// Fewer fit almost any reading.
const LEAST_ANSWERS: usize = 6;

/// The turns against each secret.
type Samples<'a> = [Vec<&'a Turn>];

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// Some programs count only the strikes, and some nothing.
    pub strikes: Option<Slot>,
    pub balls: Option<Slot>,
    /// The program's words say which count is which.
    pub is_named: bool,
    /// The first way of counting that explains the samples.
    pub counting: Option<Counting>,
}

impl Reading {
    /// The likeliest one, if the replies to the sampled turns have anything like counts.
    pub fn learn(games: &[Game], is_sample: impl Fn(&&Turn) -> bool) -> Option<Reading> {
        let sample = |games| turns(games).filter(&is_sample).collect_vec();
        let samples = by_draw(games).into_iter().map(sample).collect_vec();
        let slots = slots(&samples);
        let named = likeliest(named(&slots), &samples, true);
        if named.as_ref().is_some_and(|it| it.counting.is_some_and(|it| it != Strikes)) {
            return named;
        }
        // A digit of the guess, or a count of the tries, is the same whatever the secret.
        let follows_secret = |reading: &Reading| {
            let strikes = |draw: Vec<Answer>| draw.iter().map(|it| it.counts.strikes).collect_vec();
            !reading.answers(&samples).into_iter().map(strikes).all_equal()
        };
        // Only right counts outweigh the program's own words.
        let unnamed = likeliest(unnamed(slots, &samples), &samples, named.is_none());
        let unnamed = unnamed.filter(|it| it.counting == Some(Right) || follows_secret(it));
        chain(named, unnamed).min_by_key(|it| it.counting != Some(Right))
    }

    fn find(&self, numbers: &Numbers) -> Option<[Vec<u8>; 2]> {
        let find = |slot: &Option<Slot>| slot.as_ref().map_or(Some(vec![]), |it| numbers.find(it));
        Some([find(&self.strikes)?, find(&self.balls)?]).filter(|it| !it.concat().is_empty())
    }

    pub fn read(&self, numbers: &Numbers) -> Option<Counts> {
        let [strikes, balls] = self.find(numbers)?.map(|it| it.last().copied().unwrap_or(0));
        Some(Counts { strikes, balls })
    }

    /// Whether the counts can be told from other numbers, even among words not seen before.
    pub fn is_plain(&self, numbers: &Numbers) -> bool {
        let is_labelled = self.is_named && self.strikes.as_ref().and_then(Slot::label).is_some();
        is_labelled && self.find(numbers).iter().flatten().all(|it| it.iter().all_equal())
    }

    pub fn leaves_out_a_zero(&self, numbers: &Numbers) -> bool {
        self.find(numbers).iter().flatten().any(Vec::is_empty)
    }

    /// The counts can be swapped only if their words have one meaning.
    pub fn mistakes(&self) -> impl Iterator<Item = Counting> {
        let [strikes, balls] = [&self.strikes, &self.balls].map(|it| it.as_ref()?.name());
        let can_swap = self.is_named && !NAMES.iter().any(|it| Some(*it) == balls.zip(strikes));
        Counting::MISTAKES.into_iter().filter(move |it| *it != Swapped || can_swap)
    }

    fn answers(&self, samples: &Samples<'_>) -> Vec<Vec<Answer>> {
        let of = |it: &Vec<&Turn>| answers(it.iter().copied(), |turn| self.read(&turn.numbers));
        samples.iter().map(of).collect()
    }
}

/// One by which the counts are right, or else wrong in a known way, or else the one that reads most.
fn likeliest(readings: Vec<Reading>, samples: &Samples<'_>, may_err: bool) -> Option<Reading> {
    let size = |draws: &[Vec<Answer>]| draws.iter().map(Vec::len).sum::<usize>();
    let read = readings.into_iter().map(|reading| (reading.answers(samples), reading));
    let mut read = read.sorted_by_key(|(draws, _)| Reverse(size(draws))).collect_vec();
    // One that reads few replies may fit them by luck.
    let least = LEAST_ANSWERS.max(2 * size(&read.first()?.0) / 3 + 1);
    read.retain(|(draws, _)| size(draws) >= least);
    let explained = |countings: &dyn Fn(&Reading) -> Vec<Counting>| {
        read.iter().find_map(|(draws, reading)| {
            let explains = |counting: &Counting| draws.iter().all(|it| counting.fits(it));
            let is_told = |counting: &Counting| reading.balls.is_some() || *counting == Strikes;
            let counting = Some(countings(reading).into_iter().filter(is_told).find(explains)?);
            Some(Reading { counting, ..reading.clone() })
        })
    };
    explained(&|_| vec![Right])
        .or_else(|| explained(&|it| it.mistakes().chain([WithTen]).filter(|_| may_err).collect()))
        .or_else(|| explained(&|_| vec![Strikes]))
        .or_else(|| read.first().map(|(_, reading)| reading.clone()))
}

fn slots(samples: &Samples<'_>) -> Vec<Slot> {
    let replies = || samples.iter().flatten().map(|turn| &turn.numbers);
    let mut slots = replies().flat_map(Numbers::slots).collect_vec();
    // For "strike strike ball" and "++-": the signs that come more often in some replies.
    for sign in replies().flat_map(Numbers::signs).unique() {
        let times = replies().map(|it| it.times(&sign)).sorted().dedup().collect_vec();
        if let [least, _, _, ..] = times[..] {
            slots.extend([0, least].map(|usually| Slot::Times(sign.clone(), usually)));
        }
    }
    slots.into_iter().sorted().dedup().collect()
}

fn pair(strikes: &Slot, balls: Option<&Slot>, is_named: bool) -> Reading {
    Reading { strikes: Some(strikes.clone()), balls: balls.cloned(), is_named, counting: None }
}

fn named(slots: &[Slot]) -> Vec<Reading> {
    let called = |name| slots.iter().filter(move |slot| slot.name() == Some(name)).take(8);
    let pairs = NAMES.iter().flat_map(|&(a, b)| iproduct!(called(a), called(b)));
    // "1 strike 2 ball" is not to be read as "strike 2" and "2 ball".
    let side = |slot: &Slot| slot.label().map(|it| it.is_before);
    pairs.filter(|(a, b)| side(a) == side(b)).map(|(a, b)| pair(a, Some(b), true)).collect()
}

/// Each slot that could hold the strikes, with each that could hold the balls and with none.
fn unnamed(mut slots: Vec<Slot>, samples: &Samples<'_>) -> Vec<Reading> {
    let value = |turn: &Turn, slot: &Slot| Some(turn.numbers.find(slot)?.pop().unwrap_or(0));
    let column = |slot: &Slot| samples.iter().flatten().map(|it| value(it, slot)).collect_vec();
    let is_doubtful = |value: &Option<u8>| value.is_none_or(|it| usize::from(it) > LONGEST);
    slots.retain(|slot| !column(slot).iter().flatten().all_equal());
    slots.sort_by_cached_key(|slot| {
        (matches!(slot, Slot::Times(..)), column(slot).into_iter().filter(is_doubtful).count())
    });
    let slots = slots.into_iter().unique_by(column).take(MOST_SLOTS).collect_vec();
    let can_be_strikes = |slot: &&Slot| {
        let read = |turn: &Turn| Some(Counts { strikes: value(turn, slot)?, balls: 0 });
        samples.iter().all(|it| Strikes.fits(&answers(it.iter().copied(), read)))
    };
    let strikes = slots.iter().filter(can_be_strikes).collect_vec();
    // Where no pair is explained, the first is taken, and that should claim the least.
    let alone = strikes.iter().map(|it| pair(it, None, false));
    let pairs = iproduct!(&strikes, &slots).filter(|(a, b)| *a != b);
    alone.chain(pairs.map(|(a, b)| pair(a, Some(b), false))).collect()
}
