//! A league as the teacher or the server sets it up.

use anyhow::Result;

use super::format::Format;
use super::schedule::Schedule;
use crate::marking::{Builds, Class, Job, Marker, Purpose, program};

/// What the teacher chose, besides the job.
pub struct Settings {
    pub game: String,
    /// As they are typed: `level=medium`.
    pub options: Vec<String>,
    pub is_versus: bool,
    /// For each submission.
    pub games: usize,
}

pub struct League {
    pub(super) job: Job,
    pub(super) format: Format,
    pub(super) games: usize,
    /// Its marks have no yardsticks, and no command that would give its seed away.
    pub(super) is_for_a_server: bool,
}

impl League {
    pub fn new(settings: Settings, job: &Job) -> Result<League> {
        let format = Format::new(&settings.game, settings.options, settings.is_versus, job.lang)?;
        Ok(League { job: job.clone(), format, games: settings.games, is_for_a_server: false })
    }

    pub fn for_a_server(game: &str, games: usize, job: &Job) -> Result<League> {
        let format = Format::new(game, Vec::new(), false, job.lang)?;
        Ok(League { job: job.clone(), format, games, is_for_a_server: true })
    }

    pub(super) fn build(&self, marker: &Marker<'_>) -> Result<Builds> {
        marker.build_all(|submission| marker.builder.build(submission, Purpose::Bot))
    }

    pub(super) fn schedule(&self, class: &Class, builds: &Builds) -> Schedule {
        let mut players: Vec<usize> =
            (0..builds.len()).filter(|&it| program(builds, it).is_some()).collect();
        // By the submissions' own names, so that mending a name in the class list changes no draw.
        players.sort_by_key(|&member| {
            class.members[member].submission.as_ref().map(|submission| &submission.name)
        });
        Schedule::new(players, &self.format, self.games, self.job.seed)
    }
}
