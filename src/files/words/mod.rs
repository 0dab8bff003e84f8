//! Turns the records of a word file into secrets and their clues.

mod preamble;

use std::collections::HashSet;

use regex::regex;

use super::table::{self, Record, SEPARATORS, most, sift};
use super::{Encoding, List, Row, Verdict, WORDING, text};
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

/// Reads a word list: one secret a row, each optionally followed by its clues.
pub fn word_list(bytes: &[u8], encoding: Option<Encoding>) -> Result<List<WordEntry>, Msg> {
    let (mut records, mut list) = table::read(bytes, encoding)?;
    take_comments(&mut records, &mut list);
    let has_header = preamble::take_header(&mut records, &mut list);
    if !has_header {
        preamble::take_titles(&mut records, &mut list);
    }
    let unnumbered = drop_numbering(&mut records);
    list.rows.extend(records.drain(..unnumbered).map(|record| record.left_out("title")));
    if records.is_empty() && list.rows.is_empty() {
        return Err(WORDING.msg("no-words"));
    }
    if let ([only], false) = (&records[..], has_header)
        && only.filled().count() > USUAL_CELLS
    {
        list.remarks.push(WORDING.msg("line-of-secrets").with("line", only.line));
        list.rows.extend(only.filled().map(|secret| boxed_row(only.line, secret, "")));
        return Ok(list.sorted());
    }
    let column = if has_header { Some(0) } else { records.iter().map(first_column).min() };
    let is_astray = |it: &Record| Some(first_column(it)) != column || words_of(it).is_empty();
    sift(&mut records, &mut list, |record| is_astray(record).then_some("no-secret"));

    let lengths: Vec<usize> = records.iter().map(|record| words_of(record).len()).collect();
    let bare = lengths.iter().filter(|&&length| length == 1).count();
    let has_no_clues = 3 * bare > 2 * lengths.len() && lengths.iter().all(|&length| length <= 2);
    let is_shouted = |it: &Record| it.first_filled().chars().all(char::is_uppercase);
    let (are_shouted, width) =
        (most(&records, is_shouted), records.last().map(|it| it.cells.len()));
    for record in &records {
        let (words, marked) = (words_of(record), marked_secret_length(record));
        let length = marked.unwrap_or(if has_no_clues { words.len() } else { 1 }).min(words.len());
        let may_be_phrase =
            words.len() == 2 && bare > 0 || words.len() > 2 && 2 * bare > lengths.len();
        let runs_on = record.cells.ends_with(&[String::new()]) && Some(record.cells.len()) != width;
        let usual = if runs_on || records.len() == 1 { 2 } else { USUAL_CELLS };
        let doubts = [
            (record.doubt.is_some() || is_shouted(record) && !are_shouted, "perhaps-title"),
            (regex!(r"\?|^\W*$").is_match(&words[..length].concat()), "odd-secret"),
            (!has_header && record.filled().count() > usual, "perhaps-secrets"),
            (marked.is_none() && length == 1 && may_be_phrase, "perhaps-phrase"),
        ];
        let mut row = record.read_as(entry(&words[..length], &words[length..]));
        if let Some((_, why)) = doubts.into_iter().find(|it| it.0 && row.reading.is_some()) {
            row.doubt(WORDING.msg(why));
        }
        list.rows.push(row);
    }
    Ok(list.sorted())
}

/// Secrets and clues that were typed into boxes of their own, so that nothing is to be guessed.
pub fn typed_words(rows: &[(String, String)]) -> List<WordEntry> {
    let rows = rows.iter().zip(1..).map(|((secret, clues), line)| boxed_row(line, secret, clues));
    List { rows: rows.collect(), remarks: Vec::new(), is_encoding_guessed: false }
}

fn boxed_row(line: usize, secret: &str, clues: &str) -> Row<WordEntry> {
    let (secret, clues) = (text::clean(secret), text::clean(clues));
    Record::new(line, line, [&secret, &clues]).read_as(entry(&phrase(&secret), &phrase(&clues)))
}

