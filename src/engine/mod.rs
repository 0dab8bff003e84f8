//! What every game has in common. A game supplies [`Rules`] and [`Game`]; the server sees it only
//! as a [`Kind`], which makes a [`Plan`] from options, which starts a [`Play`].

mod estimate;
mod game;
mod ladder;
mod materials;
mod options;
mod outcome;
mod plan;
mod play;
#[cfg(test)]
pub mod rehearsal;
mod replay;
mod round;
mod rules;
mod seating;
mod seats;
#[cfg(test)]
pub mod trial;

pub use estimate::{Estimate, Tally};
pub use game::{
    About, Advice, Bare, Cast, Contest, Draw, Entrant, Game, Level, Ranking, Tries, VerbInfo,
};
pub use ladder::{Climb, Ladder, Rung};
pub use materials::{FileGame, FileReader, ListedWords, Materials};
pub use options::{Given, Setting};
pub use outcome::{Outcome, SeatResult, Verdict, places_by};
pub use plan::{Kind, Plan, Terms, kind};
pub use play::{Decision, Play, Reader, Thought};
pub use replay::Archived;
pub use round::Round;
pub use rules::{Channel, Millis, Moment, Rules, Signal, Status, Step};
pub use seating::{Seating, Team};
pub use seats::{Attendance, Audience, PlayerKind, Seat, SeatSet, Viewer};

use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
