//! What is known of a running program.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::ending::Excess;

/// A file's device and number.
#[cfg(target_os = "linux")]
pub type FileId = (u64, u64);

/// One run of a program, as the other threads see it.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Run {
    pub pid: u32,
    /// Stands for the program with all its children.
    pub group: u32,
    #[cfg(target_os = "linux")]
    pub input: FileId,
    pub scratch: PathBuf,
    pub most_memory: u64,
    pub started: Instant,
    pub usage: Mutex<Usage>,
}

#[derive(Clone, Copy, Default)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Usage {
    pub time: Duration,
    pub excess: Option<Excess>,
}

/// What a program is doing, with all its threads and children.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    /// A thread is running, or would be if the machine had room for it.
    pub is_busy: bool,
    /// A thread is blocked until there is input.
    pub is_reading: bool,
    /// A thread waits for either input or a timer.
    pub is_listening: bool,
    pub computed: Duration,
}
