//! `files`: the secret and the clues are saved in two separate files.

use std::fs::{self, OpenOptions};
use std::io::Read;
use std::path::Path;

use super::WORDING;
use super::input::{file_names, stays_inside};
use super::round::{CLUES, Round, SECRET};
use crate::check::finding::{Finding, Verdict};
use crate::check::subject::Subject;
use crate::check::terminal::{State, legible};
use crate::check::text::plain;
use crate::wire::{Msg, Value};

const MOST_ENTRIES: usize = 200;
const MOST_BYTES: u64 = 64 * 1024;

#[derive(PartialEq)]
pub struct Saved {
    name: String,
    text: String,
}

impl Saved {
    pub fn has_secret(&self) -> bool {
        self.text.contains(SECRET)
    }

    pub fn clues(&self) -> usize {
        CLUES.iter().filter(|clue| self.text.contains(**clue)).count()
    }

    fn in_words(&self) -> Msg {
        let file =
            WORDING.msg("file-holds").with("name", &self.name).with("secret", self.has_secret());
        file.with("clues", self.clues()).with("of", CLUES.len())
    }
}

/// The files under `folder`, other than those that are as they were `before`.
pub fn look(folder: &Path, before: &[Saved]) -> Vec<Saved> {
    let (mut saved, mut unseen) = (Vec::new(), vec![folder.to_owned()]);
    for _ in 0..MOST_ENTRIES {
        let Some(path) = unseen.pop() else { break };
        if path.symlink_metadata().is_ok_and(|it| it.is_dir()) {
            let entries = fs::read_dir(path).into_iter().flatten().flatten();
            unseen.extend(entries.take(MOST_ENTRIES).map(|entry| entry.path()));
        } else if let Some(bytes) = read(&path) {
            let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
            saved.push(Saved {
                name: legible(name.as_bytes()).replace('\n', " "),
                text: plain(&legible(&bytes)),
            });
        }
    }
    saved.retain(|file| !before.contains(file));
    saved.sort_by(|a, b| a.name.cmp(&b.name));
    saved
}

/// The program made it, so it may be a link to one of the teacher's files, or a pipe.
fn read(path: &Path) -> Option<Vec<u8>> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        libc::O_NOFOLLOW | libc::O_NONBLOCK,
    );
    let file = options
        .read(true)
        .open(path)
        .ok()
        .filter(|it| it.metadata().is_ok_and(|it| it.is_file()))?;
    let mut bytes = Vec::new();
    file.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

pub fn judge(subject: &Subject<'_>, round: &Round) -> Finding {
    for files in &round.saved {
        let secret = files.iter().find(|file| file.has_secret() && file.clues() == 0);
        let clues = files.iter().find(|file| !file.has_secret() && file.clues() == CLUES.len());
        if let Some((secret, clues)) = secret.zip(clues) {
            return Finding::yes(
                WORDING.msg("files-yes").with("secret", &secret.name).with("clues", &clues.name),
            );
        }
    }
    let [early, late] = &round.saved;
    let files = if late.is_empty() { early } else { late };
    let is_cut_short = round.log.last().is_none_or(|it| it.state != State::Ended);
    let is_obscure =
        |file: &Saved| !file.text.trim().is_empty() && !file.has_secret() && file.clues() == 0;
    let doubt = if let Some(path) = file_names(subject).iter().find(|name| !stays_inside(name)) {
        Some(WORDING.msg("files-elsewhere").with("path", legible(path.as_bytes())))
    } else if is_cut_short && (files.len() < 2 || files.iter().any(|file| file.text.is_empty())) {
        Some(WORDING.msg("files-unfinished"))
    } else {
        (files.len() >= 2 && files.iter().any(is_obscure)).then(|| WORDING.msg("files-obscure"))
    };
    let found = WORDING
        .msg("files-found")
        .with("count", files.len())
        .with("files", Value::list(files.iter().take(8).map(Saved::in_words)));
    let finding = Finding::new(if doubt.is_some() { Verdict::Unsure } else { Verdict::No }, found);
    doubt.into_iter().fold(finding, Finding::and).marking(&round.log, &[])
}
