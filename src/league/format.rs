//! What is played: a game with the league's options, and how it is scored.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::measure::Measure;
use crate::engine::{Given, Materials, Plan, Ranking};
use crate::table::join_request::JoinRequest;
use crate::wire::{Lang, Refusal};

/// How long an answer may take in a game with no clock, as under the bridge.
const UNTIMED_ANSWER: Duration = Duration::from_secs(10);
/// The size of a championship's table, in a game that is otherwise played alone.
const RACERS: usize = 4;

pub struct Format {
    pub(super) is_versus: bool,
    /// As the teacher typed them.
    pub(super) options: Vec<String>,
    pub(super) measure: Measure,
    pub(super) seats: usize,
    pub(super) answer_time: Duration,
    pub(super) materials: Arc<Materials>,
    /// By the number of house bots.
    pub(super) plans: Vec<Plan>,
}

impl Format {
    pub fn new(game: &str, options: Vec<String>, is_versus: bool, lang: Lang) -> Result<Format> {
        let in_words = |refusal: Refusal| anyhow!(refusal.why.in_lang(lang));
        let typed = format!("{game} {}", options.join(" "));
        let (JoinRequest { game, mut given, .. }, words) =
            JoinRequest::parse_game(&typed, "recess league").map_err(in_words)?;
        ensure!(words.is_empty(), "what is \"{}\"? Options look like level=hard", words.join(" "));
        ensure!(
            given.take("seed").is_none(),
            "give the seed as --seed N, since it is the whole league's"
        );
        let about = game.about();
        let ranking = about.ranking.context("an exam has no league; choose a game")?;

        // A tournament's options, but at the game's usual table and with the records' limit.
        let mut usual = Given::parse(about.contest.for_bots).map_err(in_words)?.1;
        usual.take("size");
        if let Ranking::Tries(tries) = ranking {
            usual.set("tries", &tries.penalty.to_string());
            if is_versus {
                usual.set("size", &RACERS.to_string());
            }
        }
        let mut given = given.over(&usual);
        let asked = game.plan(given.clone(), lang, lang).map_err(in_words)?;
        ensure!(asked.ladder.is_none(), "leave out ladder=, and choose the rivals with level=");
        let seats = asked.terms.seating.most;
        ensure!(
            !is_versus || seats > 1,
            "--versus needs a table of two or more; leave out solo= and size="
        );
        ensure!(
            asked.terms.bots == 0 || !is_versus && asked.terms.bots == seats - 1,
            "leave out bots=, since house bots take every empty seat"
        );
        let with_house_bots = |count: usize| {
            given.set("bots", &count.to_string());
            game.plan(given.clone(), lang, lang).map_err(in_words)
        };
        Ok(Format {
            is_versus,
            options,
            measure: Measure::of(ranking, &asked),
            seats,
            answer_time: match asked.terms.seconds {
                seconds @ 1.. => Duration::from_secs(seconds.into()),
                _ => UNTIMED_ANSWER,
            },
            materials: Arc::new(Materials::new(lang)),
            plans: (0..seats).map(with_house_bots).collect::<Result<_>>()?,
        })
    }

    /// The plan of a submission that has only house bots for company.
    pub(super) fn plan(&self) -> &Plan {
        &self.plans[self.seats - 1]
    }
}
