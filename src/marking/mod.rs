//! What marking any handed-in program takes: finding the submissions and whose they are, building
//! them, and running them where they can do no harm. The [`pipeline`] does that for a judge, and
//! gives [`marks`], which the [`report`] and the [`terminal`] draw.

mod build;
mod class;
mod copies;
mod equipment;
mod job;
mod judge;
mod language;
mod marker;
mod marks;
mod matching;
mod parallel;
mod pipeline;
mod report;
mod sandbox;
mod starters;
mod submissions;
mod terminal;

pub use self::build::{Builder, Flushing, NoBuild, Program, Purpose, flushes_input};
pub use self::class::{Class, Member, SortedOut, sort_out};
pub use self::copies::find as find_copies;
pub use self::equipment::Equipment;
pub use self::job::Job;
pub use self::judge::{Judge, Judgement};
pub use self::language::Language;
pub use self::marker::{Builds, Event, Marker, program};
pub use self::marks::{Marks, Row};
pub use self::matching::{Clue, Match, Matcher};
pub use self::parallel::{contained, default_jobs, in_parallel};
pub use self::pipeline::mark;
pub use self::report::{Column, Reporter, assessment, findings_of};
pub use self::report::{Folder, Links, remarks, write as write_report};
#[cfg(unix)]
pub use self::sandbox::serve_as_warden;
pub use self::sandbox::{Confinement, Ending, Launch, Process, Sandbox};
pub use self::sandbox::{Scratch, Streams, own_program, when_room};
pub use self::starters::STARTERS;
pub use self::submissions::{Flaw, NewFolder, Submission};
pub use self::terminal::{Progress, table, warn};

use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
