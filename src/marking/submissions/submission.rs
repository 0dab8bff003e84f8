//! What one pupil handed in, once it has been copied and its program found.

use std::path::PathBuf;

use anyhow::Result;

use crate::course::Source;
use crate::marking::language::Language;
use crate::marking::matching::Clue;
use crate::wire::Msg;

pub struct Submission {
    /// After its file or folder, and unlike any other submission's.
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
    pub(in crate::marking) clue: Clue,
    /// A lone document, which may be the teacher's own.
    pub(in crate::marking) is_loose_document: bool,
}

pub enum Flaw {
    /// It is empty.
    Missing(Msg),
    /// Something was handed in, but it cannot be used.
    Unusable(Msg),
}

impl Submission {
    pub(in crate::marking) fn of_one_file(
        folder: PathBuf,
        file: &str,
        language: Language,
    ) -> Submission {
        Submission {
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
        let files = self
            .files
            .iter()
            .filter(|&file| language.owns(file) || language.has_source() && file == main);
        files.filter_map(|file| Source::read(file, &self.folder.join(file))).collect()
    }
}
