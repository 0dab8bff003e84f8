//! The league as a judge of a whole class.

use anyhow::Result;

use super::bot::START_ALLOWANCE;
use super::format::Format;
use super::record::Record;
use super::setup::League;
use super::standing::Standing;
use super::yardsticks::Yardstick;
use super::{WORDING, game_pool, standing, yardsticks};
use crate::marking::{Judge, Judgement, Marker};
use crate::wire::{Msg, Value};

pub struct Overview {
    pub(super) title: String,
    /// What was played, and what the score means.
    pub(super) method: String,
    /// `wins`, `guesses` or `points`.
    pub(super) measure: &'static str,
    pub(super) is_lower_better: bool,
    pub(super) decimals: usize,
    pub(super) is_versus: bool,
    /// It gives the same marks again.
    pub(super) command: String,
    pub(super) yardsticks: Vec<Yardstick>,
}

impl Judge for League {
    type Overview = Overview;
    type Mark = Standing;

    fn judge(&self, marker: &Marker<'_>) -> Result<Judgement<League>> {
        let builds = self.build(marker)?;
        let schedule = self.schedule(marker.class, &builds);
        let title = WORDING
            .msg("playing")
            .with("games", self.games)
            .with("seed", self.job.seed.to_string());
        let advance = marker.stage(&title, schedule.seats_to_play());
        let records = game_pool::play(self, marker.sandbox, &builds, schedule, &advance)?;
        let Format { measure, is_versus, .. } = self.format;
        // Yardsticks play no more games than some submission did. A championship has none, since its
        // scores depend on the whole class.
        let played = records
            .iter()
            .map(Record::played)
            .max()
            .filter(|&it| it > 0 && !is_versus && !self.is_for_a_server);
        let yardsticks = played.map(|it| yardsticks::measure(self, it, marker)).unwrap_or_default();
        let game = self.format.plan().about.wording.msg("title");
        let overview = Overview {
            title: marker
                .say(&WORDING.msg("league-title").with("game", game).with("versus", is_versus)),
            method: method(self).map(|sentence| marker.say(&sentence)).join(" "),
            measure: measure.word(),
            is_lower_better: measure.merit(1.0) < 0.0,
            decimals: measure.decimals(),
            is_versus,
            command: self.command(),
            yardsticks,
        };
        Ok(Judgement { overview, builds, marks: standing::of_all(self, marker, &records) })
    }
}

/// What was played, what the score means, and the time that is allowed.
fn method(league: &League) -> [Msg; 3] {
    let format = &league.format;
    let level = format.plan().settings.iter().find(|setting| setting.name == "level");
    let company = match (format.is_versus, format.seats) {
        (true, _) => "versus",
        (false, 1) => "alone",
        (false, _) => "house",
    };
    let played = WORDING.msg("method").with("company", company).with("games", league.games);
    [
        played.with("level", level.map_or(Value::Nothing, |setting| setting.value.clone())),
        WORDING
            .msg("measure")
            .with("measure", format.measure.word())
            .with("worst", format.measure.worst() as i64),
        WORDING
            .msg("time-allowed")
            .with("seconds", format.answer_time.as_secs())
            .with("start", START_ALLOWANCE.as_secs()),
    ]
}
