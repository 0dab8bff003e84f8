//! Reads a file as clean text, whichever program saved it.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

const MAX_MEBIBYTES: usize = 4;
const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

const SAVE_AS: &str =
    "use Save As or Export, and choose \"CSV UTF-8\" for a table or \"Plain Text\" for a document";
const COPY_OUT: &str =
    "copy its text into a text editor or a spreadsheet, and save that as .txt or .csv";

/// Formats that people take for text: how each begins, what it is, and the way out.
const OTHER_FORMATS: [(&[u8], &str, &str); 10] = [
    (b"PK\x03\x04", "a spreadsheet or a document (.xlsx, .ods, .docx or the like)", SAVE_AS),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file (.xls or .doc)", SAVE_AS),
    (b"{\\rtf", "rich text (RTF)", "save it as plain text (in TextEdit: Format, Make Plain Text)"),
    (b"%PDF-", "a PDF", COPY_OUT),
    (b"<!doctype", "a web page", COPY_OUT),
    (b"<html", "a web page", COPY_OUT),
    (b"<table", "a web page", COPY_OUT),
    (b"<?xml", "an XML document", SAVE_AS),
    (b"\x89PNG", "a picture", "type its text into a text editor or a spreadsheet"),
    (b"\xff\xd8\xff", "a picture", "type its text into a text editor or a spreadsheet"),
];

/// The file's text in NFC, with LF line ends, and no control character other than LF and tab.
pub fn read(path: &Path) -> Result<String> {
    let bytes = read_bounded(path).map_err(|error| explain(path, &error))?;
    refuse_other_formats(&bytes)?;
    ensure!(
        bytes.len() <= MAX_BYTES,
        "the file is over the limit of {MAX_MEBIBYTES} MiB; check that it is the right one, or shorten it"
    );
    let text = decode(&bytes)?;
    ensure!(!is_binary(&text), "this is not a text file; {SAVE_AS}");
    let text = clean(&text);
    refuse_other_formats(text.trim_start().as_bytes())?;
    if let Some(index) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        bail!("line {}: a letter was lost when the file was saved; type it again", index + 1);
    }
    Ok(text)
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn explain(path: &Path, error: &io::Error) -> anyhow::Error {
    match error.kind() {
        _ if path.is_dir() => anyhow!("this is a folder; give the name of a file in it"),
        ErrorKind::NotFound => {
            anyhow!("there is no such file; check the folder, the name and its ending (.csv, .txt)")
        }
        _ => anyhow!(
            "the file cannot be read: {error}; check its permissions, and close any program that has it open"
        ),
    }
}

fn refuse_other_formats(bytes: &[u8]) -> Result<()> {
    for (signature, format, remedy) in OTHER_FORMATS {
        let start = bytes.get(..signature.len()).unwrap_or_default();
        ensure!(
            !start.eq_ignore_ascii_case(signature),
            "this is {format}, not plain text; {remedy}"
        );
    }
    Ok(())
}

fn decode(bytes: &[u8]) -> Result<String> {
    let (encoding, mark_length) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let bytes = &bytes[mark_length..];
    if encoding != UTF_8 {
        return Ok(encoding.decode_without_bom_handling(bytes).0.into_owned());
    }
    // Line by line, because a file that was edited on two systems can be part UTF-8 and part not.
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) if could_be_windows_1252(line) => {
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0);
            }
            Err(_) => {
                ensure!(!bytes.contains(&0), "this is not a text file; {SAVE_AS}");
                bail!(
                    "line {}: its letters are in an old encoding that cannot be told for certain; save the file again as UTF-8 (in a spreadsheet, \"CSV UTF-8\")",
                    clean(&text).matches('\n').count() + 1
                );
            }
        }
    }
    Ok(text)
}

/// In UTF-16, every other byte of Latin text is zero.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let dominates = |many, few| many > 4 * few + 1 && many >= bytes.len() / 8;
    match (zeros(0), zeros(1)) {
        (even, odd) if dominates(odd, even) => UTF_16LE,
        (even, odd) if dominates(even, odd) => UTF_16BE,
        _ => UTF_8,
    }
}

/// Any bytes can be read as Windows-1252, so this looks for the signs of other encodings.
fn could_be_windows_1252(line: &[u8]) -> bool {
    // MS-DOS and old Macs have their accented letters where Windows has signs and punctuation.
    let has_sign_in_word = line
        .windows(2)
        .any(|pair| matches!(pair, [b'a'..=b'z', 0x81..=0x8f | 0x93 | 0x95 | 0x97 | 0x98 | 0x9d]));
    let has_windows_letter = line.iter().any(|&byte| byte >= 0xe0);
    let is_another_script = line.windows(4).any(|run| run.iter().all(|&byte| byte > 0xa0));
    (has_windows_letter || !has_sign_in_word) && !is_another_script
}

fn is_binary(text: &str) -> bool {
    // Fixed-width exports pad with NUL, and pasted colours bring ESC.
    let is_stray = |c: char| c.is_control() && !c.is_whitespace() && !matches!(c, '\0' | '\x1b');
    text.matches(is_stray).count() > 4 + text.len() / 50
}

fn clean(text: &str) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{assert_refused, read_sample, read_words};

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "città\nperché\n";
        let mut files =
            vec![b"citt\xe0\nperch\xe9\n".to_vec(), b"citt\xe0\nperch\xc3\xa9\n".to_vec()];
        for text in [text.to_owned(), format!("\u{feff}{text}"), text.nfd().collect()] {
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(text.into_bytes());
        }
        for file in files {
            assert_eq!(read_sample(&file, read).unwrap(), text, "{}", file.escape_ascii());
        }
    }

    #[test]
    fn text_is_made_plain() {
        let pasted = "a\r\nb\rc\u{a0}\x1b[1;31md\x1b[0m\0\u{202e}\x07’Ｅ\x1a";
        assert_eq!(read_sample(pasted, read).unwrap(), "a\nb\nc d'E");
    }

    #[test]
    fn an_uncertain_encoding_is_not_guessed() {
        let (mac, dos, cyrillic) = (b"Niccol\x98", b"Niccol\x95", b"\xc8\xe2\xe0\xed");
        for name in [&mac[..], dos, cyrillic] {
            let file = [b"Ada\r\n", name].concat();
            assert_refused(read_sample(file, read_words), "line 2: its letters are in an old");
        }
        assert_refused(read_sample("a\ncitt\u{fffd}", read_words), "line 2: a letter was lost");
    }

    #[test]
    fn other_formats_are_named_with_the_way_out() {
        assert_refused(read_sample(b"PK\x03\x04\x14\0", read_words), "CSV UTF-8");
        assert_refused(read_sample("{\\rtf1\\ansi albero}", read_words), "Make Plain Text");
        assert_refused(read_sample("%PDF-1.7", read_words), "a PDF");
        assert_refused(read_sample("\u{feff}\n<HTML>", read_words), "a web page");
        assert_refused(read_sample(Vec::from_iter(0..=255), read_words), "not a text file");
        assert_refused(read_sample(vec![b'a'; MAX_BYTES + 1], read_words), "4 MiB");
    }

    #[test]
    fn a_missing_file_and_a_folder_are_told_apart() {
        let folder = tempfile::tempdir().unwrap();
        let fault = |path: &Path| read(path).unwrap_err().to_string();
        assert!(fault(folder.path()).contains("is a folder"));
        assert!(fault(&folder.path().join("absent.txt")).contains("no such file"));
    }
}
