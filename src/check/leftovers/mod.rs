//! Building C and C++ that was written for Visual Studio, Dev-C++ or Turbo C++, unchanged.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::text::pattern;
use crate::marking::{Builder, Entry, Extras, Language, NoBuild, Program, Sandbox};

/// All that these would declare is in leftovers.h already.
const EMPTY_HEADERS: &str = "conio.h Conio.h CONIO.H windows.h Windows.h dos.h process.h tchar.h \
    stdafx.h StdAfx.h pch.h io.h direct.h";
/// Those of C++ before it had namespaces.
const OLD_HEADERS: [&str; 3] = ["iostream", "fstream", "iomanip"];
/// Names that a pupil may well give to a function of their own.
const COMMON_NAMES: &str =
    "clrscr gotoxy delay textcolor textbackground randomize random itoa strlwr strupr";

/// What `fflush(stdin)` does. It differs between compilers, and the source does not say which.
#[derive(Clone, Copy, PartialEq)]
pub enum Flushing {
    Discards,
    DoesNothing,
}

pub struct Leftovers {
    headers: PathBuf,
}

impl Leftovers {
    pub fn new(sandbox: &Sandbox) -> Result<Leftovers> {
        let headers = sandbox.new_folder()?;
        fs::write(headers.join("leftovers.h"), include_str!("leftovers.h"))?;
        for name in EMPTY_HEADERS.split(' ') {
            fs::write(headers.join(name), "")?;
        }
        for name in OLD_HEADERS {
            let text = format!("#include <iostream>\n#include <{name}>\nusing namespace std;\n");
            fs::write(headers.join(format!("{name}.h")), text)?;
        }
        Ok(Leftovers { headers })
    }

    /// Builds with the stand-ins if the source seems to need them, and otherwise only if it must.
    pub fn build(
        &self,
        builder: &Builder<'_>,
        entry: &Entry,
        flushing: Flushing,
    ) -> Result<Result<Program, NoBuild>> {
        // Optimising turns a beginner's missing `return` into a crash that they never saw.
        let plain = Extras { c_flags: vec!["-O0".into()], readable: Vec::new() };
        if !is_c(entry) {
            return builder.build(entry, &plain);
        }
        let code = code(entry);
        let helped = Extras {
            c_flags: self.flags(entry, &code, flushing),
            readable: vec![self.headers.clone()],
        };
        let needs_help = flushes_input(entry)
            || pattern!(r"(?i)\b(conio|windows|stdafx|iostream)\.h|\w_s\s*\(|\brandomize\b")
                .is_match(&code);
        let (first, second) = if needs_help { (helped, plain) } else { (plain, helped) };
        match builder.build(entry, &first)? {
            Err(failure) => Ok(builder.build(entry, &second)?.or(Err(failure))),
            built => Ok(built),
        }
    }

    fn flags(&self, entry: &Entry, code: &str, flushing: Flushing) -> Vec<String> {
        let named = |found: regex::Captures<'_>| found[1].to_owned();
        let called: Vec<String> =
            pattern!(r"\b(\w+)\s*\(").captures_iter(code).map(named).collect();
        let own: Vec<String> = pattern!(
            r"(?:\b(?:void|int|long|char|float|double|bool|string|unsigned|define)[\s*]+)(\w+)"
        )
        .captures_iter(code)
        .map(named)
        .collect();
        let is_wanted =
            |name: &&str| called.iter().any(|it| it == name) && !own.iter().any(|it| it == name);
        let mut wanted: Vec<&str> = COMMON_NAMES.split(' ').filter(is_wanted).collect();
        wanted
            .retain(|name| *name != "random" || pattern!(r"\brandom\s*\(\s*[^\s)]").is_match(code));
        let switches = [
            ("OWN_random", own.iter().any(|it| it == "random")),
            ("FLUSH_INPUT", flushing == Flushing::Discards),
            ("VOID_MAIN", pattern!(r"\bvoid\s+main\s*\(").is_match(code)),
            ("WINDOWS_TYPES", pattern!(r"(?i)windows\.h").is_match(code)),
        ];
        wanted.extend(switches.into_iter().filter(|it| it.1).map(|it| it.0));
        let mut flags: Vec<String> = wanted.iter().map(|name| format!("-DRECESS_{name}")).collect();
        let headers = self.headers.display();
        flags.extend([
            "-O0".into(),
            format!("-idirafter{headers}"),
            "-include".into(),
            format!("{headers}/leftovers.h"),
        ]);
        flags.extend((entry.language() == Some(Language::Cpp)).then(|| "-fpermissive".into()));
        flags
    }
}

fn is_c(entry: &Entry) -> bool {
    matches!(entry.language(), Some(Language::C | Language::Cpp))
}

fn code(entry: &Entry) -> String {
    entry.sources().iter().map(|source| source.bare_code() + "\n").collect()
}

pub fn flushes_input(entry: &Entry) -> bool {
    is_c(entry) && pattern!(r"\b(fflush|rewind)\s*\(\s*stdin").is_match(&code(entry))
}
