//! Copies one submission, within limits, so that nothing later touches the teacher's own files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::archive::{Unpacker, is_archive};
use super::file_names;
use super::file_names::some_of;
use super::tree::{Kind, Node, take_out_results};
use crate::marking::WORDING;
use crate::marking::language::Language;
use crate::text::shortened;
use crate::wire::Msg;

const MOST_BYTES: u64 = 64 << 20;
/// Files and folders together.
const MOST_ITEMS: usize = 2000;
const DEEPEST_FOLDER: usize = 32;
/// A zip in a zip in a zip.
const DEEPEST_ARCHIVE: usize = 3;
/// An archive may hold much that is passed over, such as a virtual environment.
const MOST_ARCHIVE_BYTES: u64 = 512 << 20;
/// File systems allow 255, and a build adds to a name.
const LONGEST_NAME_BYTES: usize = 200;

#[derive(Default)]
pub struct CleanCopy {
    pub folder: PathBuf,
    /// Paths from `folder`, with `/` between their parts.
    pub files: Vec<String>,
    /// What was handed in and is not among the files.
    pub passed_over: Vec<String>,
    pub notes: Vec<Msg>,
    bytes: u64,
    items: usize,
    /// Each with the folder that it is in.
    archives: Vec<(String, Node)>,
    unsafe_paths: Vec<String>,
}

impl CleanCopy {
    /// Each item is a file, or a folder whose contents are wanted. The error is why it is not whole.
    pub fn of(items: &[Node], folder: &Path) -> Result<CleanCopy, Msg> {
        let mut copy = CleanCopy { folder: folder.to_owned(), ..CleanCopy::default() };
        for item in items {
            match item.kind {
                Kind::Unsafe if items.len() == 1 => {
                    return Err(WORDING.msg("only-a-link").with("file", shortened(&item.name, 60)));
                }
                Kind::Folder(_) => copy.add_contents(item, "")?,
                Kind::File(_) if items.len() == 1 => copy.add_file(item, "")?,
                _ => copy.add(item, "")?,
            }
        }
        copy.open_archives(folder)?;
        copy.files.sort();
        if !copy.unsafe_paths.is_empty() {
            let files = some_of(copy.unsafe_paths.iter());
            copy.notes.push(WORDING.msg("unsafe-paths").with("files", files));
            copy.passed_over.append(&mut copy.unsafe_paths);
        }
        Ok(copy)
    }

