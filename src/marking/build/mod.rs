//! Turns an entry into a program that can be started, in the sandbox and with what is installed.

mod c;
mod leniency;
mod program;
mod recipes;
mod tools;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

pub use self::c::flushes_input;
use self::leniency::Leniency;
pub use self::program::Program;
use self::recipes::Kitchen;
pub(super) use self::tools::Tool;
use super::entries::Flaw;
use super::sandbox::{MEBIBYTE, MOST_MEMORY};
use super::{Class, Ending, Entry, Language, Launch, Sandbox, Streams};
use crate::course::Status;
use crate::text::plain;
use crate::wire::{Msg, Wording, wording};

static WORDING: Wording = wording!();

const MOST_TIME: Duration = Duration::from_secs(30);
const MOST_COMPILER_MEMORY: u64 = 1536 * MEBIBYTE;
const MOST_BYTES_READ: u64 = 256 << 10;
const MOST_CHARACTERS_SHOWN: usize = 6000;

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

/// One run of a compiler.
#[derive(Default)]
struct Compilation {
    /// None if it took too long.
    ending: Option<Ending>,
    said: String,
}

impl Compilation {
    fn is_success(&self) -> bool {
        self.ending.as_ref().is_some_and(Ending::is_success)
    }

    /// It met a limit, which another attempt would meet too.
    fn was_stopped(&self) -> bool {
        !matches!(self.ending, Some(Ending::Exited(_)))
    }

    fn into_failure(self, folders: &[&Path]) -> NoBuild {
        let why = match self.ending {
            Some(Ending::Exited(_)) => WORDING.msg("does-not-compile"),
            Some(other) => WORDING.msg("build-stopped").with("how", other.in_words()),
            None => WORDING.msg("build-too-slow").with("seconds", MOST_TIME.as_secs()),
        };
        let message = without_folders(&self.said, folders);
        NoBuild {
            message: message.chars().take(MOST_CHARACTERS_SHOWN).collect(),
            ..NoBuild::because(why)
        }
    }
}

/// Why an entry cannot be run.
#[derive(Clone, Debug)]
pub struct NoBuild {
    pub status: Status,
    pub why: Msg,
    /// The start of what the compiler said, if anything.
    pub message: String,
    /// This computer is at fault, and not the entry.
    pub is_ours: bool,
}

impl NoBuild {
    pub(super) fn because(why: Msg) -> NoBuild {
        NoBuild { status: Status::NoBuild, why, message: String::new(), is_ours: false }
    }

    pub(super) fn ours(why: Msg) -> NoBuild {
        NoBuild { is_ours: true, ..NoBuild::because(why) }
    }
}

pub struct Builder<'a> {
    sandbox: &'a Sandbox,
    /// For each language of the class.
    tools: BTreeMap<Language, Option<Tool>>,
    /// Whether the tool builds an empty program, which is tried once a pupil's has failed.
    works: BTreeMap<Language, OnceLock<bool>>,
}

