//! All that a page of feedback is drawn from.

use rusqlite::{Connection, Result};

use super::{attempts, gradebook};
use crate::course::feedback::Feedback;
use crate::course::{Assessment, Attempt, Returned, Task, Work};
use crate::players::names::PupilId;
use crate::wire::Lang;

#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// Sees a mark, a comment or a bot's final games only once those are handed back.
    Pupil,
    Teacher,
}

pub struct FeedbackData {
    pub work: Work,
    pub attempt: Option<Attempt>,
    assessment: Option<Assessment>,
    is_final: bool,
    reader: Reader,
}

impl FeedbackData {
    /// Of the attempt with that `number`, or else of the last.
    pub fn read(
        database: &Connection,
        (task, pupil): (&Task, PupilId),
        number: Option<usize>,
        reader: Reader,
    ) -> Result<FeedbackData> {
        let work = gradebook::work(database, task, pupil)?;
        let attempt = work.attempts.iter().find(|it| Some(it.number) == number);
        let attempt = attempt.or(work.last()).cloned();
        let (mut assessment, mut is_final) = (None, false);
        if let Some(Attempt { id, .. }) = attempt {
            let is_returned =
                work.returned.as_ref().is_some_and(|it| it.review.attempt == Some(id));
            if reader == Reader::Teacher || is_returned {
                assessment = attempts::assessment(database, id, true)?;
                is_final = assessment.is_some();
            }
            if !is_final {
                assessment = attempts::assessment(database, id, false)?;
            }
        }
        Ok(FeedbackData { work, attempt, assessment, is_final, reader })
    }

    pub fn feedback<'a>(&'a self, task: &'a Task, lang: Lang) -> Feedback<'a> {
        match self.reader {
            Reader::Pupil => self.feedback_with(task, self.work.returned.as_ref(), lang),
            Reader::Teacher => {
                Feedback { lines: &self.work.review.lines, ..self.feedback_with(task, None, lang) }
            }
        }
    }

    pub fn feedback_with<'a>(
        &'a self,
        task: &'a Task,
        returned: Option<&'a Returned>,
        lang: Lang,
    ) -> Feedback<'a> {
        Feedback {
            task,
            work: &self.work,
            attempt: self.attempt.as_ref(),
            assessment: self.assessment.as_ref(),
            is_final: self.is_final,
            returned,
            lines: returned.map_or(&[], |it| &it.review.lines),
            lang,
        }
    }
}
