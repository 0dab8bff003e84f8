//! What Linux keeps a program from doing: Landlock guards the files, and seccomp the rest.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use landlock::{ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
use landlock::{PathBeneath, PathFd, RulesetCreatedAttr, Scope, path_beneath_rules};
use rustix::process::DumpableBehavior;
use rustix::thread::{CapabilitySet, CapabilitySets};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, SeccompRule};
use seccompiler::{SeccompCmpArgLen, SeccompCmpOp, SeccompCondition};

use super::WORDING;
use crate::wire::Msg;

/// The rights that are asked for. An older kernel enforces those that it knows.
const RIGHTS: ABI = ABI::V6;

/// Not all of /usr, /etc or /proc, which also hold people's work, secrets and command lines.
const SYSTEM: &str = "/bin /lib /lib32 /lib64 /nix/store /usr/bin /usr/include /usr/lib \
    /usr/lib32 /usr/lib64 /usr/libexec /usr/share /usr/local/bin /usr/local/include /usr/local/lib \
    /usr/local/lib64 /usr/local/libexec /etc/ld.so.cache /etc/localtime /etc/nsswitch.conf \
    /etc/passwd /etc/crypto-policies /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /proc/cpuinfo \
    /proc/meminfo /proc/stat /sys/devices/system/cpu /dev/random /dev/urandom /dev/zero";

/// Calls that reach the network, other processes, or memory and disk that the watch cannot count.
const REFUSED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    libc::SYS_io_uring_setup,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_unshare,
    libc::SYS_setns,
    libc::SYS_bpf,
    libc::SYS_perf_event_open,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_truncate,
];

/// Calls that honest programs make, and that seem to work but do nothing. They would leave the
/// process group, or change what Landlock does not guard: others' priorities and files' attributes.
const IGNORED: &[i64] = &[
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setscheduler,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    FCHMODAT2,
    SETXATTRAT,
    REMOVEXATTRAT,
];
// These have the same number on every processor, and no name yet in the libc crate on some.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;

#[cfg(target_arch = "x86_64")]
const IGNORED_OLD_FORMS: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLD_FORMS: &[i64] = &[];

/// On x86-64 a call can have a second number, with this bit set.
const X32_BIT: i64 = 0x4000_0000;

/// Calls, each with the cases in which it is caught. With none, it always is.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

static GUARDS_FILES: LazyLock<bool> = LazyLock::new(|| {
    strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
});
static GUARDS_SIGNALS: LazyLock<bool> =
    LazyLock::new(|| strict().scope(Scope::Signal).and_then(Ruleset::create).is_ok());
/// A filter binds only the thread that asks for it, so a spare thread can try.
static FILTERS_CALLS: LazyLock<bool> =
    LazyLock::new(|| on_spare_thread(|| filter(always(&[libc::SYS_socket]), libc::EPERM)).is_ok());

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

pub fn gaps() -> Vec<Msg> {
    let guards = [
        (*GUARDS_FILES, "gap-files"),
        (*FILTERS_CALLS, "gap-network"),
        (*GUARDS_SIGNALS, "gap-signals"),
    ];
    guards.into_iter().filter(|(holds, _)| !holds).map(|(_, gap)| WORDING.msg(gap)).collect()
}

/// What holds for a warden and for all that it starts.
pub fn this_process() -> Result<()> {
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    rustix::process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    // Together these keep even root's programs from having any privilege.
    rustix::thread::set_no_new_privs(true)?;
    let none = CapabilitySet::empty();
    let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
    rustix::thread::set_capabilities(None, sets)?;
    if !*FILTERS_CALLS {
        return Ok(());
    }
    let mut refused = always(REFUSED);
    refused.insert(libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]);
    refused.insert(libc::SYS_fallocate, vec![when(1, SeccompCmpOp::Ne, 0)?]);
    // A pair of datagram sockets could write to any other local one.
    let of_type = |kind: i32| when(1, SeccompCmpOp::MaskedEq(0xf), kind.unsigned_abs().into());
    refused
        .insert(libc::SYS_socketpair, vec![of_type(libc::SOCK_DGRAM)?, of_type(libc::SOCK_RAW)?]);
    filter(refused, libc::EPERM)?;
    filter(always(&[IGNORED, IGNORED_OLD_FORMS].concat()), 0)
}

/// Does `work` on a thread that, with all that it starts, can use only these files.
pub fn within<Done: Send>(
    readable: &[PathBuf],
    scratch: &Path,
    work: impl FnOnce() -> Done + Send,
) -> Result<Done> {
    static OPEN_SYSTEM: LazyLock<Vec<(PathFd, bool)>> = LazyLock::new(|| {
        let open = |path| Some((PathFd::new(path).ok()?, Path::new(path).is_dir()));
        SYSTEM.split(' ').filter_map(open).collect()
    });
    let (read, all) = (AccessFs::from_read(RIGHTS), AccessFs::from_all(RIGHTS));
    let mut rules =
        Ruleset::default().handle_access(all)?.scope(Scope::from_all(RIGHTS))?.create()?;
    for (place, is_folder) in OPEN_SYSTEM.iter() {
        let rights = if *is_folder { read } else { AccessFs::ReadFile.into() };
        rules = rules.add_rule(PathBeneath::new(place, rights))?;
    }
    let rules = rules
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], all))?;
    on_spare_thread(|| {
        rules.restrict_self()?;
        if !*GUARDS_SIGNALS && *FILTERS_CALLS {
            filter(always(&[libc::SYS_kill, libc::SYS_pidfd_send_signal]), libc::EPERM)?;
        }
        Ok(work())
    })
}

fn on_spare_thread<Done: Send>(work: impl FnOnce() -> Result<Done> + Send) -> Result<Done> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, work)?;
        thread.join().map_err(|_| anyhow!("confining a program failed"))?
    })
}

fn always(calls: &[i64]) -> Calls {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

/// Makes these calls return `error` at once, or success if that is 0.
fn filter(mut calls: Calls, error: i32) -> Result<()> {
    if cfg!(target_arch = "x86_64") {
        calls.extend(calls.clone().into_iter().map(|(call, cases)| (call | X32_BIT, cases)));
    }
    let (caught, processor) = (SeccompAction::Errno(error.unsigned_abs()), std::env::consts::ARCH);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, caught, processor.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
