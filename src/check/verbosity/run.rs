//! One run of a Verbosity program, from its input to its last word.

use anyhow::Result;
use regex::regex;

use super::input::{Input, Puzzle};
use super::record::Reply;
use crate::check::side_questions::{pass_questions, way_past};
use crate::check::speech::{Choice, Intent, Words, last_line, prompt_words, text_of};
use crate::check::subject::Subject;
use crate::check::terminal::Terminal;

/// For a program that also asks where to save the secret and the clues.
const OTHER_FILES: [&str; 2] = ["uno.txt", "due.txt"];
/// From a program that wants more clues than there are.
const MOST_REPEATED_CLUES: usize = 10;

pub struct Run<'a> {
    pub terminal: Terminal<'a>,
    /// How many of the clues it has been given.
    pub clues: usize,
    /// The question that came after the first guess, such as "Press Enter".
    interlude: Option<Words>,
}

impl<'a> Run<'a> {
    /// Starts the program, and takes it as far as the first guess.
    pub fn begin(
        subject: &'a Subject<'a>,
        input: &Input,
        puzzle: Puzzle<'_>,
        seed: Option<u64>,
    ) -> Result<Run<'a>> {
        let folder = input.prepare(subject, puzzle)?;
        let mut terminal = subject.start(folder, input.is_argument.then_some(&input.name), seed)?;
        pass_questions(&mut terminal);
        let (secret, mut clues) = puzzle.unwrap_or_default();
        if input.is_keyboard {
            clues = &clues[..type_words(&mut terminal, secret, clues)];
            pass_questions(&mut terminal);
        }
        for name in [input.typed.as_str()].into_iter().chain(OTHER_FILES) {
            let text = &terminal.last().text;
            let is_complaint = name != input.typed && Intent::Complaint.is_in(text);
            let has_read = clues.last().is_some_and(|clue| text.contains(clue));
            let is_playing = has_read && Intent::Guess.is_asked_in(text);
            if is_complaint || is_playing || !Intent::File.is_asked_in(text) {
                break;
            }
            terminal.send(name);
            pass_questions(&mut terminal);
        }
        Ok(Run { terminal, clues: clues.len(), interlude: None })
    }

    /// Types a guess. All that it brings is one reply.
    pub fn guess(&mut self, word: &str) -> Reply {
        let from = self.terminal.log().len();
        let text = self.terminal.send(word).text.clone();
        let interlude = self.interlude.get_or_insert_with(|| prompt_words(&text));
        let is_interlude = *interlude == prompt_words(&text) && !Intent::Won.is_in(&text);
        if let Some(answer) = way_past(&text).filter(|_| is_interlude) {
            self.terminal.send(&answer);
        }
        let at = self.terminal.log().len() - 1;
        Reply { guess: word.to_owned(), exchange: self.terminal.since(from, word), at }
    }
}

/// Gives the secret and the clues at the keyboard, and returns how many clues were taken.
fn type_words(terminal: &mut Terminal<'_>, secret: &str, clues: &[&str]) -> usize {
    let from = terminal.log().len();
    terminal.send(secret);
    let mut given = 0;
    for _ in 0..2 * (clues.len() + MOST_REPEATED_CLUES) {
        let (text, all) = (&terminal.last().text, text_of(&terminal.log()[from..]));
        let line = last_line(text);
        let is_about_clues = !Intent::Guess.is_in(line) && Intent::Clue.is_in(&all);
        let has_begun =
            given > 0 && (regex!(r"\b50\b").is_match(text) || given > 1 && text.contains(clues[0]));
        let is_left = given < clues.len();
        // As in "one to a line, and FINE when you are done".
        let last_word = regex!(r#"["'](\S{1,6})["']|\b([A-Z]{3,5}|0) (to|per|when|quando)\b"#);
        let stop = last_word.captures(&all).and_then(|it| Some(it.get(1).or(it.get(2))?.as_str()));
        let ends_on_blank = regex!(r"(?i)empty|blank|vuot|invio per|enter to").is_match(&all);
        let stop = stop.or(ends_on_blank.then_some(""));
        let answer = match Choice::read(line) {
            _ if has_begun || !terminal.last().is_asking() => break,
            Choice { go, is_pair: true, .. } if is_left => go,
            Choice { stop, is_pair: true, .. } => stop,
            _ if given == 0 && Intent::HowMany.is_in(line) => Some(clues.len().to_string()),
            _ if !is_about_clues && !Intent::Clue.is_in(line) => None,
            _ if !is_left && stop.is_some() => stop.map(str::to_owned),
            _ => {
                given += 1;
                clues.iter().cycle().nth(given - 1).map(|clue| (*clue).to_owned())
            }
        };
        let Some(answer) = answer else { break };
        terminal.send(&answer);
    }
    given.min(clues.len())
}
