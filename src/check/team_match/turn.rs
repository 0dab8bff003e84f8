//! One turn of the match: the secret, the clues, and the guesses.
//!
//! Every word goes to the game's own rules, so a program's mistake costs a team nothing.

use anyhow::Result;
use itertools::Itertools;

use super::WORDING;
use super::console::Console;
use crate::check::speech;
use crate::check::speech::Intent;
use crate::check::subject::Subject;
use crate::check::verbosity::{Input, Run};
use crate::games::exam::{LONGEST_WORD, fold};
use crate::games::verbosity::{Action, HotSeat, Objection, Phase};
use crate::wire::{Msg, Value};

/// A program that is fit to play a turn on, with its author's name.
pub type Host<'a> = (&'a String, Subject<'a>, Input);

pub struct Turn<'a, 'm> {
    pub console: &'m mut Console,
    pub game: &'m mut HotSeat,
    /// If a program gives out, the turn goes on with the next, and after the last with none.
    pub hosts: &'m mut dyn Iterator<Item = &'a Host<'a>>,
}

/// Folded, so that case and accents count for no program. Commas and semicolons separate the words
/// in some programs' files.
fn words(line: &str) -> impl Iterator<Item = String> {
    line.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(fold)
}

fn one_word() -> Msg {
    WORDING.msg("one-word").with("most", LONGEST_WORD)
}

impl<'a> Turn<'a, '_> {
    pub fn play(&mut self, seconds: u32) -> Result<()> {
        let finders = self.game.view().stage.finders;
        let [setters, finders] = [finders.other(), finders].map(|team| team.word().to_uppercase());
        let to_finders = |id| WORDING.msg(id).with("team", &finders).with("seconds", seconds);
        self.console.ask(&to_finders("look-away"))?;
        let secret = loop {
            let line = self.console.ask(&WORDING.msg("ask-secret").with("team", &setters))?;
            if let Some(secret) = self.offer(&line, Action::Secret)? {
                break secret;
            }
        };
        self.console.say(&to_finders("ask-clues"))?;
        self.console.set_clock(seconds);
        self.take_clues()?;
        self.console.wipe()?;
        self.console.ask(&to_finders("come-back"))?;
        self.console.set_clock(seconds);
        self.take_guesses(&secret)
    }

    /// The line's one word, if the game takes it in this action. If not, the players are told.
    fn offer(&mut self, line: &str, action: fn(String) -> Action) -> Result<Option<String>> {
        match words(line).exactly_one() {
            Ok(word) if self.game.act(action(word.clone())).is_ok() => Ok(Some(word)),
            _ => self.console.say(&one_word()).map(|()| None),
        }
    }

    fn take_clues(&mut self) -> Result<()> {
        while self.game.view().stage.phase == Phase::Clues {
            let line = self.console.line()?.unwrap_or_default();
            if line.is_empty() {
                self.game.time_up();
            }
            for clue in words(&line) {
                self.console.say(&match self.game.act(Action::Clue(vec![clue])) {
                    Err(Objection::Giveaway(it, _)) => WORDING.msg("unfair-clue").with("clue", it),
                    Err(Objection::TooLong(_)) => one_word(),
                    _ => continue,
                })?;
            }
        }
        Ok(())
    }

    fn take_guesses(&mut self, secret: &str) -> Result<()> {
        let is_on = |game: &HotSeat| game.view().stage.phase == Phase::Guess && !game.view().over;
        // A program that has run out of tries may tell the secret as it goes.
        let tells = |text: &str| Intent::Lost.is_in(text) && speech::words(text).contains(secret);
        let mut run = self.hand_over(secret)?;
        while is_on(self.game) {
            let Some(line) = self.console.line()? else {
                self.game.time_up();
                break;
            };
            if line.eq_ignore_ascii_case("giveup") && self.game.act(Action::GiveUp).is_ok() {
                break;
            }
            let Some(word) = self.offer(&line, Action::Guess)? else { continue };
            let (console, points) = (&self.console, self.game.view().points);
            match (run.as_mut().map(|it| it.guess(&word).exchange), is_on(self.game)) {
                (Some(reply), false) => console.show(&format!("{}\n", reply.text.trim_end()))?,
                (Some(it), true) if it.is_asking() && !tells(&it.text) => console.show(&it.text)?,
                (Some(_), true) => {
                    console.say(&WORDING.msg("gave-out"))?;
                    run = self.hand_over(secret)?;
                }
                (None, true) => console.say(&WORDING.msg("wrong").with("points", points))?,
                (None, false) => {}
            }
        }
        Ok(())
    }

    /// Writes the file for the next program that starts with it, and shows what that program says.
    fn hand_over(&mut self, secret: &str) -> Result<Option<Run<'a>>> {
        let (console, view) = (&self.console, self.game.view());
        let clues = view.clues.iter().map(|clue| clue.word.as_str()).collect_vec();
        let list = WORDING.msg("clues").with("clues", Value::list(clues.iter().map(Value::text)));
        for &(name, ref subject, ref input) in &mut self.hosts {
            let run = Run::begin(subject, input, Some((secret, &clues)), None)?;
            let (log, last) = (run.terminal.log(), run.terminal.last());
            if !last.is_asking() {
                console.say(&WORDING.msg("does-not-start").with("name", name))?;
                continue;
            }
            // The questions that were answered for the players are left out.
            let answered = log[..log.len() - 1].iter().map(|it| it.text.trim_end());
            let said = answered.filter_map(|text| Some(text.rsplit_once('\n')?.0));
            let opening = said.chain([last.text.as_str()]).join("\n");
            console
                .say(&WORDING.msg("playing-on").with("name", name).with("points", view.points))?;
            if !clues.iter().all(|clue| fold(&opening).contains(clue)) {
                console.say(&list)?;
            }
            return console.show(&format!("\n{opening}")).map(|()| Some(run));
        }
        console.say(&WORDING.msg("no-program").with("points", view.points))?;
        console.say(&list).map(|()| None)
    }
}
