//! What only Linux can do: keep a program in, and tell what it is doing.

pub mod activity;
pub mod confine;
mod footprint;
mod own_clock;
mod process_tree;
mod syscalls;
pub mod watch;
