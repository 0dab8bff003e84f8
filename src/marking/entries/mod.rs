//! Finds the entries among the teacher's paths, and makes a clean copy of each.

mod archive;
mod clutter;
mod copy;
mod label;
mod listing;
mod sources;
mod tidy;
mod tree;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::copy::Copy;
use self::listing::Handed;
pub use self::listing::Listing;
pub use self::sources::Language;
use self::tree::Node;
use super::WORDING;
use super::jobs::contained;
use super::matching::{Clue, Matcher};
use crate::course::Source;
use crate::text::shortened;
use crate::wire::{Msg, Value};

/// Makes an empty folder, which lasts as long as the entries are needed.
pub type NewFolder<'a> = &'a dyn Fn() -> Result<PathBuf>;

/// What one pupil handed in.
pub struct Entry {
    /// After its file or folder, and unlike any other entry's.
    pub name: String,
    /// Its file or folder, as the teacher sees it.
    pub origin: String,
    /// A copy of its files without the clutter.
    pub folder: PathBuf,
    /// All that is in the copy: paths from `folder`, with `/` between their parts.
    pub files: Vec<String>,
    /// What was handed in and is not in the copy.
    pub passed_over: Vec<String>,
    /// The file to start from and its language, or why there is none.
    pub main: Result<(String, Language), Flaw>,
    /// What the teacher should know of how it was read.
    pub notes: Vec<Msg>,
    /// Why the wrong program may have been chosen.
    pub doubt: Option<Msg>,
    /// What says whose it is.
    pub(super) clue: Clue,
    /// A lone document, which may be the teacher's own.
    pub(super) is_loose_document: bool,
}

pub enum Flaw {
    /// It is empty.
    Missing(Msg),
    /// Something was handed in, but it cannot be used.
    Unusable(Msg),
}

impl Entry {
    pub(super) fn of_one_file(folder: PathBuf, file: &str, language: Language) -> Entry {
        Entry {
            name: file.to_owned(),
            origin: file.to_owned(),
            folder,
            files: vec![file.to_owned()],
            passed_over: Vec::new(),
            main: Ok((file.to_owned(), language)),
            notes: Vec::new(),
            doubt: None,
            clue: Clue::default(),
            is_loose_document: false,
        }
    }

    /// Its pupil's number or login on the platform that it came from.
    pub fn number(&self) -> Option<&str> {
        self.clue.number.as_deref()
    }

    pub fn language(&self) -> Option<Language> {
        self.main.as_ref().ok().map(|&(_, language)| language)
    }

    /// The source files in the program's language, headers included. They are read anew each time.
    pub fn sources(&self) -> Vec<Source> {
        let Ok((main, language)) = &self.main else { return Vec::new() };
        let is_source = !matches!(language, Language::Executable | Language::Jar);
        let files =
            self.files.iter().filter(|&file| language.owns(file) || is_source && file == main);
        files.filter_map(|file| Source::read(file, &self.folder.join(file))).collect()
    }
}

/// The entries in order of name.
pub fn gather(
    paths: &[PathBuf],
    matcher: &Matcher,
    new_folder: NewFolder<'_>,
) -> Result<(Vec<Entry>, Listing)> {
    let (handed, listing) = listing::list(paths, matcher, &new_folder()?)?;
    let examined = handed.iter().map(|handed| Ok(examine(handed, new_folder()?)));
    let mut entries = examined.collect::<Result<Vec<_>>>()?;
    tell_namesakes_apart(&mut entries);
    entries.sort_by_cached_key(|entry| (entry.name.to_lowercase(), entry.name.clone()));
    Ok((entries, listing))
}

pub fn one(path: &Path, new_folder: NewFolder<'_>) -> Result<Entry> {
    Ok(examine(&listing::alone(path, &Matcher::new(&[]))?, new_folder()?))
}

