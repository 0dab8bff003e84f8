//! What the tests ask of Linux itself. Elsewhere these only have to compile, so that each test that
//! uses them can say that it is left out.

#![cfg_attr(not(target_os = "linux"), allow(unused))]

use std::path::Path;
use std::process::{Child, Command};

const NOBODY: u32 = 65534;

#[derive(Clone, Copy, PartialEq)]
pub enum Signal {
    Interrupt = 2,
    Kill = 9,
    Terminate = 15,
}

pub fn send(signal: Signal, to: &Child) {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(to), Signal::from_named_raw(signal as i32).unwrap()).unwrap();
    }
}

/// The arguments of every process.
pub fn command_lines() -> Vec<Vec<String>> {
    #[cfg(target_os = "linux")]
    return procfs::process::all_processes()
        .unwrap()
        .flatten()
        .flat_map(|it| it.cmdline())
        .collect();
    #[cfg(not(target_os = "linux"))]
    Vec::new()
}

pub fn link(original: &Path, link: &Path) {
    #[cfg(target_os = "linux")]
    std::os::unix::fs::symlink(original, link).unwrap();
}

/// A local socket, which listens until it is dropped.
pub fn listen_at(path: &Path) -> impl Sized + use<> {
    #[cfg(target_os = "linux")]
    std::os::unix::net::UnixListener::bind(path).unwrap()
}

/// For this thread, and all that it starts.
pub fn keep_to_one_core() {
    #[cfg(target_os = "linux")]
    {
        use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
        let mut one_core = CpuSet::new();
        one_core.set(sched_getcpu());
        sched_setaffinity(None, &one_core).unwrap();
    }
}

pub fn is_root() -> bool {
    #[cfg(target_os = "linux")]
    return rustix::process::geteuid().is_root();
    #[cfg(not(target_os = "linux"))]
    false
}

/// Has an ordinary user run the command, and gives them these folders. Only root can.
pub fn run_as_nobody(command: &mut Command, folders: &[&Path]) {
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::{fs::chown, process::CommandExt};
        folders.iter().for_each(|folder| chown(folder, Some(NOBODY), Some(NOBODY)).unwrap());
        command.uid(NOBODY).gid(NOBODY);
    }
}
