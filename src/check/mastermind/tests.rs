use super::code::{Answer, Code, Counting, Counts};
use super::evidence::fewest_contradicting;
use super::game::{Turn, ends_on_only_secret};
use super::numbers::Numbers;
use super::reading::{self, Said, Sample, in_sequence};
use crate::check::terminal::{Exchange, State};

const SECRETS: [u16; 3] = [4921, 3570, 8164];
const GUESSES: [u16; 8] = [1234, 3456, 2946, 4129, 7893, 8570, 3165, 6075];

fn answers(said: &[(u16, u8, u8)]) -> Vec<Answer> {
    in_sequence(
        said.iter().map(|&(guess, strikes, balls)| (Code::of(guess), Counts { strikes, balls })),
    )
}

#[test]
fn the_counts_are_found_in_any_wording() {
    let some =
        |count: u8, word: &str| if count == 0 { String::new() } else { format!("{count} {word} ") };
    let wordings: [&dyn Fn(usize, Code, u8, u8) -> String; 12] = [
        &|_, _, s, b| format!("{s} strike {b} ball"),
        &|n, _, s, b| format!("Balls: {b}\nStrikes: {s}\nGuess {n} of 10: "),
        &|n, g, s, b| format!("#{n} {g} strike {s} ball {b} {} tries left", 9 - n),
        &|n, _, s, b| format!("{s} strike {b} ball {} left", 9 - n),
        &|n, _, s, b| format!("Try {n}: {}{}\n> ", some(b, "balls"), some(s, "strikes")),
        &|_, _, s, b| format!("{s} cows, {b} bulls\nYou have {s} cows and {b} bulls"),
        &|_, g, s, b| format!("{g} -> {s}A{b}B. Enter a number: "),
        &|n, _, s, b| format!("{n}번째: {b}볼 {s}스트라이크입니다"),
        &|n, _, s, b| format!("{n}. deneme: {b} yanlış yerde, {s} doğru yerde"),
        &|_, _, s, b| format!("{}{}", some(s, "Treffer"), some(b, "Fastrichtig")),
        &|_, g, s, b| format!("[{}] {b} {s}", g.joined(", ")),
        &|_, _, s, b| {
            format!("{} strikes and {b} balls", ["no", "one", "two", "three"][usize::from(s)])
        },
    ];
    for wording in wordings {
        let reply = |secret: Code, number: usize, guess: Code| {
            let Counts { strikes, balls } = secret.score(guess);
            wording(number, guess, strikes, balls)
        };
        let sample = |secret: u16| -> Sample {
            let guesses = GUESSES.map(Code::of).into_iter().zip(1..);
            guesses
                .map(|(guess, n)| (guess, Numbers::read(&reply(Code::of(secret), n, guess))))
                .collect()
        };
        let text = reply(Code::of(4921), 7, Code::of(2946));
        let best = reading::learn(&SECRETS.map(sample)).into_iter().next().expect(&text);
        let said = best.read(&Numbers::read(&text)).expect(&text);
        assert_eq!(
            (said.counts, best.counting),
            (Counts { strikes: 1, balls: 2 }, Some(Counting::Right)),
            "{text}"
        );
    }
}

#[test]
fn the_fewest_answers_that_contradict_each_other_are_chosen() {
    let game = answers(&[(1234, 0, 1), (5678, 0, 2), (9012, 1, 0), (4321, 0, 0), (8765, 1, 1)]);
    assert_eq!(fewest_contradicting(&game), Some(vec![0, 3]));
    assert_eq!(fewest_contradicting(&answers(&[(1234, 0, 1), (5678, 3, 3)])), Some(vec![1]));
}

#[test]
fn a_secret_that_repeats_a_digit_is_no_contradiction_in_either_usual_count() {
    // Against 1123, the 1 of 4561 is one ball, or two.
    for balls in [1, 2] {
        let game =
            answers(&[(4561, 0, balls), (1789, 1, balls - 1), (7189, 1, balls - 1), (7823, 2, 0)]);
        assert_eq!(fewest_contradicting(&game), None);
    }
}

#[test]
fn a_refused_guess_is_the_secret_only_if_it_alone_fits() {
    let turn = |guess: u16, counts: Option<Counts>| Turn {
        guess: Code::of(guess),
        reply: Exchange { typed: None, text: String::new(), state: State::Asking },
        said: counts.map(|counts| Said { counts, is_certain: true, leaves_one_out: false }),
        at: 0,
    };
    let ends_on_secret = |guesses: &[u16], refused: u16| {
        let scored = |&guess: &u16| turn(guess, Some(Code::of(4921).score(Code::of(guess))));
        let turns = guesses.iter().map(scored).chain([turn(refused, None)]);
        ends_on_only_secret(&turns.collect::<Vec<_>>())
    };
    assert!(ends_on_secret(&GUESSES, 4921));
    assert!(!ends_on_secret(&GUESSES[..2], 4921));
    assert!(!ends_on_secret(&GUESSES, 7447));
    let impossible = Counts { strikes: 3, balls: 3 };
    assert!(!ends_on_only_secret(&[turn(1234, Some(impossible)), turn(7447, None)]));
}
