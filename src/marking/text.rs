//! Text for a report or a terminal, whoever wrote it.

use std::io::Write;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use crate::wire::{Lang, Msg};

/// Text that cannot steer a terminal or turn its neighbours round. Line breaks and tabs stay.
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

/// A sentence with its accents. The locales keep to ASCII, and so write `puo'` for "può".
pub fn say(msg: &Msg, lang: Lang) -> String {
    static MARKED: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\b([a-z]*[aeiou])'\B"));
    let accented = |found: &Captures<'_>| match found[1].to_lowercase().as_str() {
        "di" | "fa" | "po" | "sta" | "va" => found[0].to_owned(),
        word if word.ends_with("che") || matches!(word, "ne" | "se") => {
            found[1].nfc().chain(['\u{301}']).nfc().collect()
        }
        _ => found[1].nfc().chain(['\u{300}']).nfc().collect(),
    };
    let sentence = msg.in_lang(lang);
    match lang {
        Lang::En => sentence,
        Lang::It => MARKED.replace_all(&sentence, accented).into_owned(),
    }
}

/// Tells the teacher, on standard error.
pub fn warn(msg: &Msg, lang: Lang) {
    let _ = writeln!(std::io::stderr(), "{}", plain(&say(msg, lang)));
}

#[expect(clippy::expect_used, reason = "the patterns are literals, which the tests compile")]
pub(super) fn pattern(literal: &'static str) -> Regex {
    Regex::new(literal).expect("a valid pattern")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::WORDING;

    #[test]
    fn nothing_that_steers_a_terminal_survives() {
        assert_eq!(plain("a\x1b[2J\r\n\u{202e}b\u{9b}\tè"), "a\u{fffd}[2J\n\u{fffd}b\u{fffd}\tè");
        assert_eq!(shortened("one\ntwo three", 10), "one two...");
    }

    #[test]
    fn italian_gets_its_accents() {
        let msg = WORDING.msg("left-out").with("files", "perche' un po' piu' D'Amico e'");
        assert!(say(&msg, Lang::It).contains("perché un po' più D'Amico è"));
    }
}
