//! A row of a file that has something in it, and the tests that every reader puts to rows.

use super::WORDING;
use super::list::{List, Row, Verdict};
use crate::wire::Msg;

#[derive(Debug, Clone)]
pub struct Record {
    pub line: usize,
    pub last_line: usize,
    /// Trimmed. The empty ones are kept, so that columns line up.
    pub cells: Vec<String>,
    /// An empty row comes next, and after it something other than a comment: so titles are set off.
    pub stands_apart: bool,
    /// Why it may not be what it is read as.
    pub doubt: Option<&'static str>,
}

impl Record {
    pub fn new(line: usize, last_line: usize, cells: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let cells = cells.into_iter().map(|cell| cell.as_ref().trim().to_owned()).collect();
        Record { line, last_line, cells, stands_apart: false, doubt: None }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn first_filled(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn has_one_cell(&self) -> bool {
        self.filled().take(2).count() == 1
    }

    /// Only this form is surely meant as one: `#1` and `#REF!` are values.
    pub fn is_comment(&self) -> bool {
        let after = self.first_filled().strip_prefix('#').map(|it| it.trim_start_matches('#'));
        after.is_some_and(|it| it.starts_with(' ') || it.is_empty() && self.has_one_cell())
    }

    pub fn read_as<T>(&self, verdict: Verdict<T>) -> Row<T> {
        let text = self.filled().collect::<Vec<_>>().join(", ");
        let (reading, remark) = match verdict {
            Ok((reading, doubt)) => (Some(reading), doubt),
            Err(why) => (None, Some(why)),
        };
        Row { line: self.line, text: text.replace(['\n', '\t'], " "), reading, remark }
    }

    /// `why` is one of this folder's sentences.
    pub fn left_out<T>(&self, why: &'static str) -> Row<T> {
        self.read_as(Err(WORDING.msg(why)))
    }
}

/// Moves each record that has a fault to the list, as a row that is left out.
pub fn sift<T>(
    records: &mut Vec<Record>,
    list: &mut List<T>,
    fault: impl Fn(&Record) -> Option<Msg>,
) {
    records.retain(|record| {
        let Some(why) = fault(record) else { return true };
        list.rows.push(record.read_as(Err(why)));
        false
    });
}

pub fn width(records: &[Record]) -> usize {
    records.iter().map(|record| record.cells.len()).max().unwrap_or(0)
}

/// Whether more than half of the items pass the test.
pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}

/// Text in lower case with only its letters and digits, for comparing with known headings.
pub fn squash(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether `word`, in any letter case, is one of the words of `list`.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
