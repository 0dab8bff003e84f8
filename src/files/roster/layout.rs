//! Finds a class list's header, and the columns that hold the names.

use std::cmp::Reverse;
use std::collections::HashSet;

use regex::regex;

use super::first_names::is_common;
use super::heading::Heading;
use super::person::{Order, could_be_name, has_several_names};
use crate::files::record::{Record, is_among, most, squash, width};

/// How far down a header may be that has one known heading and looks like the row above it.
const MOST_TITLES: usize = 3;

#[derive(Default)]
pub struct Layout {
    /// The columns of the name, from left to right. A list of nicknames has none.
    pub names: Vec<usize>,
    pub order: Order,
    /// If the header does not state the order, it is only the custom, and the names overrule it.
    pub is_order_stated: bool,
    pub nickname: Option<usize>,
    pub role: Option<usize>,
    /// Empty if the list has no header.
    pub headings: Vec<String>,
}

impl Layout {
    /// The place of the row with the most headings, and what they say.
    pub fn of_header(records: &[Record]) -> Option<(usize, Layout)> {
        let scored = (0..records.len()).map(|index| (header_score(records, index), Reverse(index)));
        let (1.., Reverse(index)) = scored.max()? else { return None };
        // One heading over several columns is no more than a title.
        let is_title =
            records[index].has_one_cell() && most(&records[index + 1..], |it| !it.has_one_cell());
        Some((
            index,
            Layout::headed(records[index].cells.clone(), &records[index + 1..])
                .filter(|_| !is_title)?,
        ))
    }

    fn headed(headings: Vec<String>, rows: &[Record]) -> Option<Layout> {
        use Heading::{Both, FirstName, Name, Nickname, Pupil, Role, Surname, Username};
        let known: Vec<_> = headings.iter().map(|cell| Heading::of(cell)).collect();
        let find = |wanted| known.iter().position(|&heading| heading == Some(wanted));
        let whole_name = known.iter().zip(0..).find_map(|(heading, column)| match (*heading)? {
            Both(order) => Some((vec![column], order, true)),
            Pupil(order) => Some((vec![column], order, false)),
            _ => None,
        });
        let (nickname, role) = (find(Nickname).or(find(Username)), find(Role));
        let columns = (find(FirstName), find(Surname), find(Name), whole_name);
        let called = |name: &str| headings.iter().position(|cell| squash(cell) == name);
        // In GitHub Classroom's roster, `name` is whatever the pupil's profile says. It is used only
        // where the teacher's `identifier` is a number or an address.
        let has_names = |&column: &usize| most(rows, |row| could_be_name(row.cell(column)));
        let columns = match called("githubusername").and(called("identifier")).filter(has_names) {
            Some(column) => (None, None, Some(column), None),
            None => columns,
        };
        // In blind marking, Moodle's worksheet has no other name than "Participant 71".
        let is_anonymous = |&column: &usize| {
            most(rows, |row| regex!(r"^Part(icipant|ecipante) \d+$").is_match(row.cell(column)))
        };
        let participant = called("identifier").or(called("identificativo")).filter(is_anonymous);
        let (names, order, is_order_stated) = match columns {
            (Some(first_name), Some(surname), ..)
            | (None, Some(surname), Some(first_name), _)
            | (Some(first_name), None, Some(surname), _) => match surname < first_name {
                true => (vec![surname, first_name], Order::SurnameFirst, true),
                false => (vec![first_name, surname], Order::SurnameLast, true),
            },
            (.., Some(whole_name)) => whole_name,
            (_, _, Some(column), _) => (vec![column], Order::SurnameLast, false),
            (Some(column), ..) => (vec![column], Order::FirstNameOnly, true),
            (_, Some(column), ..) => (vec![column], Order::SurnameOnly, true),
            _ if participant.is_some() => (Vec::from_iter(participant), Order::FirstNameOnly, true),
            _ => nickname.map(|_| (Vec::new(), Order::FirstNameOnly, true))?,
        };
        Some(Layout { names, order, is_order_stated, nickname, role, headings })
    }

