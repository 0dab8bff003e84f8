//! Finding out how a program takes its words, playing it, and keeping the record.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use super::input;
use super::input::{Input, Puzzle};
use super::record::{CLUES, Record, Round, SECRET, Saved};
use super::run::Run;
use crate::check::side_questions::wind_down;
use crate::check::speech::{Exchange, prompt_words, text_of};
use crate::check::subject::Subject;
use crate::check::terminal::files_in;
use crate::games::exam::HINT_CASES;
use crate::text::folded;

/// Their hints get shorter, which shows a buffer that is not cleared.
const WRONG_GUESSES: [&str; 3] = ["giraffe", "sale", "tubo"];
const NEAR_MISSES: [&str; 4] = ["gira", "girasoli", "girasolex", "solegira"];

pub struct Player<'a> {
    pub subject: &'a Subject<'a>,
    pub seed: u64,
}

impl Player<'_> {
    /// The input with which the program plays best, and a round played with it. The error is a
    /// transcript of why there is none.
    pub fn find_input(&self, given: Option<&str>) -> Result<Result<(Input, Round), Vec<Exchange>>> {
        let without_file = self.play(&Input::called(input::ANY_NAME), None, &[])?.log;
        let is_perfect = |round: &Round| round.clues_shown().len() > 1 && round.is_won();
        let improve = |mut best: Option<(Input, Round)>, inputs: Vec<Input>| -> Result<_> {
            for input in inputs {
                if self.subject.is_spent() || best.as_ref().is_some_and(|it| is_perfect(&it.1)) {
                    break;
                }
                let round = self.usual(&input)?;
                // Whatever it makes of the file, a program that has read it does something else.
                let is_read = match input.is_keyboard {
                    true => round.clues > 0 && round.merit() > 0,
                    false => round.merit() > 0 || round.opening_text() != text_of(&without_file),
                };
                if is_read && best.as_ref().is_none_or(|(_, best)| round.merit() > best.merit()) {
                    best = Some((input, round));
                }
            }
            Ok(best)
        };
        let best = improve(None, input::candidates(self.subject, given, &without_file))?;
        let layouts = best.iter().flat_map(|(input, _)| input.in_other_layouts()).collect();
        let Some((input, round)) = improve(best, layouts)? else { return Ok(Err(without_file)) };
        let is_playable = round.merit() > 0 && round.log[round.opening - 1].is_asking();
        Ok(if is_playable { Ok((input, round)) } else { Err(round.log) })
    }

    pub fn record(&self, input: &Input, usual: Round) -> Result<Record> {
        let by_secret = HINT_CASES.chunk_by(|a, b| a.0 == b.0);
        let hinted = by_secret.take_while(|_| !self.subject.is_overdue()).map(|cases| {
            self.round(input, cases[0].0, &Vec::from_iter(cases.iter().map(|it| it.1)))
        });
        let near_misses = NEAR_MISSES.iter().map(|guess| self.round(input, SECRET, &[guess]));
        // A program that plays on without its words gets a guess, which may be what breaks it.
        let prompt = |round: &Round| prompt_words(&round.opening_text());
        let bad = |puzzle| match self.play(input, puzzle, &[])? {
            round if prompt(&round) == prompt(&usual) => self.play(input, puzzle, &["sale"]),
            round => Ok(round),
        };
        Ok(Record {
            hinted: hinted.try_collect()?,
            near_misses: near_misses.try_collect()?,
            past_win: self.round(input, SECRET, &[WRONG_GUESSES[0], SECRET, WRONG_GUESSES[0]])?,
            bad_files: match input.is_keyboard {
                true => None,
                false => Some((input.name.clone(), [bad(None)?, bad(Some(("", &[])))?])),
            },
            path_outside: input::path_outside(self.subject),
            usual,
        })
    }

    /// A few wrong guesses and then the secret. Fewer, if the program allows no more.
    fn usual(&self, input: &Input) -> Result<Round> {
        let mut wrong = &WRONG_GUESSES[..];
        loop {
            let round = self.round(input, SECRET, &[wrong, &[SECRET]].concat())?;
            if round.right_reply().is_some() || round.replies.is_empty() {
                return Ok(round);
            }
            wrong = &wrong[..round.replies.len() - 1];
        }
    }

    fn round(&self, input: &Input, secret: &str, guesses: &[&str]) -> Result<Round> {
        self.play(input, Some((secret, &CLUES)), guesses)
    }

    /// Types the guesses for as long as the program asks.
    fn play(&self, input: &Input, puzzle: Puzzle<'_>, guesses: &[&str]) -> Result<Round> {
        let before = files(input.prepare(self.subject, puzzle)?.path(), &[]);
        let mut run = Run::begin(self.subject, input, puzzle, Some(self.seed))?;
        let ((secret, _), opening) = (puzzle.unwrap_or_default(), run.terminal.log().len());
        let early = files(run.terminal.folder.path(), &before);
        let reply = |it: &&str| run.terminal.last().is_asking().then(|| run.guess(it));
        let replies = guesses.iter().map_while(reply).collect();
        // Its files may be complete only once it has ended.
        if guesses.last() == Some(&secret) {
            wind_down(&mut run.terminal);
        }
        let saved = [early, files(run.terminal.folder.path(), &before)];
        let (log, clues) = (run.terminal.log().to_vec(), run.clues);
        Ok(Round { secret: secret.to_owned(), clues, log, opening, replies, saved })
    }
}

/// The files under `folder`, other than those that are as they were `before`.
fn files(folder: &Path, before: &[Saved]) -> Vec<Saved> {
    let saved = |(name, text): (String, String)| Saved { name, text: folded(&text) };
    files_in(folder, usize::MAX).into_iter().map(saved).filter(|it| !before.contains(it)).collect()
}
