//! Copies one entry, within limits, so that nothing later touches the teacher's own files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::archive::{Archive, usable_name};
use super::{Language, WORDING, clutter, some_of};
use crate::marking::sandbox::MEBIBYTE;
use crate::marking::shortened;
use crate::wire::Msg;

const MOST_BYTES: u64 = 64 * MEBIBYTE;
const MOST_FILES: usize = 2000;
const DEEPEST_FOLDER: usize = 32;
/// A zip in a zip in a zip.
const DEEPEST_ZIP: usize = 3;

/// What an entry may still take up.
pub struct Budget {
    bytes: u64,
    files: usize,
}

impl Default for Budget {
    fn default() -> Budget {
        Budget { bytes: MOST_BYTES, files: MOST_FILES }
    }
}

impl Budget {
    /// Writes one file, and returns its size. The inner error is the entry's, the outer this computer's.
    pub fn write(&mut self, from: Result<impl Read>, to: &Path) -> Result<Result<u64, Msg>> {
        let too_big =
            WORDING.msg("too-big").with("most", MOST_BYTES / MEBIBYTE).with("files", MOST_FILES);
        let Some(files) = self.files.checked_sub(1) else { return Ok(Err(too_big)) };
        self.files = files;
        let write = |from: &mut dyn Read| {
            to.parent().map_or(Ok(()), fs::create_dir_all)?;
            io::copy(&mut from.take(self.bytes + 1), &mut File::create(to)?)
        };
        let written = match from.map(|mut from| write(&mut from)) {
            Ok(Ok(written)) => written,
            Ok(Err(error)) if is_our_trouble(&error) => return Err(error.into()),
            Ok(Err(error)) => return Ok(Err(unreadable(to, &error))),
            Err(error) => return Ok(Err(unreadable(to, &error))),
        };
        let Some(bytes) = self.bytes.checked_sub(written) else {
            fs::remove_file(to)?;
            return Ok(Err(too_big));
        };
        self.bytes = bytes;
        Ok(Ok(written))
    }
}

fn is_our_trouble(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
    )
}

fn unreadable(path: &Path, error: &dyn std::fmt::Display) -> Msg {
    let file = shortened(&super::listing::file_name(path), 60);
    WORDING.msg("unreadable").with("file", file).with("why", shortened(&error.to_string(), 100))
}

#[derive(Default)]
pub struct Copier {
    pub folder: PathBuf,
    pub files: Vec<String>,
    /// Those that were not copied.
    pub documents: Vec<String>,
    pub notes: Vec<Msg>,
    /// Why the copy is not whole.
    pub refusal: Option<Msg>,
    budget: Budget,
    /// Links, and paths that lead outside.
    unsafe_paths: Vec<String>,
}

impl Copier {
    /// Each item is a file with its new name, or a folder whose contents are wanted.
    pub fn copy(items: &[(String, PathBuf)], folder: &Path) -> Result<Copier> {
        let mut copier = Copier { folder: folder.to_owned(), ..Copier::default() };
        for (name, path) in items {
            if path.is_dir() {
                copier.add_folder(path, "")?
            } else {
                copier.add_file(path, name)?
            }
        }
        // A zip beside the sources is an older copy of them.
        for _ in 0..DEEPEST_ZIP {
            if copier.files.iter().all(|file| Language::of(file).is_none()) {
                copier.open_zips()?;
            }
        }
        copier.files.sort();
        copier.files.dedup();
        if !copier.unsafe_paths.is_empty() {
            let files = some_of(copier.unsafe_paths.iter());
            copier.notes.push(WORDING.msg("unsafe-paths").with("files", files));
        }
        Ok(copier)
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        let mut items = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>)
        {
            Ok(items) => items,
            Err(error) => {
                self.refusal.get_or_insert(unreadable(folder, &error));
                return Ok(());
            }
        };
        items.sort_by_key(fs::DirEntry::file_name);
        for item in items {
            let name = usable_name(&item.file_name().to_string_lossy());
            let (path, place) = (item.path(), format!("{prefix}{name}"));
            match item.file_type() {
                _ if clutter::is_junk(&name) || self.refusal.is_some() => {}
                Ok(kind) if kind.is_file() => self.add_file(&path, &place)?,
                Ok(kind) if kind.is_dir() && place.matches('/').count() < DEEPEST_FOLDER => {
                    // A virtual environment can have any name.
                    if !path.join("pyvenv.cfg").exists() && !clutter::is_report(&path) {
                        self.add_folder(&path, &format!("{place}/"))?;
                    }
                }
                _ => self.unsafe_paths.push(place),
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, name: &str) -> Result<()> {
        self.add(File::open(path).map_err(Into::into), name)
    }

    fn add(&mut self, contents: Result<impl Read>, name: &str) -> Result<()> {
        if clutter::is_paper(name) {
            self.documents.push(name.to_owned());
        } else if self.refusal.is_none() {
            match self.budget.write(contents, &self.folder.join(name))? {
                Ok(_) => self.files.push(name.to_owned()),
                Err(why) => self.refusal = Some(why),
            }
        }
        Ok(())
    }

    fn open_zips(&mut self) -> Result<()> {
        let zips: Vec<String> = self.files.extract_if(.., |file| clutter::is_zip(file)).collect();
        for zip in &zips {
            let path = self.folder.join(zip);
            let mut archive = match Archive::open(&path) {
                Ok(archive) => archive,
                Err(error) => {
                    self.refusal.get_or_insert(unreadable(&path, &error));
                    continue;
                }
            };
            self.unsafe_paths.append(&mut archive.unsafe_paths);
            // In a folder of its own, it can overwrite neither itself nor another's files.
            let stem = zip.rsplit_once('.').map_or(&**zip, |(stem, _)| stem);
            for item in std::mem::take(&mut archive.items).iter().filter(|item| !item.is_folder) {
                self.add(archive.read(item), &format!("{stem}/{}", item.parts.join("/")))?;
            }
        }
        Ok(())
    }
}
