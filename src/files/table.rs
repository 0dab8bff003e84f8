//! Splits text into rows of cells, finding the separator by itself.

use anyhow::{Result, ensure};

/// From the least likely to turn up inside a cell to the most, which is how ties are settled.
pub const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// A row that has something in it.
#[derive(Debug, Clone)]
pub struct Row {
    /// Counted from 1, as in a text editor.
    pub line: usize,
    /// Trimmed. The empty ones are kept, so that columns line up.
    pub cells: Vec<String>,
    /// An empty row comes next, and after it something other than a comment: so titles are set off.
    pub stands_apart: bool,
}

impl Row {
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
        self.filled().count() == 1
    }

    pub fn starts_with_hash(&self) -> bool {
        self.first_filled().starts_with('#')
    }

    /// The row as an error message shows it.
    pub fn quoted(&self) -> String {
        quote(&self.filled().collect::<Vec<_>>().join(", "))
    }
}

/// A value as an error message shows it: in quotes, on one line, and not too long.
pub fn quote(value: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = value.chars().take(SHOWN).collect();
    let ellipsis = if start.len() < value.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", start.replace(['\n', '\t'], " "))
}

/// Text in lower case with only its letters and digits, for comparing with known headings.
pub fn squash(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether `word`, in any letter case, is one of the words of `list`.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether a word is a list's bullet, or its `12.` or `12)`.
pub fn is_list_mark(word: &str) -> bool {
    matches!(word, "-" | "*" | "•" | "·") || word.strip_suffix(['.', ')']).is_some_and(is_number)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn rows(text: &str) -> Result<Vec<Row>> {
    let separator = text.lines().next().and_then(declared_separator);
    let separator = separator.unwrap_or_else(|| likeliest_separator(text));
    let text = prepare(text, separator);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(u8::try_from(separator)?)
        .from_reader(text.as_bytes());

    let mut rows: Vec<Row> = Vec::new();
    let mut record = csv::StringRecord::new();
    let (mut offset, mut next_line, mut last_filled_line) = (0, 1, 0);
    while reader.read_record(&mut record)? {
        // The reader's own line numbers ignore the blank lines that it skips.
        let end = usize::try_from(reader.position().byte())?;
        let source = text.get(offset..end).unwrap_or_default();
        let line = next_line + source.len() - source.trim_start_matches('\n').len();
        (offset, next_line) = (end, next_line + source.matches('\n').count());

        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        let row = Row { line, cells, stands_apart: false };
        ensure!(
            !source.trim().contains('\n') || source.matches('"').count().is_multiple_of(2),
            "line {line}: a quotation mark is opened and never closed; close it or remove it"
        );
        if row.filled().all(is_ruling) {
            continue;
        }
        if let Some(previous) = rows.last_mut() {
            previous.stands_apart = line > last_filled_line + 1 && !row.starts_with_hash();
        }
        last_filled_line = next_line - 1;
        rows.push(row);
    }
    Ok(rows)
}

/// Excel's `sep=;`.
fn declared_separator(line: &str) -> Option<char> {
    let (key, value) = line.trim_matches(['"', ' ']).split_once('=')?;
    let separator = value.chars().next().filter(char::is_ascii);
    separator.filter(|_| key.eq_ignore_ascii_case("sep"))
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
    let mut prepared = String::with_capacity(text.len() + 1);
    for (index, line) in text.lines().enumerate() {
        let line = line.trim_start_matches(' ');
        let is_declaration = index == 0 && declared_separator(line).is_some();
        let is_code_fence = line.starts_with("```");
        if line.starts_with("# ") {
            prepared.push_str(&line.replace('"', ""));
        } else if !is_declaration && !is_code_fence {
            prepared.push_str(&line.replace(&spaced_quote, &quote));
        }
        prepared.push('\n');
    }
    prepared
}

/// A cell such as `-----`, drawn under a heading or standing for nothing.
fn is_ruling(cell: &str) -> bool {
    cell.chars().all(|c| "-=_: ".contains(c) || SEPARATORS.contains(&c))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> Vec<String> {
        let show = |row: &Row| format!("{}:{}", row.line, row.cells.join("/"));
        rows(text).unwrap().iter().map(show).collect()
    }

    #[test]
    fn the_separator_is_found() {
        for text in ["a, b;c", "a, b\tc", "\"a, b\",c", " \"a, b\", \"c\"", "a, b | c"] {
            assert_eq!(shown(text), ["1:a, b/c"], "{text}");
        }
        assert_eq!(shown("sep=,\na;b,c"), ["2:a;b/c"]);
    }

    #[test]
    fn line_numbers_count_every_line() {
        assert_eq!(shown("```\n\na,\"b\nc\"\n,\n  \n\n--,--\nd,e\n```"), ["3:a/b\nc", "9:d/e"]);
    }

    #[test]
    fn an_open_quote_does_not_swallow_the_rows_after_it() {
        let fault = rows("a,b\nc,\"d\ne,f\n").unwrap_err().to_string();
        assert!(fault.starts_with("line 2: a quotation mark"), "{fault}");
    }
}
