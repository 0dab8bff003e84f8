//! One run of a Verbosity program, from its input file to its last word.

use anyhow::Result;

use super::input::{Input, asks_for_file};
use crate::check::prompt::{self, Choice, WayIn};
use crate::check::subject::Subject;
use crate::check::terminal::{Exchange, Terminal};
use crate::check::text::{Words, last_line, prompt_words};

/// For a program that also asks where to save the secret and the clues.
const OTHER_FILES: [&str; 2] = ["uno.txt", "due.txt"];
const MOST_QUESTIONS: usize = 4;

pub struct Sitting<'a> {
    pub terminal: Terminal<'a>,
    /// The question that came after the first guess, such as "Press Enter".
    interlude: Option<Words>,
}

impl<'a> Sitting<'a> {
    /// Starts the program with `contents` in its file, and takes it as far as the first guess.
    pub fn begin(
        subject: &'a Subject<'a>,
        input: &Input,
        contents: Option<&str>,
    ) -> Result<Sitting<'a>> {
        let args = Vec::from_iter(input.is_argument.then_some(input.name.as_str()));
        let mut terminal = Terminal::start(subject, input.prepare(subject, contents)?, &args)?;
        WayIn::find(&mut terminal);
        for name in [input.typed.as_str()].into_iter().chain(OTHER_FILES) {
            let text = &terminal.last().text;
            let is_complaint = name != input.typed && prompt::says_error(text);
            let has_read = contents
                .and_then(|it| it.split(|c: char| !c.is_alphabetic()).rfind(|clue| clue.len() > 3))
                .is_some_and(|clue| text.contains(clue));
            if is_complaint || !asks_for_file(text) || (has_read && prompt::asks_for_guess(text)) {
                break;
            }
            terminal.send(name);
            WayIn::find(&mut terminal);
        }
        Ok(Sitting { terminal, interlude: None })
    }

    /// Types a guess, and returns all that it brought as one exchange.
    pub fn guess(&mut self, word: &str) -> Exchange {
        let from = self.terminal.log().len();
        let text = self.terminal.send(word).text.clone();
        let choice = Choice::read(last_line(&text));
        let answer =
            choice.go.filter(|_| choice.is_pair).or(prompt::is_pause(&text).then(String::new));
        let interlude = self.interlude.get_or_insert_with(|| prompt_words(&text));
        if let Some(answer) =
            answer.filter(|_| *interlude == prompt_words(&text) && !prompt::says_won(&text))
        {
            self.terminal.send(&answer);
        }
        let texts: Vec<&str> =
            self.terminal.log()[from..].iter().map(|it| it.text.as_str()).collect();
        Exchange {
            typed: Some(word.to_owned()),
            text: texts.join("\n"),
            state: self.terminal.last().state,
        }
    }

    /// Lets the program finish if it will, since only then may its files be complete.
    pub fn wind_down(&mut self) {
        for _ in 0..MOST_QUESTIONS {
            let text = &self.terminal.last().text;
            let pause = (prompt::is_pause(text) || text.trim().is_empty()).then(String::new);
            let Some(answer) = pause.or(Choice::read(text).stop) else { return };
            self.terminal.send(&answer);
        }
    }
}
