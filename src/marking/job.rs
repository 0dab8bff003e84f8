//! What to mark, whoever judges it.

use std::path::PathBuf;

use anyhow::Result;

use super::class::Class;
use super::sandbox::{Confinement, Sandbox};
use crate::files::Source;
use crate::wire::Lang;

#[derive(Clone)]
pub struct Job {
    /// One that is a folder or an archive is the class. Otherwise each is a submission.
    pub paths: Vec<PathBuf>,
    pub roster: Option<PathBuf>,
    pub seed: u64,
    /// How many cores to use. It changes no mark.
    pub jobs: usize,
    pub confinement: Confinement,
    /// Of every sentence in the events and the marks.
    pub lang: Lang,
}

impl Job {
    pub fn open_sandbox(&self) -> Result<Sandbox> {
        Sandbox::open(self.confinement, self.lang)
    }

    pub fn gather(&self, sandbox: &Sandbox) -> Result<Class> {
        let roster = self.roster.as_deref().map(|path| Source::new(path, self.lang));
        Class::gather(&self.paths, roster, sandbox)
    }
}
