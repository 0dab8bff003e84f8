//! The commands that play a league, or one of its games, again.

use super::setup::League;
use crate::marking::Submission;
use crate::wire::Lang;

impl League {
    /// The command that gives the same marks again.
    pub(super) fn command(&self) -> String {
        self.command_with(self.typed_paths(), None)
    }

    /// It names no other pupil's file.
    pub(super) fn replay_command(&self, submission: &Submission, number: usize) -> String {
        let paths = match self.job.paths.len() {
            1 => self.typed_paths(),
            _ if self.format.is_versus => vec!["EVERY_ENTRY...".to_owned()],
            _ => vec![submission.origin.clone()],
        };
        self.command_with(paths, Some(format!("--replay={}:{number}", submission.name)))
    }

    fn typed_paths(&self) -> Vec<String> {
        self.job.paths.iter().map(|path| path.display().to_string()).collect()
    }

    fn command_with(&self, paths: Vec<String>, more: Option<String>) -> String {
        let mut words =
            vec!["recess".to_owned(), "league".into(), self.format.plan().about.name.into()];
        words.extend(paths);
        let roster = self.job.roster.iter().map(|path| path.display().to_string());
        words.extend(roster.flat_map(|path| ["--roster".into(), path]));
        words.extend(self.format.options.iter().cloned());
        words.extend(self.format.is_versus.then(|| "--versus".into()));
        words.extend([
            "--games".into(),
            self.games.to_string(),
            "--seed".into(),
            self.job.seed.to_string(),
        ]);
        if self.job.lang != Lang::default() {
            words.extend(["--lang".into(), self.job.lang.code().into()]);
        }
        words.into_iter().chain(more).map(|word| quoted(&word)).collect::<Vec<_>>().join(" ")
    }
}

/// A word that a shell takes as it is, whatever a pupil called their file.
fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "_-./:=,".contains(c) || cfg!(windows) && c == '\\';
    match word.chars().all(is_plain) {
        true => word.to_owned(),
        // As PowerShell reads it.
        false if cfg!(windows) => format!("'{}'", word.replace('\'', "''")),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
