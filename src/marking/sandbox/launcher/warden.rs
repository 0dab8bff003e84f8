//! A warden is a second recess process that starts programs for the first, one at a time.
//!
//! It takes on the limits that its programs inherit, which saves setting them at every start. It
//! leads their process group, so that one signal ends a program with all its children. And it sends
//! that signal itself if the first process dies, even by SIGKILL.

use std::io::{self, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use rlimit::Resource;
use rustix::io::{Errno, FdFlags};
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::process::{Signal, WaitOptions};
use serde::{Deserialize, Serialize};

use crate::marking::sandbox::ending::Ending;
use crate::marking::sandbox::launch::Launch;
use crate::marking::sandbox::limits::MOST_SCRATCH_BYTES;
use crate::marking::sandbox::system::{Gate, Guards};

/// The variable that holds a warden's [`Duty`].
pub const DUTY: &str = "RECESS_WARDEN";
const MOST_OPEN_FILES: u64 = 256;

#[derive(Serialize, Deserialize)]
pub enum Duty {
    Programs {
        guards: Guards,
        most_memory: u64,
    },
    /// To remove this folder once the first process is gone.
    Sweep(PathBuf),
}

#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Comes with the three streams, and is answered by a [`Started`].
    Start { launch: Launch, scratch: PathBuf },
    /// Answered by the program's [`Ending`], if any.
    Look,
    /// The program has been killed. Answered by whether nothing is left of the program.
    End,
}

/// The program's id or why it is not fit to start, or else what is wrong with this computer.
pub type Started = Result<Result<u32, Ending>, String>;

/// The life of a warden, whose standard input is a socket to its launcher.
pub fn serve_as_warden() -> Result<()> {
    let duty = std::env::var(DUTY).context("this command is for recess's own use")?;
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    socket.local_addr()?;
    match serde_json::from_str(&duty)? {
        Duty::Programs { guards, most_memory } => {
            take_on_limits(most_memory);
            let _ = obey(&mut socket, guards.bind_this_process()?);
            rustix::process::kill_current_process_group(Signal::KILL)?;
        }
        Duty::Sweep(folder) => {
            let _ = socket.read_to_end(&mut Vec::new());
            sweep(&folder);
        }
    }
    Ok(())
}

fn take_on_limits(most_memory: u64) {
    for (resource, most) in [
        (Resource::CORE, 0),
        (Resource::FSIZE, MOST_SCRATCH_BYTES),
        (Resource::NOFILE, MOST_OPEN_FILES),
        // This counts what a process asks for, such as its threads' stacks, and not what it uses.
        (Resource::DATA, 2 * most_memory),
    ] {
        // It fails where the limit is lower already, and for memory on macOS.
        let _ = resource.set(most, most);
    }
}

/// The other wardens are killing their programs meanwhile, and those may write a little more.
fn sweep(folder: &Path) {
    for _ in 0..100 {
        // Unlike our own removal, this is safe while a program swaps folders for links.
        let _ = std::fs::remove_dir_all(folder);
        if !folder.exists() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn obey(socket: &mut UnixStream, mut gate: Gate) -> io::Result<()> {
    let mut program: Option<Child> = None;
    loop {
        let mut answer = match receive(socket)? {
            (Order::Start { launch, scratch }, streams) => {
                let spawned =
                    spawn(&mut gate, &launch, &scratch, streams).map_err(|error| error.to_string());
                let started: Started = spawned.map(|it| it.map(|child| program.insert(child).id()));
                serde_json::to_vec(&started)?
            }
            (Order::Look, _) => {
                let status = program.as_mut().map(Child::try_wait).transpose()?.flatten();
                serde_json::to_vec(&status.map(Ending::from))?
            }
            (Order::End, _) => {
                if let Some(mut program) = program.take() {
                    program.wait()?;
                }
                serde_json::to_vec(&is_childless())?
            }
        };
        answer.push(b'\n');
        socket.write_all(&answer)?;
    }
}

/// Only on Linux does a warden inherit its program's orphans, and so know that there are none.
fn is_childless() -> bool {
    cfg!(target_os = "linux")
        && rustix::process::wait(WaitOptions::NOHANG).err() == Some(Errno::CHILD)
}

fn receive(socket: &UnixStream) -> io::Result<(Order, Vec<OwnedFd>)> {
    let (mut line, mut streams) = (Vec::new(), Vec::new());
    while !line.ends_with(b"\n") {
        let mut bytes = [0; 4096];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut attached = RecvAncillaryBuffer::new(&mut space);
        let received = rustix::io::retry_on_intr(|| {
            let buffers = &mut [IoSliceMut::new(&mut bytes)];
            rustix::net::recvmsg(socket, buffers, &mut attached, RecvFlags::empty())
        })?;
        if received.bytes == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        line.extend_from_slice(&bytes[..received.bytes]);
        for message in attached.drain() {
            if let RecvAncillaryMessage::ScmRights(descriptors) = message {
                streams.extend(descriptors);
            }
        }
    }
    for stream in &streams {
        rustix::io::fcntl_setfd(stream, FdFlags::CLOEXEC)?;
    }
    Ok((serde_json::from_slice(&line)?, streams))
}

fn spawn(
    gate: &mut Gate,
    launch: &Launch,
    scratch: &Path,
    streams: Vec<OwnedFd>,
) -> Result<Result<Child, Ending>> {
    let [input, output, errors] = streams.try_into().map_err(|_| anyhow!("too many open files"))?;
    let mut command = Command::new(&launch.program);
    command.args(&launch.arguments).current_dir(scratch).env_clear();
    command.env("HOME", scratch).env("TMPDIR", scratch).envs(launch.environment.iter().cloned());
    command.stdin(input).stdout(output).stderr(errors);

    match gate.within(&launch.readable, scratch, || command.spawn())? {
        Ok(child) => Ok(Ok(child)),
        Err(error) => match Errno::from_io_error(&error) {
            Some(Errno::AGAIN | Errno::NOMEM | Errno::NFILE | Errno::MFILE) => Err(error.into()),
            _ => Ok(Err(Ending::NeverStarted(error.to_string()))),
        },
    }
}
