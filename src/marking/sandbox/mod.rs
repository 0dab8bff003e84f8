//! Runs a pupil's program, or its build, where it can do no harm.
//!
//! A [`launcher`] starts it. Only [`linux`] confines it, and measures what it uses.

mod canceller;
mod ending;
mod launch;
mod launcher;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod lock;
mod process;
mod run;
mod scratch;
mod shared;
mod system;
#[cfg(not(target_os = "linux"))]
mod unguarded;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, RwLock};
use std::time::Instant;

use anyhow::{Context, Result, bail};

use self::canceller::Canceller;
pub use self::ending::Ending;
pub use self::launch::{Launch, Streams, own_program};
use self::launcher::Launcher;
#[cfg(unix)]
pub use self::launcher::serve_as_warden;
use self::limits::SHORTAGE;
pub use self::limits::{MEBIBYTE, MOST_MEMORY};
use self::lock::lock;
pub use self::process::Process;
use self::run::Run;
pub use self::scratch::{Scratch, when_room};
use self::shared::Shared;
use self::system::Guards;
use crate::wire::{Lang, Msg, Wording, wording};

static WORDING: Wording = wording!();

/// Whether programs may run on a system that cannot confine them. One that can always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    Required,
    Waived,
}

/// A private folder, and all that runs from it. Both end when it is dropped, and when recess is
/// interrupted.
pub struct Sandbox {
    shared: Arc<Shared>,
    /// A folder that no program may read.
    private: Option<PathBuf>,
}

impl Sandbox {
    /// Fails with the [`obstacle`](Sandbox::obstacle), unless that is one that is waived.
    pub fn open(confinement: Confinement, lang: Lang) -> Result<Sandbox> {
        let obstacle = match confinement {
            Confinement::Required => Sandbox::obstacle(),
            Confinement::Waived => unfit_folder(),
        };
        if let Some(obstacle) = obstacle {
            bail!(obstacle.in_lang(lang));
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("recess-").tempdir();
        let folder =
            folder.context("cannot make a temporary folder; set TMPDIR to a place for one")?;
        // The watch compares paths with the kernel's, which has followed any links.
        let path =
            if cfg!(unix) { folder.path().canonicalize() } else { std::path::absolute(&folder) }?;
        let sandbox = Sandbox {
            shared: Arc::new(Shared {
                #[cfg(unix)]
                _sweeper: Launcher::sweeper(&path).context("cannot start a process")?,
                folder: path,
                running: Mutex::default(),
                changes: RwLock::default(),
                idle_launchers: Mutex::default(),
                empty_scratches: Mutex::default(),
            }),
            private: None,
        };
        let _ = folder.keep();
        // Each running program takes several of our descriptors.
        let _ = rlimit::increase_nofile_limit(8192);
        sandbox.canceller().cancel_on_signal()?;
        #[cfg(target_os = "linux")]
        linux::watch::begin(Arc::downgrade(&sandbox.shared))?;
        Ok(sandbox)
    }

    /// Why pupils' programs cannot be run here, and what to do about it.
    pub fn obstacle() -> Option<Msg> {
        let id = if cfg!(target_os = "linux") { "unconfined-linux" } else { "unconfined-system" };
        let unconfined = Guards::find().lack().map(|lack| WORDING.msg(id).with("lack", lack));
        unconfined.or_else(unfit_folder)
    }

    /// The same, on a computer that also has a folder which no program may read.
    pub fn obstacle_beside(private: &Path) -> Option<Msg> {
        Sandbox::obstacle().or_else(|| exposure(private, Guards::system()))
    }

    /// No program is started that would need to read a folder around `private`.
    pub fn hiding(mut self, private: PathBuf) -> Sandbox {
        self.private = Some(private);
        self
    }

    /// The warning to give before anything runs unconfined.
    pub fn gaps(&self) -> Vec<Msg> {
        Vec::from_iter(Guards::find().lack().map(|_| WORDING.msg("runs-unconfined")))
    }

    /// How many more programs the memory would hold, each at its limit. Only Linux tells.
    pub fn room_for_programs() -> usize {
        #[cfg(target_os = "linux")]
        return <procfs::Meminfo as procfs::Current>::current()
            .map_or(0, |memory| (memory.mem_available.unwrap_or(0) / MOST_MEMORY) as usize);
        #[cfg(not(target_os = "linux"))]
        0
    }

    pub fn canceller(&self) -> Canceller {
        Canceller(Arc::downgrade(&self.shared))
    }

    /// A new folder, which lasts as long as the sandbox.
    pub fn new_folder(&self) -> Result<PathBuf> {
        let _change = self.shared.changes.read();
        let folder =
            when_room(|| tempfile::Builder::new().prefix("").tempdir_in(&self.shared.folder));
        Ok(folder
            .with_context(|| format!("cannot write in {}", self.shared.folder.display()))?
            .keep())
    }

    /// An empty folder for one run.
    pub fn scratch(&self) -> Result<Scratch<'_>> {
        let unused = lock(&self.shared.empty_scratches).pop();
        Ok(Scratch {
            path: unused.map_or_else(|| self.new_folder(), Ok)?,
            spares: &self.shared.empty_scratches,
        })
    }

