//! Builds C and C++ as the pupil's own compiler did, without changing the source.
//!
//! The first attempt is plain. Each failure suggests remedies. They are added one at a time, first
//! to the attempt with the fewest errors, so that a program gets only the leniency that it needs.

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::io;

use regex::regex;

use super::assumptions::Assumptions;
use super::diagnostics::Diagnostics;
use super::includes::Includes;
use super::stand_ins;
use super::stand_ins::StandIns;
use crate::course::Source;
use crate::marking::build::compilation::Compilation;
use crate::marking::build::leniency::Leniency;
use crate::marking::build::project::{BuildResult, Built, Flushing, Project, Purpose, text, words};
use crate::marking::build::tool::CompilerFamily;
use crate::marking::language::Language;

const MOST_ATTEMPTS: usize = 12;
/// What gcc 12 only warns of in C, and gcc 14 refuses.
const CLANG_OLD_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
    -Wno-error=incompatible-function-pointer-types -Wno-error=return-type \
    -Wno-error=return-mismatch";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Remedy {
    Spelling,
    StandIns,
    Cpp14,
    SharedGlobals,
    Renaming,
    Permissive,
    /// clang refuses a `void` function that was called before its declaration. gcc does not.
    Declarations,
    /// Nor does it take `main()` in C++.
    TypedMain,
    NewerStandard,
    /// The other files may be drafts.
    MainAlone,
    /// Optimising turns a missing `return` into a crash that the pupil never saw.
    Unoptimised,
}

type Remedies = BTreeSet<Remedy>;

pub fn build(project: &Project<'_>) -> BuildResult {
    Build::new(project).run()
}

struct Build<'a> {
    project: &'a Project<'a>,
    assumptions: Assumptions,
    includes: Includes<'a>,
    stand_ins: StandIns,
    /// The files to compile besides the main one.
    parts: Vec<&'a str>,
    folders: BTreeSet<String>,
    discards_input: bool,
    has_small_rand: bool,
    // These are gathered over the attempts, since a remedy silences the message that called for it.
    undeclared: BTreeSet<String>,
    clashing: BTreeSet<String>,
}

