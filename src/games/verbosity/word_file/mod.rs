//! Turns the records of a word file into secrets and their clues.

mod cells;
mod preamble;

use std::collections::HashSet;

use regex::regex;

use self::cells::{first_column, marked_secret_length, phrase, words_of};
use super::word::LONGEST_WORD;
use crate::engine::ListedWord;
use crate::files::record::{Record, most, sift};
use crate::files::{List, Row, Verdict, clean, table};
use crate::text::Encoding;
use crate::wire::{Msg, Wording, wording};

static WORDING: Wording = wording!();

pub const MAX_CLUES: usize = 100;
/// A row with more cells than this is likelier to be a list of secrets than a secret and its clues.
const USUAL_CELLS: usize = 9;
/// A secret of more words than this is a sentence.
const LONGEST_PHRASE: usize = 3;

/// Reads a word list: one secret a row, each optionally followed by its clues.
pub fn word_list(bytes: &[u8], encoding: Option<Encoding>) -> Result<List<ListedWord>, Msg> {
    let (mut records, mut list) = table::read(bytes, encoding)?;
    take_comments(&mut records, &mut list);
    let has_header = preamble::take_header(&mut records, &mut list);
    if !has_header {
        preamble::take_titles(&mut records, &mut list);
    }
    let unnumbered = drop_numbering(&mut records);
    list.rows.extend(
        records.drain(..unnumbered).map(|record| record.read_as(Err(WORDING.msg("title")))),
    );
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
    sift(&mut records, &mut list, |record| is_astray(record).then(|| WORDING.msg("no-secret")));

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
        let mut row = record.read_as(listed_word(&words[..length], &words[length..]));
        if let Some((_, why)) = doubts.into_iter().find(|it| it.0 && row.reading.is_some()) {
            row.doubt(WORDING.msg(why));
        }
        list.rows.push(row);
    }
    Ok(list.sorted())
}

/// Secrets and clues that were typed into boxes of their own, so that nothing is to be guessed.
pub fn typed_words(rows: &[(String, String)]) -> List<ListedWord> {
    let rows = rows.iter().zip(1..).map(|((secret, clues), line)| boxed_row(line, secret, clues));
    List { rows: rows.collect(), remarks: Vec::new(), is_encoding_guessed: false }
}

fn boxed_row(line: usize, secret: &str, clues: &str) -> Row<ListedWord> {
    let (secret, clues) = (clean(secret), clean(clues));
    Record::new(line, line, [&secret, &clues])
        .read_as(listed_word(&phrase(&secret), &phrase(&clues)))
}

/// Reads the file game's puzzle: the secret, then its clues, on as many lines as they like. Any
/// doubt is an error, since a remark would be shown to the player.
pub fn puzzle(bytes: &[u8], encoding: Option<Encoding>) -> Result<ListedWord, Msg> {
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
    match listed_word(&[secret], clues) {
        _ if marked_secret_length(first) > Some(1) => Err(WORDING.msg("one-word")),
        _ if clues.is_empty() => Err(WORDING.msg("no-clues")),
        Ok((word, None)) => Ok(word),
        Ok((_, Some(why))) | Err(why) => Err(why),
    }
    .map_err(|why| fault(first.line, why))
}

fn listed_word(secret: &[&str], clues: &[&str]) -> Verdict<ListedWord> {
    let say = |why| WORDING.msg(why).with("letters", LONGEST_WORD).with("clues", MAX_CLUES);
    let is_whole = |word: &str| !word.contains(char::REPLACEMENT_CHARACTER);
    let is_short = |word: &str| word.chars().count() <= LONGEST_WORD;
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
    Ok((ListedWord { secret: secret.concat(), clues }, doubt))
}

/// Removes the lines that start with `#`, and obeys those with which Anki describes its columns.
fn take_comments(records: &mut Vec<Record>, list: &mut List<ListedWord>) {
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
        let in_short = |row: &Row<ListedWord>| {
            let word =
                row.reading.as_ref().map(|it| format!("{}({})", it.secret, it.clues.join(" ")));
            let mark = if row.remark.is_some() { "?" } else { "" };
            format!("{}:{}{mark}", row.line, word.unwrap_or_default())
        };
        let rows: Vec<String> = list.rows.iter().map(in_short).collect();
        let right = "1:Secret(Clues) 2:1(one first) 3:icecream(cold)? 4:città() 5:? 6:?";
        assert_eq!(rows.join(" "), right);
    }
}
