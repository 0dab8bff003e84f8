//! Splits a file into records of cells, finding the separator by itself.

use regex::regex;

use super::list::{List, Row, Verdict};
use super::{Encoding, MAX_BYTES, WORDING, sheet, text};
use crate::wire::Msg;

/// From the least likely to turn up inside a cell to the most, which is how ties are settled.
pub const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// A row that has something in it.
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

/// The records, and a list with no rows yet that has any remark on the file.
pub fn read<T>(bytes: &[u8], encoding: Option<Encoding>) -> Result<(Vec<Record>, List<T>), Msg> {
    text::refuse_other_formats(bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(WORDING.msg("too-big"));
    }
    let is_sheet = bytes.starts_with(b"PK\x03\x04");
    let (mut records, remark) = if is_sheet {
        sheet::read(bytes)?
    } else {
        let (text, guess) = text::read(bytes, encoding)?;
        (split(&text).map_err(|_| WORDING.msg("not-text"))?, guess)
    };
    // A cell such as `-----` is drawn under a heading, or stands for nothing.
    records.retain(|record| !record.filled().all(|it| regex!("^[-=_: \t|;,]*$").is_match(it)));
    for at in 1..records.len() {
        let is_gap = records[at].line > records[at - 1].last_line + 1;
        records[at - 1].stands_apart = is_gap && !records[at].first_filled().starts_with('#');
    }
    let is_encoding_guessed = remark.is_some() && !is_sheet;
    Ok((records, List { rows: Vec::new(), remarks: Vec::from_iter(remark), is_encoding_guessed }))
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

    pub fn left_out<T>(&self, why: &'static str) -> Row<T> {
        self.read_as(Err(WORDING.msg(why)))
    }
}

/// Moves each record that has a fault to the list, as a row that is left out.
pub fn sift<T>(
    records: &mut Vec<Record>,
    list: &mut List<T>,
    fault: impl Fn(&Record) -> Option<&'static str>,
) {
    records.retain(|record| {
        let Some(why) = fault(record) else { return true };
        list.rows.push(record.left_out(why));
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

fn split(text: &str) -> anyhow::Result<Vec<Record>> {
    // Excel may name the separator on a first line of its own.
    let declared = regex!(r#"(?i)^[" ]*sep=([\t -~]).*"#);
    let separator = declared.captures(text).and_then(|found| found[1].chars().next());
    let separator = separator.unwrap_or_else(|| likeliest_separator(text));
    let text = prepare(&declared.replace(text, ""), separator);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(u8::try_from(separator)?)
        .from_reader(text.as_bytes());

    let (mut records, mut cells) = (Vec::new(), csv::StringRecord::new());
    let (mut offset, mut next_line) = (0, 1);
    while reader.read_record(&mut cells)? {
        // The reader's own line numbers ignore the blank lines that it skips.
        let end = usize::try_from(reader.position().byte())?;
        let source = text.get(offset..end).unwrap_or_default();
        let line = next_line + source.len() - source.trim_start_matches('\n').len();
        (offset, next_line) = (end, next_line + source.matches('\n').count());
        records.push(Record::new(line, next_line - 1, &cells));
    }
    Ok(records)
}

/// The separator that the most lines have outside quotes.
fn likeliest_separator(text: &str) -> char {
    let lines_with = |separator: &char| {
        let has_it = |line: &&str| line.split('"').step_by(2).any(|part| part.contains(*separator));
        text.lines().filter(|line| !line.starts_with("# ")).filter(has_it).count()
    };
    SEPARATORS.into_iter().rev().max_by_key(lines_with).unwrap_or(',')
}

/// Clears away what would mislead the CSV reader, leaving every line where it is.
fn prepare(text: &str, separator: char) -> String {
    let (spaced_quote, quote) = (format!("{separator} \""), format!("{separator}\""));
    let lines: Vec<&str> = text.lines().map(|line| line.trim_start_matches(' ')).collect();
    let (mut prepared, mut is_open) = (String::with_capacity(text.len() + 1), false);
    for (index, line) in lines.iter().enumerate() {
        let (mut line, was_open) = (line.replace(&spaced_quote, &quote), is_open);
        if line.starts_with("```") {
            line.clear();
        }
        if !is_open && line.starts_with("# ") {
            line = line.replace('"', "");
        }
        if !line.matches('"').count().is_multiple_of(2) {
            is_open = !is_open && closes_quotes(&lines[index + 1..], separator);
            // A stray quotation mark would swallow the rows after it.
            if let Some(stray) = line.rfind('"').filter(|_| !is_open && !was_open) {
                line.remove(stray);
            }
        }
        prepared.extend([&line, "\n"]);
    }
    prepared
}

/// Whether the next quotation mark is at the end of a cell.
fn closes_quotes(lines: &[&str], separator: char) -> bool {
    let is_at_end = |rest: &str| rest.trim().is_empty() || rest.starts_with(separator);
    let verdict = |line: &&str| line.replace("\"\"", "").split_once('"').map(|it| is_at_end(it.1));
    lines.iter().find_map(verdict).unwrap_or(false)
}
