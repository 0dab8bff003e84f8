//! Moodle's grading worksheet, filled in, and a zip of feedback pages that it files by itself.
//!
//! Moodle finds the worksheet's columns by their headings in its own language, so only the cells
//! of grades and comments are changed. It files a page by the number in its folder's name.

use std::io::{Seek, Write};

use anyhow::Result;
use maud::html;
use regex::regex;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::WORDING;
use super::class_zip::{as_listed, file_name};
use crate::classes::Pupil;
use crate::course::{Returned, Task, Work};
use crate::marking::{Clue, Match, Matcher};
use crate::wire::Msg;

pub struct Filled<'a> {
    pub worksheet: Vec<u8>,
    /// Those who got a grade, each with their number in Moodle.
    pub graded: Vec<(&'a Pupil, String, Returned)>,
    /// Of everyone who did not, in the worksheet or in the class.
    pub remarks: Vec<Msg>,
}

struct Columns {
    grade: usize,
    comment: Option<usize>,
}

pub fn fill<'a>(bytes: &[u8], task: &Task, class: &[(&'a Pupil, Work)]) -> Result<Filled<'a>, Msg> {
    let not_one = || WORDING.msg("not-a-worksheet");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(bytes);
    let mut rows: Vec<Vec<String>> =
        reader.deserialize().collect::<Result<_, _>>().map_err(|_| not_one())?;
    let (headings, pupils) = rows.split_first_mut().ok_or_else(not_one)?;
    let numbers: Vec<String> =
        pupils.iter().map(|row| participant(row)).collect::<Option<_>>().ok_or_else(not_one)?;
    let columns = Columns::of(headings, pupils).ok_or_else(not_one)?;
    let owners = owners(pupils, &numbers, columns.grade, class);

    let mut remarks = Vec::from_iter(columns.comment.is_none().then(|| WORDING.msg("no-comments")));
    let mut graded = Vec::new();
    for ((row, number), owner) in pupils.iter_mut().zip(numbers).zip(&owners) {
        let Some((pupil, work)) = owner.map(|at| &class[at]) else {
            remarks.push(WORDING.msg("row-is-nobodys").with("row", row[..2].join(", ")));
            continue;
        };
        let Some(ready) = work.ready(task) else {
            remarks.push(WORDING.msg("no-mark-yet").with("name", pupil.person.full_name()));
            continue;
        };
        let (rubric, most) = (&task.terms.rubric, number_in(&row[columns.grade + 1]));
        let grade = rubric.mark(ready.share) / rubric.top * most.unwrap_or_default();
        // Moodle takes a decimal point in every language.
        row[columns.grade] = format!("{grade:.2}");
        if let Some(column) = columns.comment.filter(|_| !ready.review.comment.is_empty()) {
            row[column] = as_html(&ready.review.comment);
        }
        graded.push((*pupil, number, ready));
    }
    let absent = class.iter().enumerate().filter(|(at, _)| !owners.contains(&Some(*at)));
    let absent = absent.map(|(_, (pupil, _))| pupil.person.full_name());
    remarks.extend(absent.map(|name| WORDING.msg("not-in-worksheet").with("name", name)));

    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    rows.iter().try_for_each(|row| writer.write_record(row)).map_err(|_| not_one())?;
    Ok(Filled { worksheet: writer.into_inner().map_err(|_| not_one())?, graded, remarks })
}

/// From the first cell, which is `Participant 1234` in English.
fn participant(row: &[String]) -> Option<String> {
    Some(regex!(r"^\D+(\d+)$").captures(row.first()?)?[1].to_owned())
}

fn number_in(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

impl Columns {
    /// The grade comes just before the maximum, which is the same decimal in every row. A grade
    /// can be that too, but no later column can.
    fn of(headings: &[String], rows: &[Vec<String>]) -> Option<Columns> {
        let is_maximum = |&at: &usize| {
            let first = rows.first().map_or("", |row| &row[at]);
            regex!(r"^\d+[.,]\d+$").is_match(first) && rows.iter().all(|row| row[at] == first)
        };
        let by_heading = headings.iter().position(|it| it.eq_ignore_ascii_case("maximum grade"));
        let maximum = by_heading.or_else(|| (0..headings.len()).rfind(is_maximum))?;
        let is_comment = |&at: &usize| regex!("(?i)feedback|comment").is_match(&headings[at]);
        let is_sound = maximum > 1 && rows.iter().all(|row| number_in(&row[maximum]) > Some(0.0));
        let comment = (maximum..headings.len()).rfind(is_comment);
        is_sound.then(|| Columns { grade: maximum - 1, comment })
    }
}

/// Each row's pupil, if that is beyond doubt and no other row's is the same.
fn owners(
    rows: &[Vec<String>],
    numbers: &[String],
    grade: usize,
    class: &[(&Pupil, Work)],
) -> Vec<Option<usize>> {
    let matcher = Matcher::new(&as_listed(class));
    let owner = |(row, number): (&Vec<String>, &String)| {
        let by_number =
            class.iter().position(|(_, work)| work.participant.as_ref() == Some(number));
        let is_theirs = |email: &String| {
            !email.is_empty() && row[..grade].iter().any(|cell| cell.to_lowercase() == *email)
        };
        let has_address =
            |(pupil, _): &(&Pupil, _)| pupil.listing.iter().any(|it| is_theirs(&it.email));
        let by_name = || match matcher.match_all(&[&Clue { text: row[1].clone(), number: None }])[..]
        {
            [Match::Pupil { index, is_exact: true }] => Some(index),
            _ => None,
        };
        by_number.or_else(|| class.iter().position(has_address)).or_else(by_name)
    };
    let owners: Vec<Option<usize>> = rows.iter().zip(numbers).map(owner).collect();
    let is_sole = |at: &usize| owners.iter().filter(|other| **other == Some(*at)).count() == 1;
    owners.iter().map(|owner| owner.filter(is_sole)).collect()
}

/// Moodle reads a comment as HTML. A sign that would begin a formula becomes an entity too.
fn as_html(comment: &str) -> String {
    let escaped = html! { (comment) }.into_string().replace('\n', "<br>");
    let entity = |sign: &regex::Captures<'_>| format!("&#{};", sign[0].as_bytes()[0]);
    regex!("^[-=+@]").replace(&escaped, entity).into_owned()
}

/// Each page comes with its pupil and their number in Moodle.
pub fn write_pages<'a>(
    pages: impl Iterator<Item = Result<(&'a Pupil, &'a str, String)>>,
    out: impl Write + Seek,
) -> Result<()> {
    let mut zip = ZipWriter::new(out);
    for page in pages {
        let (pupil, number, page) = page?;
        // Moodle splits the path at underscores.
        let name = file_name(&pupil.person.full_name().replace('_', " "));
        let path = format!("{name}_{number}_assignsubmission_file_/feedback.html");
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(page.as_bytes())?;
    }
    Ok(zip.finish().map(drop)?)
}
