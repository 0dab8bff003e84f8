//! Finds what people put above and around their words: titles, headers and labels.

use regex::regex;

use super::WORDING;
use super::cells::{phrase, words_of};
use crate::engine::ListedWord;
use crate::files::List;
use crate::files::record::{Record, is_among, sift, squash};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 5;

const SECRET_HEADINGS: &str = "answer parola parolasegreta parole secret secrets secretword \
    segreti segreto soluzione term termine vocaboli vocabolo word words";
const CLUE_HEADINGS: &str = "clue clues hint hints indizi indizio suggerimenti suggerimento";
/// A line that opens with one of these is a title.
const TITLE_OPENERS: &str = "parole secrets segreti verbosity words";
/// So is a line that has nothing but these and figures.
const TITLE_WORDS: &str = "capitolo chapter class classe clues compito del della delle di elenco \
    for homework il indovinello la le lesson lezione list lista mie mio my of our parole per \
    puzzle secret secrets segrete segreti settimana the unit unità verbosity vocabolario \
    vocabulary week word words";

/// Removes the header, the rows above it, and the columns that it does not name as secret or
/// clues. Says whether there was one.
pub fn take_header(records: &mut Vec<Record>, list: &mut List<ListedWord>) -> bool {
    let titles = records.iter().take(MAX_TITLE_ROWS).take_while(|it| it.has_one_cell()).count();
    let Some(index) = records.iter().take(titles + 1).position(is_header) else { return false };
    let header = records[index].clone();
    // Without separators, the rows above could as well be secrets with their clues.
    if header.has_one_cell() && records[..index].last().is_some_and(|it| !it.stands_apart) {
        return false;
    }
    list.rows.extend(records.drain(..index).map(|record| record.left_out("above-header")));
    records.retain(|record| record.cells != header.cells);

    let Some(secret) = header.cells.iter().position(|it| heads_secrets(it)) else { return true };
    // One heading often stands for all the clue columns that follow it.
    let holds_clues = |(at, it): (_, &String)| heads_clues(it) || it.is_empty() && at > secret;
    let has_clues: Vec<bool> = header.cells.iter().enumerate().map(holds_clues).collect();
    let number = |it: &String| it.trim_start_matches(|c: char| !c.is_numeric()).parse().ok();
    let numbers: Vec<Option<usize>> = header.cells.iter().map(number).collect();
    for record in records {
        let mut columns: Vec<_> = (0..record.cells.len()).collect();
        columns.retain(|&at| has_clues.get(at) != Some(&false));
        columns.sort_by_key(|&at| numbers.get(at).copied().flatten().unwrap_or(usize::MAX));
        columns.insert(0, secret);
        record.cells = columns.into_iter().map(|at| record.cell(at).to_owned()).collect();
    }
    true
}

fn is_header(record: &Record) -> bool {
    let is_spaced = record.has_one_cell();
    let labels: Vec<_> = if is_spaced { words_of(record) } else { record.filled().collect() };
    let clues: Vec<_> = labels.iter().filter(|label| heads_clues(label)).collect();
    let secrets = labels.iter().filter(|label| heads_secrets(label)).count();
    // Capitalised, numbered or plural, as an actual clue would hardly be.
    let is_plain = clues.iter().any(|label| regex!(r"^\p{Lu}|[\dsi]$").is_match(label));
    // "segreto indizio mistero" is a fair secret with its clues, and "Secret, Clues, Notes" is not.
    let is_unmistakable = secrets + clues.len() == labels.len() || !is_spaced && is_plain;
    secrets > 0 && !clues.is_empty() && is_unmistakable
}

