//! The teacher's word files, checked against the rules of fair play.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::engine::Puzzle;
use crate::files::{self, WordEntry};
use crate::games::verbosity::unfair_clue;

#[derive(clap::Args)]
pub struct Flags {
    /// The word list that the server gets with --words
    file: PathBuf,
}

pub fn show(flags: &Flags) -> Result<()> {
    let mut out = std::io::stdout().lock();
    for Puzzle { secret, clues } in read_list(Some(&flags.file))? {
        let clues = if clues.is_empty() { "(no clues)".to_owned() } else { clues.join(", ") };
        writeln!(out, "{secret}: {clues}")?;
    }
    Ok(())
}

pub fn read_list(path: Option<&Path>) -> Result<Vec<Puzzle>> {
    let Some(path) = path else { return Ok(Vec::new()) };
    files::read_words(path)?.into_iter().map(|entry| check(path, entry)).collect()
}

pub fn read_puzzle(path: &Path) -> Result<Puzzle> {
    check(path, files::read_puzzle(path)?)
}

fn check(path: &Path, WordEntry { line, secret, clues }: WordEntry) -> Result<Puzzle> {
    let puzzle = Puzzle { secret, clues };
    if let Some(clue) = unfair_clue(&puzzle) {
        bail!(
            "{}: line {line}: the clue \"{clue}\" is, contains or spells the secret; change or remove that clue",
            path.display()
        );
    }
    Ok(puzzle)
}
