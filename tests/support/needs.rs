//! Leaves out, and names, each test for which this computer lacks something.
//!
//! With `RECESS_TEST_ALL=1` in the environment such a test fails instead.

// Each crate of tests uses only some of these.
#![allow(dead_code)]

use std::env::{self, consts::EXE_SUFFIX};
use std::io::{self, Write};
use std::process::Command;
use std::sync::LazyLock;

/// A test's first line, as in `needs!(Confinement, Python)`.
macro_rules! needs {
    ($($need:expr),+) => {{
        use $crate::needs::Need::*;
        fn here() {}
        let test = std::any::type_name_of_val(&here).trim_end_matches("::here");
        if $crate::needs::leaves_out(test, &[$($need),+]) {
            return;
        }
    }};
}

#[derive(Clone, Copy)]
pub enum Need {
    Linux,
    /// A Linux on which recess can confine a pupil's program.
    Confinement,
    /// A Linux that lets any user mount a file system of their own.
    Namespaces,
    Cpp,
    Python,
    Java,
    Node,
    /// Any other program, by its name in PATH.
    Program(&'static str),
}

impl Need {
    /// Its name, if this computer lacks it.
    fn lack(self) -> Option<&'static str> {
        let (name, is_met) = match self {
            Need::Linux => ("Linux", cfg!(target_os = "linux")),
            Need::Confinement => ("confinement (Linux with Landlock)", *CONFINES),
            Need::Namespaces => ("user namespaces", has_namespaces()),
            Need::Cpp => ("g++", is_installed("g++")),
            Need::Python => ("Python", is_installed("python3")),
            Need::Java => ("Java", is_installed("javac")),
            Need::Node => ("Node.js", is_installed("node")),
            Need::Program(name) => (name, is_installed(name)),
        };
        (!is_met).then_some(name)
    }
}

pub fn leaves_out(test: &str, needs: &[Need]) -> bool {
    let lacks: Vec<&str> = needs.iter().filter_map(|need| need.lack()).collect();
    if lacks.is_empty() {
        return false;
    }
    let line = format!("LEFT OUT {test}: it needs {}\n", lacks.join(", "));
    assert!(env::var("RECESS_TEST_ALL").as_deref() != Ok("1"), "{line}");
    // `cargo test` hides what `eprint!` prints in a test that passes, but not this.
    io::stderr().write_all(line.as_bytes()).unwrap();
    true
}

/// A league that cannot confine says so before it looks for its class.
static CONFINES: LazyLock<bool> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let mut league = Command::new(env!("CARGO_BIN_EXE_recess"));
    let output = league.args(["league", "sharo", "."]).current_dir(&folder).output().unwrap();
    !String::from_utf8_lossy(&output.stderr).contains("--unconfined")
});

fn has_namespaces() -> bool {
    let mut unshare = Command::new("unshare");
    unshare.args(["-rm", "mount", "-t", "tmpfs", "tmpfs"]).arg(env::temp_dir());
    unshare.output().is_ok_and(|output| output.status.success())
}

fn is_installed(program: &str) -> bool {
    let (path, file) = (env::var_os("PATH").unwrap_or_default(), format!("{program}{EXE_SUFFIX}"));
    env::split_paths(&path).any(|folder| folder.join(&file).is_file())
}
