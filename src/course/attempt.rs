//! One hand-in of one pupil.

use serde::Serialize;

pub type AttemptId = i64;

#[derive(Clone, Debug, Serialize)]
pub struct Attempt {
    pub id: AttemptId,
    /// From 1.
    pub number: usize,
    pub at: i64,
    /// It came in the teacher's zip, so when the pupil handed it in is not known.
    pub is_imported: bool,
    pub awaits_feedback: bool,
    pub awaits_final: bool,
}
