//! On Unix a [`warden`](super::warden) starts the programs. This is our end of its socket.

use std::io::{self, BufRead, BufReader, IoSlice, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Result, anyhow};
use rustix::io::Errno;
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::process::{Pid, Signal, WaitOptions};
use serde::de::DeserializeOwned;

use super::warden::{DUTY, Duty, Order, Started};
use crate::marking::sandbox::ending::Ending;
use crate::marking::sandbox::launch::{Launch, Streams, own_program};
use crate::marking::sandbox::system::Guards;

/// A warden that takes longer has been stopped by its program.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Launcher {
    warden: Child,
    socket: BufReader<UnixStream>,
    /// None once the warden has reaped it, since its number may then go to another process.
    program: Option<Pid>,
}

impl Launcher {
    /// For programs that may each use `most_memory`.
    pub fn new(most_memory: u64) -> io::Result<Launcher> {
        Launcher::of(&Duty::Programs { guards: Guards::find(), most_memory })
    }

    /// Its warden removes `folder` if we end before it is dropped.
    pub fn sweeper(folder: &Path) -> io::Result<Launcher> {
        Launcher::of(&Duty::Sweep(folder.to_owned()))
    }

    fn of(duty: &Duty) -> io::Result<Launcher> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(PATIENCE))?;
        let mut command = Command::new(own_program()?);
        command
            .arg0("recess")
            .arg("warden")
            .env_clear()
            .env(DUTY, serde_json::to_string(duty)?)
            .process_group(0);
        // Or our allocator would reserve a gibibyte, all that the warden's own limit allows.
        command.env("MIMALLOC_ARENA_RESERVE", "32MiB");
        let warden = command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).spawn()?;
        Ok(Launcher { warden, socket: BufReader::new(ours), program: None })
    }

    pub fn group(&self) -> u32 {
        self.warden.id()
    }

    pub fn start(
        &mut self,
        launch: &Launch,
        scratch: &Path,
        streams: &Streams,
    ) -> Result<Result<u32, Ending>> {
        let order = Order::Start { launch: launch.clone(), scratch: scratch.to_owned() };
        let streams = [streams.input.as_fd(), streams.output.as_fd(), streams.errors.as_fd()];
        self.send(&order, &streams)?;
        match self.answer::<Started>() {
            Ok(started) => {
                let started = started.map_err(|why| anyhow!(why))?;
                self.program =
                    started.as_ref().ok().and_then(|pid| Pid::from_raw(pid.cast_signed()));
                Ok(started)
            }
            // A program can be quick enough to kill its own group before the answer is out.
            Err(_) if self.was_killed() => Ok(Err(Ending::Signalled(libc::SIGKILL))),
            Err(error) => Err(error.into()),
        }
    }

    pub fn ending(&mut self) -> Option<Ending> {
        let answer = self.send(&Order::Look, &[]).and_then(|()| self.answer());
        let ending = answer.unwrap_or(Some(Ending::Signalled(libc::SIGKILL)));
        self.program.take_if(|_| ending.is_some());
        ending
    }

    /// The launcher comes back if it can serve again. If not, its whole group has been killed.
    pub fn end_program(mut self) -> Option<Launcher> {
        // On an older Linux the warden may send no signal but to its whole group.
        if let Some(program) = self.program.take() {
            let _ = rustix::process::kill_process(program, Signal::KILL);
        }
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

impl Drop for Launcher {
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
