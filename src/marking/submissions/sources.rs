//! Source files: their text, and which of them is the program.

use std::path::Path;

use regex::{Regex, regex};

use super::file_names::{extension, is_among, is_document};
use super::tree::Node;
use crate::course::Source;
use crate::marking::language::Language;
use crate::text;

/// No more of a source file is looked at.
const MOST_BYTES: u64 = 8 << 20;

impl Source {
    pub(super) fn read(name: &str, file: &Path) -> Option<Source> {
        Source::of(&Node::file(name, file))
    }

    pub(super) fn of(file: &Node) -> Option<Source> {
        let text = text::decode(&file.start(MOST_BYTES)?, None).0.into_owned();
        Some(Source { path: file.name.clone(), text })
    }

    /// Whether it imports or includes this file, or has its name anywhere.
    pub(super) fn refers_to(&self, path: &str) -> bool {
        self.text.contains(path.rsplit('/').next().unwrap_or(path))
            || self.imports().any(|word| word == stem(path))
    }

    /// The extension that suits it, if its text is a program.
    pub(super) fn evident_extension(&self) -> Option<&'static str> {
        let python = regex!(
            r"(?m)^\s*(import \w[\w., ]*|from [\w.]+ import .*|(def \w+\(.*\).*|while .*|for .* in .*):|.*\b(input|print)\(.*\))\s*$"
        );
        let has = |pattern: &Regex| pattern.is_match(&self.text);
        if self.text.contains('\0') {
            None
        } else if has(regex!(r"(?m)^\s*#\s*include\b")) && self.has_main() {
            Some(if has(regex!(r"std::|namespace|<\w+>")) { "cpp" } else { "c" })
        } else if has(regex!(r"\bvoid\s+main\s*\(\s*String")) {
            Some("java")
        } else if has(regex!(r"(?m)^fn main\(\)")) {
            Some("rs")
        } else if has(regex!(r"\brequire\(|\bprocess\.stdin|\bconsole\.log\(")) {
            Some("js")
        } else {
            (python.find_iter(&self.text).count() > 1).then_some("py")
        }
    }

    pub fn stem(&self) -> &str {
        stem(&self.path)
    }

    /// The text without the comments and strings of C, C++, Java or Rust.
    pub fn bare_code(&self) -> String {
        let not_code = regex!(r#"//[^\n]*|(?s:/\*.*?\*/)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'"#);
        not_code.replace_all(&self.text, " ").into_owned()
    }

    pub fn has_main(&self) -> bool {
        regex!(r"(?:^|[^\w.])(?:_t|w)?main\s*\(").is_match(&self.bare_code())
    }

    /// The words of its lines that bring in other files.
    pub fn imports(&self) -> impl Iterator<Item = &str> {
        let import = regex!(
            r#"(?m)^\s*(?:#\s*include\s*"|import\b|from\b|\}\s*from\b).*|\brequire\s*\(.*?\)"#
        );
        let lines = import.find_iter(&self.text);
        lines.flat_map(|line| {
            line.as_str().split(|c: char| !c.is_alphanumeric() && !"_-".contains(c))
        })
    }
}

fn stem(path: &str) -> &str {
    let file = path.rsplit('/').next().unwrap_or(path);
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// The files that could each be the program, the likeliest first.
pub fn programs(files: &[Node]) -> Vec<(String, Language)> {
    let read = |file: &Node| Some((Language::of(&file.name)?, Source::of(file)?));
    let sources: Vec<(Language, Source)> = files.iter().filter_map(read).collect();
    let imports: Vec<Vec<&str>> = sources.iter().map(|(_, it)| it.imports().collect()).collect();
    let is_start = |&(index, (language, source)): &(usize, &(Language, Source))| {
        if !language.is_script() {
            return source.has_main();
        }
        // A script that tunes or times `bot.py` imports it, and does not make it a mere module.
        let stands_alone = has_usual_name(&source.path) && source.text.contains("__main__");
        let imports_it = |(other, words): (usize, &Vec<&str>)| {
            let importer = &sources[other].1.path;
            other != index
                && words.contains(&source.stem())
                && !is_aside(importer)
                && (!stands_alone || has_usual_name(importer))
        };
        source.stem() != "__init__" && !imports.iter().enumerate().any(imports_it)
    };
    let named = |(language, source): &(Language, Source)| (source.path.clone(), *language);
    let mut programs: Vec<_> =
        sources.iter().enumerate().filter(is_start).map(|(_, it)| named(it)).collect();
    if programs.is_empty() {
        // The compiler will say what is wrong.
        programs.extend(sources.iter().map(named).min_by_key(likelihood));
    }
    if programs.is_empty() {
        let built = |file: &Node| Some((file.name.clone(), runnable_as(file)?));
        programs.extend(files.iter().filter_map(built));
    }
    programs.sort_by_key(likelihood);
    programs
}

/// Tests, and versions that were put aside.
fn is_aside(path: &str) -> bool {
    has_word_of("test tests prova old vecchio backup copy copia setup", path)
}

fn has_usual_name(path: &str) -> bool {
    is_among("main bot index __main__", stem(path))
}

pub fn has_word_of(list: &str, path: &str) -> bool {
    path.split(|c: char| !c.is_alphabetic()).any(|word| is_among(list, word))
}

/// Lower is likelier.
fn likelihood((path, language): &(String, Language)) -> impl Ord + use<> {
    let is_starter = stem(path) == "starter_bot";
    let is_last = has_word_of("fixed final finale definitivo corretto", stem(path));
    let drawbacks = [is_aside(path), is_starter, !is_last, !has_usual_name(path)];
    (drawbacks, path.matches('/').count(), *language, path.clone())
}

/// What a file that is no source can be run as.
fn runnable_as(file: &Node) -> Option<Language> {
    const EXECUTABLES: [&[u8]; 5] =
        [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ", b"#!"];
    let start = file.start(100).filter(|_| !is_document(&file.name))?;
    let first_line = String::from_utf8_lossy(start.split(|&byte| byte == b'\n').next()?);
    match extension(&file.name).as_str() {
        "jar" => Some(Language::Jar),
        "dll" | "so" | "dylib" => None,
        _ if first_line.starts_with("#!") && first_line.contains("python") => {
            Some(Language::Python)
        }
        _ if first_line.starts_with("#!") && first_line.contains("node") => {
            Some(Language::JavaScript)
        }
        _ => {
            EXECUTABLES.iter().any(|magic| start.starts_with(magic)).then_some(Language::Executable)
        }
    }
}
