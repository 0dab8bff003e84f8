//! Answering "play again?" both ways, each time in a run of its own.

use anyhow::Result;

use super::WORDING;
use super::code::Code;
use super::ending::{pass_pauses, says_goodbye};
use super::numbers::Numbers;
use super::player::Player;
use crate::check::finding::{Finding, Verdict};
use crate::check::prompt::{self, Choice};
use crate::check::terminal::{Exchange, State, Terminal};
use crate::check::text::{plain, prompt_words, words};

/// For a question that does not say what to type.
const YES: [&str; 10] = ["y", "s", "1", "yes", "si", "Y", "S", "Yes", "SI", ""];
const NO: [&str; 8] = ["n", "0", "no", "2", "N", "q", "No", "exit"];
const MOST_QUESTIONS: usize = 3;
/// Enough for a count above zero, from a program that prints no others.
const GUESSES: [u16; 6] = [3152, 6423, 1564, 7893, 9718, 2645];

/// The answers that were seen to work.
pub struct Replay {
    pub go: String,
    pub stop: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    NewGame,
    Stops,
    AsksAgain,
    Breaks,
    Unknown,
}

pub struct Trial {
    answer: String,
    pub effect: Effect,
    log: Vec<Exchange>,
    /// Where the answer is in the log.
    at: usize,
}

impl Trial {
    /// Gives `answer` to the question after a win, and sees where that leads.
    pub fn run(
        player: &Player<'_>,
        terminal: &mut Terminal<'_>,
        answer: &str,
        wanted: Effect,
    ) -> Trial {
        pass_pauses(terminal);
        let (question, at) = (prompt_words(&terminal.last().text), terminal.log().len());
        terminal.send(answer);
        let is_asked_again = |terminal: &Terminal<'_>| {
            let Exchange { text, state, .. } = terminal.last();
            *state == State::Asking && !question.is_empty() && prompt_words(text) == question
        };
        if wanted == Effect::NewGame {
            if !is_asked_again(terminal)
                || Choice::read(&terminal.last().text).go.as_deref() != Some(answer)
            {
                player.manner.way_in.follow_again(terminal);
            }
        } else if !is_asked_again(terminal) {
            leave(player, terminal);
        }
        let mut effect = is_asked_again(terminal).then_some(Effect::AsksAgain);
        // A last `getch()` takes our guess for its key, and says nothing.
        let mut has_guessed = false;
        for guess in GUESSES.map(Code::of) {
            if effect.is_none() && terminal.last().is_asking() {
                let reply = player.manner.guess(terminal, guess);
                has_guessed |= reply.state != State::Ended || !reply.text.trim().is_empty();
                // Even counts that come with a complaint show that a game is on.
                effect = player.reading.read(&Numbers::read(&reply.text)).map(|_| Effect::NewGame);
            }
        }
        let effect = effect.unwrap_or(match terminal.last().state {
            State::Ended if wanted == Effect::Stops || !has_guessed => Effect::Stops,
            State::Crashed | State::Looping if !has_guessed => Effect::Breaks,
            _ => Effect::Unknown,
        });
        Trial {
            answer: answer.to_owned(),
            effect,
            log: terminal.log().to_vec(),
            at: at.min(terminal.log().len() - 1),
        }
    }

    pub fn finding(&self, verdict: Verdict, message: &'static str) -> Finding {
        let effect = match self.effect {
            Effect::NewGame => "new-game",
            Effect::Stops => "stops",
            Effect::AsksAgain => "asks-again",
            Effect::Breaks => "breaks",
            Effect::Unknown => "unknown",
        };
        let effect = WORDING.msg("effect").with("effect", effect);
        Finding::new(
            verdict,
            WORDING.msg(message).with("answer", &self.answer).with("effect", effect),
        )
        .marking(&self.log, &[self.at])
    }
}

/// Goes through a last pause, an "are you sure?" or a main menu.
fn leave(player: &Player<'_>, terminal: &mut Terminal<'_>) {
    for _ in 0..MOST_QUESTIONS {
        let text = terminal.last().text.clone();
        let choice = Choice::read(&text);
        let is_confirmation =
            choice.is_pair && ["sure", "sicur"].iter().any(|it| plain(&text).contains(it));
        let answer = match choice {
            _ if player.prompts_as_usual(&text) && !text.trim().is_empty() => None,
            Choice { go: Some(one), stop: Some(other), .. } if is_confirmation => {
                [one, other].into_iter().find(|it| !plain(it).starts_with('n'))
            }
            Choice { stop: Some(stop), .. } if !prompt::is_pause(&text) => Some(stop),
            _ => prompt::is_pause(&text).then(String::new),
        };
        let Some(answer) = answer else { return };
        terminal.send(&answer);
    }
}

