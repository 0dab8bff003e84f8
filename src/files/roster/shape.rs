//! Tells pupils from titles, totals and the like, by comparing each row with the others.
//!
//! A row that is shaped like the rest is a pupil, unless it has no word that could be a name.
//! Labels only settle whether a row that stands out is left out, or kept with a doubt.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::regex;

use super::first_names::is_common;
use super::layout::Layout;
use super::person::{self, could_be_name, is_particle};
use super::{List, Pupil};
use crate::files::table::{Record, is_among, most, sift, squash};

const LABELS: &str = "alunni average class classe coding computer computing docente elenco \
    esportato exported generated generato grade group gruppo informatica insegnante istituto liceo \
    list lista matematica mathematics maths media mr mrs ms name nome points possibili possible \
    prima printed prof profssa prova punti pupils quarta quinta registro report roster school \
    science scolastico scuola seconda sezione stampato student studente studenti students teacher \
    tecnologia terza test total totale year";
const STAFF: &str = "docente insegnante organiser organizer organizzatore teacher";
/// A block of rows that is no longer than this, beside a much longer one, may be a title or footer.
const LONGEST_ASIDE: usize = 3;
const LONGEST_NAME: usize = 5;

/// Moves the rows that are no pupils to the list, and marks those that may not be.
pub fn keep_pupils(records: &mut Vec<Record>, layout: &Layout, list: &mut List<Pupil>) {
    doubt_asides(records);
    sift(records, list, |record| fault(record, layout));
    if layout.names.is_empty() {
        return;
    }
    let all = std::mem::take(records);
    let words_of = |record| layout.name_cells(record).into_iter().flat_map(person::words).collect();
    let names: Vec<Vec<&str>> = all.iter().map(words_of).collect();
    // In "Student 1, Student 2" and "Ada 3B, Ugo 3A" the label is part of the list's shape.
    let label_counts = counts(names.iter().flatten().filter_map(|word| label(word)));
    let is_label =
        |word: &&str| label(word).is_some_and(|it| label_counts[it] <= (all.len() / 2).max(1));
    let last_plain = names.iter().rposition(|words| !words.iter().any(is_label));
    let is_data = |cell: &str| cell.contains(|c: char| c.is_numeric() || c == '@');
    let data = layout.other_columns(&all).filter(|&at| most(&all, |it| is_data(it.cell(at))));
    let data: Vec<usize> = data.collect();
    let rare_traits = rare_traits(&all, &names, layout);
    let has_aside = |record: &Record| layout.name_cells(record).into_iter().any(person::has_aside);
    let are_asides_usual = all.len() > 1 && all.iter().all(has_aside);

    for (index, (record, words)) in all.iter().zip(&names).enumerate() {
        let is_top = layout.headings.is_empty() && records.is_empty();
        let is_aside = record.doubt.is_some();
        let oddities = rare_traits[index] + usize::from(is_aside);
        let has_first_name = words.iter().any(|word| is_common(word));
        let telling = words.iter().copied().filter(|it| it.len() > 1 && !is_particle(it));
        let (labels, rest): (Vec<&str>, Vec<&str>) = telling.partition(is_label);
        let is_caption = if labels.is_empty() {
            let heads_data = data.iter().any(|&at| could_be_name(record.cell(at)));
            let is_title = is_aside && record.has_one_cell();
            // A gradebook's row of points comes first, and is unlike a pupil's in several ways.
            let is_legend = records.is_empty() && oddities > 1;
            !has_first_name && (is_top && (heads_data || is_title) || is_legend)
        } else {
            let leads = words.first().is_some_and(is_label);
            let is_named = !leads || labels.len() == 1 && rest.iter().all(|it| is_common(it));
            let is_at_edge = is_top || leads && Some(index) > last_plain;
            let fills_both_columns = layout.names.len() == 2 && rest.len() == 1;
            let stands_out = oddities > 0 || labels.len() > 1 || is_at_edge && !fills_both_columns;
            rest.is_empty() || stands_out && !(has_first_name && is_named)
        };
        if is_caption {
            list.rows.push(record.left_out("caption"));
            continue;
        }
        let doubt = (!labels.is_empty() || is_top && !has_first_name).then_some("perhaps-caption");
        let has_note = has_aside(record) && !are_asides_usual || may_have_left(record);
        let doubt = doubt.or((oddities > 0).then_some("odd-row")).or(has_note.then_some("note"));
        records.push(Record { doubt, ..record.clone() });
    }
}

