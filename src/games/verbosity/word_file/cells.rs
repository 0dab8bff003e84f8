//! The words in a row's cells, without bullets, numbers and punctuation.

use regex::regex;

use crate::files::record::Record;
use crate::files::table::SEPARATORS;

/// How many words come before the first separator or colon, if there is one: "ice cream, cold".
pub fn marked_secret_length(record: &Record) -> Option<usize> {
    let cell = record.cell(first_column(record));
    let start = cell.split(SEPARATORS).next().unwrap_or(cell);
    let marked = [": ", " = ", " - "].into_iter().find_map(|mark| start.split_once(mark));
    let is_marked = marked.is_some() || record.cells.len() > 1 || start != cell;
    is_marked.then(|| phrase(marked.map_or(start, |(secret, _)| secret)).len().max(1))
}

pub fn first_column(record: &Record) -> usize {
    record.cells.iter().take_while(|cell| words_in(cell).next().is_none()).count()
}

/// The words of a row, without its bullet or number, and up to any `#` that stands alone.
pub fn words_of(record: &Record) -> Vec<&str> {
    record.filled().flat_map(words_in).take_while(|&word| word != "#").collect()
}

pub fn phrase(cell: &str) -> Vec<&str> {
    words_in(cell).take_while(|&word| word != "#").collect()
}

fn words_in(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c))
        .skip_while(|word| regex!("^([-*•·]|[0-9]+[.)])$").is_match(word))
        // `albero:foglie` is two words, but `12:30` is one.
        .flat_map(|word| word.split(if word.contains(char::is_alphabetic) { ':' } else { ' ' }))
        .map(without_punctuation)
        .filter(|word| !matches!(*word, "" | "-" | "=" | "->" | "=>" | "→" | "/"))
}

/// Takes off quotes and a closing full stop, but not the last dot of "U.S.A.".
fn without_punctuation(word: &str) -> &str {
    let word = word.trim_matches(['"', '«', '»', ':']);
    word.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(word)
}
