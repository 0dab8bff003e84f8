//! What the commands that read a teacher's list have in common.

use std::io::Write;
use std::path::Path;

use super::WORDING;
use crate::files::{List, Source, encoding_named};
use crate::text::Encoding;
use crate::wire::{Lang, Msg};

#[derive(clap::Args)]
pub struct FileEncoding {
    /// The encoding of a list that is not in Unicode, such as windows-1250 [default: guessed]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<Encoding>,
}

fn parse_encoding(name: &str) -> Result<Encoding, &'static str> {
    encoding_named(name).ok_or("give a name such as windows-1252, windows-1250 or macintosh")
}

impl FileEncoding {
    pub fn source<'a>(&self, path: &'a Path, lang: Lang) -> Source<'a> {
        Source { path, encoding: self.encoding, lang }
    }
}

/// Every remark with the text of its row, on standard error.
pub fn print_remarks<T>(source: Source<'_>, list: &List<T>) -> std::io::Result<()> {
    let remarks = list.all_remarks().into_iter().chain(advice_on_encoding(list));
    let text: String = remarks.map(|remark| source.say(&remark) + "\n").collect();
    std::io::stderr().write_all(text.as_bytes())
}

/// For a window that pupils can see. `command` is the one that shows the rows themselves.
pub fn brief_remarks<T>(source: Source<'_>, list: &List<T>, command: &'static str) -> Vec<String> {
    let mut remarks = list.brief_remarks();
    remarks.extend(advice_on_encoding(list));
    if !remarks.is_empty() {
        remarks.push(WORDING.msg("see-reading").with("command", command));
    }
    remarks.iter().map(|remark| source.say(remark)).collect()
}

fn advice_on_encoding<T>(list: &List<T>) -> Option<Msg> {
    list.is_encoding_guessed.then(|| WORDING.msg("name-encoding"))
}
