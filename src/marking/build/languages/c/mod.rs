//! C and C++.

mod assumptions;
mod diagnostics;
mod includes;
mod remedies;
mod stand_ins;

use std::path::Path;

pub use self::assumptions::flushes_input;
use crate::marking::build::tool::{CompilerFamily, Tool};
use crate::marking::build::toolchain::Toolchain;

pub static C: Toolchain = Toolchain {
    tools: &["gcc", "clang", "cc"],
    examine,
    empty_program: Some(("empty.c", "int main(void) { return 0; }")),
    needs_utf8: false,
    build: remedies::build,
};

pub static CPP: Toolchain = Toolchain {
    tools: &["g++", "clang++", "c++"],
    empty_program: Some(("empty.cpp", "#include <cstdlib>\nint main() {}")),
    ..C
};

fn examine(compiler: &Path) -> Option<Tool> {
    Some(Tool {
        family: CompilerFamily::of(compiler)?,
        ..Tool::at(compiler.to_owned(), Vec::new())?
    })
}
