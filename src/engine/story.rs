//! A game as it is stored: its setup and its timed inputs.

use serde::{Deserialize, Serialize};

use super::{Millis, Seat, SeatSet, Signal};

/// This form is kept in databases, so it may only grow.
#[derive(Serialize, Deserialize)]
pub(super) struct Story<Setup, Action> {
    pub seats: usize,
    pub house: SeatSet,
    #[serde(default)]
    pub house_seed: u64,
    pub setup: Setup,
    pub inputs: Vec<Input<Action>>,
}

/// `[time, seat, action]` or `[time, signal]`.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Input<Action> {
    Act(Millis, Seat, Action),
    Signal(Millis, Signal),
}

impl<Setup, Action> Story<Setup, Action> {
    /// Puts `action` in the place of the seat's last one.
    pub fn amend(&mut self, seat: Seat, action: Action) {
        let last = self.inputs.iter_mut().rev().find_map(|input| match input {
            Input::Act(_, mover, earlier) if *mover == seat => Some(earlier),
            _ => None,
        });
        if let Some(earlier) = last {
            *earlier = action;
        }
    }
}
