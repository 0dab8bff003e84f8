//! One change that the teacher makes to a review.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::review::{LineComment, vetted};
use super::{AttemptId, Review, Task, Verdict, WORDING};
use crate::wire::Msg;

const MOST_LINE_COMMENTS: usize = 200;

/// None, or an empty text, takes a thing away.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Verdict(String, Option<bool>),
    Criterion(String, Option<f64>),
    Share(Option<f64>),
    Comment(String),
    Line {
        path: String,
        line: usize,
        text: String,
    },
    /// What was said of an earlier attempt holds for this one too, or else only its comments are kept.
    Keep(bool),
}

impl Review {
    /// `attempt` is the one that the teacher is looking at.
    pub fn edit(&mut self, task: &Task, attempt: Option<AttemptId>, edit: Edit) -> Result<(), Msg> {
        let is_stale = self.is_stale(attempt);
        let in_range = |share: Option<f64>| match share {
            Some(share) if !(0.0..=1.0).contains(&share) => Err(WORDING.msg("mark-out-of-range")),
            _ => Ok(share),
        };
        if !is_stale {
            self.attempt = attempt;
        }
        match edit {
            Edit::Keep(true) => self.attempt = attempt,
            Edit::Keep(false) => {
                let Review { comment, lines, .. } = std::mem::take(self);
                *self = Review { attempt, comment, lines, ..Review::default() };
            }
            Edit::Comment(text) => self.comment = vetted(&text)?,
            Edit::Line { path, line, text } => {
                let attempt = attempt.ok_or_else(|| WORDING.msg("nothing-handed-in"))?;
                let (path, text) = (vetted(&path)?, vetted(&text)?);
                self.lines.retain(|it| (it.attempt, &it.path, it.line) != (attempt, &path, line));
                if !text.is_empty() {
                    self.lines.push(LineComment { attempt, path, line, text });
                }
                if self.lines.len() > MOST_LINE_COMMENTS {
                    return Err(WORDING.msg("too-many-comments").with("most", MOST_LINE_COMMENTS));
                }
            }
            _ if is_stale => return Err(WORDING.msg("review-is-stale")),
            Edit::Share(share) => self.share = in_range(share)?,
            Edit::Verdict(check, holds) => {
                let is_known = task.assignment.checks.iter().any(|it| it.0 == check);
                let verdict = holds.map(|holds| if holds { Verdict::Yes } else { Verdict::No });
                put(&mut self.verdicts, check, verdict, is_known)?;
            }
            Edit::Criterion(id, share) => {
                let is_known = task.terms.rubric.criteria.iter().any(|it| it.id == id);
                put(&mut self.criteria, id, in_range(share)?, is_known)?;
            }
        }
        Ok(())
    }
}

fn put<T>(
    map: &mut BTreeMap<String, T>,
    key: String,
    value: Option<T>,
    is_known: bool,
) -> Result<(), Msg> {
    is_known.then_some(()).ok_or_else(|| WORDING.msg("rubric-changed"))?;
    map.remove(&key);
    map.extend(value.map(|value| (key, value)));
    Ok(())
}
