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
        let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check/programs");
        let mut text = fs::read_to_string(original.join(assignment).join(self.file)).unwrap();
        for (old, new) in &self.edits {
            assert_eq!(text.matches(old).count(), 1, "{}: {old}", self.name);
            text = text.replace(old, new);
        }
        let file = folder.join(self.name).with_extension(Path::new(self.file).extension().unwrap());
        fs::write(&file, text).unwrap();
        file
    }

    fn faults(&self, row: &Row) -> bool {
        let is_in = |list: &str, check: &str| list.split(' ').any(|it| it == check);
        let is_check = |column: &&String| !is_in("name status passed of note", column);
        let is_wrong = |check: &String| {
            !is_in(self.either, check)
                && row[check] != if is_in(self.fails, check) { "no" } else { "yes" }
        };
        row["status"] != "ok"
            || !row["note"].contains(self.note)
            || row.keys().filter(is_check).any(is_wrong)
    }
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

/// The programs draw their own secrets, so one with an unexpected result is checked again.
pub fn assert_marked(test: &str, assignment: &str, class: &[Pupil]) {
    let mut open: Vec<&Pupil> = class.iter().collect();
    for run in 1..=MOST_RUNS {
        let folder = folder(&format!("{assignment}-{test}-{run}"));
        for pupil in &open {
            pupil.hand_in(assignment, &folder.join("class"));
        }
        printed(&folder, &format!("check {assignment} class"));
        let marks = marks(&folder);
        open.retain(|pupil| pupil.faults(&marks[pupil.name]));
        if open.is_empty() {
            return;
        }
        let rows: Vec<String> = open.iter().map(|it| format!("{:?}", marks[it.name])).collect();
        assert!(run < MOST_RUNS, "see {}\n{}", folder.display(), rows.join("\n\n"));
    }
}
