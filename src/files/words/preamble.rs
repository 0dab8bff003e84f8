//! Clears away what people put above and around their words: titles, headers and labels.
//!
//! Almost any line is also a possible secret with clues, so only a clear case is dropped, and a
//! doubtful one is an error.

use anyhow::{Result, ensure};

use super::{require_secret_in, words_in, words_of};
use crate::files::table::{Row, is_among, squash};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 5;

/// A line that opens with one of these is a title.
const TITLE_OPENERS: &str = "parole secrets segreti verbosity words";
/// So is a line that has nothing but these and figures.
const TITLE_WORDS: &str = "capitolo chapter class classe clues compito del della delle di elenco \
    for homework il indovinello la le lesson lezione list lista mie mio my of our parole per \
    puzzle secret secrets segrete segreti settimana the unit unità verbosity vocabolario \
    vocabulary week word words";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Secret,
    Clue,
}

impl Heading {
    fn of(text: &str) -> Option<Self> {
        match squash(text).trim_end_matches(char::is_numeric) {
            "secret" | "secrets" | "word" | "words" | "secretword" | "segreto" | "segreti"
            | "parola" | "parole" | "parolasegreta" | "vocabolo" | "vocaboli" | "termine"
            | "term" | "answer" | "soluzione" => Some(Self::Secret),
            "clue" | "clues" | "hint" | "hints" | "indizio" | "indizi" | "suggerimento"
            | "suggerimenti" => Some(Self::Clue),
            _ => None,
        }
    }
}

pub fn strip_from_list(mut rows: Vec<Row>) -> Result<Vec<Row>> {
    if strip_header(&mut rows) {
        rows.iter().try_for_each(|row| require_secret_in(row, 0))?;
        return Ok(rows);
    }
    strip_title(&mut rows);
    let [first, second, rest @ ..] = &rows[..] else { return Ok(rows) };
    let words = words_of(first);
    let is_heading = words.first().and_then(|word| Heading::of(word)) == Some(Heading::Secret);
    if is_heading && words.len() == 1 && is_capitalised(first) && !is_capitalised(second) {
        rows.remove(0);
        return Ok(rows);
    }
    ensure!(
        !is_heading || words.len() > 1 && !is_capitalised(first),
        "line {}: {} could be a header or a secret; start the line with # if it is a header, or move it further down",
        first.line,
        first.quoted()
    );
    let is_only_one_apart = first.stands_apart && !second.stands_apart && !rest.is_empty();
    let is_plain_list = words.len() == 1 && words_of(second).len() == 1;
    if is_only_one_apart && !is_plain_list {
        refuse_possible_title(first)?;
    }
    refuse_odd_capitals(&rows)?;
    Ok(rows)
}

pub fn strip_from_puzzle(mut rows: Vec<Row>) -> Result<Vec<Row>> {
    if strip_header(&mut rows) {
        rows.iter().take(1).try_for_each(|row| require_secret_in(row, 0))?;
        return Ok(rows);
    }
    strip_title(&mut rows);
    strip_labels(&mut rows);
    if let Some(first) = rows.first().filter(|row| row.stands_apart && words_of(row).len() > 1) {
        refuse_possible_title(first)?;
    }
    refuse_odd_capitals(&rows)?;
    Ok(rows)
}

/// Removes the header, the titles above it and the columns it does not name as secret or clues.
/// Says whether there was one.
fn strip_header(rows: &mut Vec<Row>) -> bool {
    let titles = rows.iter().take(MAX_TITLE_ROWS).take_while(|row| row.has_one_cell()).count();
    let Some(index) = rows.iter().take(titles + 1).position(is_header) else { return false };
    // Without separators, the rows above could as well be secrets with their clues.
    if rows[index].has_one_cell() && rows[..index].last().is_some_and(|row| !row.stands_apart) {
        return false;
    }
    let Some(header) = rows.drain(..=index).next_back() else { return false };
    rows.retain(|row| row.cells != header.cells);

    let secret = header.cells.iter().position(|cell| Heading::of(cell) == Some(Heading::Secret));
    if let Some(secret) = secret {
        // One heading often stands for all the clue columns that follow it.
        let holds_clues = |&column: &usize| match header.cell(column) {
            "" => column > secret,
            heading => Heading::of(heading) == Some(Heading::Clue),
        };
        let clue_number = |&column: &usize| {
            let heading = header.cell(column);
            heading.trim_start_matches(|c: char| !c.is_numeric()).parse().unwrap_or(usize::MAX)
        };
        for row in rows {
            let mut columns: Vec<_> = (0..row.cells.len()).filter(holds_clues).collect();
            columns.sort_by_key(clue_number);
            let columns = [secret].into_iter().chain(columns);
            row.cells = columns.map(|column| row.cell(column).to_owned()).collect();
        }
    }
    true
}

