//! Finds the entries among the teacher's paths, and makes a clean copy of each.

mod archive;
mod clutter;
mod copy;
mod listing;
mod sources;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use self::copy::Copier;
use self::listing::Handed;
pub use self::sources::{Language, Source};
use super::{Sandbox, WORDING, shortened};
use crate::wire::{Msg, Value};

/// What one pupil handed in.
pub struct Entry {
    /// After its file or folder, and unlike any other entry's.
    pub name: String,
    /// Its file or folder, as the teacher sees it.
    pub origin: String,
    /// A copy of its files without the clutter, which lasts as long as the sandbox.
    pub folder: PathBuf,
    /// All that is in the copy: paths from `folder`, with `/` between their parts.
    pub files: Vec<String>,
    /// The file to start from and its language, or why there is none.
    pub main: Result<(String, Language), Flaw>,
    /// What the teacher should know of how it was read.
    pub notes: Vec<Msg>,
    /// A lone document, which may be the teacher's own.
    pub(super) is_loose_document: bool,
}

pub enum Flaw {
    /// Nothing in it is a program.
    Missing(Msg),
    /// It may be one, but it cannot be used.
    Unusable(Msg),
}

impl Entry {
    pub(super) fn of_one_file(folder: PathBuf, file: &str, language: Language) -> Entry {
        Entry {
            name: file.to_owned(),
            origin: file.to_owned(),
            folder,
            files: vec![file.to_owned()],
            main: Ok((file.to_owned(), language)),
            notes: Vec::new(),
            is_loose_document: false,
        }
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

    /// Equal for programs that differ in no more than file names and white space.
    pub fn fingerprint(&self) -> Option<[u8; 32]> {
        let digest = |bytes: &[u8]| <[u8; 32]>::from(Sha256::digest(bytes));
        let (main, language) = self.main.as_ref().ok()?;
        if matches!(language, Language::Executable | Language::Jar) {
            return fs::read(self.folder.join(main)).ok().map(|bytes| digest(&bytes));
        }
        let squeezed = |source: Source| source.text.split_whitespace().collect::<String>();
        let mut parts: Vec<_> =
            self.sources().into_iter().map(|source| digest(squeezed(source).as_bytes())).collect();
        parts.sort();
        Some(digest(&parts.concat()))
    }
}

/// The entries in order of name, and the names of the files that were taken for nobody's.
pub fn gather(paths: &[PathBuf], sandbox: &Sandbox) -> Result<(Vec<Entry>, Vec<String>)> {
    let (handed, left_out) = listing::list(paths, sandbox)?;
    let mut entries = Vec::new();
    for handed in handed {
        let entry = examine(&handed, &sandbox.new_folder()?);
        entries
            .push(entry.with_context(|| format!("cannot copy {}", shortened(&handed.name, 80)))?);
    }
    tell_namesakes_apart(&mut entries);
    entries.sort_by_cached_key(|entry| (entry.name.to_lowercase(), entry.name.clone()));
    Ok((entries, left_out))
}

pub fn one(path: &Path, sandbox: &Sandbox) -> Result<Entry> {
    examine(&listing::alone(path, path.display().to_string()), &sandbox.new_folder()?)
}

fn examine(handed: &Handed, place: &Path) -> Result<Entry> {
    let copy = Copier::copy(&handed.items, place)?;
    let mut notes = copy.notes;
    let files: Vec<_> =
        copy.files.iter().map(|file| (file.clone(), copy.folder.join(file))).collect();
    let mut programs = sources::programs(&files);
    let main = match handed.refusal.clone().or(copy.refusal) {
        Some(why) => Err(Flaw::Unusable(why)),
        None if programs.is_empty() => Err(why_no_program(&copy.files, &copy.documents)),
        None => Ok(programs.remove(0)),
    };
    if let (Ok((main, _)), [_, ..]) = (&main, &programs[..]) {
        let others = some_of(programs.iter().map(|(file, _)| file));
        let several = WORDING.msg("several-programs").with("main", shortened(main, 60));
        notes.push(several.with("others", others));
    }
    let is_loose_document = matches!(main, Err(Flaw::Missing(_)))
        && handed.items.iter().all(|(name, path)| path.is_file() && clutter::is_document(name));
    Ok(Entry {
        name: shortened(&handed.name, 100),
        origin: handed.origin.clone(),
        folder: copy.folder,
        files: copy.files,
        main,
        notes,
        is_loose_document,
    })
}

fn why_no_program(files: &[String], documents: &[String]) -> Flaw {
    if files.iter().any(|file| !clutter::is_document(file)) {
        let strange = files.iter().filter(|file| !clutter::is_document(file));
        Flaw::Unusable(WORDING.msg("unknown-kind").with("files", some_of(strange)))
    } else if files.is_empty() && documents.is_empty() {
        Flaw::Missing(WORDING.msg("empty-entry"))
    } else {
        let all = documents.iter().chain(files);
        Flaw::Missing(WORDING.msg("no-program").with("files", some_of(all)))
    }
}

/// The first few of some names, fit to be shown.
fn some_of<'a>(names: impl Iterator<Item = &'a String>) -> Value {
    const SHOWN: usize = 4;
    let shown = |(index, name): (usize, &String)| {
        if index < SHOWN { shortened(name, 60) } else { "...".to_owned() }
    };
    Value::list(names.take(SHOWN + 1).enumerate().map(shown))
}

/// `ada.py` and `ada.cpp` keep their extensions, and `v1/bot.py` and `v2/bot.py` their folders.
fn tell_namesakes_apart(entries: &mut [Entry]) {
    let renamings: [fn(&Entry, usize) -> String; 3] = [
        |entry, _| shortened(&listing::file_name(Path::new(&entry.origin)), 100),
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
