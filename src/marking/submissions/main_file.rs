//! Finds the file that a program starts from. On the way, renamed files get their names back, and
//! unit tests, starters and editors' samples are removed.

use std::{fs, io};

use regex::regex;

use super::clean_copy::CleanCopy;
use super::sources::has_word_of;
use super::tree::Node;
use super::{file_names, sources};
use crate::course::Source;
use crate::marking::WORDING;
use crate::marking::language::Language;
use crate::marking::starters::STARTERS;
use crate::text::shortened;

/// Their programs can look like Python or C.
const OTHER_LANGUAGES: &str =
    "go cs kt kts swift scala rb php pas pl lua dart ts r m jl ipynb sh h hpp";
/// An editor's sample has less code than this, in bytes.
const LONGEST_SAMPLE: usize = 400;

/// The files that could each be the program, the likeliest first.
pub fn programs_in(copy: &mut CleanCopy) -> io::Result<Vec<(String, Language)>> {
    if sources_in(copy).is_empty() {
        name_disguised_sources(copy)?;
    }
    restore_names(copy)?;
    let sources = sources_in(copy);
    let tests: Vec<&Source> = sources.iter().filter(|it| is_unit_test(it, &sources)).collect();
    if tests.len() < sources.len() {
        tests.iter().try_for_each(|test| remove(copy, &test.path))?;
    }
    let files: Vec<Node> =
        copy.files.iter().map(|it| Node::file(it, &copy.folder.join(it))).collect();
    let is_given = |(path, _): &(String, Language)| {
        sources.iter().any(|it| it.path == *path && (is_starter(it) || is_sample(it, &sources)))
    };
    let (given, own): (Vec<_>, Vec<_>) = sources::programs(&files).into_iter().partition(is_given);
    if own.is_empty() {
        return Ok(given);
    }
    given.iter().try_for_each(|(path, _)| remove(copy, path))?;
    Ok(own)
}

/// The extension that a file should have had, if it is a program under another: `game.cpp.txt`,
/// `bot v1.2`.
pub fn true_extension(file: &Node) -> Option<String> {
    let (plain, extension) =
        (file_names::plain_name(&file.name), file_names::extension(&file.name));
    if Language::of(&plain).is_some() {
        return Some(file_names::extension(&plain));
    }
    let is_other = file_names::is_document(&file.name) && extension != "txt"
        || file_names::is_among(OTHER_LANGUAGES, &extension)
        || has_word_of("readme leggimi makefile", &file.name);
    let source = (!is_other).then(|| Source::of(file))??;
    // A script that names its own interpreter is run as it is.
    let is_script = source.text.starts_with("#!") && extension != "txt";
    source.evident_extension().filter(|_| !is_script).map(str::to_owned)
}

fn sources_in(copy: &CleanCopy) -> Vec<Source> {
    let is_source = |file: &&String| Language::of(file).is_some();
    let read = |file: &String| Source::read(file, &copy.folder.join(file));
    copy.files.iter().filter(is_source).filter_map(read).collect()
}

fn name_disguised_sources(copy: &mut CleanCopy) -> io::Result<()> {
    for file in copy.files.clone() {
        if let Some(extension) = true_extension(&Node::file(&file, &copy.folder.join(&file))) {
            rename(copy, &file, format!("{}.{extension}", file_names::split_name(&file).0))?;
        }
    }
    Ok(())
}

/// `tactics-1.py` is `tactics.py` again, if that is what the program asks for.
fn restore_names(copy: &mut CleanCopy) -> io::Result<()> {
    let headers = copy.files.iter().filter(|it| Language::C.owns(&file_names::plain_name(it)));
    let headers = headers.filter_map(|file| Source::read(file, &copy.folder.join(file)));
    let sources: Vec<Source> = headers.chain(sources_in(copy)).collect();
    // Of `a (1).h` and `a (2).h`, the later gets the name.
    for file in copy.files.clone().into_iter().rev() {
        let plain = file_names::plain_name(&file);
        let others = || sources.iter().filter(|source| source.path != file);
        if plain != file
            && others().any(|source| source.refers_to(&plain))
            && !others().any(|source| source.refers_to(&file))
        {
            rename(copy, &file, plain)?;
        }
    }
    Ok(())
}

