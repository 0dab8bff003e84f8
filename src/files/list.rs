//! How a file was read, row by row.

use super::WORDING;
use crate::wire::{Msg, Value};

const LONGEST_QUOTATION: usize = 60;
const MOST_BRIEF_REMARKS: usize = 12;

#[derive(Debug)]
pub struct List<T> {
    /// All but the header, comments and empty rows.
    pub rows: Vec<Row<T>>,
    /// On the file as a whole.
    pub remarks: Vec<Msg>,
    pub is_encoding_guessed: bool,
}

#[derive(Debug)]
pub struct Row<T> {
    /// As an editor or a spreadsheet counts.
    pub line: usize,
    pub text: String,
    /// `None` if the row is left out, and then the remark says why.
    pub reading: Option<T>,
    /// It quotes nothing, so that it can be shown where the class is looking.
    pub remark: Option<Msg>,
}

/// A reading with any doubt about it, or why there is none.
pub type Verdict<T> = Result<(T, Option<Msg>), Msg>;

impl<T> Row<T> {
    pub fn leave_out(&mut self, why: Msg) {
        (self.reading, self.remark) = (None, Some(why));
    }

    pub fn doubt(&mut self, why: Msg) {
        self.remark = Some(match self.remark.take() {
            Some(first) => WORDING.msg("both").with("first", first).with("second", why),
            None => why,
        });
    }

    fn located_remark(&self, id: &'static str) -> Option<Msg> {
        let remark = WORDING.msg(id).with("line", self.line).with("why", self.remark.clone()?);
        let start: String = self.text.chars().take(LONGEST_QUOTATION).collect();
        let ellipsis = if start.len() < self.text.len() { "..." } else { "" };
        let fate = WORDING.msg(if self.reading.is_some() { "check" } else { "left-out" });
        Some(remark.with("text", start + ellipsis).with("fate", fate))
    }
}

impl<T> List<T> {
    pub fn sorted(mut self) -> List<T> {
        self.rows.sort_by_key(|row| row.line);
        self
    }

    pub fn readings(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().filter_map(|row| row.reading.as_ref())
    }

    pub fn into_readings(self) -> Vec<T> {
        self.rows.into_iter().filter_map(|row| row.reading).collect()
    }

    /// Those on the file, and then each row's with its line and its text.
    pub fn all_remarks(&self) -> Vec<Msg> {
        let on_rows = self.rows.iter().filter_map(|row| row.located_remark("quoted-row"));
        self.remarks.iter().cloned().chain(on_rows).collect()
    }

    /// For a window that may be on the projector: few lines, and no secret or note on a pupil.
    pub fn brief_remarks(&self) -> Vec<Msg> {
        let mut rows = self.rows.iter().filter(|row| row.remark.is_some());
        let first = rows.by_ref().take(MOST_BRIEF_REMARKS);
        let mut remarks = self.remarks.clone();
        remarks.extend(first.filter_map(|row| row.located_remark("unquoted-row")));
        let lines: Vec<usize> = rows.map(|row| row.line).collect();
        if !lines.is_empty() {
            remarks.push(WORDING.msg("more-rows").with("lines", Value::list(lines)));
        }
        remarks
    }
}
