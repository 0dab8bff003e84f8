//! Finds what people put above and around their words: titles, headers and labels.

use super::{words_in, words_of};
use crate::files::table::{Record, is_among, squash};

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

/// Removes the header, and the columns that it does not name as secret or clues. Returns the rows
/// above it, if there was one.
pub fn take_header(records: &mut Vec<Record>) -> Option<Vec<Record>> {
    let titles = records.iter().take(MAX_TITLE_ROWS).take_while(|it| it.has_one_cell()).count();
    let index = records.iter().take(titles + 1).position(is_header)?;
    // Without separators, the rows above could as well be secrets with their clues.
    if records[index].has_one_cell() && records[..index].last().is_some_and(|it| !it.stands_apart) {
        return None;
    }
    let mut above: Vec<Record> = records.drain(..=index).collect();
    let header = above.pop()?;
    records.retain(|record| record.cells != header.cells);

    let headings: Vec<_> = header.cells.iter().map(|cell| Heading::of(cell)).collect();
    if let Some(secret) = headings.iter().position(|&it| it == Some(Heading::Secret)) {
        // One heading often stands for all the clue columns that follow it.
        let holds_clues = |&column: &usize| match header.cell(column) {
            "" => column > secret,
            _ => headings[column] == Some(Heading::Clue),
        };
        let number = |it: &String| it.trim_start_matches(|c: char| !c.is_numeric()).parse().ok();
        let numbers: Vec<Option<usize>> = header.cells.iter().map(number).collect();
        for record in records {
            let mut columns: Vec<_> = (0..record.cells.len()).filter(holds_clues).collect();
            columns.sort_by_key(|&at| numbers.get(at).copied().flatten().unwrap_or(usize::MAX));
            let columns = [secret].into_iter().chain(columns);
            record.cells = columns.map(|column| record.cell(column).to_owned()).collect();
        }
    }
    Some(above)
}

fn is_header(record: &Record) -> bool {
    let is_spaced = record.has_one_cell();
    let labels: Vec<_> = if is_spaced { words_of(record) } else { record.filled().collect() };
    let has = |heading| labels.iter().any(|label| Heading::of(label) == Some(heading));
    // Capitalised, numbered or plural, as an actual clue would hardly be.
    let heads_clues = |label: &&str| {
        Heading::of(label) == Some(Heading::Clue)
            && (label.starts_with(char::is_uppercase)
                || label.ends_with(|last: char| last.is_numeric() || matches!(last, 's' | 'i')))
    };
    // "segreto indizio mistero" is a fair secret with its clues, and "Secret, Clues, Notes" is not.
    let is_unmistakable = labels.iter().all(|label| Heading::of(label).is_some())
        || !is_spaced && labels.iter().any(heads_clues);
    has(Heading::Secret) && has(Heading::Clue) && is_unmistakable
}

/// "Unit 4 vocabulary" or "Animals:".
pub fn is_worded_as_title(record: &Record) -> bool {
    let (text, words) = (record.first_filled(), words_of(record));
    let is_worded = words.len() > 1
        && (is_among(TITLE_OPENERS, words[0]) || words.iter().all(|word| is_title_word(word)));
    let is_announcing = text.ends_with(':') && (words.len() > 1 || is_capitalised(record));
    record.has_one_cell()
        && label_of(text).is_none()
        && (is_capitalised(record) && is_worded || is_announcing)
}

/// A spreadsheet pads its title with empty cells.
pub fn tops_a_sheet(record: &Record) -> bool {
    let is_padded = record.cells.len() > 1 && record.has_one_cell() && record.stands_apart;
    is_padded && words_of(record).len() > 1 && !record.first_filled().contains(':')
}

/// How the first row stands out from the rest, if it does: `true` if it is likelier to be a title
/// or a header than a secret.
pub fn first_stands_out(records: &[Record]) -> Option<bool> {
    let [first, rest @ ..] = records else { return None };
    let (words, second) = (words_of(first), rest.first()?);
    let is_heading = words.first().and_then(|word| Heading::of(word)) == Some(Heading::Secret);
    let is_only_gap = first.stands_apart && !second.stands_apart && rest.len() > 1;
    let is_only_capital =
        is_capitalised(first) && rest.len() > 1 && !rest.iter().any(is_capitalised);
    let is_like_a_title = match first.has_one_cell() {
        true => words.len() > 1 && words.iter().any(|word| is_title_word(word)),
        false => first.filled().all(|cell| cell.starts_with(char::is_uppercase)),
    };
    let is_plain_list = words.len() == 1 && words_of(second).len() == 1;
    let is_likelier = is_heading && is_capitalised(first)
        || is_only_gap && first.has_one_cell() && !is_plain_list
        || is_only_capital && is_like_a_title;
    let is_possible = is_heading || is_only_gap || is_only_capital;
    (is_likelier || is_possible).then_some(is_likelier)
}

/// Takes the labels out of "Secret: albero" and "Clues: foglie, tronco".
pub fn strip_labels(records: &mut Vec<Record>) {
    for (index, record) in records.iter_mut().enumerate() {
        let Some(cell) = record.cells.first_mut() else { continue };
        let rest = match label_of(cell) {
            Some((Heading::Clue, rest)) if index > 0 => rest,
            Some((Heading::Secret, rest)) if index == 0 && words_in(rest).count() <= 1 => rest,
            _ => continue,
        };
        *cell = rest.to_owned();
    }
    records.retain(|record| record.filled().next().is_some());
}

fn label_of(cell: &str) -> Option<(Heading, &str)> {
    let (label, rest) = cell.split_once(':')?;
    Some((Heading::of(label)?, rest.trim()))
}

fn is_title_word(word: &str) -> bool {
    is_among(TITLE_WORDS, word) || word.contains(char::is_numeric)
}

fn is_capitalised(record: &Record) -> bool {
    record.first_filled().starts_with(char::is_uppercase)
}
