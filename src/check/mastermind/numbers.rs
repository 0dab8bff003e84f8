//! The small numbers in a reply, and the ways to say which of them is meant.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use itertools::{Itertools, chain};

use crate::check::speech::{is_number, tokens};
use crate::text::folded;

/// How far from its number a word may stand, as in "2 digits in the right place".
const REACH: usize = 7;
/// Enough to tell `toro` from `vaca`, and too few to tell it from `tori`.
const STEM: usize = 3;

/// The words for the two counts, strikes first. A word of three letters or more may have an ending.
pub static NAMES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let one_way = "strike/ball 스트라이크/볼 s/b well/misplaced";
    let either_way = "bull/cow a/b b/c tor/mucc tor/vac taureau/vache fija/pica бык/коров hit/blow \
        ヒット/ブロー fama/toque muert/herid dead/injured red/white r/w black/white ner/bianc fermi/pico";
    let pairs = |list: &'static str| list.split(' ').filter_map(|pair| pair.split_once('/'));
    pairs(one_way).chain(pairs(either_way).flat_map(|(a, b)| [(a, b), (b, a)])).collect()
});

fn stem(word: &str) -> String {
    let is_form_of = |name: &&str| {
        let longest_ending = if name.len() >= STEM { 3 } else { 0 };
        word.strip_prefix(name).is_some_and(|ending| ending.chars().count() <= longest_ending)
    };
    let known = NAMES.iter().flat_map(|&(strikes, balls)| [strikes, balls]).find(is_form_of);
    // The dot keeps an unknown word apart from a known one that begins in the same way.
    known.map_or_else(|| word.chars().take(STEM).chain(['.']).collect(), str::to_owned)
}

pub fn value(token: &str) -> Option<u8> {
    match token {
        "no" | "zero" | "nessun" | "nessuno" | "nessuna" => Some(0),
        "one" | "uno" | "un" => Some(1),
        "two" | "due" => Some(2),
        "three" | "tre" => Some(3),
        "four" | "quattro" => Some(4),
        "five" | "cinque" => Some(5),
        _ => token.parse().ok().filter(|_| token.len() <= 2),
    }
}

/// A word near a number, on the same line and with no other number between.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    /// How many words are between.
    gap: usize,
    pub is_before: bool,
    stem: String,
}

/// One way to point at a number in every reply.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// Of the numbers that have this label. A table of all the tries so far has several.
    Last(Label),
    First(Label),
    Nth(usize),
    NthFromEnd(usize),
    /// There is no number: a word or sign is printed once for each, besides this many times.
    Times(String, usize),
}

impl Slot {
    pub fn label(&self) -> Option<&Label> {
        if let Slot::Last(label) | Slot::First(label) = self { Some(label) } else { None }
    }

    /// Its word among the `NAMES`. A letter must touch its number, since `a` is also a word.
    pub fn name(&self) -> Option<&str> {
        if let Slot::Times(sign, _) = self {
            return (sign.len() > STEM).then_some(sign);
        }
        let Label { gap, stem, .. } = self.label()?;
        (!stem.ends_with('.') && (stem.len() > 1 || *gap == 0)).then_some(stem)
    }
}

#[derive(Clone, Default)]
pub struct Numbers {
    labelled: BTreeMap<Label, Vec<u8>>,
    /// Those that are not spelled out.
    figures: Vec<u8>,
    stems: BTreeSet<String>,
    text: String,
}

impl Numbers {
    pub fn read(text: &str) -> Numbers {
        let mut all = Numbers { text: folded(text), ..Numbers::default() };
        for line in text.lines().map(tokens) {
            let word = |it: &String| (!is_number(it) && value(it).is_none()).then(|| stem(it));
            let words = line.iter().map(word).collect_vec();
            for (at, token) in line.iter().enumerate() {
                let Some(value) = value(token) else { continue };
                all.figures.extend(is_number(token).then_some(value));
                let before = words[..at].iter().rev().map_while(Clone::clone).zip(0..REACH);
                let after = words[at + 1..].iter().map_while(Clone::clone).zip(0..REACH);
                let sides = chain(before.map(|it| (it, true)), after.map(|it| (it, false)));
                for ((stem, gap), is_before) in sides {
                    all.labelled.entry(Label { gap, is_before, stem }).or_default().push(value);
                }
            }
            all.stems.extend(words.into_iter().flatten());
        }
        all
    }

    /// The known words and the characters here, any of which may stand for one strike or ball.
    pub fn signs(&self) -> impl Iterator<Item = String> {
        let characters = self.text.chars().filter(|it| !it.is_whitespace() && !it.is_ascii_digit());
        let words = self.stems.iter().filter(|stem| !stem.ends_with('.'));
        characters.map(String::from).chain(words.cloned())
    }

    pub fn times(&self, sign: &str) -> usize {
        self.text.matches(sign).count()
    }

    /// Every slot that holds a number here.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        let unequal = self.labelled.iter().filter(|(_, values)| !values.iter().all_equal());
        chain!(
            self.labelled.keys().cloned().map(Slot::Last),
            unequal.map(|(label, _)| Slot::First(label.clone())),
            (0..self.figures.len().min(REACH)).flat_map(|at| [Slot::Nth(at), Slot::NthFromEnd(at)])
        )
    }

    /// The numbers in a slot, with the one that is meant last. There are none where its word is
    /// left out, as it may be for a count of zero. `None` is a reply that cannot be read this way.
    pub fn find(&self, slot: &Slot) -> Option<Vec<u8>> {
        match slot {
            Slot::Last(it) | Slot::First(it) if !self.stems.contains(&it.stem) => Some(Vec::new()),
            Slot::Last(label) => self.labelled.get(label).cloned(),
            Slot::First(label) => Some(self.labelled.get(label)?.iter().rev().copied().collect()),
            Slot::Nth(at) => Some(vec![*self.figures.get(*at)?]),
            Slot::NthFromEnd(at) => Some(vec![*self.figures.iter().nth_back(*at)?]),
            Slot::Times(sign, usually) => {
                let times = self.times(sign).checked_sub(*usually).filter(|it| *it < 100)?;
                Some(Vec::from_iter((times > 0).then_some(times as u8)))
            }
        }
    }
}
