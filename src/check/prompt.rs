//! What a program is asking for, when that is not a guess: a key, a name, a yes or no, a menu.
//!
//! These are guesses from English and Italian wording. They only decide what to type first: what
//! the program then does is the evidence.

use super::terminal::Terminal;
use super::text::{Words, is_number, last_line, pattern, plain, prompt_words};

pub const NAME: &str = "Ada";
/// Questions before a game. A menu that comes back for ever stops here.
const MOST_QUESTIONS: usize = 6;
const MENU_LINES: usize = 8;

/// The answers that a question offers.
#[derive(Debug, Default, PartialEq)]
pub struct Choice {
    /// The one that plays.
    pub go: Option<String>,
    pub stop: Option<String>,
    /// They stand together, as in `(y/n)`, so they were surely read right.
    pub is_pair: bool,
}

impl Choice {
    pub fn read(text: &str) -> Choice {
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let last = |count: usize| lines[lines.len().saturating_sub(count)..].join("\n");
        pair(&last(2)).unwrap_or_else(|| menu(&last(MENU_LINES)))
    }
}

fn pair(text: &str) -> Option<Choice> {
    let pairs = pattern!(
        r#"\b(\p{L}{1,4}|\d)['"\])]?\s*(/|\||\\|\bor\b|\bo\b|\boppure\b)\s*['"(\[]?(\p{L}{1,4}|\d)\b"#
    );
    let is_no =
        |word: &str| pattern!("^(n|no|non|nao|nein|nee|nej|nie|ne|0)$").is_match(&plain(word));
    let (first, second) = pairs.captures_iter(text).last().and_then(|found| {
        let (first, second) = (found[1].to_owned(), found[3].to_owned());
        let is_letter = |it: &str| it.chars().count() == 1 && it.starts_with(char::is_alphabetic);
        let are_letters = &found[2] == "/" && is_letter(&first) && is_letter(&second);
        let is_yes = |it: &str| !it.starts_with(|c: char| c.is_ascii_digit()) || it == "1";
        let is_yes_no = (is_no(&second) && is_yes(&first)) || (is_no(&first) && first != "0");
        (are_letters || is_yes_no).then_some((first, second))
    })?;
    let (yes, no) = if is_no(&first) { (second, first) } else { (first, second) };
    let is_about_leaving = says_stop(last_line(text)) && !says_again(last_line(text));
    let (go, stop) = if is_about_leaving { (no, yes) } else { (yes, no) };
    Some(Choice { go: Some(go), stop: Some(stop), is_pair: true })
}

