//! What comes with a program and is no part of it.

use std::path::Path;

/// Left by operating systems, editors, build tools and the course itself.
const JUNK: &str = "__macosx __pycache__ node_modules venv target thumbs.db desktop.ini \
    cmakefiles nbproject bridge.py arena.py";
const JUNK_EXTENSIONS: &str = "pdb ilk tlog idb dsym swp bak iml";
/// Not copied either, but named if nothing else was handed in.
const HALF_BUILT_EXTENSIONS: &str = "o obj pyc class";

/// No program reads these, so they are not copied.
const PAPER_EXTENSIONS: &str = "pdf doc docx odt rtf pages ppt pptx odp xls xlsx ods gdoc png jpg \
    jpeg gif heic webp mp4 mov";
/// A program may read these.
const TEXT_EXTENSIONS: &str = "txt md csv tsv html htm json xml log";

/// Documents in a class's folder that are no pupil's.
const TEACHERS_WORDS: &str = "assignment brief class classe compito consegna elenco grades index \
    instructions istruzioni leggimi license marks notes pupils readme report roster rubric \
    students studenti traccia voti";

pub fn extension(name: &str) -> String {
    Path::new(name).extension().map(|it| it.to_string_lossy().to_lowercase()).unwrap_or_default()
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// `name` is one part of a path.
pub fn is_junk(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || name.starts_with("cmake-build-")
        || is_among(JUNK, name)
        || is_among(JUNK_EXTENSIONS, &extension(name))
}

pub fn is_paper(name: &str) -> bool {
    [PAPER_EXTENSIONS, HALF_BUILT_EXTENSIONS].iter().any(|list| is_among(list, &extension(name)))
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

pub fn is_zip(name: &str) -> bool {
    extension(name) == "zip"
}

/// The results of an earlier run.
pub fn is_report(folder: &Path) -> bool {
    folder.join(crate::marking::report::MARKER).is_file()
}
