//! Turns the records of a class list into pupils.

mod first_names;
mod heading;
mod layout;
mod person;
mod shape;

use std::collections::HashMap;
use std::sync::Arc;

use super::list::Verdict;
use super::table::{Record, Table, is_number};
use super::{List, MAX_BYTES, Row, WORDING};
use crate::wire::Msg;
use first_names::is_common;
use heading::Heading;
use layout::{Layout, NameColumns, header_score};
use person::Order;
pub use person::{Person, capitalised};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pupil {
    pub person: Person,
    /// The name to play under. It is empty until `players::naming` gives one.
    pub name: String,
    /// The list's other columns, such as a student number: each heading, if any, with this cell.
    pub details: Vec<(Arc<str>, String)>,
}

pub fn pupils(mut table: Table) -> Result<List<Pupil>, Msg> {
    let mut records = std::mem::take(&mut table.records);
    let width = records.iter().map(|record| record.cells.len()).max().unwrap_or(0);
    if width.saturating_mul(records.len()) > MAX_BYTES {
        return Err(WORDING.msg("sheet-too-big"));
    }
    let mut rows = Vec::new();
    let header = Layout::of_header(&records).map(|(index, layout)| {
        let above = records.drain(..=index).take(index).filter(|it| !it.is_comment());
        rows.extend(above.map(|record| record.left_out("above-header")));
        layout
    });
    // A register has numbered rows to spare.
    let is_spare = |it: &Record| it.has_one_cell() && is_number(it.cell(0));
    records.retain(|record| !(record.is_comment() || is_spare(record)));
    let first_line = records.first().ok_or(WORDING.msg("no-pupils"))?.line;
    let plain = records.iter().filter(|record| !shape::is_suspect(record)).collect();
    let mut layout = header
        .or_else(|| Layout::inferred(plain))
        .or_else(|| Layout::inferred(records.iter().collect()))
        .ok_or(WORDING.msg("unclear-columns").with("line", first_line))?;
    let page_starts = take_later_headers(&mut records, &layout, &mut rows);
    if layout.overlooks_names(&records) {
        table.remarks.push(WORDING.msg("other-names").with("line", first_line));
    }

    let verdicts = shape::judge(&records, &layout);
    let kept: Vec<_> =
        records.iter().zip(&verdicts).filter(|it| it.1.is_ok()).map(|it| it.0).collect();
    let unsure = settle_order(&mut layout, &kept);
    table.remarks.extend(unsure.map(|line| WORDING.msg("unclear-order").with("line", line)));
    let others = other_columns(&layout, &kept, width);
    let mut namesakes: HashMap<String, &Record> = HashMap::new();
    for (record, verdict) in records.iter().zip(verdicts) {
        let verdict = verdict.and_then(|doubt| {
            let (person, own_doubt) = person_in(record, &layout)?;
            let first = *namesakes.entry(person.full_name().to_lowercase()).or_insert(record);
            let is_repeat = first.line != record.line;
            if is_repeat && is_same_pupil(first, record, &page_starts) {
                return Err(WORDING.msg("repeated").with("line", first.line));
            }
            let namesake = is_repeat.then(|| WORDING.msg("namesake").with("line", first.line));
            let details = others.iter().map(|(at, it)| (it.clone(), record.cell(*at).to_owned()));
            let pupil = Pupil { person, name: String::new(), details: details.collect() };
            Ok((pupil, own_doubt.or(doubt).or(namesake)))
        });
        rows.push(record.read_as(verdict));
    }
    Ok(table.into_list(rows))
}

/// A long export repeats its header on every page: this returns those lines. Under any other header
/// is another table, such as a report's second section.
fn take_later_headers(
    records: &mut Vec<Record>,
    layout: &Layout,
    rows: &mut Vec<Row<Pupil>>,
) -> Vec<usize> {
    let known = |cells: &[String]| Vec::from_iter(cells.iter().map(|cell| Heading::of(cell)));
    let (own, mut starts, mut is_own) = (known(&layout.headings), Vec::new(), true);
    let all = std::mem::take(records);
    let is_set_off = |at: usize| at > 0 && all[at - 1].stands_apart;
    let is_header = |at: usize| {
        let least = if at > 0 && (is_set_off(at) || all[at - 1].has_one_cell()) { 1 } else { 2 };
        let is_one = |it: &Record| it.cells == layout.headings || header_score(&all, at) >= least;
        !own.is_empty() && all.get(at).is_some_and(is_one)
    };
    for (at, record) in all.iter().enumerate() {
        if is_header(at) {
            is_own = known(&record.cells) == own;
        }
        if !is_own {
            rows.push(record.left_out("other-table"));
        } else if is_header(at) {
            starts.push(record.line);
        } else if is_set_off(at) && record.has_one_cell() && is_header(at + 1) {
            rows.push(record.left_out("caption"));
        } else {
            records.push(record.clone());
        }
    }
    starts
}

