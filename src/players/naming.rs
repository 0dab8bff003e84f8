//! Gives every pupil a short name of their own: Anna, or MarcoR and MarcoB, or Luca1 and Luca2.

use std::collections::{HashMap, HashSet};

use unicode_normalization::char::is_combining_mark;

use super::WORDING;
use super::names::Name;
use crate::files::{self, List, Person, Pupil, capitalised};
use crate::text::Encoding;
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
    /// Of the name so far, if that is allowed.
    key: Option<String>,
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

/// What makes two pupils' names the same, or `None` for a name that no pupil can have.
pub fn identity(text: &str) -> Option<String> {
    let name = Name::choose(text).ok().filter(|name| name.owner() == name.player())?;
    Some(name.player().to_owned())
}

/// Reads a class list, and gives each pupil a name that nobody else in it has.
pub fn class_list(bytes: &[u8], encoding: Option<Encoding>) -> Result<List<Pupil>, Msg> {
    let (mut list, mut chosen) = (files::class_list(bytes, encoding)?, Taken::new());
    for row in &mut list.rows {
        // A first name stands in for a nickname that will not do.
        if let Some(Pupil { person, .. }) = &mut row.reading
            && let Some(Err(why)) = claim_nickname(person, &mut chosen)
            && !person.first_name.is_empty()
        {
            person.nickname.clear();
            row.doubt(why);
        }
    }
    let names = playing_names(list.readings().map(|pupil| &pupil.person), &[]);
    for (row, name) in list.rows.iter_mut().filter(|row| row.reading.is_some()).zip(names) {
        match name {
            Ok(name) => row.reading = row.reading.take().map(|pupil| Pupil { name, ..pupil }),
            Err(why) => row.leave_out(why),
        }
    }
    Ok(list)
}

/// A name for each newcomer that is none of the `kept` ones. Only namesakes' numbers depend on
/// the order of the newcomers.
pub fn playing_names<'a>(
    newcomers: impl IntoIterator<Item = &'a Person>,
    kept: &[String],
) -> Vec<Result<String, Msg>> {
    let mut taken: Taken = kept.iter().filter_map(|name| identity(name)).collect();
    let (mut names, mut drafts) = (Vec::new(), Vec::new());
    for person in newcomers {
        let chosen = claim_nickname(person, &mut taken);
        drafts.extend(chosen.is_none().then(|| Draft::new(names.len(), person)));
        names.push(chosen.unwrap_or(Err(WORDING.msg("no-playing-name"))));
    }
    while lengthen_clashing(&mut drafts, &taken) {}

    // Plain names go first, so that no numbered name can take one away.
    let mut to_number = Vec::new();
    for group in drafts.chunk_by(|one, other| one.key == other.key) {
        match (group, &group[0].key) {
            ([only], Some(key)) if taken.insert(key.clone()) => {
                names[only.index] = Ok(only.name(""))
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
        if let Some((_, name)) = allowed.find(|(key, _)| taken.insert(key.clone())) {
            names[draft.index] = Ok(name);
        }
    }
    names
}

/// `None` if the person has chosen none.
fn claim_nickname(person: &Person, taken: &mut Taken) -> Option<Result<String, Msg>> {
    // School accounts are mostly of the form marco.rossi.
    let name = Some(person.nickname.replace(['.', ' '], "_")).filter(|it| !it.is_empty())?;
    let is_well_formed = name.chars().count() <= MAX_NAME && name.chars().all(is_allowed);
    Some(match identity(&name).filter(|_| is_well_formed).map(|key| taken.insert(key)) {
        Some(true) => Ok(name),
        Some(false) => Err(WORDING.msg("nickname-taken")),
        None => Err(WORDING.msg("bad-nickname").with("most", MAX_NAME)),
    })
}

/// Adds a letter of the surname wherever that may settle a clash, and says whether it added any.
/// When it adds none, it leaves the drafts sorted by key, which the caller relies on.
fn lengthen_clashing(drafts: &mut [Draft], taken: &Taken) -> bool {
    drafts.sort_by(|one, other| one.key.cmp(&other.key));
    let mut has_added = false;
    for group in drafts.chunk_by_mut(|one, other| one.key == other.key) {
        let is_free = group[0].key.as_ref().is_some_and(|key| !taken.contains(key));
        let differ = |two: &[Draft]| two[0].surname.to_lowercase() != two[1].surname.to_lowercase();
        let is_clash = !is_free || group.windows(2).any(differ);
        for draft in group.iter_mut().filter(|draft| is_clash && draft.can_grow()) {
            draft.surname_letters += 1;
            (draft.key, has_added) = (identity(&draft.name("")), true);
        }
    }
    has_added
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
