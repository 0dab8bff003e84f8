//! One run of a program, in which guesses are typed and their replies are heard.

use anyhow::Result;

use super::code::Code;
use super::game::{Game, Turn};
use super::record::{InputStyle, Interlude, Record};
use super::reply_style::ReplyStyle;
use crate::check::side_questions::settle;
use crate::check::speech::{Choice, Words, prompt_words};
use crate::check::subject::Subject;
use crate::check::terminal::Terminal;

pub struct Run<'a> {
    pub terminal: Terminal<'a>,
    input_style: InputStyle,
    reply_style: ReplyStyle,
    pub draw: u64,
    /// The game so far, which begins at this place of the terminal's log.
    from: usize,
    opening: usize,
    pub turns: Vec<Turn>,
}

impl<'a> Run<'a> {
    /// A new run, at its first guess. The number of the draw is its seed.
    pub fn begin(subject: &'a Subject<'a>, record: &Record, draw: u64) -> Result<Run<'a>> {
        let (input_style, reply_style) = (record.input_style.clone(), record.reply_style.clone());
        let mut terminal = subject.start(subject.folder(true)?, None, Some(draw))?;
        input_style.first_answers.iter().for_each(|answer| _ = terminal.send(answer));
        let opening = terminal.log().len();
        Ok(Run { terminal, input_style, reply_style, draw, from: 0, opening, turns: Vec::new() })
    }

    pub fn is_asking(&self) -> bool {
        self.terminal.last().is_asking()
    }

    /// Answers "play again?", and goes on to the first guess.
    pub fn play_again(&mut self, answer: &str) {
        let terminal = &mut self.terminal;
        settle(terminal);
        self.from = terminal.log().len() - 1;
        terminal.send(answer);
        settle(terminal);
        // Only some of the run's first questions may come again.
        for (at, answer) in self.input_style.first_answers.iter().enumerate().take(self.from) {
            let question = prompt_words(&terminal.log()[at].text);
            if !question.is_empty() && question == prompt_words(&terminal.last().text) {
                terminal.send(answer);
            }
        }
        settle(terminal);
        (self.opening, self.turns) = (terminal.log().len() - self.from, Vec::new());
    }

    /// After a guess that should win, a question is left unanswered.
    pub fn guess(&mut self, guess: Code, should_win: bool) -> &Turn {
        let (from, number) = (self.terminal.log().len(), self.turns.len());
        for line in guess.joined(&self.input_style.separator).lines() {
            self.terminal.send(line);
        }
        let text = &self.terminal.last().text;
        let is = |words: &Words| *words == prompt_words(text);
        let answer = match &self.input_style.interlude {
            Some(Interlude::Question(it, go)) if !should_win && is(it) => Some(&**go),
            Some(Interlude::Pause(next)) if !is(next) && !Choice::read(text).has_both() => Some(""),
            _ => None,
        };
        if let Some(answer) = answer {
            self.terminal.send(answer);
        }
        let reply = self.terminal.since(from, &guess.to_string());
        self.turns.push(Turn::new(guess, reply, number, self.terminal.log().len() - 1 - self.from));
        self.reply_style.hear(&mut self.turns[number]);
        &self.turns[number]
    }

    /// Types guesses for as long as the program asks, until a turn is the `last`.
    pub fn guess_until(&mut self, guesses: &[Code], last: impl Fn(&Turn) -> bool) {
        guesses.iter().any(|guess| !self.is_asking() || last(self.guess(*guess, false)));
    }

    /// The record of the game so far.
    pub fn game(&self) -> Game {
        let (log, turns) = (self.terminal.log()[self.from..].to_vec(), self.turns.clone());
        Game { draw: self.draw, is_first: self.from == 0, log, opening: self.opening, turns }
    }
}
