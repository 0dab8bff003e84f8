//! The word list at the desk.

use std::sync::Arc;

use super::Desk;
use super::lists::{Kind, as_cells};
use crate::files::{self, Encoding, List, Row, Verdict, WordEntry};
use crate::games;
use crate::store::ListChange;
use crate::transport::WORDING;
use crate::wire::Msg;

pub struct Words;

impl Kind for Words {
    /// The secret, and all its clues.
    type Cells = (String, String);
    type Checked = WordEntry;

    fn in_use(desk: &Desk) -> (Vec<Self::Cells>, bool) {
        let in_use = desk.in_use();
        (in_use.lists.words.iter().cloned().map(cells).collect(), in_use.are_words_from_flag)
    }

    fn read(_: &Desk, bytes: &[u8], encoding: Option<Encoding>) -> Result<List<Self::Cells>, Msg> {
        Ok(as_cells(games::vet_words(files::word_list(bytes, encoding)?), cells))
    }

    fn check(_: &Desk, rows: &[Self::Cells]) -> Vec<Verdict<WordEntry>> {
        let verdict = |Row { reading, remark, .. }| match reading {
            Some(entry) => Ok((entry, remark)),
            None => Err(remark.unwrap_or_else(|| WORDING.msg("list-failed"))),
        };
        games::vet_words(files::typed_words(rows)).rows.into_iter().map(verdict).collect()
    }

    fn name(entry: &WordEntry) -> &str {
        &entry.secret
    }

    fn apply(desk: &Desk, words: Vec<WordEntry>) -> ListChange {
        tracing::info!("{}", WORDING.msg("log-word-list").with("rows", words.len()).for_window());
        let (server, words) = (&desk.site.server, Arc::<[WordEntry]>::from(words));
        server.use_materials(games::materials(server.lang(), &words));
        let mut in_use = desk.in_use();
        (in_use.lists.words, in_use.are_words_from_flag) = (words.clone(), false);
        ListChange::Words(words)
    }
}

fn cells(WordEntry { secret, clues }: WordEntry) -> (String, String) {
    (secret, clues.join(" "))
}
