//! Turns the records of a class list into pupils.

mod first_names;
mod heading;
mod layout;
mod person;
mod playing_names;
mod shape;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;

use super::table::{Record, Table, is_number};
use super::{List, MAX_BYTES, Row, WORDING};
use crate::wire::Msg;
use first_names::is_common;
use layout::{Layout, NameColumns};
use person::Order;
pub use person::Person;
pub use playing_names::{Identity, playing_names};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pupil {
    pub person: Person,
    /// The name to play under, which nobody else in the list has.
    pub name: String,
    /// The list's other columns, such as a student number: each heading, if any, with this cell.
    pub details: Vec<(Arc<str>, String)>,
}

pub fn pupils(mut table: Table, identity: Identity) -> Result<List<Pupil>, Msg> {
    let mut records = std::mem::take(&mut table.records);
    let width = records.iter().map(|record| record.cells.len()).max().unwrap_or(0);
    if width.saturating_mul(records.len()) > MAX_BYTES {
        return Err(WORDING.msg("sheet-too-big"));
    }
    let (mut rows, mut remarks) = (Vec::new(), Vec::new());
    let header = Layout::of_header(&records).map(|(index, layout)| {
        let above = records.drain(..=index).take(index).filter(|it| !it.is_comment());
        rows.extend(above.map(|record| record.left_out("above-header")));
        layout
    });
    // A register has numbered rows to spare.
    let is_spare = |it: &Record| it.has_one_cell() && is_number(it.cell(0)) && it.cell(0).len() < 3;
    let has_spares = header.as_ref().is_none_or(|layout| layout.nickname != Some(0));
    records.retain(|record| !(record.is_comment() || has_spares && is_spare(record)));
    let first_line = records.first().ok_or(WORDING.msg("no-pupils"))?.line;
    let plain = records.iter().filter(|record| !shape::is_suspect(record)).collect();
    let mut layout = header
        .or_else(|| Layout::inferred(plain))
        .or_else(|| Layout::inferred(records.iter().collect()))
        .ok_or(WORDING.msg("unclear-columns").with("line", first_line))?;
    let page_starts = take_later_headers(&mut records, &layout, &mut rows);
    if layout.overlooks_names(&records) {
        remarks.push(WORDING.msg("other-names").with("line", first_line));
    }

    let mut kept = Vec::new();
    for (record, verdict) in records.iter().zip(shape::judge(&records, &layout)) {
        match verdict {
            Ok(((), doubt)) => kept.push((record, doubt)),
            Err(why) => rows.push(record.read_as(Err(why))),
        }
    }
    let kept_records: Vec<&Record> = kept.iter().map(|(record, _)| *record).collect();
    let unsure = settle_order(&mut layout, &kept_records);
    remarks.extend(unsure.map(|line| WORDING.msg("unclear-order").with("line", line)));
    let others = other_columns(&layout, &kept_records, width);
    let mut namesakes: HashMap<String, &Record> = HashMap::new();
    for (record, doubt) in kept {
        let verdict = person_in(record, &layout).and_then(|(person, own_doubt)| {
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
    give_names(&mut rows, identity);
    let mut list = table.into_list(rows);
    list.remarks.extend(remarks);
    Ok(list)
}

/// A long export repeats its header on every page, and a report has one for each section. Returns
/// their lines. A table with other columns of names ends the list.
fn take_later_headers(
    records: &mut Vec<Record>,
    layout: &Layout,
    rows: &mut Vec<Row<Pupil>>,
) -> Vec<usize> {
    if layout.headings.is_empty() {
        return Vec::new();
    }
    let is_header = |at: usize| {
        let is_set_off = at > 0 && (records[at - 1].stands_apart || records[at - 1].has_one_cell());
        records[at].cells == layout.headings
            || layout::header_score(records, at) > usize::from(!is_set_off)
    };
    let headers: Vec<_> = (0..records.len())
        .map(|at| is_header(at).then(|| Layout::headed(&records[at])).flatten())
        .map(|header| header.map(|it| it.names == layout.names))
        .collect();
    let (mut starts, mut is_same_table, mut follows_gap) = (Vec::new(), true, false);
    for (index, record) in std::mem::take(records).into_iter().enumerate() {
        let is_alone = std::mem::replace(&mut follows_gap, record.stands_apart);
        let tops_header = headers.get(index + 1).is_some_and(Option::is_some);
        is_same_table = headers[index].unwrap_or(is_same_table);
        if !is_same_table {
            rows.push(record.left_out("other-table"));
        } else if headers[index].is_some() {
            starts.push(record.line);
        } else if is_alone && tops_header && record.has_one_cell() {
            rows.push(record.left_out("caption"));
        } else {
            records.push(record);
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

fn person_in(record: &Record, layout: &Layout) -> super::list::Verdict<Person> {
    let nickname = layout.nickname.map_or("", |column| record.cell(column)).to_owned();
    let (person, is_stated) = match layout.names {
        NameColumns::Apart { first_name, surname } => {
            let person = Person::new(record.cell(first_name), record.cell(surname));
            if person.first_name.is_empty() && nickname.is_empty() {
                return Err(WORDING.msg("no-first-name"));
            }
            (person, !layout.headings.is_empty())
        }
        NameColumns::Together { column, order, stated } => (
            Person::from_full_name(record.cell(column), order),
            stated || record.cell(column).contains(','),
        ),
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
    let has_time =
        |cell: &str| cell.as_bytes().windows(4).any(is_time) && !cell.contains("0:00:00");
    match addresses {
        [Some(one), Some(other)] => one == other,
        _ => {
            second.filled().any(has_time)
                || first.cells == second.cells && page(first) < page(second)
        }
    }
}

/// A pupil whose nickname will not do plays under their first name.
fn give_names(rows: &mut [Row<Pupil>], identity: Identity) {
    let mut rows: Vec<_> = rows.iter_mut().filter(|row| row.reading.is_some()).collect();
    let people = rows.iter().flat_map(|row| &row.reading).map(|pupil| pupil.person.clone());
    let mut people: Vec<Person> = people.collect();
    let mut names = playing_names(&people, &[], identity);
    let mut has_changed = false;
    for ((row, person), name) in rows.iter_mut().zip(&mut people).zip(&names) {
        if let (Err(why), false) =
            (name, person.first_name.is_empty() || person.nickname.is_empty())
        {
            row.doubt(why.clone());
            person.nickname.clear();
            has_changed = true;
        }
    }
    if has_changed {
        names = playing_names(&people, &[], identity);
    }
    for ((row, person), name) in rows.into_iter().zip(people).zip(names) {
        match (name, &mut row.reading) {
            (Ok(name), Some(pupil)) => (pupil.name, pupil.person) = (name, person),
            (Err(why), _) => row.leave_out(why),
            (Ok(_), None) => {}
        }
    }
}