    /// Starts a program in `scratch`, the one place where it may write. An error is this
    /// computer's: a program that is not fit to start has an [`Ending`] that says so.
    pub fn start(&self, launch: &Launch, scratch: &Path, streams: Streams) -> Result<Process<'_>> {
        let readable = launch.readable.iter().map(PathBuf::as_path);
        if let Some(why) = self.private.as_ref().and_then(|private| exposure(private, readable)) {
            bail!(why.for_window());
        }
        let _change = self.shared.changes.read();
        #[cfg(target_os = "linux")]
        let input = rustix::fs::fstat(&streams.input).map(|file| (file.st_dev, file.st_ino))?;
        let attempt = || -> Result<_> {
            let mut launcher = self.launcher_for(launch, scratch)?;
            Ok((launcher.start(launch, scratch, &streams)?, launcher))
        };
        // Another program may have used up the processes or the memory, and is about to be stopped.
        let since = Instant::now();
        let (started, launcher) = loop {
            match attempt() {
                Err(_) if since.elapsed() < SHORTAGE => std::thread::sleep(SHORTAGE / 40),
                attempt => break attempt.context("cannot start a process")?,
            }
        };
        let run = Run {
            pid: *started.as_ref().unwrap_or(&0),
            group: launcher.group(),
            #[cfg(target_os = "linux")]
            input,
            scratch: scratch.to_owned(),
            most_memory: launch.most_memory,
            started: Instant::now(),
            usage: Mutex::default(),
        };
        Ok(Process::new(&self.shared, launcher, run, started.err()))
    }

    /// Prefers an idle one that has used this folder, since it may have the Landlock rules ready.
    fn launcher_for(&self, launch: &Launch, scratch: &Path) -> std::io::Result<Launcher> {
        let mut idle = lock(&self.shared.idle_launchers);
        let fit = idle.iter().enumerate().filter(|(_, it)| it.0.most_memory == launch.most_memory);
        if let Some((index, _)) = fit.max_by_key(|(_, it)| it.0.scratch == scratch) {
            return Ok(idle.remove(index).1);
        }
        drop(idle);
        Launcher::new(launch.most_memory)
    }
}

fn exposure<'a>(private: &Path, readable: impl Iterator<Item = &'a Path>) -> Option<Msg> {
    let private = private.canonicalize().unwrap_or_else(|_| private.to_owned());
    let around =
        readable.filter_map(|it| it.canonicalize().ok()).find(|it| private.starts_with(it))?;
    Some(WORDING.msg("data-exposed").with("folder", around.display().to_string()))
}

/// No compiled program could start from a temporary folder that is mounted `noexec`.
fn unfit_folder() -> Option<Msg> {
    let folder = std::env::temp_dir();
    #[cfg(target_os = "linux")]
    let is_unfit = rustix::fs::statvfs(&folder)
        .is_ok_and(|disk| disk.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC));
    #[cfg(not(target_os = "linux"))]
    let is_unfit = false;
    is_unfit.then(|| WORDING.msg("noexec").with("folder", folder.display().to_string()))
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _change = self.shared.changes.read();
        lock(&self.shared.idle_launchers).clear();
        scratch::remove(&self.shared.folder);
    }
}
