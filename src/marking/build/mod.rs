//! Turns a submission into a program that can be started, with the tools that are installed.

mod builder;
mod compilation;
mod languages;
mod leniency;
mod program;
mod project;
mod tool;
mod toolchain;

pub use self::builder::Builder;
pub use self::compilation::NoBuild;
pub use self::languages::{flushes_input, toolchain_of};
pub use self::program::Program;
pub use self::project::{Flushing, Purpose};
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
