//! A compiler or interpreter that is installed, and what it needs to read.

use std::env::consts::{ARCH, EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The parts of an installation. Its top folder may be someone's home.
const PARTS: &str = "bin conf include jre lib lib64 libexec pyvenv.cfg release ssl/openssl.cnf";

#[derive(Clone, Default)]
pub struct Tool {
    /// The compiler or the interpreter itself, and not a version manager's stand-in.
    pub program: PathBuf,
    pub readable: Vec<PathBuf>,
    pub family: CompilerFamily,
}

/// Which flags a compiler of C or C++ takes. Its name does not say: on macOS, `gcc` is clang.
#[derive(Clone, Copy, Default)]
pub enum CompilerFamily {
    Gcc {
        version: u32,
    },
    Clang,
    #[default]
    Other,
}

impl CompilerFamily {
    pub fn of(compiler: &Path) -> Option<CompilerFamily> {
        let output = output_of(compiler, &["-E", "-dM", "-x", "c", "-"])?;
        let macros = String::from_utf8_lossy(&output.stdout);
        let version = macros.lines().find_map(|line| line.strip_prefix("#define __GNUC__ "));
        Some(match version.and_then(|version| version.parse().ok()) {
            _ if macros.contains("__clang__") => CompilerFamily::Clang,
            Some(version) => CompilerFamily::Gcc { version },
            None => CompilerFamily::Other,
        })
    }
}

impl Tool {
    /// One of the programs that are installed beside this one.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.program.with_file_name(format!("{name}{EXE_SUFFIX}"))
    }

    /// `settings` are what it reads besides its own installation.
    pub fn at(program: PathBuf, settings: Vec<PathBuf>) -> Option<Tool> {
        let homes = [program.clone(), program.canonicalize().ok()?];
        let homes = homes.iter().filter_map(|path| path.parent()?.parent());
        let parts = homes.flat_map(parts_of);
        let mut readable: Vec<PathBuf> =
            parts.chain(settings).filter(|path| path.exists()).collect();
        readable.retain(|path| !is_system(path));
        readable.sort();
        readable.dedup();
        Some(Tool { program, readable, ..Tool::default() })
    }
}

fn parts_of(home: &Path) -> impl Iterator<Item = PathBuf> {
    // conda keeps its compilers' C library in a folder of its own.
    let target = home.join(format!("{ARCH}-conda-linux-gnu"));
    PARTS.split(' ').map(|part| home.join(part)).chain([target])
}

/// Every program may read these anyway.
fn is_system(path: &Path) -> bool {
    path.parent().is_some_and(|home| ["/", "/usr", "/usr/local"].map(Path::new).contains(&home))
}

/// Debian keeps parts of Python and Java in /etc.
pub fn in_etc(prefix: &str) -> Vec<PathBuf> {
    let items = fs::read_dir("/etc").into_iter().flatten().flatten();
    items
        .filter(move |it| it.file_name().to_string_lossy().starts_with(prefix))
        .map(|it| it.path())
        .collect()
}

pub fn output_of(program: &Path, arguments: &[&str]) -> Option<std::process::Output> {
    // Away from the pupils' folders, where a version manager would read their settings.
    let mut command = Command::new(program);
    command.args(arguments).current_dir(program.ancestors().last()?).stdin(Stdio::null());
    command.output().ok().filter(|output| output.status.success())
}

/// The first line that it prints.
pub fn ask(program: &Path, arguments: &[&str]) -> Option<PathBuf> {
    let output = output_of(program, arguments)?;
    String::from_utf8_lossy(&output.stdout).lines().next().map(PathBuf::from)
}
