//! A class's word list at the desk.

use std::sync::Arc;

use rusqlite::Connection;

use super::lists::{Checked, Kind, as_cells};
use super::state::Desk;
use crate::classes::Class;
use crate::engine::ListedWord;
use crate::files::{List, Row, Verdict};
use crate::games;
use crate::store::{Edited, school};
use crate::text::Encoding;
use crate::transport::WORDING;
use crate::wire::Msg;

pub struct Words;

impl Kind for Words {
    /// The secret, and all its clues.
    type Cells = (String, String);
    const IS_OF_PUPILS: bool = false;

    fn in_use(desk: &Desk, class: &Class) -> (Vec<Self::Cells>, bool) {
        let from_flag = desk.words_from_flag(class);
        let words: &Arc<[ListedWord]> = from_flag.as_ref().unwrap_or(&class.words);
        (words.iter().cloned().map(cells).collect(), from_flag.is_some())
    }

    fn read(_: &Class, bytes: &[u8], encoding: Option<Encoding>) -> Result<List<Self::Cells>, Msg> {
        Ok(as_cells(games::read_words(bytes, encoding)?, cells))
    }

    fn check(_: &Class, rows: &[Self::Cells]) -> Vec<Result<Checked<Self::Cells>, Msg>> {
        let checked = |(entry, doubt): (ListedWord, _)| Checked {
            name: entry.secret,
            news: "",
            change: None,
            doubt,
            perhaps: None,
        };
        verdicts(rows).map(|verdict| verdict.map(checked)).collect()
    }

    fn store(_: &Desk, database: &Connection, class: &Class, rows: &[Self::Cells]) -> Edited<()> {
        let words = verdicts(rows).map(|it| Ok(it?.0)).collect::<Result<Vec<_>, Msg>>()?;
        school::set_words(database, class.id, &words)
    }

    fn stored(desk: &Desk, class: &Class) {
        let said = WORDING.msg("log-word-list").with("rows", class.words.len());
        tracing::info!(class = class.name, "{}", said.for_window());
        let server = &desk.site.server;
        server.use_materials(class.id, games::materials(server.lang(), &class.words));
        desk.flag_words().take_if(|(id, _)| *id == class.id);
    }
}

fn verdicts(rows: &[(String, String)]) -> impl Iterator<Item = Verdict<ListedWord>> {
    let verdict = |Row { reading, remark, .. }| match reading {
        Some(entry) => Ok((entry, remark)),
        None => Err(remark.unwrap_or_else(|| WORDING.msg("list-failed"))),
    };
    games::typed_words(rows).rows.into_iter().map(verdict)
}

fn cells(ListedWord { secret, clues }: ListedWord) -> (String, String) {
    (secret, clues.join(" "))
}