/// Whether a row is too like a title to help in finding the columns.
pub fn is_suspect(record: &Record) -> bool {
    let words = person::words(record.first_filled());
    record.filled().count() <= 2 && words.iter().any(|word| label(word).is_some())
}

fn may_have_left(record: &Record) -> bool {
    let gone =
        regex!(r"(?i)\b(left|withdrawn|dropped|inactive|transferred|(ritira|trasferi)t[oa])\b");
    record.filled().any(|cell| gone.is_match(cell))
}

/// What needs no other row to be seen.
fn fault(record: &Record, layout: &Layout) -> Option<&'static str> {
    let (cells, first) = (layout.name_cells(record), record.first_filled());
    let has = |sign: char| cells.iter().any(|cell| person::without_aside(cell).contains(sign));
    let is_nameless = cells.iter().all(|cell| person::words(cell).is_empty());
    let has_nickname = layout.nickname.is_some_and(|at| !record.cell(at).is_empty());
    // `#12` and `#REF!` are values.
    let is_comment = first.starts_with('#') && !regex!(r"^#+\d*$|^\S*[!?/]\S*$").is_match(first);
    let is_too_wide = (1..record.filled().count()).contains(&layout.headings.len());
    let faults = [
        (is_comment, "comment"),
        (layout.role.is_some_and(|at| is_among(STAFF, record.cell(at))), "staff"),
        (is_nameless && !has_nickname, "no-name"),
        (has(':'), "caption"),
        (has('?') || has(char::REPLACEMENT_CHARACTER), "lost-letter"),
        ("\n\t;|@>=#".chars().any(has), "sign-in-name"),
        (cells.len() == 1 && is_too_wide, "too-many-cells"),
    ];
    faults.into_iter().find_map(|(is_found, why)| is_found.then_some(why))
}

/// For each record, how many of its traits few of the others share.
fn rare_traits(records: &[Record], names: &[Vec<&str>], layout: &Layout) -> Vec<usize> {
    let key = layout.other_columns(records).find(|&column| is_key(records, column));
    let are_full_names = most(names, |words| words.len() > 1);
    let traits = |at: usize| {
        let (record, words) = (&records[at], &names[at]);
        let is_small = |word: &&str| word.starts_with(char::is_lowercase) && !is_particle(word);
        let has_capital = words.iter().any(|word| word.starts_with(char::is_uppercase));
        let traits = [
            key.is_some_and(|key| record.cell(key).is_empty()),
            layout.headings.is_empty() && record.has_one_cell(),
            layout.name_cells(record).iter().any(|cell| cell.contains(',')),
            are_full_names && words.len() < 2,
            words.len() > LONGEST_NAME || has_capital && words.iter().any(is_small),
        ];
        traits.into_iter().enumerate()
    };
    let counts = counts((0..records.len()).flat_map(traits));
    let is_rare = |it: &_| records.len() > 2 && counts[it] <= (records.len() / 4).max(1);
    (0..records.len()).map(|at| traits(at).filter(is_rare).count()).collect()
}

/// All figures count as one label.
fn label(word: &str) -> Option<&'static str> {
    static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| LABELS.split(' ').collect());
    if word.starts_with(char::is_numeric) { Some("1") } else { KNOWN.get(&*squash(word)).copied() }
}

fn is_key(records: &[Record], column: usize) -> bool {
    let mut seen = HashSet::new();
    let mut cells = records.iter().map(|it| it.cell(column)).filter(|cell| !cell.is_empty());
    cells.all(|cell| seen.insert(cell)) && 2 * seen.len() > records.len()
}

/// Marks the records that empty rows set off from the body of the list.
fn doubt_asides(records: &mut [Record]) {
    let longest = records.split_inclusive(|it| it.stands_apart).map(<[Record]>::len).max();
    let limit = LONGEST_ASIDE.min(longest.unwrap_or(0) / 2);
    let blocks = records.split_inclusive_mut(|it| it.stands_apart);
    for record in blocks.filter(|block| block.len() <= limit).flatten() {
        record.doubt = Some("odd-row");
    }
}

fn counts<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}
