//! A class's marks as data. The terminal, the files and the pages are drawn from these alone.

use std::fs;

use sha2::{Digest, Sha256};

use super::build::Program;
use super::copies::Pair;
use super::judge::Judge;
use super::submissions::Submission;
use crate::course::{HandIn, Source, Status};
use crate::wire::{Lang, Msg};

/// Of one source file, and of all of a submission's. No more is shown or compared.
const MOST_FILE_BYTES: usize = 100_000;
const MOST_SOURCE_BYTES: usize = 500_000;

pub struct Marks<J: Judge> {
    /// In local time.
    pub date: String,
    pub seed: u64,
    pub lang: Lang,
    /// Of the class list's other columns.
    pub list_headings: Vec<String>,
    /// What the teacher should look into.
    pub remarks: Vec<String>,
    pub overview: J::Overview,
    /// One for each submission and for each pupil without one, in order of name.
    pub rows: Vec<Row<J::Mark>>,
    /// Likely copies, the closest first. They are for the teacher alone.
    pub pairs: Vec<Pair>,
}

pub struct Row<Mark> {
    pub name: String,
    /// A key that sorts as a register does, if they are on the class list.
    pub register_order: Option<String>,
    /// A cell for each of the list's headings.
    pub details: Vec<String>,
    /// Any doubt about whose work it is. It may name other pupils, so it is for the teacher alone.
    pub ownership: Option<String>,
    pub hand_in: Option<HandIn>,
    pub result: Result<Mark, Unmarked>,
}

pub struct Unmarked {
    pub status: Status,
    pub why: String,
    /// The start of what the compiler said, if anything.
    pub message: String,
    /// This computer is at fault, and not the submission.
    pub is_ours: bool,
}

impl<J: Judge> Marks<J> {
    pub fn say(&self, msg: Msg) -> String {
        msg.in_lang(self.lang)
    }
}

impl<Mark> Row<Mark> {
    /// All that the teacher should know, a sentence for each thing. `judged` is the judge's part.
    pub fn notes(&self, judged: impl FnOnce(&Mark) -> Vec<String>) -> Vec<String> {
        let mut notes = match &self.result {
            Ok(mark) => judged(mark),
            Err(unmarked) => Vec::from_iter(self.hand_in.as_ref().map(|_| unmarked.why.clone())),
        };
        notes.extend(
            self.ownership.iter().chain(self.hand_in.iter().flat_map(|it| &it.notes)).cloned(),
        );
        notes
    }
}

impl HandIn {
    pub fn of(submission: &Submission, program: Option<&Program>, lang: Lang) -> HandIn {
        let main = submission.main.as_ref().ok();
        let mut sources = submission.sources();
        sources.sort_by_key(|source| main.is_none_or(|(main, _)| source.path != *main));
        let (mut room, mut are_sources_cut) = (MOST_SOURCE_BYTES, false);
        for Source { text, .. } in &mut sources {
            let most = room.min(MOST_FILE_BYTES).min(text.len());
            let end = (0..=most).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
            are_sources_cut |= end < text.len();
            *text = text[..end].replace("\r\n", "\n").replace('\r', "\n");
            room -= end;
        }
        let built = main.filter(|(_, it)| !it.has_source());
        let bytes = built.and_then(|(main, _)| fs::read(submission.folder.join(main)).ok());
        let leniencies = program.map(Program::leniencies).unwrap_or_default();
        let notes = submission.doubt.iter().chain(&submission.notes).chain(&leniencies);
        HandIn {
            name: submission.name.clone(),
            origin: submission.origin.clone(),
            files: submission.files.clone(),
            passed_over: submission.passed_over.clone(),
            sources,
            are_sources_cut,
            is_doubtful: submission.doubt.is_some(),
            checksum: bytes.map(|bytes| Sha256::digest(bytes).into()),
            notes: notes.map(|note| note.in_lang(lang)).collect(),
        }
    }
}
