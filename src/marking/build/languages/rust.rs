//! Rust, with `rustc` alone and so with no crates.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use crate::marking::build::project::{BuildResult, Built, Project, text, words};
use crate::marking::build::tool::{Tool, ask};
use crate::marking::build::toolchain::Toolchain;

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &["rustc"],
    examine,
    empty_program: Some(("empty.rs", "fn main() {}")),
    needs_utf8: true,
    build,
};

fn examine(rustc: &Path) -> Option<Tool> {
    let home = ask(rustc, &["--print", "sysroot"])?;
    Tool::at(home.join(format!("bin/rustc{EXE_SUFFIX}")), Vec::new())
}

fn build(project: &Project<'_>) -> BuildResult {
    let program = project.executable();
    let attempt = |edition: &str| {
        let flags =
            format!("-O -Awarnings -Cstrip=debuginfo --crate-name=program --edition={edition}");
        [words(&flags), vec![project.place(project.main), "-o".into(), text(&program)]].concat()
    };
    project.try_in_turn(vec![attempt("2021"), attempt("2024")], Built::new(&program, Vec::new()))
}
