//! Playing one game of a league again.

use std::io::Write;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::setup::League;
use super::{WORDING, game};
use crate::marking::{Class, Event, Job, Marker, Member, Progress};
use crate::text::plain;

/// One submission's side of one game: `ada:17`.
#[derive(Clone)]
pub struct Wanted {
    submission: String,
    number: usize,
}

impl FromStr for Wanted {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Wanted, Self::Err> {
        let read = |(submission, number): (&str, &str)| {
            Some(Wanted {
                submission: submission.to_owned(),
                number: number.parse().ok().filter(|&it| it > 0)?,
            })
        };
        text.rsplit_once(':')
            .and_then(read)
            .ok_or("give a submission's name and a game's number, as in ada:17")
    }
}

/// Shows what the submission read and printed, and writes nothing.
pub fn replay(league: &League, wanted: &Wanted) -> Result<()> {
    let is_versus = league.format.is_versus;
    // The class list can decide which files make a submission. A pupil at home has none, and needs none.
    let roster = league.job.roster.clone().filter(|list| is_versus || list.exists());
    let job = Job { roster, ..league.job.clone() };
    let sandbox = job.open_sandbox()?;
    let mut class = job.gather(&sandbox)?;
    let is_wanted = |member: &Member| {
        member
            .submission
            .as_ref()
            .is_some_and(|it| [&it.name, &member.name].contains(&&wanted.submission))
    };
    if !is_versus {
        class.members.retain(is_wanted);
    }
    let member = match (class.members.iter().position(is_wanted), &league.job.paths[..]) {
        (Some(member), _) => member,
        // A pupil gives their own file or folder, whatever it is called at home.
        (None, [own]) if !is_versus => {
            class = Class::of_one(own, &|| sandbox.new_folder())?;
            let is_one_program = |it: &Member| it.submission.iter().all(|it| it.doubt.is_none());
            ensure!(
                class.members.iter().all(is_one_program),
                "there is no submission called {}, and {} has several programs; give a name from marks.csv, or only your own program",
                plain(&wanted.submission),
                own.display()
            );
            0
        }
        (None, _) => bail!("there is no submission called {}", plain(&wanted.submission)),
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
        format!(
            "that submission has no game {}; give the same flags as the league had",
            wanted.number
        )
    })?;

    let transcripts = game::play(league, &sandbox, &builds, &fixture, &|_| {})?;
    let mut out = std::io::stdout().lock();
    for (_, transcript) in transcripts.iter().filter(|&&(whose, _)| whose == member) {
        write!(out, "{}", plain(&transcript.exchange))?;
        if !transcript.errors.is_empty() {
            let heading = WORDING.msg("standard-error").in_lang(league.job.lang);
            writeln!(out, "\n{heading}\n{}", transcript.errors.trim_end())?;
        }
        if let Some(fault) = &transcript.fault {
            writeln!(out, "\n{}: {}", fault.kind.word(), plain(&fault.why))?;
        }
    }
    Ok(())
}
