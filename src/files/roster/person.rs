//! A pupil's first name and surname, out of cells written in any order and letter case.

use regex::regex;

use super::first_names::is_common;
use crate::files::record::{is_among, is_number};
use crate::text::sort_key;

/// Words that belong to the surname after them.
const PARTICLES: &str = "al ben d' da dal dall' dalla de degli dei del dell' della delle den der \
    di do dos du el la le lo mac mc van von";

/// Marks of special needs, which must never end up in a name that the whole class sees.
const PRIVATE_NOTES: &str = "ADHD BES DSA DVA EAL EHCP IEP NAI PDP PEI SEN SEND";

/// How the cells of a name are arranged.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    #[default]
    SurnameFirst,
    SurnameLast,
    FirstNameOnly,
    SurnameOnly,
}

impl Order {
    /// The order of a list of full names, if they clearly show one.
    pub fn evident(names: &[String]) -> Option<Self> {
        let ends = |name| match words(name)[..] {
            [first, .., last] => Some((first, last)),
            _ => None,
        };
        let ends: Vec<(&str, &str)> = names.iter().map(String::as_str).filter_map(ends).collect();
        // A surname is often marked by capitals, as in "ROSSI Marco".
        let is_first_name = |word, other| is_common(word) || is_shouted(other) && !is_shouted(word);
        let leading = ends.iter().filter(|(first, last)| is_first_name(first, last)).count();
        let trailing = ends.iter().filter(|(first, last)| is_first_name(last, first)).count();
        if leading > 2 * trailing {
            Some(Self::SurnameLast)
        } else if trailing > 2 * leading {
            Some(Self::SurnameFirst)
        } else {
            (2 * ends.len() < names.len()).then_some(Self::FirstNameOnly)
        }
    }
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Person {
    pub first_name: String,
    pub surname: String,
    /// The name to play under, if one was chosen.
    pub nickname: String,
}

impl Person {
    pub fn new(first_name: &str, surname: &str) -> Self {
        Self::from_words(&words(first_name), &words(surname))
    }

    pub(super) fn in_cells(cells: &[&str], order: Order) -> Self {
        match (cells, order) {
            (&[first_name, surname], Order::SurnameLast) => Self::new(first_name, surname),
            (&[surname, first_name], _) => Self::new(first_name, surname),
            (&[first_name], Order::FirstNameOnly) => Self::new(first_name, ""),
            (&[surname], Order::SurnameOnly) => Self::new("", surname),
            (&[cell], _) => Self::from_full_name(cell, order),
            _ => Self::default(),
        }
    }

    fn from_full_name(cell: &str, order: Order) -> Self {
        if let Some((surname, first_name)) = cell.split_once(',') {
            return Self::new(first_name, surname);
        }
        let mut words = words(cell);
        // Without its last word, WANG PEI would be half a name.
        if order == Order::SurnameFirst && matches!(words[..], [only] if !is_common(only)) {
            words.extend(name_or_note(cell));
        }
        // "Student 7" is one name.
        if words.len() < 2 || words.iter().any(|word| is_number(word)) {
            Self::from_words(&words, &[])
        } else if order == Order::SurnameLast {
            let (first_name, surname) = words.split_at(first_name_length(&words));
            Self::from_words(first_name, surname)
        } else {
            let (surname, first_name) = words.split_at(surname_length(&words));
            Self::from_words(first_name, surname)
        }
    }

    fn from_words(first_name: &[&str], surname: &[&str]) -> Self {
        let join = |words: &[&str]| Vec::from_iter(words.iter().map(|word| calm(word))).join(" ");
        Self { first_name: join(first_name), surname: join(surname), nickname: String::new() }
    }

    /// A key that sorts by surname and then by first name, whatever their accents and case.
    pub fn register_order(&self) -> String {
        let name = format!("{}\t{}", self.surname, self.first_name);
        let name = if self.surname.is_empty() { self.full_name() } else { name };
        sort_key(&name).replace([' ', '\'', '-'], "")
    }

    /// The first name and then the surname, or the nickname if there is nothing else.
    pub fn full_name(&self) -> String {
        let name = format!("{} {}", self.first_name, self.surname);
        (if name == " " { &self.nickname } else { name.trim() }).to_owned()
    }
}

/// The words of a name, without a list number before it or a note after it.
pub fn words(cell: &str) -> Vec<&str> {
    let name = without_aside(cell);
    let start = regex!(r"^[\W0-9]*[0-9]([.) ,]|$)").find(name).map_or(0, |number| number.end());
    let mut words: Vec<&str> = name[start..].split([' ', ',', '"', '*']).collect();
    words.retain(|word| word.contains(char::is_alphanumeric));
    while matches!(words[..], [_, .., last] if is_private_note(last)) {
        words.pop();
    }
    words
}

fn is_private_note(word: &str) -> bool {
    is_shouted(word) && word.split('/').all(|it| is_among(PRIVATE_NOTES, it))
}

/// Whether a name has words in brackets whose meaning is unknown.
pub fn has_aside(cell: &str) -> bool {
    let aside = cell.split_once(['(', '[']).map_or("", |(_, aside)| aside);
    regex!(r"[\w/]+").find_iter(aside).any(|word| !is_private_note(word.as_str()))
}

/// `Ada` out of `Ada (new)` or `Ada <ada@example.org>`.
pub fn without_aside(cell: &str) -> &str {
    cell.split(['(', '[', '<']).next().unwrap_or(cell)
}

/// The last word of a name in capitals, if nothing shows whether it is a note.
pub fn name_or_note(cell: &str) -> Option<&str> {
    let found = regex!(r"^\P{Ll}*\p{Lu} (BES|NAI|PEI|SEN) *$").captures(without_aside(cell))?;
    found.get(1).map(|last| last.as_str())
}

pub fn could_be_name(cell: &str) -> bool {
    let name = words(cell).concat();
    // One letter is a class section or a sex, except in scripts where it is a whole name.
    name.len() > 1 && !name.contains(|c: char| c.is_numeric() || c == '@')
}

/// Whether a cell has more in it than one surname, such as "De Luca".
pub fn has_several_names(cell: &str) -> bool {
    words(cell).into_iter().filter(|word| !is_particle(word)).count() > 1
}

/// How many of two or more words are the first name, as in "Anna Maria | De Luca".
fn first_name_length(words: &[&str]) -> usize {
    let middle = words.iter().take(words.len() - 1).skip(1);
    1 + middle.take_while(|word| is_common(word)).count()
}

/// How many of two or more words are the surname, as in "De Luca | Anna Maria".
fn surname_length(words: &[&str]) -> usize {
    let particles = words.iter().take_while(|word| is_particle(word)).count();
    let shortest = (particles + 1).min(words.len() - 1);
    let is_first_name = |&at: &usize| is_common(words[at]) && !is_particle(words[at - 1]);
    (shortest..words.len()).find(is_first_name).unwrap_or(shortest)
}

pub fn is_particle(word: &str) -> bool {
    is_among(PARTICLES, word)
}

fn is_shouted(word: &str) -> bool {
    word.matches(char::is_uppercase).count() > 1
        && !word.contains(|c: char| c.is_lowercase() || c.is_numeric())
}

/// `D'Angelo` for `D'ANGELO`. A word that is not all in capitals stays as it was written.
fn calm(word: &str) -> String {
    if !is_shouted(word) {
        return word.to_owned();
    }
    // The Turkish İ would leave its dot behind as a mark of its own.
    let small = |part: &str| part.to_lowercase().replace("i\u{307}", "i");
    word.split_inclusive(['\'', '-', '.']).map(|part| capitalised(&small(part))).collect()
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
