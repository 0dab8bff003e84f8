//! Collects the bytes of one line, and does the editing that a character-mode client leaves to us.

use std::mem;

use super::charset;
use super::escape::{Escape, Verdict};

/// The most bytes a line may have, its line end aside.
pub const MAX_LINE: usize = 1024;

const NUL: u8 = 0x00;
const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
pub const BACKSPACE: u8 = 0x08;
pub const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const DELETE: u8 = 0x7f;

#[derive(Debug)]
pub enum Edited {
    Line(Vec<u8>),
    /// Carries the part that did fit.
    TooLong(Vec<u8>),
    Quit,
}

#[derive(Debug, Default)]
pub struct Editor {
    line: Vec<u8>,
    escape: Escape,
    after_carriage_return: bool,
    /// The line was refused, and everything up to its end is dropped.
    overflowed: bool,
}

impl Editor {
    /// Appends the printable ASCII at the start of `bytes`, as far as it needs no closer look, and
    /// says how many bytes that was.
    pub fn append_plain_text(&mut self, bytes: &[u8]) -> usize {
        if self.overflowed || !self.escape.is_outside() {
            return 0;
        }
        let fitting = bytes.iter().take(MAX_LINE - self.line.len());
        let length = fitting.take_while(|byte| matches!(byte, b' '..=b'~')).count();
        self.line.extend_from_slice(&bytes[..length]);
        self.after_carriage_return &= length == 0;
        length
    }

    pub fn feed(&mut self, byte: u8) -> Option<Edited> {
        // A line ends at its CR, since a serial-style client sends nothing more.
        let after_carriage_return = mem::replace(&mut self.after_carriage_return, byte == b'\r');
        match byte {
            b'\n' | NUL if after_carriage_return => None,
            b'\n' | b'\r' => self.end_line(),
            _ if self.overflowed => None,
            _ => match self.escape.feed_byte(byte) {
                Verdict::Drop => None,
                Verdict::Keep => self.press(byte),
                Verdict::KeepAfter(held) => self.feed_after(held, byte),
            },
        }
    }

    /// Feeds a byte of text that was held back in doubt, then the `byte` that settled the doubt.
    pub fn feed_after(&mut self, held: u8, byte: u8) -> Option<Edited> {
        // `held` can only overflow the line, and after that `byte` has nothing to report.
        let overflow = self.feed(held);
        self.feed(byte).or(overflow)
    }

    /// Refuses the line, of which `byte` is the first that there is no room for.
    pub fn overflow(&mut self, byte: u8) -> Option<Edited> {
        let already_reported = mem::replace(&mut self.overflowed, true);
        let start = self.take_line();
        // The byte may itself be the line end.
        self.feed(byte);
        (!already_reported).then_some(Edited::TooLong(start))
    }

    pub fn take_line(&mut self) -> Vec<u8> {
        mem::take(&mut self.line)
    }

    #[cfg(test)]
    pub fn heap_size(&self) -> usize {
        self.line.capacity()
    }

    fn end_line(&mut self) -> Option<Edited> {
        self.escape = Escape::Outside;
        let refused = mem::take(&mut self.overflowed);
        (!refused).then(|| Edited::Line(self.take_line()))
    }

    fn press(&mut self, key: u8) -> Option<Edited> {
        match key {
            CTRL_D if self.line.is_empty() => return Some(Edited::Quit),
            CTRL_C | CTRL_U => self.line = Vec::new(),
            CTRL_W => self.erase_word(),
            BACKSPACE | DELETE => self.line.truncate(charset::last_character_start(&self.line)),
            b'\t'..=b'\r' => return self.insert(b' '),
            ..b' ' => {}
            _ => return self.insert(key),
        }
        None
    }

    fn insert(&mut self, byte: u8) -> Option<Edited> {
        if self.line.len() == MAX_LINE {
            return self.overflow(byte);
        }
        self.line.push(byte);
        None
    }

    fn erase_word(&mut self) {
        let last_space = self.line.trim_ascii_end().iter().rposition(|&byte| byte == b' ');
        self.line.truncate(last_space.map_or(0, |space| space + 1));
    }
}