/// Reads the file game's puzzle: the secret, then its clues, on as many lines as they like. Any
/// doubt is an error, since a remark would be shown to the player.
pub fn puzzle(bytes: &[u8], encoding: Option<Encoding>) -> Result<WordEntry, Msg> {
    let (mut records, mut list) = table::read(bytes, encoding)?;
    take_comments(&mut records, &mut list);
    let fault = |line: usize, why| WORDING.msg("at-line").with("line", line).with("why", why);
    if !preamble::take_header(&mut records, &mut list)
        && let Some(line) = preamble::clear_puzzle(&mut records)
    {
        return Err(fault(line, WORDING.msg("title-or-secret")));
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
    let say = |why| WORDING.msg(why).with("letters", MAX_WORD).with("clues", MAX_CLUES);
    let is_whole = |word: &str| !word.contains(char::REPLACEMENT_CHARACTER);
    let is_short = |word: &str| word.chars().count() <= MAX_WORD;
    match secret.concat() {
        word if word.is_empty() => return Err(say("no-secret")),
        word if !is_whole(&word) => return Err(say("lost-letter")),
        word if !is_short(&word) => return Err(say("long-secret")),
        _ if secret.len() > LONGEST_PHRASE => return Err(say("one-word")),
        _ => {}
    }
    let mut seen = HashSet::new();
    let different = clues.iter().filter(|clue| seen.insert(clue.to_lowercase()));
    let (good, bad): (Vec<&str>, Vec<&str>) =
        different.partition(|it| is_whole(it) && is_short(it));
    let doubt = (!bad.is_empty() || good.len() > MAX_CLUES).then_some("bad-clues");
    let clues = good.into_iter().take(MAX_CLUES).map(str::to_owned).collect();
    let doubt = doubt.or((secret.len() > 1).then_some("joined")).map(say);
    Ok((WordEntry { secret: secret.concat(), clues }, doubt))
}

/// Removes the lines that start with `#`, and obeys those with which Anki describes its columns.
fn take_comments(records: &mut Vec<Record>, list: &mut List<WordEntry>) {
    let anki = regex!(r"^#(?:separator|html|tags|columns|deck|notetype|\w+ column):(\d*)");
    let mut skipped = HashSet::new();
    for record in records.extract_if(.., |record| record.first_filled().starts_with('#')) {
        match anki.captures(record.first_filled()) {
            Some(found) if found[0].contains(' ') => skipped.extend(found[1].parse::<usize>()),
            None if !record.is_comment() => list.rows.push(record.left_out("comment")),
            _ => {}
        }
    }
    for record in records {
        let cells = record.cells.iter().zip(1..).filter(|(_, number)| !skipped.contains(number));
        record.cells = cells.map(|(cell, _)| without_markup(cell)).collect();
    }
}

/// Flash cards are in HTML. A lone `<b>` is left, since it may be a word of the lesson.
fn without_markup(cell: &str) -> String {
    if !regex!(r"</|<br|<img|&nbsp|\[sound:").is_match(cell) {
        return cell.to_owned();
    }
    let text = regex!(r"<[^<>]*>|\[sound:[^\[\]]*\]|&nbsp;").replace_all(cell, " ");
    text.replace("&amp;", "&").trim().to_owned()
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
        *cell = regex!("^[0-9]+ *").replace(cell, "").into_owned();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_words_are_never_taken_for_a_header_a_title_or_a_number() {
        let typed = [
            ("Secret", "Clues"),
            ("1", "one, first; One"),
            (" ice\u{a0}cream ", "cold"),
            ("citta\u{300}", ""),
            ("", "honey"),
            ("a very long title", "x"),
        ];
        let list = typed_words(&typed.map(|(secret, clues)| (secret.into(), clues.into())));
        let in_short = |row: &Row<WordEntry>| {
            let entry =
                row.reading.as_ref().map(|it| format!("{}({})", it.secret, it.clues.join(" ")));
            let mark = if row.remark.is_some() { "?" } else { "" };
            format!("{}:{}{mark}", row.line, entry.unwrap_or_default())
        };
        let rows: Vec<String> = list.rows.iter().map(in_short).collect();
        let right = "1:Secret(Clues) 2:1(one first) 3:icecream(cold)? 4:città() 5:? 6:?";
        assert_eq!(rows.join(" "), right);
    }
}
