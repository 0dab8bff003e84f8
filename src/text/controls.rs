//! Characters that are not for reading: controls, escape sequences and invisible marks.

use regex::{Regex, regex};
use unicode_normalization::UnicodeNormalization;

/// What a screen would show: no escape sequence, and no control character but LF and tab.
pub fn visible(text: &str) -> String {
    let escape = regex!(
        r"(\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|(\x1b\]|\x9d)[^\x07\x1b\x9c]*(\x07|\x1b\\|\x9c)|\x1b([()].|[0-9=>])"
    );
    let text = escape.replace_all(text, "");
    let text = regex!(r"\r\n|[\r\x0b\x85\u{2028}\u{2029}]").replace_all(&text, "\n");
    unseen().replace_all(&text, "").replace('\x0c', " ")
}

/// [`visible`] text in the characters that a keyboard gives: ordinary spaces, no full-width forms,
/// and each accent joined to its letter.
pub fn as_typed(text: &str) -> String {
    const BLANK_BRAILLE: char = '\u{2800}';
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let key = |character: char| match character {
        '\n' | '\t' => character,
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ if character.is_whitespace() || character == BLANK_BRAILLE => ' ',
        _ => character,
    };
    visible(text).chars().map(key).nfc().collect()
}

pub fn is_invisible(character: char) -> bool {
    unseen().is_match(character.encode_utf8(&mut [0; 4]))
}

fn unseen() -> &'static Regex {
    regex!(r"[\p{Default_Ignorable_Code_Point}\p{Format}\p{Control}\u{fffc}--\s]")
}

/// For quoting: whatever could steer a terminal or turn its neighbours round is shown as `�`, so
/// that the reader sees that something was there. Line breaks and tabs stay.
pub fn plain(text: &str) -> String {
    let steers = |c: char| {
        c.is_control() && !matches!(c, '\n' | '\t')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = text.chars().filter(|&c| c != '\r');
    shown.map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// [`plain`] text on one line, of at most `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let line = plain(text).replace(['\n', '\t'], " ");
    if line.chars().count() <= most {
        return line;
    }
    line.chars().take(most.saturating_sub(3)).chain("...".chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_screen_shows_is_visible() {
        let pasted = "\x1b[1;31ma\x1b(B\x1b]0;title\x07\u{200b}\u{202e}b\x1b7\r\n\0\tc\x1b";
        assert_eq!(visible(pasted), "ab\n\tc");
        assert_eq!(as_typed("Ａ\u{a0}e\u{ad}\u{300}"), "A è");
    }

    #[test]
    fn nothing_that_steers_a_terminal_survives() {
        assert_eq!(plain("a\x1b[2J\r\n\u{202e}b\u{9b}\tè"), "a\u{fffd}[2J\n\u{fffd}b\u{fffd}\tè");
        assert_eq!(shortened("one\ntwo three", 10), "one two...");
    }
}
