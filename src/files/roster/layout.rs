//! Finds a class list's header, and the columns that hold the names.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::first_names;
use super::heading::Heading;
use super::person::{self, Order};
use crate::files::table::{Record, most};

/// How far down a header may be that has one known heading and looks like the row above it.
const MOST_TITLES: usize = 3;

pub struct Layout {
    pub names: NameColumns,
    pub nickname: Option<usize>,
    pub role: Option<usize>,
    /// Empty if the list has no header.
    pub headings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameColumns {
    Apart {
        first_name: usize,
        surname: usize,
    },
    /// Unless the heading `stated` the order, it is only the custom, and the names may overrule it.
    Together {
        column: usize,
        order: Order,
        stated: bool,
    },
    Absent,
}

impl Layout {
    /// The place of the row with the most headings, and what they say.
    pub fn of_header(records: &[Record]) -> Option<(usize, Layout)> {
        let scored = (0..records.len()).map(|index| (header_score(records, index), Reverse(index)));
        let (1.., Reverse(index)) = scored.max()? else { return None };
        // One heading over several columns is no more than a title.
        let is_title =
            records[index].has_one_cell() && most(&records[index + 1..], |it| !it.has_one_cell());
        Some((index, Layout::headed(&records[index]).filter(|_| !is_title)?))
    }

    fn headed(header: &Record) -> Option<Layout> {
        let headings: Vec<_> = header.cells.iter().map(|cell| Heading::of(cell)).collect();
        let find = |wanted| headings.iter().position(|&heading| heading == Some(wanted));
        let together = |column, order, stated| NameColumns::Together { column, order, stated };
        let whole_name = headings.iter().zip(0..).find_map(|(heading, column)| match (*heading)? {
            Heading::Both(order) => Some(together(column, order, true)),
            Heading::Pupil(order) => Some(together(column, order, false)),
            _ => None,
        });

        let columns = (find(Heading::FirstName), find(Heading::Surname), find(Heading::Name));
        let names = match (columns, whole_name) {
            ((Some(first_name), Some(surname), _), _)
            | ((None, Some(surname), Some(first_name)), _)
            | ((Some(first_name), None, Some(surname)), _) => {
                NameColumns::Apart { first_name, surname }
            }
            (_, Some(whole_name)) => whole_name,
            ((_, _, Some(column)), _) => together(column, Order::SurnameLast, false),
            ((Some(column), _, _), _) => together(column, Order::FirstNameOnly, true),
            ((_, Some(column), _), _) => together(column, Order::SurnameOnly, true),
            _ => NameColumns::Absent,
        };
        let nickname = find(Heading::Nickname).or_else(|| find(Heading::Username));
        let (role, headings) = (find(Heading::Role), header.cells.clone());
        let is_usable = nickname.is_some() || names != NameColumns::Absent;
        is_usable.then_some(Layout { names, nickname, role, headings })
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
        let mut columns = columns_of(could_be_name);
        if columns.len() > 1 {
            columns.retain(|&column| !is_category(&records, column));
        }
        if columns.is_empty() {
            // Names such as pc01 count only when there are no better ones.
            columns = columns_of(|it| it.starts_with(char::is_alphabetic) && !it.contains('@'));
        }
        // Next to a column of whole names, the other is something else.
        let is_whole = |column| {
            records.len() > 2 && records.iter().all(|it| person::has_several_names(it.cell(column)))
        };
        let names = match columns[..] {
            [column] => NameColumns::Together { column, order: Order::SurnameFirst, stated: false },
            [surname, first_name] if !is_whole(surname) && !is_whole(first_name) => {
                NameColumns::Apart { first_name, surname }
            }
            _ => return None,
        };
        Some(Layout { names, nickname: None, role: None, headings: Vec::new() })
    }

    /// From left to right.
    pub fn name_columns(&self) -> Vec<usize> {
        match self.names {
            NameColumns::Apart { first_name, surname } => {
                vec![first_name.min(surname), first_name.max(surname)]
            }
            NameColumns::Together { column, .. } => vec![column],
            NameColumns::Absent => Vec::from_iter(self.nickname),
        }
    }

    /// Whether pupils may be in columns that are not read: a second class, or the first names
    /// next to a surname that was taken for a heading.
    pub fn overlooks_names(&self, records: &[Record]) -> bool {
        let read = self.name_columns();
        let is_repeated = |heading: &String| read.iter().any(|&it| self.headings[it] == *heading);
        let mut others = self.headings.iter().zip(0..).filter(|(_, it)| !read.contains(it));
        others.any(|(heading, column)| {
            let has_first_name = |it: &Record| first_names::is_common(it.cell(column));
            let is_unknown = read.len() == 1 && Heading::of(heading).is_none();
            is_repeated(heading) || is_unknown && records.iter().any(has_first_name)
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
        [(_, only)] if Heading::is_also_a_name(only) => 0,
        [_] if above.is_some_and(is_in_the_list) || record.filled().any(first_names::is_common) => {
            0
        }
        _ => headings.len(),
    }
}

/// Whether a column only repeats a few values, such as "yes" and "no".
fn is_category(records: &[&Record], column: usize) -> bool {
    let values: HashSet<_> = records.iter().map(|record| record.cell(column)).collect();
    let is_first_name = |value: &&str| first_names::is_common(value);
    values.len() <= 2 && records.len() >= 3 * values.len() && !values.iter().any(is_first_name)
}

pub fn could_be_name(cell: &str) -> bool {
    let name = person::words(cell).concat();
    // One letter is a class section or a sex, except in scripts where it is a whole name.
    name.len() > 1
        && name.contains(char::is_alphabetic)
        && !name.contains(|c: char| c.is_numeric() || c == '@')
}
