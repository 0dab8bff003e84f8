//! Mastermind's events and objections, as they go on the wire.

use super::WORDING;
use super::code::{Code, Flaw, Score, Variant};
use super::rules::{Event, Objection, Progress, State};
use crate::engine::Cast;
use crate::wire::{ErrorCode, Line, Msg, Refusal, Value};

pub fn line(event: &Event, cast: &Cast) -> Line {
    match *event {
        Event::Turn { attempt, ms } => Line::new("TURN").with("try", attempt).with("ms", ms),
        Event::Score { racer, attempt, guess, score } => score_line(attempt, guess, score)
            .with_all(racer.map(|seat| ("seat", (seat + 1).into()))),
        Event::Progress(Progress { seat, tries, state }) => Line::new("PROGRESS")
            .with("seat", seat + 1)
            .with("name", cast.name(seat))
            .with("tries", tries)
            .with("state", state_word(state))
            .reads(WORDING.msg("progress")),
        Event::Finished { state, secret } => Line::notice("finished")
            .with("state", state_word(state))
            .with("secret", Value::text(secret))
            .text(WORDING.msg("finished-early")),
    }
}

pub fn score_line(attempt: usize, guess: Code, score: Score) -> Line {
    Line::new("SCORE")
        .with("try", attempt)
        .with("guess", Value::text(guess))
        .with("strikes", score.strikes)
        .with("balls", score.balls)
        .reads(WORDING.msg("score"))
}

pub fn state_word(state: State) -> &'static str {
    match state {
        State::Playing => "playing",
        State::Solved => "solved",
        State::GaveUp => "conceded",
        State::OutOfTries => "exhausted",
        State::OutOfTime => "timeout",
        State::Left => "left",
    }
}

pub fn refusal(objection: Objection) -> Refusal {
    match objection {
        Objection::NoGuess => ErrorCode::BadArgument.because(WORDING.msg("no-guess")),
        Objection::Finished => ErrorCode::NotNow.because(WORDING.msg("already-finished")),
        Objection::Impossible(flaw, variant) => ErrorCode::IllegalGuess
            .because(WORDING.msg("bad-guess").with("flaw", flaw_in_words(flaw, variant))),
    }
}

pub fn flaw_in_words(flaw: Flaw, variant: Variant) -> Msg {
    let msg = match flaw {
        Flaw::NotADigit(other) => WORDING.msg("flaw-not-digit").with("other", Value::text(other)),
        Flaw::Length(given) if given < variant.length => WORDING.msg("flaw-short"),
        Flaw::Length(_) => WORDING.msg("flaw-long"),
        Flaw::OutOfRange(digit) => WORDING.msg("flaw-range").with("digit", digit),
        Flaw::Repeated(digit) => WORDING.msg("flaw-repeated").with("digit", digit),
    };
    msg.with("shape", shape(variant))
}

/// "4 different digits from 0 to 9".
pub fn shape(variant: Variant) -> Msg {
    let (lowest, highest) = variant.alphabet().into_inner();
    let shape =
        WORDING.msg("shape").with("length", variant.length).with("repeats", variant.repeats);
    shape.with("lowest", lowest).with("highest", highest)
}
