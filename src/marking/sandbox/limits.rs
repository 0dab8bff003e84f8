//! What one program may use, with all its children.

use std::time::Duration;

pub const MEBIBYTE: u64 = 1 << 20;
/// Memory in use.
pub const MOST_MEMORY: u64 = 512 * MEBIBYTE;
/// Processes and threads together.
pub const MOST_TASKS: u64 = 128;
pub const MOST_SCRATCH_BYTES: u64 = 64 * MEBIBYTE;
pub const MOST_SCRATCH_FILES: u64 = 2000;
/// How long to wait out a shortage that a program may have caused.
pub const SHORTAGE: Duration = Duration::from_secs(4);
