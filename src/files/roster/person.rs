//! A pupil's first name and surname, out of cells written in any order and letter case.

use super::first_names;
use crate::files::table::{is_among, is_list_mark, is_number};

/// Words that belong to the surname after them.
const PARTICLES: &str = "al ben d' da dal dall' dalla de degli dei del dell' della delle den der \
    di do dos du el la le lo mac mc van von";

/// Marks of special needs, which must never end up in a name that the whole class sees.
const PRIVATE_NOTES: &str = "ADHD BES DSA DVA EAL EHCP IEP NAI PDP PEI SEN SEND";
const NOTES_THAT_ARE_NAMES: &str = "BES NAI PEI SEN";

/// How a cell with a whole name in it is arranged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    SurnameFirst,
    SurnameLast,
    FirstNameOnly,
    SurnameOnly,
}

impl Order {
    /// The order of a list of full names, if they clearly show one.
    pub fn evident(names: impl Iterator<Item = impl AsRef<str>>) -> Option<Self> {
        let (mut total, mut single, mut leading, mut trailing) = (0, 0, 0, 0);
        for name in names {
            total += 1;
            let [first, .., last] = words(name.as_ref())[..] else {
                single += 1;
                continue;
            };
            // A surname is often marked by capitals, as in "ROSSI Marco".
            let is_first_name = |word, other| {
                first_names::is_common(word) || is_shouted(other) && !is_shouted(word)
            };
            leading += usize::from(is_first_name(first, last));
            trailing += usize::from(is_first_name(last, first));
        }
        if leading > 2 * trailing {
            Some(Self::SurnameLast)
        } else if trailing > 2 * leading {
            Some(Self::SurnameFirst)
        } else {
            (2 * single > total).then_some(Self::FirstNameOnly)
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

    pub(super) fn from_full_name(cell: &str, order: Order) -> Self {
        let mut words = words(cell);
        // Without its last word, WANG PEI would be half a name.
        if matches!(words[..], [only] if !first_names::is_common(only))
            && order == Order::SurnameFirst
        {
            words.extend(name_or_note(cell));
        }
        let (first_name, surname) = match (order, cell.split_once(',')) {
            (Order::SurnameOnly, _) => (&[][..], &words[..]),
            (Order::FirstNameOnly, _) => (&words[..], &[][..]),
            (_, Some((surname, first_name))) => return Self::new(first_name, surname),
            // "Student 7" is one name.
            _ if words.len() < 2 || words.iter().any(|word| is_number(word)) => {
                (&words[..], &[][..])
            }
            (Order::SurnameLast, _) => words.split_at(first_name_length(&words)),
            (Order::SurnameFirst, _) => {
                let (surname, first_name) = words.split_at(surname_length(&words));
                (first_name, surname)
            }
        };
        Self::from_words(first_name, surname)
    }

    fn from_words(first_name: &[&str], surname: &[&str]) -> Self {
        let join =
            |words: &[&str]| words.iter().map(|word| calm(word)).collect::<Vec<_>>().join(" ");
        Self { first_name: join(first_name), surname: join(surname), nickname: String::new() }
    }

    /// The first name and then the surname, or the nickname if there is nothing else.
    pub fn full_name(&self) -> String {
        let name = format!("{} {}", self.first_name, self.surname);
        (if name == " " { &self.nickname } else { name.trim() }).to_owned()
    }
}

/// The words of a name, without a list number before it or a note after it.
pub fn words(cell: &str) -> Vec<&str> {
    let mut words: Vec<&str> = without_aside(cell)
        .split([' ', ',', '"', '*'])
        .filter(|word| word.contains(char::is_alphanumeric))
        .skip_while(|word| is_list_mark(word) || is_number(word))
        .map(without_attached_number)
        .collect();
    let is_note =
        |word: &str| is_shouted(word) && word.split('/').all(|it| is_among(PRIVATE_NOTES, it));
    while matches!(words[..], [_, .., last] if is_note(last)) {
        words.pop();
    }
    words
}

/// `Ada` out of `Ada (new)` or `Ada <ada@example.org>`.
pub fn without_aside(cell: &str) -> &str {
    cell.split(['(', '[', '<']).next().unwrap_or(cell)
}

/// The last word of a name in capitals, if nothing shows whether it is a note.
pub fn name_or_note(cell: &str) -> Option<&str> {
    let (before, last) = without_aside(cell).trim_end().rsplit_once(' ')?;
    let follows_name = is_shouted(before) && before.ends_with(char::is_alphabetic);
    (follows_name && is_shouted(last) && is_among(NOTES_THAT_ARE_NAMES, last)).then_some(last)
}

/// `Rossi` out of `12.Rossi`.
fn without_attached_number(word: &str) -> &str {
    word.split_once(['.', ')'])
        .filter(|(number, rest)| is_number(number) && rest.starts_with(char::is_alphabetic))
        .map_or(word, |(_, rest)| rest)
}

/// Whether a cell has more in it than one surname, such as "De Luca".
pub fn has_several_names(cell: &str) -> bool {
    words(cell).into_iter().filter(|word| !is_particle(word)).count() > 1
}

/// How many of two or more words are the first name, as in "Anna Maria | De Luca".
fn first_name_length(words: &[&str]) -> usize {
    let middle = words.iter().take(words.len() - 1).skip(1);
    1 + middle.take_while(|word| first_names::is_common(word)).count()
}

/// How many of two or more words are the surname, as in "De Luca | Anna Maria".
fn surname_length(words: &[&str]) -> usize {
    let particles = words.iter().take_while(|word| is_particle(word)).count();
    let shortest = (particles + 1).min(words.len() - 1);
    let is_first_name =
        |&at: &usize| first_names::is_common(words[at]) && !is_particle(words[at - 1]);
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
