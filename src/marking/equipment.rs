//! What this computer has with which to run pupils' programs.

use std::path::Path;

use super::build::toolchain_of;
use super::language::Language;
use super::sandbox::Sandbox;
use crate::wire::Msg;

pub struct Equipment {
    /// Why nothing can be run at all.
    pub obstacle: Option<Msg>,
    pub present: Vec<Language>,
    /// Each with the tool to install.
    pub missing: Vec<(Language, &'static str)>,
}

impl Equipment {
    /// It starts each tool, which takes about a second. No program may read the folder `private`.
    pub fn survey(private: &Path) -> Equipment {
        let (present, missing): (_, Vec<_>) = Language::WITH_SOURCE
            .iter()
            .copied()
            .partition(|&language| toolchain_of(language).find_tool().is_some());
        Equipment {
            obstacle: Sandbox::obstacle_beside(private),
            present,
            missing: missing.into_iter().map(|it| (it, toolchain_of(it).usual_tool())).collect(),
        }
    }
}
