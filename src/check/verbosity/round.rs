//! A game with a secret of our choosing, and its record.

use anyhow::Result;

use super::files::{self, Saved};
use super::input::Input;
use super::sitting::Sitting;
use crate::check::prompt::says_lost;
use crate::check::subject::Subject;
use crate::check::terminal::{Exchange, State};
use crate::check::text::{Words, plain, words};

/// No program has these words in its own text.
pub const SECRET: &str = "girasole";
pub const CLUES: [&str; 5] = ["giallo", "petali", "estate", "vangogh", "semini"];
/// Their hints get shorter, which shows a buffer that is not cleared.
const WRONG_GUESSES: [&str; 3] = ["giraffe", "sale", "tubo"];

pub struct Reply {
    pub guess: String,
    pub exchange: Exchange,
    /// Where it ends in the round's log.
    pub at: usize,
}

pub struct Round {
    pub secret: String,
    pub log: Vec<Exchange>,
    /// How many exchanges came before the first guess.
    pub opening: usize,
    pub replies: Vec<Reply>,
    /// The files that the program had written by its first prompt, and by the end.
    pub saved: [Vec<Saved>; 2],
}

impl Round {
    /// Types the guesses for as long as the program asks.
    pub fn play(
        subject: &Subject<'_>,
        input: &Input,
        secret: &str,
        guesses: &[&str],
    ) -> Result<Round> {
        let contents = input.text(secret, &CLUES);
        let before = files::look(input.prepare(subject, Some(&contents))?.path(), &[]);
        let mut sitting = Sitting::begin(subject, input, Some(&contents))?;
        let opening = sitting.terminal.log().len();
        let early = files::look(sitting.terminal.folder(), &before);
        let mut replies = Vec::new();
        for guess in guesses {
            if sitting.terminal.last().is_asking() {
                let exchange = sitting.guess(guess);
                replies.push(Reply {
                    guess: (*guess).to_owned(),
                    exchange,
                    at: sitting.terminal.log().len() - 1,
                });
            }
        }
        if guesses.last() == Some(&secret) {
            sitting.wind_down();
        }
        let saved = [early, files::look(sitting.terminal.folder(), &before)];
        Ok(Round {
            secret: secret.to_owned(),
            log: sitting.terminal.log().to_vec(),
            opening,
            replies,
            saved,
        })
    }

    /// A few wrong guesses and then the secret. Fewer, if the program allows no more.
    pub fn usual(subject: &Subject<'_>, input: &Input) -> Result<Round> {
        let mut wrong = WRONG_GUESSES.len();
        loop {
            let round = Round::play(
                subject,
                input,
                SECRET,
                &[&WRONG_GUESSES[..wrong], &[SECRET]].concat(),
            )?;
            if round.right_reply().is_some() || round.replies.is_empty() {
                return Ok(round);
            }
            wrong = round.replies.len() - 1;
        }
    }

    pub fn opening_text(&self) -> String {
        self.log[..self.opening].iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn clues_shown(&self) -> Vec<&'static str> {
        let text = plain(&self.opening_text());
        CLUES.into_iter().filter(|clue| text.contains(clue)).collect()
    }

    /// Replies to wrong guesses after which the game went on.
    pub fn wrong_replies(&self) -> impl Iterator<Item = &Reply> {
        let loses_always = self.replies.first().is_some_and(|it| says_lost(&it.exchange.text));
        self.replies.iter().take_while(move |Reply { guess, exchange, .. }| {
            *guess != self.secret
                && exchange.is_asking()
                && (loses_always || !says_lost(&exchange.text))
        })
    }

    pub fn right_reply(&self) -> Option<&Reply> {
        self.replies.iter().find(|reply| reply.guess == self.secret)
    }

    /// The words of `reply` that no wrong guess brought, and that cannot be a hint.
    pub fn news(&self, reply: &Reply) -> Words {
        let usual: Words = self.wrong_replies().flat_map(|it| words(&it.exchange.text)).collect();
        let could_be_hint = |word: &String| word.chars().all(|letter| reply.guess.contains(letter));
        words(&reply.exchange.text)
            .into_iter()
            .filter(|word| !usual.contains(word) && !could_be_hint(word))
            .collect()
    }

    /// The secret was not answered as the wrong guesses were.
    pub fn is_won(&self) -> bool {
        self.right_reply().is_some_and(|reply| match reply.exchange.state {
            State::Ended => true,
            State::Asking => !self.news(reply).is_empty(),
            State::Crashed | State::Looping | State::Stalled => false,
        })
    }

    /// How well the program understood its file: zero if nothing shows that it read it at all.
    pub fn merit(&self) -> usize {
        let is_saved =
            self.saved.iter().flatten().any(|file| file.has_secret() || file.clues() > 0);
        let signs = self.clues_shown().len() + usize::from(is_saved);
        let is_won = self.is_won() && self.wrong_replies().count() > 0;
        signs + 2 * CLUES.len() * usize::from(is_won)
    }
}
