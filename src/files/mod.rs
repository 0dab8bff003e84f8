//! The teacher's files: the class list, the word list and the file game's puzzle.
//!
//! They are read as people really save them. [`text`] deals with the encoding and [`table`] with
//! the separators; [`roster`] and [`words`] then work out what the rows mean. Where that is in
//! doubt, the error names the file, the line, the cause and what to do.

mod roster;
mod table;
mod text;
mod words;

use std::path::Path;

use anyhow::{Result, anyhow};

pub use roster::Pupil;
use table::Row;
pub use words::WordEntry;

/// Reads a class list, and gives each pupil a name of their own to play under.
///
/// `identity` returns `None` for a name that is not allowed, and otherwise a key that is equal for
/// names that count as the same.
pub fn read_roster(path: &Path, identity: &dyn Fn(&str) -> Option<String>) -> Result<Vec<Pupil>> {
    read(path, |rows| roster::pupils(rows, identity))
}

/// Reads a word list: one secret a line, each optionally followed by its clues.
pub fn read_words(path: &Path) -> Result<Vec<WordEntry>> {
    read(path, words::list)
}

/// Reads the file game's puzzle: the secret, then its clues, on as many lines as they like.
pub fn read_puzzle(path: &Path) -> Result<WordEntry> {
    read(path, words::puzzle)
}

fn read<T>(path: &Path, interpret: impl FnOnce(Vec<Row>) -> Result<T>) -> Result<T> {
    text::read(path)
        .and_then(|text| table::rows(&text))
        .and_then(interpret)
        .map_err(|fault| anyhow!("{}: {fault}", path.display()))
}

/// Saves `contents` as a file called `sample.csv` and reads it back, with any error as its message.
#[cfg(test)]
fn read_sample<T>(
    contents: impl AsRef<[u8]>,
    reader: impl FnOnce(&Path) -> Result<T>,
) -> Result<T, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sample.csv");
    std::fs::write(&path, contents).unwrap();
    reader(&path).map_err(|error| error.to_string())
}

#[cfg(test)]
#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, String>, expected: &str) {
    let message = result.unwrap_err();
    assert!(message.contains("sample.csv: ") && message.contains(expected), "{message}");
}
