//! What a game is worth.

use crate::engine::{Estimate, Plan, Ranking, SeatResult, Tally, Tries, Verdict};

#[derive(Clone, Copy)]
pub enum Measure {
    /// The share of outright wins.
    Wins,
    /// The mean number of guesses, lower being better.
    Guesses(&'static Tries),
    /// The mean points of the submission's team in a turn.
    Points { least: f64, most: f64 },
}

impl Measure {
    pub fn of(ranking: Ranking, plan: &Plan) -> Measure {
        match ranking {
            Ranking::Tries(tries) => Measure::Guesses(tries),
            Ranking::Skill if plan.about.contest.scores_bots_by_wins => Measure::Wins,
            Ranking::Skill => Measure::Points {
                least: *plan.terms.points.start(),
                most: *plan.terms.points.end(),
            },
        }
    }

    /// Its name in the wording.
    pub fn word(self) -> &'static str {
        match self {
            Measure::Wins => "wins",
            Measure::Guesses(_) => "guesses",
            Measure::Points { .. } => "points",
        }
    }

    pub fn value(self, result: &SeatResult) -> f64 {
        match self {
            Measure::Wins => f64::from(result.verdict == Verdict::Win),
            Measure::Guesses(tries) => tries.charged_for(result.score) as f64,
            Measure::Points { least, .. } => {
                // In 1024ths, whose sums are exact, and so the same in whatever order games end.
                result.points.map_or(least, |points| (points * 1024.0).round() / 1024.0)
            }
        }
    }

    /// What a fault gives. No game that is played out gives less.
    pub fn worst(self) -> f64 {
        match self {
            Measure::Wins => 0.0,
            Measure::Guesses(tries) => tries.penalty as f64,
            Measure::Points { least, .. } => least,
        }
    }

    /// A value turned so that higher is better.
    pub fn merit(self, value: f64) -> f64 {
        if matches!(self, Measure::Guesses(_)) { -value } else { value }
    }

    pub fn decimals(self) -> usize {
        if matches!(self, Measure::Points { .. }) { 2 } else { 3 }
    }

    /// Rounded as it is shown, so that scores that look equal are equal.
    pub fn estimate(self, values: Tally) -> Estimate {
        let Estimate { score, low, high } = match self {
            Measure::Wins => values.share(),
            Measure::Guesses(_) => values.mean(&(1.0..=self.worst())),
            Measure::Points { least, most } => values.mean(&(least..=most)),
        };
        let scale = 10_f64.powi(self.decimals() as i32);
        // Adding zero turns -0 into 0.
        let round = |value: f64| (value * scale).round() / scale + 0.0;
        Estimate { score: round(score), low: round(low), high: round(high) }
    }
}
