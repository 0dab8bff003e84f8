//! The two ways of running a job of marking: a class for a teacher at a terminal, and one attempt
//! for a server.

use std::fs;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::Serialize;

use crate::assessor::{FromMarker, Order};
use crate::check::{self, Check};
use crate::course::{Assessment, Assignment, FINAL_GAMES, Findings, HandIn, PRACTICE_GAMES};
use crate::course::{Upload, WorkFile};
use crate::league::League;
use crate::marking::{Class, Confinement, Folder, Job, NewFolder, Progress, Reporter, Sandbox};
use crate::marking::{assessment, default_jobs, mark, write_report};
use crate::text::plain;

/// The exit status of a child that was cancelled, as after SIGTERM.
pub const CANCELLED: i32 = 143;

/// A usual seed would let a pupil learn the deals by heart.
pub fn draw_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}

pub fn mark_at_terminal<J: Reporter>(job: &Job, judge: &J, out: &Path) -> Result<()> {
    let folder = Folder::check(out)?;
    let (sandbox, progress) = (job.open_sandbox()?, Progress::default());
    let marks = mark(job, judge, &sandbox, &job.gather(&sandbox)?, &|event| progress.show(event));
    drop((progress, sandbox));
    let marks = marks?;
    // Whichever of the disk and the terminal fails, the other has the marks.
    let written = write_report(&marks, &folder);
    let said = written.iter().flatten().map(|it| it.in_lang(job.lang) + "\n");
    let text = format!("\n{}\n{}", J::terminal(&marks), said.collect::<String>());
    let printed = io::stdout().write_all(plain(&text).as_bytes());
    written.and(printed.map_err(Into::into))
}

/// Reads an order as a line of JSON, and writes a line for each event and one for the outcome. The
/// end of its input cancels it, so that it never outlives its parent.
pub fn mark_as_child() -> Result<()> {
    let order: Order = read_order()?;
    give_way(if order.is_final { 19 } else { 10 });
    Ok(send(&match assess(order) {
        Ok(assessment) => FromMarker::Assessed(Box::new(assessment)),
        Err(error) => FromMarker::Failed { why: format!("{error:#}") },
    })?)
}

pub fn read_order<T: serde::de::DeserializeOwned>() -> Result<T> {
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line)?;
    serde_json::from_str(&line).context("cannot read the order")
}

/// Threads and programs inherit the `niceness`, so that the server's games always come first.
pub fn give_way(niceness: i32) {
    #[cfg(unix)]
    let _ = rustix::process::nice(niceness);
    #[cfg(not(unix))]
    let _ = niceness;
}

fn assess(Order { assignment, files, seed, is_final, lang, data }: Order) -> Result<Assessment> {
    let in_words = |why: crate::wire::Msg| anyhow!(why.in_lang(lang));
    let assignment = Assignment::named(&assignment).map_err(in_words)?;
    let upload = Upload::new(files).map_err(in_words)?;
    if let Some(obstacle) = Sandbox::obstacle_beside(Path::new(&data)) {
        // The teacher can still read it.
        let folder = tempfile::Builder::new().prefix("recess-").tempdir()?;
        let class = unpack(&upload, &|| Ok(tempfile::tempdir_in(&folder)?.keep()))?;
        let submission =
            class.members.first().and_then(|it| it.submission.as_ref()).context("no submission")?;
        let hand_in = HandIn { origin: String::new(), ..HandIn::of(submission, None, lang) };
        return Ok(Assessment {
            hand_in,
            findings: Findings::NotRun { why: obstacle.for_page(lang) },
        });
    }
    let (jobs, confinement) = (default_jobs(), Confinement::Required);
    let job = Job { paths: Vec::new(), roster: None, seed, jobs, confinement, lang };
    let sandbox = job.open_sandbox()?.hiding(data.into());
    let canceller = sandbox.canceller();
    std::thread::Builder::new().spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        canceller.cancel_and_exit(CANCELLED)
    })?;
    let (class, tell) = (unpack(&upload, &|| sandbox.new_folder())?, |event| drop(send(&event)));
    let Some(bot) = &assignment.bot else {
        let settings = check::Settings { assignment: assignment.name.to_owned(), input: None };
        return assessment(mark(&job, &Check::new(settings, &job)?, &sandbox, &class, &tell)?);
    };
    let games = if is_final { FINAL_GAMES } else { PRACTICE_GAMES };
    let league = League::for_a_server(bot.game, games, &job)?;
    assessment(mark(&job, &league, &sandbox, &class, &tell)?)
}

pub fn unpack(upload: &Upload, new_folder: NewFolder<'_>) -> Result<Class> {
    let folder: PathBuf = new_folder()?.join("attempt");
    for WorkFile { path, bytes } in upload.files() {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, bytes)?;
    }
    Class::of_one(&folder, new_folder)
}

pub fn send(line: &impl Serialize) -> io::Result<()> {
    io::stdout().write_all((serde_json::to_string(line)? + "\n").as_bytes())
}
