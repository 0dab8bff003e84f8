//! Turns the rows of a class list into pupils.

mod first_names;
mod heading;
mod layout;
mod person;
mod playing_names;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail, ensure};

use super::table::{Row, quote};
use layout::{Layout, NameColumns};
use person::{Order, Person};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pupil {
    pub line: usize,
    /// The first name and then the surname, or the nickname if the list has nothing else.
    pub full_name: String,
    /// The name to play under, which nobody else in the list has.
    pub name: String,
    /// The list's other columns, such as a student number: each heading, if any, with this cell.
    pub details: Vec<(String, String)>,
}

/// What one row says about a pupil.
struct Entry {
    line: usize,
    person: Person,
    nickname: String,
}

pub fn pupils(rows: Vec<Row>, identity: &dyn Fn(&str) -> Option<String>) -> Result<Vec<Pupil>> {
    let (layout, rows) = layout::discover(rows)?;
    let order = name_order(&layout, &rows);
    let mut entries = Vec::new();
    for row in &rows {
        entries.extend(entry(row, &layout, order)?);
    }
    ensure!(!entries.is_empty(), layout::NO_PUPILS);

    let names = playing_names::assign(&entries, identity)?;
    let others = other_columns(&layout, &rows);
    let pupils = entries.into_iter().zip(names).map(|(entry, name)| {
        let full_name =
            if entry.person.is_nameless() { entry.nickname } else { entry.person.full_name() };
        let row = rows.iter().find(|row| row.line == entry.line);
        let details = row.map(|row| details(row, &layout, &others)).unwrap_or_default();
        Pupil { line: entry.line, full_name, name, details }
    });
    Ok(pupils.collect())
}

/// The columns that have something in them, other than the names.
fn other_columns(layout: &Layout, rows: &[Row]) -> Vec<usize> {
    let is_name = |other| match layout.names {
        NameColumns::Apart { first_name, surname } => other == first_name || other == surname,
        NameColumns::Together { column, .. } => other == column,
        NameColumns::Absent => Some(other) == layout.nickname,
    };
    let is_used = |column| rows.iter().any(|row| !row.cell(column).is_empty());
    (0..layout.width).filter(|&column| !is_name(column) && is_used(column)).collect()
}

fn details(row: &Row, layout: &Layout, columns: &[usize]) -> Vec<(String, String)> {
    let heading = |column: usize| layout.headings.get(column).cloned().unwrap_or_default();
    columns.iter().map(|&column| (heading(column), row.cell(column).to_owned())).collect()
}

/// One order holds for the whole list, so that the common names in it speak for the rare ones.
fn name_order(layout: &Layout, rows: &[Row]) -> Order {
    match layout.names {
        NameColumns::Together { column, order, stated: false } => {
            Order::evident(rows.iter().map(|row| row.cell(column))).unwrap_or(order)
        }
        NameColumns::Together { order, .. } => order,
        NameColumns::Apart { .. } | NameColumns::Absent => Order::SurnameFirst,
    }
}

/// The pupil in a row, or `None` for a row that is only ruled and numbered.
fn entry(row: &Row, layout: &Layout, order: Order) -> Result<Option<Entry>> {
    let line = row.line;
    let nickname = layout.nickname.map_or("", |column| row.cell(column)).to_owned();
    let person = match layout.names {
        NameColumns::Apart { first_name, surname } => {
            let person = Person::new(name_in(row, first_name)?, name_in(row, surname)?);
            ensure!(
                !person.first_name.is_empty() || person.is_nameless() || !nickname.is_empty(),
                "line {line}: {} has no first name; give it a column of its own as in the other rows, or start the line with # if it is not a pupil",
                row.quoted()
            );
            person
        }
        NameColumns::Together { column, .. } => {
            ensure!(
                row.filled().count() <= layout.width,
                "line {line}: {} has more cells than the header; if a name has a comma in it, put the name in quotes",
                row.quoted()
            );
            Person::from_full_name(name_in(row, column)?, order)
        }
        NameColumns::Absent => Person::default(),
    };
    if !person.is_nameless() || !nickname.is_empty() {
        return Ok(Some(Entry { line, person, nickname }));
    }
    ensure!(
        !row.filled().any(|cell| layout::could_be_name(cell) || cell.contains('@')),
        "line {line}: {} has no name where the other rows do; fill it in, or start the line with # if it is not a pupil",
        row.quoted()
    );
    Ok(None)
}

/// A cell's text, unless it shows that cells have run together or hold something else.
fn name_in(row: &Row, column: usize) -> Result<&str> {
    let cell = row.cell(column);
    let culprit = match cell.chars().find(|c| "\n\t;|@<>=#:?".contains(*c)) {
        None => return Ok(cell),
        Some('\n') => "a line break".to_owned(),
        Some('\t') => "a tab".to_owned(),
        Some(sign) => format!("the sign {sign}"),
    };
    bail!(
        "line {}: the name {} has {culprit} in it; leave only the name, and use the same separator on every line",
        row.line,
        quote(cell)
    )
}
