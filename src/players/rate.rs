//! Allowances for what disturbs other people. Playing is never rationed.

use std::time::Duration;

use tokio::time::Instant;

use super::WORDING;
use crate::wire::{ErrorCode, Refusal};

/// So many at once, and after that one every so often.
pub struct Rate {
    burst: u32,
    every: Duration,
    what: &'static str,
}

pub const CHAT: Rate = Rate { burst: 15, every: Duration::from_secs(1), what: "chat" };
/// Everyone's together, since reconnecting gets a guest a fresh allowance of their own.
pub const LOBBY_CHAT: Rate = Rate { burst: 100, every: Duration::from_millis(100), what: "chat" };
/// Two for every turn of the longest match, so that a bot at full speed never runs out.
pub const WISHES: Rate = Rate { burst: 40, every: Duration::from_secs(1), what: "chat" };
pub const RENAMING: Rate = Rate { burst: 10, every: Duration::from_secs(5), what: "rename" };
pub const WALKING_OUT: Rate = Rate { burst: 10, every: Duration::from_secs(3), what: "queue" };
/// Walkouts from games of the open queue, everyone's together, before the queue is guarded.
pub const SPOILED_GAMES: Rate = Rate { burst: 2, every: Duration::from_secs(10), what: "queue" };
pub const WRONG_KEYS: Rate = Rate { burst: 10, every: Duration::from_secs(5), what: "keys" };
/// Greetings that are held back in case the client is a browser.
pub const SILENT_WAITS: Rate = Rate { burst: 4, every: Duration::from_secs(2), what: "queue" };
/// News of one waiting table, as people get it.
pub const TABLE_NEWS: Rate = Rate { burst: 70, every: Duration::from_secs(5), what: "queue" };

/// The moment at which an allowance will be whole again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance(Option<Instant>);

impl Allowance {
    pub fn check(self, now: Instant, rate: &Rate) -> Result<(), Refusal> {
        let wait = self.debt(now).saturating_sub(rate.every * (rate.burst - 1));
        if wait.is_zero() {
            return Ok(());
        }
        let why = WORDING.msg("slow-down").with("what", rate.what);
        Err(ErrorCode::SlowDown.because(why.with("seconds", wait.as_secs() + 1)))
    }

    pub fn charge(&mut self, now: Instant, rate: &Rate) {
        self.0 = Some(now + self.debt(now) + rate.every);
    }

    pub fn spend(&mut self, now: Instant, rate: &Rate) -> Result<(), Refusal> {
        self.check(now, rate)?;
        self.charge(now, rate);
        Ok(())
    }

    pub fn is_whole(self, now: Instant) -> bool {
        self.debt(now).is_zero()
    }

    fn debt(self, now: Instant) -> Duration {
        self.0.map_or(Duration::ZERO, |whole_at| whole_at.saturating_duration_since(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_one_every_so_often() {
        let (mut allowance, start) = (Allowance::default(), Instant::now());
        let granted = [0, 2, 3600].map(|seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter(|_| allowance.spend(now, &CHAT).is_ok()).count()
        });
        assert_eq!(granted, [15, 2, 15]);
    }
}