/// Reads `1 yes, 2 no`, `yes=1 no=0`, `press 'q' to quit` and a menu of several lines.
fn menu(text: &str) -> Choice {
    enum Item {
        Key { key: String, starts_line: bool },
        Meaning { goes: bool },
    }
    let mut items = Vec::new();
    for found in pattern!(r"[\p{L}\d]+").find_iter(text) {
        let (before, word, after) = (&text[..found.start()], found.as_str(), &text[found.end()..]);
        let is_quoted = before.ends_with(['\'', '"', '[', '(', '<'])
            && after.starts_with(['\'', '"', ']', ')', '>']);
        let is_single = word.chars().count() == 1;
        let is_offered = pattern!(r"^(\)| ?[=:] | - | (to|for|per) )").is_match(after);
        let is_enter = matches!(&*plain(word), "enter" | "invio");
        let is_named = (is_enter || matches!(&*plain(word), "yes" | "si" | "no"))
            && pattern!("^ (to|for|per) ").is_match(after);
        if is_quoted
            || is_named
            || (is_single && (is_offered || word.starts_with(|c: char| c.is_ascii_digit())))
        {
            let line = before.rsplit('\n').next().unwrap_or_default();
            items.push(Item::Key {
                key: if is_enter { String::new() } else { word.to_owned() },
                starts_line: !line.contains(char::is_alphanumeric),
            });
        } else if says_stop(word) || plain(word) == "no" {
            items.push(Item::Meaning { goes: false });
        } else if says_again(word)
            || pattern!("^(yes|si|start|new|nuov.|inizia.*|easy|facile)$").is_match(&plain(word))
        {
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

pub fn says_again(text: &str) -> bool {
    pattern!(r"\b(again|another|(re)?play|restart|continu\w+|ancora|altra|(ri)?gioca\w*|ricomincia\w*|riprovare)\b")
        .is_match(&plain(text))
}

fn says_stop(text: &str) -> bool {
    pattern!(r"\b(quit|exit|stop|leave|end|esci|uscire|uscita|termina\w*|smettere|chiudere|fine)\b")
        .is_match(&plain(text))
}

pub fn says_error(text: &str) -> bool {
    complaints(text) > 0
}

pub fn complaints(text: &str) -> usize {
    pattern!(
        r"invalid|error|erro\b|not valid|non valid|\bmust\b|\bdev[eio]|cannot|can't|could ?n|unable|fail|impossibil|non puo|not allowed|non (e'? )?ammess|duplicat|repeat|ripet|already|\bgia\b|not found|no such|non trov|non esist|not exist|missing|manca|empty|vuot").find_iter(&plain(text)).count()
}

pub fn says_lost(text: &str) -> bool {
    pattern!(
        r"\b(lost|lose|loser|failed|game over|out of (tries|attempts|guesses|turns|chances)|no more|r[au]n out|better luck|(hai|avete) perso|esaurit|(finit|terminat)[oi] i tentativi|tentativi (finiti|terminati))"
    )
    .is_match(&plain(text))
}

pub fn says_won(text: &str) -> bool {
    pattern!(
        r"\b(w[io]n|winner|congrat|guessed|got it|vinto|vittoria|indovinato|compliment|brav[oa])"
    )
    .is_match(&plain(text))
        && !pattern!(r"(n't|\b(not|non|no)) (\w+ ){0,2}(w[io]n|guess|vinto|indovinato)")
            .is_match(&plain(text))
}

/// It waits for any key, and does not care which.
pub fn is_pause(text: &str) -> bool {
    let line = plain(last_line(text));
    let key = pattern!(
        r"\b(press|hit|prem\w+)\b.*\b(key|enter|return|tasto|invio)\b|\b(enter|invio) (to|per) "
    );
    key.is_match(&line) && !asks_for_guess(&line)
}

/// What a line says besides "press any key".
pub fn before_pause(line: &str) -> &str {
    let mut parts = pattern!(r"(?i)\b(press|hit|prem\w+)\b").split(line);
    parts.next().filter(|_| is_pause(line)).unwrap_or(line)
}

pub fn asks_for_guess(text: &str) -> bool {
    pattern!(
        r"guess|number|digit[s ]|code|\bword|\btry\b|numer|cifr|tentativ|codice|parola|indovin"
    )
    .is_match(&plain(last_line(text)))
}

/// What to type to get on towards the first guess, if this is not yet its prompt.
fn way_on(text: &str) -> Option<String> {
    let line = plain(last_line(text));
    let choice = Choice::read(text);
    let answer = if choice.is_pair && Choice::read(last_line(text)).is_pair {
        choice.go?
    } else if is_pause(text) {
        String::new()
    } else if pattern!(r"(your|player'?s?|tuo|proprio) (\w+ )?(name|nome)|\b(name|nome)( (del )?giocatore)?\W*$|nickname|username|ti chiami").is_match(&line) && !asks_for_guess(text) {
        NAME.to_owned()
    } else if pattern!("how many digits|number of digits|length|quante cifre|numero di cifre|lunghezza").is_match(&line) && !line.contains('4') {
        "4".to_owned()
    } else if pattern!("(how many|(enter|choose) (the )?number of) (tries|attempts|guesses|turns)|quanti tentativi|inserisci il numero (massimo )?di tentativi").is_match(&line) {
        "20".to_owned()
    } else if pattern!(r"choice|choose|select|option|menu|scelta|scegli|opzione").is_match(&line) || !asks_for_guess(text) {
        choice.go?
    } else {
        return None;
    };
    Some(answer)
}

/// The answers that lead from a program's start to its first guess, each with its question.
#[derive(Clone, Default, PartialEq)]
pub struct WayIn(Vec<(Words, String)>);

impl WayIn {
    /// Answers whatever looks like a question other than the guess.
    pub fn find(terminal: &mut Terminal<'_>) -> WayIn {
        let mut way = WayIn::default();
        while terminal.last().is_asking() && way.0.len() < MOST_QUESTIONS {
            let Some(answer) = way_on(&terminal.last().text) else { break };
            way.answer(terminal, &answer);
        }
        way
    }

    pub fn answer(&mut self, terminal: &mut Terminal<'_>, answer: &str) {
        self.0.push((prompt_words(&terminal.last().text), answer.to_owned()));
        terminal.send(answer);
    }

    pub fn has_number(&self) -> bool {
        self.0.iter().any(|(_, answer)| is_number(answer))
    }

    /// From the start of a run.
    pub fn follow(&self, terminal: &mut Terminal<'_>) {
        for (_, answer) in &self.0 {
            terminal.send(answer);
        }
    }

    /// Between two games, where only some of the questions may come again.
    pub fn follow_again(&self, terminal: &mut Terminal<'_>) {
        let get_past_pause = |terminal: &mut Terminal<'_>| {
            if is_pause(&terminal.last().text) {
                terminal.send("");
            }
        };
        get_past_pause(terminal);
        for (question, answer) in &self.0 {
            if !question.is_empty() && *question == prompt_words(&terminal.last().text) {
                terminal.send(answer);
            }
        }
        get_past_pause(terminal);
    }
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
            assert_eq!(
                (choice.go.as_deref(), choice.stop.as_deref()),
                (Some(go), Some(stop)),
                "{question}"
            );
        }
    }

    #[test]
    fn a_prompt_for_a_guess_is_not_answered_as_something_else() {
        for prompt in [
            "Type your guess and press Enter: ",
            "1. Play fair\n2. No repeats\nYour guess: ",
            "Try 1/10: ",
            "Enter a number of length 4: ",
            "",
        ] {
            assert_eq!(way_on(prompt), None, "{prompt}");
        }
        assert_eq!(way_on("Premi INVIO per iniziare").as_deref(), Some(""));
        assert_eq!(way_on("Come ti chiami? ").as_deref(), Some(NAME));
    }
}
