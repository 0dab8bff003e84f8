//! `recess words`, and the word list as the other commands take it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::WORDING;
use super::list_file::{self, FileEncoding};
use crate::engine::ListedWord;
use crate::engine::Materials;
use crate::files::Source;
use crate::games;
use crate::wire::Lang;

#[derive(clap::Args)]
pub struct Flags {
    /// The word list that the server gets with --words
    file: PathBuf,
    #[command(flatten)]
    encoding: FileEncoding,
    /// The language of the remarks
    #[arg(long, value_name = "en|it", default_value = "en", value_parser = super::language::parse_lang)]
    lang: Lang,
}

pub fn show(flags: &Flags) -> Result<()> {
    let source = flags.encoding.source(&flags.file, flags.lang);
    let list = source.read_list(games::read_words)?;
    let no_clues = WORDING.msg("without-clues").in_lang(flags.lang);
    let row = |ListedWord { secret, clues }: &ListedWord| match clues.is_empty() {
        true => format!("{secret}: {no_clues}\n"),
        false => format!("{secret}: {}\n", clues.join(", ")),
    };
    let shown =
        std::io::stdout().write_all(list.readings().map(row).collect::<String>().as_bytes());
    list_file::print_remarks(source, &list)?;
    Ok(shown?)
}

/// Gives the word list, if there is one, to each game that reads files.
pub fn read_materials(lang: Lang, words: Option<Source<'_>>) -> Result<(Materials, Vec<String>)> {
    let (words, remarks) = words.map(read_with_remarks).transpose()?.unwrap_or_default();
    Ok((games::materials(lang, &words), remarks))
}

/// What it has to say of the list gives away no secret, since the window may be on the projector.
pub fn read_with_remarks(source: Source<'_>) -> Result<(Vec<ListedWord>, Vec<String>)> {
    let list = source.read_list(games::read_words)?;
    let words: Vec<ListedWord> = list.readings().cloned().collect();
    let summary = games::describe_words(&words).into_iter();
    let mut remarks: Vec<String> = summary.map(|it| it.in_lang(source.lang)).collect();
    remarks.extend(list_file::brief_remarks(source, &list, "words"));
    Ok((words, remarks))
}
