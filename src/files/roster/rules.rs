//! Which rows of a class list are pupils. In each table, the first rule that fits decides.
//!
//! A row that is shaped like the rest is a pupil, unless it has no word that could be a name.
//! Labels only settle whether a row that stands out is left out, or kept with a doubt.

use regex::regex;

use super::layout::Layout;
use super::person;
use super::pupil::Pupil;
use super::shape::{Shape, doubt_asides, shapes};
use crate::files::record::{Record, is_among, sift};
use crate::files::{List, WORDING};

/// The id of a remark.
type Why = &'static str;
type Fault = fn(&Record, &Layout) -> bool;
type Sign = fn(&Shape) -> bool;

/// Rows that are left out whatever the others are like.
const FAULTS: [(Fault, Why); 7] = [
    (is_comment, "comment"),
    (is_staff, "staff"),
    (has_no_name, "no-name"),
    (has_colon_in_name, "caption"),
    (has_lost_a_letter, "lost-letter"),
    (has_sign_in_name, "sign-in-name"),
    (is_wider_than_header, "too-many-cells"),
];

/// Rows that are left out as titles, totals and the like.
const CAPTIONS: [Sign; 5] =
    [is_unknown_header, is_title, is_row_of_points, has_only_labels, has_label_and_stands_out];

/// Rows that are kept, for the teacher to check.
const DOUBTS: [(Sign, Why); 4] = [
    (|row| row.labels > 0, "perhaps-caption"),
    (|row| is_top(row) && !row.has_first_name, "perhaps-caption"),
    (|row| row.oddities > 0, "odd-row"),
    (|row| row.has_note, "note"),
];

const STAFF: &str = "docente insegnante organiser organizer organizzatore teacher";

/// Moves the rows that are no pupils to the list, and marks those that may not be.
pub fn keep_pupils(records: &mut Vec<Record>, layout: &Layout, list: &mut List<Pupil>) {
    doubt_asides(records);
    sift(records, list, |record| {
        FAULTS.iter().find(|(fits, _)| fits(record, layout)).map(|(_, why)| WORDING.msg(why))
    });
    if layout.names.is_empty() {
        return;
    }
    let shapes = shapes(records, layout);
    for (record, shape) in std::mem::take(records).into_iter().zip(shapes) {
        let shape = Shape { is_first: records.is_empty(), ..shape };
        if CAPTIONS.iter().any(|fits| fits(&shape)) {
            list.rows.push(record.left_out("caption"));
        } else {
            let doubt = DOUBTS.iter().find(|(fits, _)| fits(&shape)).map(|(_, why)| *why);
            records.push(Record { doubt, ..record });
        }
    }
}

/// `#12` and `#REF!` are values.
fn is_comment(record: &Record, _: &Layout) -> bool {
    let first = record.first_filled();
    first.starts_with('#') && !regex!(r"^#+\d*$|^\S*[!?/]\S*$").is_match(first)
}

fn is_staff(record: &Record, layout: &Layout) -> bool {
    layout.role.is_some_and(|at| is_among(STAFF, record.cell(at)))
}

fn has_no_name(record: &Record, layout: &Layout) -> bool {
    layout.name_cells(record).iter().all(|cell| person::words(cell).is_empty())
        && layout.nickname.is_none_or(|at| record.cell(at).is_empty())
}

fn has_colon_in_name(record: &Record, layout: &Layout) -> bool {
    name_has(&[':'], record, layout)
}

fn has_lost_a_letter(record: &Record, layout: &Layout) -> bool {
    name_has(&['?', char::REPLACEMENT_CHARACTER], record, layout)
}

fn has_sign_in_name(record: &Record, layout: &Layout) -> bool {
    name_has(&['\n', '\t', ';', '|', '@', '>', '=', '#'], record, layout)
}

/// As when a name has a comma and no quotes.
fn is_wider_than_header(record: &Record, layout: &Layout) -> bool {
    layout.name_cells(record).len() == 1
        && (1..record.filled().count()).contains(&layout.headings.len())
}

fn name_has(signs: &[char], record: &Record, layout: &Layout) -> bool {
    layout.name_cells(record).iter().any(|cell| person::without_aside(cell).contains(signs))
}

/// Headings in a language that we do not know.
fn is_unknown_header(row: &Shape) -> bool {
    has_no_known_word(row) && is_top(row) && row.has_word_over_data
}

fn is_title(row: &Shape) -> bool {
    has_no_known_word(row) && is_top(row) && row.is_aside && row.has_one_cell
}

/// In a gradebook it comes first, and is unlike a pupil's row in several ways.
fn is_row_of_points(row: &Shape) -> bool {
    has_no_known_word(row) && row.is_first && row.oddities > 1
}

/// "Class average".
fn has_only_labels(row: &Shape) -> bool {
    row.labels > 0 && row.other_words == 0
}

/// "Prof Rossi" above the list is left out, but "Anna Scuola" is a pupil anywhere.
fn has_label_and_stands_out(row: &Shape) -> bool {
    let is_at_edge = is_top(row) || row.begins_with_label && row.is_in_footer;
    let fills_both_columns = row.name_columns == 2 && row.other_words == 1;
    let stands_out = row.oddities > 0 || row.labels > 1 || is_at_edge && !fills_both_columns;
    let is_label_a_surname =
        !row.begins_with_label || row.labels == 1 && row.are_others_first_names;
    row.labels > 0 && stands_out && !(row.has_first_name && is_label_a_surname)
}

fn has_no_known_word(row: &Shape) -> bool {
    row.labels == 0 && !row.has_first_name
}

fn is_top(row: &Shape) -> bool {
    row.is_first && !row.has_header
}
