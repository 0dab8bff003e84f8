//! How one reader wants their lines: the mode, the language and the colour.

use std::borrow::Cow;

use super::Lang;
use crate::text::with_apostrophes;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Text,
    Bot,
    Json,
    /// JSON for the web page, with lines of its own and sentences that name no command.
    Page,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub mode: Mode,
    pub lang: Lang,
    pub colour: bool,
    /// The player is at the program's own console, where a bare word is a move.
    pub offline: bool,
    /// The terminal in the web page. It gets the lines of [`ASIDES`] as JSON too, and hides them.
    pub asides: bool,
    /// The reader's character set is unknown, as on TCP, so the server's own words keep to ASCII.
    pub is_ascii: bool,
}

impl Voice {
    /// Whether the web page is reading, in either of its forms.
    pub fn is_web(self) -> bool {
        self.mode == Mode::Page || self.asides
    }

    /// A program gets one spelling, however it is connected.
    pub(super) fn keeps_to_ascii(self) -> bool {
        self.is_ascii || matches!(self.mode, Mode::Bot | Mode::Json)
    }

    /// The server's own words, as this reader can show them.
    pub fn spell(self, words: &str) -> Cow<'_, str> {
        if self.keeps_to_ascii() { with_apostrophes(words) } else { words.into() }
    }
}
