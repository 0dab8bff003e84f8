//! How one row of a class list compares with the others.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::regex;

use super::first_names::is_common;
use super::layout::Layout;
use super::person::{self, could_be_name, is_particle};
use crate::files::record::{Record, most, squash};

const LABELS: &str = "alunni average class classe coding computer computing docente elenco \
    esportato exported generated generato grade group gruppo informatica insegnante istituto liceo \
    list lista matematica mathematics maths media mr mrs ms name nome points possibili possible \
    prima printed prof profssa prova punti pupils quarta quinta registro report roster school \
    science scolastico scuola seconda sezione stampato student studente studenti students teacher \
    tecnologia terza test total totale year";
/// A block of rows that is no longer than this, beside a much longer one, may be a title or footer.
const LONGEST_ASIDE: usize = 3;
const LONGEST_NAME: usize = 5;

/// What the [rules](super::rules) know of a row.
#[derive(Clone, Copy)]
pub struct Shape {
    /// No pupil has come before it.
    pub is_first: bool,
    pub has_header: bool,
    /// Empty rows set it off from the body of the list.
    pub is_aside: bool,
    pub has_one_cell: bool,
    /// In how many ways it is unlike most rows.
    pub oddities: usize,
    /// It has a word where the other rows have numbers or addresses.
    pub has_word_over_data: bool,
    pub has_first_name: bool,
    /// Words of titles and totals, such as "class" and "average", and figures.
    pub labels: usize,
    pub begins_with_label: bool,
    /// It has a label, and so has every row below it.
    pub is_in_footer: bool,
    /// Those that are neither labels, initials nor particles.
    pub other_words: usize,
    pub are_others_first_names: bool,
    pub name_columns: usize,
    pub has_note: bool,
}

/// One for each record, with `is_first` left to the caller.
pub fn shapes(all: &[Record], layout: &Layout) -> Vec<Shape> {
    let words_of = |record| layout.name_cells(record).into_iter().flat_map(person::words).collect();
    let names: Vec<Vec<&str>> = all.iter().map(words_of).collect();
    // In "Student 1, Student 2" and "Ada 3B, Ugo 3A" the label is part of the list's shape.
    let label_counts = counts(names.iter().flatten().filter_map(|word| label(word)));
    let is_label =
        |word: &&str| label(word).is_some_and(|it| label_counts[it] <= (all.len() / 2).max(1));
    let last_plain = names.iter().rposition(|words| !words.iter().any(is_label));
    let is_data = |cell: &str| cell.contains(|c: char| c.is_numeric() || c == '@');
    let data = layout.other_columns(all).filter(|&at| most(all, |it| is_data(it.cell(at))));
    let data: Vec<usize> = data.collect();
    let rare_traits = rare_traits(all, &names, layout);
    let has_brackets = |it: &Record| layout.name_cells(it).into_iter().any(person::has_aside);
    let are_brackets_usual = all.len() > 1 && all.iter().all(has_brackets);

    let shape = |(index, (record, words)): (usize, (&Record, &Vec<&str>))| {
        let telling = words.iter().copied().filter(|it| it.len() > 1 && !is_particle(it));
        let (labels, others): (Vec<&str>, Vec<&str>) = telling.partition(is_label);
        Shape {
            is_first: false,
            has_header: !layout.headings.is_empty(),
            is_aside: record.doubt.is_some(),
            has_one_cell: record.has_one_cell(),
            oddities: rare_traits[index] + usize::from(record.doubt.is_some()),
            has_word_over_data: data.iter().any(|&at| could_be_name(record.cell(at))),
            has_first_name: words.iter().any(|word| is_common(word)),
            labels: labels.len(),
            begins_with_label: words.first().is_some_and(is_label),
            is_in_footer: Some(index) > last_plain,
            other_words: others.len(),
            are_others_first_names: others.iter().all(|word| is_common(word)),
            name_columns: layout.names.len(),
            has_note: has_brackets(record) && !are_brackets_usual || may_have_left(record),
        }
    };
    all.iter().zip(&names).enumerate().map(shape).collect()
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
pub fn doubt_asides(records: &mut [Record]) {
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
