//! A row of the command table. Whoever answers a command keeps its row beside its handler.

use super::WORDING;
use crate::wire::{Msg, Refusal};

pub struct Row<Command> {
    pub verb: &'static str,
    pub who: Who,
    /// The id of its line in `HELP`.
    pub help: &'static str,
    pub parse: fn(&str) -> Parsed<Command>,
}

pub const fn row<Command>(
    verb: &'static str,
    who: Who,
    help: &'static str,
    parse: fn(&str) -> Parsed<Command>,
) -> Row<Command> {
    Row { verb, who, help, parse }
}

impl<Command> Row<Command> {
    pub fn help(&self) -> Msg {
        WORDING.msg(self.help)
    }
}

/// Who may run a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Anyone,
    /// Not a screen: the teacher can neither see nor mute one, so it must not take part.
    Players,
    Teacher,
}

/// With no refusal of its own, the command's help says what its arguments should be.
pub type Parsed<Command> = Result<Command, Option<Refusal>>;

pub fn required(args: &str) -> Parsed<String> {
    if args.is_empty() { Err(None) } else { Ok(args.to_owned()) }
}

/// The value that goes with the one word in `args`.
pub fn one_of<T: Copy>(args: &str, choices: &[(&str, T)]) -> Parsed<T> {
    let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(args));
    chosen.map(|&(_, value)| value).ok_or(None)
}

/// A person's line with no verb, which a game or the lobby may still understand.
pub struct BareLine {
    pub text: String,
    /// The verb that its first word may be a slip for.
    pub meant: Option<&'static str>,
    /// The answer if nobody understands it.
    pub unknown: Refusal,
}

/// A line's first word, and the rest.
pub fn split(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}
