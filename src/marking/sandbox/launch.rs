//! What a program is started with.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[cfg(unix)]
type Handle = std::os::fd::OwnedFd;
#[cfg(windows)]
type Handle = std::os::windows::io::OwnedHandle;

/// A program's ends of its pipes, or of its terminal.
pub struct Streams {
    pub input: Handle,
    pub output: Handle,
    pub errors: Handle,
}

/// What to run. It gets none of the teacher's environment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub environment: Vec<(String, String)>,
    /// What it may read besides the system and its scratch folder.
    pub readable: Vec<PathBuf>,
    pub most_memory: u64,
}

/// How to start recess again. On Linux this name holds even if it is upgraded while it runs.
pub fn own_program() -> std::io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}
