//! The keys that a question or a menu offers.

use itertools::Itertools;
use regex::regex;

use super::intent::Intent;
use super::words::is_number;
use crate::text::folded;

const MENU_LINES: usize = 8;

/// The answers that a question offers.
pub struct Choice {
    /// The one that plays.
    pub go: Option<String>,
    pub stop: Option<String>,
    /// They stand together, as in `(y/n)`, so they were surely read right.
    pub is_pair: bool,
}

impl Choice {
    pub fn read(text: &str) -> Choice {
        let last = |count| text.lines().filter(|it| !it.trim().is_empty()).tail(count).join("\n");
        pair(&last(2)).unwrap_or_else(|| menu(&last(MENU_LINES)))
    }

    pub fn has_both(&self) -> bool {
        self.go.is_some() && self.stop.is_some()
    }
}

/// The ways to type an offered answer. Its first letter comes first, since a program that reads
/// one character would take the rest for the next guess.
pub fn spellings(offered: &str) -> Vec<String> {
    let initial: String = offered.chars().take(1).collect();
    let whole = [offered.into(), offered.to_lowercase(), offered.to_uppercase(), folded(offered)];
    [initial.clone(), folded(&initial)].into_iter().chain(whole).unique().collect()
}

fn pair(text: &str) -> Option<Choice> {
    let pairs = regex!(
        r#"\b(\p{L}{1,4}|\d)['"\])]?\s*(/|\||\\|\bor\b|\bo\b|\boppure\b)\s*['"(\[]?(\p{L}{1,4}|\d)\b"#
    );
    let is_no = |it: &str| regex!("^(n|no|non|nao|nein|nee|nej|nie|ne|0)$").is_match(&folded(it));
    let is_letter = |it: &str| it.chars().count() == 1 && !is_number(it);
    let (_, [first, between, second]) = pairs.captures_iter(text).last()?.extract();
    let are_letters = between == "/" && is_letter(first) && is_letter(second);
    let is_yes_no = is_no(second) && (!is_number(first) || first == "1");
    if !(are_letters || is_yes_no || (is_no(first) && first != "0")) {
        return None;
    }
    let (yes, no) = if is_no(first) { (second, first) } else { (first, second) };
    let is_about_leaving = Intent::Stop.is_asked_in(text) && !Intent::Again.is_asked_in(text);
    let (go, stop) = if is_about_leaving { (no, yes) } else { (yes, no) };
    Some(Choice { go: Some(go.into()), stop: Some(stop.into()), is_pair: true })
}

/// Reads `1 yes, 2 no`, `yes=1 no=0`, `press 'q' to quit` and a menu of several lines.
fn menu(text: &str) -> Choice {
    enum Item {
        Key { key: String, starts_line: bool },
        Meaning { goes: bool },
    }
    let mut items = Vec::new();
    for found in regex!(r"[\p{L}\d]+").find_iter(text) {
        let (before, word, after) = (&text[..found.start()], found.as_str(), &text[found.end()..]);
        let is_quoted = before.ends_with(['\'', '"', '[', '(', '<'])
            && after.starts_with(['\'', '"', ']', ')', '>']);
        let is_single = word.chars().count() == 1;
        let is_offered = regex!(r"^(\)| ?[=:] | - | (to|for|per) )").is_match(after);
        let is_enter = matches!(&*folded(word), "enter" | "invio");
        let is_named = (is_enter || matches!(&*folded(word), "yes" | "si" | "no"))
            && regex!("^ (to|for|per) ").is_match(after);
        if is_quoted || is_named || (is_single && (is_offered || is_number(word))) {
            let line = before.rsplit('\n').next().unwrap_or_default();
            let key = if is_enter { String::new() } else { word.to_owned() };
            items.push(Item::Key { key, starts_line: !line.contains(char::is_alphanumeric) });
        } else if Intent::Stop.is_in(word) || folded(word) == "no" {
            items.push(Item::Meaning { goes: false });
        } else if Intent::Again.is_in(word) || Intent::Start.is_in(word) {
            items.push(Item::Meaning { goes: true });
        }
    }
    let keys_lead = matches!(items.last(), Some(Item::Meaning { .. }))
        || items.iter().filter(|it| matches!(it, Item::Key { starts_line: true, .. })).count() > 1;
    let key_that = |wanted: bool| {
        let keys = items.windows(2).filter_map(|two| match (two, keys_lead) {
            ([Item::Key { key, starts_line }, Item::Meaning { goes }], true)
            | ([Item::Meaning { goes }, Item::Key { key, starts_line }], false) => {
                (*goes == wanted).then_some((key, *starts_line))
            }
            _ => None,
        });
        let keys: Vec<_> = keys.collect();
        keys.iter().find(|(_, starts_line)| *starts_line).or(keys.last()).map(|it| it.0.clone())
    };
    Choice { go: key_that(true), stop: key_that(false), is_pair: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answers_on_offer_are_read_from_the_question() {
        for (question, go, stop) in [
            ("Play again? (y/n) ", "y", "n"),
            ("Vuoi giocare ancora? [S/N]\n> ", "S", "N"),
            ("Noch einmal (j/n)?", "j", "n"),
            ("Type 'yes' or 'no'", "yes", "no"),
            ("Do you want to quit? (y/n)", "n", "y"),
            ("Won in 5 tries! Play again? 1 yes, 2 no", "1", "2"),
            ("Ancora? si=1 no=0: ", "1", "0"),
            ("Per rigiocare premi 1, per uscire premi 0", "1", "0"),
            ("Scrivi SI per rigiocare, NO per uscire", "SI", "NO"),
            ("Press Enter to play again, q to quit", "", "q"),
            ("Press r to play again or q to quit", "r", "q"),
            ("1) New game\n2) Rules\n3) Exit\nChoice (1-3): ", "1", "3"),
        ] {
            let choice = Choice::read(question);
            assert_eq!(choice.go.zip(choice.stop), Some((go.into(), stop.into())), "{question}");
        }
    }
}
