//! Chooses Linux's guards and its view of a program, or what stands in for them elsewhere.

#[cfg(target_os = "linux")]
pub use super::linux::activity;
#[cfg(target_os = "linux")]
pub use super::linux::confine::{Gate, Guards};
#[cfg(all(unix, not(target_os = "linux")))]
pub use super::unguarded::Gate;
#[cfg(not(target_os = "linux"))]
pub use super::unguarded::{Guards, activity};
