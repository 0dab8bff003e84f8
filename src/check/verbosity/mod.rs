//! The Verbosity assignment: read a secret and its clues from a file, save them in two others,
//! show the clues and 50 points, take a point and give a hint for each wrong guess, and handle
//! every error.
//!
//! We write the file, so here the right answers are known. The [`player`] fills a [`record`], and
//! [`judge`] gives the verdicts from that alone.

mod input;
mod judge;
mod player;
mod record;
mod run;

use anyhow::Result;

pub use self::input::{Input, stays_inside};
use self::player::Player;
pub use self::run::Run;
use super::finding::{Outcome, Verdict};
use super::subject::Subject;
use crate::wire::{Msg, Wording, wording};

pub static WORDING: Wording = wording!();

/// `file` is the name that the program reads, if the teacher knows it.
pub fn check(subject: &Subject<'_>, seed: u64, file: Option<&str>) -> Result<Outcome> {
    let player = Player { subject, seed };
    let elsewhere = |path| WORDING.msg("input-elsewhere").with("path", path);
    let why = || input::path_outside(subject).map_or(WORDING.msg("no-input"), elsewhere);
    Ok(match player.find_input(file)? {
        Ok((input, usual)) => judge::outcome(&player.record(&input, usual)?),
        Err(log) => Outcome::unclear(why(), &log),
    })
}

/// How a program takes its words, or else why no match can be played on it.
pub fn input_for_match<'a>(subject: &'a Subject<'a>) -> Result<Result<Input, Msg>> {
    let shows_secret = |round| judge::hides(round).verdict != Verdict::Yes;
    Ok(match &(Player { subject, seed: 0 }).find_input(None)? {
        Ok((_, round)) if shows_secret(round) => Err(WORDING.msg("shows-secret")),
        Ok((input, round)) if round.is_won() => Ok(input.clone()),
        _ => Err(WORDING.msg("unplayable")),
    })
}