/// The ways to type an offered answer, as printed first.
fn spellings(offered: &str) -> Vec<String> {
    let initial: String = offered.chars().take(1).collect();
    let mut all = vec![offered.to_owned()];
    for other in [offered.to_lowercase(), offered.to_uppercase(), plain(offered), plain(&initial)] {
        if !all.contains(&other) {
            all.push(other);
        }
    }
    all
}

/// The first of `answers` that has the wanted effect, or else the first of all.
fn try_each<'a>(
    player: &mut Player<'a>,
    mut won: Option<Terminal<'a>>,
    answers: Vec<String>,
    wanted: Effect,
) -> Result<Option<Trial>> {
    let mut first = None;
    for answer in answers {
        if won.is_none() {
            won = player.win()?.map(|(terminal, _)| terminal);
        }
        // With some answers untried, the first one's failure proves nothing.
        let Some(mut terminal) = won.take() else { return Ok(None) };
        let trial = Trial::run(player, &mut terminal, &answer, wanted);
        if trial.effect == wanted {
            return Ok(Some(trial));
        }
        first.get_or_insert(trial);
    }
    Ok(first)
}

/// The findings for `again` and `goodbye`. `question` is what the program printed after a win,
/// and `won` is a run that still waits at it.
pub fn examine<'a>(
    player: &mut Player<'a>,
    won: Option<Terminal<'a>>,
    question: &str,
) -> Result<(Finding, Finding, Option<Replay>)> {
    let choice = Choice::read(question);
    let answers = |offered: &Option<String>, usual: &[&str]| {
        let mut answers = offered.as_deref().map(spellings).unwrap_or_default();
        // A menu may have been misread, so the usual answers get their chance too.
        if !choice.is_pair {
            answers.extend(
                usual.iter().map(|it| (*it).to_owned()).filter(|it| Some(it) != offered.as_ref()),
            );
        }
        answers
    };
    let go = try_each(player, won, answers(&choice.go, &YES), Effect::NewGame)?;
    let stop = try_each(player, None, answers(&choice.stop, &NO), Effect::Stops)?;
    let Some((mut go, mut stop)) = go.zip(stop) else {
        let untested = || Finding::unsure(WORDING.msg("again-untested"));
        return Ok((untested(), untested(), None));
    };
    let is_meaning_known = prompt::says_again(question);
    if (go.effect, stop.effect) == (Effect::Stops, Effect::NewGame) && !is_meaning_known {
        (go, stop) = (stop, go);
    }
    let fault = |trial: &Trial, offered: &Option<String>, wanted: Effect| {
        let is_as_offered =
            offered.as_deref().is_none_or(|it| spellings(it).contains(&trial.answer));
        let is_proof = offered.is_some()
            && trial.effect != Effect::Unknown
            && (is_meaning_known || go.effect == stop.effect);
        if trial.effect != wanted {
            let message =
                if wanted == Effect::NewGame { "again-yes-fails" } else { "again-no-fails" };
            Some(trial.finding(if is_proof { Verdict::No } else { Verdict::Unsure }, message))
        } else {
            (!is_as_offered && is_meaning_known)
                .then(|| trial.finding(Verdict::Unsure, "again-other-key"))
        }
    };
    let faults =
        [fault(&go, &choice.go, Effect::NewGame), fault(&stop, &choice.stop, Effect::Stops)];
    let again = faults
        .into_iter()
        .flatten()
        .min_by_key(|it| it.verdict != Verdict::No)
        .unwrap_or_else(|| {
            Finding::yes(WORDING.msg("again-yes").with("go", &go.answer).with("stop", &stop.answer))
        });
    let goodbye = match [&stop, &go].into_iter().find(|trial| trial.effect == Effect::Stops) {
        Some(trial) => goodbye(trial),
        None => Finding::unsure(WORDING.msg("goodbye-no-stop")),
    };
    let stop = (stop.effect == Effect::Stops).then_some(stop.answer);
    Ok((again, goodbye, (go.effect == Effect::NewGame).then_some(Replay { go: go.answer, stop })))
}

fn goodbye(trial: &Trial) -> Finding {
    let lines = trial.log[trial.at..].iter().flat_map(|exchange| exchange.text.lines());
    // The echo of a key, as `getche` gives it, is not a word of farewell.
    let mut said =
        lines.filter(|line| words(line).iter().any(|word| *word != plain(&trial.answer)));
    let is_farewell = |line: &str| !words(prompt::before_pause(line)).is_empty();
    let finding = if said.any(is_farewell) {
        Finding::yes(WORDING.msg("goodbye-yes"))
    } else if says_goodbye(&trial.log[trial.at.saturating_sub(1)].text) {
        Finding::unsure(WORDING.msg("goodbye-early"))
    } else {
        Finding::no(WORDING.msg("goodbye-silent").with("answer", &trial.answer))
    };
    finding.showing(&trial.log)
}
