//! The assignments that the check can judge. Each has a row here, and a folder.

use anyhow::Result;

use super::finding::Outcome;
use super::subject::Subject;
use super::{mastermind, verbosity};

pub struct Assignment {
    pub name: &'static str,
    pub reads_file: bool,
    /// Takes the seed, and the name of the file that the programs read if the teacher knows it.
    pub play: for<'a> fn(&'a Subject<'a>, u64, Option<&str>) -> Result<Outcome>,
}

pub static ASSIGNMENTS: &[Assignment] = &[
    Assignment {
        name: "mastermind",
        reads_file: false,
        play: |subject, seed, _| mastermind::check(subject, seed),
    },
    Assignment { name: "verbosity", reads_file: true, play: verbosity::check },
];
