//! The match that the assignment ends with: two teams at one computer, and each turn on a different
//! pupil's program.

mod console;
mod turn;

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use rand::seq::SliceRandom;

use self::console::Console;
use self::turn::{Host, Turn};
use super::seeder::Seeder;
use super::subject::Subject;
use super::{terminal, verbosity};
use crate::engine::{Given, Team};
use crate::games::verbosity::HotSeat;
use crate::marking::{Builder, Class, Confinement, Flushing, Purpose, Sandbox};
use crate::marking::{default_jobs, in_parallel, warn};
use crate::wire::{Lang, Refusal, Wording, wording};

static WORDING: Wording = wording!();

const GAME: &str = "verbosity";

/// `options` may have `turns` and `seconds`, as the game on the server does.
pub fn play_match(
    game: &str,
    programs: &Path,
    options: &str,
    confinement: Confinement,
    lang: Lang,
) -> Result<()> {
    ensure!(game.eq_ignore_ascii_case(GAME), "--programs is only for {GAME}");
    let (turns, seconds) = read_options(options, lang)?;
    let sandbox = Sandbox::open(confinement, lang)?;
    let class = Class::gather(&[programs.to_owned()], None, &sandbox)?;
    let (builder, seeder) = (Builder::new(&sandbox, &class), Seeder::new(&sandbox)?);
    let (gaps, purpose) = (terminal::gaps(&sandbox)?, Purpose::Game(Flushing::Discards));
    let built = in_parallel(default_jobs(), &class.members, |member| {
        member.submission.as_ref().map(|submission| builder.build(submission, purpose)).transpose()
    })?;
    gaps.iter().chain(&builder.missing_tools()).for_each(|trouble| warn(trouble, lang));
    let members: Vec<_> = class.members.iter().zip(&built).collect();
    let tried = in_parallel(default_jobs(), &members, |&(member, built)| {
        let left_out = |why| WORDING.msg("left-out").with("name", &member.name).with("why", why);
        let subject = match (&member.submission, built) {
            (Some(submission), Some(Ok(program))) => Subject::new(&seeder, submission, program),
            (_, Some(Err(failure))) => return Ok(Err(left_out(failure.why.clone()))),
            _ => return Ok(Err(left_out(verbosity::WORDING.msg("unplayable")))),
        };
        Ok(verbosity::input_for_match(&subject)?
            .map(|it| (&member.name, subject, it))
            .map_err(left_out))
    })?;
    let (mut hosts, unfit): (Vec<_>, Vec<_>) = tried.into_iter().partition_result();
    unfit.iter().for_each(|why| warn(why, lang));
    let path = programs.display();
    ensure!(!hosts.is_empty(), "no program in {path} can be played; recess check {GAME} says why");
    hosts.shuffle(&mut rand::rng());
    play(&mut Console::open(lang), &hosts, HotSeat::new(turns, lang), seconds)
}

fn read_options(options: &str, lang: Lang) -> Result<(usize, u32)> {
    let is_known = |option: &&str| option.starts_with("turns=") || option.starts_with("seconds=");
    if let Some(other) = options.split_whitespace().find(|option| !is_known(option)) {
        bail!("with --programs the options are turns=N and seconds=N, so leave out {other:?}");
    }
    let read = || -> Result<(usize, u32), Refusal> {
        let (_, mut given) = Given::parse(options)?;
        Ok((given.number("turns", 2..=40, 4)?, given.number("seconds", 0..=3600, 120)?))
    };
    let (turns, seconds) = read().map_err(|refusal| anyhow!(refusal.why.in_lang(lang)))?;
    ensure!(turns % 2 == 0, "turns must be even, so that both teams guess equally often");
    Ok((turns, seconds))
}

fn play(console: &mut Console, hosts: &[Host<'_>], mut game: HotSeat, seconds: u32) -> Result<()> {
    let name = |team: Team| team.word().to_uppercase();
    let turns = game.view().stage.turns;
    console.say(&WORDING.msg("opening").with("turns", turns).with("programs", hosts.len()))?;
    let mut rota = hosts.iter().cycle();
    while !game.view().over {
        let stage = game.view().stage;
        console.show("\n")?;
        console.say(&WORDING.msg("turn").with("turn", stage.turn).with("turns", turns))?;
        let hosts = &mut rota.by_ref().take(hosts.len());
        Turn { console, game: &mut game, hosts }.play(seconds)?;
        let team = name(stage.finders);
        let Some(report) = game.view().reports.pop() else { break };
        console.show("\n")?;
        let result = WORDING.msg("result").with("outcome", report.ending.word()).with("team", team);
        console.say(&result.with("secret", report.secret).with("points", report.points))?;
        let [a, b] = report.totals;
        console.say(&WORDING.msg("totals").with("a", a).with("b", b))?;
    }
    let [a, b] = game.view().totals;
    let winner = WORDING.msg("winner").with("team", name(if a > b { Team::A } else { Team::B }));
    console.say(&if a == b { WORDING.msg("draw") } else { winner })
}
