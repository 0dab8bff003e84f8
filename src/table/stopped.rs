//! Why a game was stopped before its end.

use super::WORDING;
use crate::wire::Line;

/// Why a game ended before its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    /// Its players never came back, and have lost.
    Abandoned,
    /// Its players dropped before anyone had moved, or none came back after a restart.
    Deserted,
    Teacher,
    Tournament,
    Fault,
}

impl Stopped {
    pub fn notice(self) -> Line {
        let why = match self {
            Stopped::Abandoned | Stopped::Deserted => "abandoned",
            Stopped::Teacher => "teacher",
            Stopped::Tournament => "tournament",
            Stopped::Fault => "fault",
        };
        Line::notice("stopped").with("why", why).text(WORDING.msg("stopped"))
    }

    /// For a player who was cut off at the time.
    pub fn notice_for_absentee(self) -> Line {
        match self {
            Stopped::Abandoned => self.notice().text(WORDING.msg("lost-while-away")),
            Stopped::Deserted => self.notice().text(WORDING.msg("called-off-while-away")),
            _ => self.notice(),
        }
    }
}