/// A name that is taken stays its owner's.
fn rename(copy: &mut CleanCopy, file: &str, name: String) -> io::Result<()> {
    if !copy.folder.join(&name).exists() {
        fs::rename(copy.folder.join(file), copy.folder.join(&name))?;
        let note = WORDING.msg("read-as").with("file", shortened(file, 60));
        copy.notes.push(note.with("name", shortened(&name, 60)));
        copy.files.retain(|other| other != file);
        copy.files.insert(copy.files.partition_point(|other| *other < name), name);
    }
    Ok(())
}

fn remove(copy: &mut CleanCopy, file: &str) -> io::Result<()> {
    copy.files.retain(|other| other != file);
    copy.passed_over.push(file.to_owned());
    fs::remove_file(copy.folder.join(file))
}

fn reads_input(source: &Source) -> bool {
    regex!(r"\b(input|stdin|cin|scanf\w*|_?getch\w*|gets|getline|readline|System\.in|open\(0)\b")
        .is_match(&source.text)
}

fn is_unit_test(source: &Source, all: &[Source]) -> bool {
    let framework = regex!(
        r#"(?m)^\s*(import|from|#\s*include|.*\brequire\().*\b(junit|testng|unittest|pytest|gtest|catch2?|doctest\.h|node:test|jest|vitest)\b"#
    );
    let uses_framework = framework.is_match(&source.text);
    let asserts = regex!(r"\b(assert|expect\(|def test_)").is_match(&source.text);
    let is_named_so = has_word_of("test tests spec conftest", &source.path)
        || regex!(r"^Test|Tests?$").is_match(source.stem());
    let is_needed = || {
        let imports_it = |other: &Source| other.imports().any(|word| word == source.stem());
        all.iter().any(|other| other.path != source.path && imports_it(other))
    };
    // A program may have its tests inside it.
    let is_apart = is_named_so || source.path.ends_with(".java") && !source.has_main();
    (is_apart && uses_framework || is_named_so && asserts && !reads_input(source)) && !is_needed()
}

fn is_starter(source: &Source) -> bool {
    STARTERS.iter().any(|it| it.text.split_whitespace().eq(source.text.split_whitespace()))
}

/// What an editor puts in a new project: it greets, or does nothing, and uses no other file.
fn is_sample(source: &Source, all: &[Source]) -> bool {
    let is_comment = |line: &&str| regex!(r"^\s*(#|//|/?\*|$)").is_match(line);
    let code: Vec<&str> = source.text.lines().filter(|line| !is_comment(line)).collect();
    let code = code.iter().map(|line| line.trim()).collect::<Vec<_>>().join("\n");
    let greets = regex!(r"(?i)hello,? (world|and welcome|from)|print_hi").is_match(&code);
    let uses = |other: &Source| {
        let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
        other.stem() != source.stem()
            && (source.refers_to(&other.path) || words.any(|word| word == other.stem()))
    };
    let does_nothing = code.matches('(').count() <= usize::from(source.has_main());
    code.len() < LONGEST_SAMPLE
        && (greets || does_nothing)
        && !reads_input(source)
        && !all.iter().any(uses)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_class_that_asserts_is_no_unit_test() {
        let is_test = |path: &str, text: &str| {
            is_unit_test(&Source { path: path.to_owned(), text: text.to_owned() }, &[])
        };
        assert!(!is_test("Board.java", "class Board { void put(int x) { assert x >= 0; } }"));
        assert!(is_test("BoardTest.java", "class BoardTest { void a() { assert true; } }"));
        assert!(is_test("Checks.java", "import org.junit.Test;\nclass Checks {}"));
    }
}