    /// With no header to go by, the columns of names are found by what is in them.
    pub fn inferred(mut records: Vec<&Record>) -> Option<Layout> {
        if most(&records, |record| !record.has_one_cell()) {
            records.retain(|record| !record.has_one_cell());
        }
        let width = records.iter().map(|record| record.cells.len()).max()?;
        let columns_of = |is_name: fn(&str) -> bool| -> Vec<usize> {
            (0..width).filter(|&column| most(&records, |it| is_name(it.cell(column)))).collect()
        };
        let mut names = columns_of(could_be_name);
        if names.len() > 1 {
            names.retain(|&column| !is_category(&records, column));
        }
        if names.is_empty() {
            // Names such as pc01 count only when there are no better ones.
            names = columns_of(|it| it.starts_with(char::is_alphabetic) && !it.contains('@'));
        }
        // Next to a column of whole names, the other is something else.
        let is_whole = |&at: &usize| {
            records.len() > 2 && records.iter().all(|record| has_several_names(record.cell(at)))
        };
        let is_clear = names.len() == 1 || names.len() == 2 && !names.iter().any(is_whole);
        is_clear.then(|| Layout { names, ..Layout::default() })
    }

    pub fn name_cells<'a>(&self, record: &'a Record) -> Vec<&'a str> {
        self.names.iter().map(|&column| record.cell(column)).collect()
    }

    pub fn other_columns(&self, records: &[Record]) -> impl Iterator<Item = usize> {
        let only_nickname = self.nickname.filter(|_| self.names.is_empty());
        let columns =
            0..if self.headings.is_empty() { width(records) } else { self.headings.len() };
        columns.filter(move |at| !self.names.contains(at) && only_nickname != Some(*at))
    }

    /// Whether pupils may be in columns that are not read: a second class, or the first names
    /// next to a surname that was taken for a heading.
    pub fn overlooks_names(&self, records: &[Record]) -> bool {
        let mut others = self.headings.iter().zip(0..).filter(|(_, it)| !self.names.contains(it));
        others.any(|(heading, column)| {
            let is_repeated = self.names.iter().any(|&it| self.headings[it] == *heading);
            let is_unknown = self.names.len() < 2 && Heading::of(heading).is_none();
            is_repeated || is_unknown && records.iter().any(|it| is_common(it.cell(column)))
        })
    }
}

/// How many headings a row has. "Student" all the way down a column is a value, not a heading.
pub fn header_score(records: &[Record], index: usize) -> usize {
    let record = &records[index];
    let [above, below] = [index.checked_sub(1), Some(index + 1)].map(|at| records.get(at?));
    let is_heading = |&(column, cell): &(usize, &String)| {
        Heading::of(cell)
            .is_some_and(|it| index == 0 || it != Heading::Other && it != Heading::Role)
            && ![above, below].iter().flatten().any(|it| it.cell(column) == *cell)
    };
    let headings: Vec<_> = record.cells.iter().enumerate().filter(is_heading).collect();
    let is_in_the_list = |above: &Record| {
        let is_alike = above.filled().count() == record.filled().count();
        is_alike && !above.stands_apart && (index > MOST_TITLES || !record.has_one_cell())
    };
    match headings[..] {
        // One heading alone could be a pupil, such as Nick.
        [(_, only)] if is_among("nick first last player alias", &squash(only)) => 0,
        [_] if above.is_some_and(is_in_the_list) || record.filled().any(is_common) => 0,
        _ => headings.len(),
    }
}

/// Whether a column only repeats a few values, such as "yes" and "no".
fn is_category(records: &[&Record], column: usize) -> bool {
    let values: HashSet<_> = records.iter().map(|record| record.cell(column)).collect();
    values.len() <= 2 && records.len() >= 3 * values.len() && !values.into_iter().any(is_common)
}
