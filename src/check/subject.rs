//! One pupil's program, ready to be run again and again, and the time that it has been given.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use regex::regex;

use super::seeder::Seeder;
use super::terminal::Terminal;
use crate::course::Source;
use crate::marking::{Language, Launch, Program, Scratch, Submission};

/// What a program gets before it is spent. It is overdue after twice as much. Only a very slow
/// program, or one that keeps hanging, meets the limit on time before the one on runs.
const MOST_RUNS: usize = 200;
const ALLOWANCE: Duration = Duration::from_secs(60);

pub struct Subject<'a> {
    seeder: &'a Seeder<'a>,
    pub submission: &'a Submission,
    program: &'a Program,
    pub source: String,
    /// Of a script that looks for files beside itself, and so must run from a copy.
    movable: Vec<Source>,
    spent: Cell<Duration>,
    runs: Cell<usize>,
}

impl<'a> Subject<'a> {
    pub fn new(
        seeder: &'a Seeder<'a>,
        submission: &'a Submission,
        program: &'a Program,
    ) -> Subject<'a> {
        let mut movable = submission.sources();
        let source = movable.iter().map(|it| &it.text).join("\n");
        let is_script = submission.language().is_some_and(Language::is_script);
        if !is_script || !regex!(r"__file__|__dirname|argv\[0\]|path\[0\]").is_match(&source) {
            movable.clear();
        }
        Subject {
            seeder,
            submission,
            program,
            source,
            movable,
            spent: Cell::default(),
            runs: 0.into(),
        }
    }

    /// A folder for one run, with the files that were handed in if they are wanted.
    pub fn folder(&self, with_own_files: bool) -> Result<Scratch<'a>> {
        let folder = self.seeder.sandbox.scratch()?;
        if with_own_files {
            self.program.furnish(folder.path());
        }
        for Source { path, .. } in &self.movable {
            let beside_main = Path::new(path).strip_prefix(self.main().with_file_name(""));
            let copy = folder.path().join(beside_main.unwrap_or(Path::new(path)));
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::copy(self.submission.folder.join(path), copy)?;
        }
        Ok(folder)
    }

    fn main(&self) -> &Path {
        Path::new(self.submission.main.as_ref().map_or("", |(main, _)| main))
    }

    pub fn launch(&self, folder: &Scratch<'_>) -> Launch {
        let mut launch = self.program.launch.clone();
        if let Some(script) = launch.arguments.last_mut().filter(|_| !self.movable.is_empty()) {
            let copy = folder.path().join(self.main().file_name().unwrap_or_default());
            *script = copy.to_string_lossy().into_owned();
        }
        if matches!(self.submission.language(), Some(Language::Java | Language::Jar)) {
            // It is started many times, and never runs for long enough to gain by optimising.
            launch.arguments.insert(0, "-XX:TieredStopAtLevel=1".into());
        }
        launch.environment.push(("TERM".into(), "xterm".into()));
        // Some draw their digits by taking them from a set, whose order is random at home.
        launch.environment.retain(|(name, _)| name != "PYTHONHASHSEED");
        launch
    }

    /// A new run in `folder`, with nothing typed yet. With no seed it keeps the real clock.
    pub fn start(
        &self,
        folder: Scratch<'a>,
        argument: Option<&str>,
        seed: Option<u64>,
    ) -> Result<Terminal<'_>> {
        let mut launch = self.launch(&folder);
        if let Some(seed) = seed {
            self.seeder.seed(&mut launch, self.submission.language(), seed);
        }
        launch.arguments.extend(argument.map(str::to_owned));
        self.runs.set(self.runs.get() + 1);
        Terminal::open(self.seeder.sandbox, &launch, self.program, folder, &self.spent)
    }

    /// Whether only the runs that a check cannot do without should still be begun.
    pub fn is_spent(&self) -> bool {
        self.spent.get() > ALLOWANCE || self.runs.get() > MOST_RUNS
    }

    pub fn is_overdue(&self) -> bool {
        self.spent.get() > 2 * ALLOWANCE || self.runs.get() > 2 * MOST_RUNS
    }
}
