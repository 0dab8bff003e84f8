//! Gives every pupil a short name of their own: Anna, or MarcoR and MarcoB, or Luca1 and Luca2.

use std::collections::{HashMap, HashSet};

use unicode_normalization::char::is_combining_mark;

use super::person::{Person, capitalised};
use crate::files::WORDING;
use crate::wire::Msg;

const MAX_NAME: usize = 16;
/// Leaves room for enough of the first name to recognise it.
const MAX_SURNAME_LETTERS: usize = 10;

/// Gives `None` for a name that is not allowed, and the same key for names that count as the same.
pub type Identity<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A name in the making.
struct Draft {
    /// The pupil's place among the newcomers.
    index: usize,
    first_name: String,
    surname: String,
    surname_letters: usize,
    /// Of the name so far.
    key: Option<String>,
}

impl Draft {
    fn new(index: usize, person: &Person, identity: Identity) -> Self {
        let mut first_name = joined(person.first_name.split(' '));
        if first_name.chars().count() > MAX_NAME {
            first_name = joined(person.first_name.split([' ', '-']).take(1));
        }
        let mut surname = capitalised(&joined(person.surname.split([' ', '-'])));
        if first_name.is_empty() {
            first_name = std::mem::take(&mut surname);
        }
        let draft = Self { index, first_name, surname, surname_letters: 0, key: None };
        Self { key: identity(&draft.name("")), ..draft }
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
}

/// A name for each newcomer that is none of the `kept` ones. Only namesakes' numbers depend on the
/// order of the newcomers.
pub fn playing_names(
    newcomers: &[Person],
    kept: &[String],
    identity: Identity,
) -> Vec<Result<String, Msg>> {
    let mut names = vec![Err(WORDING.msg("no-playing-name")); newcomers.len()];
    let mut taken: HashSet<String> = kept.iter().filter_map(|name| identity(name)).collect();
    let mut drafts = Vec::new();
    for (index, person) in newcomers.iter().enumerate() {
        if person.nickname.is_empty() {
            drafts.push(Draft::new(index, person, identity));
        } else {
            names[index] = claim_nickname(&person.nickname, &mut taken, identity);
        }
    }
    while lengthen_clashing(&mut drafts, &taken, identity) {}

    // Plain names go first, so that no numbered name can take one away.
    let mut to_number = Vec::new();
    for (key, group) in group_by_key(&drafts) {
        match (key, &group[..]) {
            (Some(key), [only]) if taken.insert(key.clone()) => {
                names[only.index] = Ok(only.name(""));
            }
            _ => to_number.extend(group),
        }
    }
    to_number.sort_by_key(|draft| (&draft.first_name, &draft.surname, draft.index));
    let mut numbers = HashMap::new();
    for draft in to_number {
        let numbers = numbers.entry(draft.name("")).or_insert(1_usize..);
        let candidates = numbers.map(|number| draft.name(&number.to_string()));
        let mut allowed = candidates.map_while(|name| Some((identity(&name)?, name)));
        if let Some((key, name)) = allowed.find(|(key, _)| !taken.contains(key)) {
            taken.insert(key);
            names[draft.index] = Ok(name);
        }
    }
    names
}

fn claim_nickname(
    nickname: &str,
    taken: &mut HashSet<String>,
    identity: Identity,
) -> Result<String, Msg> {
    // School accounts are mostly of the form marco.rossi.
    let name = nickname.replace(['.', ' '], "_");
    let is_well_formed = name.chars().count() <= MAX_NAME && name.chars().all(is_allowed);
    let key = identity(&name).filter(|_| is_well_formed);
    let key = key.ok_or_else(|| WORDING.msg("bad-nickname").with("most", MAX_NAME))?;
    if taken.insert(key) { Ok(name) } else { Err(WORDING.msg("nickname-taken")) }
}

/// Adds a letter of the surname wherever that may settle a clash, and says whether it added any.
fn lengthen_clashing(drafts: &mut [Draft], taken: &HashSet<String>, identity: Identity) -> bool {
    let mut clashing = HashSet::new();
    for (key, group) in group_by_key(drafts) {
        let is_free = key.is_some_and(|key| !taken.contains(key));
        let differ =
            |two: &[&Draft]| two[0].surname.to_lowercase() != two[1].surname.to_lowercase();
        if !is_free || group.windows(2).any(differ) {
            clashing.extend(group.iter().filter(|draft| draft.can_grow()).map(|draft| draft.index));
        }
    }
    for draft in drafts.iter_mut().filter(|draft| clashing.contains(&draft.index)) {
        draft.surname_letters += 1;
        draft.key = identity(&draft.name(""));
    }
    !clashing.is_empty()
}

/// Names that are not allowed come under `None`.
fn group_by_key(drafts: &[Draft]) -> HashMap<Option<&String>, Vec<&Draft>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for draft in drafts {
        groups.entry(draft.key.as_ref()).or_default().push(draft);
    }
    groups
}

/// `AnnaMaria` out of "Anna" and "maria", with only the characters that a name may have.
fn joined<'a>(mut words: impl Iterator<Item = &'a str>) -> String {
    let first = words.next().map(str::to_owned);
    let whole: String = first.into_iter().chain(words.map(capitalised)).collect();
    whole.chars().filter(|&c| is_allowed(c)).skip_while(|&c| is_combining_mark(c)).collect()
}

fn is_allowed(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character) || matches!(character, '_' | '-')
}
