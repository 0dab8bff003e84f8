//! What the ways of comparing typed text have in common.

/// Whether it is a mark that a Latin, Greek or Cyrillic letter leaves when it is decomposed. The
/// marks of other scripts are vowels or tones, which tell words apart.
pub fn is_accent(letter: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&letter)
}
