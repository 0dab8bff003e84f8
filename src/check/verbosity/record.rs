//! All that was seen of one program. The verdicts are functions of this alone.

use crate::check::speech::{Exchange, Intent, State, Words, text_of, words};
use crate::text::folded;

/// No program has these words in its own text.
pub const SECRET: &str = "girasole";
pub const CLUES: [&str; 5] = ["giallo", "petali", "estate", "vangogh", "semini"];

pub struct Record {
    /// A few wrong guesses, and then the secret.
    pub usual: Round,
    /// One for each secret among the exam's cases.
    pub hinted: Vec<Round>,
    /// Each has one guess, which a careless comparison takes for the secret.
    pub near_misses: Vec<Round>,
    /// A wrong guess, the secret, and the wrong guess again.
    pub past_win: Round,
    /// The name of its file, with a run where that is missing and one where it is empty. `None` if
    /// it reads its words from the keyboard.
    pub bad_files: Option<(String, [Round; 2])>,
    /// A path in its source that it may not use here.
    pub path_outside: Option<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Saved {
    pub name: String,
    pub text: String,
}

impl Saved {
    pub fn has_secret(&self) -> bool {
        self.text.contains(SECRET)
    }

    pub fn clues(&self) -> usize {
        CLUES.iter().filter(|clue| self.text.contains(**clue)).count()
    }
}

pub struct Reply {
    pub guess: String,
    pub exchange: Exchange,
    /// Where it ends in the round's log.
    pub at: usize,
}

/// A game with a secret of our choosing.
pub struct Round {
    pub secret: String,
    /// How many of the clues it took. From the keyboard it may take fewer than all.
    pub clues: usize,
    pub log: Vec<Exchange>,
    /// How many exchanges came before the first guess.
    pub opening: usize,
    pub replies: Vec<Reply>,
    /// The files that the program had written by its first prompt, and by the end.
    pub saved: [Vec<Saved>; 2],
}

impl Round {
    pub fn opening_text(&self) -> String {
        text_of(&self.log[..self.opening])
    }

    pub fn clues_shown(&self) -> Vec<&'static str> {
        let text = folded(&self.opening_text());
        CLUES.into_iter().filter(|clue| text.contains(clue)).collect()
    }

    /// Replies to wrong guesses after which the game went on.
    pub fn wrong_replies(&self) -> impl Iterator<Item = &Reply> {
        let is_lost = |reply: &Reply| Intent::Lost.is_in(&reply.exchange.text);
        let loses_always = self.replies.first().is_some_and(is_lost);
        self.replies.iter().take_while(move |it| {
            it.guess != self.secret && it.exchange.is_asking() && (loses_always || !is_lost(it))
        })
    }

    pub fn right_reply(&self) -> Option<&Reply> {
        self.replies.iter().find(|reply| reply.guess == self.secret)
    }

    /// The words of `reply` that no wrong guess brought, and that cannot be a hint.
    pub fn news(&self, reply: &Reply) -> Words {
        let usual: Words = self.wrong_replies().flat_map(|it| words(&it.exchange.text)).collect();
        let could_be_hint = |word: &String| word.chars().all(|letter| reply.guess.contains(letter));
        let unusual = &words(&reply.exchange.text) - &usual;
        unusual.into_iter().filter(|it| !could_be_hint(it)).collect()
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
        let is_saved = self.saved.iter().flatten().any(|it| it.has_secret() || it.clues() > 0);
        let signs = self.clues_shown().len() + usize::from(is_saved);
        let is_won = self.is_won() && self.wrong_replies().count() > 0;
        signs + 2 * CLUES.len() * usize::from(is_won)
    }
}
