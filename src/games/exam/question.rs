//! A question of the exam, and its answer.

use serde::{Deserialize, Serialize};

use crate::games::mastermind::code::{Code, Score};
use crate::games::sharo::board::{Cell, CellSet};
use crate::games::sharo::position::{PLAYERS, Position};
use crate::games::verbosity::word::{HintRule, fold};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    Score {
        secret: Code,
        guess: Code,
    },
    Hint {
        secret: String,
        guess: String,
        rule: HintRule,
    },
    Moves {
        taken: Vec<Cell>,
        heads: [Cell; PLAYERS],
        seat: usize,
    },
    /// A whole game of Mastermind.
    Crack(Code),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Score(Score),
    Letters(String),
    Cells(CellSet),
}

pub fn position(taken: &[Cell], heads: [Cell; PLAYERS]) -> Position {
    Position::from_board(taken.iter().copied().collect(), heads)
}

impl Question {
    /// Reads an answer of the kind that this question asks for. `-` is "none".
    pub fn read(&self, text: &str) -> Option<Answer> {
        let parts = text.split([' ', ',']).filter(|part| !part.is_empty() && *part != "-");
        match self {
            Question::Score { .. } => {
                let is_label =
                    |part: &&str| ["strike", "ball"].contains(&part.trim_end_matches('s'));
                let numbers =
                    parts.filter(|part| !is_label(part)).map(|part| part.parse::<u8>().ok());
                let [strikes, balls] = numbers.collect::<Option<Vec<u8>>>()?.try_into().ok()?;
                Some(Answer::Score(Score { strikes, balls }))
            }
            Question::Hint { .. } => Some(Answer::Letters(parts.map(fold).collect())),
            Question::Moves { .. } => {
                parts.map(Cell::parse).collect::<Option<_>>().map(Answer::Cells)
            }
            Question::Crack(_) => None,
        }
    }

    pub fn right_answer(&self) -> Answer {
        match self {
            Question::Score { secret, guess } => Answer::Score(secret.score(guess)),
            Question::Hint { secret, guess, rule } => Answer::Letters(rule.hint(guess, secret)),
            Question::Moves { taken, heads, seat } => {
                Answer::Cells(position(taken, *heads).moves(*seat))
            }
            Question::Crack(secret) => Answer::Score(secret.score(secret)),
        }
    }
}
