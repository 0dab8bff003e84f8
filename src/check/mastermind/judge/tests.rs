//! Each record here is written down, and no program is started.

use itertools::Itertools;

use super::outcome;
use crate::check::finding::{Finding, Outcome};
use crate::check::mastermind::code::{Code, Counts};
use crate::check::mastermind::game::{Game, Turn};
use crate::check::mastermind::record::{Closing, Effect, Record, Trial};
use crate::check::mastermind::reply_style::{ReplyStyle, probe_guesses};
use crate::check::speech::{Exchange, State};
use crate::wire::Lang;

const SECRETS: &str = "4921 3570 8164 2795 6038 9412 1867 5340 7259 3086 8603 4178";
const OPENING: &str = "Welcome!\nGuess: ";

/// The reply to a guess at a secret, on the try of this number.
type Replies<'a> = &'a dyn Fn(Code, Code, usize) -> String;

fn usual(secret: Code, guess: Code, _: usize) -> String {
    match secret.score(guess) {
        _ if guess == secret => "You win! Play again? (y/n)".to_owned(),
        Counts { strikes, balls } => format!("{strikes} strike {balls} ball\nGuess: "),
    }
}

/// A text that ends in `$` ends the program.
fn exchange(typed: Option<&str>, text: &str) -> Exchange {
    let state = if text.ends_with('$') { State::Ended } else { State::Asking };
    Exchange { typed: typed.map(str::to_owned), text: text.trim_end_matches('$').to_owned(), state }
}

fn game(draw: u64, said: impl IntoIterator<Item = (Code, String)>) -> Game {
    let (mut log, mut turns) = (vec![exchange(None, OPENING)], Vec::new());
    for (number, (guess, text)) in said.into_iter().enumerate() {
        log.push(exchange(Some(&guess.to_string()), &text));
        turns.push(Turn::new(guess, log[number + 1].clone(), number, number + 1));
    }
    Game { draw, is_first: true, log, opening: 1, turns }
}

/// A game of these guesses and replies, as the record's reply style hears it.
fn heard(record: &Record, draw: u64, said: &[(&str, &str)]) -> Game {
    let mut game = game(draw, said.iter().map(|&(guess, text)| (Code::of(guess), text.to_owned())));
    game.turns.iter_mut().for_each(|turn| record.reply_style.hear(turn));
    game
}

fn add(record: &mut Record, draw: u64, said: &[(&str, &str)]) {
    record.games.push(heard(record, draw, said));
}

/// Each secret is probed, and then won on the first try.
fn record(secrets: &str, replies: Replies<'_>) -> Record {
    let secrets: Vec<Code> = secrets.split(' ').map(Code::of).collect();
    let length = secrets[0].digits().len();
    let probe = |(draw, &secret): (usize, &Code)| {
        let guesses = probe_guesses(length).into_iter().filter(|it| *it != secret).enumerate();
        game(draw as u64, guesses.map(|(number, it)| (it, replies(secret, it, number))))
    };
    let mut games: Vec<Game> = secrets.iter().enumerate().map(probe).collect();
    let reply_style = ReplyStyle::learn(&mut games, None).expect("counts");
    let mut record = Record { reply_style, games, ..Record::default() };
    (record.input_style.length, record.repeats, record.reads_as_typed) = (length, true, true);
    for (draw, secret) in secrets.into_iter().enumerate() {
        add(&mut record, draw as u64, &[(&secret.to_string(), &replies(secret, secret, 0))]);
    }
    record
}

/// With these last words after a win, and these replies to a yes and to a no.
fn closed(last_words: &str, answers: &[(&str, Effect, &str)]) -> Record {
    let mut record = record(SECRETS, &usual);
    let log = vec![exchange(None, OPENING), exchange(Some("4921"), last_words)];
    for &(answer, wanted, reply) in answers {
        let log = [log.clone(), vec![exchange(Some(answer), reply)]].concat();
        let guess = (reply == "Guess: ").then_some(("1234", "0 strike 1 ball\nGuess: "));
        let guesses = heard(&record, 0, guess.as_slice()).turns;
        let answer = answer.to_owned();
        record.trials.push(Trial { answer, wanted, log, at: 2, guesses, ..Trial::default() });
    }
    record.closing = Some(Closing { log, at: 1, is_endless: false });
    record
}

