//! What a program is waiting for.
//!
//! Silence says nothing: a program may be waiting for a line, asleep, or starved by a busy
//! machine. The kernel knows which system call each thread is in, so we ask it.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::sync::LazyLock;

use procfs::FromRead;
use procfs::process::{Process, Stat, Syscall};

use super::process_tree::{ProcessTree, Thread};
use crate::marking::sandbox::run::{Activity, FileId, Run};

/// The beginnings of the names of Java's own threads, whose timers never lead to an answer.
const HOUSEKEEPERS: [&str; 8] = [
    "VM ",
    "C1 Compiler",
    "C2 Compiler",
    "Sweeper thread",
    "Service Thread",
    "Monitor Deflati",
    "Common-Cleaner",
    "Notification Th",
];

/// A thread's wait.
#[derive(Clone, Copy)]
struct Wait {
    is_for_input: bool,
    /// It may end with no help from us or from another thread.
    is_timed: bool,
}

/// Whether this system shows the system calls of our children.
pub fn is_visible() -> bool {
    static IS_VISIBLE: LazyLock<bool> = LazyLock::new(|| {
        // procfs has no reader for this setting.
        let is_forbidden = fs::read_to_string("/proc/sys/kernel/yama/ptrace_scope")
            .is_ok_and(|scope| !matches!(scope.trim(), "0" | "1"));
        !is_forbidden && Process::myself().and_then(|us| us.syscall()).is_ok()
    });
    *IS_VISIBLE
}

/// Looks at one program again and again.
#[derive(Default)]
pub struct Observer {
    /// The `syscall` and `stat` files of the thread that was last seen in a plain read of its input.
    reader: Option<(File, File)>,
}

impl Observer {
    pub fn look(&mut self, run: &Run) -> Activity {
        let tree = ProcessTree::of(run);
        let (is_busy, computed) = (tree.is_busy(), tree.computed());
        let mut activity = Activity { is_busy, computed, ..Activity::default() };
        for thread in tree.threads() {
            let Some(wait) = wait_of(thread, run.input).filter(|it| it.is_for_input) else {
                continue;
            };
            activity.is_listening |= wait.is_timed;
            activity.is_reading |= !wait.is_timed;
            let open = |name| {
                File::open(format!("/proc/{}/task/{}/{name}", thread.task.pid, thread.task.tid))
                    .ok()
            };
            let syscall = open("syscall").filter(is_in_plain_read);
            self.reader = syscall.zip(open("stat")).or(self.reader.take());
        }
        activity
    }

    pub fn is_reading_again(&self) -> bool {
        self.reader
            .as_ref()
            .is_some_and(|(syscall, stat)| is_in_plain_read(syscall) && sleeps(stat))
    }
}

/// A read that has taken its line may still wait for a page to copy it to. Its state is then `D`.
fn sleeps(stat: &File) -> bool {
    read_again::<Stat>(stat).is_some_and(|stat| stat.state == 'S')
}

fn is_in_plain_read(syscall: &File) -> bool {
    matches!(
        read_again(syscall),
        Some(Syscall::Blocked { syscall_number: libc::SYS_read, argument_registers: [0, ..], .. })
    )
}

/// These files are read at every reply, so they are kept open, where procfs would open them anew.
fn read_again<Parsed: FromRead>(file: &File) -> Option<Parsed> {
    let mut line = [0; 1024];
    let length = file.read_at(&mut line, 0).ok()?;
    Parsed::from_read(&line[..length]).ok()
}

pub fn is_asleep(run: &Run) -> bool {
    !ProcessTree::of(run).is_busy()
}

/// Threads are looked at one by one, and one could wake another meanwhile. So we look twice, and
/// believe it only if no thread has run in between.
pub fn can_only_read(run: &Run) -> bool {
    runs_if_blocked(run).is_some_and(|first| runs_if_blocked(run) == Some(first))
}

/// Each thread and how often it has run, if nothing but input can wake the program.
fn runs_if_blocked(run: &Run) -> Option<Vec<(i32, u64)>> {
    let tree = ProcessTree::of(run);
    let has_alarm = |thread: &Thread| thread.stat.sigcatch >> (libc::SIGALRM - 1) & 1 == 1;
    if tree.is_busy() || tree.threads().any(has_alarm) {
        return None;
    }
    let is_housekeeper = |it: &Thread| {
        it.task.tid != it.task.pid && HOUSEKEEPERS.iter().any(|name| it.stat.comm.starts_with(name))
    };
    let (mut runs, mut is_reading) = (Vec::new(), false);
    for thread in tree.threads().filter(|thread| !is_housekeeper(thread)) {
        is_reading |= wait_of(thread, run.input).filter(|wait| !wait.is_timed)?.is_for_input;
        runs.push((thread.task.tid, thread.task.schedstat().map_or(0, |it| it.pcount)));
    }
    is_reading.then_some(runs)
}

/// None if it is running, or in a call that is not a wait for others.
fn wait_of(thread: &Thread, input: FileId) -> Option<Wait> {
    let Syscall::Blocked { syscall_number, argument_registers: args, .. } =
        thread.task.syscall().ok()?
    else {
        return None;
    };
    // procfs gives neither a descriptor's device and number, nor what an epoll watches.
    let folder = format!("/proc/{}", thread.task.tid);
    let is_input = |descriptor: &str| {
        let file = rustix::fs::stat(format!("{folder}/fd/{descriptor}"));
        file.is_ok_and(|file| (file.st_dev, file.st_ino) == input)
    };
    let has_milliseconds = |argument: u64| argument as i32 >= 0;
    let epoll = || {
        let watched =
            fs::read_to_string(format!("{folder}/fdinfo/{}", args[0])).unwrap_or_default();
        let mut descriptors =
            watched.lines().filter_map(|it| it.strip_prefix("tfd:")?.split_whitespace().next());
        (descriptors.any(is_input), has_milliseconds(args[3]))
    };
    // What select and poll watch is in the program's memory. With nothing, they are ways to sleep.
    let (is_for_input, is_timed) = match syscall_number {
        libc::SYS_read | libc::SYS_readv => (is_input(&args[0].to_string()), false),
        libc::SYS_pselect6 => (args[0] > 0, args[4] != 0),
        libc::SYS_ppoll => (args[1] > 0, args[2] != 0),
        libc::SYS_epoll_pwait => epoll(),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_select => (args[0] > 0, args[4] != 0),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll => (args[1] > 0, has_milliseconds(args[2])),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => epoll(),
        libc::SYS_futex => (false, args[3] != 0),
        libc::SYS_wait4 | libc::SYS_waitid => (false, false),
        _ => return None,
    };
    Some(Wait { is_for_input, is_timed })
}
