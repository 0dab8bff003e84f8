//! The exam's questions and marks, as they go on the wire.

use super::WORDING;
use super::mistakes::Mistake;
use super::question::{Answer, Question, position};
use super::rules::{Asked, Event};
use crate::engine::Cast;
use crate::games::mastermind::score_line;
use crate::games::sharo::board::Cell;
use crate::games::sharo::ruling::judge;
use crate::games::sharo::{cells, ruling_in_words};
use crate::wire::{Line, Msg, Value};

pub fn line(event: &Event) -> Line {
    match event {
        Event::Turn { number, of, asked: Asked::Guess { attempt } } => Line::new("TURN")
            .with("try", *attempt)
            .with("ms", 0)
            .with("question", *number)
            .with("of", *of)
            .with("topic", "solver")
            .reads(WORDING.msg("ask-guess")),
        Event::Turn { number, of, asked: Asked::Question(question) } => {
            ask(question, Line::new("TURN").with("question", *number).with("of", *of).with("ms", 0))
        }
        Event::Mark { number, question, answer, mistake } => {
            mark(*number, question, answer, *mistake)
        }
        Event::Score { attempt, guess, score } => score_line(*attempt, *guess, *score),
    }
}

fn ask(question: &Question, turn: Line) -> Line {
    match question {
        Question::Score { secret, guess } => turn
            .with("topic", "score")
            .with("secret", Value::text(secret))
            .with("guess", Value::text(guess))
            .reads(WORDING.msg("ask-score")),
        Question::Hint { secret, guess, .. } => turn
            .with("topic", "hint")
            .with("secret", secret)
            .with("guess", guess)
            .reads(WORDING.msg("ask-hint")),
        Question::Moves { taken, heads, seat } => turn
            .with("topic", "moves")
            .with("seat", seat + 1)
            .with("heads", cells(*heads))
            .with("follows", Value::list(position(taken, *heads).follows.map(|seat| seat + 1)))
            .with("board", board(taken, heads))
            .reads(WORDING.msg("ask-moves")),
        Question::Crack(_) => turn,
    }
}

/// As in a game. Who took a cell does not matter, so all but the heads belong to seat 1.
fn board(taken: &[Cell], heads: &[Cell]) -> String {
    let mark = |cell| match heads.iter().position(|&head| head == cell) {
        Some(seat) => char::from(b'1' + seat as u8),
        None if taken.contains(&cell) => '1',
        None => '.',
    };
    Cell::all().map(mark).collect()
}

fn mark(number: usize, question: &Question, answer: &Answer, mistake: Option<Mistake>) -> Line {
    let expected = question.right_answer();
    let is_right = *answer == expected;
    let words = if is_right {
        WORDING.msg("right")
    } else {
        let classic = WORDING.msg(mistake.map_or("no-classic", |mistake| mistake.word()));
        WORDING.msg("wrong").with("reason", reason(question, answer)).with("classic", classic)
    };
    Line::new("MARK")
        .with("question", number)
        .with("right", is_right)
        .with("expected", spell(expected))
        .with("mistake", mistake.map(|mistake| mistake.word()))
        .text(words)
}

fn spell(answer: Answer) -> Value {
    match answer {
        Answer::Score(score) => Value::list([score.strikes, score.balls]),
        Answer::Letters(letters) => letters.into(),
        Answer::Cells(moves) => cells(moves),
    }
}

/// How the right answer comes about.
fn reason(question: &Question, wrong: &Answer) -> Msg {
    let or_none = |items: Vec<Value>| {
        if items.is_empty() { WORDING.msg("none").into() } else { Value::List(items) }
    };
    match (question, wrong) {
        (Question::Score { secret, guess }, _) => {
            let pairs = || secret.digits().iter().copied().zip(guess.digits().iter().copied());
            let strikes = pairs().filter(|(a, b)| a == b).map(|(digit, _)| digit.into());
            let (mut unused, misplaced): (Vec<u8>, Vec<u8>) =
                pairs().filter(|(a, b)| a != b).unzip();
            let ball = |digit| {
                unused.iter().position(|&it| it == digit).map(|at| unused.remove(at).into())
            };
            let reason = WORDING.msg("reason-score").with("secret", Value::text(secret));
            let reason = reason
                .with("guess", Value::text(guess))
                .with("strikes", or_none(strikes.collect()));
            reason.with("balls", or_none(misplaced.into_iter().filter_map(ball).collect()))
        }
        (Question::Hint { secret, guess, rule }, _) => {
            let step = |search: crate::games::verbosity::word::Search| {
                let step = WORDING.msg("reason-letter").with("letter", Value::text(search.letter));
                let rest: String = secret.chars().skip(search.from).collect();
                step.with("rest", rest).with("found", search.found_at.is_some())
            };
            let steps = Value::list(rule.searches(guess, secret).map(step));
            WORDING
                .msg("reason-hint")
                .with("secret", secret)
                .with("guess", guess)
                .with("steps", steps)
        }
        (Question::Moves { taken, heads, seat }, Answer::Cells(given)) => {
            let position = position(taken, *heads);
            let right = position.moves(*seat);
            let disputed = ((right - *given) | (*given - right)).into_iter().next();
            let ruling =
                |cell| ruling_in_words(cell, judge(&position, *seat, cell), &Cast::default());
            disputed.map_or(WORDING.msg("none"), ruling)
        }
        _ => WORDING.msg("none"),
    }
}
