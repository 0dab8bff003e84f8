//! Which files and folders make up each submission, as people and their learning platforms lay them out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, ensure};

use super::archive::{Unpacker, is_archive};
use super::file_names::some_of;
use super::label::{Bond, Label, labels};
use super::tree::{Kind, Node, take_out_results};
use super::{file_names, label, main_file, sources};
use crate::course::Source;
use crate::marking::WORDING;
use crate::marking::language::Language;
use crate::marking::matching::{Clue, Matcher};
use crate::text::shortened;
use crate::wire::Msg;

const MOST_SUBMISSIONS: usize = 2000;
/// Of a class's .tar.gz, unpacked.
const MOST_BYTES: u64 = 2 << 30;
/// Folders around the class's own.
const MOST_WRAPPERS: usize = 4;
/// Teams has the hand-ins in this folder, and the drafts beside it.
const SUBMITTED: &str = "Submitted files";

/// What one pupil handed in, before it is copied.
pub struct PupilFiles {
    pub name: String,
    pub origin: String,
    pub clue: Clue,
    /// The platform or the class list says whose it is.
    pub is_signed: bool,
    /// Its files and folders, each under the name that the pupil gave it.
    pub items: Vec<Node>,
    pub notes: Vec<Msg>,
}

/// What there is to say of a class's folder as a whole.
#[derive(Default)]
pub struct LayoutNotes {
    /// The files that were taken for nobody's.
    pub left_out: Vec<String>,
    pub remarks: Vec<Msg>,
}

/// `spare` is a folder for temporary files.
pub fn list(
    paths: &[PathBuf],
    matcher: &Matcher,
    spare: &Path,
) -> Result<(Vec<PupilFiles>, LayoutNotes)> {
    let mut layout_notes = LayoutNotes::default();
    let found = match paths {
        [path] if path.is_dir() || is_archive(&given(path)?) => {
            let items = class_items(&given(path)?, matcher, spare, &mut layout_notes)
                .with_context(|| format!("cannot read {}", path.display()))?;
            in_class(items, matcher, &mut layout_notes)
        }
        _ => paths.iter().map(|path| alone(path, matcher)).collect::<Result<_>>()?,
    };
    ensure!(
        found.len() <= MOST_SUBMISSIONS,
        "there are over {MOST_SUBMISSIONS} submissions; mark them in parts"
    );
    Ok((found, layout_notes))
}

pub fn alone(path: &Path, matcher: &Matcher) -> Result<PupilFiles> {
    let node = given(path)?;
    let group: Vec<_> = labels(slice::from_ref(&node), matcher).into_iter().zip([node]).collect();
    Ok(PupilFiles { origin: path.display().to_string(), ..together(group) })
}

