//! The lines of the table, in order of merit.

use super::row::Marks;
use crate::course::Status;
use crate::engine::Estimate;
use crate::league::WORDING;
use crate::league::standing::Standing;
use crate::league::yardsticks::Yardstick;
use crate::marking::Row;

/// A line of the table.
pub enum Line<'a> {
    /// With its place among the rows, and whether it is too close to call against the next submission.
    Submission {
        at: usize,
        row: &'a Row<Standing>,
        is_close: bool,
    },
    Yardstick(&'a Yardstick),
}

/// The best first, and then those who did not play.
pub fn order(marks: &Marks) -> Vec<usize> {
    let mut order: Vec<usize> = (0..marks.rows.len()).collect();
    order.sort_by_key(|&row| match &marks.rows[row].result {
        Ok(standing) => Ok(standing.rank),
        Err(unmarked) => Err(unmarked.status == Status::Missing),
    });
    order
}

/// The submissions in order, with each yardstick below those who did at least as well.
pub fn lines(marks: &Marks) -> Vec<Line<'_>> {
    let order = order(marks);
    let estimate =
        |place: usize| Some(marks.rows[*order.get(place)?].result.as_ref().ok()?.estimate);
    let submission = |(place, &at): (usize, &usize)| {
        let is_close =
            estimate(place).zip(estimate(place + 1)).is_some_and(|(it, next)| it.overlaps(next));
        Line::Submission { at, row: &marks.rows[at], is_close }
    };
    let yardsticks = marks.overview.yardsticks.iter().map(Line::Yardstick);
    let mut lines: Vec<Line<'_>> =
        order.iter().enumerate().map(submission).chain(yardsticks).collect();
    let sign = if marks.overview.is_lower_better { 1.0 } else { -1.0 };
    let badness = |line: &Line<'_>| line.estimate().map_or(f64::INFINITY, |it| sign * it.score);
    lines.sort_by(|one, other| badness(one).total_cmp(&badness(other)));
    lines
}

impl Line<'_> {
    pub fn estimate(&self) -> Option<Estimate> {
        match self {
            Line::Submission { row, .. } => {
                row.result.as_ref().ok().map(|standing| standing.estimate)
            }
            Line::Yardstick(yardstick) => Some(yardstick.estimate),
        }
    }
}

pub fn about_yardsticks(marks: &Marks) -> Option<String> {
    (!marks.overview.yardsticks.is_empty()).then(|| marks.say(WORDING.msg("yardsticks")))
}
