//! What Linux keeps a program from doing: Landlock guards the files, and seccomp the [`syscalls`].

use std::collections::hash_map::{Entry, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use anyhow::{Result, anyhow};
use landlock::{ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
use landlock::{
    PathBeneath, PathFd, RulesetCreated, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::process::DumpableBehavior;
use rustix::thread::{CapabilitySet, CapabilitySets};
use serde::{Deserialize, Serialize};

use super::{process_tree, syscalls};
use crate::marking::sandbox::lock::lock;

/// The newest of Landlock's versions that is asked for. It is the first to guard signals.
const NEWEST_ABI: i32 = 6;

/// Not all of /usr, /etc or /proc, which also hold people's work, secrets and command lines.
const SYSTEM: &str = "/bin /lib /lib32 /lib64 /nix/store /usr/bin /usr/include /usr/lib \
    /usr/lib32 /usr/lib64 /usr/libexec /usr/share /usr/local/bin /usr/local/include /usr/local/lib \
    /usr/local/lib64 /usr/local/libexec /etc/ld.so.cache /etc/localtime /etc/nsswitch.conf \
    /etc/passwd /etc/crypto-policies /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /proc/cpuinfo \
    /proc/meminfo /proc/stat /sys/devices/system/cpu /dev/random /dev/urandom /dev/zero";

/// What this Linux has to confine a program with.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Guards {
    /// Landlock's version, or 0.
    abi: i32,
    filters_calls: bool,
}

impl Guards {
    pub fn find() -> Guards {
        static FOUND: LazyLock<Guards> = LazyLock::new(|| {
            // The tests stand in for older kernels, in a debug build only.
            let forced =
                std::env::var("RECESS_TEST_LANDLOCK").ok().filter(|_| cfg!(debug_assertions));
            let newest = forced.and_then(|abi| abi.parse().ok()).unwrap_or(NEWEST_ABI);
            let abi = (1..=newest).rev().find(|&abi| ruleset(abi).is_ok()).unwrap_or(0);
            Guards { abi, filters_calls: on_spare_thread(syscalls::try_filter).is_ok() }
        });
        *FOUND
    }

    /// What every program may read.
    pub fn system() -> impl Iterator<Item = &'static Path> {
        SYSTEM.split(' ').map(Path::new)
    }

    /// The name of a part of Linux without which a program is not confined, if one is missing.
    pub fn lack(self) -> Option<&'static str> {
        let parts = [
            (self.abi > 0, "Landlock"),
            (self.filters_calls, "seccomp"),
            (process_tree::is_possible(), "CONFIG_PROC_CHILDREN"),
        ];
        parts.into_iter().find_map(|(is_there, name)| (!is_there).then_some(name))
    }

    /// What holds for a warden and for all that it starts.
    pub fn bind_this_process(self) -> Result<Gate> {
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        rustix::process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        // Together these keep even root's programs from having any privilege.
        rustix::thread::set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
        rustix::thread::set_capabilities(None, sets)?;
        if self.filters_calls {
            syscalls::restrict(self.abi >= NEWEST_ABI)?;
        }
        Ok(Gate { abi: self.abi, known: HashMap::new() })
    }
}

/// A warden's way to start programs, each with files of its own.
pub struct Gate {
    abi: i32,
    /// By what they let a program read and write. The same one is often started again.
    known: HashMap<(Vec<PathBuf>, PathBuf), RulesetCreated>,
}

impl Gate {
    /// Each takes a descriptor.
    const MOST_KNOWN: usize = 64;

    /// Does `work` on a thread that, with all that it starts, can use only these files.
    pub fn within<Done: Send>(
        &mut self,
        readable: &[PathBuf],
        scratch: &Path,
        work: impl FnOnce() -> Done + Send,
    ) -> Result<Done> {
        if self.abi == 0 {
            return Ok(work());
        }
        if self.known.len() > Gate::MOST_KNOWN {
            self.known.clear();
        }
        let rules = match self.known.entry((readable.to_vec(), scratch.to_owned())) {
            Entry::Occupied(known) => known.get().try_clone()?,
            Entry::Vacant(place) => {
                place.insert(rules(self.abi, readable, scratch)?).try_clone()?
            }
        };
        on_spare_thread(|| {
            rules.restrict_self()?;
            Ok(work())
        })
    }
}

fn rules(version: i32, readable: &[PathBuf], scratch: &Path) -> Result<RulesetCreated> {
    static OPEN_SYSTEM: LazyLock<Vec<(PathFd, bool)>> = LazyLock::new(|| {
        let open = |path| Some((PathFd::new(path).ok()?, Path::new(path).is_dir()));
        SYSTEM.split(' ').filter_map(open).collect()
    });
    let abi = ABI::from(version);
    let (read, all) = (AccessFs::from_read(abi), AccessFs::from_all(abi));
    let mut rules = ruleset(version)?.set_compatibility(CompatLevel::BestEffort);
    for (place, is_folder) in OPEN_SYSTEM.iter() {
        let rights = if *is_folder { read } else { AccessFs::ReadFile.into() };
        rules = rules.add_rule(PathBeneath::new(place, rights))?;
    }
    Ok(rules
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], all))?)
}

/// Forbids all that this version of Landlock can, or fails.
fn ruleset(abi: i32) -> Result<RulesetCreated> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let mut rules = strict.handle_access(AccessFs::from_all(ABI::from(abi)))?;
    if abi >= NEWEST_ABI {
        rules = rules.scope(Scope::from_all(ABI::from(abi)))?;
    }
    Ok(rules.create()?)
}

/// Landlock and seccomp bind only the thread that asks for them.
fn on_spare_thread<Done: Send>(work: impl FnOnce() -> Result<Done> + Send) -> Result<Done> {
    // The thread must not end while it is still being started. In musl it would then wait for a
    // shared futex, which a warden cannot wake.
    let start = Mutex::new(());
    std::thread::scope(|scope| {
        let starting = lock(&start);
        let thread = std::thread::Builder::new().spawn_scoped(scope, || {
            let done = work();
            drop(lock(&start));
            done
        })?;
        drop(starting);
        thread.join().map_err(|_| anyhow!("confining a program failed"))?
    })
}
