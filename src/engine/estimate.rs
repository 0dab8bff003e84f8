//! A mean with its 95% interval.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

const NORMAL_95: f64 = 1.959_964;
/// Student's t for 1 to 4 degrees of freedom. A series gives the rest to three decimals.
const FIRST_T_95: [f64; 4] = [12.706, 4.303, 3.182, 2.776];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub score: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub fn overlaps(self, other: Estimate) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    count: u32,
    sum: f64,
    squares: f64,
}

impl Tally {
    pub fn add(&mut self, result: f64, times: u32) {
        self.count += times;
        self.sum += result * f64::from(times);
        self.squares += result * result * f64::from(times);
    }

    /// Wilson's interval, for results that are each 0 or 1.
    pub fn share(self) -> Estimate {
        let (games, square) = (f64::from(self.count), NORMAL_95 * NORMAL_95);
        let score = self.sum / games.max(1.0);
        let centre = (self.sum + square / 2.0) / (games + square);
        let reach = NORMAL_95 * (self.sum * (1.0 - score) + square / 4.0).sqrt() / (games + square);
        Estimate { score, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }

    /// Student's interval, for results within `range`.
    pub fn mean(self, range: &RangeInclusive<f64>) -> Estimate {
        let (games, least, most) = (f64::from(self.count), *range.start(), *range.end());
        let score = self.sum / games.max(1.0);
        let spread = self.squares - self.sum * score;
        if spread < 1e-6 {
            // Equal results show no spread, but this share of games could still go any way unseen.
            let unseen = 1.0 - 0.025_f64.powf(1.0 / games);
            let (low, high) = (score - unseen * (score - least), score + unseen * (most - score));
            return Estimate { score, low, high };
        }
        let reach = student_95(self.count - 1) * (spread / (games - 1.0) / games).sqrt();
        Estimate { score, low: (score - reach).max(least), high: (score + reach).min(most) }
    }
}

fn student_95(freedom: u32) -> f64 {
    let x = 1.0 / f64::from(freedom);
    let series = NORMAL_95 + x * (2.372_27 + x * (2.822_5 + x * (2.555_8 + x * 1.589_5)));
    FIRST_T_95.get(freedom as usize - 1).copied().unwrap_or(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(results: &[(f64, u32)]) -> Tally {
        let mut tally = Tally::default();
        results.iter().for_each(|&(result, times)| tally.add(result, times));
        tally
    }

    fn shown(Estimate { score, low, high }: Estimate) -> String {
        format!("{score:.3} {low:.3} {high:.3}")
    }

    #[test]
    fn intervals_have_their_known_values() {
        assert_eq!(shown(tally(&[(1.0, 10), (0.0, 90)]).share()), "0.100 0.055 0.174");
        assert_eq!(shown(tally(&[(0.0, 10)]).share()), "0.000 0.000 0.278");
        assert_eq!(shown(tally(&[(4.0, 5), (6.0, 5)]).mean(&(0.0..=15.0))), "5.000 4.246 5.754");
        assert_eq!(format!("{:.3} {:.3}", student_95(5), student_95(30)), "2.570 2.042");
    }

    #[test]
    fn few_or_equal_results_claim_little() {
        assert_eq!(shown(tally(&[]).mean(&(-10.0..=50.0))), "0.000 -10.000 50.000");
        assert_eq!(shown(tally(&[]).share()), "0.000 0.000 1.000");
        assert_eq!(shown(tally(&[(3.0, 3)]).mean(&(0.0..=3.0))), "3.000 0.877 3.000");
    }
}
