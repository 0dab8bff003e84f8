//! What the check of one program comes to.

use super::WORDING;
use super::speech::{Exchange, State};
pub use crate::course::Verdict;
use crate::wire::Msg;

/// A verdict, with its reason and the part of the run that shows it.
#[derive(Clone)]
pub struct Finding {
    pub verdict: Verdict,
    pub why: Vec<Msg>,
    /// The exam's name for the classic mistake that explains it.
    pub mistake: Option<&'static str>,
    /// Each exchange, and whether the reason rests on it.
    pub transcript: Vec<(Exchange, bool)>,
    /// A remark that nearly every program gets. It stays out of the teacher's notes.
    pub is_for_pupil_alone: bool,
}

impl Finding {
    pub fn yes(why: Msg) -> Finding {
        Finding { verdict: Verdict::Yes, ..Finding::no(why) }
    }

    pub fn no(why: Msg) -> Finding {
        Finding::against(true, why)
    }

    pub fn unsure(why: Msg) -> Finding {
        Finding::against(false, why)
    }

    /// A `no` if it is proven, and otherwise a `?`.
    pub fn against(is_proven: bool, why: Msg) -> Finding {
        let (verdict, why) = (if is_proven { Verdict::No } else { Verdict::Unsure }, vec![why]);
        Finding { verdict, why, mistake: None, transcript: Vec::new(), is_for_pupil_alone: false }
    }

    /// The first `no`, or else the first of any.
    pub fn worst(faults: impl IntoIterator<Item = Option<Finding>>) -> Option<Finding> {
        faults.into_iter().flatten().min_by_key(|it| it.verdict != Verdict::No)
    }

    pub fn and(mut self, more: Msg) -> Finding {
        self.why.push(more);
        self
    }

    pub fn naming(self, mistake: &'static str, explanation: Msg) -> Finding {
        Finding { mistake: Some(mistake), ..self.and(explanation.with("mistake", mistake)) }
    }

    /// Adds a transcript, in which the exchanges at the `marked` places matter.
    pub fn marking(mut self, log: &[Exchange], marked: &[usize]) -> Finding {
        self.transcript.extend(log.iter().cloned().zip((0..).map(|at| marked.contains(&at))));
        self
    }

    /// Adds a transcript whose last exchange matters.
    pub fn showing(self, log: &[Exchange]) -> Finding {
        self.marking(log, &[log.len().saturating_sub(1)])
    }
}

pub enum Outcome {
    /// Each of the assignment's checks with its name, and remarks that cost nothing.
    Played { checks: Vec<(&'static str, Finding)>, remarks: Vec<Finding> },
    /// Why the program could not be played.
    Unclear(Finding),
}

impl Outcome {
    /// A program that broke at once needs no other reason.
    pub fn unclear(why: Msg, log: &[Exchange]) -> Outcome {
        let finding = match log.first().map(|it| it.state) {
            Some(State::Crashed) => Finding::unsure(WORDING.msg("crashes-at-start")).and(why),
            Some(State::Looping | State::Stalled) => Finding::unsure(WORDING.msg("never-asks")),
            _ => Finding::unsure(why),
        };
        Outcome::Unclear(finding.marking(log, &[]))
    }

    /// The higher the better: by the checks passed, and then by those not failed.
    pub fn merit(&self) -> Option<(usize, usize)> {
        let Outcome::Played { checks, .. } = self else { return None };
        let count = |verdict| checks.iter().filter(|(_, it)| it.verdict == verdict).count();
        Some((count(Verdict::Yes), count(Verdict::Unsure)))
    }
}
