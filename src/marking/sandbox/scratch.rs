//! The one folder in which a program may write.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Sandbox, lock};

/// Its contents go when it is dropped.
pub struct Scratch<'a> {
    pub(super) path: PathBuf,
    pub(super) sandbox: &'a Sandbox,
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
            lock(&self.sandbox.0.empty_scratches).push(std::mem::take(&mut self.path));
        } else {
            remove(&self.path);
        }
    }
}

pub(super) fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        #[cfg(unix)]
        unlock(folder);
        let _ = fs::remove_dir_all(folder);
    }
}

/// A program can make a folder that its owner may not list.
#[cfg(unix)]
fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    for item in fs::read_dir(folder).into_iter().flatten().flatten() {
        if item.file_type().is_ok_and(|kind| kind.is_dir()) {
            unlock(&item.path());
        }
    }
}
