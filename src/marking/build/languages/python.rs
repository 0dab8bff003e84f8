//! Python 3.

use std::path::Path;

use crate::marking::build::project::{BuildResult, Project};
use crate::marking::build::tool::{Tool, ask, in_etc};
use crate::marking::build::toolchain::Toolchain;

const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &["python3", "python", "py"],
    examine,
    empty_program: Some(("empty.py", "")),
    needs_utf8: true,
    build,
};

fn examine(python: &Path) -> Option<Tool> {
    let question = "import sys; assert sys.version_info[0] > 2; print(sys.executable)";
    Tool::at(ask(python, &["-c", question])?, in_etc("python"))
}

fn build(project: &Project<'_>) -> BuildResult {
    project.check_script(&["-I", "-Wignore", "-c", CHECK_SYNTAX])
}
