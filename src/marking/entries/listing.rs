//! Which files and folders make up each entry, as people and their learning platforms lay them out.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex::Regex;

use super::archive::{Archive, Item, usable_name};
use super::copy::Budget;
use super::{clutter, sources};
use crate::marking::report::PAGES;
use crate::marking::text::pattern;
use crate::marking::{Sandbox, shortened};
use crate::wire::Msg;

const MOST_ENTRIES: usize = 2000;
/// Of a class's zip, unpacked.
const MOST_BYTES: u64 = 2 << 30;

/// Moodle's `Mario Rossi_1234_assignsubmission_file_`, with a file's name after it or not.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^((.+?)_\d+)_assign(?:submission|feedback)_[a-z]+_?(.*)$"));

pub struct Handed {
    pub name: String,
    pub origin: String,
    /// Its files and folders, each with the name that the pupil gave it.
    pub items: Vec<(String, PathBuf)>,
    /// Why it could not be unpacked whole.
    pub refusal: Option<Msg>,
}

/// The entries, and the names of the files that were taken for nobody's.
pub fn list(paths: &[PathBuf], sandbox: &Sandbox) -> Result<(Vec<Handed>, Vec<String>)> {
    for path in paths {
        let about =
            fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(about.is_file() || about.is_dir(), "{} is not a file or a folder", path.display());
    }
    let mut left_out = Vec::new();
    let handed = match paths {
        [class] if class.is_dir() => in_class(class, &HashMap::new(), &mut left_out)?,
        [class] if clutter::is_zip(&file_name(class)) => {
            let folder = sandbox.new_folder()?;
            let refusals = unpack(class, &folder, &mut left_out)
                .with_context(|| format!("cannot unpack {}", class.display()))?;
            in_class(&folder, &refusals, &mut left_out)?
        }
        _ => paths.iter().map(|path| alone(path, path.display().to_string())).collect(),
    };
    ensure!(
        handed.len() <= MOST_ENTRIES,
        "there are over {MOST_ENTRIES} entries; mark them in parts"
    );
    Ok((handed, left_out))
}

pub fn file_name(path: &Path) -> String {
    let whole = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
    usable_name(&whole.as_deref().unwrap_or(path).file_name().unwrap_or_default().to_string_lossy())
}

pub fn alone(path: &Path, origin: String) -> Handed {
    let Label { name, own_name, .. } = Label::of(path);
    Handed { name, origin, items: vec![(own_name, path.to_owned())], refusal: None }
}

/// What a file's name says.
struct Label {
    name: String,
    /// The same for files that may be one pupil's.
    owner: String,
    /// Without what a platform has added.
    own_name: String,
    is_from_moodle: bool,
}

impl Label {
    fn of(path: &Path) -> Label {
        let file = file_name(path);
        if let Some(found) = MOODLE.captures(&file) {
            let (name, owner) = (found[2].to_owned(), found[1].to_owned());
            let own_name = if found[3].is_empty() { file.clone() } else { found[3].to_owned() };
            return Label { name, owner, own_name, is_from_moodle: true };
        }
        let stem = file.rsplit_once('.').filter(|(stem, _)| !stem.is_empty() && !path.is_dir());
        let name = stem.map_or(&*file, |(stem, _)| stem).to_owned();
        // Google Classroom's `Mario Rossi - bot.py`.
        let signed =
            file.split_once(" - ").filter(|(_, own)| !own.starts_with('.') && !own.is_empty());
        let (owner, own_name) = signed.unwrap_or((&name, &file));
        Label {
            owner: owner.to_owned(),
            own_name: own_name.to_owned(),
            name,
            is_from_moodle: false,
        }
    }
}

fn contents(folder: &Path) -> Result<Vec<PathBuf>> {
    let items =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths: Vec<PathBuf> = items.map(|item| Ok(item?.path())).collect::<Result<_>>()?;
    paths.retain(|path| !clutter::is_junk(&file_name(path)) && !clutter::is_report(path));
    if clutter::is_report(folder) {
        paths.retain(|path| !path.ends_with(PAGES));
    }
    paths.sort();
    Ok(paths)
}

