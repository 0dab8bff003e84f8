//! A judge's part in drawing its marks.

use anyhow::{Context, Result};
use maud::Markup;

use super::links::Links;
use crate::course::{Assessment, Findings, HandIn};
use crate::files::Cell;
use crate::marking::judge::Judge;
use crate::marking::marks::{Marks, Row};
use crate::wire::Msg;

/// The rest of a report is the same for every judge.
pub trait Reporter: Judge {
    /// CSS for its summary.
    const STYLE: &'static str = "";

    fn title(marks: &Marks<Self>) -> String;
    /// The rows, in the order of marks.csv.
    fn order(marks: &Marks<Self>) -> Vec<usize>;
    /// The columns up to `note`, and those after the class list's own.
    fn columns(marks: &Marks<Self>) -> [Vec<Column>; 2];
    /// A cell for each of those columns.
    fn cells(marks: &Marks<Self>, row: usize) -> [Vec<Cell>; 2];
    /// The teacher's report.
    fn summary(marks: &Marks<Self>, links: &Links) -> Markup;
    /// What a pupil is told of their mark. It names no other pupil.
    fn findings(marks: &Marks<Self>, mark: &Self::Mark) -> Findings;
    /// How they can get the same at home.
    fn at_home(marks: &Marks<Self>) -> Msg;
    fn terminal(marks: &Marks<Self>) -> String;
}

pub struct Column {
    /// In marks.csv, where it is the same in every language.
    pub key: String,
    /// In marks.xlsx.
    pub heading: String,
}

impl Column {
    /// `keys` has spaces between them, and `headings` bars.
    pub fn several(keys: &str, headings: &str) -> Vec<Column> {
        let column =
            |(key, heading): (&str, &str)| Column { key: key.into(), heading: heading.into() };
        keys.split(' ').zip(headings.split(" | ")).map(column).collect()
    }
}

pub fn findings_of<J: Reporter>(marks: &Marks<J>, row: &Row<J::Mark>) -> Findings {
    match &row.result {
        Ok(mark) => J::findings(marks, mark),
        Err(it) => Findings::Unbuilt {
            status: it.status,
            why: it.why.clone(),
            message: it.message.clone(),
        },
    }
}

/// From the marks of a class of one.
pub fn assessment<J: Reporter>(mut marks: Marks<J>) -> Result<Assessment> {
    let row = marks.rows.first().context("no submission")?;
    let findings = match row.result.as_ref().err().filter(|it| it.is_ours) {
        Some(_) if !marks.remarks.is_empty() => Findings::NotRun { why: marks.remarks.join(" ") },
        Some(unmarked) => Findings::NotRun { why: unmarked.why.clone() },
        None => findings_of(&marks, row),
    };
    let hand_in = marks.rows.swap_remove(0).hand_in.unwrap_or_default();
    Ok(Assessment { hand_in: HandIn { origin: String::new(), ..hand_in }, findings })
}
