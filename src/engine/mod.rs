//! What every game has in common. A game supplies [`Rules`] and [`Game`]; the server sees it only
//! as a [`Kind`], which makes a [`Plan`] from options, which starts a [`Play`].

mod about;
mod estimate;
mod game;
mod ladder;
mod level;
mod materials;
mod options;
mod outcome;
mod plan;
mod play;
mod replay;
mod round;
mod rules;
mod seating;
mod seats;
mod story;
mod terms;
#[cfg(test)]
pub mod test_game;
#[cfg(test)]
pub mod trial;

pub use about::{About, Contest, Ranking, Tries, VerbInfo};
pub use estimate::{Estimate, Tally};
pub use game::{Advice, Bare, Cast, Draw, Entrant, Game};
pub use ladder::{Climb, Ladder, Rung};
pub use level::Level;
pub use materials::{FileGame, FileReader, ListedWord, Materials, ShownWords};
pub use options::{Given, Setting};
pub use outcome::{Outcome, SeatResult, Verdict, places_by};
pub use plan::{Kind, Plan, kind};
pub use play::{Decision, Play, Reader, Thought};
pub use replay::Archived;
pub use round::Round;
pub use rules::{Channel, Millis, Moment, Rules, Status, Step};
pub use seating::{Seating, Team};
pub use seats::{Attendance, Audience, PlayerKind, Seat, SeatSet, Signal, Viewer};
pub use terms::Terms;

use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
