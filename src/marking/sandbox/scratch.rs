//! The one folder in which a program may write.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::limits::SHORTAGE;
use super::lock::lock;

/// Its contents go when it is dropped.
pub struct Scratch<'a> {
    pub(super) path: PathBuf,
    /// Where it is kept for another run, if it is left empty.
    pub(super) spares: &'a Mutex<Vec<PathBuf>>,
}

impl Scratch<'_> {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        // Most programs write nothing, and a new folder costs more than a look into an old one.
        if fs::read_dir(&self.path).is_ok_and(|mut items| items.next().is_none()) {
            lock(self.spares).push(std::mem::take(&mut self.path));
        } else {
            remove(&self.path);
        }
    }
}

/// Writes in the sandbox's folder while programs run. One of them may have filled the disk, in
/// which case it is about to be stopped.
pub fn when_room<Done>(mut write: impl FnMut() -> io::Result<Done>) -> io::Result<Done> {
    let since = Instant::now();
    loop {
        match write() {
            Err(error) if error.kind() == ErrorKind::StorageFull && since.elapsed() < SHORTAGE => {
                std::thread::sleep(Duration::from_millis(10));
            }
            done => return done,
        }
    }
}

/// Nothing may be running in it. A program can make folders that their owner may not list, and
/// nest them deeper than [`fs::remove_dir_all`] has descriptors for.
pub(super) fn remove(folder: &Path) {
    while empty(folder, folder, 0) {}
    let _ = fs::remove_dir(folder);
}

/// Says whether some deep folder was moved up to `top`, to be removed later.
fn empty(top: &Path, folder: &Path, depth: usize) -> bool {
    const DEEPEST: usize = 10;
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    if depth > DEEPEST {
        return fs::rename(folder, top.join(rand::random::<u64>().to_string())).is_ok();
    }
    let mut has_moved = false;
    for item in fs::read_dir(folder).into_iter().flatten().flatten() {
        if item.file_type().is_ok_and(|kind| kind.is_dir()) {
            has_moved |= empty(top, &item.path(), depth + 1);
            let _ = fs::remove_dir(item.path());
        } else {
            let _ = fs::remove_file(item.path());
        }
    }
    has_moved
}
