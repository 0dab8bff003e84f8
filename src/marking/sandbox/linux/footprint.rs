//! The memory and the disk that a program holds.
//!
//! The kernel limits each process and each file. It has no total for an ordinary user's group of
//! processes, so we add up its counts. What it does not count is refused in [`syscalls`](super::syscalls).

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::Path;

use procfs::process::{MMapPath, MemoryMaps, Status};
use procfs::{FromBufRead, FromRead, ProcError, ProcResult};

use super::process_tree::{ProcessTree, Thread};
use crate::marking::sandbox::limits::{MEBIBYTE, MOST_SCRATCH_BYTES, MOST_SCRATCH_FILES};

/// What the kernel may buffer for one socket.
const SOCKET_BYTES: u64 = 256 << 10;

#[derive(Default)]
pub struct Footprint {
    pub memory: u64,
    pub files: u64,
    pub bytes: u64,
    /// What cannot be counted could hold anything.
    pub is_hidden: bool,
    /// The most that any one process has ever had, which cannot fall between two looks.
    peak: u64,
    /// The sizes of the files that are in use but have no name, by their numbers.
    nameless: HashMap<u64, u64>,
}

impl Footprint {
    pub fn of(tree: &ProcessTree, scratch: &Path) -> Footprint {
        let mut footprint = Footprint::default();
        // A process's threads share all that it holds. One that is being loaded or is ending has
        // no more than a page, and cannot be looked into.
        let is_loaded = |size: u64| size > procfs::page_size();
        for member in &tree.members {
            let Some(thread) = member.threads.iter().find(|it| is_loaded(it.stat.vsize)) else {
                continue;
            };
            footprint.is_hidden |= footprint.add_process(thread, scratch).is_err()
                && thread.task.stat().is_ok_and(|stat| is_loaded(stat.vsize));
        }
        footprint.memory = footprint.memory.max(footprint.peak);
        footprint.files = footprint.nameless.len() as u64;
        footprint.bytes = footprint.nameless.values().sum();
        footprint.is_hidden |= footprint.add_named_files(scratch).is_err();
        footprint
    }

    pub fn has_too_many_files(&self) -> bool {
        self.is_hidden || self.files > MOST_SCRATCH_FILES || self.bytes > MOST_SCRATCH_BYTES
    }

    fn add_process(&mut self, thread: &Thread, scratch: &Path) -> ProcResult<()> {
        let Lossy::<Status>(status) = thread.task.read("status")?;
        let kibibytes = [status.vmrss, status.vmswap, status.vmpte];
        self.memory += kibibytes.into_iter().flatten().sum::<u64>() << 10;
        self.peak = self.peak.max(status.vmhwm.unwrap_or(0) << 10);

        // procfs tells where a descriptor leads, but not the size of a file that has no name.
        let descriptors = fs::read_dir(format!("/proc/{}/fd", thread.task.tid))?.flatten();
        for file in descriptors.flat_map(|descriptor| fs::metadata(descriptor.path())) {
            if file.file_type().is_socket() {
                self.memory += SOCKET_BYTES;
            } else if file.is_file() && file.nlink() == 0 {
                self.nameless.insert(file.ino(), file.len());
            }
        }
        let Lossy::<MemoryMaps>(maps) = thread.task.read("maps")?;
        for map in maps {
            if let MMapPath::Path(path) = &map.pathname
                && path.starts_with(scratch)
                && path.to_string_lossy().ends_with(" (deleted)")
            {
                // With no name and no descriptor, its size cannot be asked for.
                self.nameless.entry(map.inode).or_insert(MOST_SCRATCH_BYTES);
            }
        }
        Ok(())
    }

    fn add_named_files(&mut self, scratch: &Path) -> io::Result<()> {
        let mut folders = vec![scratch.to_owned()];
        while let Some(folder) = folders.pop() {
            let items = match fs::read_dir(folder) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                items => items?,
            };
            for item in items.flatten() {
                let Ok(about) = item.metadata() else { continue };
                (self.files, self.bytes) = (self.files + 1, self.bytes + about.len());
                if self.has_too_many_files() {
                    return Ok(());
                }
                if about.is_dir() {
                    folders.push(item.path());
                }
            }
        }
        Ok(())
    }
}

/// A file of /proc with names in it that the program chose, which need not be UTF-8.
struct Lossy<Parsed>(Parsed);

impl<Parsed: FromBufRead> FromRead for Lossy<Parsed> {
    fn from_read<R: Read>(file: R) -> ProcResult<Self> {
        // Some ten thousand mappings. More would hold up the watch.
        const MOST_BYTES: u64 = MEBIBYTE;
        let mut bytes = Vec::with_capacity(1 << 13);
        if file.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
            return Err(ProcError::Incomplete(None));
        }
        Parsed::from_buf_read(String::from_utf8_lossy(&bytes).as_bytes()).map(Lossy)
    }
}