impl<'a> Build<'a> {
    fn new(project: &'a Project<'a>) -> Build<'a> {
        let Project { language, sources, .. } = *project;
        let (assumptions, includes) =
            (Assumptions::of(sources, language), Includes::of(project.submission, sources));
        let is_part = |source: &&Source| {
            Language::of(&source.path).is_some_and(|it| it == language || assumptions.is_cpp)
                && source.path != project.main
                && !source.has_main()
                && !includes.has(&source.path)
        };
        let folder =
            |source: &Source| Some(text(project.submission.folder.join(&source.path).parent()?));
        Build {
            project,
            stand_ins: StandIns::of(&assumptions, includes.foreign()),
            parts: sources.iter().filter(is_part).map(|it| it.path.as_str()).collect(),
            folders: sources.iter().filter_map(folder).collect(),
            discards_input: project.purpose == Purpose::Game(Flushing::Discards)
                && assumptions.flushes_input(),
            has_small_rand: assumptions.assumes_small_rand(),
            undeclared: BTreeSet::new(),
            clashing: BTreeSet::new(),
            assumptions,
            includes,
        }
    }

    /// Of several failures it gives the one that is nearest to the pupil's own mistake.
    fn run(mut self) -> BuildResult {
        let first = Remedies::from_iter(self.discards_input.then_some(Remedy::StandIns));
        let mut untried = VecDeque::from([first, Remedies::new()]);
        let (mut tried, mut nearest) = (BTreeSet::new(), None::<(usize, Compilation)>);
        while let Some(remedies) = untried.pop_front().filter(|_| tried.len() < MOST_ATTEMPTS) {
            if !tried.insert(remedies.clone()) {
                continue;
            }
            let attempt = (self.project.compile)(self.arguments(&remedies)?)?;
            let said = Diagnostics(&attempt.said);
            let with = |remedy| &remedies | &Remedies::from([remedy]);
            if attempt.is_success() && self.lacks_return(&said) && self.is_optimised(&remedies) {
                tried.clear();
                untried = VecDeque::from([with(Remedy::Unoptimised)]);
            } else if attempt.is_success() {
                let built = Built::new(self.project.executable(), Vec::new());
                return Ok(Ok(Built { leniencies: self.leniencies(&remedies, &said), ..built }));
            } else if attempt.was_stopped() {
                return Ok(Err(Compilation { said: said.errors(), ..attempt }));
            } else {
                let suggested = self.remedies_for(&said);
                if suggested.contains(&Remedy::Declarations) {
                    self.undeclared.extend(said.undeclared_functions());
                }
                self.clashing.extend(said.clashing_names());
                let distance = said.distance();
                let is_nearer = |(least, _): &(usize, _)| {
                    distance < *least && !remedies.contains(&Remedy::MainAlone)
                };
                if nearest.as_ref().is_none_or(is_nearer) {
                    untried = suggested.into_iter().map(with).chain(untried).collect();
                    nearest = Some((distance, Compilation { said: said.errors(), ..attempt }));
                } else {
                    untried.extend(suggested.into_iter().map(with));
                }
            }
        }
        Ok(Err(nearest.map(|(_, failure)| failure).unwrap_or_default()))
    }

    fn remedies_for(&self, said: &Diagnostics<'_>) -> Vec<Remedy> {
        if let Some(header) = said.missing_header() {
            if stand_ins::has_header(header) {
                return vec![Remedy::StandIns];
            } else if self.includes.misspelt().any(|name| name == header) {
                return vec![Remedy::Spelling];
            }
        }
        let is_cpp = self.assumptions.is_cpp;
        let is_unknown = regex!(
            "not declared|undeclared|[Uu]ndefined|not a member|no member|incomplete type|does not name|unknown type"
        );
        let is_twice = said.mention(regex!("multiple definition|duplicate symbol"));
        let is_of_cpp17 = regex!(r"ambiguous|C\+\+1[7z]|redeclared|redefinition|conflict");
        let is_lax = regex!(r"-fpermissive|narrowing|-Wreturn-(type|mismatch)");
        let is_untyped = regex!("type specifier.* required|requires a type specifier");
        // A second `main()` would be a call, which a type in front turns into a declaration.
        let has_one_main = regex!(r"\bmain\b").find_iter(&self.assumptions.code).count() == 1;
        let is_unlinked = said.mention(regex!("ld returned|linker command"));
        let may_be_draft = |part: &&str| is_unlinked || said.0.contains(&self.project.place(part));
        let remedies = [
            (Remedy::Renaming, !said.clashing_names().is_empty()),
            (Remedy::Cpp14, is_cpp && said.mention(is_of_cpp17)),
            (Remedy::SharedGlobals, !is_cpp && is_twice),
            (Remedy::StandIns, !self.stand_ins.names().is_empty() || said.mention(is_unknown)),
            (Remedy::Permissive, is_cpp && said.mention(is_lax)),
            (Remedy::Declarations, !is_cpp && said.mention(regex!("error: conflicting types"))),
            (Remedy::TypedMain, has_one_main && said.mention(is_untyped)),
            (Remedy::NewerStandard, !is_twice),
            (Remedy::MainAlone, self.parts.iter().any(may_be_draft)),
        ];
        remedies.into_iter().filter_map(|(remedy, may_help)| may_help.then_some(remedy)).collect()
    }

    /// Only where that is certain: a compiler also warns of a last `else` that is never missed.
    fn lacks_return(&self, said: &Diagnostics<'_>) -> bool {
        let certain = regex!(r"no return statement in|function does not return a value \[");
        self.assumptions.is_cpp && said.mention(certain)
    }

    fn is_optimised(&self, remedies: &Remedies) -> bool {
        self.project.purpose == Purpose::Bot && !remedies.contains(&Remedy::Unoptimised)
    }

    fn arguments(&self, remedies: &Remedies) -> io::Result<Vec<String>> {
        let Project { submission, main, out, .. } = *self.project;
        let mut arguments = self.flags(remedies);
        arguments.extend(self.folders.iter().map(|folder| format!("-iquote{folder}")));
        let forced = |name: &str, contents: &str| {
            fs::write(out.join(name), contents).map(|()| ["-include".into(), text(&out.join(name))])
        };
        if remedies.contains(&Remedy::StandIns) {
            arguments.extend(self.stand_ins.provide(&out.join("stand-ins"), self.discards_input)?);
        }
        if remedies.contains(&Remedy::Spelling) {
            arguments.push(self.includes.provide(submission, &out.join("aliases"))?);
        }
        if remedies.contains(&Remedy::Declarations) {
            let declarations = self.assumptions.void_declarations(&self.undeclared);
            arguments.extend(forced("declarations.h", &declarations)?);
        }
        if remedies.contains(&Remedy::Renaming) {
            arguments.extend(forced("renaming.h", &renaming(&self.clashing))?);
        }
        if self.has_small_rand {
            arguments.extend(forced("small_rand.h", include_str!("small_rand.h"))?);
        }
        let parts = self.parts.iter().filter(|_| !remedies.contains(&Remedy::MainAlone));
        arguments.extend([&main].into_iter().chain(parts).map(|file| self.project.place(file)));
        arguments.extend(["-o".into(), text(&self.project.executable()), "-lm".into()]);
        Ok(arguments)
    }

    fn flags(&self, remedies: &Remedies) -> Vec<String> {
        let (has, is_cpp) = (|remedy| remedies.contains(&remedy), self.assumptions.is_cpp);
        let standard = match (is_cpp, has(Remedy::NewerStandard)) {
            (false, false) => "-x c -std=gnu17",
            (false, true) => "-x c -std=gnu2x -include stdbool.h",
            (true, _) if has(Remedy::Cpp14) => "-x c++ -std=gnu++14",
            (true, false) => "-x c++ -std=gnu++17",
            (true, true) => "-x c++ -std=gnu++2a",
        };
        let is_optimised = self.is_optimised(remedies);
        let mut flags = vec!["-pipe -pthread", standard, if is_optimised { "-O2" } else { "-O0" }];
        flags.extend(has(Remedy::SharedGlobals).then_some("-fcommon"));
        let is_lax = has(Remedy::Permissive);
        match self.project.tool.family {
            CompilerFamily::Gcc { version } => {
                flags.extend((is_lax || !is_cpp && version >= 14).then_some("-fpermissive"));
                flags.extend(is_lax.then_some("-Wno-narrowing"));
                // Or reaching the end of a function with no `return` would crash, even at -O0.
                flags.extend((version >= 13).then_some("-fno-unreachable-traps"));
            }
            CompilerFamily::Clang => {
                flags.push("-Wno-unknown-warning-option -fno-strict-return");
                flags.extend((!is_cpp).then_some(CLANG_OLD_C));
                flags.extend(is_lax.then_some("-Wno-narrowing -Wno-return-mismatch"));
            }
            CompilerFamily::Other => {}
        }
        let typed_main = has(Remedy::TypedMain).then(|| "-Dmain=int main".to_owned());
        flags.into_iter().flat_map(words).chain(typed_main).collect()
    }

    fn leniencies(mut self, remedies: &Remedies, said: &Diagnostics<'_>) -> Vec<Leniency> {
        let has = |remedy| remedies.contains(&remedy);
        self.undeclared.extend(said.undeclared_functions());
        let (is_helped, names) = (has(Remedy::StandIns), self.stand_ins.names());
        let is_untyped = regex!(r"-Wimplicit-int\]|declaration of \Wmain\W with no type");
        let is_mistyped = regex!(r"-Wint-conversion|-Wincompatible(-function)?-pointer-types\]");
        let owned = |names: &mut dyn Iterator<Item = &str>| names.map(str::to_owned).collect();
        let leniencies = [
            (self.lacks_return(said), Leniency::MissingReturn),
            (!self.undeclared.is_empty(), Leniency::Undeclared(Vec::from_iter(self.undeclared))),
            (has(Remedy::TypedMain) || said.mention(is_untyped), Leniency::Untyped),
            (said.mention(is_mistyped), Leniency::Mistyped),
            (has(Remedy::Permissive), Leniency::Lax),
            (has(Remedy::Cpp14), Leniency::Cpp14),
            (has(Remedy::Renaming), Leniency::Renamed(Vec::from_iter(self.clashing))),
            (has(Remedy::SharedGlobals), Leniency::SharedGlobal),
            (has(Remedy::Spelling), Leniency::Misspelt(owned(&mut self.includes.misspelt()))),
            (self.has_small_rand, Leniency::SmallRand),
            (is_helped && names.is_empty() && !self.discards_input, Leniency::ForgottenInclude),
            (is_helped && !names.is_empty(), Leniency::StandIns(names)),
            (is_helped && self.discards_input, Leniency::FlushedInput),
            (has(Remedy::MainAlone), Leniency::LeftOut(owned(&mut self.parts.into_iter()))),
        ];
        leniencies.into_iter().filter_map(|(is_needed, it)| is_needed.then_some(it)).collect()
    }
}

/// A header that lets the C library declare these names first, and then gives the program others.
fn renaming(names: &BTreeSet<String>) -> String {
    let rename = |name: &String| {
        let header = match name.as_str() {
            "index" | "rindex" => "string.h",
            "getline" => "stdio.h",
            _ => "math.h",
        };
        (format!("#include <{header}>\n"), format!("#define {name} recess_{name}\n"))
    };
    let (includes, defines): (String, String) = names.iter().map(rename).unzip();
    includes + &defines
}
