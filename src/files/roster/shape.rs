//! Tells pupils from titles, totals and the like, by comparing each row with the others.
//!
//! A row that is shaped like the rest is a pupil, unless it has no word that could be a name.
//! Labels only settle whether a row that stands out is left out, or kept with a doubt.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::first_names::is_common;
use super::layout::{Layout, NameColumns, could_be_name};
use super::person::{self, is_particle};
use crate::files::WORDING;
use crate::files::table::{Record, is_among, most, squash};
use crate::wire::Msg;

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

/// For each record, any doubt that it is a pupil, or why it is none.
pub fn judge(records: &[Record], layout: &Layout) -> Vec<Result<Option<Msg>, Msg>> {
    let columns = layout.name_columns();
    let width = records.iter().map(|record| record.cells.len()).max().unwrap_or(0);
    let others = || (0..width).filter(|column| !columns.contains(column));
    let key = others().find(|&column| is_key(records, column));
    let is_data = |cell: &str| cell.contains(|c: char| c.is_numeric() || c == '@');
    let data: Vec<usize> =
        others().filter(|&at| most(records, |it| is_data(it.cell(at)))).collect();
    let names: Vec<Vec<&str>> = records
        .iter()
        .map(|record| columns.iter().flat_map(|&at| person::words(record.cell(at))).collect())
        .collect();
    let misfit = |at: usize| refuse_misfit(&records[at], layout, &columns, names[at].is_empty());
    let fitting: Vec<usize> = (0..records.len()).filter(|&at| misfit(at).is_ok()).collect();
    let are_full_names = most(&names, |words| words.len() > 1);
    // Each of these sets a row apart, if few of the others agree with it.
    let traits = |at: usize| {
        let (record, words) = (&records[at], &names[at]);
        let is_small = |word: &&str| word.starts_with(char::is_lowercase) && !is_particle(word);
        let has_capital = words.iter().any(|word| word.starts_with(char::is_uppercase));
        let traits = [
            key.is_some_and(|key| record.cell(key).is_empty()),
            layout.headings.is_empty() && record.has_one_cell(),
            columns.iter().any(|&at| record.cell(at).contains(',')),
            are_full_names && words.len() < 2,
            words.len() > LONGEST_NAME || has_capital && words.iter().any(is_small),
        ];
        traits.into_iter().enumerate()
    };
    let trait_counts = counts(fitting.iter().flat_map(|&at| traits(at)));
    let is_rare = |it: &_| fitting.len() > 2 && trait_counts[it] <= (fitting.len() / 4).max(1);

    // In "Student 1, Student 2" and "Ada 3B, Ugo 3A" the label is part of the list's shape.
    let label_counts = counts(names.iter().flatten().filter_map(|word| label(word)));
    let is_label =
        |word: &&str| label(word).is_some_and(|it| label_counts[it] <= (records.len() / 2).max(1));
    let last_plain = names.iter().rposition(|it| !it.is_empty() && !it.iter().any(is_label));
    let asides = asides(records);
    let has_header = !layout.headings.is_empty();

    let judge_one = |index: usize, is_first: bool| {
        let (record, words) = (&records[index], &names[index]);
        misfit(index).map_err(|why| WORDING.msg(why))?;
        if layout.names == NameColumns::Absent {
            return Ok(None);
        }
        let oddities = traits(index).filter(is_rare).count() + usize::from(asides[index]);
        let has_first_name = words.iter().any(|word| is_common(word));
        let telling = words.iter().copied().filter(|it| it.len() > 1 && !is_particle(it));
        let (labels, rest): (Vec<&str>, Vec<&str>) = telling.partition(is_label);
        let is_top = is_first && !has_header;
        let is_no_pupil = if labels.is_empty() {
            let heads_data = is_top && data.iter().any(|&at| could_be_name(record.cell(at)));
            let is_title = is_top && asides[index] && record.has_one_cell();
            !has_first_name && (heads_data || is_title || is_first && oddities > 1)
        } else {
            let leads = words.first().is_some_and(is_label);
            let is_named = !leads || labels.len() == 1 && rest.iter().all(|it| is_common(it));
            let is_at_edge = is_top || leads && Some(index) > last_plain;
            let fills_both_columns = columns.len() == 2 && rest.len() == 1;
            let stands_out = oddities > 0 || labels.len() > 1 || is_at_edge && !fills_both_columns;
            rest.is_empty() || stands_out && !(has_first_name && is_named)
        };
        if is_no_pupil {
            return Err(WORDING.msg("caption"));
        }
        let doubt = (!labels.is_empty() || is_top && !has_first_name).then_some("perhaps-caption");
        Ok(doubt.or((oddities > 0).then_some("odd-row")).map(|why| WORDING.msg(why)))
    };
    let (mut verdicts, mut is_first) = (Vec::new(), true);
    for index in 0..records.len() {
        let verdict = judge_one(index, is_first);
        is_first &= verdict.is_err();
        verdicts.push(verdict);
    }
    verdicts
}

/// Whether a row is too like a title to help in finding the columns.
pub fn is_suspect(record: &Record) -> bool {
    let words = person::words(record.first_filled());
    record.filled().count() <= 2 && words.iter().any(|word| label(word).is_some())
}

/// The faults that need no other row to be seen.
fn refuse_misfit(
    record: &Record,
    layout: &Layout,
    columns: &[usize],
    is_nameless: bool,
) -> Result<(), &'static str> {
    let has = |signs: &str| {
        let mut names = columns.iter().map(|&at| person::without_aside(record.cell(at)));
        layout.names != NameColumns::Absent && names.any(|it| it.contains(|c| signs.contains(c)))
    };
    let first = record.first_filled();
    let is_value = first.trim_start_matches('#').bytes().all(|byte| byte.is_ascii_digit())
        || !first.contains(' ') && first.contains(['!', '?', '/']);
    let has_nickname = layout.nickname.is_some_and(|at| !record.cell(at).is_empty());
    let is_too_wide = matches!(layout.names, NameColumns::Together { .. })
        && (1..record.filled().count()).contains(&layout.headings.len());
    let faults = [
        (first.starts_with('#') && !is_value, "comment"),
        (layout.role.is_some_and(|at| is_among(STAFF, record.cell(at))), "staff"),
        (is_nameless && !has_nickname, "no-name"),
        (has(":"), "caption"),
        (has("?\u{fffd}"), "lost-letter"),
        (has("\n\t;|@>=#"), "sign-in-name"),
        (is_too_wide, "too-many-cells"),
    ];
    faults.into_iter().find(|(is_found, _)| *is_found).map_or(Ok(()), |(_, why)| Err(why))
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

/// For each record, whether empty rows set it off from the body of the list.
fn asides(records: &[Record]) -> Vec<bool> {
    let blocks = || records.split_inclusive(|record| record.stands_apart).map(<[Record]>::len);
    let longest = blocks().max().unwrap_or(0);
    blocks().flat_map(|size| vec![size <= LONGEST_ASIDE.min(longest / 2); size]).collect()
}

fn counts<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}