fn finding(record: &Record, check: &str) -> Finding {
    let Outcome::Played { checks, .. } = outcome(record) else { panic!("not played") };
    checks.into_iter().find(|(name, _)| *name == check).unwrap().1
}

fn verdicts(record: &Record, checks: &str) -> String {
    let word = |check| format!("{:?}", finding(record, check).verdict).to_lowercase();
    checks.split(' ').map(word).join(" ")
}

#[test]
fn the_counts_are_found_in_any_wording() {
    let some = |count: usize, word: &str| {
        if count == 0 { String::new() } else { format!("{count} {word} ") }
    };
    let wordings: [&dyn Fn(usize, Code, usize, usize) -> String; 14] = [
        &|_, _, s, b| format!("{s} strike {b} ball"),
        &|n, _, s, b| format!("Balls: {b}\nStrikes: {s}\nGuess {n} of 20: "),
        &|n, g, s, b| format!("#{n} {g} strike {s} ball {b} {} tries left", 20 - n),
        &|n, _, s, b| format!("{s} strike {b} ball {} left", 20 - n),
        &|n, _, s, b| format!("Try {n}: {}{}\n> ", some(b, "balls"), some(s, "strikes")),
        &|_, _, s, b| format!("{s} cows, {b} bulls\nYou have {s} cows and {b} bulls"),
        &|_, g, s, b| format!("{g} -> {s}A{b}B. Enter a number: "),
        &|n, _, s, b| format!("{n}번째: {b}볼 {s}스트라이크입니다"),
        &|n, _, s, b| format!("{n}. deneme: {b} yanlış yerde, {s} doğru yerde"),
        &|_, _, s, b| format!("{}{}", some(s, "Treffer"), some(b, "Fastrichtig")),
        &|_, g, s, b| format!("[{}] {b} {s}", g.joined(", ")),
        &|_, _, s, b| format!("{} strikes and {b} balls", ["no", "one", "two", "three"][s]),
        &|_, _, s, b| format!("{}{}\n4-digit guess: ", "+".repeat(s), "-".repeat(b)),
        &|_, _, s, b| format!("{}{}", "Strike! ".repeat(s), "Ball! ".repeat(b)),
    ];
    for wording in wordings {
        let replies = |secret: Code, guess: Code, number: usize| match secret.score(guess) {
            _ if guess == secret => "You win$".to_owned(),
            Counts { strikes, balls } => wording(number + 1, guess, strikes.into(), balls.into()),
        };
        let example = replies(Code::of("4921"), Code::of("2946"), 0);
        assert_eq!(verdicts(&record(SECRETS, &replies), "scores secret"), "yes yes", "{example}");
    }
}

#[test]
fn a_miscount_is_named_and_blames_nothing_else() {
    type Miscount = fn(Counts) -> [u8; 2];
    let mistakes: [(&str, Miscount); 3] = [
        ("strike-also-ball", |it| [it.strikes, it.strikes + it.balls]),
        ("swapped", |it| [it.balls, it.strikes]),
        ("every-miss-a-ball", |it| [it.strikes, 4 - it.strikes]),
    ];
    for (name, miscount) in mistakes {
        let replies = |secret: Code, guess, number| match miscount(secret.score(guess)) {
            _ if guess == secret => usual(secret, guess, number),
            [s, b] => format!("{s} strike {b} ball"),
        };
        let mut record = record(SECRETS, &replies);
        assert_eq!(finding(&record, "scores").mistake, Some(name));
        assert_eq!(verdicts(&record, "scores secret random ends"), "no yes yes yes", "{name}");
        record.reads_as_typed = false;
        assert_eq!(verdicts(&record, "scores"), "unsure");
    }
}

