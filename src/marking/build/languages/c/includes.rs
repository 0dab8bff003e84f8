//! Finds a header as Windows does: in any case, and with backslashes for slashes.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use regex::regex;

use super::stand_ins;
use crate::course::Source;
use crate::marking::submissions::Submission;

/// Aliases lie this deep in their folder, so that a name may begin with `..`.
const DEPTH: &str = "_/_/_/_";
const MOST_NAMES: usize = 200;

/// The headers that a program asks for, each with the file of its own that is meant, if any.
pub struct Includes<'a>(BTreeMap<&'a str, Option<&'a str>>);

impl<'a> Includes<'a> {
    pub fn of(submission: &'a Submission, sources: &'a [Source]) -> Includes<'a> {
        let line = regex!(r#"(?m)^\s*#\s*include\s*["<]([^">\n]{1,200})[">]"#);
        let lines = sources.iter().flat_map(|source| line.captures_iter(&source.text));
        let names = lines.map(|found| found.extract::<1>().1[0]);
        let mut includes = BTreeMap::new();
        for name in names {
            if includes.len() < MOST_NAMES {
                includes.entry(name).or_insert_with(|| own_file(submission, name));
            }
        }
        Includes(includes)
    }

    /// Whether some source includes this file of the submission.
    pub fn has(&self, file: &str) -> bool {
        self.0.values().any(|own| *own == Some(file))
    }

    /// Those that are not among the submission's files.
    pub fn foreign(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|(name, own)| own.is_none().then_some(*name))
    }

    /// Those that may be found under another spelling.
    pub fn misspelt(&self) -> impl Iterator<Item = &'a str> {
        let is_misspelt = |name: &str, own: Option<&str>| match own {
            Some(file) => !Path::new(file).ends_with(tail(name)),
            None => folded(name) != name && !stand_ins::has_header(name),
        };
        self.0.iter().filter_map(move |(name, own)| is_misspelt(name, *own).then_some(*name))
    }

    /// Writes a header in `folder` for each misspelt name, and returns the compiler's flag for them.
    pub fn provide(&self, submission: &Submission, folder: &Path) -> io::Result<String> {
        fs::create_dir_all(folder.join(DEPTH))?;
        for name in self.misspelt() {
            let Some(alias) = inside(&Path::new(DEPTH).join(name)) else { continue };
            let meant = match self.0[name] {
                Some(file) => format!("\"{}\"", submission.folder.join(file).display()),
                None => format!("<{}>", folded(name)),
            };
            let alias = folder.join(alias);
            // If no file can have that name, the compiler will say that it is missing.
            let _ = fs::create_dir_all(alias.with_file_name(""))
                .and_then(|()| fs::write(&alias, format!("#include {meant}\n")));
        }
        Ok(format!("-idirafter{}", folder.join(DEPTH).display()))
    }
}

fn folded(name: &str) -> String {
    name.to_lowercase().replace("\\\\", "/").replace('\\', "/")
}

/// Without the `./` and `../` that it begins with.
fn tail(name: &str) -> PathBuf {
    Path::new(name).components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

fn own_file<'a>(submission: &'a Submission, name: &str) -> Option<&'a str> {
    let (exact, loose) = (tail(name), tail(&folded(name)));
    let files = || submission.files.iter().map(String::as_str);
    let loosely = || files().find(|file| Path::new(&folded(file)).ends_with(&loose));
    files().find(|file| Path::new(file).ends_with(&exact)).or_else(loosely)
}

/// The same path without `..`, unless it is absolute or leads outside the folder that it starts in.
fn inside(path: &Path) -> Option<PathBuf> {
    let mut place = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => place.push(name),
            Component::CurDir => {}
            Component::ParentDir if place.pop() => {}
            _ => return None,
        }
    }
    Some(place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alias_is_never_written_outside_its_folder() {
        let alias = |name| inside(&Path::new(DEPTH).join(name));
        assert_eq!(alias("../Inc/./Board.h"), Some("_/_/_/Inc/Board.h".into()));
        assert_eq!(alias("../../../../../Board.h"), None);
        assert_eq!(alias("/home/Board.h"), None);
    }
}
