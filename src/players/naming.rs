//! Gives every pupil a short name of their own: Anna, or MarcoR and MarcoB, or Luca1 and Luca2.

use std::collections::{HashMap, HashSet};

use unicode_normalization::char::is_combining_mark;

use super::WORDING;
use super::roster::identity;
use crate::files::{self, Encoding, List, Person, Pupil, Verdict, capitalised};
use crate::wire::Msg;

const MAX_NAME: usize = 16;
/// Leaves room for enough of the first name to recognise it.
const MAX_SURNAME_LETTERS: usize = 10;

/// The keys of the names that are given out.
type Taken = HashSet<String>;

/// A name in the making.
#[derive(Default)]
struct Draft {
    /// The pupil's place among the newcomers.
    index: usize,
    first_name: String,
    surname: String,
    surname_letters: usize,
    /// Of the name so far.
    key: Option<String>,
    doubt: Option<Msg>,
}

impl Draft {
    fn new(index: usize, person: &Person) -> Self {
        let mut first_name = joined(person.first_name.split(' '));
        if first_name.chars().count() > MAX_NAME {
            first_name = joined(person.first_name.split([' ', '-']).take(1));
        }
        let mut surname = capitalised(&joined(person.surname.split([' ', '-'])));
        if first_name.is_empty() {
            first_name = std::mem::take(&mut surname);
        }
        let draft = Self { index, first_name, surname, ..Self::default() };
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

/// Reads a class list, and gives each pupil a name that nobody else in it has.
pub fn class_list(bytes: &[u8], encoding: Option<Encoding>) -> Result<List<Pupil>, Msg> {
    let mut list = files::class_list(bytes, encoding)?;
    let people: Vec<_> = list.readings().map(|pupil| pupil.person.clone()).collect();
    let rows = list.rows.iter_mut().filter(|row| row.reading.is_some());
    for (row, verdict) in rows.zip(assign(&people, &[])) {
        match (verdict, &mut row.reading) {
            (Ok((name, None)), Some(pupil)) => pupil.name = name,
            (Ok((name, Some(why))), Some(pupil)) => {
                (pupil.name, pupil.person.nickname) = (name, String::new());
                row.doubt(why);
            }
            (verdict, _) => (row.reading, row.remark) = (None, verdict.err()),
        }
    }
    Ok(list)
}

/// A name for each newcomer that is none of the `kept` ones.
pub fn playing_names(newcomers: &[Person], kept: &[String]) -> Vec<Result<String, Msg>> {
    let strictly = |(name, doubt): (_, Option<Msg>)| doubt.map_or(Ok(name), Err);
    assign(newcomers, kept).into_iter().map(|it| it.and_then(strictly)).collect()
}

/// A first name stands in for a nickname that will not do. Only namesakes' numbers depend on the
/// order of the newcomers.
fn assign(newcomers: &[Person], kept: &[String]) -> Vec<Verdict<String>> {
    let mut names = vec![Err(WORDING.msg("no-playing-name")); newcomers.len()];
    let mut taken: Taken = kept.iter().filter_map(|name| identity(name)).collect();
    let mut drafts = Vec::new();
    for (index, person) in newcomers.iter().enumerate() {
        if !person.nickname.is_empty() {
            names[index] = claim_nickname(&person.nickname, &mut taken);
            if names[index].is_ok() || person.first_name.is_empty() {
                continue;
            }
        }
        let doubt = names[index].clone().err().filter(|_| !person.nickname.is_empty());
        drafts.push(Draft { doubt, ..Draft::new(index, person) });
    }
    while lengthen_clashing(&mut drafts, &taken) {}

    // Plain names go first, so that no numbered name can take one away.
    let mut to_number = Vec::new();
    for (key, group) in group_by_key(&drafts) {
        match (key, &group[..]) {
            (Some(key), [only]) if taken.insert(key.clone()) => {
                names[only.index] = Ok((only.name(""), only.doubt.clone()));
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
            names[draft.index] = Ok((name, draft.doubt.clone()));
        }
    }
    names
}

fn claim_nickname(nickname: &str, taken: &mut Taken) -> Verdict<String> {
    // School accounts are mostly of the form marco.rossi.
    let name = nickname.replace(['.', ' '], "_");
    let is_well_formed = name.chars().count() <= MAX_NAME && name.chars().all(is_allowed);
    let key = identity(&name).filter(|_| is_well_formed);
    let key = key.ok_or_else(|| WORDING.msg("bad-nickname").with("most", MAX_NAME))?;
    if taken.insert(key) { Ok((name, None)) } else { Err(WORDING.msg("nickname-taken")) }
}

/// Adds a letter of the surname wherever that may settle a clash, and says whether it added any.
fn lengthen_clashing(drafts: &mut [Draft], taken: &Taken) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newcomer_takes_nobodys_name() {
        let newcomers = [("Marco", "Bianchi"), ("Ada", ""), ("Ugo", "")];
        let newcomers = newcomers.map(|(first_name, surname)| Person::new(first_name, surname));
        let names = playing_names(&newcomers, &["Marco", "MarcoB", "ada"].map(String::from));
        assert_eq!(names, ["MarcoBi", "Ada1", "Ugo"].map(|it| Ok(it.to_owned())));
    }
}
