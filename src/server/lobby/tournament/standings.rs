//! A tournament's table of results.

use std::collections::HashMap;
use std::time::Duration;

use crate::server::listing::{ListReply, Paging};
use crate::server::lobby::WORDING;
use crate::server::reply::Answer;
use crate::store::{Progress, Standing, Standings};
use crate::wire::{Broadcast, Line, Msg, Page, Value};

/// Rows that everyone is sent after a round, besides their own.
const LEADERS: usize = 10;

/// By score, and equal scores share a rank.
pub fn rank(mut rows: Vec<Standing>) -> Vec<Standing> {
    // Rounded, so that equal scores are equal however they were added up.
    let merit = |row: &Standing| row.estimate.map(|it| (it.score * 1e9).round() as i64);
    let order = |row: &Standing| (merit(row), row.wins, row.games);
    rows.sort_by(|a, b| order(b).cmp(&order(a)).then_with(|| a.name.shown().cmp(b.name.shown())));
    let mut ahead = 0;
    for equals in rows.chunk_by_mut(|a, b| merit(a) == merit(b)) {
        equals.iter_mut().for_each(|row| row.rank = ahead + 1);
        ahead += equals.len() as u32;
    }
    rows
}

fn row_line(standings: &Standings, place: usize) -> Line {
    let row = &standings.rows[place];
    let figures =
        row.estimate.map(|it| [it.score, it.low, it.high].map(|it| Value::Decimal(it, 3)));
    let [score, low, high] = figures.unwrap_or([const { Value::Nothing }; 3]);
    Line::new("STANDING")
        .with("rank", row.rank)
        .with("name", row.name.shown())
        .with("mean", Value::Decimal(row.mean(), 2))
        .with("games", row.games)
        .with("wins", row.wins)
        .with("points", Value::Decimal(row.points, 2))
        .with("score", score)
        .with("low", low)
        .with("high", high)
        .with("missed", row.missed)
        .with("close", standings.is_close(place))
        .reads(WORDING.msg("standings-row").with("scored", row.estimate.is_some()))
}

fn fields(standings: &Standings) -> Vec<(&'static str, Value)> {
    vec![
        ("tournament", standings.tournament.into()),
        ("game", (&standings.game).into()),
        ("who", standings.kind.plural().into()),
        ("round", standings.played.into()),
        ("rounds", standings.rounds.into()),
        ("running", (standings.progress == Progress::Running).into()),
        ("games", standings.games_a_round.into()),
        ("stopped", (standings.progress == Progress::Stopped).into()),
        ("measure", standings.measure().into()),
    ]
}

fn title(standings: &Standings) -> Msg {
    WORDING.msg("standings-title").with("progress", standings.progress.word())
}

fn method(standings: Option<&Standings>) -> Msg {
    WORDING.msg("standings-order").with("measure", standings.map_or("points", Standings::measure))
}

/// What everyone is told after a round.
pub struct News<'a> {
    standings: &'a Standings,
    /// None if the tournament is over.
    pause: Option<Duration>,
    notice: Broadcast,
    leaders: Vec<Line>,
    places: HashMap<&'a str, usize>,
}

impl<'a> News<'a> {
    pub fn new(standings: &'a Standings, pause: Option<Duration>) -> News<'a> {
        let words =
            if standings.played == 0 { WORDING.msg("standings-none") } else { title(standings) };
        let notice =
            Broadcast::new(Line::notice("standings").with_all(fields(standings)).text(words));
        let leaders =
            (0..standings.rows.len().min(LEADERS)).map(|it| row_line(standings, it)).collect();
        let places = standings
            .rows
            .iter()
            .map(|row| row.name.shown().as_str())
            .zip(0..)
            .skip(LEADERS)
            .collect();
        News { standings, pause, notice, leaders, places }
    }

    /// The leaders, and the row of whoever is called `name`.
    pub fn write(&mut self, name: &str, page: &mut Page<'_>) {
        let own = self.places.get(name).map(|&place| row_line(self.standings, place));
        page.gap();
        self.notice.write_to(page);
        if !page.is_text() {
            return self.leaders.iter().chain(&own).for_each(|row| page.line(row));
        }
        if !self.leaders.is_empty() {
            let rows: Vec<Line> = self.leaders.iter().cloned().chain(own).collect();
            page.columns(WORDING.msg("standings-heading"), &rows);
            page.say(method(Some(self.standings)));
        }
        page.stress(match self.pause {
            Some(pause) => WORDING.msg("next-round").with("seconds", pause.as_secs()),
            None => WORDING.msg("tournament-over"),
        });
    }
}

pub fn list(standings: Option<&Standings>, paging: Paging) -> Answer {
    let (heading, empty) = (WORDING.msg("standings-heading"), WORDING.msg("standings-empty"));
    let listing = ListReply::new(heading, empty, method(standings));
    let Some(standings) = standings else { return listing.answer(paging, Vec::new()) };
    let rows = paging.cut(0..standings.rows.len()).map(|place| row_line(standings, place));
    ListReply { fields: fields(standings), title: Some(title(standings)), ..listing }
        .answer(paging, rows.collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Estimate;

    #[test]
    fn equal_scores_share_a_rank() {
        let row = |name: &str, score, wins| {
            let estimate = Some(Estimate { score, low: 0.0, high: 3.0 });
            let (rank, full_name, games, points, missed) = Default::default();
            let name = crate::players::names::Name::given(name.into());
            Standing { rank, name, full_name, games, wins, points, estimate, missed }
        };
        let ranked = rank(vec![
            row("last", -1.0, 9),
            row("level", 0.3, 0),
            row("winner", 0.1 + 0.2, 1),
            row("best", 2.0, 0),
        ]);
        let order: Vec<_> =
            ranked.iter().map(|row| (row.rank, row.name.shown().as_str())).collect();
        assert_eq!(order, [(1, "best"), (2, "winner"), (2, "level"), (4, "last")]);
    }
}
