//! Recognises terminal escape sequences: arrow and function keys, paste brackets, pasted colours.
//!
//! Only the forms that keyboards and pastes produce count. After a lone press of Escape, what is
//! typed next is text.

const ESC: char = '\x1b';
const BELL: char = '\x07';
/// The one-character forms of `ESC [`, `ESC ]` and `ESC \`.
const CSI: char = '\u{9b}';
const OSC: char = '\u{9d}';
const STRING_END: char = '\u{9c}';

/// What to do with a character.
#[derive(Debug)]
pub enum Verdict {
    Drop,
    Keep,
    /// `ESC O` began no key's sequence, so keep that `O` and then this character.
    KeepAfter(u8),
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Escape {
    #[default]
    Outside,
    Started,
    /// Just after `ESC [`.
    ControlStart,
    /// Among the parameters of `ESC [`.
    Control,
    /// After `ESC O`, which the function keys and the keypad send.
    Key,
    /// One character from the end, as in `ESC ( B`.
    Final,
    /// Inside a window title or a hyperlink's address.
    String,
}

impl Escape {
    pub fn is_outside(self) -> bool {
        self == Self::Outside
    }

    pub fn feed(&mut self, character: char) -> Verdict {
        let (next, verdict) = match (*self, character) {
            (_, ESC) => (Self::Started, Verdict::Drop),
            (_, CSI) | (Self::Started, '[') => (Self::ControlStart, Verdict::Drop),
            (_, OSC) | (Self::Started, ']' | '_' | '^') => (Self::String, Verdict::Drop),
            (Self::Started, 'O') => (Self::Key, Verdict::Drop),
            // `ESC [ [ A` is F1 on the Linux console.
            (Self::Started, '(' | ')') | (Self::ControlStart, '[') => (Self::Final, Verdict::Drop),
            (Self::ControlStart | Self::Control, ' '..='?') => (Self::Control, Verdict::Drop),
            (Self::Key, '0'..='9' | ';') => (Self::Key, Verdict::Drop),

            (Self::Started, '\\')
            | (Self::ControlStart | Self::Control | Self::Final, '!'..='~')
            | (Self::Key, 'A'..='F' | 'H' | 'M' | 'P'..='S' | 'X' | 'a'..='d' | 'j'..='y')
            | (Self::String, BELL | STRING_END) => (Self::Outside, Verdict::Drop),

            // An unfinished sequence never swallows a line end or an editing key.
            _ if character.is_control() => (Self::Outside, Verdict::Keep),
            (Self::String, _) => (Self::String, Verdict::Drop),
            (Self::Key, _) => (Self::Outside, Verdict::KeepAfter(b'O')),
            _ => (Self::Outside, Verdict::Keep),
        };
        *self = next;
        verdict
    }

    /// For input whose character set is not known yet: a byte outside ASCII is just some letter.
    pub fn feed_byte(&mut self, byte: u8) -> Verdict {
        self.feed(if byte.is_ascii() { char::from(byte) } else { char::REPLACEMENT_CHARACTER })
    }
}
