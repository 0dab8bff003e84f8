//! Getting past what a program asks besides the guess: a key, a name, a menu, a setting.

use super::speech::{Choice, Exchange, Intent, last_line};
use super::terminal::Terminal;

const NAME: &str = "Ada";

/// The answer to each question that offers none. The first row that fits is used.
const ANSWERS: [(Intent, &str); 5] = [
    (Intent::Pause, ""),
    (Intent::Name, NAME),
    (Intent::Length, "4"),
    (Intent::Symbols, "9"),
    (Intent::Tries, "20"),
];

/// What to type to get on towards the first guess, if this is not yet its prompt.
fn way_on(text: &str) -> Option<String> {
    let (line, choice) = (last_line(text), Choice::read(text));
    if Choice::read(line).is_pair {
        let offers_rules = Intent::Rules.is_in(line) && !Intent::Again.is_in(line);
        return if offers_rules { choice.stop } else { choice.go };
    }
    // "A number of length 4" asks for no length, and "the file's name" not for ours.
    let is_asked = |(intent, answer): &&(Intent, &str)| {
        intent.is_asked_in(text)
            && !Intent::File.is_in(line)
            && !(*intent == Intent::Length && line.contains(answer))
    };
    if let Some((_, answer)) = ANSWERS.iter().find(is_asked) {
        return Some((*answer).to_owned());
    }
    // A banner may have a number and the word "start" in it too. A menu has two sides, or asks.
    let asks = Intent::Menu.is_in(line) || Intent::Level.is_in(line);
    let is_menu = asks || (choice.has_both() && !Intent::Guess.is_in(line));
    choice.go.filter(|_| is_menu)
}

/// Answers whatever looks like a question other than the guess.
pub fn pass_questions(terminal: &mut Terminal<'_>) {
    terminal.answer_while(|it| way_on(&it.text));
}

/// Gets past what may stand between two games: a pause that is no side of a choice, or a name.
pub fn settle(terminal: &mut Terminal<'_>) {
    terminal.answer_while(|Exchange { text, .. }| {
        let is_pause = Intent::Pause.is_asked_in(text) && !Choice::read(last_line(text)).has_both();
        is_pause.then(String::new).or(Intent::Name.is_asked_in(text).then(|| NAME.into()))
    });
}

/// Lets the program finish if it will.
pub fn wind_down(terminal: &mut Terminal<'_>) {
    terminal.answer_while(|Exchange { text, .. }| {
        let is_pause = Intent::Pause.is_asked_in(text) || text.trim().is_empty();
        is_pause.then(String::new).or(Choice::read(text).stop)
    });
}

/// The answer that goes on from "Press Enter" or "Go on? (y/n)", if the text ends with one.
pub fn way_past(text: &str) -> Option<String> {
    let choice = Choice::read(last_line(text));
    let is_choice = choice.is_pair || (choice.has_both() && !Intent::Guess.is_asked_in(text));
    choice.go.filter(|_| is_choice).or(Intent::Pause.is_asked_in(text).then(String::new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_question_gets_an_answer() {
        for (prompt, answer) in [
            ("Type your guess and press Enter: ", None),
            ("1. Play fair\n2. No repeats\nYour guess: ", None),
            ("4 0 7 2 START GAME!\nYour move: ", None),
            ("Try 1/10: ", None),
            ("Enter a number of length 4: ", None),
            ("Inserisci il nome del file: ", None),
            ("", None),
            ("Premi INVIO per iniziare", Some("")),
            ("Come ti chiami? ", Some(NAME)),
            ("Inserire la lunghezza della lista: ", Some("4")),
            ("Do you want to read the rules? (y/n)", Some("n")),
            ("1) Gioca\n2) Esci\n> ", Some("1")),
        ] {
            assert_eq!(way_on(prompt).as_deref(), answer, "{prompt}");
        }
    }
}
