//! Reading the teacher's files, and writing spreadsheets.
//!
//! [`plain_text`], [`sheet`] and [`table`] turn bytes into records. [`roster`] says what they mean
//! in a class list, and a game may read lists of its own. A row that is left out or doubtful gets a
//! remark, and the rest is still read.

mod list;
mod plain_text;
pub mod record;
mod roster;
mod sheet;
mod spreadsheet;
pub mod table;
mod whole;

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::anyhow;

use crate::text::Encoding;
use crate::wire::{Lang, Msg, Value, Wording, wording};
pub use list::{List, Row, Verdict};
pub use plain_text::{clean, encoding_named};
pub use roster::{Person, Pupil, capitalised, class_list};
pub use spreadsheet::{Cell, Separator, SheetFormat, Spreadsheet, TooManyRows};
pub use whole::{fill_whole, write_whole};

static WORDING: Wording = wording!();

pub const MAX_BYTES: usize = 4 << 20;

type Reader<T> = fn(&[u8], Option<Encoding>) -> Result<T, Msg>;

/// A file that was named on the command line, and the language in which to speak of it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub encoding: Option<Encoding>,
    pub lang: Lang,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a Path, lang: Lang) -> Source<'a> {
        Source { path, encoding: None, lang }
    }

    pub fn read<T>(self, reader: Reader<T>) -> anyhow::Result<T> {
        let mut bytes = Vec::new();
        let opened = File::open(self.path);
        let read = opened.and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        let fault = |error: std::io::Error| match error.kind() {
            _ if self.path.is_dir() => WORDING.msg("folder"),
            ErrorKind::NotFound => WORDING.msg("no-file"),
            _ => WORDING.msg("unreadable").with("error", Value::text(error)),
        };
        let contents = read.map_err(fault).and_then(|_| reader(&bytes, self.encoding));
        contents.map_err(|fault| anyhow!(self.say(&fault)))
    }

    /// A list of which nothing could be read is an error, which has the remarks in it.
    pub fn read_list<T>(self, reader: Reader<List<T>>) -> anyhow::Result<List<T>> {
        let list = self.read(reader)?;
        if list.readings().next().is_some() {
            return Ok(list);
        }
        let remarks = [WORDING.msg("nothing-read")].into_iter().chain(list.all_remarks());
        Err(anyhow!(remarks.map(|it| self.say(&it)).collect::<Vec<_>>().join("\n")))
    }

    pub fn say(self, remark: &Msg) -> String {
        format!("{}: {}", self.path.display(), remark.in_lang(self.lang))
    }
}