    /// `within` is empty, or ends in `/`.
    fn add(&mut self, node: &Node, within: &str) -> Result<(), Msg> {
        let path = format!("{within}{}", node.name);
        match node.kind {
            _ if file_names::is_litter(&node.name) => {}
            _ if file_names::is_junk(&node.name) => self.passed_over.push(path),
            Kind::Unsafe => self.unsafe_paths.push(path),
            Kind::File(_) => self.add_file(node, within)?,
            Kind::Folder(_) => self.add_folder(node, within)?,
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Node, within: &str) -> Result<(), Msg> {
        self.count_item(within)?;
        let path = self.free_path(within, &folder.name);
        fs::create_dir(self.folder.join(&path)).map_err(|error| unreadable(folder, &error))?;
        self.add_contents(folder, &format!("{path}/"))
    }

    fn add_contents(&mut self, folder: &Node, within: &str) -> Result<(), Msg> {
        let mut children = folder.children().map_err(|error| unreadable(folder, &error))?;
        let is_only_results = take_out_results(&mut children) && children.is_empty();
        let has = |name: &str| children.iter().any(|child| child.name == name);
        if !within.is_empty() && (has("conda-meta") || is_only_results) {
            self.passed_over.push(within.to_owned());
            return Ok(());
        }
        if has("pyvenv.cfg") || children.iter().any(has_activation_script) {
            let parts = children.extract_if(.., |it| file_names::is_part_of_environment(&it.name));
            self.passed_over.extend(parts.map(|part| format!("{within}{}", part.name)));
        }
        self.keep_last_version(&mut children, within);
        children.iter().try_for_each(|child| self.add(child, within))
    }

    /// Teams keeps every hand-in, and the last counts.
    fn keep_last_version(&mut self, children: &mut Vec<Node>, within: &str) {
        let version = |child: &Node| file_names::version(&child.name).filter(|_| child.is_folder());
        let count = children.iter().filter_map(version).count();
        if let Some(last) = children.iter().max_by_key(|child| version(child)).filter(|_| count > 1)
        {
            let (path, last) = (shortened(&format!("{within}{}", last.name), 100), version(last));
            self.notes.push(WORDING.msg("last-version").with("count", count).with("last", path));
            children.retain(|child| version(child).is_none() || version(child) == last);
        }
    }

    fn add_file(&mut self, file: &Node, within: &str) -> Result<(), Msg> {
        if file_names::is_paper(&file.name) {
            self.passed_over.push(format!("{within}{}", file.name));
            return Ok(());
        }
        self.count_item(within)?;
        if is_archive(file) {
            self.archives.push((within.to_owned(), file.clone()));
        } else if file_names::is_sealed(&file.name) {
            self.passed_over.push(format!("{within}{}", file.name));
        } else {
            let (path, room) = (self.free_path(within, &file.name), MOST_BYTES - self.bytes);
            let write = |from: &mut dyn Read| {
                io::copy(&mut from.take(room + 1), &mut File::create_new(self.folder.join(&path))?)
            };
            self.bytes += file.read(write).map_err(|error| unreadable(file, &error))?;
            self.files.push(path);
        }
        if self.bytes > MOST_BYTES { Err(too_big()) } else { Ok(()) }
    }

    fn open_archives(&mut self, folder: &Path) -> Result<(), Msg> {
        let mut unpacker = Unpacker { folder, most_bytes: MOST_ARCHIVE_BYTES, written: 0 };
        for _ in 0..DEEPEST_ARCHIVE {
            // An archive beside the sources is usually an older copy of them.
            if self.files.iter().any(|file| Language::of(file).is_some()) {
                break;
            }
            for (within, archive) in std::mem::take(&mut self.archives) {
                let mut contents =
                    unpacker.open(&archive).map_err(|error| unreadable(&archive, &error))?;
                contents.name = file_names::split_name(&archive.name).0.to_owned();
                self.add_folder(&contents, &within)?;
            }
        }
        let unopened = self.archives.drain(..).map(|(within, archive)| within + &archive.name);
        let unopened: Vec<String> = unopened.collect();
        if !unopened.is_empty() && !self.files.is_empty() {
            self.notes.push(WORDING.msg("not-opened").with("files", some_of(unopened.iter())));
        }
        self.passed_over.extend(unopened);
        Ok(())
    }

    fn count_item(&mut self, within: &str) -> Result<(), Msg> {
        self.items += 1;
        let is_within = self.items <= MOST_ITEMS && within.matches('/').count() <= DEEPEST_FOLDER;
        if is_within { Ok(()) } else { Err(too_big()) }
    }

    /// A path for a new file or folder, whose name is not too long and is no other's.
    fn free_path(&self, within: &str, name: &str) -> String {
        let (stem, extensions) = file_names::split_name(name);
        let fits = |&(at, letter): &(usize, char)| at + letter.len_utf8() <= LONGEST_NAME_BYTES;
        let stem: String = stem.char_indices().take_while(fits).map(|(_, letter)| letter).collect();
        let marks = std::iter::once(String::new()).chain((2..).map(|nth| format!(" ({nth})")));
        let mut paths = marks.map(|mark| format!("{within}{stem}{mark}{extensions}"));
        paths.find(|path| !self.folder.join(path).exists()).unwrap_or_default()
    }
}

/// A virtual environment's `pyvenv.cfg` is not always handed in with it.
fn has_activation_script(folder: &Node) -> bool {
    let activates = |child: &Node| file_names::split_name(&child.name).0 == "activate";
    file_names::is_among("bin scripts", &folder.name)
        && folder.children().is_ok_and(|children| children.iter().any(activates))
}

fn too_big() -> Msg {
    let limits = WORDING.msg("too-big").with("most", MOST_BYTES >> 20);
    limits.with("files", MOST_ITEMS).with("depth", DEEPEST_FOLDER)
}

fn unreadable(node: &Node, error: &dyn std::fmt::Display) -> Msg {
    let file = shortened(&node.name, 60);
    WORDING.msg("unreadable").with("file", file).with("why", shortened(&error.to_string(), 100))
}
