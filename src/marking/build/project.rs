//! One submission while it is being built.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compilation::Compilation;
use super::leniency::Leniency;
use super::tool::Tool;
use crate::course::Source;
use crate::marking::language::Language;
use crate::marking::submissions::Submission;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It thinks against the clock, so it is optimised.
    Bot,
    /// A person plays it at the keyboard, so a quick build matters more.
    Game(Flushing),
}

/// What `fflush(stdin)` does. It differs between compilers, and the source does not say which.
#[derive(Clone, Copy, PartialEq)]
pub enum Flushing {
    Discards,
    DoesNothing,
}

pub struct Project<'a> {
    pub submission: &'a Submission,
    /// The file to start from.
    pub main: &'a str,
    pub language: Language,
    pub sources: &'a [Source],
    pub tool: &'a Tool,
    pub purpose: Purpose,
    /// The one folder that the build may write in.
    pub out: &'a Path,
    /// Runs the tool in the sandbox, with these arguments.
    pub compile: &'a dyn Fn(Vec<String>) -> Result<Compilation>,
}

/// How to start a program that has been built.
pub struct Built {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub leniencies: Vec<Leniency>,
}

/// The inner error is the pupil's, and the outer this computer's.
pub type BuildResult = Result<Result<Built, Compilation>>;

impl Built {
    pub fn new(program: impl Into<PathBuf>, arguments: Vec<String>) -> Built {
        Built { program: program.into(), arguments, leniencies: Vec::new() }
    }
}

impl Project<'_> {
    /// The whole path of one of the pupil's files.
    pub fn place(&self, file: &str) -> String {
        text(&self.submission.folder.join(file))
    }

    /// Where a compiler is to write the program.
    pub fn executable(&self) -> PathBuf {
        self.out.join(format!("program{EXE_SUFFIX}"))
    }

    /// Runs the tool with each set of arguments until one works. The error is the first one's.
    pub fn try_in_turn(&self, attempts: Vec<Vec<String>>, built: Built) -> BuildResult {
        let mut first = None;
        for arguments in attempts {
            let attempt = (self.compile)(arguments)?;
            if attempt.is_success() {
                return Ok(Ok(built));
            }
            let was_stopped = attempt.was_stopped();
            first.get_or_insert(attempt);
            if was_stopped {
                break;
            }
        }
        Ok(first.map_or(Ok(built), Err))
    }

    /// For an interpreter, which checks the main file's syntax if it is given these flags.
    pub fn check_script(&self, flags: &[&str]) -> BuildResult {
        let main = self.place(self.main);
        let check = flags.iter().copied().chain([main.as_str()]).map(str::to_owned).collect();
        self.try_in_turn(vec![check], Built::new(&self.tool.program, vec![main]))
    }

    /// Notepad saves UTF-16, which no compiler reads, and old Windows editors save an encoding
    /// that Python refuses even in a comment.
    pub fn mend_encoding(&self, source: &Source, needs_utf8: bool) -> io::Result<()> {
        let path = self.submission.folder.join(&source.path);
        let bytes = fs::read(&path)?;
        let is_declared = source.text.lines().take(2).any(|line| line.contains("coding"));
        let is_refused = bytes.starts_with(b"\xff\xfe")
            || bytes.starts_with(b"\xfe\xff")
            || needs_utf8 && !is_declared && str::from_utf8(&bytes).is_err();
        if is_refused { fs::write(path, &source.text) } else { Ok(()) }
    }
}

pub fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

pub fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
