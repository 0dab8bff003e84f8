//! The data folder, and the teacher's key in it.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::players::keys::Key;

const KEY_FILE: &str = "teacher.key";

#[derive(clap::Args)]
pub struct DataFolder {
    /// The folder for the records and the teacher's key [default: your user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self) -> Result<PathBuf> {
        let usual = || Some(directories::BaseDirs::new()?.data_local_dir().join("recess"));
        self.data
            .clone()
            .or_else(usual)
            .context("this user has no home folder; choose one for the records with --data")
    }

    /// Refuses an output file that would overwrite the records or the key.
    pub fn check_not_ours(&self, output: &Path) -> Result<()> {
        let ours =
            std::fs::read_dir(self.path()?).into_iter().flatten().flatten().filter(|entry| {
                entry
                    .file_name()
                    .to_str()
                    .is_some_and(|name| name.starts_with("recess.") || name == KEY_FILE)
            });
        for file in ours {
            let is_same = same_file::is_same_file(file.path(), output).unwrap_or(false);
            ensure!(
                !is_same,
                "{} is one of the server's own files; choose another name",
                output.display()
            );
        }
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
        let stored = match std::fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            other => Some(other.with_context(|| format!("cannot read {}", path.display()))?),
        };
        // An empty file is a first start that was cut short.
        if let Some(stored) = stored.filter(|bytes| !bytes.is_empty()) {
            let key = Key::parse(String::from_utf8_lossy(&stored).trim_start_matches('\u{feff}'));
            return key.with_context(|| {
                format!("{} does not hold a key; delete it to get a new one", path.display())
            });
        }

        let mut options = std::fs::OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let key = Key::random();
        let mut save = || {
            std::fs::create_dir_all(&folder)?;
            let mut file = options.write(true).create(true).open(&path)?;
            file.write_all(format!("{key}\n").as_bytes())?;
            file.sync_all()
        };
        save().with_context(|| {
            format!("cannot write {}; choose another folder with --data", path.display())
        })?;
        Ok(key)
    }
}
