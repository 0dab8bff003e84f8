//! The Mastermind assignment: welcome the player, draw four different digits at random, answer
//! each guess with strikes and balls, stop at 4 strikes, offer another game, and say goodbye.
//!
//! The [`probe`] finds out how the program is played. The [`plan`] is then carried out, which
//! fills a [`record`], and [`judge`] gives the verdicts from that alone.

mod code;
mod counting;
mod game;
mod judge;
mod numbers;
mod plan;
mod player;
mod probe;
mod reading;
mod record;
mod reply_style;
mod run;
mod solver;

use super::finding::Outcome;
use super::subject::Subject;
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();

pub fn check(subject: &Subject<'_>, seed: u64) -> anyhow::Result<Outcome> {
    Ok(match probe::find_styles(subject)? {
        Ok(record) => judge::outcome(&plan::carry_out(subject, record, seed)?),
        Err(log) => Outcome::unclear(WORDING.msg("no-counts"), &log),
    })
}
