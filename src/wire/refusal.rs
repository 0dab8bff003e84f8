//! Why a command was refused: a code for bots and a sentence for people.

use super::{Line, Msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCode {
    UnknownCommand,
    BadArgument,
    LineTooLong,
    UnfinishedLine,
    NotNow,
    IllegalMove,
    StaleRound,
    IllegalGuess,
    IllegalClue,
    NameTaken,
    TableFull,
    NotFound,
    Denied,
    SlowDown,
    ServerFull,
    Unavailable,
}

impl ErrorCode {
    pub fn because(self, why: Msg) -> Refusal {
        Refusal { code: self, why }
    }

    fn word(self) -> &'static str {
        match self {
            ErrorCode::UnknownCommand => "unknown-command",
            ErrorCode::BadArgument => "bad-argument",
            ErrorCode::LineTooLong => "line-too-long",
            ErrorCode::UnfinishedLine => "unfinished-line",
            ErrorCode::NotNow => "not-now",
            ErrorCode::IllegalMove => "illegal-move",
            ErrorCode::StaleRound => "stale-round",
            ErrorCode::IllegalGuess => "illegal-guess",
            ErrorCode::IllegalClue => "illegal-clue",
            ErrorCode::NameTaken => "name-taken",
            ErrorCode::TableFull => "table-full",
            ErrorCode::NotFound => "not-found",
            ErrorCode::Denied => "denied",
            ErrorCode::SlowDown => "slow-down",
            ErrorCode::ServerFull => "server-full",
            ErrorCode::Unavailable => "unavailable",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub code: ErrorCode,
    pub why: Msg,
}

impl Refusal {
    pub fn line(self) -> Line {
        Line { word: Some(("code", self.code.word())), ..Line::new("ERR") }.text(self.why)
    }
}

/// As much of a player's input as a refusal repeats.
pub fn excerpt(text: &str) -> String {
    text.chars().take(32).collect()
}