fn in_class(
    folder: &Path,
    refusals: &HashMap<String, Msg>,
    left_out: &mut Vec<String>,
) -> Result<Vec<Handed>> {
    let mut owners: BTreeMap<String, Vec<(Label, PathBuf)>> = BTreeMap::new();
    for path in contents(folder)? {
        let label = Label::of(&path);
        let is_teachers = !label.is_from_moodle && clutter::is_teachers_document(&file_name(&path));
        if path.is_dir() || path.is_file() && !is_teachers {
            owners.entry(label.owner.clone()).or_default().push((label, path));
        } else {
            left_out.push(shortened(&file_name(&path), 60));
        }
    }
    let mut handed: Vec<Handed> = owners.into_values().flat_map(together_or_apart).collect();
    for handed in &mut handed {
        let refusal = handed.items.iter().find_map(|(_, path)| refusals.get(&file_name(path)));
        handed.refusal = refusal.cloned();
    }
    Ok(handed)
}

/// `ada.cpp`, `ada.h` and `ada.pdf` are one entry, but `ada.cpp` and `ada.py` are two.
fn together_or_apart(group: Vec<(Label, PathBuf)>) -> Vec<Handed> {
    let items: Vec<_> =
        group.iter().map(|(label, path)| (label.own_name.clone(), path.clone())).collect();
    let is_bundle = |(name, path): &&(String, PathBuf)| path.is_dir() || clutter::is_zip(name);
    let programs = || sources::programs(&items).len() + items.iter().filter(is_bundle).count();
    let by_itself = |(_, path): &(Label, PathBuf)| alone(path, file_name(path));
    let [(first, _), _, ..] = &group[..] else { return group.iter().map(by_itself).collect() };
    let has_twins = (1..items.len()).any(|at| items[..at].iter().any(|it| it.0 == items[at].0));
    if !first.is_from_moodle && (has_twins || programs() != 1) {
        return group.iter().map(by_itself).collect();
    }
    let chief = group.iter().find(|(label, _)| !clutter::is_document(&label.own_name));
    let chief = by_itself(chief.unwrap_or(&group[0]));
    let is_one_program_file =
        items.iter().filter(|(name, _)| !clutter::is_document(name)).count() == 1;
    let name =
        if first.is_from_moodle || is_one_program_file { chief.name } else { first.owner.clone() };
    vec![Handed { name, origin: chief.origin, items, refusal: None }]
}

/// Unpacks a class's zip, in which each entry has its own budget. Returns why some are not whole.
fn unpack(zip: &Path, folder: &Path, left_out: &mut Vec<String>) -> Result<HashMap<String, Msg>> {
    let mut archive = Archive::open(zip)?;
    left_out.extend(archive.unsafe_paths.iter().take(20).map(|path| shortened(path, 60)));
    let mut items = std::mem::take(&mut archive.items);
    if is_wrapped(&items) {
        items.iter_mut().for_each(|item| drop(item.parts.remove(0)));
    }
    let (mut budgets, mut refusals, mut total) = (HashMap::new(), HashMap::new(), 0);
    for item in &items {
        let Some(top) = item.parts.first().filter(|&top| !refusals.contains_key(top)) else {
            continue;
        };
        let path = folder.join(item.parts.join("/"));
        let budget: &mut Budget = budgets.entry(top).or_default();
        let written = if item.is_folder {
            let _ = fs::create_dir(folder.join(top));
            Ok(0)
        } else if clutter::is_paper(&file_name(&path)) {
            budget.write(Ok(std::io::empty()), &path)?
        } else {
            budget.write(archive.read(item), &path)?
        };
        match written {
            Ok(bytes) => total += bytes,
            Err(why) => {
                // Something must stand for the entry, or it would get no row.
                if !folder.join(top).exists() {
                    fs::File::create(folder.join(top))?;
                }
                refusals.insert(top.clone(), why);
            }
        }
        ensure!(total <= MOST_BYTES, "it holds over {} GiB; unpack it yourself", MOST_BYTES >> 30);
        ensure!(budgets.len() <= 5 * MOST_ENTRIES, "it holds over {MOST_ENTRIES} entries");
    }
    Ok(refusals)
}

/// Whether all is in one folder, as it is when the class's folder was zipped.
fn is_wrapped(items: &[Item]) -> bool {
    let Some(top) = items.first().map(|item| &item.parts[0]) else { return false };
    let is_inside = |item: &Item| item.parts[0] == *top && (item.is_folder || item.parts.len() > 1);
    !MOODLE.is_match(top) && items.iter().all(is_inside)
}
