//! `welcome`: whether the program greets its player before the first guess.

use regex::regex;

use crate::check::finding::Finding;
use crate::check::mastermind::WORDING;
use crate::check::mastermind::code::Code;
use crate::check::mastermind::record::Record;
use crate::check::speech::{Intent, last_line, text_of, words};

pub fn welcome(record: &Record) -> Finding {
    let game = &record.games[0];
    let (before, after) = game.log.split_at(game.opening);
    let shape = |text: &str| regex!("[0-9]+").replace_all(text.trim(), "0").into_owned();
    let replies = shape(&text_of(&after[..after.len().saturating_sub(1)]));
    // Whether a line surely welcomes, if it may at all.
    let welcomes = |line: &str| {
        let is_prompt = before.iter().any(|it| last_line(&it.text) == line);
        let is_request = Intent::Request.is_in(line) || (is_prompt && Intent::Prompt.is_in(line));
        let has_figures = line.contains(char::is_numeric);
        // "The secret is 1234" is for the programmer, and "Try 1" is part of the prompt.
        let least_words = match Code::shown_in(line, record.input_style.length).next() {
            _ if line.trim_end().ends_with('!') => 1,
            Some(_) => 5,
            None => 1 + 2 * usize::from(has_figures),
        };
        let is_statement = !is_request && !is_prompt;
        let is_repeated = replies.contains(&shape(line));
        let is_title = is_statement && Intent::Title.is_in(line);
        match words(line).len() >= least_words {
            _ if is_title || Intent::Greeting.is_in(line) => Some(true),
            false => None,
            // It may be a title that is drawn again with every reply.
            true if is_repeated => (is_statement && !has_figures).then_some(false),
            true => (!is_request || regex!(r"\p{L}[.!]\s+\p{L}").is_match(line)).then_some(true),
        }
    };
    let finding = match text_of(before).lines().filter_map(welcomes).max() {
        Some(true) => Finding::yes(WORDING.msg("welcome-yes")),
        Some(false) => Finding::unsure(WORDING.msg("welcome-unsure")),
        None => Finding::no(WORDING.msg("welcome-none")),
    };
    finding.marking(before, &[0])
}
