//! Where one pupil stands with one task.

use std::borrow::Cow;

use super::rubric::Proposal;
use super::{Attempt, Returned, Review, Status, Summary, Task};

#[derive(Debug, Default)]
pub struct Work {
    /// The last counts.
    pub attempts: Vec<Attempt>,
    /// Of the last attempt: what its pupil was told, and what its mark rests on. The two differ
    /// only for a bot.
    pub feedback: Option<Summary>,
    pub result: Option<Summary>,
    pub extension: Option<i64>,
    /// Their number in Moodle, for this assignment.
    pub participant: Option<String>,
    pub review: Review,
    pub returned: Option<Returned>,
}

impl Work {
    pub fn last(&self) -> Option<&Attempt> {
        self.attempts.last()
    }

    pub fn due(&self, task: &Task) -> Option<i64> {
        task.terms.due.and_then(|due| self.extension.max(Some(due)))
    }

    /// None if that is not known.
    pub fn is_late(&self, task: &Task, attempt: &Attempt) -> Option<bool> {
        (!attempt.is_imported).then(|| self.due(task).is_some_and(|due| attempt.at > due))
    }

    /// None while it waits for the marker.
    pub fn status(&self) -> Option<Status> {
        let found = self.result.as_ref().or(self.feedback.as_ref()).map(|it| it.status);
        found.or(self.attempts.is_empty().then_some(Status::Missing))
    }

    /// A newer attempt has come since the teacher marked it.
    pub fn is_stale(&self) -> bool {
        self.review.is_stale(self.last().map(|it| it.id))
    }

    /// As much of the teacher's marking as holds for the last attempt.
    fn current_review(&self) -> Cow<'_, Review> {
        if self.is_stale() { Cow::default() } else { Cow::Borrowed(&self.review) }
    }

    pub fn proposal(&self, task: &Task) -> Proposal {
        task.terms.rubric.propose(task.assignment, self.result.as_ref(), &self.current_review())
    }

    /// What handing back would give now. None while anything needs the teacher first.
    pub fn ready(&self, task: &Task) -> Option<Returned> {
        let share = self.review.share.or(self.proposal(task).share).filter(|_| !self.is_stale())?;
        let attempt = self.last().map(|it| it.id);
        let review = Review { attempt, was_returned: true, ..self.review.clone() };
        Some(Returned { share, review })
    }

    /// The mark that the teacher has set for the last attempt, or else handed back.
    pub fn share(&self) -> Option<f64> {
        self.current_review().share.or(self.returned.as_ref().map(|it| it.share))
    }
}
