//! Files and folders as they were handed in, whether they are on the disk or in an archive.

use std::cell::RefCell;
use std::fs::{self, File, FileType};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::file_names;
use crate::marking::report::{MARKER, RESULTS};

#[derive(Clone)]
pub struct Node {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    File(Content),
    Folder(Children),
    /// A link, a device or a path that leads outside. It is never read.
    Unsafe,
}

#[derive(Clone)]
pub enum Content {
    OnDisk(PathBuf),
    Zipped { zip: Rc<RefCell<ZipArchive<BufReader<File>>>>, index: usize },
    Slice { file: Rc<File>, start: u64, size: u64 },
}

#[derive(Clone)]
pub enum Children {
    OnDisk(PathBuf),
    Listed(Rc<[Node]>),
}

impl Node {
    /// A path that the teacher gave, which is followed even if it is a link.
    pub fn given(path: &Path) -> io::Result<Node> {
        Ok(Node::on_disk(path.to_owned(), fs::metadata(path)?.file_type()))
    }

    pub fn file(name: &str, path: &Path) -> Node {
        Node { name: name.to_owned(), kind: Kind::File(Content::OnDisk(path.to_owned())) }
    }

    fn on_disk(path: PathBuf, file_type: FileType) -> Node {
        let name = file_name(&path);
        let kind = match file_type {
            it if it.is_file() => Kind::File(Content::OnDisk(path)),
            it if it.is_dir() => Kind::Folder(Children::OnDisk(path)),
            _ => Kind::Unsafe,
        };
        Node { name, kind }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder(_))
    }

    pub fn is_document(&self) -> bool {
        matches!(self.kind, Kind::File(_)) && file_names::is_document(&self.name)
    }

    /// In order of name. A file has none.
    pub fn children(&self) -> io::Result<Vec<Node>> {
        match &self.kind {
            Kind::Folder(Children::Listed(children)) => Ok(children.to_vec()),
            Kind::Folder(Children::OnDisk(path)) => {
                let child = |item: io::Result<fs::DirEntry>| {
                    item.and_then(|item| Ok(Node::on_disk(item.path(), item.file_type()?)))
                };
                let mut children =
                    fs::read_dir(path)?.map(child).collect::<io::Result<Vec<_>>>()?;
                children.sort_by(|one, other| one.name.cmp(&other.name));
                Ok(children)
            }
            Kind::File(_) | Kind::Unsafe => Ok(Vec::new()),
        }
    }

    pub fn read<T>(&self, take: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        match &self.kind {
            Kind::File(Content::OnDisk(path)) => take(&mut File::open(path)?),
            Kind::File(Content::Zipped { zip, index }) => {
                take(&mut zip.borrow_mut().by_index(*index).map_err(io::Error::other)?)
            }
            Kind::File(Content::Slice { file, start, size }) => {
                let mut file = &**file;
                file.seek(SeekFrom::Start(*start))?;
                take(&mut file.take(*size))
            }
            Kind::Folder(_) | Kind::Unsafe => Err(ErrorKind::InvalidInput.into()),
        }
    }

    /// The first bytes of a file that can be read.
    pub fn start(&self, most: u64) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read(|contents| contents.take(most).read_to_end(&mut bytes)).ok()?;
        Some(bytes)
    }
}

pub fn file_name(path: &Path) -> String {
    let whole = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
    usable_name(&whole.as_deref().unwrap_or(path).file_name().unwrap_or_default().to_string_lossy())
}

/// A name without the characters that this system cannot have in one.
pub fn usable_name(name: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || cfg!(windows) && r#"<>:"|?*"#.contains(c);
    name.nfc().map(|c| if is_forbidden(c) { '_' } else { c }).collect()
}

/// Takes what recess wrote out of a folder's items, and says whether there was any. A pupil's own
/// files may be beside it.
pub fn take_out_results(items: &mut Vec<Node>) -> bool {
    let has_results = items.iter().any(|item| item.name == MARKER);
    items.retain(|it| !has_results || it.name != MARKER && !RESULTS.contains(&it.name.as_str()));
    has_results
}
