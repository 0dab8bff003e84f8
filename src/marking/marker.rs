//! What a judge works with: building every program, and telling how the work goes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use serde::Serialize;

use super::WORDING;
use super::build::{Builder, NoBuild, Program};
use super::class::{Class, Member};
use super::job::Job;
use super::parallel::{contained, in_parallel};
use super::sandbox::Sandbox;
use super::submissions::Submission;
use crate::wire::Msg;

/// A stage tells of its progress at most this often.
const MOST_PROGRESS_EVENTS: usize = 500;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// What the teacher should look into. It is among the marks' remarks too.
    Remark {
        text: String,
    },
    Stage {
        title: String,
        steps: usize,
    },
    Progress {
        done: usize,
    },
}

pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);

/// For each member of a class: their program or why there is none, or None if they have no submission.
pub type Builds = Vec<Option<Result<Program, NoBuild>>>;

pub fn program(builds: &Builds, member: usize) -> Option<&Program> {
    builds[member].as_ref()?.as_ref().ok()
}

/// A job that is under way, with all that its judge needs.
pub struct Marker<'a> {
    pub job: &'a Job,
    pub sandbox: &'a Sandbox,
    pub class: &'a Class,
    pub builder: Builder<'a>,
    listener: Listener<'a>,
    remarks: Mutex<Vec<String>>,
}

impl<'a> Marker<'a> {
    /// Says at once what is amiss with this system or this class.
    pub fn new(
        job: &'a Job,
        sandbox: &'a Sandbox,
        class: &'a Class,
        listener: Listener<'a>,
    ) -> Marker<'a> {
        let (builder, remarks) = (Builder::new(sandbox, class), Mutex::default());
        let marker = Marker { job, sandbox, class, builder, listener, remarks };
        sandbox.gaps().iter().chain(&class.remarks).for_each(|remark| marker.remark(remark));
        marker
    }

    pub fn say(&self, msg: &Msg) -> String {
        msg.in_lang(self.job.lang)
    }

    /// The same remark is made only once.
    pub fn remark(&self, remark: &Msg) {
        let text = self.say(remark);
        let mut remarks = self.remarks.lock().unwrap_or_else(PoisonError::into_inner);
        if !remarks.contains(&text) {
            remarks.push(text.clone());
            (self.listener)(Event::Remark { text });
        }
    }

    pub(super) fn into_remarks(self) -> Vec<String> {
        self.remarks.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Begins a stage, and returns what to call after each of its steps.
    pub fn stage(&self, title: &Msg, steps: usize) -> impl Fn() + Sync + use<'a> {
        let (listener, done) = (self.listener, AtomicUsize::new(0));
        listener(Event::Stage { title: self.say(title), steps });
        move || {
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            if done == steps || done.is_multiple_of(steps.div_ceil(MOST_PROGRESS_EVENTS)) {
                listener(Event::Progress { done });
            }
        }
    }

    /// Builds every submission. What goes wrong with one is only that one's.
    pub fn build_all(
        &self,
        build: impl Fn(&Submission) -> Result<Result<Program, NoBuild>> + Sync,
    ) -> Result<Builds> {
        let count = self.class.members.iter().filter(|member| member.submission.is_some()).count();
        let advance = self.stage(&WORDING.msg("building").with("count", count), count);
        let builds = in_parallel(self.job.jobs, &self.class.members, |member| {
            let Some(submission) = &member.submission else { return Ok(None) };
            let built = contained(|| build(submission)).unwrap_or_else(|why| {
                self.remark(&member.about(why.clone()));
                Err(NoBuild::ours(why))
            });
            advance();
            Ok(Some(built))
        })?;
        self.builder.missing_tools().iter().for_each(|trouble| self.remark(trouble));
        Ok(builds)
    }

    /// Gives each program a mark by itself, `at_once` at a time.
    pub fn judge_each<Mark: Send>(
        &self,
        builds: &Builds,
        (title, at_once): (&Msg, usize),
        judge: impl Fn(&Member, &Submission, &Program) -> Mark + Sync,
    ) -> Result<Vec<Option<Result<Mark, Msg>>>> {
        let rows: Vec<usize> = (0..builds.len()).collect();
        let advance =
            self.stage(title, rows.iter().filter_map(|&row| program(builds, row)).count());
        in_parallel(at_once, &rows, |&row| {
            let member = &self.class.members[row];
            let (Some(submission), Some(program)) = (&member.submission, program(builds, row))
            else {
                return Ok(None);
            };
            let mark = contained(|| Ok(judge(member, submission, program)));
            advance();
            Ok(Some(mark))
        })
    }
}
