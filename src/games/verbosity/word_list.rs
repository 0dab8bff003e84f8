//! The teacher's word list, checked against the rules of fair play.

use std::collections::HashMap;

use super::WORDING;
use super::word::{fold, giveaway};
use super::word_file::{self, MAX_CLUES};
use crate::engine::ListedWord;
use crate::files::List;
use crate::text::Encoding;
use crate::wire::Msg;

pub fn read_words(bytes: &[u8], encoding: Option<Encoding>) -> Result<List<ListedWord>, Msg> {
    word_file::word_list(bytes, encoding).map(vetted)
}

/// Each row is a secret and its clues, from boxes of their own.
pub fn typed_words(rows: &[(String, String)]) -> List<ListedWord> {
    vetted(word_file::typed_words(rows))
}

/// A secret that comes again gives its clues to its first row.
fn vetted(mut list: List<ListedWord>) -> List<ListedWord> {
    let mut places = HashMap::new();
    for index in 0..list.rows.len() {
        let Some(word) = &mut list.rows[index].reading else { continue };
        let (secret, clues) = (word.secret.to_lowercase(), std::mem::take(&mut word.clues));
        let place = *places.entry(fold(&secret)).or_insert(index);
        let line = list.rows[place].line;
        let Some(first) = &mut list.rows[place].reading else { continue };
        // "papa" and "papà" mean different things, so their clues cannot be pooled.
        if first.secret.to_lowercase() != secret {
            list.rows[index].leave_out(WORDING.msg("same-but-accents").with("line", line));
            continue;
        }
        let fault = add_fair_clues(first, clues);
        if place != index {
            list.rows[index].leave_out(WORDING.msg("same-secret").with("line", line));
        }
        if let Some(fault) = fault {
            list.rows[index].doubt(fault);
        }
    }
    list
}

/// Sums up a word list, and gives away no secret.
pub fn describe_words(words: &[ListedWord]) -> Vec<Msg> {
    let with_clues = words.iter().filter(|word| !word.clues.is_empty()).count();
    let with_one = words.iter().filter(|word| word.clues.len() == 1).count();
    let summary = WORDING.msg("list-summary").with("secrets", words.len());
    let single = (with_one > 0).then(|| WORDING.msg("single-clues").with("count", with_one));
    [summary.with("clued", with_clues)].into_iter().chain(single).collect()
}

/// Adds the clues that a player would be allowed to give, and says if any had to be left out.
fn add_fair_clues(word: &mut ListedWord, clues: Vec<String>) -> Option<Msg> {
    let mut fault = None;
    for clue in clues {
        let small = clue.to_lowercase();
        if word.clues.len() == MAX_CLUES {
            return Some(WORDING.msg("too-many-listed").with("most", MAX_CLUES));
        } else if !is_fair(&clue, &word.clues, &word.secret) {
            fault = Some(WORDING.msg("unfair-listed"));
        } else if word.clues.iter().all(|known| known.to_lowercase() != small) {
            word.clues.push(clue);
        }
    }
    fault
}

pub(super) fn is_fair(clue: &str, earlier: &[String], secret: &str) -> bool {
    giveaway(clue, earlier.iter().map(String::as_str), secret).is_none()
}