/// One order holds for the whole list, so that the common names in it speak for the rare ones.
/// If it is only a guess, this returns the first line that depends on it.
fn settle_order(layout: &mut Layout, records: &[&Record]) -> Option<usize> {
    match &mut layout.names {
        NameColumns::Together { column, order, stated: false } => {
            let evident = Order::evident(records.iter().map(|record| record.cell(*column)));
            *order = evident.unwrap_or(*order);
            let is_unsure = |cell: &str| !cell.contains(',') && person::has_several_names(cell);
            let first = records.iter().find(|it| evident.is_none() && is_unsure(it.cell(*column)));
            first.map(|record| record.line)
        }
        NameColumns::Apart { first_name, surname } if layout.headings.is_empty() => {
            let pair = |it: &&Record| format!("{} {}", it.cell(*surname), it.cell(*first_name));
            let evident = Order::evident(records.iter().map(pair));
            if evident == Some(Order::SurnameLast) {
                std::mem::swap(first_name, surname);
            }
            records.first().filter(|_| evident.is_none()).map(|record| record.line)
        }
        _ => None,
    }
}

/// The columns that have something in them, other than the names, with their headings.
fn other_columns(layout: &Layout, records: &[&Record], width: usize) -> Vec<(usize, Arc<str>)> {
    let (names, has_header) = (layout.name_columns(), !layout.headings.is_empty());
    let is_used = |at: &usize| records.iter().any(|record| !record.cell(*at).is_empty());
    let heading = |at: usize| layout.headings.get(at).map_or("", String::as_str).into();
    let columns = 0..if has_header { layout.headings.len() } else { width };
    columns.filter(|at| !names.contains(at) && is_used(at)).map(|at| (at, heading(at))).collect()
}

fn person_in(record: &Record, layout: &Layout) -> Verdict<Person> {
    let nickname = layout.nickname.map_or("", |column| record.cell(column)).to_owned();
    let (person, is_stated) = match layout.names {
        NameColumns::Apart { first_name, surname } => {
            let person = Person::new(record.cell(first_name), record.cell(surname));
            if person.first_name.is_empty() && nickname.is_empty() {
                return Err(WORDING.msg("no-first-name"));
            }
            (person, !layout.headings.is_empty())
        }
        NameColumns::Together { column, order, stated } => {
            let cell = record.cell(column);
            (Person::from_full_name(cell, order), stated || cell.contains(','))
        }
        NameColumns::Absent => (Person::default(), true),
    };
    let is_turned = is_common(&person.surname) && !person.first_name.split(' ').any(is_common);
    let may_be_note = |at: &usize| person::name_or_note(record.cell(*at)).is_some();
    let doubt = layout.name_columns().iter().any(may_be_note).then_some("name-or-note");
    let doubt = doubt.or((is_turned && !is_stated).then_some("turned-round"));
    Ok((Person { nickname, ..person }, doubt.map(|why| WORDING.msg(why))))
}

/// Two rows with one name are one pupil if they share an address, are entries in a log of times,
/// or are the same row in two sections.
fn is_same_pupil(first: &Record, second: &Record, page_starts: &[usize]) -> bool {
    let page = |record: &Record| page_starts.partition_point(|&start| start < record.line);
    let addresses = [first, second].map(|it| it.filled().find(|cell| cell.contains('@')));
    let is_time = |it: &[u8]| matches!(it, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    let has_time = |it: &str| it.as_bytes().windows(4).any(is_time) && !it.contains("0:00:00");
    let is_copy = first.cells == second.cells && page(first) < page(second);
    match addresses {
        [Some(one), Some(other)] => one == other,
        _ => is_copy || second.filled().any(has_time),
    }
}
