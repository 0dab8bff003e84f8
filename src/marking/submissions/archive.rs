//! Lists a zip or a tar that may be hostile: its paths stay inside, and its sizes are not believed.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, ensure};
use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::file_names::{extension, is_among, split_name};
use super::tree::{Children, Content, Kind, Node, usable_name};

const MOST_ITEMS: usize = 1_000_000;
/// A longer path loses folders, since no submission may be this deep anyway.
const MOST_PARTS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Packing {
    Zip,
    Gzip,
    Tar,
}

impl Packing {
    fn of(start: &[u8]) -> Option<Packing> {
        match start {
            [b'P', b'K', 3, 4, ..] => Some(Packing::Zip),
            [0x1f, 0x8b, ..] => Some(Packing::Gzip),
            _ => (start.get(257..262) == Some(b"ustar")).then_some(Packing::Tar),
        }
    }
}

/// By its name, or by its first bytes if its name says nothing or may be wrong.
pub fn is_archive(file: &Node) -> bool {
    let is_packed = || file.start(512).is_some_and(|start| Packing::of(&start).is_some());
    matches!(file.kind, Kind::File(_))
        && match split_name(&file.name).1 {
            "" | ".rar" | ".7z" => is_packed(),
            _ => is_among("zip tar gz tgz", &extension(&file.name)),
        }
}

/// Opens archives. One that is packed itself is first written out, to a file with no name.
pub struct Unpacker<'a> {
    pub folder: &'a Path,
    /// For all that is written out.
    pub most_bytes: u64,
    pub written: u64,
}

impl Unpacker<'_> {
    /// What is in it, as a folder of the same name.
    pub fn open(&mut self, archive: &Node) -> Result<Node> {
        let packing = archive.start(512).and_then(|start| Packing::of(&start));
        let file = match &archive.kind {
            _ if packing == Some(Packing::Gzip) => {
                archive.read(|packed| self.write_out(&mut MultiGzDecoder::new(packed)))?
            }
            Kind::File(Content::OnDisk(path)) => File::open(path)?,
            _ => archive.read(|contents| self.write_out(contents))?,
        };
        let mut start = Vec::new();
        (&file).take(512).read_to_end(&mut start)?;
        (&file).rewind()?;
        let items = match (packing, Packing::of(&start)) {
            (_, Some(Packing::Tar)) => in_tar(file)?,
            (Some(Packing::Gzip), _) => {
                let name = archive.name.rsplit_once('.').map_or(&*archive.name, |(name, _)| name);
                let content = Content::Slice { file: Rc::new(file), start: 0, size: u64::MAX };
                vec![(name.to_owned(), Kind::File(content))]
            }
            _ => in_zip(file)?,
        };
        Ok(Node { name: archive.name.clone(), kind: folder_of(items) })
    }

    fn write_out(&mut self, contents: &mut dyn Read) -> io::Result<File> {
        let mut file = tempfile::tempfile_in(self.folder)?;
        let room = self.most_bytes.saturating_sub(self.written);
        self.written += io::copy(&mut contents.take(room + 1), &mut file)?;
        if self.written > self.most_bytes {
            return Err(io::Error::other(format!("it is over {} MiB", self.most_bytes >> 20)));
        }
        file.rewind()?;
        Ok(file)
    }
}

fn in_zip(file: File) -> Result<Vec<(String, Kind)>> {
    let zip = ZipArchive::new(BufReader::new(file))?;
    ensure!(zip.len() <= MOST_ITEMS, "it has over {MOST_ITEMS} files");
    let (index, zip) = (zip.metadata(), Rc::new(RefCell::new(zip)));
    let item = |at: usize| {
        let item = index.entry(at)?;
        // macOS writes UTF-8 without saying so.
        let name = match (str::from_utf8(item.name_raw()), item.name()) {
            (Err(_), Ok(name)) => name.into_owned(),
            _ => String::from_utf8_lossy(item.name_raw()).into_owned(),
        };
        let kind = match name.ends_with(['/', '\\']) {
            _ if item.is_symlink() => Kind::Unsafe,
            true => folder_of(Vec::new()),
            false => Kind::File(Content::Zipped { zip: zip.clone(), index: at }),
        };
        Ok((name, kind))
    };
    (0..index.len()).map(item).collect()
}

fn in_tar(file: File) -> Result<Vec<(String, Kind)>> {
    let (file, mut items) = (Rc::new(file), Vec::new());
    for item in tar::Archive::new(&*file).entries_with_seek()? {
        let item = item?;
        let (start, size) = (item.raw_file_position(), item.size());
        let kind = match item.header().entry_type() {
            it if it.is_file() => Kind::File(Content::Slice { file: file.clone(), start, size }),
            it if it.is_dir() => folder_of(Vec::new()),
            it if it.is_pax_global_extensions() => continue,
            _ => Kind::Unsafe,
        };
        items.push((String::from_utf8_lossy(&item.path_bytes()).into_owned(), kind));
        ensure!(items.len() <= MOST_ITEMS, "it has over {MOST_ITEMS} files");
    }
    Ok(items)
}

/// From whole paths. One that leads outside is put at the top, as unsafe.
fn folder_of(items: Vec<(String, Kind)>) -> Kind {
    let split = |(path, kind): (String, Kind)| match parts(&path) {
        Some(parts) => (parts, kind),
        None => (vec![usable_name(&path)], Kind::Unsafe),
    };
    let mut items: Vec<_> = items.into_iter().map(split).collect();
    items.sort_by(|one, other| one.0.cmp(&other.0));
    folder_at(0, &items)
}

fn folder_at(depth: usize, sorted: &[(Vec<String>, Kind)]) -> Kind {
    let is_leaf = |(parts, kind): &(Vec<String>, Kind)| {
        parts.len() == depth + 1 && !matches!(kind, Kind::Folder(_))
    };
    let in_one_folder = |one: &_, next: &_| {
        !is_leaf(one) && !is_leaf(next) && one.0.get(depth) == next.0.get(depth)
    };
    let child = |items: &[(Vec<String>, Kind)]| {
        let name = items[0].0.get(depth)?.clone();
        let kind =
            if is_leaf(&items[0]) { items[0].1.clone() } else { folder_at(depth + 1, items) };
        Some(Node { name, kind })
    };
    Kind::Folder(Children::Listed(sorted.chunk_by(in_one_folder).filter_map(child).collect()))
}

/// None if the path leads outside. Old Windows tools write `\` for `/`.
fn parts(path: &str) -> Option<Vec<String>> {
    let is_absolute = path.starts_with(['/', '\\']) || path.get(1..2) == Some(":");
    let mut parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let is_inside = !is_absolute && parts.clone().all(|part| part != "..");
    let mut kept: Vec<String> = parts.by_ref().take(MOST_PARTS).map(usable_name).collect();
    kept.extend(parts.next_back().map(usable_name));
    is_inside.then_some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_leads_outside() {
        for name in ["../a", "a/../../b", "/etc/a", r"..\a", r"C:\a", r"\\host\a", "a/.."] {
            assert_eq!(parts(name), None, "{name}");
        }
        assert_eq!(parts(r"./a\b//c..d").unwrap(), ["a", "b", "c..d"]);
    }
}
