//! `recess check`: plays the programs that pupils wrote for a person at the keyboard, and checks
//! them against their assignment. Each assignment has a folder here.
//!
//! Nobody is accused wrongly. A `no` comes with the exchanges that prove it, and anything less is
//! left to the teacher.

mod assignments;
mod by_hand;
mod class;
mod feedback;
mod finding;
mod mastermind;
mod report;
mod seeder;
mod side_questions;
mod speech;
mod subject;
mod team_match;
mod terminal;
mod verbosity;

pub use self::by_hand::ByHand;
pub use self::class::{Check, Settings};
pub use self::team_match::play_match;
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
