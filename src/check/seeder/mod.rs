//! The time, process id and entropy that a program is given, all from one seed.
//!
//! seeder.c is compiled with recess and carried inside it, so the teacher needs no C compiler.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::marking::{Language, Launch, Sandbox};

/// Empty off Linux, where programs keep the real clock.
const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/seeder.so"));

/// Compiled code would otherwise read the real clock, and not ask seeder.c.
const JAVA_FLAGS: [&str; 2] =
    ["-XX:+UnlockDiagnosticVMOptions", "-XX:DisableIntrinsic=_nanoTime,_currentTimeMillis"];

pub struct Seeder<'a> {
    pub sandbox: &'a Sandbox,
    folder: PathBuf,
}

impl Seeder<'_> {
    pub fn new(sandbox: &Sandbox) -> Result<Seeder<'_>> {
        let folder = sandbox.new_folder()?;
        fs::write(folder.join("seeder.so"), LIBRARY)?;
        fs::write(folder.join("seeder.js"), include_str!("seeder.js"))?;
        Ok(Seeder { sandbox, folder })
    }

    /// Makes the program of this launch draw from `seed`.
    pub fn seed(&self, launch: &mut Launch, language: Option<Language>, seed: u64) {
        let file = |name: &str| self.folder.join(name).to_string_lossy().into_owned();
        let flags = match language {
            Some(Language::Java | Language::Jar) => JAVA_FLAGS.map(str::to_owned).to_vec(),
            Some(Language::JavaScript) => vec!["--require".into(), file("seeder.js")],
            _ => Vec::new(),
        };
        let environment = &mut launch.environment;
        environment.push(("RECESS_SEED".into(), seed.to_string()));
        environment.extend((!flags.is_empty()).then(|| ("RECESS_HOSTED".into(), "1".into())));
        environment.extend((!LIBRARY.is_empty()).then(|| ("LD_PRELOAD".into(), file("seeder.so"))));
        launch.arguments.splice(..0, flags);
        launch.readable.push(self.folder.clone());
    }
}
