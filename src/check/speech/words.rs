//! Words and numbers in what a program prints.

use std::collections::BTreeSet;

use regex::regex;

use crate::text::folded;

pub type Words = BTreeSet<String>;

/// The numbers and words of a text, folded. `1A2B` has four.
pub fn tokens(text: &str) -> Vec<String> {
    let token = regex!(r"[0-9]+|\p{Latin}+|[\p{L}\p{M}&&\P{Latin}]+");
    token.find_iter(&folded(text)).map(|found| found.as_str().to_owned()).collect()
}

pub fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

/// The words of a text, without those that only count the tries.
pub fn words(text: &str) -> Words {
    let ordinal = regex!(
        "^(st|nd|rd|th|first|second|third|(four|fif|six|seven|eigh|nin|ten)th|(prim|second|terz|quart|quint|sest|settim|ottav|non|decim)[oa])$"
    );
    tokens(text).into_iter().filter(|it| !is_number(it) && !ordinal.is_match(it)).collect()
}

/// The last line with a letter or digit in it, which is the prompt if there is one.
pub fn last_line(text: &str) -> &str {
    text.lines().rfind(|line| line.contains(char::is_alphanumeric)).unwrap_or_default()
}

/// What stays the same when a prompt is printed again.
pub fn prompt_words(text: &str) -> Words {
    words(last_line(text))
}
