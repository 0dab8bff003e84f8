//! A program that is ready to run.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::compilation::without_folders;
use super::leniency::Leniency;
use crate::marking::language::Language;
use crate::marking::sandbox::{Launch, when_room};
use crate::marking::submissions::Submission;
use crate::text::plain;
use crate::wire::Msg;

/// A larger data file is linked to and not copied, and so cannot be written.
const MOST_COPIED_BYTES: u64 = 1 << 20;
const MOST_DATA_FILES: usize = 200;

pub struct Program {
    pub launch: Launch,
    leniencies: Vec<Leniency>,
    folder: PathBuf,
    /// Where each of the submission's other files goes in a scratch folder, and where it is.
    data: Vec<(PathBuf, PathBuf)>,
}

impl Program {
    pub(super) fn new(
        launch: Launch,
        leniencies: Vec<Leniency>,
        submission: &Submission,
        main: &str,
    ) -> Program {
        let is_wrapper = submission.language() == Some(Language::Executable);
        let is_data = |file: &&String| *file != main && (is_wrapper || !Language::is_code(file));
        // As if it were run from its own folder, or from the top of its project.
        let place = |file: &String| {
            let homes = Path::new(main).ancestors().skip(1);
            let inside = homes.filter_map(|home| Path::new(file).strip_prefix(home).ok()).next()?;
            Some((inside.to_owned(), submission.folder.join(file)))
        };
        let data = submission
            .files
            .iter()
            .filter(is_data)
            .filter_map(place)
            .take(MOST_DATA_FILES)
            .collect();
        Program { launch, leniencies, folder: submission.folder.clone(), data }
    }

    /// A sentence for each thing that its build let through.
    pub fn leniencies(&self) -> Vec<Msg> {
        self.leniencies.iter().map(Leniency::in_words).collect()
    }

    /// Puts the submission's data files, such as a word list, where the program will look for them.
    pub fn furnish(&self, scratch: &Path) {
        let mut room = MOST_COPIED_BYTES;
        for (name, original) in &self.data {
            let place = scratch.join(name);
            let size = fs::metadata(original).map_or(0, |about| about.len());
            if let Some(folder) = place.parent().filter(|&folder| folder != scratch) {
                let _ = when_room(|| fs::create_dir_all(folder));
            }
            // If a file cannot be put there, the program will say that it is missing.
            if place.exists() || size > room && link(original, &place).is_ok() {
                continue;
            }
            room = room.saturating_sub(when_room(|| fs::copy(original, &place)).unwrap_or(0));
        }
    }

    /// What the program printed, safe to show and with paths as the pupil knows them.
    pub fn readable(&self, output: &[u8]) -> String {
        without_folders(&plain(&String::from_utf8_lossy(output)), &[&self.folder])
    }
}

fn link(original: &Path, place: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(original, place);
    #[cfg(not(unix))]
    fs::copy(original, place).map(drop)
}

/// A zip loses this permission, and a confined linker cannot give it.
pub fn make_executable(path: &Path) -> io::Result<()> {
    if fs::symlink_metadata(path)?.is_file() {
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    Ok(())
}

pub fn is_for_this_system(executable: &Path) -> bool {
    let mut start = [0; 2];
    let _ = File::open(executable).and_then(|mut file| file.read_exact(&mut start));
    match &start {
        b"MZ" => cfg!(windows),
        b"#!" => cfg!(unix),
        b"\x7fE" => cfg!(all(unix, not(target_os = "macos"))),
        _ => cfg!(target_os = "macos"),
    }
}
