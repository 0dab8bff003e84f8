//! What a running program is doing, as Linux tells it.
//!
//! Silence says nothing: a program may be waiting for a line, asleep, or starved by a busy
//! machine. The kernel knows which system call each thread is in, so we ask it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use crate::marking::Stat;

/// A pupil's program has a few. More are not looked at.
const MOST_PROCESSES: usize = 32;

#[derive(Default)]
pub struct Activity {
    /// A thread is running, or would be if the machine had room for it.
    pub busy: bool,
    /// A thread is blocked until something is typed.
    pub reading: bool,
    /// A thread waits for either the keyboard or a timer.
    pub listening: bool,
    /// Processor time, over all its processes.
    pub cpu: Duration,
}

/// Whether this system shows the system calls of our children.
pub fn is_visible() -> bool {
    static IS_VISIBLE: LazyLock<bool> = LazyLock::new(|| {
        let is_forbidden = fs::read_to_string("/proc/sys/kernel/yama/ptrace_scope")
            .is_ok_and(|scope| !matches!(scope.trim(), "0" | "1"));
        !is_forbidden && fs::read("/proc/self/syscall").is_ok()
    });
    *IS_VISIBLE
}

/// Looks at a process and its descendants, which have `keyboard` as their terminal.
pub fn observe(pid: u32, keyboard: &Path) -> Activity {
    let mut activity = Activity::default();
    let mut unseen = vec![pid.to_string()];
    for _ in 0..MOST_PROCESSES {
        let Some(pid) = unseen.pop() else { break };
        let process = Path::new("/proc").join(pid);
        activity.cpu += Stat::read(&process).map_or(Duration::ZERO, |stat| stat.computed);
        for thread in threads(&process) {
            let wait = wait_of(&thread, keyboard);
            if Stat::read(&thread).is_some_and(|stat| stat.wants_to_run) {
                activity.busy = true;
                continue;
            }
            activity.reading |= wait == Some(Wait::Keyboard);
            activity.listening |= wait == Some(Wait::KeyboardOrTimer);
            unseen.extend(read(&thread, "children").split_whitespace().map(str::to_owned));
        }
    }
    activity
}

#[derive(PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
enum Wait {
    Keyboard,
    KeyboardOrTimer,
}

#[cfg(target_os = "linux")]
fn wait_of(thread: &Path, keyboard: &Path) -> Option<Wait> {
    let line = read(thread, "syscall");
    let mut fields = line.split_whitespace();
    let call: libc::c_long = fields.next()?.parse().ok()?;
    let hex = |field: &str| u64::from_str_radix(field.trim_start_matches("0x"), 16).ok();
    let args: [u64; 6] = fields.take(6).filter_map(hex).collect::<Vec<_>>().try_into().ok()?;
    let is_keyboard =
        |fd: &str| fs::read_link(thread.join("fd").join(fd)).is_ok_and(|path| path == keyboard);
    let until = |untimed| if untimed { Wait::Keyboard } else { Wait::KeyboardOrTimer };
    let is_for_ever = |milliseconds: u64| (milliseconds as i32) < 0;
    let epoll = || {
        let watched = read(thread, &format!("fdinfo/{}", args[0]));
        let mut fds =
            watched.lines().filter_map(|it| it.strip_prefix("tfd:")?.split_whitespace().next());
        fds.any(is_keyboard).then(|| until(is_for_ever(args[3])))
    };
    // With no descriptors, select and poll are ways to sleep.
    match call {
        libc::SYS_read | libc::SYS_readv => {
            is_keyboard(&args[0].to_string()).then_some(Wait::Keyboard)
        }
        libc::SYS_pselect6 => (args[0] > 0).then(|| until(args[4] == 0)),
        libc::SYS_ppoll => (args[1] > 0).then(|| until(args[2] == 0)),
        libc::SYS_epoll_pwait => epoll(),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_select => (args[0] > 0).then(|| until(args[4] == 0)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll => (args[1] > 0).then(|| until(is_for_ever(args[2]))),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => epoll(),
        _ => None,
    }
}

#[cfg(not(target_os = "linux"))]
fn wait_of(_: &Path, _: &Path) -> Option<Wait> {
    None
}

fn threads(process: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(process.join("task")).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// A thread that has just ended has no files, which reads as nothing.
fn read(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into_owned()
}
