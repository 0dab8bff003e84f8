//! Turns a class list into pupils. The [`layout`] says where the names are, the [`rules`] take
//! out the rows that are no pupils, and each of the others is read as a [`person`].

mod first_names;
mod heading;
mod layout;
mod person;
mod pupil;
mod rules;
mod shape;

use std::collections::HashMap;
use std::sync::Arc;

use super::record::{Record, is_number, width};
use super::table;
use super::{List, MAX_BYTES, Verdict, WORDING};
use crate::text::Encoding;
use crate::wire::Msg;
use first_names::is_common;
use heading::Heading;
use layout::{Layout, header_score};
use person::{Order, has_several_names, name_or_note};
pub use person::{Person, capitalised};
pub use pupil::Pupil;

pub fn class_list(bytes: &[u8], encoding: Option<Encoding>) -> Result<List<Pupil>, Msg> {
    let (mut records, mut list) = table::read(bytes, encoding)?;
    if width(&records).saturating_mul(records.len()) > MAX_BYTES {
        return Err(WORDING.msg("sheet-too-big"));
    }
    let header = Layout::of_header(&records);
    if let Some((index, _)) = header {
        let above = records.drain(..=index).take(index).filter(|it| !it.is_comment());
        list.rows.extend(above.map(|record| record.left_out("above-header")));
    }
    // A register has numbered rows to spare.
    records.retain(|it| !(it.is_comment() || it.has_one_cell() && is_number(it.cell(0))));
    let first_line = records.first().ok_or(WORDING.msg("no-pupils"))?.line;
    let mut layout = (header.map(|(_, layout)| layout))
        .or_else(|| Layout::inferred(records.iter().filter(|it| !shape::is_suspect(it)).collect()))
        .or_else(|| Layout::inferred(records.iter().collect()))
        .ok_or(WORDING.msg("unclear-columns").with("line", first_line))?;
    if !layout.headings.is_empty() {
        records = join_pages(&records, &layout.headings, &mut list);
    }
    if layout.overlooks_names(&records) {
        list.remarks.push(WORDING.msg("other-names").with("line", first_line));
    }
    rules::keep_pupils(&mut records, &layout, &mut list);
    list.remarks.extend(settle_order(&mut layout, &records));

    let is_used = |&at: &usize| records.iter().any(|record| !record.cell(at).is_empty());
    let heading = |at: usize| (at, Arc::<str>::from(layout.headings.get(at).map_or("", |it| it)));
    let others: Vec<_> = layout.other_columns(&records).filter(is_used).map(heading).collect();
    let mut namesakes = HashMap::new();
    for record in &records {
        let verdict = person_in(record, &layout).and_then(|(person, doubt)| {
            let first = *namesakes.entry(person.full_name().to_lowercase()).or_insert(record);
            let say = |why| WORDING.msg(why).with("line", first.line);
            let is_namesake = first.line != record.line;
            if is_namesake && address(first).is_some() && address(first) == address(record) {
                return Err(say("repeated"));
            }
            let details = others.iter().map(|(at, it)| (it.clone(), record.cell(*at).to_owned()));
            let pupil = Pupil { person, name: String::new(), details: details.collect() };
            Ok((pupil, doubt.or(record.doubt.or(is_namesake.then_some("namesake")).map(say))))
        });
        list.rows.push(record.read_as(verdict));
    }
    Ok(list.sorted())
}

/// A long export repeats its header on every page, and a report may repeat its rows too. Under any
/// other header is another table.
fn join_pages(all: &[Record], headings: &[String], list: &mut List<Pupil>) -> Vec<Record> {
    let known = |cells: &[String]| Vec::from_iter(cells.iter().map(|cell| Heading::of(cell)));
    let is_set_off = |at: usize| at > 0 && all[at - 1].stands_apart;
    let is_header = |at: usize| {
        let least = if is_set_off(at) || at > 0 && all[at - 1].has_one_cell() { 1 } else { 2 };
        all.get(at).is_some_and(|it| it.cells == headings || header_score(all, at) >= least)
    };
    let (mut kept, mut first_lines) = (Vec::new(), HashMap::new());
    let (own, mut is_own, mut page_start) = (known(headings), true, 0);
    for (at, record) in all.iter().enumerate() {
        let first = *first_lines.entry(&record.cells).or_insert(record.line);
        if is_header(at) {
            (is_own, page_start) = (known(&record.cells) == own, record.line);
        }
        if !is_own {
            list.rows.push(record.left_out("other-table"));
        } else if is_set_off(at) && record.has_one_cell() && is_header(at + 1) {
            list.rows.push(record.left_out("caption"));
        } else if record.line > page_start && first < page_start {
            list.rows.push(record.read_as(Err(WORDING.msg("repeated").with("line", first))));
        } else if record.line > page_start {
            kept.push(record.clone());
        }
    }
    kept
}

/// One order holds for the whole list, so that the common names in it speak for the rare ones.
/// If it stays a guess, the remark names the first line that depends on it.
fn settle_order(layout: &mut Layout, records: &[Record]) -> Option<Msg> {
    if layout.is_order_stated {
        return None;
    }
    let names: Vec<String> = records.iter().map(|it| layout.name_cells(it).join(" ")).collect();
    if let Some(order) = Order::evident(&names) {
        layout.order = order;
        return None;
    }
    let depends = |record: &&Record| match layout.name_cells(record)[..] {
        [cell] => !cell.contains(',') && has_several_names(cell),
        _ => true,
    };
    records.iter().find(depends).map(|it| WORDING.msg("unclear-order").with("line", it.line))
}

fn person_in(record: &Record, layout: &Layout) -> Verdict<Person> {
    let cells = layout.name_cells(record);
    let nickname = layout.nickname.map_or("", |column| record.cell(column)).to_owned();
    let person = Person { nickname, ..Person::in_cells(&cells, layout.order) };
    if cells.len() == 2 && person.first_name.is_empty() && person.nickname.is_empty() {
        return Err(WORDING.msg("no-first-name"));
    }
    let is_stated = layout.is_order_stated || cells.iter().any(|cell| cell.contains(','));
    let is_turned = is_common(&person.surname) && !person.first_name.split(' ').any(is_common);
    let doubt = cells.into_iter().find_map(name_or_note).and(Some("name-or-note"));
    let doubt = doubt.or((is_turned && !is_stated).then_some("turned-round"));
    Ok((person, doubt.map(|why| WORDING.msg(why))))
}

fn address(record: &Record) -> Option<&str> {
    record.filled().find(|cell| cell.contains('@'))
}