#[test]
fn only_the_answers_that_contradict_each_other_are_shown() {
    let mut record = record(SECRETS, &usual);
    let said =
        [("1234", "0 strike 1 ball"), ("5678", "0 strike 2 ball"), ("4321", "0 strike 0 ball")];
    add(&mut record, 99, &said);
    assert_eq!(
        finding(&record, "scores").why[0].in_lang(Lang::En),
        "No secret can give both of these answers: 0 strike 1 ball for 1234, 0 strike 0 ball for 4321."
    );
}

#[test]
fn a_secret_of_the_wrong_kind_fails_only_secret() {
    for secrets in ["492 357 816 279 603", "4921 3570 8164 2795 6036"] {
        assert_eq!(verdicts(&record(secrets, &usual), "scores secret random"), "yes no yes");
    }
    let fixed = record(&["4921"; 9].join(" "), &usual);
    assert_eq!(verdicts(&fixed, "scores secret random"), "yes yes no");
}

#[test]
fn a_secret_of_few_digits_gets_a_remark() {
    let secrets = "1234 1243 1324 1342 1423 1432 2134 2143 2314 2341 4321 4312";
    let Outcome::Played { remarks, .. } = outcome(&record(secrets, &usual)) else { panic!() };
    let said: Vec<String> = remarks.iter().map(|it| it.why[0].in_lang(Lang::En)).collect();
    assert_eq!(said, ["Its secrets only ever have the digits 1, 2, 3, 4."]);
}

#[test]
fn only_the_secret_may_end_a_game_and_it_must() {
    assert_eq!(verdicts(&record(SECRETS, &usual), "ends"), "yes");
    for said in [("1294", "0 strike 4 ball\nYou win! Play again? (y/n)"), ("4921", "You lose$")] {
        let mut record = record(SECRETS, &usual);
        add(&mut record, 0, &[said]);
        assert_eq!(verdicts(&record, "scores ends"), "yes no", "{said:?}");
    }
    let mut record = record(SECRETS, &usual);
    let win = ("4921", "4 strike 0 ball\nGuess: ");
    record.sequel = Some(heard(&record, 0, &[win, ("4356", "1 strike 0 ball\nGuess: "), win]));
    assert_eq!(verdicts(&record, "ends"), "no");
}

#[test]
fn again_and_goodbye_follow_from_the_last_words_and_the_answers() {
    let question = "You win! Play again? (y/n)";
    let [go, stop] = [Effect::NewGame, Effect::Stops];
    for (last_words, answers, expected) in [
        (question, &[("y", go, "Guess: "), ("n", stop, "Bye$")][..], "yes yes"),
        (question, &[("y", go, "Guess: "), ("n", stop, "$")], "yes no"),
        (question, &[("y", go, "Bye$"), ("n", stop, "Bye$")], "no yes"),
        ("You win!$", &[], "no no"),
        ("Hai vinto! Grazie e arrivederci$", &[], "no yes"),
        // A last `getch()` is no question, whatever it is given.
        ("You win!", &[("y", go, "$"), ("n", stop, "$")], "no no"),
    ] {
        let record = closed(last_words, answers);
        assert_eq!(verdicts(&record, "again goodbye"), expected, "{answers:?}");
    }
}

#[test]
fn a_welcome_is_more_than_a_prompt_and_a_shown_secret() {
    for (opening, expected) in [
        ("Guess: ", "no"),
        ("Enter your Mastermind guess: ", "no"),
        ("MASTERMIND\nGuess: ", "yes"),
        ("The secret is 4921\nGuess: ", "no"),
        ("4 9 2 1 START GAME!\nGuess: ", "yes"),
        ("Ho pensato un numero.\nGuess: ", "yes"),
        ("I have a number. Guess it: ", "yes"),
    ] {
        let mut record = record(SECRETS, &usual);
        record.games[0].log[0].text = opening.to_owned();
        assert_eq!(verdicts(&record, "welcome"), expected, "{opening}");
    }
}
