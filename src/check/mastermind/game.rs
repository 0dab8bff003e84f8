//! The record of one game.

use super::code::{Answer, Code, Counting};
use super::reading::{Said, in_sequence};
use crate::check::prompt;
use crate::check::terminal::Exchange;

pub struct Turn {
    pub guess: Code,
    pub reply: Exchange,
    pub said: Option<Said>,
    /// Where the reply ends in the game's log.
    pub at: usize,
}

impl Turn {
    pub fn says_won(&self) -> bool {
        self.said.is_some_and(|said| said.counts.strikes == 4) || prompt::says_won(&self.reply.text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// It is sure if the program said 4 strikes, or no other secret fitted.
    Won { is_sure: bool },
    /// The program ended it on a guess that was not the secret.
    Over,
    /// The only secret that fits was refused, twice.
    Refused,
    /// We stopped, or the program broke.
    Unfinished,
}

pub struct Game {
    /// From the text that opened the game to the last reply.
    pub log: Vec<Exchange>,
    /// How many exchanges came before the first guess.
    pub opening: usize,
    pub turns: Vec<Turn>,
    pub end: End,
    pub is_first_of_run: bool,
}

impl Game {
    /// The guess that won.
    pub fn secret(&self) -> Option<Code> {
        let last = self.turns.last().map(|turn| turn.guess);
        last.filter(|_| matches!(self.end, End::Won { .. }))
    }

    pub fn ends_on_second_try(&self) -> bool {
        matches!(&self.turns[..], [.., first, second] if first.guess == second.guess)
    }

    pub fn answers(&self) -> Vec<Answer> {
        answers(&self.turns)
    }

    pub fn is_consistent(&self) -> bool {
        Counting::USUAL.iter().any(|counting| counting.fits(&self.answers()))
    }

    pub fn opening_text(&self) -> String {
        self.log[..self.opening].iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

pub fn answers<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> Vec<Answer> {
    in_sequence(turns.into_iter().filter_map(|turn| Some((turn.guess, turn.said?.counts))))
}

/// Whether the last guess fits all the answers, and no other secret does.
pub fn ends_on_only_secret(turns: &[Turn]) -> bool {
    let (answers, last) = (answers(turns), turns.last().map(|turn| turn.guess));
    let mut fitting = Counting::USUAL.into_iter().flat_map(|it| it.secrets(&answers)).peekable();
    fitting.peek().is_some() && fitting.all(|secret| Some(secret) == last)
}
