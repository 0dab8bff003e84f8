//! Splits a file into records of cells, finding the separator by itself.

use regex::regex;

use super::list::List;
use super::record::Record;
use super::{MAX_BYTES, WORDING, plain_text, sheet};
use crate::text::Encoding;
use crate::wire::Msg;

/// From the least likely to turn up inside a cell to the most, which is how ties are settled.
pub const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// The records, and a list with no rows yet that has any remark on the file.
pub fn read<T>(bytes: &[u8], encoding: Option<Encoding>) -> Result<(Vec<Record>, List<T>), Msg> {
    plain_text::refuse_other_formats(bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(WORDING.msg("too-big"));
    }
    let is_sheet = bytes.starts_with(b"PK\x03\x04");
    let (mut records, remark) = if is_sheet {
        sheet::read(bytes)?
    } else {
        let (text, guess) = plain_text::read(bytes, encoding)?;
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
