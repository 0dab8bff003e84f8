//! A file that should be plain text: its text, or what to save instead.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use regex::bytes::regex;

use super::WORDING;
use crate::text::{Encoding, as_typed, decode};
use crate::wire::Msg;

/// Formats that people take for text: how each begins, and the message with the way out.
const OTHER_FORMATS: [(&[u8], &str); 9] = [
    (b"\xd0\xcf\x11\xe0", "old-office"),
    (b"{\\rtf", "rich-text"),
    (b"%PDF-", "pdf"),
    (b"<!doctype", "web-page"),
    (b"<html", "web-page"),
    (b"<table", "web-page"),
    (b"<?xml", "not-text"),
    (b"\x89PNG", "picture"),
    (b"\xff\xd8\xff", "picture"),
];

pub fn encoding_named(name: &str) -> Option<Encoding> {
    encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
}

/// The text, with a remark if its encoding had to be guessed.
pub fn read(bytes: &[u8], named: Option<Encoding>) -> Result<(String, Option<Msg>), Msg> {
    let (text, encoding) = decode(bytes, named);
    // Fixed-width exports pad with NUL, and pasted colours bring ESC.
    let is_stray = |c: char| c.is_control() && !c.is_whitespace() && !matches!(c, '\0' | '\x1b');
    // In UTF-16 that has lost its mark, NULs abound, and any other control is half a letter.
    let most_strays =
        if 3 * text.matches('\0').count() > text.len() { 0 } else { 4 + text.len() / 50 };
    if text.matches(is_stray).count() > most_strays {
        return Err(WORDING.msg("not-text"));
    }
    let text = clean(&text);
    refuse_other_formats(text.trim_start().as_bytes())?;
    if encoding == UTF_8 || named.is_none() && encoding.is_single_byte() {
        refuse_a_mixture(bytes)?;
    }
    let is_guessed = named.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    let guess = is_guessed.then(|| {
        let line = text.lines().take_while(|line| line.is_ascii()).count() + 1;
        WORDING.msg("encoding-guessed").with("encoding", encoding.name()).with("line", line)
    });
    Ok((text, guess))
}

/// Read in either encoding, a file that has two would have some of its names garbled.
fn refuse_a_mixture(bytes: &[u8]) -> Result<(), Msg> {
    let lines = || regex!(r"\r\n?|\n").split(bytes);
    let has_utf8 = bytes.starts_with("\u{feff}".as_bytes())
        || lines().any(|line| !line.is_ascii() && str::from_utf8(line).is_ok());
    match lines().position(|line| str::from_utf8(line).is_err()) {
        Some(at) if has_utf8 => Err(WORDING.msg("two-encodings").with("line", at + 1)),
        _ => Ok(()),
    }
}

pub fn refuse_other_formats(bytes: &[u8]) -> Result<(), Msg> {
    let starts_with = |mark: &[u8]| bytes[..mark.len().min(bytes.len())].eq_ignore_ascii_case(mark);
    let format = OTHER_FORMATS.into_iter().find(|(mark, _)| starts_with(mark));
    format.map_or(Ok(()), |(_, id)| Err(WORDING.msg(id)))
}

/// Text as a pupil would type it, without a word processor's quotation marks and dashes.
pub fn clean(text: &str) -> String {
    let key = |character: char| match character {
        '‘' | '’' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '\u{2010}'..='\u{2015}' => '-',
        '、' => ',',
        _ => character,
    };
    as_typed(text).chars().map(key).collect()
}
