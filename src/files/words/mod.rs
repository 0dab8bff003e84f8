//! Turns the records of a word file into secrets and their clues.

mod preamble;

use std::collections::HashSet;

use super::list::Verdict;
use super::table::{Record, SEPARATORS, Table, is_list_mark, is_number, most};
use super::{List, Row, WORDING, text};
use crate::wire::Msg;

const MAX_WORD: usize = 32;
pub const MAX_CLUES: usize = 100;
/// A row with more cells than this is likelier to be a list of secrets than a secret and its clues.
const USUAL_CELLS: usize = 9;
/// A secret of more words than this is a sentence.
const LONGEST_PHRASE: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordEntry {
    pub secret: String,
    pub clues: Vec<String>,
}

/// One secret a row.
pub fn list(mut table: Table) -> Result<List<WordEntry>, Msg> {
    let mut records = std::mem::take(&mut table.records);
    let mut rows = take_comments(&mut records);
    let above_header = preamble::take_header(&mut records);
    rows.extend(above_header.iter().flatten().map(|record| record.left_out("above-header")));
    let mut doubtful_line = None;
    if above_header.is_none() {
        let top = records.first().filter(|it| preamble::tops_a_sheet(it)).map(|it| it.line);
        let is_title = |it: &mut Record| preamble::is_worded_as_title(it) || top == Some(it.line);
        rows.extend(records.extract_if(.., is_title).map(|record| record.left_out("title")));
        match preamble::first_stands_out(&records) {
            Some(true) => rows.push(records.remove(0).left_out("title")),
            Some(false) => doubtful_line = Some(records[0].line),
            None => {}
        }
    }
    let unnumbered = drop_numbering(&mut records);
    rows.extend(records.drain(..unnumbered).map(|record| record.left_out("title")));
    if records.is_empty() && rows.is_empty() {
        return Err(WORDING.msg("no-words"));
    }

    if let ([only], None) = (&records[..], &above_header)
        && only.filled().count() > USUAL_CELLS
    {
        let row = |cell: &str| Row::new(only.line, cell.to_owned(), entry(&phrase(cell), &[]));
        rows.extend(only.filled().map(row));
        table.remarks.push(WORDING.msg("line-of-secrets").with("line", only.line));
        return Ok(table.into_list(rows));
    }
    let column = above_header.as_ref().map_or(records.iter().map(first_column).min(), |_| Some(0));
    let lengths: Vec<usize> = records.iter().map(|record| words_of(record).len()).collect();
    let bare = lengths.iter().filter(|&&length| length == 1).count();
    let has_no_clues = 3 * bare > 2 * lengths.len() && lengths.iter().all(|&length| length <= 2);
    let is_shouted = |it: &Record| it.first_filled().chars().all(char::is_uppercase);
    let (are_shouted, width) =
        (most(&records, is_shouted), records.last().map(|it| it.cells.len()));
    for record in &records {
        let (words, marked) = (words_of(record), marked_secret_length(record));
        let length = marked.unwrap_or(if has_no_clues { words.len() } else { 1 }).min(words.len());
        if length == 0 || Some(first_column(record)) != column {
            rows.push(record.left_out("no-secret"));
            continue;
        }
        let mut row = record.read_as(entry(&words[..length], &words[length..]));
        let may_be_phrase =
            words.len() == 2 && bare > 0 || words.len() > 2 && 2 * bare > lengths.len();
        let runs_on =
            record.cells.last().is_some_and(String::is_empty) && Some(record.cells.len()) != width;
        let is_long =
            record.filled().count() > if runs_on || records.len() == 1 { 2 } else { USUAL_CELLS };
        let doubts = [
            (
                doubtful_line == Some(record.line) || is_shouted(record) && !are_shouted,
                "perhaps-title",
            ),
            (above_header.is_none() && is_long, "perhaps-secrets"),
            (marked.is_none() && length == 1 && may_be_phrase, "perhaps-phrase"),
        ];
        if let Some((_, why)) = doubts.into_iter().find(|it| it.0 && row.reading.is_some()) {
            row.doubt(WORDING.msg(why));
        }
        rows.push(row);
    }
    Ok(table.into_list(rows))
}

/// Secrets and clues that were typed into boxes of their own, so that nothing is to be guessed.
pub fn typed_words(rows: &[(String, String)]) -> List<WordEntry> {
    let row = |((secret, clues), line): (&(String, String), usize)| {
        let (secret, clues) = (text::clean(secret), text::clean(clues));
        Record::new(line, line, [&secret, &clues]).read_as(entry(&phrase(&secret), &phrase(&clues)))
    };
    let rows = rows.iter().zip(1..).map(row).collect();
    List { rows, remarks: Vec::new(), is_encoding_guessed: false }
}

