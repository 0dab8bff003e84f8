//! The files that a program has in its folder.

use std::fs::OpenOptions;
use std::io::Read;
#[cfg(unix)]
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::screen::legible;

const MOST_ITEMS: usize = 200;
const MOST_BYTES: u64 = 64 * 1024;

/// Each one's name and the start of its text, in order. No link is followed. But a program that is
/// running could swap a folder for one, so what is shown to anyone is read only to a `depth` of 1.
pub fn files_in(folder: &Path, depth: usize) -> Vec<(String, String)> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    options.custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK);
    let read = |item: DirEntry| {
        let (file, mut bytes) = (options.read(true).open(item.path()).ok()?, Vec::new());
        file.metadata().ok().filter(|it| it.is_file())?;
        file.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
        let name = legible(item.path().strip_prefix(folder).ok()?.as_os_str().as_encoded_bytes());
        Some((name.replace('\n', " "), legible(&bytes)))
    };
    let items = WalkDir::new(folder).max_depth(depth).into_iter().take(MOST_ITEMS);
    items.flatten().filter_map(read).sorted().collect()
}
