//! Reads a zip that may be hostile: its paths stay inside, and its sizes are not believed.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::clutter;

/// Of a zip as it is stored, whose index is read whole.
const MOST_BYTES: u64 = 2 << 30;
const MOST_ITEMS: usize = 200_000;

pub struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// Its files and folders, without the junk.
    pub items: Vec<Item>,
    /// Links, and paths that lead outside.
    pub unsafe_paths: Vec<String>,
}

#[derive(Clone)]
pub struct Item {
    index: usize,
    /// At least one, and each fit to be a file's name.
    pub parts: Vec<String>,
    pub is_folder: bool,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Archive> {
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= MOST_BYTES, "it is over {} GiB", MOST_BYTES >> 30);
        let mut zip = ZipArchive::new(BufReader::new(file))?;
        ensure!(zip.len() <= MOST_ITEMS, "it has over {MOST_ITEMS} files");
        let (mut items, mut unsafe_paths) = (Vec::new(), Vec::new());
        for index in 0..zip.len() {
            let item = zip.by_index_raw(index)?;
            // macOS writes UTF-8 without saying so.
            let name = match str::from_utf8(item.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => item.name()?.into_owned(),
            };
            match parts(&name).filter(|_| !item.is_symlink()) {
                None => unsafe_paths.push(name),
                Some(parts) if parts.is_empty() || parts.iter().any(|it| clutter::is_junk(it)) => {}
                Some(parts) => {
                    items.push(Item { index, parts, is_folder: name.ends_with(['/', '\\']) });
                }
            }
        }
        Ok(Archive { zip, items, unsafe_paths })
    }

    pub fn read(&mut self, item: &Item) -> Result<impl Read> {
        Ok(self.zip.by_index(item.index)?)
    }
}

/// None if the path leads outside. Old Windows tools write `\` for `/`.
fn parts(name: &str) -> Option<Vec<String>> {
    let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let is_inside = !is_absolute && parts.clone().all(|part| part != "..");
    is_inside.then(|| parts.map(usable_name).collect())
}

/// A name that this system can give to a file.
pub fn usable_name(name: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || cfg!(windows) && r#"<>:"|?*"#.contains(c);
    name.nfc().map(|c| if is_forbidden(c) { '_' } else { c }).collect()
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
