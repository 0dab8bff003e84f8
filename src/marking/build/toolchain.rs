//! What a language supplies, so that its programs can be built and run.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use super::project::{BuildResult, Project};
use super::tool::Tool;

pub struct Toolchain {
    /// The compilers or interpreters to look for in PATH, the usual one first.
    pub tools: &'static [&'static str],
    /// Asks a tool that was found in PATH where it is really installed. None if it does not work.
    pub examine: fn(&Path) -> Option<Tool>,
    /// A file's name and text. If that does not build either, the fault is the tool's.
    pub empty_program: Option<(&'static str, &'static str)>,
    /// The tool refuses a source in any other encoding.
    pub needs_utf8: bool,
    pub build: fn(&Project<'_>) -> BuildResult,
}

impl Toolchain {
    /// What to install if there is none.
    pub fn usual_tool(&self) -> &'static str {
        self.tools.first().copied().unwrap_or_default()
    }

    pub fn find_tool(&self) -> Option<Tool> {
        if self.tools.is_empty() {
            return Some(Tool::default());
        }
        let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
        // A relative folder could be a pupil's.
        let folders = folders.iter().filter(|folder| folder.is_absolute());
        let places =
            |name| folders.clone().map(move |folder| folder.join(format!("{name}{EXE_SUFFIX}")));
        let mut found = self.tools.iter().flat_map(places).filter(|path| path.is_file());
        found.find_map(|path| (self.examine)(&path))
    }
}
