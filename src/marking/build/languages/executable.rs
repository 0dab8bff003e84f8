//! A program that is handed in ready to run, or a script that names its own interpreter.

use crate::marking::build::project::Built;
use crate::marking::build::toolchain::Toolchain;

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &[],
    examine: |_| None,
    empty_program: None,
    needs_utf8: false,
    build: |project| Ok(Ok(Built::new(project.place(project.main), Vec::new()))),
};
