//! `recess check`: its flags.

use std::path::PathBuf;

use anyhow::Result;

use super::language::parse_lang;
use super::marker::{draw_seed, mark_at_terminal};
use crate::check::{Check, Settings};
use crate::marking::{Job, default_jobs};
use crate::wire::Lang;

#[derive(clap::Args)]
pub struct Flags {
    /// mastermind or verbosity
    assignment: String,
    /// A folder or zip with the class's programs, or each program by itself
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The same seed gives the programs the same clock and dice [default: drawn, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The class list, to match programs to pupils and show who handed in nothing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Where to write report.html, marks.xlsx, marks.csv and the pupils' pages
    #[arg(long, value_name = "DIR", default_value = "check")]
    out: PathBuf,
    /// How many processor cores to keep busy [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// For verbosity: the name of the file that the programs read, if it cannot be found
    #[arg(long, value_name = "NAME")]
    input: Option<String>,
    /// The language of the report
    #[arg(long, value_name = "en|it", default_value = "en", value_parser = parse_lang)]
    lang: Lang,
    #[command(flatten)]
    confinement: super::confinement::Flag,
}

pub fn run(flags: Flags) -> Result<()> {
    let job = Job {
        paths: flags.paths,
        roster: flags.roster,
        seed: flags.seed.unwrap_or_else(draw_seed),
        jobs: flags.jobs.map_or_else(default_jobs, usize::from),
        confinement: flags.confinement.into(),
        lang: flags.lang,
    };
    let check = Check::new(Settings { assignment: flags.assignment, input: flags.input }, &job)?;
    mark_at_terminal(&job, &check, &flags.out)
}
