//! A pseudo-terminal. On one, C prints each line at once, and its prompt before it reads.

use std::io;
use std::os::fd::OwnedFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, OptionalActions, Winsize};

use crate::marking::Streams;

pub struct Pty {
    ours: OwnedFd,
    /// Kept open, to see whether the program has read what we typed.
    theirs: OwnedFd,
}

impl Pty {
    /// With the ends that a program is to be given.
    pub fn open() -> io::Result<(Pty, Streams)> {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY;
        // Set at once where that is possible, or a program started meanwhile would inherit it.
        #[cfg(target_os = "linux")]
        let flags = flags | OpenptFlags::CLOEXEC;
        let ours = pty::openpt(flags)?;
        rustix::io::fcntl_setfd(&ours, rustix::io::FdFlags::CLOEXEC)?;
        pty::grantpt(&ours)?;
        pty::unlockpt(&ours)?;
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let theirs = rustix::fs::open(pty::ptsname(&ours, Vec::new())?, flags, Mode::empty())?;
        // macOS refuses this until the other end is open.
        rustix::fs::fcntl_setfl(&ours, OFlags::NONBLOCK)?;

        let mut settings = termios::tcgetattr(&theirs)?;
        settings.local_modes.remove(LocalModes::ECHO);
        termios::tcsetattr(&theirs, OptionalActions::Now, &settings)?;
        let size = Winsize { ws_row: 40, ws_col: 120, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&theirs, size)?;
        let end = || theirs.try_clone();
        let streams = Streams { input: end()?, output: end()?, errors: end()? };
        Ok((Pty { ours, theirs }, streams))
    }

    /// Whether the program has loaded seeder.c, which says so in the terminal's size.
    pub fn is_seeded(&self) -> bool {
        termios::tcgetwinsize(&self.theirs).is_ok_and(|size| size.ws_ypixel > 0)
    }

    /// Types a line, and moves the program's clock on by the time that takes.
    pub fn press(&self, keys: &[u8]) {
        if let Ok(size @ Winsize { ws_ypixel: 1.., .. }) = termios::tcgetwinsize(&self.theirs) {
            let ws_xpixel = size.ws_xpixel.saturating_add(1);
            let _ = termios::tcsetwinsize(&self.theirs, Winsize { ws_xpixel, ..size });
        }
        // A program that has stopped reading loses the keys, as it would at a real terminal.
        let _ = rustix::io::write(&self.ours, keys);
    }

    pub fn has_unread_keys(&self) -> bool {
        is_readable(&self.theirs, Duration::ZERO)
    }

    /// Adds what is printed within `wait` to `output`, but stops once that holds over `most` bytes.
    pub fn collect(&self, wait: Duration, output: &mut Vec<u8>, most: usize) {
        is_readable(&self.ours, wait);
        let mut buffer = [0; 4096];
        while output.len() <= most {
            let Ok(count @ 1..) = rustix::io::read(&self.ours, &mut buffer) else { return };
            output.extend(&buffer[..count]);
        }
    }
}

/// On Linux this, like a read, first delivers the bytes that are still on their way between the two ends.
fn is_readable(end: &OwnedFd, longest: Duration) -> bool {
    let mut ends = [PollFd::new(end, PollFlags::IN)];
    let longest = Timespec::try_from(longest).unwrap_or_default();
    let ready = rustix::io::retry_on_intr(|| poll(&mut ends, Some(&longest)));
    ready.is_ok() && ends[0].revents().contains(PollFlags::IN)
}
