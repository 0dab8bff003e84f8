//! Turns bytes into clean text, whichever program saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use regex::{bytes, regex};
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
pub type Encoding = &'static encoding_rs::Encoding;

pub fn encoding_named(name: &str) -> Option<Encoding> {
    encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
}

/// The text, with a remark if its encoding had to be guessed.
pub fn read(bytes: &[u8], named: Option<Encoding>) -> Result<(String, Option<Msg>), Msg> {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|it| it.0);
    let wide = named.filter(|&it| it == UTF_16LE || it == UTF_16BE);
    let (text, guess) = match marked.or(wide).or_else(|| utf_16(bytes)) {
        Some(wide) if wide != UTF_8 => (wide.decode(bytes).0.into_owned(), None),
        _ => decode_lines(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes), named),
    };
    // Fixed-width exports pad with NUL, and pasted colours bring ESC.
    let is_stray = |c: char| c.is_control() && !c.is_whitespace() && !matches!(c, '\0' | '\x1b');
    if text.matches(is_stray).count() > 4 + text.len() / 50 {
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
fn decode_lines(bytes: &[u8], named: Option<Encoding>) -> (String, Option<Msg>) {
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let legacy = || lines().filter(|line| str::from_utf8(line).is_err());
    for line in legacy() {
        detector.feed(line, false);
    }
    // A few names are little to go by, so the detector is told to expect Western Europe, unless
    // that would put a sign inside a word, as in £ukasz.
    let sign = bytes::regex!(r"(?-u)[\x8c\x8f\x9f\xa3\xa5\xaa\xaf\xb3\xb9\xba\xbe\xbf][a-z]");
    let country = (!legacy().any(|line| sign.is_match(line))).then_some(&b"it"[..]);
    let encoding = named.unwrap_or_else(|| detector.guess(country, Utf8Detection::Deny));
    let decode = |line| match str::from_utf8(line) {
        Ok(line) => line.into(),
        Err(_) => encoding.decode_without_bom_handling(line).0,
    };
    let guess = str::from_utf8(bytes).err().filter(|_| named.is_none()).map(|error| {
        let before = clean(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]));
        let remark = WORDING.msg("encoding-guessed").with("encoding", encoding.name());
        remark.with("line", before.matches('\n').count() + 1)
    });
    (lines().map(decode).collect(), guess)
}

/// In UTF-16, every other byte of Latin text is zero.
fn utf_16(bytes: &[u8]) -> Option<Encoding> {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let dominates = |many, few| many > 4 * few + 1 && many >= bytes.len() / 8;
    let (even, odd) = (zeros(0), zeros(1));
    dominates(odd, even).then_some(UTF_16LE).or(dominates(even, odd).then_some(UTF_16BE))
}

/// Text in NFC, with LF line ends, and no control character other than LF and tab.
pub fn clean(text: &str) -> String {
    // The `ESC [ 31 m` of text that was copied from a terminal.
    let text = regex!(r"\x1b\[[0-?]*[@-~]?").replace_all(text, "").replace("\r\n", "\n");
    let unseen = regex!(r"[\p{Default_Ignorable_Code_Point}\u{fff9}-\u{fffc}\p{Control}--\s]");
    unseen.replace_all(&text, "").chars().map(plain_form).nfc().collect()
}

/// The character that a pupil would type for this one.
fn plain_form(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\n' | '\r' | '\x0b' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‘' | '’' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '\u{2010}'..='\u{2015}' => '-',
        '、' => ',',
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ if character.is_whitespace() && character != '\t' => ' ',
        _ => character,
    }
}
