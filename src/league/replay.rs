//! Playing one game of a league again, and the command that does so.

use std::io::Write;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::{League, WORDING, game};
use crate::marking::{Class, Entry, Event, Job, Marker, Member, Progress};
use crate::text::plain;
use crate::wire::Lang;

/// One entry's side of one game: `ada:17`.
#[derive(Clone)]
pub struct Wanted {
    entry: String,
    number: usize,
}

impl FromStr for Wanted {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Wanted, Self::Err> {
        let read = |(entry, number): (&str, &str)| {
            Some(Wanted {
                entry: entry.to_owned(),
                number: number.parse().ok().filter(|&it| it > 0)?,
            })
        };
        text.rsplit_once(':')
            .and_then(read)
            .ok_or("give an entry's name and a game's number, as in ada:17")
    }
}

/// Shows what the entry read and printed, and writes nothing.
pub fn replay(league: &League, wanted: &Wanted) -> Result<()> {
    let is_versus = league.format.is_versus;
    // The class list can decide which files make an entry. A pupil at home has none, and needs none.
    let roster = league.job.roster.clone().filter(|list| is_versus || list.exists());
    let job = Job { roster, ..league.job.clone() };
    let sandbox = job.open_sandbox()?;
    let mut class = job.gather(&sandbox)?;
    let is_wanted = |member: &Member| {
        member.entry.as_ref().is_some_and(|it| [&it.name, &member.name].contains(&&wanted.entry))
    };
    if !is_versus {
        class.members.retain(is_wanted);
    }
    let member = match (class.members.iter().position(is_wanted), &league.job.paths[..]) {
        (Some(member), _) => member,
        // A pupil gives their own file or folder, whatever it is called at home.
        (None, [own]) if !is_versus => {
            class = Class::of_one(own, &|| sandbox.new_folder())?;
            let is_one_program = |it: &Member| it.entry.iter().all(|it| it.doubt.is_none());
            ensure!(
                class.members.iter().all(is_one_program),
                "there is no entry called {}, and {} has several programs; give a name from marks.csv, or only your own program",
                plain(&wanted.entry),
                own.display()
            );
            0
        }
        (None, _) => bail!("there is no entry called {}", plain(&wanted.entry)),
    };
    class.remarks.clear();
    let progress = Progress::default();
    let show = |event: Event| progress.show(event);
    let builds = league.build(&Marker::new(&job, &sandbox, &class, &show))?;
    drop(progress);
    if let Some(Err(failure)) = &builds[member] {
        bail!("{}\n{}", plain(&failure.why.in_lang(league.job.lang)), failure.message);
    }
    let mut fixtures = league.schedule(&class, &builds).flatten();
    let fixture =
        fixtures.find(|it| it.number == wanted.number && it.seats.contains(&Some(member)));
    let fixture = fixture.with_context(|| {
        format!("that entry has no game {}; give the same flags as the league had", wanted.number)
    })?;

    let stories = game::play(league, &sandbox, &builds, &fixture, &|_| {})?;
    let mut out = std::io::stdout().lock();
    for (_, story) in stories.iter().filter(|&&(whose, _)| whose == member) {
        write!(out, "{}", plain(&story.exchange))?;
        if !story.errors.is_empty() {
            let heading = WORDING.msg("standard-error").in_lang(league.job.lang);
            writeln!(out, "\n{heading}\n{}", story.errors.trim_end())?;
        }
        if let Some(fault) = &story.fault {
            writeln!(out, "\n{}: {}", fault.kind.word(), plain(&fault.why))?;
        }
    }
    Ok(())
}

impl League {
    /// The command that gives the same marks again.
    pub(super) fn command(&self) -> String {
        self.command_with(self.typed_paths(), None)
    }

    /// It names no other pupil's file.
    pub(super) fn replay_command(&self, entry: &Entry, number: usize) -> String {
        let paths = match self.job.paths.len() {
            1 => self.typed_paths(),
            _ if self.format.is_versus => vec!["EVERY_ENTRY...".to_owned()],
            _ => vec![entry.origin.clone()],
        };
        self.command_with(paths, Some(format!("--replay={}:{number}", entry.name)))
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
