//! The system calls that a program may make. Any other fails as if this Linux did not have it.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::path::Path;

use anyhow::Result;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, SeccompRule};
use seccompiler::{SeccompCmpArgLen, SeccompCmpOp, SeccompCondition};

/// Those after `x86:` are older forms, which other processors do without.
macro_rules! calls {
    ($($call:ident)* $(; x86: $($old:ident)*)?) => {
        &[$(libc::$call,)* $($(#[cfg(target_arch = "x86_64")] libc::$old,)*)?]
    };
}

/// Landlock decides which files these may reach.
const FILES: &[i64] = calls! {
    SYS_openat SYS_close SYS_read SYS_write SYS_readv SYS_writev SYS_pread64 SYS_pwrite64
    SYS_preadv SYS_pwritev SYS_lseek SYS_ftruncate SYS_copy_file_range SYS_dup SYS_dup3 SYS_fcntl
    SYS_ioctl SYS_fstat SYS_newfstatat SYS_statx SYS_statfs SYS_fstatfs SYS_faccessat
    SYS_faccessat2 SYS_readlinkat SYS_getdents64 SYS_getcwd SYS_chdir SYS_fchdir SYS_umask
    SYS_mkdirat SYS_mknodat SYS_unlinkat SYS_renameat2 SYS_linkat SYS_symlinkat;
    x86: SYS_open SYS_creat SYS_dup2 SYS_stat SYS_lstat SYS_access SYS_readlink SYS_getdents
    SYS_mkdir SYS_rmdir SYS_unlink SYS_rename SYS_link SYS_symlink SYS_sendfile SYS_renameat
};
/// `renameat`, which the libc crate does not name there.
const ON_ARM: &[i64] = if cfg!(target_arch = "aarch64") { &[38] } else { &[] };
const MEMORY: &[i64] = calls! {
    SYS_brk SYS_mmap SYS_munmap SYS_mremap SYS_mprotect SYS_madvise SYS_msync SYS_membarrier
};
/// Threads and children, and the pipes between them.
const FAMILY: &[i64] = calls! {
    SYS_clone SYS_execve SYS_exit SYS_exit_group SYS_wait4 SYS_waitid SYS_futex SYS_rseq
    SYS_set_tid_address SYS_set_robust_list SYS_prctl SYS_prlimit64
    SYS_setresuid SYS_setresgid SYS_pipe2 SYS_socketpair SYS_sendto SYS_recvfrom SYS_recvmsg
    SYS_shutdown SYS_getsockname SYS_getpeername SYS_getsockopt SYS_eventfd2;
    x86: SYS_fork SYS_vfork SYS_pipe SYS_arch_prctl SYS_getrlimit SYS_setrlimit
};
const SIGNALS: &[i64] = calls! {
    SYS_rt_sigaction SYS_rt_sigprocmask SYS_rt_sigreturn SYS_rt_sigpending SYS_sigaltstack
    SYS_kill SYS_tkill SYS_tgkill SYS_getitimer SYS_setitimer;
    x86: SYS_alarm
};
const WAITS: &[i64] = calls! {
    SYS_nanosleep SYS_clock_nanosleep SYS_sched_yield SYS_restart_syscall SYS_rt_sigsuspend
    SYS_rt_sigtimedwait SYS_ppoll SYS_pselect6 SYS_epoll_create1 SYS_epoll_ctl SYS_epoll_pwait;
    x86: SYS_pause SYS_poll SYS_select SYS_epoll_create SYS_epoll_wait
};
const QUESTIONS: &[i64] = calls! {
    SYS_getpid SYS_getppid SYS_gettid SYS_getpgid SYS_getsid SYS_getuid SYS_geteuid SYS_getgid
    SYS_getegid SYS_getresuid SYS_getresgid SYS_getgroups SYS_capget SYS_uname SYS_sysinfo
    SYS_getrandom SYS_clock_gettime SYS_clock_getres SYS_gettimeofday SYS_times SYS_getrusage
    SYS_getcpu SYS_getpriority SYS_sched_getaffinity SYS_sched_getparam SYS_sched_getscheduler
    SYS_sched_get_priority_min SYS_sched_get_priority_max;
    x86: SYS_time SYS_getpgrp
};
/// A warden makes these for each program. They can only take rights away.
const LANDLOCK: &[i64] = calls! {
    SYS_landlock_create_ruleset SYS_landlock_add_rule SYS_landlock_restrict_self
};

/// Refused in so many words, so that the program's own message says why. `sendmsg` could hide an
/// open file in a socket, and `truncate` is not guarded before Linux 6.2.
const REFUSED: &[i64] = calls! { SYS_socket SYS_connect SYS_bind SYS_sendmsg SYS_truncate };
/// Libraries do without these if the file system seems to lack them. `fallocate` could fill a disk
/// in an instant.
const UNSUPPORTED: &[i64] = calls! {
    SYS_fallocate SYS_getxattr SYS_lgetxattr SYS_fgetxattr SYS_listxattr SYS_llistxattr
    SYS_flistxattr SYS_setxattr SYS_lsetxattr SYS_fsetxattr
};
/// Honest programs make these, so they seem to work, but do nothing. They would leave the process
/// group, or change what Landlock does not guard: priorities, attributes, locks and buffers.
const IGNORED: &[i64] = calls! {
    SYS_setsid SYS_setpgid SYS_setpriority SYS_sched_setaffinity SYS_sched_setscheduler
    SYS_fchmod SYS_fchmodat SYS_fchown SYS_fchownat SYS_utimensat SYS_flock SYS_fsync
    SYS_fdatasync SYS_setsockopt;
    x86: SYS_chmod SYS_chown SYS_lchown SYS_utime SYS_utimes
};

/// A lock on any file that two programs can read, even /dev/null, would carry a message.
const LOCKS: [i32; 6] = [
    libc::F_GETLK,
    libc::F_SETLK,
    libc::F_SETLKW,
    libc::F_OFD_GETLK,
    libc::F_OFD_SETLK,
    libc::F_OFD_SETLKW,
];
/// The other commands of `fcntl` take leases, watch folders or have signals sent.
const DESCRIPTOR_COMMANDS: [i32; 6] = [
    libc::F_DUPFD,
    libc::F_DUPFD_CLOEXEC,
    libc::F_GETFD,
    libc::F_SETFD,
    libc::F_GETFL,
    libc::F_SETFL,
];
/// For a program's own terminal and pipes.
const STREAM_COMMANDS: [libc::Ioctl; 17] = [
    libc::TCGETS,
    libc::TCSETS,
    libc::TCSETSW,
    libc::TCSETSF,
    libc::TCGETS2,
    libc::TCSETS2,
    libc::TCSETSW2,
    libc::TCSETSF2,
    libc::TCFLSH,
    libc::TCSBRK,
    libc::TIOCGWINSZ,
    libc::TIOCSWINSZ,
    libc::TIOCGPGRP,
    libc::FIONREAD,
    libc::FIONBIO,
    libc::FIOCLEX,
    libc::FIONCLEX,
];
/// The other options of `prctl` could hide a process from the watch.
const PROCESS_OPTIONS: [i32; 3] = [libc::PR_SET_NAME, libc::PR_GET_NAME, libc::PR_SET_NO_NEW_PRIVS];
const NAMESPACES: [i32; 7] = [
    libc::CLONE_NEWUSER,
    libc::CLONE_NEWNS,
    libc::CLONE_NEWPID,
    libc::CLONE_NEWNET,
    libc::CLONE_NEWIPC,
    libc::CLONE_NEWUTS,
    libc::CLONE_NEWCGROUP,
];

/// Calls, each with the cases in which it is caught. With none, it always is.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;
/// One argument, by its place, and how it compares with a value.
type Test = (u8, SeccompCmpOp, i32);

/// Binds this thread, and all that it starts.
pub fn restrict(are_signals_scoped: bool) -> Result<()> {
    if !are_signals_scoped {
        forbid_signals()?;
    }
    fail(refused()?, libc::EPERM)?;
    fail(unsupported()?, libc::EOPNOTSUPP)?;
    fail(ignored()?, 0)?;
    let known = [FILES, ON_ARM, MEMORY, FAMILY, SIGNALS, WAITS, QUESTIONS, LANDLOCK];
    let known = always(&[&known.concat(), REFUSED, UNSUPPORTED, IGNORED].concat());
    apply(known, SeccompAction::Allow, SeccompAction::Errno(libc::ENOSYS.unsigned_abs()))
}

/// Whether this Linux filters calls. It binds the thread that asks.
pub fn try_filter() -> Result<()> {
    fail(always(REFUSED), libc::EPERM)
}

fn refused() -> Result<Calls> {
    let mut calls = always(REFUSED);
    // Landlock takes these for reading, or for nothing at all, and yet they empty the file.
    let truncation = |flags| {
        let access = SeccompCmpOp::MaskedEq(bits(libc::O_ACCMODE | libc::O_TRUNC));
        any([vec![(flags, access, libc::O_RDONLY | libc::O_TRUNC)], vec![has(flags, 3)]])
    };
    calls.insert(libc::SYS_openat, truncation(2)?);
    #[cfg(target_arch = "x86_64")]
    calls.insert(libc::SYS_open, truncation(1)?);
    // Memory that the kernel does not count as the process's own.
    let uncounted =
        [libc::MAP_SHARED | libc::MAP_ANONYMOUS, libc::MAP_HUGETLB, libc::MAP_GROWSDOWN];
    calls.insert(libc::SYS_mmap, any(uncounted.map(|flags| vec![has(3, flags)]))?);
    // A thread with descriptors of its own would hide them from the watch.
    let sharing = SeccompCmpOp::MaskedEq(bits(libc::CLONE_THREAD | libc::CLONE_FILES));
    let namespaces = NAMESPACES.into_iter().map(|flag| vec![has(0, flag)]);
    calls.insert(libc::SYS_clone, any(namespaces.chain([vec![(0, sharing, libc::CLONE_THREAD)]]))?);
    // The limits of another process.
    calls.insert(libc::SYS_prlimit64, any([none_of(0, [0])])?);
    // A pair of datagram sockets could write to any other local one.
    let of_type = |kind| vec![(1, SeccompCmpOp::MaskedEq(0xf), kind)];
    let pairs = [of_type(libc::SOCK_DGRAM), of_type(libc::SOCK_RAW), none_of(0, [libc::AF_UNIX])];
    calls.insert(libc::SYS_socketpair, any(pairs)?);
    Ok(calls)
}

fn unsupported() -> Result<Calls> {
    let mut calls = always(UNSUPPORTED);
    calls.insert(libc::SYS_fcntl, any([none_of(1, [DESCRIPTOR_COMMANDS, LOCKS].concat())])?);
    calls.insert(libc::SYS_ioctl, any([none_of(1, STREAM_COMMANDS.map(|it| it as _))])?);
    calls.insert(libc::SYS_prctl, any([none_of(0, PROCESS_OPTIONS)])?);
    Ok(calls)
}

fn ignored() -> Result<Calls> {
    let mut calls = always(IGNORED);
    calls.insert(libc::SYS_fcntl, any(LOCKS.map(|lock| vec![(1, SeccompCmpOp::Eq, lock)]))?);
    // A shared futex in a library's page would wake another pupil's program. But musl's threads need one.
    if !Path::new(&format!("/lib/ld-musl-{ARCH}.so.1")).exists() {
        let waits = [libc::FUTEX_WAIT, libc::FUTEX_WAIT_BITSET];
        let mut waking =
            none_of(1, waits.iter().flat_map(|&it| [it, it | libc::FUTEX_CLOCK_REALTIME]));
        waking.push((1, SeccompCmpOp::MaskedEq(bits(libc::FUTEX_PRIVATE_FLAG)), 0));
        calls.insert(libc::SYS_futex, any([waking])?);
    }
    Ok(calls)
}

/// Before Linux 6.12 the kernel cannot tell a program's own processes from the teacher's, so it may
/// signal none. It may still abort, and a warden may still kill its own group.
fn forbid_signals() -> Result<()> {
    let mut calls = always(&[libc::SYS_tkill, libc::SYS_tgkill]);
    calls.insert(libc::SYS_kill, any([none_of(0, [0]), none_of(1, [libc::SIGKILL])])?);
    fail(calls, libc::EPERM)?;
    let abort = |signal| any([vec![(signal, SeccompCmpOp::Eq, libc::SIGABRT)]]);
    let aborts = Calls::from([(libc::SYS_tkill, abort(1)?), (libc::SYS_tgkill, abort(2)?)]);
    apply(aborts, SeccompAction::KillProcess, SeccompAction::Allow)
}

fn always(calls: &[i64]) -> Calls {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn bits(value: i32) -> u64 {
    value.cast_unsigned().into()
}

fn has(argument: u8, flags: i32) -> Test {
    (argument, SeccompCmpOp::MaskedEq(bits(flags)), flags)
}

fn none_of(argument: u8, values: impl IntoIterator<Item = i32>) -> Vec<Test> {
    values.into_iter().map(|value| (argument, SeccompCmpOp::Ne, value)).collect()
}

/// Catches a call that passes all the tests of any one case.
fn any(cases: impl IntoIterator<Item = Vec<Test>>) -> Result<Vec<SeccompRule>> {
    let condition = |(argument, comparison, value): Test| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, bits(value))
    };
    let rule = |tests: Vec<Test>| {
        SeccompRule::new(tests.into_iter().map(condition).collect::<Result<_, _>>()?)
    };
    Ok(cases.into_iter().map(rule).collect::<Result<_, _>>()?)
}

/// Makes these calls return `error` at once, or success if that is 0.
fn fail(calls: Calls, error: i32) -> Result<()> {
    apply(calls, SeccompAction::Errno(error.unsigned_abs()), SeccompAction::Allow)
}

fn apply(calls: Calls, caught: SeccompAction, otherwise: SeccompAction) -> Result<()> {
    let filter = SeccompFilter::new(calls, otherwise, caught, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
