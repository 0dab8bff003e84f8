//! `recess words`, and the word list as the other commands take it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::WORDING;
use super::reading::{self, FileEncoding};
use crate::engine::Materials;
use crate::files::{self, List, Source, WordEntry};
use crate::games;
use crate::wire::Lang;

#[derive(clap::Args)]
pub struct Flags {
    /// The word list that the server gets with --words
    file: PathBuf,
    #[command(flatten)]
    encoding: FileEncoding,
    /// The language of the remarks
    #[arg(long, value_name = "en|it", default_value = "en", value_parser = super::parse_lang)]
    lang: Lang,
}

pub fn show(flags: &Flags) -> Result<()> {
    let source = flags.encoding.source(&flags.file, flags.lang);
    let list = read(source)?;
    let no_clues = WORDING.msg("without-clues").in_lang(flags.lang);
    let row = |WordEntry { secret, clues }: &WordEntry| match clues.is_empty() {
        true => format!("{secret}: {no_clues}\n"),
        false => format!("{secret}: {}\n", clues.join(", ")),
    };
    let shown =
        std::io::stdout().write_all(list.readings().map(row).collect::<String>().as_bytes());
    reading::print_remarks(source, &list)?;
    Ok(shown?)
}

/// Gives the word list, if there is one, to each game that reads files.
pub fn read_materials(lang: Lang, words: Option<Source<'_>>) -> Result<(Materials, Vec<String>)> {
    let (words, remarks) = words.map(read_with_remarks).transpose()?.unwrap_or_default();
    Ok((games::materials(lang, &words), remarks))
}

/// What it has to say of the list gives away no secret, since the window may be on the projector.
pub fn read_with_remarks(source: Source<'_>) -> Result<(Vec<WordEntry>, Vec<String>)> {
    let list = read(source)?;
    let words: Vec<WordEntry> = list.readings().cloned().collect();
    let summary = games::file_readers().flat_map(|reader| reader.describe_words(&words));
    let mut remarks: Vec<String> = summary.map(|it| it.in_lang(source.lang)).collect();
    remarks.extend(reading::brief_remarks(source, &list, "words"));
    Ok((words, remarks))
}

fn read(source: Source<'_>) -> Result<List<WordEntry>> {
    source.read_list(files::word_list).map(games::vet_words)
}
