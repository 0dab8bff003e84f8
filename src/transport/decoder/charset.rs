//! Makes clean text of a line's bytes, whichever character set they are in.

use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::escape::{Escape, Verdict};

/// Cleans one line of text, so that it reads as it looks and is safe on another player's terminal.
///
/// The result is in NFC, trimmed and single-spaced, with full-width ASCII made ordinary. It has no
/// control characters, escape sequences, or bidirectional or invisible format characters.
pub fn tidy(text: &str) -> String {
    if is_tidy_ascii(text) {
        return text.to_owned();
    }
    let mut escape = Escape::default();
    let mut visible = String::with_capacity(text.len());
    for character in text.chars() {
        match escape.feed(character) {
            Verdict::Drop => continue,
            Verdict::Keep => {}
            Verdict::KeepAfter(held) => visible.push(char::from(held)),
        }
        visible.extend(plain_form(character));
    }
    squeeze_spaces(&mut visible);
    if visible.is_ascii() { visible } else { visible.nfc().collect() }
}

/// Reads a line from the editor as UTF-8 where it is that and as a Windows code page elsewhere,
/// and tidies it.
pub fn decode(bytes: Vec<u8>) -> String {
    match String::from_utf8(bytes) {
        // The editor lets no ASCII control through, so only the spaces can be untidy.
        Ok(mut text) if text.is_ascii() => {
            squeeze_spaces(&mut text);
            text
        }
        Ok(text) => tidy(&text),
        Err(not_utf8) => tidy(&decode_mixed(not_utf8.as_bytes())),
    }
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

fn decode_mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().filter_map(|&byte| code_page_character(byte)));
    }
    text
}

/// Windows programs send code page 1252 and its console sends 850. The two barely clash: 850 has
/// its commonest letters where 1252 has gaps and rare signs.
fn code_page_character(byte: u8) -> Option<char> {
    match byte {
        0x81 => Some('ü'),
        0x82 => Some('é'),
        0x85 => Some('à'),
        0x87 => Some('ç'),
        0x8a => Some('è'),
        0x8d => Some('ì'),
        0x90 => Some('É'),
        0x95 => Some('ò'),
        0x97 => Some('ù'),
        _ => WINDOWS_1252.decode_without_bom_handling(&[byte]).0.chars().find(|c| !c.is_control()),
    }
}

fn is_tidy_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && is_single_spaced(text)
}

fn is_single_spaced(text: &str) -> bool {
    !text.starts_with(' ') && !text.ends_with(' ') && !text.contains("  ")
}

fn squeeze_spaces(text: &mut String) {
    if is_single_spaced(text) {
        return;
    }
    let mut previous = ' ';
    text.retain(|character| {
        let repeated = character == ' ' && previous == ' ';
        previous = character;
        !repeated
    });
    text.truncate(text.trim_end().len());
}

/// The character that the typist meant, if any.
fn plain_form(character: char) -> Option<char> {
    const BLANK_BRAILLE: char = '\u{2800}';
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
        _ if character.is_whitespace() || character == BLANK_BRAILLE => Some(' '),
        _ if character.is_control() || is_invisible(character) => None,
        _ => Some(character),
    }
}

/// Unicode's default-ignorable code points, and the other format characters that have no shape.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' // soft hyphen
        | '\u{34f}' // grapheme joiner
        | '\u{61c}' | '\u{202a}'..='\u{202e}' // bidirectional marks and overrides
        | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' // Hangul fillers
        | '\u{17b4}' | '\u{17b5}' // Khmer inherent vowels
        | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' // variation selectors
        | '\u{200b}'..='\u{200f}' // zero-width space, joiners and direction marks
        | '\u{2060}'..='\u{206f}' // word joiner, invisible operators, bidirectional isolates
        | '\u{feff}' // byte-order mark
        | '\u{fff0}'..='\u{fffb}' // annotation marks
        | '\u{13430}'..='\u{1343f}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' // layout
        | '\u{e0000}'..='\u{e0fff}' // tags and more variation selectors
    )
}
