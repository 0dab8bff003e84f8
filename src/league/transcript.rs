//! One submission's side of one game, as evidence.

use serde::{Deserialize, Serialize};

/// What loses a game other than play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    Crash,
    Timeout,
    Illegal,
}

impl FaultKind {
    pub const ALL: [FaultKind; 3] = [FaultKind::Crash, FaultKind::Timeout, FaultKind::Illegal];

    /// As marks.csv has it.
    pub fn word(self) -> &'static str {
        ["crash", "timeout", "illegal"][self as usize]
    }
}

#[derive(Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// In the league's language.
    pub why: String,
    /// It took all its time, or all of some other limit.
    pub was_costly: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Transcript {
    pub number: usize,
    pub seat: usize,
    /// What the game adds to the score.
    pub value: f64,
    pub fault: Option<Fault>,
    pub has_answered: bool,
    pub has_spoken_early: bool,
    /// A line for each that the program read, after `< `, and for each that it printed, after `> `.
    pub exchange: String,
    /// The end of its standard error.
    pub errors: String,
}
