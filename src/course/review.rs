//! The teacher's own marking of one pupil's work. Marking it again changes none of this.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{AttemptId, Verdict, WORDING};
use crate::text::plain;
use crate::wire::Msg;

const LONGEST_COMMENT: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Review {
    /// The attempt that the teacher was looking at. None if nothing was handed in.
    pub attempt: Option<AttemptId>,
    /// By check, in place of the marker's.
    pub verdicts: BTreeMap<String, Verdict>,
    /// The share earned, by criterion.
    pub criteria: BTreeMap<String, f64>,
    /// In place of the rubric's.
    pub share: Option<f64>,
    pub comment: String,
    pub lines: Vec<LineComment>,
    /// Handing back is marking too, even with nothing changed.
    pub was_returned: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineComment {
    pub attempt: AttemptId,
    pub path: String,
    /// From 1.
    pub line: usize,
    pub text: String,
}

/// What the pupil was handed back. Later changes do not reach them until it is done again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Returned {
    pub share: f64,
    pub review: Review,
}

impl Review {
    fn is_empty(&self) -> bool {
        *self == Review { attempt: self.attempt, ..Review::default() }
    }

    /// Whether it was made for another attempt than this.
    pub fn is_stale(&self, attempt: Option<AttemptId>) -> bool {
        self.attempt != attempt && !self.is_empty()
    }
}

pub(super) fn vetted(text: &str) -> Result<String, Msg> {
    if text.chars().count() > LONGEST_COMMENT {
        return Err(WORDING.msg("text-too-long").with("most", LONGEST_COMMENT));
    }
    // A word processor's line breaks stay, and no mark is left of its other controls.
    let text = plain(&text.trim().replace(['\x0b', '\u{2028}', '\u{2029}'], "\n"));
    Ok(text.replace(char::REPLACEMENT_CHARACTER, ""))
}