/// The first word is the secret and all the others are clues. Any doubt is an error, since a remark
/// would be shown to the player.
pub fn puzzle(Table { mut records, .. }: Table) -> Result<WordEntry, Msg> {
    take_comments(&mut records);
    let fault = |line: usize, why| WORDING.msg("at-line").with("line", line).with("why", why);
    if preamble::take_header(&mut records).is_none() {
        let is_title = |it: &Record| preamble::is_worded_as_title(it) || preamble::tops_a_sheet(it);
        if matches!(&records[..], [first, _, ..] if is_title(first) && words_of(first).len() > 1) {
            records.remove(0);
        }
        preamble::strip_labels(&mut records);
        if let Some(first) = records.first().filter(|it| words_of(it).len() > 1)
            && (first.stands_apart && first.has_one_cell()
                || preamble::first_stands_out(&records) == Some(true))
        {
            return Err(fault(first.line, WORDING.msg("title-or-secret")));
        }
    }
    drop_numbering(&mut records);
    let words: Vec<&str> = records.iter().flat_map(words_of).collect();
    let (first, (secret, clues)) =
        records.first().zip(words.split_first()).ok_or(WORDING.msg("no-words"))?;
    match entry(&[secret], clues) {
        _ if marked_secret_length(first) > Some(1) => Err(WORDING.msg("one-word")),
        _ if clues.is_empty() => Err(WORDING.msg("no-clues")),
        Ok((entry, None)) => Ok(entry),
        Ok((_, Some(why))) | Err(why) => Err(why),
    }
    .map_err(|why| fault(first.line, why))
}

fn entry(secret: &[&str], clues: &[&str]) -> Verdict<WordEntry> {
    let fault = |word: &str| match word.chars().count() {
        0 => Some("no-secret"),
        _ if word.contains(char::REPLACEMENT_CHARACTER) => Some("lost-letter"),
        length => (length > MAX_WORD).then_some("long-secret"),
    };
    let say = |why| WORDING.msg(why).with("letters", MAX_WORD).with("clues", MAX_CLUES);
    if let Some(why) =
        fault(&secret.concat()).or((secret.len() > LONGEST_PHRASE).then_some("one-word"))
    {
        return Err(say(why));
    }
    let mut seen = HashSet::new();
    let different = clues.iter().filter(|clue| seen.insert(clue.to_lowercase()));
    let (good, bad): (Vec<&str>, Vec<&str>) = different.partition(|clue| fault(clue).is_none());
    let doubt = (!bad.is_empty() || good.len() > MAX_CLUES).then_some("bad-clues");
    let clues = good.into_iter().take(MAX_CLUES).map(str::to_owned).collect();
    let doubt = doubt.or((secret.len() > 1).then_some("joined")).map(say);
    Ok((WordEntry { secret: secret.concat(), clues }, doubt))
}

/// Removes the lines that start with `#`, and obeys those with which Anki describes its columns.
fn take_comments(records: &mut Vec<Record>) -> Vec<Row<WordEntry>> {
    let (mut rows, mut skipped) = (Vec::new(), HashSet::new());
    for record in records.extract_if(.., |record| record.first_filled().starts_with('#')) {
        match record.first_filled().split_once(':') {
            Some((key, number)) if key.ends_with(" column") && is_number(number) => {
                skipped.extend(number.parse::<usize>());
            }
            Some(("#separator" | "#html" | "#tags" | "#columns" | "#deck" | "#notetype", _)) => {}
            _ if record.is_comment() => {}
            _ => rows.push(record.left_out("comment")),
        }
    }
    for record in records {
        let cells = record.cells.iter().zip(1..).filter(|(_, number)| !skipped.contains(number));
        record.cells = cells.map(|(cell, _)| without_markup(cell)).collect();
    }
    rows
}

/// Flash cards are in HTML. A lone `<b>` is left, since it may be a word of the lesson.
fn without_markup(cell: &str) -> String {
    if !["</", "<br", "<img", "&nbsp", "[sound:"].iter().any(|mark| cell.contains(mark)) {
        return cell.to_owned();
    }
    let cell = cell.replace("[sound:", "<").replace(']', ">").replace("&nbsp;", " ");
    let texts = cell.split('<').map(|piece| piece.split_once('>').map_or(piece, |it| it.1));
    texts.collect::<Vec<_>>().join(" ").replace("&amp;", "&").trim().to_owned()
}

/// Removes a first column that only counts the rows: 1, 2, 3. Says how many rows come before them.
fn drop_numbering(records: &mut [Record]) -> usize {
    let number = |record: &Record| match words_of(record)[..] {
        [first, _, ..] => first.parse::<u16>().ok().map(usize::from),
        _ => None,
    };
    let numbers: Vec<_> = records.iter().map(number).collect();
    let steps: Vec<_> = numbers.windows(2).collect();
    if !most(&steps, |step| step[0].is_some_and(|it| step[1] == Some(it + 1))) {
        return 0;
    }
    for cell in records.iter_mut().filter_map(|it| it.cells.iter_mut().find(|it| !it.is_empty())) {
        *cell = cell.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start().to_owned();
    }
    numbers.iter().take_while(|number| number.is_none()).count()
}

/// How many words come before the first separator or colon, if there is one: "ice cream, cold".
fn marked_secret_length(record: &Record) -> Option<usize> {
    let cell = record.cell(first_column(record));
    let start = cell.split(SEPARATORS).next().unwrap_or(cell);
    let marked = [": ", " = ", " - "].into_iter().find_map(|mark| start.split_once(mark));
    let is_marked = marked.is_some() || record.cells.len() > 1 || start != cell;
    is_marked.then(|| phrase(marked.map_or(start, |(secret, _)| secret)).len().max(1))
}

fn first_column(record: &Record) -> usize {
    record.cells.iter().take_while(|cell| words_in(cell).next().is_none()).count()
}

/// The words of a row, without its bullet or number, and up to any `#` that stands alone.
fn words_of(record: &Record) -> Vec<&str> {
    record.filled().flat_map(words_in).take_while(|&word| word != "#").collect()
}

fn phrase(cell: &str) -> Vec<&str> {
    words_in(cell).take_while(|&word| word != "#").collect()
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
