//! The data folder, and the teacher's key in it.

use std::fs::OpenOptions;
use std::io::{ErrorKind, Write};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::WORDING;
use crate::players::keys::Key;
use crate::store::FILE_NAME;
use crate::wire::Value;

pub const KEY_FILE: &str = "teacher.key";

#[derive(clap::Args)]
pub struct DataFolder {
    /// The folder for the records and the teacher's key [default: your user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self) -> Result<PathBuf> {
        let usual = || Some(directories::BaseDirs::new()?.data_local_dir().join("recess"));
        self.data.clone().or_else(usual).with_context(|| WORDING.msg("no-home-folder").for_window())
    }

    /// Refuses an output file that would overwrite the records or the key.
    pub fn check_not_ours(&self, output: &Path) -> Result<()> {
        let folder = self.path()?;
        let parent = output.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let has_our_name =
            output.file_name().is_some_and(|name| own_files().any(|own| *name == *own));
        let is_ours = has_our_name && is_same_file(parent, &folder)
            || own_files().any(|own| is_same_file(&folder.join(own), output));
        ensure!(
            !is_ours,
            "{} is one of the server's own files; choose another name",
            output.display()
        );
        Ok(())
    }

    /// `recess key`.
    pub fn show_key(&self) -> Result<()> {
        let folder = self.path()?;
        if !folder.join(KEY_FILE).exists() {
            writeln!(
                std::io::stderr(),
                "No server has used {} yet, so this key is new. If yours is running, give the same --data.",
                folder.display()
            )?;
        }
        Ok(writeln!(std::io::stdout(), "{}", self.teacher_key()?)?)
    }

    /// Makes the key if there is none yet.
    pub fn teacher_key(&self) -> Result<Key> {
        let folder = self.path()?;
        let path = folder.join(KEY_FILE);
        let why = |id| WORDING.msg(id).with("file", Value::text(path.display())).for_window();
        let stored = match std::fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            other => Some(other.with_context(|| why("key-unreadable"))?),
        };
        // An empty file is a first start that was cut short.
        if let Some(stored) = stored.filter(|bytes| !bytes.is_empty()) {
            let key = Key::parse(String::from_utf8_lossy(&stored).trim_start_matches('\u{feff}'));
            return key.with_context(|| why("key-damaged"));
        }

        let key = Key::random();
        save_key(&folder, key).with_context(|| why("key-unwritable"))?;
        Ok(key)
    }
}

/// The database, its two companions, the key, and last the lock.
pub fn own_files() -> impl Iterator<Item = String> {
    let database = ["", "-wal", "-shm"].map(|ending| format!("{FILE_NAME}{ending}"));
    database.into_iter().chain([KEY_FILE, "recess.lock"].map(str::to_owned))
}

pub fn save_key(folder: &Path, key: Key) -> std::io::Result<()> {
    create_folder(folder)?;
    let mut file = private_file().create(true).open(folder.join(KEY_FILE))?;
    file.write_all(format!("{key}\n").as_bytes())?;
    give_to_folders_owner(&folder.join(KEY_FILE));
    file.sync_all()
}

pub fn create_folder(folder: &Path) -> std::io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|it| !it.exists()).collect();
    std::fs::create_dir_all(folder)?;
    missing.into_iter().rev().for_each(give_to_folders_owner);
    Ok(())
}

/// For writing a file that only its owner may read.
pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// So that what `sudo` makes can be read by the service. For any other user it changes nothing.
pub fn give_to_folders_owner(path: &Path) {
    #[cfg(unix)]
    if let Some(folder) =
        path.parent().and_then(|folder| folder.metadata().ok()).filter(|it| it.uid() != 0)
    {
        let _ = std::os::unix::fs::lchown(path, Some(folder.uid()), Some(folder.gid()));
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// It opens neither: closing any descriptor of a database drops the process's locks on it.
#[cfg(unix)]
fn is_same_file(a: &Path, b: &Path) -> bool {
    let identity = |path: &Path| path.metadata().ok().map(|it| (it.dev(), it.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}

#[cfg(not(unix))]
fn is_same_file(a: &Path, b: &Path) -> bool {
    same_file::is_same_file(a, b).unwrap_or(false)
}
