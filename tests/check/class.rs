//! A class is a few correct programs, and copies of them with one mistake planted in each.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const MOST_RUNS: usize = 3;

pub type Row = BTreeMap<String, String>;

pub struct Pupil {
    name: &'static str,
    file: &'static str,
    edits: Vec<(&'static str, &'static str)>,
    /// The checks that must fail. All the others must pass, but for those in `either`.
    fails: &'static str,
    /// Checks that the mistake makes unsure, or may break too.
    either: &'static str,
    note: &'static str,
}

pub fn pupil(name: &'static str, file: &'static str) -> Pupil {
    Pupil { name, file, edits: Vec::new(), fails: "", either: "", note: "" }
}

impl Pupil {
    pub fn with(mut self, old: &'static str, new: &'static str) -> Pupil {
        self.edits.push((old, new));
        self
    }

    pub fn fails(self, fails: &'static str) -> Pupil {
        Pupil { fails, ..self }
    }

    pub fn and_maybe(self, either: &'static str) -> Pupil {
        Pupil { either, ..self }
    }

    pub fn noting(self, note: &'static str) -> Pupil {
        Pupil { note, ..self }
    }

    pub fn hand_in(&self, assignment: &str, folder: &Path) -> PathBuf {
        self.hand_in_copy(0, assignment, folder)
    }

    fn name_of_copy(&self, copy: usize) -> String {
        if copy == 0 { self.name.to_owned() } else { format!("{}-{copy}", self.name) }
    }

    fn hand_in_copy(&self, copy: usize, assignment: &str, folder: &Path) -> PathBuf {
        let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check/programs");
        let mut text = fs::read_to_string(original.join(assignment).join(self.file)).unwrap();
        for (old, new) in &self.edits {
            assert_eq!(text.matches(old).count(), 1, "{}: {old}", self.name);
            text = text.replace(old, new);
        }
        // Copies that start in the same second would draw the same secrets.
        if copy > 0 {
            text = text.replace("time(NULL)", &format!("(time(NULL) + {copy} * 100000)"));
        }
        let extension = Path::new(self.file).extension().unwrap();
        let file = folder.join(self.name_of_copy(copy)).with_extension(extension);
        fs::write(&file, text).unwrap();
        file
    }

    fn surprise(&self, row: &Row) -> Option<Surprise> {
        let is_in = |list: &str, check: &str| list.split(' ').any(|it| it == check);
        let is_judged = |column: &&String| {
            !is_in("name status passed of note", column) && !is_in(self.either, column)
        };
        let surprises = row.keys().filter(is_judged).filter_map(|check| {
            match (is_in(self.fails, check), &*row[check]) {
                (true, "no") | (false, "yes") => None,
                (false, "no") => Some(Surprise::Accused),
                (true, "yes") => Some(Surprise::Missed),
                _ => Some(Surprise::Unsure),
            }
        });
        let is_vague = row["status"] != "ok" || !row["note"].contains(self.note);
        surprises.chain(is_vague.then_some(Surprise::Unsure)).max()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Surprise {
    Unsure,
    Missed,
    Accused,
}

/// An empty folder that is kept, so that a failure can be looked into.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("check").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("class")).unwrap();
    folder
}

pub fn recess(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recess"));
    command.args(args.split(' ')).current_dir(folder);
    command
}

/// What a command that must succeed prints.
pub fn printed(folder: &Path, args: &str) -> String {
    let output = recess(folder, args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn marks(folder: &Path) -> BTreeMap<String, Row> {
    let mut sheet = csv::Reader::from_path(folder.join("check/marks.csv")).unwrap();
    sheet.deserialize::<Row>().map(Result::unwrap).map(|row| (row["name"].clone(), row)).collect()
}

/// A wrong `no` fails at once. But the programs draw their own secrets, and some draws hide a
/// mistake or leave a `?`, so those are checked again. `COPIES=30` hands in each program 30 times.
pub fn assert_marked(test: &str, assignment: &str, class: &[Pupil]) {
    let copies: usize = std::env::var("COPIES").map_or(1, |copies| copies.parse().unwrap());
    let mut open: Vec<(&Pupil, usize)> =
        class.iter().flat_map(|pupil| (0..copies).map(move |copy| (pupil, copy))).collect();
    for run in 1..=MOST_RUNS {
        let folder = folder(&format!("{assignment}-{test}-{run}"));
        for (pupil, copy) in &open {
            pupil.hand_in_copy(*copy, assignment, &folder.join("class"));
        }
        printed(&folder, &format!("check {assignment} class"));
        let (marks, checked) = (marks(&folder), open.len());
        let mut surprises = Vec::new();
        open.retain(|(pupil, copy)| {
            let row = &marks[&pupil.name_of_copy(*copy)];
            surprises.extend(pupil.surprise(row).map(|surprise| (surprise, row)));
            pupil.surprise(row).is_some()
        });
        println!("{assignment} {test}, run {run}: {} of {checked} unexpected", open.len());
        surprises.iter().for_each(|surprise| println!("{surprise:?}"));
        if open.is_empty() {
            return;
        }
        let is_accused = surprises.iter().any(|(surprise, _)| *surprise == Surprise::Accused);
        assert!(!is_accused && run < MOST_RUNS, "see {}", folder.display());
    }
}
