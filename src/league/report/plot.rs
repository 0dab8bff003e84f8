//! Scores and their intervals, drawn a row at a time on one scale.

use crate::engine::Estimate;
use crate::marking::Html;

/// The part of the width, in percent, that is left at each side for the labels.
const MARGIN: f64 = 6.0;

pub struct Plot {
    ticks: Vec<f64>,
    decimals: usize,
}

impl Plot {
    /// A scale with round ticks that holds all these intervals.
    pub fn of(estimates: impl Iterator<Item = Estimate> + Clone) -> Plot {
        let low = estimates.clone().map(|it| it.low).reduce(f64::min).unwrap_or(0.0);
        let high = estimates.map(|it| it.high).fold(low + 0.05, f64::max);
        let rough = (high - low) / 6.0;
        let unit = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|it| it * unit)
            .into_iter()
            .find(|&it| it >= rough)
            .unwrap_or(10.0 * unit);
        let steps = (low / step).floor() as i32..=(high / step).ceil() as i32;
        let decimals = (-step.log10() - 1e-9).ceil().max(0.0) as usize;
        Plot { ticks: steps.map(|count| f64::from(count) * step).collect(), decimals }
    }

    pub fn axis(&self, localised: impl Fn(String) -> String) -> Html {
        let label = |&tick: &f64| {
            let text = localised(format!("{tick:.0$}", self.decimals));
            Html::tag(&format!("text x={} y=22", self.across(tick)), text)
        };
        Html::tag("svg aria-hidden=true", self.ticks.iter().map(label).collect::<Html>())
    }

    pub fn row(&self, estimate: Estimate) -> Html {
        let shape = |opening: String| Html::tag(&opening, "");
        let rule = |&tick: &f64| {
            shape(format!("line class=tick x1={0} x2={0} y1=0 y2=100%", self.across(tick)))
        };
        let [score, low, high] =
            [estimate.score, estimate.low, estimate.high].map(|it| self.across(it));
        let mut shapes: Html = self.ticks.iter().map(rule).collect();
        shapes.push(shape(format!("line class=interval x1={low} x2={high} y1=50% y2=50%")));
        shapes.push(shape(format!("circle cx={score} cy=50% r=4.5")));
        Html::tag("svg aria-hidden=true", shapes)
    }

    fn across(&self, value: f64) -> String {
        let [first, .., last] = self.ticks[..] else { return "50%".into() };
        format!("{:.1}%", MARGIN + (100.0 - 2.0 * MARGIN) * (value - first) / (last - first))
    }
}