/// Whatever goes wrong is this entry's flaw, and no other's.
fn examine(handed: &Handed, folder: PathBuf) -> Entry {
    let mut entry = Entry {
        name: shortened(&handed.name, 100),
        origin: handed.origin.clone(),
        folder,
        files: Vec::new(),
        passed_over: Vec::new(),
        main: Err(Flaw::Missing(WORDING.msg("empty-entry"))),
        notes: handed.notes.clone(),
        doubt: None,
        clue: handed.clue.clone(),
        is_loose_document: !handed.is_signed && handed.items.iter().all(Node::is_document),
    };
    match contained(|| fill(&mut entry, &handed.items)) {
        Ok(Ok(())) => entry.is_loose_document &= entry.main.is_err(),
        Ok(Err(why)) | Err(why) => {
            // The room that it took may be needed for the others.
            let _ = fs::remove_dir_all(&entry.folder);
            (entry.files, entry.main) = (Vec::new(), Err(Flaw::Unusable(why)));
        }
    }
    entry
}

fn fill(entry: &mut Entry, items: &[Node]) -> Result<Result<(), Msg>> {
    let mut copy = match Copy::of(items, &entry.folder) {
        Ok(copy) => copy,
        Err(why) => return Ok(Err(why)),
    };
    let programs = tidy::programs_in(&mut copy)?;
    if let Some(((main, language), others)) = programs.split_first() {
        entry.main = Ok((main.clone(), *language));
        entry.doubt = (!others.is_empty()).then(|| {
            let several = WORDING.msg("several-programs").with("main", shortened(main, 60));
            several.with("others", some_of(others.iter().map(|(file, _)| file)))
        });
    } else if let Some(why) = why_no_program(&copy) {
        entry.main = Err(Flaw::Unusable(why));
    }
    (entry.files, entry.passed_over) = (copy.files, copy.passed_over);
    entry.notes.extend(copy.notes);
    Ok(Ok(()))
}

/// None if nothing was handed in.
fn why_no_program(copy: &Copy) -> Option<Msg> {
    let all = || copy.files.iter().chain(&copy.passed_over);
    let sealed = || all().filter(|file| clutter::is_sealed(file));
    let strange = || copy.files.iter().filter(|file| !clutter::is_document(file));
    Some(if sealed().next().is_some() {
        WORDING.msg("sealed").with("files", some_of(sealed()))
    } else if strange().next().is_some() {
        WORDING.msg("unknown-kind").with("files", some_of(strange()))
    } else {
        all().next()?;
        WORDING.msg("no-program").with("files", some_of(all()))
    })
}

/// The first few of some names, fit to be shown.
fn some_of<'a>(names: impl Iterator<Item = &'a String>) -> Value {
    const SHOWN: usize = 4;
    let shown = |(index, name): (usize, &String)| {
        if index < SHOWN { shortened(name, 60) } else { "...".to_owned() }
    };
    Value::list(names.take(SHOWN + 1).enumerate().map(shown))
}

/// Namesakes keep their platform's numbers, `ada.py` and `ada.cpp` their extensions, and
/// `v1/bot.py` and `v2/bot.py` their folders.
fn tell_namesakes_apart(entries: &mut [Entry]) {
    let renamings: [fn(&Entry, usize) -> String; 4] = [
        |entry, _| match &entry.clue.number {
            Some(number) => format!("{} {number}", entry.name),
            None => entry.name.clone(),
        },
        |entry, _| shortened(&tree::file_name(Path::new(&entry.origin)), 100),
        |entry, _| shortened(&entry.origin, 200),
        |entry, nth| format!("{} ({nth})", entry.name),
    ];
    for rename in renamings {
        let names: Vec<String> = entries.iter().map(|entry| entry.name.clone()).collect();
        for (index, entry) in entries.iter_mut().enumerate() {
            let count = |names: &[String]| names.iter().filter(|&name| *name == entry.name).count();
            if count(&names) > 1 {
                entry.name = rename(entry, count(&names[..=index]));
            }
        }
    }
}
