//! The pure half of a game: no I/O, clock, randomness or wording.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Attendance, Audience, Outcome, Seat, SeatSet, Signal, Viewer};

/// Game time, which starts at 0 and stands still while the table is paused.
pub type Millis = u64;

/// A game is its setup plus its timed inputs: replaying them gives the same events.
/// `Setup` and `Action` are stored, so their serialised forms may only grow.
pub trait Rules: Sized + Send + Sync + 'static {
    /// The options, and all that was drawn.
    type Setup: Serialize + DeserializeOwned + Send + Sync;
    type Action: Serialize + DeserializeOwned + Send + Sync;
    type Event: Debug + Send + Sync;
    /// All that one viewer may know.
    type View: Debug + Send;
    /// The rule that refuses an action.
    type Objection: Debug;

    fn start(setup: &Self::Setup, step: &mut Step<'_, Self::Event>) -> Self;

    /// Reads one of the game's verbs, without asking whether it is legal now.
    fn parse(verb: &str, args: &str) -> Result<Self::Action, Self::Objection>;

    /// A refused action changes nothing and emits nothing.
    fn act(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        step: &mut Step<'_, Self::Event>,
    ) -> Result<(), Self::Objection>;

    /// Whether `action`, if it is accepted, only takes the place of the seat's last one.
    fn amends(&self, _seat: Seat, _action: &Self::Action) -> bool {
        false
    }

    /// The step's attendance already shows the signal.
    fn react(&mut self, signal: Signal, step: &mut Step<'_, Self::Event>);

    fn status(&self, who: Attendance) -> Status;

    /// Present once the game is over.
    fn outcome(&self) -> Option<Outcome>;

    fn view(&self, viewer: Viewer, at: Moment) -> Self::View;

    /// The events that bring a viewer up to date, for `LOOK`.
    fn recap(view: &Self::View) -> Vec<Self::Event>;

    /// The event that asks this viewer for a move, if they owe one.
    fn open_turn(view: &Self::View) -> Option<Self::Event>;

    /// Who hears a player's chat.
    fn chat(&self, _from: Seat, _channel: Channel) -> Result<Audience, Self::Objection> {
        Ok(Audience::EVERYONE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Table,
    Team,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub now: Millis,
    pub who: Attendance,
}

impl Moment {
    /// The deadline of something that starts now. 0 seconds is untimed.
    pub fn after(self, seconds: u32) -> Option<Millis> {
        (seconds > 0).then(|| self.now + Millis::from(seconds) * 1000)
    }

    /// The time left as the wire gives it, where 0 is untimed.
    pub fn until(self, deadline: Option<Millis>) -> Millis {
        deadline.map_or(0, |deadline| deadline.saturating_sub(self.now).max(1))
    }
}

/// When one input happens, and where its events go.
pub struct Step<'a, Event> {
    pub at: Moment,
    pub(super) events: &'a mut Vec<(Audience, Event)>,
}

impl<'a, Event> Step<'a, Event> {
    pub fn new(at: Moment, events: &'a mut Vec<(Audience, Event)>) -> Self {
        Step { at, events }
    }

    pub fn tell(&mut self, audience: Audience, event: Event) {
        self.events.push((audience, event));
    }

    pub fn prompt(&mut self, seat: Seat, event: Event) {
        self.tell(Audience::seat(seat).off_record(), event);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub over: bool,
    /// Seats that still have a stake. The table pauses when every client among them is away.
    pub in_game: SeatSet,
    /// Seats whose action is wanted now. A house bot thinks when it is among them.
    pub awaited: SeatSet,
    pub deadline: Option<Millis>,
    /// Seats that would miss that deadline.
    pub pressed: SeatSet,
    /// Changes with each round or phase, which makes any answer to the last one stale.
    pub stage: u32,
}
