//! The record of one game.

use super::code::{Answer, Code, Counts};
use super::numbers::Numbers;
use crate::check::speech::{Exchange, State, Words, text_of, words};

/// What a reply says besides its counts, and besides what every reply says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Nothing,
    /// New words, after which a guess is asked for as usual.
    News,
    Refusal,
    Win,
    Loss,
    /// It has stopped asking for guesses, and does not say why in words that we know.
    Over,
}

impl Event {
    pub fn ends_game(self) -> bool {
        matches!(self, Event::Win | Event::Loss | Event::Over)
    }
}

#[derive(Clone)]
pub struct Turn {
    pub guess: Code,
    pub reply: Exchange,
    /// How many guesses came before it in its game.
    pub number: usize,
    /// Where the reply ends in the game's log.
    pub at: usize,
    pub numbers: Numbers,
    pub words: Words,
    /// These two are what the reply means, once the program's reply style is known.
    pub counts: Option<Counts>,
    pub event: Event,
}

impl Turn {
    pub fn new(guess: Code, reply: Exchange, number: usize, at: usize) -> Turn {
        // What is printed without end is no answer.
        let text = if reply.state == State::Looping { "" } else { &reply.text };
        let (numbers, words) = (Numbers::read(text), words(text));
        Turn { guess, reply, number, at, numbers, words, counts: None, event: Event::Nothing }
    }

    /// New words with no counts may be the end of one game, and the start of another.
    pub fn may_end_game(&self) -> bool {
        self.event.ends_game() || (self.event == Event::News && self.counts.is_none())
    }

    pub fn has_all_strikes(&self) -> bool {
        self.counts.is_some_and(|it| usize::from(it.strikes) == self.guess.digits().len())
    }
}

pub struct Game {
    /// Games with the same number here have the same secret.
    pub draw: u64,
    /// It began its run, and did not follow a "play again".
    pub is_first: bool,
    /// From the text that opened the game to the last reply.
    pub log: Vec<Exchange>,
    /// How many exchanges came before the first guess.
    pub opening: usize,
    pub turns: Vec<Turn>,
}

impl Game {
    pub fn opening_text(&self) -> String {
        text_of(&self.log[..self.opening])
    }
}

pub fn turns<'a>(games: impl IntoIterator<Item = &'a Game>) -> impl Iterator<Item = &'a Turn> {
    games.into_iter().flat_map(|game| &game.turns)
}

/// The games of each draw.
pub fn by_draw(games: &[Game]) -> Vec<Vec<&Game>> {
    let mut sorted: Vec<&Game> = games.iter().collect();
    sorted.sort_by_key(|game| game.draw);
    sorted.chunk_by(|a, b| a.draw == b.draw).map(<[_]>::to_vec).collect()
}

/// Programs have many fair ways to count a guess that repeats a digit, so those are left out.
pub fn answers<'a>(
    turns: impl IntoIterator<Item = &'a Turn>,
    read: impl Fn(&Turn) -> Option<Counts>,
) -> Vec<Answer> {
    let mut last = None;
    let answer = |turn: &Turn| {
        let (guess, counts) = (turn.guess, read(turn)?);
        let before = last.replace((turn.number + 1, counts)).filter(|it| it.0 == turn.number);
        let previous = before.map(|it| it.1).or((turn.number == 0).then(Counts::default));
        (!guess.repeats()).then_some(Answer { guess, counts, previous })
    };
    turns.into_iter().filter_map(answer).collect()
}
