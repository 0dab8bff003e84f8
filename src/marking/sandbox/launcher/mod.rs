//! A `Launcher` starts one program at a time, and ends it with all its children.

#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod warden;
#[cfg(not(unix))]
mod windows;

#[cfg(target_os = "linux")]
pub use self::unix::kill;
#[cfg(unix)]
pub use self::unix::{Launcher, kill_all};
#[cfg(unix)]
pub use self::warden::serve_as_warden;
#[cfg(not(unix))]
pub use self::windows::{Launcher, kill_all};
