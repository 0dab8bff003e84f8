//! One run of a compiler, and why a submission may have no program.

use std::path::Path;
use std::time::Duration;

use super::WORDING;
use crate::course::Status;
use crate::marking::sandbox::Ending;
use crate::wire::Msg;

pub const MOST_TIME: Duration = Duration::from_secs(30);

const MOST_CHARACTERS_SHOWN: usize = 6000;

#[derive(Default)]
pub struct Compilation {
    /// None if it took too long.
    pub ending: Option<Ending>,
    pub said: String,
}

impl Compilation {
    pub fn is_success(&self) -> bool {
        self.ending.as_ref().is_some_and(Ending::is_success)
    }

    /// It met a limit, which another attempt would meet too.
    pub fn was_stopped(&self) -> bool {
        !matches!(self.ending, Some(Ending::Exited(_)))
    }

    pub fn into_failure(self, folders: &[&Path]) -> NoBuild {
        let why = match self.ending {
            Some(Ending::Exited(_)) => WORDING.msg("does-not-compile"),
            Some(other) => WORDING.msg("build-stopped").with("how", other.in_words()),
            None => WORDING.msg("build-too-slow").with("seconds", MOST_TIME.as_secs()),
        };
        let message = without_folders(&self.said, folders);
        NoBuild {
            message: message.chars().take(MOST_CHARACTERS_SHOWN).collect(),
            ..NoBuild::because(why)
        }
    }
}

/// Why a submission cannot be run.
#[derive(Clone, Debug)]
pub struct NoBuild {
    pub status: Status,
    pub why: Msg,
    /// The start of what the compiler said, if anything.
    pub message: String,
    /// This computer is at fault, and not the submission.
    pub is_ours: bool,
}

impl NoBuild {
    pub fn because(why: Msg) -> NoBuild {
        NoBuild { status: Status::NoBuild, why, message: String::new(), is_ours: false }
    }

    pub fn ours(why: Msg) -> NoBuild {
        NoBuild { is_ours: true, ..NoBuild::because(why) }
    }
}

/// A message with paths as the pupil knows them.
pub fn without_folders(message: &str, folders: &[&Path]) -> String {
    let prefix = |folder: &&Path| format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    folders.iter().map(prefix).fold(message.to_owned(), |text, prefix| text.replace(&prefix, ""))
}
