//! Gives every pupil a short name of their own: Anna, or MarcoR and MarcoB, or Luca1 and Luca2.

use std::collections::HashMap;

use anyhow::{Result, bail};

use super::Entry;
use super::person::capitalised;
use crate::files::table::quote;

const MAX_NAME: usize = 16;
/// Leaves room for enough of the first name to recognise it.
const MAX_SURNAME_LETTERS: usize = 10;

type Identity<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The key of each name that is given out, with the line of the pupil who has it.
type Taken = HashMap<String, usize>;

/// A name in the making.
struct Draft {
    /// The pupil's place among the entries.
    index: usize,
    first_name: String,
    surname: String,
    surname_letters: usize,
}

impl Draft {
    fn new(index: usize, entry: &Entry) -> Self {
        let mut first_name = joined(entry.person.first_name.split(' '));
        if first_name.chars().count() > MAX_NAME {
            first_name = joined(entry.person.first_name.split([' ', '-']).take(1));
        }
        let mut surname = capitalised(&joined(entry.person.surname.split([' ', '-'])));
        if first_name.is_empty() {
            first_name = std::mem::take(&mut surname);
        }
        Self { index, first_name, surname, surname_letters: 0 }
    }

    /// The name so far. The first name gives way when the whole is too long.
    fn name(&self, number: &str) -> String {
        let room = MAX_NAME.saturating_sub(self.surname_letters + number.len());
        let surname = self.surname.chars().take(self.surname_letters);
        self.first_name.chars().take(room).chain(surname).chain(number.chars()).collect()
    }

    fn can_grow(&self) -> bool {
        self.surname_letters < self.surname.chars().count().min(MAX_SURNAME_LETTERS)
    }

    fn is_namesake_of(&self, other: &Self) -> bool {
        self.surname.to_lowercase() == other.surname.to_lowercase()
    }
}

/// The name of each entry, in the same order. Only namesakes' numbers depend on that order.
pub fn assign(entries: &[Entry], identity: Identity) -> Result<Vec<String>> {
    let mut names = vec![String::new(); entries.len()];
    let mut taken = Taken::new();
    let mut drafts = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if entry.nickname.is_empty() {
            drafts.push(Draft::new(index, entry));
        } else {
            names[index] = claim_nickname(entry, &mut taken, identity)?;
        }
    }
    while lengthen_clashing(&mut drafts, &taken, identity) {}

    // Plain names go first, so that no numbered name can take one away.
    let mut to_number = Vec::new();
    for (key, group) in group_by_key(&drafts, identity) {
        match (key, &group[..]) {
            (Some(key), [only]) if !taken.contains_key(&key) => {
                taken.insert(key, entries[only.index].line);
                names[only.index] = only.name("");
            }
            _ => to_number.extend(group),
        }
    }
    to_number.sort_by_key(|draft| (&draft.first_name, &draft.surname, draft.index));
    let mut last_numbers = HashMap::new();
    for draft in to_number {
        let last_number = last_numbers.entry(draft.name("")).or_default();
        let entry = &entries[draft.index];
        names[draft.index] = claim_numbered(draft, entry, last_number, &mut taken, identity)?;
    }
    Ok(names)
}

fn claim_nickname(entry: &Entry, taken: &mut Taken, identity: Identity) -> Result<String> {
    let (line, shown) = (entry.line, quote(&entry.nickname));
    // School accounts are mostly of the form marco.rossi.
    let name = entry.nickname.replace(['.', ' '], "_");
    let is_well_formed = name.chars().count() <= MAX_NAME && name.chars().all(is_allowed);
    let Some(key) = identity(&name).filter(|_| is_well_formed) else {
        bail!(
            "line {line}: {shown} cannot be a playing name, which has 1 to {MAX_NAME} letters, digits, _ or - and is not reserved; change it, or empty the cell to use the first name"
        );
    };
    if let Some(other) = taken.insert(key, line) {
        bail!(
            "line {line}: {shown} counts as the same name as the one on line {other}; change one"
        );
    }
    Ok(name)
}

/// Adds a letter of the surname wherever that may settle a clash, and says whether it added any.
fn lengthen_clashing(drafts: &mut [Draft], taken: &Taken, identity: Identity) -> bool {
    let mut clashing = Vec::new();
    for (key, group) in group_by_key(drafts, identity) {
        let is_free = key.is_some_and(|key| !taken.contains_key(&key));
        if !is_free || group.windows(2).any(|pair| !pair[0].is_namesake_of(pair[1])) {
            clashing.extend(group.iter().filter(|draft| draft.can_grow()).map(|draft| draft.index));
        }
    }
    clashing.sort_unstable();
    for draft in drafts {
        draft.surname_letters += usize::from(clashing.binary_search(&draft.index).is_ok());
    }
    !clashing.is_empty()
}

/// Names that are not allowed come under `None`.
fn group_by_key<'a>(
    drafts: &'a [Draft],
    identity: Identity,
) -> HashMap<Option<String>, Vec<&'a Draft>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for draft in drafts {
        groups.entry(identity(&draft.name(""))).or_default().push(draft);
    }
    groups
}

fn claim_numbered(
    draft: &Draft,
    entry: &Entry,
    last_number: &mut usize,
    taken: &mut Taken,
    identity: Identity,
) -> Result<String> {
    // One try more than there are names in use must find a free one.
    for _ in 0..=taken.len() {
        *last_number += 1;
        let name = draft.name(&last_number.to_string());
        if let Some(key) = identity(&name).filter(|key| !taken.contains_key(key)) {
            taken.insert(key, entry.line);
            return Ok(name);
        }
    }
    bail!(
        "line {}: no playing name can be made from {}; add a Nickname column and give this pupil one",
        entry.line,
        quote(&entry.person.full_name())
    )
}

/// `AnnaMaria` out of "Anna" and "maria", with only the characters that a name may have.
fn joined<'a>(mut words: impl Iterator<Item = &'a str>) -> String {
    let first = words.next().map(str::to_owned);
    let whole: String = first.into_iter().chain(words.map(capitalised)).collect();
    whole.chars().filter(|&c| is_allowed(c)).collect()
}

fn is_allowed(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}
