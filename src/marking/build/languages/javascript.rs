//! JavaScript, under Node.js.

use crate::marking::build::tool::{Tool, ask};
use crate::marking::build::toolchain::Toolchain;

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &["node", "nodejs"],
    examine: |node| Tool::at(ask(node, &["-p", "process.execPath"])?, Vec::new()),
    empty_program: Some(("empty.js", "")),
    needs_utf8: false,
    build: |project| project.check_script(&["--check"]),
};
