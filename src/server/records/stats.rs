//! `STATS`.

use std::collections::BTreeMap;

use super::WORDING;
use crate::engine::Ranking;
use crate::games;
use crate::players::names::{self, Name};
use crate::server::command_row::Parsed;
use crate::server::hub::Hub;
use crate::server::listing::header;
use crate::server::reply::{Answer, Handled};
use crate::store::queries::{self, Exercise, Stat};
use crate::wire::{Line, Page, Value};

const LONGEST_BAR: i64 = 40;

/// Whose statistics, if not the asker's own.
pub fn parse(args: &str) -> Parsed<Option<String>> {
    if args.contains(' ') || args.chars().count() > names::LONGEST_WITH_SUFFIX {
        return Err(None);
    }
    Ok((!args.is_empty()).then(|| args.to_owned()))
}

pub async fn stats(hub: &Hub, name: Name) -> Handled {
    let (class, player) = (hub.class, name.player().to_owned());
    let read = move |it: &_| {
        Ok((queries::stats(it, class, &player)?, queries::exercises(it, class, Some(&player))?))
    };
    let (stats, exercises) = hub.read(read).await?;
    let rows = stats.len() + exercises.len();
    let title = WORDING.msg("stats-title").with("name", name.shown()).with("count", rows);
    Ok(Answer::lines(header(rows, None).reads(title), move |page| {
        stats.iter().for_each(|stat| write_stat(stat, page));
        exercises.iter().for_each(|exercise| page.line(&exercise_line(exercise)));
        page.say(WORDING.msg("stats-next"));
    }))
}

fn exercise_line(exercise: &Exercise) -> Line {
    Line::new("STAT")
        .with("game", &exercise.game)
        .with("games", exercise.attempts)
        .with("wins", exercise.passes)
        .with("draws", 0)
        .with("topic", &exercise.variant)
        .with("right", exercise.best)
        .with("of", exercise.out_of)
        .reads(WORDING.msg("stat-exercise"))
}

fn write_stat(stat: &Stat, page: &mut Page<'_>) {
    let about = games::find(&stat.game).map(|game| game.about());
    let title = about.map_or(Value::from(&stat.game), |about| about.wording.msg("title").into());
    let line = Line::new("STAT")
        .with("game", &stat.game)
        .with("games", stat.games)
        .with("wins", stat.wins);
    let line = line.with("draws", stat.draws);
    let streaks =
        [("streak", stat.streaks.streak.into()), ("best_streak", stat.streaks.best_streak.into())];
    let Some(Ranking::Tries(crate::engine::Tries { optima, .. })) =
        about.and_then(|about| about.ranking)
    else {
        let words =
            WORDING.msg("stat-skill").with("title", title).with("rated", stat.rating.is_some());
        let [rating, ladder] =
            [stat.rating, stat.ladder_rating].map(|it| it.map(|rating| rating.round() as i64));
        let words = words.with("climbs", ladder.is_some());
        let line = line.with("rating", rating).with("ladder", ladder).with_all(streaks);
        let words = words.with("scored", stat.streaks.high_score.is_some());
        return page.line(&line.with("high_score", stat.streaks.high_score).reads(words));
    };

    let tries = Tries::of(stat, optima.first().map_or("", |&(usual, _)| usual));
    let optimum =
        optima.iter().find(|(variant, _)| *variant == tries.variant).map(|&(_, best)| best);
    let words = WORDING.msg("stat-tries").with("title", title).with("known", optimum.is_some());
    let most = tries.games.keys().max().copied().unwrap_or(0);
    page.line(
        &line
            .with("variant", tries.variant.to_owned())
            .with("solved", tries.solved())
            .with("mean", tries.mean().map(|mean| Value::Decimal(mean, 4)))
            .with("best", tries.games.keys().next().copied())
            .with("optimum", optimum.map(|best| Value::Decimal(best, 4)))
            .with(
                "histogram",
                Value::list((1..=most).map(|n| tries.games.get(&n).copied().unwrap_or(0))),
            )
            .with_all(streaks)
            .reads(words),
    );
    let tallest = tries.games.values().copied().max().unwrap_or(0).max(LONGEST_BAR);
    for (tries, &games) in &tries.games {
        let bar = "#".repeat((games * LONGEST_BAR / tallest).max(1) as usize);
        page.row(&format!("{tries:>6} {bar} {games}"));
    }
}

/// Solved games by the tries that they took, in one variant: tries of different ones do not compare.
struct Tries<'a> {
    variant: &'a str,
    games: BTreeMap<i64, i64>,
}

impl<'a> Tries<'a> {
    /// The usual variant if it was ever solved, and otherwise the one solved most.
    fn of(stat: &'a Stat, usual: &'a str) -> Tries<'a> {
        let mut variants: BTreeMap<&str, BTreeMap<i64, i64>> = BTreeMap::new();
        for (variant, tries, games) in &stat.tries {
            variants.entry(variant).or_default().insert(*tries, *games);
        }
        let all = variants.into_iter().map(|(variant, games)| Tries { variant, games });
        all.max_by_key(|it| (it.variant == usual, it.solved()))
            .unwrap_or(Tries { variant: usual, games: BTreeMap::new() })
    }

    fn solved(&self) -> i64 {
        self.games.values().sum()
    }

    fn mean(&self) -> Option<f64> {
        let total: i64 = self.games.iter().map(|(tries, games)| tries * games).sum();
        (total > 0).then(|| total as f64 / self.solved() as f64)
    }
}