fn given(path: &Path) -> Result<Node> {
    let node = Node::given(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(!matches!(node.kind, Kind::Unsafe), "{} is not a file or a folder", path.display());
    Ok(node)
}

/// The files and folders that are the pupils', from inside any folders that only wrap them.
fn class_items(
    class: &Node,
    matcher: &Matcher,
    spare: &Path,
    layout_notes: &mut LayoutNotes,
) -> Result<Vec<Node>> {
    let mut unpacker = Unpacker { folder: spare, most_bytes: MOST_BYTES, written: 0 };
    let mut folder = if class.is_folder() { class.clone() } else { unpacker.open(class)? };
    let mut items = contents(&folder)?;
    for depth in 0..MOST_WRAPPERS {
        let is_zipped_whole = depth == 0 && !class.is_folder();
        let wraps = |only: &Node| {
            let hints = |node: &Node| matcher.may_name(&node.name);
            let is_pupils = signed_items(slice::from_ref(only), matcher) > 0
                || hints(only) && !contents(only).unwrap_or_default().iter().any(hints);
            only.is_folder() && !is_pupils && (is_zipped_whole || holds_class(only, matcher, depth))
        };
        let inner = match &items[..] {
            [only] if wraps(only) => Some(0),
            _ => items.iter().position(|item| item.is_folder() && item.name == SUBMITTED),
        };
        let Some(inner) = inner else { break };
        folder = items.remove(inner);
        layout_notes.left_out.extend(items.iter().map(|item| shortened(&item.name, 60)));
        items = contents(&folder)?;
    }
    if folder.name == SUBMITTED {
        let inside = items.iter().filter_map(|pupil| contents(pupil).ok()).flatten();
        let assignments: BTreeSet<String> =
            inside.filter(Node::is_folder).map(|it| it.name).collect();
        if assignments.len() > 1 {
            let names = some_of(assignments.iter());
            layout_notes.remarks.push(WORDING.msg("several-assignments").with("names", names));
        }
    }
    Ok(items)
}

/// Without litter, or the results of an earlier run.
fn contents(folder: &Node) -> Result<Vec<Node>> {
    let mut items = folder.children()?;
    take_out_results(&mut items);
    let is_of_results = |item: &Node| {
        let mut inside = item.children().unwrap_or_default();
        take_out_results(&mut inside)
            && inside.iter().all(|it| it.is_document() || file_names::is_litter(&it.name))
    };
    items.retain(|item| !file_names::is_litter(&item.name) && !is_of_results(item));
    Ok(items)
}

fn holds_class(folder: &Node, matcher: &Matcher, depth: usize) -> bool {
    let items = contents(folder).unwrap_or_default();
    let wraps = |only: &Node| depth < MOST_WRAPPERS && holds_class(only, matcher, depth + 1);
    folder.name.ends_with("(File responses)")
        || items.iter().any(|item| item.name == SUBMITTED)
        || signed_items(&items, matcher) > 1
        || matches!(&items[..], [only] if wraps(only))
}

/// How many pupils these files and folders name beyond doubt.
fn signed_items(items: &[Node], matcher: &Matcher) -> usize {
    let is_signed = |it: &Label| it.bond == Bond::Stated || matcher.names_a_pupil(&it.name);
    let owners = labels(items, matcher).into_iter().filter(is_signed).map(|label| label.owner);
    owners.collect::<BTreeSet<_>>().len()
}

fn in_class(
    items: Vec<Node>,
    matcher: &Matcher,
    layout_notes: &mut LayoutNotes,
) -> Vec<PupilFiles> {
    let mut owners: BTreeMap<String, Vec<(Label, Node)>> = BTreeMap::new();
    for (label, node) in labels(&items, matcher).into_iter().zip(items) {
        let is_teachers = node.is_document()
            && file_names::is_teachers_document(&node.name)
            && main_file::true_extension(&node).is_none();
        let is_spare = is_teachers || file_names::is_junk(&node.name) || is_environment(&node);
        let leads_outside = node.name.contains(['/', '\\']) && matches!(node.kind, Kind::Unsafe);
        if leads_outside || is_spare && label.bond != Bond::Stated && !matcher.may_name(&label.name)
        {
            layout_notes.left_out.push(shortened(&node.name, 60));
        } else {
            owners.entry(label.owner.clone()).or_default().push((label, node));
        }
    }
    let submissions = |group: Vec<(Label, Node)>| match is_one_submission(&group) {
        true => vec![together(group)],
        false => group.into_iter().map(apart).collect(),
    };
    owners.into_values().flat_map(submissions).collect()
}

/// The teacher's own virtual environment.
fn is_environment(folder: &Node) -> bool {
    let items = contents(folder).unwrap_or_default();
    items.iter().any(|item| item.name == "pyvenv.cfg")
        && items.iter().all(|item| file_names::is_part_of_environment(&item.name))
}

/// `ada.cpp`, `ada.h` and `ada.pdf` are one submission, but `ada.cpp` and `ada.py` are two.
fn is_one_submission(group: &[(Label, Node)]) -> bool {
    let bond = group.iter().map(|(label, _)| label.bond).min();
    if group.len() == 1 || bond == Some(Bond::Stated) {
        return true;
    }
    let items: Vec<Node> = group.iter().map(under_own_name).collect();
    let names: BTreeSet<String> = items.iter().map(|it| file_names::plain_name(&it.name)).collect();
    let is_bundle =
        |it: &&Node| it.is_folder() || is_archive(it) || file_names::is_sealed(&it.name);
    let programs = sources::programs(&items);
    if names.len() < items.len() || programs.len() + items.iter().filter(is_bundle).count() > 1 {
        return false;
    }
    let is_source = |item: &Node| programs.iter().any(|(_, language)| language.owns(&item.name));
    let sources: Vec<Source> =
        items.iter().filter(|it| is_source(it)).filter_map(Source::of).collect();
    let is_part =
        |it: &Node| is_source(it) || sources.iter().any(|source| source.refers_to(&it.name));
    bond == Some(Bond::Likely) || items.iter().all(is_part)
}

fn under_own_name((label, node): &(Label, Node)) -> Node {
    Node { name: label.own_name.clone(), ..node.clone() }
}

fn together(mut group: Vec<(Label, Node)>) -> PupilFiles {
    let attempts: BTreeSet<String> = group.iter().map(|(label, _)| label.attempt.clone()).collect();
    group.retain(|(label, _)| Some(&label.attempt) == attempts.last());
    let note = attempts
        .last()
        .filter(|_| attempts.len() > 1)
        .map(|last| WORDING.msg("last-version").with("count", attempts.len()).with("last", last));
    group.sort_by_key(|(label, node)| {
        (label.is_receipt, Language::of(&label.own_name).is_none(), node.is_document())
    });
    let (chief, node) = &group[0];
    let signer = group.iter().map(|(label, _)| label).find(|it| it.is_receipt).unwrap_or(chief);
    let is_named_by_owner = group.len() > 1 || chief.bond > Bond::Guess;
    let handed_in = group.iter().filter(|(label, _)| !label.is_receipt || chief.is_receipt);
    PupilFiles {
        name: if is_named_by_owner { signer.name.clone() } else { label::plain(node).name },
        origin: node.name.clone(),
        clue: signer.clue.clone(),
        is_signed: chief.bond == Bond::Stated,
        items: handed_in.map(under_own_name).collect(),
        notes: Vec::from_iter(note),
    }
}

fn apart((label, node): (Label, Node)) -> PupilFiles {
    together(vec![(Label { bond: Bond::Guess, ..label }, node)])
}
