//! Builds a class's programs in the sandbox, and tells a broken tool from a pupil's mistake.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use super::compilation::{Compilation, MOST_TIME, NoBuild};
use super::languages::toolchain_of;
use super::program::Program;
use super::project::{Project, Purpose};
use super::tool::Tool;
use super::{WORDING, program};
use crate::course::Status;
use crate::marking::class::Class;
use crate::marking::language::Language;
use crate::marking::sandbox::{Launch, MEBIBYTE, MOST_MEMORY, Sandbox, Streams};
use crate::marking::submissions::{Flaw, Submission};
use crate::text::plain;
use crate::wire::Msg;

const MOST_COMPILER_MEMORY: u64 = 1536 * MEBIBYTE;
const MOST_BYTES_READ: u64 = 256 << 10;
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
        for language in class.members.iter().filter_map(|it| it.submission.as_ref()?.language()) {
            tools.entry(language).or_insert_with(|| toolchain_of(language).find_tool());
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
                    .with("tool", toolchain_of(language).usual_tool())
                    .with("language", language.title()),
            )
        };
        self.tools.iter().filter_map(trouble).collect()
    }

    /// The inner error is the submission's, and the outer this computer's.
    pub fn build(
        &self,
        submission: &Submission,
        purpose: Purpose,
    ) -> Result<Result<Program, NoBuild>> {
        let (main, language) = match &submission.main {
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
            && !program::is_for_this_system(&submission.folder.join(main))
        {
            return Ok(Err(NoBuild::because(WORDING.msg("foreign-executable"))));
        }
        let built = self.build_with(tool, submission, (main, language), purpose)?;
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
        submission: &Submission,
        (main, language): (&str, Language),
        purpose: Purpose,
    ) -> Result<Result<Program, NoBuild>> {
        let out = self.sandbox.new_folder()?;
        let launch = |program: &Path, arguments, also: &[PathBuf], most_memory| Launch {
            program: program.to_owned(),
            arguments,
            environment: environment(tool),
            readable: [&tool.readable, also, std::slice::from_ref(&submission.folder)].concat(),
            most_memory,
        };
        let compile = |arguments| {
            self.compile(&launch(&tool.program, arguments, &[], MOST_COMPILER_MEMORY), &out)
        };
        let (toolchain, sources) = (toolchain_of(language), &submission.sources());
        let project = Project {
            submission,
            main,
            language,
            sources,
            tool,
            purpose,
            out: &out,
            compile: &compile,
        };
        for source in sources {
            project.mend_encoding(source, toolchain.needs_utf8)?;
        }
        let built = match (toolchain.build)(&project)? {
            Ok(built) => built,
            Err(failure) => return Ok(Err(failure.into_failure(&[&submission.folder, &out]))),
        };
        let is_its_own = built.program.starts_with(&out) || language == Language::Executable;
        if is_its_own && program::make_executable(&built.program).is_err() {
            return Ok(Err(NoBuild::because(WORDING.msg("does-not-compile"))));
        }
        let launch = launch(&built.program, built.arguments, &[out], MOST_MEMORY);
        Ok(Ok(Program::new(launch, built.leniencies, submission, main)))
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
        let Some((file, text)) = toolchain_of(language).empty_program else { return true };
        let build = || -> Result<bool> {
            let folder = self.sandbox.new_folder()?;
            fs::write(folder.join(file), text)?;
            let submission = Submission::of_one_file(folder, file, language);
            Ok(self.build_with(tool, &submission, (file, language), Purpose::Bot)?.is_ok())
        };
        build().unwrap_or(false)
    }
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
