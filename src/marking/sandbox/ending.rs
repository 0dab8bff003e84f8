//! How a program ended.

use std::process::ExitStatus;

use serde::{Deserialize, Serialize};

use super::WORDING;
use super::limits::{MEBIBYTE, MOST_SCRATCH_BYTES, MOST_SCRATCH_FILES, MOST_TASKS};
use crate::wire::Msg;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    /// It was stopped for going over a limit.
    Exceeded(Excess),
    /// With the system's reason.
    NeverStarted(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Excess {
    Memory {
        most: u64,
    },
    Tasks,
    Files,
    /// It filled the disk, though within its own limit.
    Disk {
        held: u64,
    },
}

impl Ending {
    pub fn is_success(&self) -> bool {
        *self == Ending::Exited(0)
    }

    /// The words that follow "the program".
    pub fn in_words(&self) -> Msg {
        match self {
            Ending::Exited(code) => WORDING.msg("ending-exit").with("code", *code),
            Ending::Signalled(signal) => signal_in_words(*signal),
            Ending::Exceeded(Excess::Memory { most }) => {
                WORDING.msg("ending-memory").with("most", most / MEBIBYTE)
            }
            Ending::Exceeded(Excess::Tasks) => WORDING.msg("ending-tasks").with("most", MOST_TASKS),
            Ending::Exceeded(Excess::Files) => WORDING
                .msg("ending-files")
                .with("most", MOST_SCRATCH_BYTES / MEBIBYTE)
                .with("files", MOST_SCRATCH_FILES),
            Ending::Exceeded(Excess::Disk { held }) => {
                WORDING.msg("ending-disk").with("held", held / MEBIBYTE)
            }
            Ending::NeverStarted(why) => WORDING.msg("ending-unstarted").with("why", why),
        }
    }
}

fn signal_in_words(signal: i32) -> Msg {
    match signal {
        #[cfg(unix)]
        libc::SIGSEGV | libc::SIGBUS => WORDING.msg("ending-segfault"),
        // An older Linux ends a confined program that aborts with SIGSYS.
        #[cfg(unix)]
        libc::SIGABRT | libc::SIGSYS => WORDING.msg("ending-abort"),
        #[cfg(unix)]
        libc::SIGFPE => WORDING.msg("ending-division"),
        _ => WORDING.msg("ending-signal").with("signal", signal),
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Ending {
        #[cfg(unix)]
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(libc::SIGXFSZ) => return Ending::Exceeded(Excess::Files),
            Some(signal) => return Ending::Signalled(signal),
            None => {}
        }
        Ending::Exited(status.code().unwrap_or(-1))
    }
}
