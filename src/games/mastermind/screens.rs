//! Mastermind as a person reads it.

use super::WORDING;
use super::code::Variant;
use super::lines::{line, shape, state_word};
use super::rules::{Event, Progress, State, View};
use crate::engine::Cast;
use crate::wire::{Ink, Msg, Page, Value};

/// After each guess only this many earlier ones are repeated, so that they fit a screen.
const RECENT_GUESSES: usize = 15;

/// The usual game has the assignment's own example. In any other, two digits change places.
pub fn rules(variant: Variant) -> Msg {
    let secret = first_digits(variant);
    let guess = format!("21{}", &secret[2..]);
    let example = match variant == Variant::DEFAULT {
        true => WORDING.msg("example-usual"),
        false => WORDING.msg("example").with("secret", secret).with("guess", guess),
    };
    let rules = WORDING.msg("rules").with("example", example.with("strikes", variant.length - 2));
    rules.with("shape", shape(variant)).with("length", variant.length)
}

/// 1234, or as near to it as the variant allows.
fn first_digits(variant: Variant) -> String {
    (1..=variant.digits.min(9)).cycle().take(variant.length).map(|it| it.to_string()).collect()
}

pub fn introduce(view: &View, page: &mut Page<'_>) {
    page.say(WORDING.msg("intro").with("shape", shape(view.variant)));
    if view.is_race() {
        page.say(WORDING.msg("intro-race"));
    }
}

pub fn narrate(event: &Event, view: &View, cast: &Cast, page: &mut Page<'_>) {
    match event {
        Event::Turn { .. } => what_next(view, page),
        Event::Score { guess, attempt, .. } if view.me.is_some() => {
            guesses(view, RECENT_GUESSES, page);
            let mut earlier = view.guesses.iter().take(attempt - 1);
            if let Some(place) = earlier.position(|(tried, _)| tried == guess) {
                page.say(WORDING.msg("tried-before").with("try", place + 1));
            }
        }
        Event::Score { racer: Some(seat), .. } => {
            page.say(WORDING.msg("racer-guesses").with("name", cast.name(*seat)));
            page.line(&line(event, cast));
        }
        // A line for each guess of each rival would bury what a racer is typing.
        Event::Progress(Progress { state: State::Playing, .. }) if view.is_guessing() => {}
        // A replay has just shown the guess itself.
        Event::Progress(Progress { state: State::Playing, .. }) if !view.secrets.is_empty() => {}
        _ => page.line(&line(event, cast)),
    }
}

pub fn screen(view: &View, cast: &Cast, page: &mut Page<'_>) {
    guesses(view, usize::MAX, page);
    racers(view, cast, page);
    what_next(view, page);
}

pub fn ending(view: &View, cast: &Cast, page: &mut Page<'_>) {
    racers(view, cast, page);
    for (seat, secret) in view.secrets.iter().enumerate() {
        let words = WORDING.msg("ending-seen").with("name", cast.name(seat));
        page.say(words.with("secret", Value::text(secret)));
    }
    if let Some(seat) = view.shown.filter(|_| view.secrets.is_empty()) {
        let ending =
            if view.me.is_some() { WORDING.msg("ending") } else { WORDING.msg("ending-seen") };
        page.say(
            ending
                .with("name", cast.name(seat))
                .with("state", state_word(view.racers[seat].state))
                .with("tries", view.guesses.len())
                .with("secret", view.secret.map(String::from)),
        );
    }
}

fn guesses(view: &View, most: usize, page: &mut Page<'_>) {
    page.gap();
    let hidden = view.guesses.len().saturating_sub(most);
    if hidden > 0 {
        page.say(WORDING.msg("earlier-guesses"));
    }
    for ((guess, score), attempt) in view.guesses.iter().zip(1..).skip(hidden) {
        let answer = WORDING.msg("score").with("guess", Value::text(guess));
        let answer = page.words(answer.with("strikes", score.strikes).with("balls", score.balls));
        let is_latest = attempt == view.guesses.len();
        let answer = if is_latest { page.paint(Ink::Note, &answer) } else { answer };
        page.row(&format!("{attempt:>4}.  {answer}"));
    }
}

fn racers(view: &View, cast: &Cast, page: &mut Page<'_>) {
    for &racer in view.racers.iter().filter(|_| view.is_race()) {
        page.line(&line(&Event::Progress(racer), cast));
    }
}

fn what_next(view: &View, page: &mut Page<'_>) {
    if !view.is_guessing() {
        return page.stress(WORDING.msg("waiting-for-others"));
    }
    let attempt = view.guesses.len() + 1;
    let prompt = WORDING.msg("your-guess").with("try", attempt).with("tries", view.tries);
    page.stress(
        prompt.with("example", first_digits(view.variant)).with("seconds", view.ms.div_ceil(1000)),
    );
}
