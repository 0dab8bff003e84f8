//! One pupil's program, ready to be run again and again, and the time that it has been given.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::terminal::Terminal;
use super::text::pattern;
use crate::marking::{Entry, Language, Process, Program, Sandbox, Scratch, Source, Streams};

/// Long enough for `time(NULL)` to change.
pub const CLOCK_TICK: Duration = Duration::from_millis(1050);
/// Of the program's own computing and sleeping. After it, only the games that a check cannot do
/// without are begun, and after twice as much none.
const ALLOWANCE: Duration = Duration::from_secs(25);

pub struct Subject<'a> {
    sandbox: &'a Sandbox,
    entry: &'a Entry,
    program: &'a Program,
    source: String,
    /// Of a script that looks for files beside itself, and so must run from a copy.
    movable: Vec<Source>,
    spent: Cell<Duration>,
}

impl<'a> Subject<'a> {
    pub fn new(sandbox: &'a Sandbox, entry: &'a Entry, program: &'a Program) -> Subject<'a> {
        let mut movable = entry.sources();
        let source: String = movable.iter().map(|it| format!("{}\n", it.text)).collect();
        let is_script = matches!(entry.language(), Some(Language::Python | Language::JavaScript));
        if !is_script || !pattern!(r"__file__|__dirname|argv\[0\]|path\[0\]").is_match(&source) {
            movable.clear();
        }
        Subject { sandbox, entry, program, source, movable, spent: Cell::default() }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// The names of the files other than code that were handed in with it.
    pub fn own_files(&self) -> impl Iterator<Item = &str> {
        let data = self
            .entry
            .files
            .iter()
            .filter(|file| Language::of(file).is_none() && !Language::Cpp.owns(file));
        data.filter_map(|file| file.rsplit('/').next())
    }

    pub fn folder(&self, with_own_files: bool) -> Result<Scratch<'a>> {
        let folder = self.sandbox.scratch()?;
        if with_own_files {
            self.program.furnish(folder.path());
        }
        for source in &self.movable {
            let copy = folder.path().join(self.beside_main(&source.path));
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::copy(self.entry.folder.join(&source.path), copy)?;
        }
        Ok(folder)
    }

    fn main(&self) -> &str {
        self.entry.main.as_ref().map_or("", |(main, _)| main)
    }

    fn beside_main<'p>(&self, file: &'p str) -> &'p Path {
        Path::new(file)
            .strip_prefix(Path::new(self.main()).with_file_name(""))
            .unwrap_or(Path::new(file))
    }

    /// A new run, with nothing typed yet.
    pub fn terminal(&'a self) -> Result<Terminal<'a>> {
        Terminal::start(self, self.folder(true)?, &[])
    }

    pub fn start(&self, folder: &Path, args: &[&str], streams: Streams) -> Result<Process<'a>> {
        let mut launch = self.program.launch.clone();
        if let Some(script) = launch.arguments.last_mut().filter(|_| !self.movable.is_empty()) {
            *script = folder.join(self.beside_main(self.main())).to_string_lossy().into_owned();
        }
        if matches!(self.entry.language(), Some(Language::Java | Language::Jar)) {
            // It is started many times, and never runs for long enough to gain by optimising.
            launch.arguments.insert(0, "-XX:TieredStopAtLevel=1".into());
        }
        launch.arguments.extend(args.iter().map(|arg| (*arg).to_owned()));
        launch.environment.push(("TERM".into(), "xterm".into()));
        // Some draw their digits by taking them from a set, whose order is random at home.
        launch.environment.retain(|(name, _)| name != "PYTHONHASHSEED");
        self.sandbox.start(&launch, folder, streams)
    }

    /// With paths as the pupil knows them.
    pub fn without_folders(&self, text: &str) -> String {
        self.program.readable(text.as_bytes())
    }

    pub fn charge(&self, time: Duration) {
        self.spent.set(self.spent.get() + time);
    }

    pub fn pause(&self, time: Duration) {
        std::thread::sleep(time);
        self.charge(time);
    }

    pub fn is_overdue(&self) -> bool {
        self.spent.get() > 2 * ALLOWANCE
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() > ALLOWANCE
    }
}
