//! `WHY`: what each guess knew, and what the solver would have played.

use super::code::{Code, Score};
use super::rules::View;
use super::{WORDING, solver};
use crate::wire::{ErrorCode, Line, Refusal, Value};

/// Bounds the work that one long, aimless game can ask for.
const MOST_SOLVER_CALLS: usize = 16;

pub fn review(view: &View) -> Result<Vec<Line>, Refusal> {
    if view.secret.is_none() && !(view.practice && view.me.is_some()) {
        return Err(ErrorCode::NotNow.because(WORDING.msg("why-later")));
    }
    let mut possible = solver::remaining(view.variant, &[]);
    let mut adviser = Adviser { view, calls: 0, last: None };
    let mut rows = Vec::new();
    for (earlier, &(guess, score)) in view.guesses.iter().enumerate() {
        let before = possible.len();
        let advice = adviser.advise(earlier, before);
        possible.retain(|secret| secret.score(&guess) == score);
        let clash = first_clash(guess, &view.guesses[..earlier]);
        let remark = match clash {
            None => WORDING.msg("why-consistent"),
            Some(place) => {
                let (old, answer) = view.guesses[place];
                let would = guess.score(&old);
                let remark = WORDING.msg("why-contradicts").with("earlier", place + 1);
                let remark = remark.with("guess", Value::text(guess)).with("old", Value::text(old));
                let remark = remark.with("strikes", answer.strikes).with("balls", answer.balls);
                remark.with("would-strikes", would.strikes).with("would-balls", would.balls)
            }
        };
        rows.push(
            row(earlier, Some(guess), before, advice)
                .with("left", possible.len())
                .with("contradicts", clash.map(|place| place + 1))
                .text(
                    WORDING
                        .msg("why-guess")
                        .with("remark", remark)
                        .with("advised", advice.is_some()),
                ),
        );
    }
    if view.is_guessing() || rows.is_empty() {
        adviser.calls = 0;
        let advice = adviser.advise(rows.len(), possible.len());
        rows.push(row(rows.len(), None, possible.len(), advice).text(WORDING.msg("why-next")));
    }
    Ok(rows)
}

fn row(earlier: usize, guess: Option<Code>, possible: usize, advice: Option<Code>) -> Line {
    let row = Line::new("WHY").with("try", earlier + 1).with("guess", guess.map(String::from));
    row.with("possible", possible).with("solver", advice.map(String::from))
}

/// The first earlier answer that rules `guess` out as the secret.
fn first_clash(guess: Code, earlier: &[(Code, Score)]) -> Option<usize> {
    earlier.iter().position(|(old, answer)| guess.score(old) != *answer)
}

struct Adviser<'a> {
    view: &'a View,
    calls: usize,
    /// The latest advice, and how many secrets were possible then.
    last: Option<(Code, usize)>,
}

impl Adviser<'_> {
    fn advise(&mut self, earlier: usize, possible: usize) -> Option<Code> {
        if self.last.is_none_or(|(_, then)| then != possible) {
            self.calls += 1;
            let solve =
                || (solver::best_guess(self.view.variant, &self.view.guesses[..earlier]), possible);
            self.last = (self.calls <= MOST_SOLVER_CALLS).then(solve);
        }
        self.last.map(|(advice, _)| advice)
    }
}
