//! `errors`: a missing or empty file gets a message, with no crash or hang.

use anyhow::Result;

use super::WORDING;
use super::input::Input;
use super::round::Round;
use super::sitting::Sitting;
use crate::check::finding::{Finding, Verdict};
use crate::check::prompt::{before_pause, says_error};
use crate::check::subject::Subject;
use crate::check::terminal::State;
use crate::check::text::{Words, pattern, prompt_words, words};

pub fn judge(subject: &Subject<'_>, input: &Input, usual: &Round) -> Result<Finding> {
    let missing = trial(subject, input, usual, None)?;
    let empty = trial(subject, input, usual, Some(""))?;
    let worst = [missing, empty].into_iter().flatten().min_by_key(|it| it.verdict != Verdict::No);
    Ok(worst.unwrap_or_else(|| Finding::yes(WORDING.msg("errors-yes"))))
}

/// What is wrong with the way that the program takes this file, if anything.
fn trial(
    subject: &Subject<'_>,
    input: &Input,
    usual: &Round,
    contents: Option<&str>,
) -> Result<Option<Finding>> {
    let mut sitting = Sitting::begin(subject, input, contents)?;
    let usual_lines: Vec<Words> =
        usual.log.iter().flat_map(|it| it.text.lines()).map(words).collect();
    let is_new = |line: &&str| {
        let mut said = words(before_pause(line));
        said.retain(|word| !matches!(&**word, "null" | "none" | "undefined"));
        !said.is_empty() && !usual_lines.iter().any(|usual| said.is_subset(usual))
    };
    let lines = sitting.terminal.log().iter().flat_map(|it| it.text.lines());
    let message = lines.filter(is_new).collect::<Vec<_>>().join("\n");
    let is_trace = pattern!(r"(?m)^\s+at .*\.java|Traceback \(most").is_match(&message)
        && message.lines().all(|line| pattern!(r"^\s|Exception|Error\b|Traceback").is_match(line));

    let last = sitting.terminal.last();
    let plays_on =
        last.is_asking() && prompt_words(&last.text) == prompt_words(&usual.opening_text());
    if plays_on {
        sitting.guess("sale");
    }
    let (verdict, fault) = match sitting.terminal.last().state {
        State::Crashed => (Verdict::No, "crashes"),
        State::Looping => (Verdict::No, "hangs"),
        State::Stalled => (Verdict::Unsure, "hangs"),
        _ if message.is_empty() => (Verdict::No, "silent"),
        _ if is_trace => (Verdict::Unsure, "trace"),
        State::Asking if plays_on && !says_error(&message) => (Verdict::Unsure, "plays"),
        State::Asking | State::Ended => return Ok(None),
    };
    let file = WORDING
        .msg(if contents.is_some() { "file-empty" } else { "file-missing" })
        .with("name", &input.name);
    let why = WORDING.msg("errors-fault").with("file", file).with("fault", fault);
    Ok(Some(Finding::new(verdict, why).showing(sitting.terminal.log())))
}
