//! Turns bytes into clean text, whichever program saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

use super::WORDING;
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

/// The encoding of whatever in a file is not Unicode.
#[derive(Clone, Copy, Debug)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub fn named(name: &str) -> Option<Encoding> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Encoding)
    }
}

/// The text, with a remark if its encoding had to be guessed.
pub fn read(bytes: &[u8], named: Option<Encoding>) -> Result<(String, Option<Msg>), Msg> {
    refuse_other_formats(bytes)?;
    let named = named.map(|it| it.0);
    let (text, guess) = match encoding_rs::Encoding::for_bom(bytes) {
        Some((marked, length)) if marked == UTF_8 => decode_lines(&bytes[length..], named),
        Some((marked, _)) => (marked.decode(bytes).0.into_owned(), None),
        None => match named.filter(|&it| it == UTF_16LE || it == UTF_16BE).or(utf_16(bytes)) {
            Some(wide) => (wide.decode(bytes).0.into_owned(), None),
            None => decode_lines(bytes, named),
        },
    };
    if is_binary(&text) {
        return Err(WORDING.msg("not-text"));
    }
    let text = clean(&text);
    refuse_other_formats(text.trim_start().as_bytes())?;
    Ok((text, guess))
}

pub fn refuse_other_formats(bytes: &[u8]) -> Result<(), Msg> {
    let starts_with = |mark: &[u8]| bytes[..mark.len().min(bytes.len())].eq_ignore_ascii_case(mark);
    let format = OTHER_FORMATS.into_iter().find(|(mark, _)| starts_with(mark));
    format.map_or(Ok(()), |(_, id)| Err(WORDING.msg(id)))
}

/// Line by line, because a file that was edited on two systems can be part UTF-8 and part not.
fn decode_lines(
    bytes: &[u8],
    named: Option<&'static encoding_rs::Encoding>,
) -> (String, Option<Msg>) {
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let legacy = || lines().filter(|line| str::from_utf8(line).is_err());
    for line in legacy() {
        detector.feed(line, false);
    }
    // A few names are little to go by, so the detector is told to expect Western Europe, unless
    // that would put a sign inside a word, as in £ukasz.
    let has_sign = |pair: &[u8]| {
        b"\x8c\x8f\x9f\xa3\xa5\xaa\xaf\xb3\xb9\xba\xbe\xbf".contains(&pair[0])
            && pair[1].is_ascii_lowercase()
    };
    let country = (!legacy().any(|line| line.windows(2).any(has_sign))).then_some(&b"it"[..]);
    let encoding = named.unwrap_or_else(|| detector.guess(country, Utf8Detection::Deny));
    let (mut text, mut guess) = (String::with_capacity(bytes.len()), None);
    for line in lines() {
        if let Ok(line) = str::from_utf8(line) {
            text.push_str(line);
            continue;
        }
        if named.is_none() && guess.is_none() {
            let remark = WORDING.msg("encoding-guessed").with("encoding", encoding.name());
            guess = Some(remark.with("line", clean(&text).matches('\n').count() + 1));
        }
        text.push_str(&encoding.decode_without_bom_handling(line).0);
    }
    (text, guess)
}

/// In UTF-16, every other byte of Latin text is zero.
fn utf_16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let dominates = |many, few| many > 4 * few + 1 && many >= bytes.len() / 8;
    let (even, odd) = (zeros(0), zeros(1));
    dominates(odd, even).then_some(UTF_16LE).or(dominates(even, odd).then_some(UTF_16BE))
}

fn is_binary(text: &str) -> bool {
    // Fixed-width exports pad with NUL, and pasted colours bring ESC.
    let is_stray = |c: char| c.is_control() && !c.is_whitespace() && !matches!(c, '\0' | '\x1b');
    text.matches(is_stray).count() > 4 + text.len() / 50
}

/// Text in NFC, with LF line ends, and no control character other than LF and tab.
pub fn clean(text: &str) -> String {
    without_colours(text).replace("\r\n", "\n").chars().filter_map(plain_form).nfc().collect()
}

/// Drops the `ESC [ 31 m` of text that was copied from a terminal.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next();
    let rest = pieces.map(|piece| {
        let after_parameters = piece.trim_start_matches(|c| matches!(c, '0'..='?'));
        after_parameters.strip_prefix(|c| matches!(c, '@'..='~')).unwrap_or(after_parameters)
    });
    first.into_iter().chain(rest).collect()
}

/// The character that a pupil would type for this one, if any.
fn plain_form(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\n' | '\r' | '\x0b' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        '‘' | '’' | '´' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '\u{2010}'..='\u{2015}' => Some('-'),
        '、' => Some(','),
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
        _ if character.is_whitespace() => Some(' '),
        _ if character.is_control() || is_invisible(character) => None,
        _ => Some(character),
    }
}

/// Soft hyphens, zero-width and direction marks, fillers, variation selectors and tags.
fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0
            | 0xfff0..=0xfffc | 0xe0000..=0xe0fff
    )
}
