//! Makes clean text of a line's bytes, whichever character set they are in.

use encoding_rs::WINDOWS_1252;
use itertools::Itertools;
use unicode_normalization::char::is_combining_mark;

use crate::text::{self, as_typed, is_invisible};

/// Windows programs send code page 1252, but its console sends 850. The two barely clash: where 850
/// has its commonest letters, 1252 has gaps and rare signs. These are those signs, and the letters.
const CONSOLE_LETTERS: [(char, char); 9] = [
    ('\u{81}', 'ü'),
    ('‚', 'é'),
    ('…', 'à'),
    ('‡', 'ç'),
    ('Š', 'è'),
    ('\u{8d}', 'ì'),
    ('\u{90}', 'É'),
    ('•', 'ò'),
    ('—', 'ù'),
];

/// A line from the editor [as it was typed](as_typed), trimmed and single-spaced. It reads as it
/// looks, and is safe on another player's terminal.
pub fn decode(bytes: &[u8]) -> String {
    let (line, encoding) = text::decode(bytes, Some(WINDOWS_1252));
    let letter = |sign| CONSOLE_LETTERS.iter().find(|it| it.0 == sign).map_or(sign, |it| it.1);
    let line = match encoding == WINDOWS_1252 {
        // The editor lets no ASCII control through.
        _ if bytes.is_ascii() => line,
        true => as_typed(&line.chars().map(letter).collect::<String>()).into(),
        false => as_typed(&line).into(),
    };
    line.split_whitespace().join(" ")
}

/// Where the last character starts, as the typist sees it: with its accents, and with anything
/// invisible after it.
pub fn last_character_start(mut bytes: &[u8]) -> usize {
    while let Some(last) = last_utf8_character(bytes) {
        bytes = &bytes[..bytes.len() - last.len_utf8()];
        if !is_combining_mark(last) && !is_invisible(last) {
            return bytes.len();
        }
    }
    // In a code page, a character is one byte.
    bytes.len().saturating_sub(1)
}

fn last_utf8_character(bytes: &[u8]) -> Option<char> {
    let mut tails = (1..=4).filter_map(|length| bytes.get(bytes.len().checked_sub(length)?..));
    tails.find_map(|tail| str::from_utf8(tail).ok())?.chars().next()
}
