//! Turns the rows of a word file into secrets and their clues.

mod preamble;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::table::{Row, SEPARATORS, is_list_mark, is_number, quote};

const MAX_WORD: usize = 32;
const MAX_CLUES: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordEntry {
    /// Where the secret first appears.
    pub line: usize,
    pub secret: String,
    pub clues: Vec<String>,
}

impl WordEntry {
    fn new(line: usize, secret: &str) -> Result<Self> {
        Ok(Self { line, secret: checked(line, secret)?, clues: Vec::new() })
    }

    fn add_clues(&mut self, line: usize, clues: &[&str]) -> Result<()> {
        for clue in clues {
            if !self.clues.iter().any(|known| differ_only_in_case(known, clue)) {
                self.clues.push(checked(line, clue)?);
            }
            ensure!(
                self.clues.len() <= MAX_CLUES,
                "line {line}: the secret on line {} has more than {MAX_CLUES} clues; remove some",
                self.line
            );
        }
        Ok(())
    }
}

/// One secret a row. A secret that comes again gets the clues of both rows.
pub fn list(rows: Vec<Row>) -> Result<Vec<WordEntry>> {
    let mut rows = preamble::strip_from_list(without_comments(rows))?;
    drop_numbering(&mut rows);
    let secret_column = rows.iter().map(first_filled_column).min().unwrap_or(0);

    let mut entries: Vec<WordEntry> = Vec::new();
    let mut places = HashMap::new();
    for row in &rows {
        let line = row.line;
        let words = words_of(row);
        let Some((secret, clues)) = words.split_first() else { continue };
        require_secret_in(row, secret_column)?;
        refuse_phrase_as_secret(row)?;

        let place = *places.entry(compared_form(secret)).or_insert(entries.len());
        if place == entries.len() {
            entries.push(WordEntry::new(line, secret)?);
        }
        let entry = &mut entries[place];
        // "papa" and "papà" mean different things, so their clues cannot be pooled.
        ensure!(
            differ_only_in_case(&entry.secret, secret),
            "line {line}: {} is the same secret as {} on line {}, since the game ignores accents; keep one of them",
            quote(secret),
            quote(&entry.secret),
            entry.line
        );
        entry.add_clues(line, clues)?;
    }
    ensure!(
        !entries.is_empty(),
        "there are no words in this file; write one secret a line, with any clues after it"
    );
    Ok(entries)
}

/// The first word is the secret and all the others are clues.
pub fn puzzle(rows: Vec<Row>) -> Result<WordEntry> {
    let mut rows = preamble::strip_from_puzzle(without_comments(rows))?;
    drop_numbering(&mut rows);
    let mut puzzle: Option<WordEntry> = None;
    for row in &rows {
        match (&mut puzzle, &words_of(row)[..]) {
            (Some(puzzle), clues) => puzzle.add_clues(row.line, clues)?,
            (None, [secret, clues @ ..]) => {
                refuse_phrase_as_secret(row)?;
                puzzle.insert(WordEntry::new(row.line, secret)?).add_clues(row.line, clues)?;
            }
            (None, []) => {}
        }
    }
    let Some(puzzle) = puzzle else {
        bail!("there are no words in this file; write the secret first, and then its clues");
    };
    ensure!(
        !puzzle.clues.is_empty(),
        "line {}: the secret has no clues; write them after it, on the same line or one a line",
        puzzle.line
    );
    Ok(puzzle)
}

fn without_comments(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| !row.starts_with_hash());
    rows
}

/// Removes a first column that only counts the rows: 1, 2, 3.
fn drop_numbering(rows: &mut [Row]) {
    let is_counted = |(row, number): (&Row, usize)| matches!(words_of(row)[..], [first, _, ..] if is_number(first) && first.parse() == Ok(number));
    if rows.len() < 2 || !rows.iter().zip(1..).all(is_counted) {
        return;
    }
    for cell in rows.iter_mut().filter_map(|row| row.cells.iter_mut().find(|cell| !cell.is_empty()))
    {
        *cell = cell.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start().to_owned();
    }
}

fn first_filled_column(row: &Row) -> usize {
    row.cells.iter().take_while(|cell| words_in(cell).next().is_none()).count()
}

/// The words of a row, without its bullet or number, and up to any `#` that stands alone.
fn words_of(row: &Row) -> Vec<&str> {
    row.filled().flat_map(words_in).take_while(|&word| word != "#").collect()
}

fn words_in(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c))
        .skip_while(|word| is_list_mark(word))
        .flat_map(split_at_colon)
        .map(without_punctuation)
        .filter(|word| !matches!(*word, "" | "-" | "=" | "->" | "=>" | "→" | "/"))
}

/// `albero:foglie` is two words, but `12:30` is one.
fn split_at_colon(word: &str) -> impl Iterator<Item = &str> {
    let has_letters = word.contains(char::is_alphabetic);
    word.split(move |c| c == ':' && has_letters)
}

/// Takes off quotes and a closing full stop, but not the last dot of "U.S.A.".
fn without_punctuation(word: &str) -> &str {
    let word = word.trim_matches(['"', '«', '»', ':']);
    word.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(word)
}

fn require_secret_in(row: &Row, column: usize) -> Result<()> {
    ensure!(
        first_filled_column(row) == column || words_of(row).is_empty(),
        "line {}: there is no secret before {}; write one in the column of the secrets",
        row.line,
        row.quoted()
    );
    Ok(())
}

/// In "ice cream, cold, sweet", taking "ice" for the secret would spoil the game unnoticed.
fn refuse_phrase_as_secret(row: &Row) -> Result<()> {
    let cell = row.cell(first_filled_column(row));
    let phrase = cell.split(SEPARATORS).next().unwrap_or(cell);
    let marked = [": ", " = ", " - "].into_iter().find_map(|mark| phrase.split_once(mark));
    let is_delimited = marked.is_some() || row.cells.len() > 1 || phrase != cell;
    let secret = marked.map_or(phrase, |(secret, _)| secret);
    ensure!(
        !is_delimited || words_in(secret).take_while(|&word| word != "#").count() <= 1,
        "line {}: the secret {} is more than one word; join the words, put a separator after the first, or start the line with # if it is a title",
        row.line,
        quote(secret.trim())
    );
    Ok(())
}

fn checked(line: usize, word: &str) -> Result<String> {
    ensure!(
        word.chars().count() <= MAX_WORD,
        "line {line}: {} is longer than {MAX_WORD} characters; shorten it, or put spaces between its words",
        quote(word)
    );
    ensure!(
        !word.contains("</") && !word.contains("&nbsp"),
        "line {line}: {} has a web page's markup in it; leave only the word",
        quote(word)
    );
    Ok(word.to_owned())
}

fn differ_only_in_case(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

/// `Perché`, `perche` and `perche'` are one word to the game. Marks on other scripts than Latin are
/// left alone, since there they often make another letter.
fn compared_form(word: &str) -> String {
    let mut form = String::with_capacity(word.len());
    for character in word.trim_end_matches('\'').nfd().flat_map(char::to_lowercase) {
        if !is_combining_mark(character) || !form.ends_with(|c: char| c.is_ascii()) {
            form.push(character);
        }
    }
    form
}
