//! A class's list at the desk.

use rusqlite::Connection;

use super::lists::{Checked, Kind, as_cells};
use super::state::Desk;
use crate::classes::import::{self, News, Planned, Row};
use crate::classes::{Class, Listing};
use crate::files::{List, Person};
use crate::players::naming;
use crate::store::{Edited, pupils, school};
use crate::text::Encoding;
use crate::text::visible;
use crate::transport::WORDING;
use crate::wire::Msg;

pub struct Pupils;

impl Kind for Pupils {
    /// The first name, the surname, and the playing name if it is settled. Then two that the page
    /// only hands back: the pupil's id, and their listing.
    type Cells = [String; 5];
    const IS_OF_PUPILS: bool = true;

    fn in_use(_: &Desk, class: &Class) -> (Vec<Self::Cells>, bool) {
        (class.listed().map(Row::of).map(cells).collect(), false)
    }

    fn read(
        class: &Class,
        bytes: &[u8],
        encoding: Option<Encoding>,
    ) -> Result<List<Self::Cells>, Msg> {
        let list = naming::class_list(bytes, encoding)?;
        let listings = Listing::of_all(&list.readings().collect::<Vec<_>>());
        let mut rows = import::rows_of(class, listings).into_iter();
        Ok(as_cells(list, |_| rows.next().map(cells).unwrap_or_default()))
    }

    fn check(class: &Class, rows: &[Self::Cells]) -> Vec<Result<Checked<Self::Cells>, Msg>> {
        let checked = |Planned { row, name, news, doubt, perhaps }| {
            let before = row.pupil.and_then(|id| class.pupil(id)).filter(|_| news == News::Changed);
            let described = |it: &Person| format!("{} ({})", it.full_name(), it.nickname);
            Checked {
                name: name.shown().clone(),
                news: news.word(),
                change: before.map(|it| [&it.person, &row.person].map(described).join(" → ")),
                doubt,
                perhaps: perhaps.and_then(|row| {
                    Some((class.pupil(row.pupil?)?.person.full_name(), cells(row)))
                }),
            }
        };
        plan(class, rows).into_iter().map(|planned| planned.map(checked)).collect()
    }

    fn store(
        desk: &Desk,
        database: &Connection,
        class: &Class,
        rows: &[Self::Cells],
    ) -> Edited<()> {
        let plan = plan(class, rows).into_iter().collect::<Result<Vec<_>, _>>()?;
        let before = desk.site.server.school();
        // The first class goes on with the words that were in use, even if they came with a flag.
        let is_first = !before.has_a_list() && before.class(class.id).is_none();
        if let Some(words) = desk.words_from_flag(before.entrance()).filter(|_| is_first) {
            school::set_words(database, class.id, &words)?;
        }
        pupils::set_list(database, class, &plan, desk.site.teacher_key)
    }

    fn stored(_: &Desk, class: &Class) {
        let said = WORDING.msg("log-class-list").with("rows", class.listed().count());
        tracing::info!(class = class.name, "{}", said.for_window());
    }
}

fn plan(class: &Class, rows: &[[String; 5]]) -> Vec<Result<Planned, Msg>> {
    import::plan(class, &rows.iter().map(as_typed).collect::<Vec<_>>())
}

fn cells(Row { person, pupil, listing }: Row) -> [String; 5] {
    let id = pupil.map(|id| id.to_string()).unwrap_or_default();
    let listing = listing.and_then(|it| serde_json::to_string(&it).ok()).unwrap_or_default();
    [person.first_name, person.surname, person.nickname, id, listing]
}

/// What the teacher has typed is not guessed at. It only loses what no terminal could show.
fn as_typed([first_name, surname, nickname, id, listing]: &[String; 5]) -> Row {
    let [first_name, surname, nickname] = [first_name, surname, nickname]
        .map(|cell| visible(cell).split_whitespace().collect::<Vec<_>>().join(" "));
    let person = Person { first_name, surname, nickname };
    Row { person, pupil: id.parse().ok(), listing: serde_json::from_str(listing).ok() }
}
