//! Assignments: what is set, what the marker finds in an attempt, and how that and the teacher's
//! own marking become a mark. It has no I/O. The stored forms of its types may only grow.

mod assessment;
mod assignment;
mod attempt;
pub mod deadline;
mod edit;
pub mod feedback;
pub mod handout;
mod review;
mod rubric;
mod task;
#[cfg(test)]
mod tests;
mod upload;
mod work;

pub use self::assessment::{Assessment, Chapter, Check, Findings, Game, HandIn, Passage};
pub use self::assessment::{Ruling, Score, Source, Status, Summary, Verdict};
pub use self::assignment::{ASSIGNMENTS, Assignment, Bot, FINAL_GAMES, PRACTICE_GAMES};
pub use self::attempt::{Attempt, AttemptId};
pub use self::edit::Edit;
pub use self::review::{Returned, Review};
pub use self::rubric::Rubric;
pub use self::task::{Task, TaskId, Terms};
pub use self::upload::{MOST_ATTEMPTS, MOST_BYTES, MOST_BYTES_IN_ALL, Upload, WorkFile, too_big};
pub use self::work::Work;
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
