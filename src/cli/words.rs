//! `recess words`, and the word list as the other commands take it.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::engine::{Materials, Reading};
use crate::games::GAMES;
use crate::wire::Lang;

#[derive(clap::Args)]
pub struct Flags {
    /// The word list that the server gets with --words
    file: PathBuf,
}

pub fn show(flags: &Flags) -> Result<()> {
    let mut out = std::io::stdout().lock();
    let (_, reading) = read_materials(Lang::default(), Some(&flags.file))?;
    Ok(reading.rows.iter().try_for_each(|row| writeln!(out, "{row}"))?)
}

/// Gives the word list, if there is one, to each game that reads files.
pub fn read_materials(lang: Lang, words: Option<&Path>) -> Result<(Materials, Reading)> {
    let (mut materials, mut all) = (Materials::new(lang), Reading::default());
    for (reader, path) in GAMES.iter().filter_map(|game| game.file_reader().zip(words)) {
        let reading = reader.read_words(path, &mut materials)?;
        all.rows.extend(reading.rows);
        all.summary.extend(reading.summary);
    }
    Ok((materials, all))
}