fn is_header(row: &Row) -> bool {
    let labels: Vec<_> = if row.has_one_cell() { words_of(row) } else { row.filled().collect() };
    let has = |heading| labels.iter().any(|label| Heading::of(label) == Some(heading));
    // "segreto indizio mistero" is a fair secret with its clues, and "Secret, Clues, Notes" is not.
    let is_unmistakable = labels.iter().all(|label| Heading::of(label).is_some())
        || !row.has_one_cell() && labels.iter().any(|label| is_plainly_a_clue_heading(label));
    has(Heading::Secret) && has(Heading::Clue) && is_unmistakable
}

/// Capitalised, numbered or plural, as an actual clue would hardly be.
fn is_plainly_a_clue_heading(label: &str) -> bool {
    Heading::of(label) == Some(Heading::Clue)
        && (label.starts_with(char::is_uppercase)
            || label.ends_with(|last: char| last.is_numeric() || matches!(last, 's' | 'i')))
}

fn strip_title(rows: &mut Vec<Row>) {
    if matches!(&rows[..], [first, _, ..] if is_title(first)) {
        rows.remove(0);
    }
}

fn is_title(row: &Row) -> bool {
    let (text, words) = (row.first_filled(), words_of(row));
    if !row.has_one_cell() || words.len() < 2 || label_of(text).is_some() {
        return false;
    }
    let is_worded_as_title =
        is_among(TITLE_OPENERS, words[0]) || words.iter().all(|word| is_title_word(word));
    // A spreadsheet pads its title with empty cells.
    let tops_a_sheet = row.stands_apart && row.cells.len() > 1 && !text.contains(':');
    is_capitalised(row) && is_worded_as_title || tops_a_sheet || text.ends_with(':')
}

/// Takes the labels out of "Secret: albero" and "Clues: foglie, tronco".
fn strip_labels(rows: &mut Vec<Row>) {
    for (index, row) in rows.iter_mut().enumerate() {
        let Some(cell) = row.cells.first_mut() else { continue };
        let rest = match label_of(cell) {
            Some((Heading::Clue, rest)) if index > 0 => rest,
            Some((Heading::Secret, rest)) if index == 0 && words_in(rest).count() <= 1 => rest,
            _ => continue,
        };
        *cell = rest.to_owned();
    }
    rows.retain(|row| row.filled().next().is_some());
}

fn label_of(cell: &str) -> Option<(Heading, &str)> {
    let (label, rest) = cell.split_once(':')?;
    Some((Heading::of(label)?, rest.trim()))
}

fn refuse_possible_title(row: &Row) -> Result<()> {
    ensure!(
        !row.has_one_cell(),
        "line {}: {} could be a title or a secret; start the line with # if it is a title, or remove the empty line after it if it is a secret",
        row.line,
        row.quoted()
    );
    Ok(())
}

/// "Science words" or "English, Italiano", above rows that are all in small letters.
fn refuse_odd_capitals(rows: &[Row]) -> Result<()> {
    let [first, rest @ ..] = rows else { return Ok(()) };
    let is_like_a_title = if first.has_one_cell() {
        words_of(first).len() > 1 && words_of(first).into_iter().any(is_title_word)
    } else {
        first.filled().all(|cell| cell.starts_with(char::is_uppercase))
    };
    let stands_out = is_capitalised(first) && rest.len() > 1 && !rest.iter().any(is_capitalised);
    ensure!(
        !(is_like_a_title && stands_out),
        "line {}: {} could be a heading or a secret; start the line with # if it is a heading, or with a small letter if it is a secret",
        first.line,
        first.quoted()
    );
    Ok(())
}

fn is_title_word(word: &str) -> bool {
    is_among(TITLE_WORDS, word) || word.contains(char::is_numeric)
}

fn is_capitalised(row: &Row) -> bool {
    row.first_filled().starts_with(char::is_uppercase)
}
