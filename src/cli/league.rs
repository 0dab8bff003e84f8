//! `recess league`: from handed-in bots to marks.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;

use super::language::parse_lang;
use super::marker::{draw_seed, mark_at_terminal};
use crate::league::{self, League, Settings, Wanted};
use crate::marking::{Job, default_jobs};
use crate::wire::Lang;

#[derive(clap::Args)]
pub struct Flags {
    /// mastermind, sharo or verbosity
    game: String,
    /// The class's folder or zip, or else each submission; and any options of the game, such as level=medium
    #[arg(value_name = "PATH|OPTION=VALUE", required = true)]
    args: Vec<OsString>,
    /// Games for each submission
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = up_to(1_000_000))]
    games: usize,
    /// The same seed gives the same deals [default: drawn, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Have the submissions play each other, and not the house bots
    #[arg(long)]
    versus: bool,
    /// The class list, to match submissions to pupils and carry its columns into the marks
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The folder for the marks, report.html and the pupils' pages
    #[arg(long, value_name = "DIR", default_value = "league")]
    out: PathBuf,
    /// Games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to(256))]
    jobs: Option<usize>,
    /// Only play one submission's game again and show its lines. A pupil's page has the whole command
    #[arg(long, value_name = "NAME:GAME", requires = "seed")]
    replay: Option<Wanted>,
    /// The language of the report, and of Verbosity's words
    #[arg(long, value_name = "en|it", default_value = "en", value_parser = parse_lang)]
    lang: Lang,
    #[command(flatten)]
    confinement: super::confinement::Flag,
}

fn up_to(most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most)
}

pub fn run(flags: Flags) -> Result<()> {
    let is_option = |arg: &OsString| {
        let name = arg.to_str().and_then(|text| text.split_once('=')).map(|(name, _)| name);
        name.is_some_and(|name| name.chars().all(char::is_alphabetic)) && !Path::new(arg).exists()
    };
    let (options, paths): (Vec<_>, Vec<_>) = flags.args.into_iter().partition(is_option);
    let options = options.iter().map(|option| option.to_string_lossy().into_owned()).collect();
    let job = Job {
        paths: paths.into_iter().map(PathBuf::from).collect(),
        roster: flags.roster,
        seed: flags.seed.unwrap_or_else(draw_seed),
        jobs: flags.jobs.unwrap_or_else(default_jobs),
        confinement: flags.confinement.into(),
        lang: flags.lang,
    };
    let settings =
        Settings { game: flags.game, options, is_versus: flags.versus, games: flags.games };
    let league = League::new(settings, &job)?;
    ensure!(!job.paths.is_empty(), "give the folder or zip that holds the pupils' programs");
    match &flags.replay {
        Some(wanted) => league::replay(&league, wanted),
        None => mark_at_terminal(&job, &league, &flags.out),
    }
}
