//! The check as a judge of a whole class.

use anyhow::{Result, anyhow, bail, ensure};

use super::assignments::{ASSIGNMENTS, Assignment};
use super::finding::{Outcome, Verdict};
use super::seeder::Seeder;
use super::subject::Subject;
use super::{WORDING, feedback, terminal, verbosity};
use crate::course::{self, Findings};
use crate::marking::{Flushing, Job, Judge, Judgement, Marker, Process, Purpose};
use crate::marking::{contained, flushes_input};

/// How many programs to play at once on a core. Each spends much of its time waiting for us.
const PLAYED_PER_JOB: usize = 2;

/// What the teacher chose, besides the job.
pub struct Settings {
    pub assignment: String,
    /// The name of the file that the programs read, if the teacher knows it.
    pub input: Option<String>,
}

pub struct Check {
    assignment: &'static Assignment,
    seed: u64,
    input: Option<String>,
}

pub struct Overview {
    /// As it is typed.
    pub assignment: &'static str,
    pub title: String,
    /// Each one's column in marks.csv, and what it asks.
    pub checks: Vec<(&'static str, String)>,
}

impl Check {
    pub fn new(Settings { assignment: name, input }: Settings, job: &Job) -> Result<Check> {
        let Some(assignment) = ASSIGNMENTS.iter().find(|it| it.name == name.to_lowercase()) else {
            let names = Vec::from_iter(ASSIGNMENTS.iter().map(|it| it.name)).join(" or ");
            bail!("there is no assignment called {name:?}; choose {names}");
        };
        let Assignment { name, reads_file, .. } = *assignment;
        ensure!(reads_file || input.is_none(), "{name} reads no file, so leave out --input");
        ensure!(
            input.as_deref().is_none_or(verbosity::stays_inside),
            "--input takes the name that the programs open, such as words.txt, and not a path on this computer"
        );
        Ok(Check { assignment, seed: job.seed, input })
    }
}

impl Judge for Check {
    type Overview = Overview;
    type Mark = Findings;

    fn judge(&self, marker: &Marker<'_>) -> Result<Judgement<Check>> {
        let (&Assignment { name, play, .. }, input) = (self.assignment, self.input.as_deref());
        let set = course::Assignment::named(name).map_err(|why| anyhow!(marker.say(&why)))?;
        let checks: Vec<_> =
            set.checks.iter().map(|&(it, _)| (it, marker.say(&set.about(it)))).collect();
        let build =
            |submission: &_, flushing| marker.builder.build(submission, Purpose::Game(flushing));
        terminal::gaps(marker.sandbox)?.iter().for_each(|gap| marker.remark(gap));
        let seeder = Seeder::new(marker.sandbox)?;
        let mut builds = marker.build_all(|submission| build(submission, Flushing::Discards))?;
        let title = WORDING.msg("playing").with("seed", self.seed.to_string());
        let at_once = marker.job.jobs.saturating_mul(PLAYED_PER_JOB);
        let (keep, kept) = std::sync::mpsc::channel();
        let marks =
            marker.judge_each(&builds, (&title, at_once), |member, submission, program| {
                let played = contained(|| {
                    play(&Subject::new(&seeder, submission, program), self.seed, input)
                });
                let mut outcome = played.unwrap_or_else(|why| {
                    marker.remark(&member.about(why.clone()));
                    Outcome::unclear(why, &[])
                });
                // The pupil gets the benefit of the doubt about their compiler.
                if outcome.merit() < Some((checks.len(), 0))
                    && flushes_input(submission)
                    && let Ok(Ok(build)) = build(submission, Flushing::DoesNothing)
                    && let Ok(other) =
                        play(&Subject::new(&seeder, submission, &build), self.seed, input)
                    && other.merit() > outcome.merit()
                {
                    let row = marker.class.members.iter().position(|it| std::ptr::eq(it, member));
                    _ = keep.send(row.map(|row| (row, build)));
                    outcome = other;
                }
                if let Outcome::Played { checks, .. } = &mut outcome
                    && !Process::is_activity_visible()
                {
                    for (_, finding) in
                        checks.iter_mut().filter(|(_, it)| it.verdict == Verdict::No)
                    {
                        finding.verdict = Verdict::Unsure;
                        finding.why.push(WORDING.msg("by-silence"));
                    }
                }
                feedback::findings(&outcome, &checks, marker.job.lang)
            })?;
        // The notes are to name the leniencies of the build that was marked.
        kept.try_iter().flatten().for_each(|(row, build)| builds[row] = Some(Ok(build)));
        let title = marker.say(&set.title());
        Ok(Judgement { overview: Overview { assignment: name, title, checks }, builds, marks })
    }
}
