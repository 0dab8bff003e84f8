//! What the untouched starter and each house bot score in a submission's seat, on the submissions' deals.

use std::fs;

use super::schedule::{Fixture, Schedule};
use super::setup::League;
use super::{WORDING, game, game_pool};
use crate::engine::{Estimate, Level, Tally};
use crate::marking::{Builder, Class, Language, Marker, Purpose, STARTERS, Sandbox};
use crate::marking::{contained, in_parallel};
use crate::wire::Msg;
use anyhow::{Context, Result};

/// The hard bot searches, and so takes far longer over a game than a pupil's.
const GAMES_FOR_EACH_HARD: usize = 5;
const MOST_HARD_GAMES: usize = 100;
/// Up to this many games, starting Python for each is quicker than compiling C++ once.
const FEW_GAMES: usize = 64;

pub struct Yardstick {
    /// `starter`, `house.easy`, `house.medium` or `house.hard`.
    pub name: String,
    pub games: usize,
    pub estimate: Estimate,
}

/// Over the first `games`. One that cannot be measured is left out, with a remark.
pub fn measure(league: &League, games: usize, marker: &Marker<'_>) -> Vec<Yardstick> {
    let games_at = |level| match level {
        Level::Hard => games.div_ceil(GAMES_FOR_EACH_HARD).min(MOST_HARD_GAMES),
        Level::Easy | Level::Medium => games,
    };
    let steps = games + Level::ALL.map(games_at).iter().sum::<usize>();
    let advance = marker.stage(&WORDING.msg("measuring"), steps);
    let (sandbox, advance) = (marker.sandbox, &advance);
    let (starter, house) = std::thread::scope(|scope| {
        // Its build takes one core, and the house bots need not wait for it.
        let starter = scope.spawn(|| contained(|| starter(league, games, sandbox, advance)));
        let house =
            Level::ALL.map(|level| contained(|| house(league, level, games_at(level), advance)));
        (starter.join().ok(), house)
    });
    let names = ["starter".to_owned()]
        .into_iter()
        .chain(Level::ALL.map(|it| format!("house.{}", it.word())));
    let yardstick = |(name, played): (String, Result<(usize, Tally), Msg>)| {
        let unmeasured = |_: &Msg| marker.remark(&WORDING.msg("no-yardstick").with("name", &name));
        let (games, values) = played.inspect_err(unmeasured).ok()?;
        Some(Yardstick { name, games, estimate: league.format.measure.estimate(values) })
    };
    names.zip(starter.into_iter().chain(house)).filter_map(yardstick).collect()
}

fn alone(league: &League, games: usize) -> Schedule {
    Schedule::new(vec![0], &league.format, games, league.job.seed)
}

fn starter(
    league: &League,
    games: usize,
    sandbox: &Sandbox,
    advance: &(dyn Fn() + Sync),
) -> Result<(usize, Tally)> {
    let mut starters: Vec<_> = STARTERS.iter().collect();
    starters.sort_by_key(|it| (it.language == Language::Python) == (games > FEW_GAMES));
    let build = |file: &str, text: &str| {
        let path = sandbox.new_folder().ok()?.join(file);
        fs::write(&path, text).ok()?;
        let class = Class::of_one(&path, &|| sandbox.new_folder()).ok()?;
        let submission = class.members.first()?.submission.as_ref()?;
        Builder::new(sandbox, &class).build(submission, Purpose::Bot).ok()?.ok()
    };
    let program = starters.iter().find_map(|it| build(it.file, it.text)).context("no tool")?;
    let builds = vec![Some(Ok(program))];
    let records = game_pool::play(league, sandbox, &builds, alone(league, games), advance)?;
    records.first().filter(|it| it.games > 0).map(|it| (it.games, it.values)).context("no games")
}

fn house(
    league: &League,
    level: Level,
    games: usize,
    advance: &(dyn Fn() + Sync),
) -> Result<(usize, Tally)> {
    let fixtures: Vec<Fixture> = alone(league, games).flatten().collect();
    let play = |it: &Fixture| game::play_as_house(league, it, level).inspect(|_| advance());
    let mut values = Tally::default();
    in_parallel(league.job.jobs, &fixtures, play)?
        .into_iter()
        .for_each(|value| values.add(value, 1));
    Ok((games, values))
}
