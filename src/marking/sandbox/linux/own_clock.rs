//! A program's own clock: the time that it would have taken on an idle machine.

use std::time::{Duration, Instant};

use super::process_tree::JIFFY;

/// A longer gap between looks means that we were held up, which is not the program's doing.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// A program that seems to wait for a processor for ever is still charged this part of the time.
const LEAST_SHARE: u32 = 50;

/// A program at one moment.
pub struct Sample {
    pub is_busy: bool,
    pub computed: Duration,
    /// In order.
    pub processes: Vec<i32>,
}

pub struct OwnClock {
    looked: Instant,
    processes: Vec<i32>,
    computed: Duration,
    charged: Duration,
}

impl OwnClock {
    pub fn new(started: Instant, pid: i32) -> OwnClock {
        let (computed, charged) = Default::default();
        OwnClock { looked: started, processes: vec![pid], computed, charged }
    }

    /// Since the last sample. With children, that cannot be ruled out.
    pub fn may_have_computed(&self, sample: &Sample) -> bool {
        sample.computed != self.computed || sample.processes.len() > 1
    }

    pub fn advance(&mut self, now: Instant, sample: Sample) -> Duration {
        let passed = now.saturating_duration_since(self.looked);
        let computed = sample.computed.saturating_sub(self.computed).min(passed);
        let seen = passed.min(LONGEST_TICK);
        // A child that nobody waits for takes its time with it. So a wait for a processor is
        // believed only while the same processes are there.
        let is_steady = sample.processes == self.processes;
        let least = if sample.is_busy && is_steady { seen / LEAST_SHARE } else { seen };
        self.charged += computed.max(least);
        self.computed = if is_steady {
            // A jiffy can fall just after a look, so one that did not fit is kept for the next.
            (self.computed + computed).max(sample.computed.saturating_sub(JIFFY))
        } else {
            sample.computed
        };
        (self.looked, self.processes) = (now, sample.processes);
        self.charged
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TICK: Duration = Duration::from_millis(20);

    /// The milliseconds charged for ten seconds, with the sample for each look.
    fn charged_for(tick: Duration, sample: impl Fn(u32) -> Sample) -> u128 {
        let start = Instant::now();
        let mut clock = OwnClock::new(start, 1);
        for look in 1..=(10_000 / tick.as_millis() as u32) {
            clock.advance(start + tick * look, sample(look));
        }
        clock.charged.as_millis()
    }

    /// For one process, which computes for `share` of the time.
    fn charged(share: f64, is_busy: bool, tick: Duration) -> u128 {
        charged_for(tick, |look| {
            let jiffies = (tick * look).mul_f64(share).div_duration_f64(JIFFY) as u32;
            Sample { is_busy, computed: JIFFY * jiffies, processes: vec![1] }
        })
    }

    #[test]
    fn computing_and_sleeping_are_charged_but_waiting_for_a_processor_is_not() {
        assert!((9_900..=10_000).contains(&charged(1.0, true, Duration::from_millis(25))));
        assert_eq!(charged(0.0, false, TICK), 10_000);
        assert!((1_000..1_200).contains(&charged(0.1, true, TICK)));
    }

    #[test]
    fn threads_are_not_charged_twice_nor_a_suspended_machine_at_all() {
        assert_eq!(charged(2.0, true, TICK), 10_000);
        assert_eq!(charged(0.0, false, Duration::from_secs(10)), 100);
    }

    #[test]
    fn children_that_take_their_time_with_them_are_charged_for() {
        for looks_lived in [1, 3, 10] {
            let sample = |look: u32| Sample {
                is_busy: true,
                computed: TICK * (look % looks_lived),
                processes: vec![1, 2 + (look / looks_lived).cast_signed()],
            };
            assert_eq!(charged_for(TICK, sample), 10_000);
        }
    }
}
