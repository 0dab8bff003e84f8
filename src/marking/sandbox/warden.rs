//! A warden is a second recess process that starts programs for the first, one at a time.
//!
//! It takes on the limits that its programs inherit, which saves setting them at every start. It
//! leads their process group, so that one signal ends a program with all its children. And it sends
//! that signal itself if the first process dies, even by SIGKILL.

use std::io::{self, BufRead, BufReader, IoSlice, IoSliceMut, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Result, anyhow};
use rlimit::Resource;
use rustix::io::{Errno, FdFlags};
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::process::{Pid, Signal, WaitOptions};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Ending, Launch, MEBIBYTE, MOST_SCRATCH_BYTES, Streams};

/// What one process may ask for. What it really uses is held far lower by the watch.
const MOST_RESERVED_MEMORY: u64 = 2048 * MEBIBYTE;
const MOST_OPEN_FILES: u64 = 256;
/// A warden that takes longer has been stopped by its program.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Serialize, Deserialize)]
enum Order {
    /// Comes with the three streams, and is answered by a [`Started`].
    Start { launch: Launch, scratch: PathBuf },
    /// Answered by the program's [`Ending`], if any.
    Look,
    /// Answered by whether nothing is left of the program.
    End,
}

/// The program's id or why it is not fit to start, or else what is wrong with this computer.
type Started = Result<Result<u32, Ending>, String>;

/// Our end of a warden.
pub struct Keeper {
    warden: Child,
    socket: BufReader<UnixStream>,
}

impl Keeper {
    pub fn new() -> io::Result<Keeper> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(PATIENCE))?;
        // This name holds even if recess is upgraded while it runs.
        let recess = if cfg!(target_os = "linux") {
            "/proc/self/exe".into()
        } else {
            std::env::current_exe()?
        };
        let mut command = Command::new(recess);
        command.arg0("recess").arg("warden").env_clear().process_group(0);
        let warden = command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).spawn()?;
        Ok(Keeper { warden, socket: BufReader::new(ours) })
    }

    pub fn group(&self) -> u32 {
        self.warden.id()
    }

    pub fn start(
        &mut self,
        launch: &Launch,
        scratch: &Path,
        streams: Streams,
    ) -> Result<Result<u32, Ending>> {
        let order = Order::Start { launch: launch.clone(), scratch: scratch.to_owned() };
        let streams = [streams.input.as_fd(), streams.output.as_fd(), streams.errors.as_fd()];
        self.send(&order, &streams)?;
        match self.answer::<Started>() {
            Ok(started) => started.map_err(|why| anyhow!(why)),
            // A program can be quick enough to kill its own group before the answer is out.
            Err(_) if self.was_killed() => Ok(Err(Ending::Signalled(libc::SIGKILL))),
            Err(error) => Err(error.into()),
        }
    }

    pub fn ending(&mut self) -> Option<Ending> {
        let answer = self.send(&Order::Look, &[]).and_then(|()| self.answer());
        answer.unwrap_or(Some(Ending::Signalled(libc::SIGKILL)))
    }

    /// The keeper comes back if it can serve again. If not, its whole group has been killed.
    pub fn end_program(mut self) -> Option<Keeper> {
        let is_clean = self.send(&Order::End, &[]).and_then(|()| self.answer());
        is_clean.unwrap_or(false).then_some(self)
    }

    fn was_killed(&mut self) -> bool {
        let _ = self.warden.kill();
        self.warden.wait().is_ok_and(|status| status.signal() == Some(libc::SIGKILL))
    }

    fn send(&mut self, order: &Order, streams: &[BorrowedFd<'_>]) -> io::Result<()> {
        let mut line = serde_json::to_vec(order)?;
        line.push(b'\n');
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut attached = SendAncillaryBuffer::new(&mut space);
        if !streams.is_empty() {
            attached.push(SendAncillaryMessage::ScmRights(streams));
        }
        let socket = self.socket.get_mut();
        let sent = rustix::io::retry_on_intr(|| {
            rustix::net::sendmsg(
                &*socket,
                &[IoSlice::new(&line)],
                &mut attached,
                SendFlags::empty(),
            )
        })?;
        socket.write_all(&line[sent..])
    }

    fn answer<Answer: DeserializeOwned>(&mut self) -> io::Result<Answer> {
        let mut line = String::new();
        self.socket.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        kill_all(self.group());
    }
}

pub fn kill(group: u32) {
    if let Some(group) = Pid::from_raw(group.cast_signed()) {
        let _ = rustix::process::kill_process_group(group, Signal::KILL);
    }
}

/// Kills a group and waits until it is gone. On Linux its orphans become our children.
pub fn kill_all(group: u32) {
    kill(group);
    let Some(group) = Pid::from_raw(group.cast_signed()) else { return };
    while let Ok(_) | Err(Errno::INTR) = rustix::process::waitpgid(group, WaitOptions::empty()) {}
}

/// The life of a warden, whose standard input is a socket to its keeper.
pub fn serve_as_warden() -> Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    socket.local_addr().map_err(|_| anyhow!("this command is for recess's own use"))?;
    for (resource, most) in [
        (Resource::CORE, 0),
        (Resource::FSIZE, MOST_SCRATCH_BYTES),
        (Resource::NOFILE, MOST_OPEN_FILES),
        (Resource::DATA, MOST_RESERVED_MEMORY),
    ] {
        // It fails where the limit is lower already, and for memory on macOS.
        let _ = resource.set(most, most);
    }
    #[cfg(target_os = "linux")]
    super::confine::this_process()?;
    let _ = obey(&mut socket);
    kill(std::process::id());
    Ok(())
}

fn obey(socket: &mut UnixStream) -> io::Result<()> {
    let mut program: Option<Child> = None;
    loop {
        let mut answer = match receive(socket)? {
            (Order::Start { launch, scratch }, streams) => {
                let spawned = spawn(&launch, &scratch, streams).map_err(|error| error.to_string());
                let started: Started = spawned.map(|it| it.map(|child| program.insert(child).id()));
                serde_json::to_vec(&started)?
            }
            (Order::Look, _) => {
                let status = program.as_mut().map(Child::try_wait).transpose()?.flatten();
                serde_json::to_vec(&status.map(Ending::from))?
            }
            (Order::End, _) => {
                if let Some(mut program) = program.take() {
                    program.kill()?;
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

fn spawn(launch: &Launch, scratch: &Path, streams: Vec<OwnedFd>) -> Result<Result<Child, Ending>> {
    let [input, output, errors] = streams.try_into().map_err(|_| anyhow!("too many open files"))?;
    let mut command = Command::new(&launch.program);
    command.args(&launch.arguments).current_dir(scratch);
    command.env("HOME", scratch).env("TMPDIR", scratch).envs(launch.environment.iter().cloned());
    command.stdin(input).stdout(output).stderr(errors);

    #[cfg(target_os = "linux")]
    let spawned = super::confine::within(&launch.readable, scratch, || command.spawn())?;
    #[cfg(not(target_os = "linux"))]
    let spawned = command.spawn();
    match spawned {
        Ok(child) => Ok(Ok(child)),
        Err(error) => match Errno::from_io_error(&error) {
            Some(Errno::AGAIN | Errno::NOMEM | Errno::NFILE | Errno::MFILE) => Err(error.into()),
            _ => Ok(Err(Ending::NeverStarted(error.to_string()))),
        },
    }
}
