//! Asking the house bots for their moves, one at a time, which keeps a seeded game repeatable.

use std::time::Duration;

use super::{Stopped, Table, ToTable};
use crate::engine::{Decision, Seat, SeatSet, Thought};
use crate::store::PlayerKind;

#[derive(Default)]
pub struct House {
    /// How long the bot that is thinking, if any, holds its move back.
    thinking: Option<Duration>,
    /// Bots that found no move. They are asked again when something changes.
    pub stuck: SeatSet,
}

impl House {
    pub fn is_about_to_move(&self) -> bool {
        self.thinking == Some(Duration::ZERO)
    }
}

impl Table {
    pub(super) fn run_house_bots(&mut self) {
        while self.house.thinking.is_none() && self.clock.is_running() && !self.status.over {
            let ready = (self.status.awaited & self.play.attendance().house) - self.house.stuck;
            let Some(seat) = ready.iter().next() else { return };
            let thought = self.play.thought(seat, self.heading.plan.level);
            if thought.is_quick {
                self.take_decision(seat, self.status.beat, (thought.think)());
            } else {
                self.think_elsewhere(seat, thought);
            }
        }
    }

    pub(super) fn take_decision(&mut self, seat: Seat, beat: u32, decision: Option<Decision>) {
        self.house.thinking = None;
        if beat != self.status.beat || !self.clock.is_running() {
            return;
        }
        if decision
            .is_some_and(|decision| self.play.act_for_house(self.clock.now(), seat, decision))
        {
            self.publish();
        } else {
            self.house.stuck.insert(seat);
        }
    }

    fn think_elsewhere(&mut self, seat: Seat, thought: Thought) {
        let has_audience = self.readers().any(|(client, _)| client.kind() == PlayerKind::Person);
        let pace = Duration::from_millis(if has_audience { thought.pace } else { 0 });
        self.house.thinking = Some(pace);
        let (hub, link, beat) = (self.hub.clone(), self.link.clone(), self.status.beat);
        self.hub.spawn(async move {
            if !pace.is_zero() {
                tokio::time::sleep(pace).await;
            }
            link.tell(match hub.house_pool.run(thought.think).await {
                Some(decision) => ToTable::Decided { seat, beat, decision },
                None => ToTable::Stop(Stopped::Fault),
            });
        });
    }
}
