//! Works out which rows of a class list are pupils, and which columns hold their names.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::first_names;
use super::heading::Heading;
use super::person::{self, Order};
use crate::files::table::{Row, is_among, is_number};

pub const NO_PUPILS: &str =
    "there are no pupils in this file; write one a line, such as: Rossi, Marco";
const ADD_HEADER: &str =
    "add a first line that names the columns, such as: Surname, First name, Notes";

/// Words that give away a title or a total. None of them is a likely surname.
const CAPTION_WORDS: &str = "alunni class classe coding computer computing docente elenco grade \
    informatica istituto liceo lista matematica mathematics maths prof pupils registro report \
    roster school science scolastico scuola sezione studenti students teacher tecnologia total \
    totale year";
/// Lines that a school's software, or the teacher, puts above or below the class.
const SIGNATURE_OPENERS: &str =
    "docente esportato exported generated generato insegnante printed stampato teacher";
/// Italian classes go by their year and a letter.
const YEARS: &str = "prima seconda terza quarta quinta";

pub struct Layout {
    pub names: NameColumns,
    pub nickname: Option<usize>,
    /// The most cells that a row can fill.
    pub width: usize,
    /// Empty if the list has no header.
    pub headings: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum NameColumns {
    Apart {
        first_name: usize,
        surname: usize,
    },
    /// Unless the heading `stated` the order, it is only the custom, and the names may overrule it.
    Together {
        column: usize,
        order: Order,
        stated: bool,
    },
    Absent,
}

/// The layout, and the rows that are left without the header, titles, totals and comments.
pub fn discover(mut rows: Vec<Row>) -> Result<(Layout, Vec<Row>)> {
    let header = take_header(&mut rows)?;
    // A long export repeats its header on every page.
    let is_header = |row: &Row| header.as_ref().is_some_and(|header| header.cells == row.cells);
    rows.retain(|row| !is_comment(row) && !is_header(row) && !is_total(row) && !is_signature(row));

    // One heading over several columns is no more than a title.
    let header = header.filter(|header| !header.has_one_cell() || !has_columns(&rows));
    if let Some(layout) = header.as_ref().and_then(headed_layout) {
        return Ok((layout, rows));
    }
    drop_titles(&mut rows)?;
    Ok((inferred_layout(&rows)?, rows))
}

/// Removes the header and whatever is above it.
fn take_header(rows: &mut Vec<Row>) -> Result<Option<Row>> {
    let scored = (0..rows.len()).map(|index| (header_score(rows, index), Reverse(index)));
    let Some((1.., Reverse(index))) = scored.max() else {
        return Ok(None);
    };
    if let [.., above, header] = &rows[..=index] {
        let is_like_a_pupil = above.filled().count() == header.filled().count()
            && !(above.stands_apart || is_comment(above) || is_caption(above));
        ensure!(
            !is_like_a_pupil,
            "line {}: {} is above the header on line {}; move the header to the top, or start this line with # if it is not a pupil",
            above.line,
            above.quoted(),
            header.line
        );
    }
    Ok(rows.drain(..=index).next_back())
}

/// How many headings a row has. "Student" all the way down a column is a value, not a heading.
fn header_score(rows: &[Row], index: usize) -> usize {
    let neighbours = [index.checked_sub(1), Some(index + 1)].map(|at| rows.get(at?));
    let is_heading = |&(column, cell): &(usize, &String)| {
        Heading::of(cell).is_some_and(|heading| heading != Heading::Other || index == 0)
            && !neighbours.iter().flatten().any(|row| row.cell(column) == *cell)
    };
    let headings: Vec<_> = rows[index].cells.iter().enumerate().filter(is_heading).collect();
    match headings[..] {
        [(_, only)] if Heading::is_also_a_name(only) => 0,
        _ => headings.len(),
    }
}

fn headed_layout(header: &Row) -> Option<Layout> {
    let headings: Vec<_> = header.cells.iter().map(|cell| Heading::of(cell)).collect();
    let find = |wanted| headings.iter().position(|&heading| heading == Some(wanted));
    let together = |column, order, stated| NameColumns::Together { column, order, stated };
    let whole_name = headings.iter().enumerate().find_map(|(column, heading)| match (*heading)? {
        Heading::Both(order) => Some(together(column, order, true)),
        Heading::Pupil(order) => Some(together(column, order, false)),
        _ => None,
    });

    let columns = (find(Heading::FirstName), find(Heading::Surname), find(Heading::Name));
    let names = match (columns, whole_name) {
        ((Some(first_name), Some(surname), _), _)
        | ((None, Some(surname), Some(first_name)), _)
        | ((Some(first_name), None, Some(surname)), _) => {
            NameColumns::Apart { first_name, surname }
        }
        (_, Some(whole_name)) => whole_name,
        ((_, _, Some(column)), _) => together(column, Order::SurnameLast, false),
        ((Some(column), _, _), _) => together(column, Order::FirstNameOnly, true),
        ((_, Some(column), _), _) => together(column, Order::SurnameOnly, true),
        _ => NameColumns::Absent,
    };
    let nickname = find(Heading::Nickname).or_else(|| find(Heading::Username));
    let is_usable = nickname.is_some() || !matches!(names, NameColumns::Absent);
    let headings = header.cells.clone();
    is_usable.then_some(Layout { names, nickname, width: headings.len(), headings })
}

fn drop_titles(rows: &mut Vec<Row>) -> Result<()> {
    let has_columns = has_columns(rows);
    // In some lists every pupil has their class after their name.
    let is_one_coded = rows.iter().filter(|row| names_a_class(row)).count() == 1;
    let is_title = |row: &&Row| {
        let is_class_code = row.first_filled().starts_with(char::is_numeric)
            && person::words(row.first_filled()).iter().all(|word| !could_be_name(word));
        let is_of_a_class = is_class_code || is_one_coded && names_a_class(row);
        is_caption(row) || row.has_one_cell() && (is_of_a_class || has_columns && row.stands_apart)
    };
    rows.drain(..rows.iter().take_while(is_title).count());

    if let [first, second, _, ..] = &rows[..] {
        ensure!(
            !first.has_one_cell() || !first.stands_apart || second.stands_apart,
            "line {}: {} could be a title or a pupil; start the line with # if it is a title, or remove the empty line after it if it is a pupil",
            first.line,
            first.quoted()
        );
    }
    Ok(())
}

/// With no header to go by, the columns of names are found by what is in them.
fn inferred_layout(rows: &[Row]) -> Result<Layout> {
    let Some(first) = rows.first() else { bail!(NO_PUPILS) };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let columns_of = |is_name: fn(&str) -> bool| -> Vec<usize> {
        let mut counts = vec![0; width];
        for (column, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
            counts[column] += usize::from(is_name(cell));
        }
        (0..width).filter(|&column| 2 * counts[column] > rows.len()).collect()
    };
    let mut columns = columns_of(could_be_name);
    if columns.len() > 1 {
        columns.retain(|&column| !is_category(rows, column));
    }
    if columns.is_empty() {
        // Names such as pc01 count only when there are no better ones.
        columns = columns_of(|cell| cell.starts_with(char::is_alphabetic) && !cell.contains('@'));
    }

    let names = match columns[..] {
        [column] => NameColumns::Together { column, order: Order::SurnameFirst, stated: false },
        [left, right] if !holds_full_names(rows, left, right) => {
            let pairs = rows.iter().map(|row| format!("{} {}", row.cell(left), row.cell(right)));
            match Order::evident(pairs) {
                Some(Order::SurnameLast) => NameColumns::Apart { first_name: left, surname: right },
                _ => NameColumns::Apart { first_name: right, surname: left },
            }
        }
        _ => bail!(
            "line {}: it is not clear where the name is in {}; {ADD_HEADER}",
            first.line,
            first.quoted()
        ),
    };
    Ok(Layout { names, nickname: None, width, headings: Vec::new() })
}

/// Whether either column has whole names all the way down, so that the other is something else.
fn holds_full_names(rows: &[Row], left: usize, right: usize) -> bool {
    let is_full = |column| rows.iter().all(|row| person::has_several_names(row.cell(column)));
    rows.len() > 2 && (is_full(left) || is_full(right))
}

/// Whether a column only repeats a few values, such as "yes" and "no".
fn is_category(rows: &[Row], column: usize) -> bool {
    let values: HashSet<_> = rows.iter().map(|row| row.cell(column)).collect();
    let is_first_name = |value: &&str| first_names::is_common(value);
    values.len() <= 2 && rows.len() >= 3 * values.len() && !values.iter().any(is_first_name)
}

pub fn could_be_name(cell: &str) -> bool {
    let name = person::words(cell).concat();
    // One letter is a class section or a sex, except in scripts where it is a whole name.
    name.len() > 1
        && name.contains(char::is_alphabetic)
        && !name.contains(|c: char| c.is_numeric() || c == '@')
}

fn has_columns(rows: &[Row]) -> bool {
    2 * rows.iter().filter(|row| !row.has_one_cell()).count() > rows.len()
}

/// A row that starts with `#`, unless that is a number (`#12`) or a spreadsheet's `#REF!` or `###`.
fn is_comment(row: &Row) -> bool {
    let cell = row.first_filled();
    let is_value = cell.trim_start_matches('#').bytes().all(|byte| byte.is_ascii_digit())
        || !cell.contains(' ') && cell.contains(['!', '?', '/']);
    row.starts_with_hash() && (!is_value || row.has_one_cell() && cell.ends_with('#'))
}

fn is_caption(row: &Row) -> bool {
    let text = row.first_filled();
    row.filled().count() <= 2
        && (text.ends_with(':') || person::words(text).into_iter().any(is_caption_word))
}

/// A caption with a figure, such as "Total: 27" or "Class 3B", is no pupil wherever it stands.
fn is_total(row: &Row) -> bool {
    row.first_filled().split(' ').next().is_some_and(is_caption_word)
        && row.filled().skip(1).all(is_number)
        && row.filled().any(|cell| cell.contains(char::is_numeric))
}

/// "Latino 3B" and "Terza B".
fn names_a_class(row: &Row) -> bool {
    let is_section = |text: &str| text.len() == 1 && text.starts_with(char::is_alphabetic);
    let [.., before, last] = person::words(row.first_filled())[..] else { return false };
    let section = last.trim_start_matches(|c: char| c.is_ascii_digit());
    is_section(section) && (section != last || is_among(YEARS, before))
}

/// "Teacher: Ms Green" or "Printed on 3 May".
fn is_signature(row: &Row) -> bool {
    let label = row.first_filled().split([' ', ':']).next().unwrap_or_default();
    is_among(SIGNATURE_OPENERS, label)
}

fn is_caption_word(word: &str) -> bool {
    is_among(CAPTION_WORDS, word.trim_end_matches([':', '.']))
}