/// Removes a list's titles, and marks a first row that only may be one.
pub fn take_titles(records: &mut Vec<Record>, list: &mut List<ListedWord>) {
    let top = records.first().map(|record| record.line);
    sift(records, list, |it| is_title(it, Some(it.line) == top).then(|| WORDING.msg("title")));
    let [first, rest @ ..] = &records[..] else { return };
    let Some(second) = rest.first() else { return };
    let is_heading = words_of(first).first().is_some_and(|word| heads_secrets(word));
    let is_only_gap = first.stands_apart && !second.stands_apart && rest.len() > 1;
    let is_plain_list = words_of(first).len() == 1 && words_of(second).len() == 1;
    let is_set_off = is_only_gap && first.has_one_cell() && !is_plain_list;
    if is_heading && is_capitalised(first) || is_set_off || is_written_as_title(first, rest) {
        list.rows.push(records.remove(0).read_as(Err(WORDING.msg("title"))));
    } else if is_heading || is_only_gap || is_only_capital(first, rest) {
        records[0].doubt = Some("perhaps-title");
    }
}

/// "Unit 4 vocabulary", "Animals:", or what a spreadsheet has on top, padded with empty cells.
fn is_title(record: &Record, is_top: bool) -> bool {
    let (text, words) = (record.first_filled(), words_of(record));
    let is_worded = |first| is_among(TITLE_OPENERS, first) || words.iter().all(is_title_word);
    let is_padded = is_top && record.cells.len() > 1 && record.stands_apart && !text.contains(':');
    let is_like_one = match words[..] {
        [first, _, ..] => {
            is_capitalised(record) && is_worded(first) || is_padded || text.ends_with(':')
        }
        _ => is_capitalised(record) && text.ends_with(':'),
    };
    let is_label = |(label, _)| heads_secrets(label) || heads_clues(label);
    is_like_one && record.has_one_cell() && !text.split_once(':').is_some_and(is_label)
}

/// "Science words" or "English, Italiano", above rows that are all in small letters.
fn is_written_as_title(first: &Record, rest: &[Record]) -> bool {
    let is_like_one = match first.has_one_cell() {
        true => words_of(first).len() > 1 && words_of(first).iter().any(is_title_word),
        false => first.filled().all(|cell| cell.starts_with(char::is_uppercase)),
    };
    is_like_one && (is_only_capital(first, rest) || heads_secrets(first.first_filled()))
}

/// Takes out a puzzle's title, and the labels of "Secret: albero" and "Clues: foglie, tronco".
/// Returns the line that is then first, if that could be a title too.
pub fn clear_puzzle(records: &mut Vec<Record>) -> Option<usize> {
    if records.len() > 1 && is_title(&records[0], true) && words_of(&records[0]).len() > 1 {
        records.remove(0);
    }
    for (index, record) in records.iter_mut().enumerate() {
        let Some((label, rest)) = record.cell(0).split_once(':') else { continue };
        let names_secret = index == 0 && heads_secrets(label) && phrase(rest).len() <= 1;
        if names_secret || index > 0 && heads_clues(label) {
            record.cells[0] = rest.trim().to_owned();
        }
    }
    records.retain(|record| record.filled().next().is_some());
    let (first, rest) = records.split_first().filter(|it| words_of(it.0).len() > 1)?;
    let is_set_off = first.stands_apart && first.has_one_cell();
    (is_set_off || is_written_as_title(first, rest)).then_some(first.line)
}

fn heads_secrets(text: &str) -> bool {
    is_among(SECRET_HEADINGS, squash(text).trim_end_matches(char::is_numeric))
}

fn heads_clues(text: &str) -> bool {
    is_among(CLUE_HEADINGS, squash(text).trim_end_matches(char::is_numeric))
}

fn is_title_word(word: &&str) -> bool {
    is_among(TITLE_WORDS, word) || word.contains(char::is_numeric)
}

fn is_only_capital(first: &Record, rest: &[Record]) -> bool {
    is_capitalised(first) && rest.len() > 1 && !rest.iter().any(is_capitalised)
}

fn is_capitalised(record: &Record) -> bool {
    record.first_filled().starts_with(char::is_uppercase)
}
