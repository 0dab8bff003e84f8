//! Turns whatever a classroom terminal sends into clean lines of text.
//!
//! Each byte passes three stages: [`telnet`] takes out protocol commands, [`editor`] applies the
//! editing keys and finds the line end, and [`charset`] makes text of the finished line. Beside
//! them, [`foreign`] watches for clients that speak something else altogether.
//!
//! Bad input is an item and never an error, because an error would end the stream.

mod charset;
mod editor;
mod escape;
mod foreign;
mod telnet;
#[cfg(test)]
mod tests;

use std::io;

use bytes::{Buf, BytesMut};
use tokio_util::codec::Decoder;

pub use editor::MAX_LINE;
use editor::{Edited, Editor};
pub use foreign::Foreign;
use foreign::Lookout;
pub use telnet::IAC;
use telnet::{Signal, Telnet};

/// One thing that a client sent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Received {
    /// A line as [`charset::decode`] leaves it, of at most [`MAX_LINE`] characters. It may be empty.
    Line(String),
    /// Comes once, as soon as a line passes the limit. The rest is dropped up to the line end.
    TooLong,
    /// The input ended in the middle of a line, which may have been cut short.
    Unfinished,
    /// Ctrl-D on an empty line, or telnet's end of file.
    Quit,
    /// A telnet reply, to be sent as it is.
    Answer([u8; 3]),
    /// The wrong kind of client. Nothing comes after this.
    Foreign(Foreign),
}

/// The decoder of one connection. It holds no heap memory between lines.
#[derive(Debug, Default)]
pub struct LineDecoder {
    telnet: Telnet,
    editor: Editor,
    lookout: Lookout,
    turned_away: bool,
}

impl Decoder for LineDecoder {
    type Item = Received;
    type Error = io::Error;

    fn decode(&mut self, src: &mut BytesMut) -> io::Result<Option<Received>> {
        let mut unread = &src[..];
        let received = self.next_item(&mut unread);
        src.advance(src.len() - unread.len());
        Ok(received)
    }

    fn decode_eof(&mut self, src: &mut BytesMut) -> io::Result<Option<Received>> {
        Ok(self.decode(src)?.or_else(|| {
            let leftover = charset::decode(&self.editor.take_line());
            (!leftover.is_empty()).then_some(Received::Unfinished)
        }))
    }
}

impl LineDecoder {
    fn next_item(&mut self, unread: &mut &[u8]) -> Option<Received> {
        if self.turned_away {
            *unread = &[];
        }
        loop {
            self.take_plain_text(unread);
            let received = self.feed(*unread.split_off_first()?);
            if let Some(Received::Foreign(_)) = received {
                *self = Self { turned_away: true, ..Self::default() };
            }
            if received.is_some() {
                return received;
            }
        }
    }

    /// The fast path: a run of printable ASCII joins the line in one copy.
    fn take_plain_text(&mut self, unread: &mut &[u8]) {
        if self.telnet.is_between_commands() {
            let (text, rest) = unread.split_at(self.editor.append_plain_text(unread));
            self.lookout.pass_plain_text(text);
            *unread = rest;
        }
    }

    fn feed(&mut self, byte: u8) -> Option<Received> {
        if let Some(foreign) = self.lookout.check_byte(byte) {
            return Some(Received::Foreign(foreign));
        }
        let edited = match self.telnet.feed(byte)? {
            Signal::Data(byte) => self.editor.feed(byte),
            Signal::StrayIac => self.editor.feed_after(IAC, byte),
            Signal::EraseCharacter => self.editor.feed(editor::BACKSPACE),
            Signal::EraseLine => self.editor.feed(editor::CTRL_U),
            Signal::Runaway => self.editor.overflow(byte),
            Signal::EndOfFile => return Some(Received::Quit),
            Signal::Answer(answer) => return Some(Received::Answer(answer)),
        };
        Some(self.receive(edited?))
    }

    fn receive(&mut self, edited: Edited) -> Received {
        match edited {
            Edited::Line(bytes) => {
                let line = charset::decode(&bytes);
                self.lookout.check_line(&line).map_or(Received::Line(line), Received::Foreign)
            }
            // A web page can pad its address past the limit and put commands in the request body.
            Edited::TooLong(start) => {
                let start = charset::decode(&start);
                self.lookout.check_line(&start).map_or(Received::TooLong, Received::Foreign)
            }
            Edited::Quit => Received::Quit,
        }
    }
}
