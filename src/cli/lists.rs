//! The lists that a server starts with: those that the desk keeps, unless a flag gives another.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::{WORDING, reading, words};
use crate::files::{List, Person, Pupil, Source};
use crate::players::roster::Roster;
use crate::store::{Change, ListChange, Lists, Store};
use crate::transport::web::ListsInUse;

/// With what the window says of them, which gives away no secret.
pub fn at_start(
    mut lists: Lists,
    [class_file, word_file]: [Option<Source<'_>>; 2],
    store: &Store,
) -> Result<(ListsInUse, Vec<String>)> {
    let mut remarks = Vec::new();
    if let Some(source) = class_file {
        let list = Roster::read_list(source)?;
        let roster = Arc::new(enrol(source, &list, &lists)?);
        remarks.extend(reading::brief_remarks(source, &list, "roster"));
        lists.register = Arc::new(lists.register.with(roster.pupils()));
        lists.roster = Some(roster);
    }
    if let Some(roster) = &lists.roster {
        let count = WORDING.msg("pupils-on-roster").with("pupils", roster.pupils().len());
        remarks.insert(0, count.for_window());
    }
    if let Some(source) = word_file {
        let (words, said) = words::read_with_remarks(source)?;
        lists.words = words.into();
        remarks.extend(said);
    } else if !lists.words.is_empty() {
        remarks.push(WORDING.msg("words-kept").with("words", lists.words.len()).for_window());
    }
    if let Some(roster) = lists.roster.clone().filter(|_| class_file.is_some()) {
        store.queue(Change::List(ListChange::Visitors(roster)));
    }
    let (is_roster_from_flag, are_words_from_flag) = (class_file.is_some(), word_file.is_some());
    Ok((ListsInUse { lists, is_roster_from_flag, are_words_from_flag }, remarks))
}

/// The file's pupils, each under the name that they have had in these records.
pub fn enrol(source: Source<'_>, list: &List<Pupil>, kept: &Lists) -> Result<Roster> {
    let people: Vec<Person> = list.readings().map(|pupil| pupil.person.clone()).collect();
    let roster = kept.register.enrol_file(&people, kept.roster.as_deref());
    roster.map_err(|fault| anyhow!(source.say(&fault)))
}
