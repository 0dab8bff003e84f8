//! `recess check`: plays the programs that pupils wrote for a person at the keyboard, and checks
//! them against their assignment. Each assignment has a folder here.
//!
//! Nobody is accused wrongly. A `no` comes with the exchanges that prove it, and anything less is
//! left to the teacher.

mod finding;
mod leftovers;
mod mastermind;
mod pages;
mod prompt;
mod subject;
mod summary;
mod terminal;
mod text;
mod transcript;
mod verbosity;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use self::finding::{Finding, Outcome, Verdict};
use self::leftovers::{Flushing, Leftovers, flushes_input};
use self::subject::Subject;
use self::summary::Row;
use self::terminal::{Exchange, State};
pub use self::verbosity::contest::play_match;
use crate::files::Source;
use crate::marking::{Builder, Class, Member, NoBuild, Program, Progress, Report, Sandbox};
use crate::marking::{in_parallel, warn};
use crate::wire::{Lang, Msg, Wording, wording};

static WORDING: Wording = wording!();
static ASSIGNMENTS: [&Assignment; 2] = [&mastermind::ASSIGNMENT, &verbosity::ASSIGNMENT];

/// A program that is being played mostly waits, for us or for the clock.
const PLAYED_PER_JOB: usize = 6;

pub struct Assignment {
    name: &'static str,
    wording: &'static Wording,
    /// Each one's column in marks.csv, and the message that says what it asks.
    checks: &'static [(&'static str, &'static str)],
    reads_file: bool,
    check: fn(&Subject<'_>, &Settings) -> Result<Outcome>,
}

pub struct Settings {
    pub assignment: String,
    pub paths: Vec<PathBuf>,
    pub roster: Option<PathBuf>,
    pub out: PathBuf,
    pub jobs: usize,
    /// The name of the file that the programs read, if the teacher knows it.
    pub input: Option<String>,
    pub lang: Lang,
}

pub fn run(settings: &Settings) -> Result<()> {
    let is_named = |it: &&&Assignment| it.name.eq_ignore_ascii_case(&settings.assignment);
    let assignment = *ASSIGNMENTS.iter().find(is_named).with_context(|| {
        let names = ASSIGNMENTS.map(|it| it.name).join(" or ");
        format!("there is no assignment called {:?}; choose {names}", settings.assignment)
    })?;
    if let Some(name) = &settings.input {
        ensure!(assignment.reads_file, "{} reads no file, so leave out --input", assignment.name);
        ensure!(
            verbosity::stays_inside(name),
            "--input takes the name that the programs open, such as words.txt, and not a path on this computer"
        );
    }
    let sandbox = Sandbox::open()?;
    let roster = settings.roster.as_deref().map(|path| Source::new(path, settings.lang));
    let class = Class::gather(&settings.paths, roster, &sandbox)?;
    let report = Report::create(&settings.out, &class, settings.lang, include_str!("style.css"))?;
    let workshop = Workshop::open(&sandbox, &class, settings.lang)?;
    let built = workshop.build_all(&class, settings.jobs, settings.lang)?;

    let progress = Progress::new(&WORDING.msg("playing"), built.len(), settings.lang);
    let members: Vec<_> = class.members.iter().zip(built).collect();
    let rows =
        in_parallel(settings.jobs.saturating_mul(PLAYED_PER_JOB), &members, |(member, built)| {
            let result = match built {
                Ok(program) => Ok(workshop.check(assignment, member, program, settings)?),
                Err(failure) => Err(failure.clone()),
            };
            progress.advance(1);
            Ok(Row { assignment, member, result })
        })?;
    drop(progress);

    pages::write(&report, &class, &rows, &workshop.warnings())?;
    summary::write_marks(&report, &class, assignment, &rows)?;
    summary::print(&report, &class, &rows, &settings.out)
}

/// Builds and runs the programs of one class.
struct Workshop<'a> {
    sandbox: &'a Sandbox,
    builder: Builder<'a>,
    leftovers: Leftovers,
}

impl<'a> Workshop<'a> {
    /// Says first what this system cannot do.
    fn open(sandbox: &'a Sandbox, class: &Class, lang: Lang) -> Result<Workshop<'a>> {
        terminal::ensure_available()?;
        for gap in gaps() {
            warn(&gap, lang);
        }
        Ok(Workshop {
            sandbox,
            builder: Builder::new(sandbox, class),
            leftovers: Leftovers::new(sandbox)?,
        })
    }

    fn warnings(&self) -> Vec<Msg> {
        [gaps(), self.builder.missing_tools()].concat()
    }

    fn build_all(
        &self,
        class: &Class,
        jobs: usize,
        lang: Lang,
    ) -> Result<Vec<Result<Program, NoBuild>>> {
        let progress = Progress::new(&WORDING.msg("building"), class.members.len(), lang);
        let built = in_parallel(jobs, &class.members, |member| {
            let built = match &member.entry {
                Some(entry) => self.leftovers.build(&self.builder, entry, Flushing::Discards)?,
                None => Err(NoBuild {
                    status: "missing",
                    why: WORDING.msg("nothing-handed-in"),
                    message: String::new(),
                }),
            };
            progress.advance(1);
            Ok(built)
        })?;
        drop(progress);
        for trouble in self.builder.missing_tools() {
            warn(&trouble, lang);
        }
        Ok(built)
    }

    fn check(
        &self,
        assignment: &Assignment,
        member: &Member,
        program: &Program,
        settings: &Settings,
    ) -> Result<Outcome> {
        let entry = member.entry.as_ref().context("a program without an entry")?;
        let check =
            |program| (assignment.check)(&Subject::new(self.sandbox, entry, program), settings);
        let mut outcome = check(program)?;
        // The pupil gets the benefit of the doubt about their compiler.
        if outcome.passed() < assignment.checks.len()
            && flushes_input(entry)
            && let Ok(other) = &self.leftovers.build(&self.builder, entry, Flushing::DoesNothing)?
        {
            let other = check(other)?;
            if other.passed() > outcome.passed() {
                outcome = other;
            }
        }
        if let Outcome::Played { findings, .. } = &mut outcome
            && !terminal::sees_waiting()
        {
            for finding in findings.iter_mut().filter(|it| it.verdict == Verdict::No) {
                finding.verdict = Verdict::Unsure;
                finding.why.push(WORDING.msg("by-silence"));
            }
        }
        Ok(outcome)
    }
}

fn gaps() -> Vec<Msg> {
    let blind = (!terminal::sees_waiting()).then(|| WORDING.msg("gap-waiting"));
    Sandbox::gaps().into_iter().chain(blind).collect()
}

/// A program that broke at once needs no other explanation.
fn unplayable(log: &[Exchange], otherwise: Msg) -> Outcome {
    let why = match log {
        [Exchange { state: State::Crashed, .. }] => {
            vec![WORDING.msg("crashes-at-start"), otherwise]
        }
        [Exchange { state: State::Looping | State::Stalled, .. }] => {
            vec![WORDING.msg("never-asks")]
        }
        _ => vec![otherwise],
    };
    let finding = Finding { verdict: Verdict::Unsure, why, mistake: None, transcript: Vec::new() };
    Outcome::Unclear(finding.marking(log, &[]))
}
