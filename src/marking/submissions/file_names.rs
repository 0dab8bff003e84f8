//! What a file's name tells: its extensions, and whether it is a document, or junk that is no part
//! of a program.

use std::path::Path;

use regex::regex;

use crate::marking::language::Language;
use crate::text::shortened;
use crate::wire::Value;

/// Left by operating systems, and never worth a word.
const LITTER: &str = "__macosx thumbs.db desktop.ini";
/// Left by editors, build tools and the course itself.
const JUNK: &str = "__pycache__ node_modules site-packages target cmakefiles nbproject \
    module-info.java package-info.java bridge.py arena.py";
const JUNK_EXTENSIONS: &str = "pdb ilk tlog idb dsym swp bak iml";
const HALF_BUILT_EXTENSIONS: &str = "o obj pyc class";
/// Of a virtual environment. The pupil's own files may be beside these.
const ENVIRONMENT_PARTS: &str = "bin scripts lib lib64 include share etc man pyvenv.cfg";

/// No program reads these, so they are not copied.
const PAPER_EXTENSIONS: &str = "pdf doc docx odt rtf pages ppt pptx odp xls xlsx ods gdoc png jpg \
    jpeg gif heic webp mp4 mov";
/// A program may read these.
const TEXT_EXTENSIONS: &str = "txt md csv tsv html htm json xml log";
/// Archives that recess cannot open.
const SEALED_EXTENSIONS: &str = "rar 7z xz bz2 zst";

/// Documents in a class's folder that are no pupil's.
const TEACHERS_WORDS: &str = "assignment brief class classe compito consegna elenco grades index \
    instructions istruzioni leggimi license marks notes pupils readme report roster rubric \
    students studenti traccia voti";

pub fn extension(name: &str) -> String {
    Path::new(name).extension().map(|it| it.to_string_lossy().to_lowercase()).unwrap_or_default()
}

/// A name's stem, and all its extensions with their dots: `.cpp.txt`, or none for `bot v1.2`.
pub fn split_name(name: &str) -> (&str, &str) {
    let last = regex!(r"(?i)\.([a-z][a-z0-9+]{0,5}|7z)$").find(name).map(|it| it.start());
    let stem = &name[..last.filter(|&at| at > 0).unwrap_or(name.len())];
    let has_another = last.is_some() && (Language::is_code(stem) || extension(stem) == "tar");
    name.split_at(stem.rfind('.').filter(|_| has_another).unwrap_or(stem.len()))
}

/// A name without what a browser, a platform or Notepad added: `bot (1).py`, `bot-1.py`, `bot.py.txt`.
pub fn plain_name(name: &str) -> String {
    let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|_| extension(name) == "txt");
    let name = stem.filter(|it| Language::is_code(it) || extension(it) == "txt").unwrap_or(name);
    regex!(r"(?: ?\(\d{1,2}\)|-\d{1,2})(\.\w+)$").replace(name, "$1").into_owned()
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// `name` is one part of a path.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') && !name.starts_with("..")
        || name.starts_with("~$")
        || is_among(LITTER, name)
}

/// `name` is one part of a path.
pub fn is_junk(name: &str) -> bool {
    name.ends_with('~')
        || name.starts_with("cmake-build-")
        || is_among(JUNK, &plain_name(name))
        || is_among(JUNK_EXTENSIONS, &extension(name))
}

pub fn is_part_of_environment(name: &str) -> bool {
    is_among(ENVIRONMENT_PARTS, name)
}

/// The number in Teams' `Version 2`.
pub fn version(folder: &str) -> Option<u32> {
    regex!(r"^Versione? (\d+)$").captures(folder)?[1].parse().ok()
}

pub fn is_paper(name: &str) -> bool {
    [PAPER_EXTENSIONS, HALF_BUILT_EXTENSIONS].iter().any(|list| is_among(list, &extension(name)))
}

pub fn is_sealed(name: &str) -> bool {
    is_among(SEALED_EXTENSIONS, &extension(name))
}

pub fn is_document(name: &str) -> bool {
    let file = name.rsplit('/').next().unwrap_or(name);
    is_paper(name)
        || is_among(TEXT_EXTENSIONS, &extension(name))
        || is_among("readme license licence", file)
}

pub fn is_teachers_document(name: &str) -> bool {
    let stem = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_of_kind = |list| is_among(list, &extension(name));
    is_document(name) && is_among(TEACHERS_WORDS, stem)
        || is_of_kind("csv xlsx")
        || is_of_kind(HALF_BUILT_EXTENSIONS)
}

/// The first few of some names, fit to be shown.
pub fn some_of<'a>(names: impl Iterator<Item = &'a String>) -> Value {
    const SHOWN: usize = 4;
    let shown = |(index, name): (usize, &String)| {
        if index < SHOWN { shortened(name, 60) } else { "...".to_owned() }
    };
    Value::list(names.take(SHOWN + 1).enumerate().map(shown))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_only_what_is_an_extension() {
        let names = ["game.cpp.txt", "bot v1.2", "ada.tar.gz", "m.rossi.py", "a.c++", "Makefile"];
        let stems = ["game", "bot v1.2", "ada", "m.rossi", "a", "Makefile"];
        assert_eq!(names.map(|name| split_name(name).0), stems);
    }
}