impl<'a> Builder<'a> {
    /// Looks for the tools that this class needs.
    pub fn new(sandbox: &'a Sandbox, class: &Class) -> Builder<'a> {
        let mut tools = BTreeMap::new();
        for language in class.members.iter().filter_map(|it| it.entry.as_ref()?.language()) {
            tools.entry(language).or_insert_with(|| Tool::find(language));
        }
        let works = tools.keys().map(|&language| (language, OnceLock::new())).collect();
        Builder { sandbox, tools, works }
    }

    /// What the teacher must mend, once for each language. It is complete after the builds.
    pub fn missing_tools(&self) -> Vec<Msg> {
        let trouble = |(&language, tool): (&Language, &Option<Tool>)| {
            let is_broken = self.works.get(&language)?.get() == Some(&false);
            let msg =
                if tool.is_none() { "tool-missing" } else { is_broken.then_some("tool-broken")? };
            Some(
                WORDING
                    .msg(msg)
                    .with("tool", Tool::usual_name(language))
                    .with("language", language.title()),
            )
        };
        self.tools.iter().filter_map(trouble).collect()
    }

    /// The inner error is the entry's, and the outer this computer's.
    pub fn build(&self, entry: &Entry, purpose: Purpose) -> Result<Result<Program, NoBuild>> {
        let (main, language) = match &entry.main {
            Ok((main, language)) => (main, *language),
            Err(Flaw::Unusable(why)) => return Ok(Err(NoBuild::because(why.clone()))),
            Err(Flaw::Missing(why)) => {
                return Ok(Err(NoBuild {
                    status: Status::Missing,
                    ..NoBuild::because(why.clone())
                }));
            }
        };
        let not_marked =
            || NoBuild::ours(WORDING.msg("not-marked").with("language", language.title()));
        let Some(Some(tool)) = self.tools.get(&language) else { return Ok(Err(not_marked())) };
        if language == Language::Executable
            && !program::is_for_this_system(&entry.folder.join(main))
        {
            return Ok(Err(NoBuild::because(WORDING.msg("foreign-executable"))));
        }
        let built = self.build_with(tool, entry, (main, language), purpose)?;
        let works =
            |known: &OnceLock<bool>| *known.get_or_init(|| self.builds_at_all(tool, language));
        if built.is_err() && !self.works.get(&language).is_some_and(works) {
            return Ok(
                built.map_err(|failure| NoBuild { message: failure.message, ..not_marked() })
            );
        }
        Ok(built)
    }

    fn build_with(
        &self,
        tool: &Tool,
        entry: &Entry,
        (main, language): (&str, Language),
        purpose: Purpose,
    ) -> Result<Result<Program, NoBuild>> {
        let out = self.sandbox.new_folder()?;
        let (kitchen, sources) =
            (Kitchen { entry, main, tool, purpose, out: &out }, entry.sources());
        let recipe = kitchen.recipe(language, &sources)?;
        let launch = |program: &Path, arguments, also: &[PathBuf], most_memory| Launch {
            program: program.to_owned(),
            arguments,
            environment: environment(tool),
            readable: [&tool.readable, also, std::slice::from_ref(&entry.folder)].concat(),
            most_memory,
        };
        let compile = |arguments| {
            self.compile(&launch(&tool.program, arguments, &[], MOST_COMPILER_MEMORY), &out)
        };
        let built = match language {
            Language::C | Language::Cpp => {
                c::Build::new(&kitchen, language, &sources).run(compile)?
            }
            _ => in_turn(recipe.attempts, compile)?.map(|()| Vec::new()),
        };
        let leniencies = match built {
            Ok(leniencies) => leniencies,
            Err(failure) => return Ok(Err(failure.into_failure(&[&entry.folder, &out]))),
        };
        let is_its_own = recipe.program.starts_with(&out) || language == Language::Executable;
        if is_its_own && program::make_executable(&recipe.program).is_err() {
            return Ok(Err(NoBuild::because(WORDING.msg("does-not-compile"))));
        }
        let launch = launch(&recipe.program, recipe.arguments, &[out], MOST_MEMORY);
        Ok(Ok(Program::new(launch, leniencies, entry, main)))
    }

    fn compile(&self, compiler: &Launch, out: &Path) -> Result<Compilation> {
        let mut log = tempfile::tempfile()?;
        let streams = Streams {
            input: std::io::pipe()?.0.into(),
            output: log.try_clone()?.into(),
            errors: log.try_clone()?.into(),
        };
        let mut process = self.sandbox.start(compiler, out, streams)?;
        while process.ending().is_none() && process.time_used() < MOST_TIME {
            std::thread::sleep(Duration::from_millis(5));
        }
        let ending = process.ending();
        drop(process);
        let mut said = Vec::new();
        log.rewind()?;
        File::take(log, MOST_BYTES_READ).read_to_end(&mut said)?;
        Ok(Compilation { ending, said: plain(&String::from_utf8_lossy(&said)) })
    }

    /// Tells a tool that cannot work in the sandbox from a pupil's mistake.
    fn builds_at_all(&self, tool: &Tool, language: Language) -> bool {
        let (file, text) = match language {
            Language::C => ("empty.c", "int main(void) { return 0; }"),
            Language::Cpp => ("empty.cpp", "#include <cstdlib>\nint main() {}"),
            Language::Java => ("Empty.java", "class Empty {}"),
            Language::Rust => ("empty.rs", "fn main() {}"),
            Language::Python => ("empty.py", ""),
            Language::JavaScript => ("empty.js", ""),
            Language::Jar | Language::Executable => return true,
        };
        let build = || -> Result<bool> {
            let folder = self.sandbox.new_folder()?;
            fs::write(folder.join(file), text)?;
            let entry = Entry::of_one_file(folder, file, language);
            Ok(self.build_with(tool, &entry, (file, language), Purpose::Bot)?.is_ok())
        };
        build().unwrap_or(false)
    }
}

/// Makes each attempt until one works. The error is the first one's.
fn in_turn(
    attempts: Vec<Vec<String>>,
    compile: impl Fn(Vec<String>) -> Result<Compilation>,
) -> Result<Result<(), Compilation>> {
    let mut first = None;
    for arguments in attempts {
        let attempt = compile(arguments)?;
        if attempt.is_success() {
            return Ok(Ok(()));
        }
        let was_stopped = attempt.was_stopped();
        first.get_or_insert(attempt);
        if was_stopped {
            break;
        }
    }
    Ok(first.map_or(Ok(()), Err))
}

fn environment(tool: &Tool) -> Vec<(String, String)> {
    let system = if cfg!(windows) {
        std::env::var("PATH").unwrap_or_default()
    } else {
        "/usr/local/bin:/usr/bin:/bin".to_owned()
    };
    let folders =
        tool.program.parent().map(Path::to_owned).into_iter().chain(std::env::split_paths(&system));
    let path = std::env::join_paths(folders).unwrap_or_default().to_string_lossy().into_owned();
    let fixed = [
        ("LANG", "C.UTF-8"),
        ("PYTHONUTF8", "1"),
        // Or an interpreter's warnings would be taken for what the program prints.
        ("PYTHONWARNINGS", "ignore"),
        ("NODE_NO_WARNINGS", "1"),
        // Or the order of a set of strings, and with it the mark, would differ from run to run.
        ("PYTHONHASHSEED", "0"),
        // Or numpy would start a thread for every core.
        ("OPENBLAS_NUM_THREADS", "1"),
    ];
    let fixed = fixed.map(|(name, value)| (name.to_owned(), value.to_owned()));
    fixed.into_iter().chain([("PATH".to_owned(), path)]).collect()
}

/// A message with paths as the pupil knows them.
fn without_folders(message: &str, folders: &[&Path]) -> String {
    let prefix = |folder: &&Path| format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    folders.iter().map(prefix).fold(message.to_owned(), |text, prefix| text.replace(&prefix, ""))
}
