//! Accents and case: leaving them out of a comparison, and typing accents in ASCII.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

pub fn without_accents(text: &str) -> String {
    unaccented(text).nfc().collect()
}

/// Without case or accents. Stored games of Verbosity are replayed with it, so it may not change.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // By way of capitals, so that ß is ss.
    unaccented(text).flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}

/// In small Latin letters, so that Łukasz is sorted among the Ls.
pub fn sort_key(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

/// As Italians type where there are no accents: "può" is `puo'`.
pub fn with_apostrophes(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfd().map(|c| if matches!(c, '\u{300}' | '\u{301}') { '\'' } else { c }).nfc().collect()
}

/// Only Latin, Greek and Cyrillic letters lose their marks. Those of other scripts are vowels or
/// tones, which tell words apart.
fn unaccented(text: &str) -> impl Iterator<Item = char> {
    text.nfd().filter(|mark| !('\u{300}'..='\u{36f}').contains(mark))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_go_but_the_marks_of_other_scripts_stay() {
        assert_eq!(without_accents("Niccolò Ελένη किरण 민준"), "Niccolo Ελενη किरण 민준");
        assert_eq!(folded("CITTA\u{300} Straße"), "citta strasse");
    }
}
