//! A tournament's table of results.

use std::time::Duration;

use crate::engine::places_by;
use crate::server::listing::{Listing, Paging};
use crate::server::lobby::WORDING;
use crate::server::reply::Answer;
use crate::store::{Standing, Standings};
use crate::wire::{Line, Page, Value};

/// Rows that everyone is sent after a round, besides their own.
const LEADERS: usize = 10;

/// By mean points, then wins, then games played. Whoever is still level shares the rank.
pub fn rank(mut rows: Vec<Standing>) -> Vec<Standing> {
    // Rounded, so that equal means are equal however they were added up.
    let merit = |row: &Standing| ((row.mean() * 1e6).round() as i64, row.wins, row.games);
    rows.sort_by(|a, b| merit(b).cmp(&merit(a)).then_with(|| a.name.cmp(&b.name)));
    let places = places_by(&rows.iter().map(merit).collect::<Vec<_>>());
    rows.iter_mut().zip(places).for_each(|(row, place)| row.rank = place as u32);
    rows
}

fn row_line(row: &Standing) -> Line {
    Line::new("STANDING")
        .with("rank", row.rank)
        .with("name", &row.name)
        .with("mean", Value::Decimal(row.mean(), 2))
        .with("games", row.games)
        .with("wins", row.wins)
        .with("points", Value::Decimal(row.points, 2))
        .reads(WORDING.msg("standings-row"))
}

fn fields(standings: &Standings, is_running: bool) -> Vec<(&'static str, Value)> {
    vec![
        ("tournament", standings.tournament.into()),
        ("game", (&standings.game).into()),
        ("who", standings.kind.plural().into()),
        ("round", standings.played.into()),
        ("rounds", standings.rounds.into()),
        ("running", is_running.into()),
    ]
}

/// The leaders, and the row of whoever is called `name`. With no `pause`, the tournament is over.
pub fn write_news(standings: &Standings, pause: Option<Duration>, name: &str, page: &mut Page<'_>) {
    let shown = standings
        .rows
        .iter()
        .enumerate()
        .filter(|(place, row)| *place < LEADERS || row.name == name);
    let rows: Vec<Line> = shown.map(|(_, row)| row_line(row)).collect();
    let title = match standings.played {
        0 => WORDING.msg("standings-none"),
        _ => WORDING.msg("standings-title"),
    };
    page.gap();
    page.line(&Line::notice("standings").with_all(fields(standings, pause.is_some())).text(title));
    if page.is_text() {
        if !rows.is_empty() {
            page.columns(WORDING.msg("standings-heading"), &rows);
            page.say(WORDING.msg("standings-order"));
        }
        page.stress(match pause {
            Some(pause) => WORDING.msg("next-round").with("seconds", pause.as_secs()),
            None => WORDING.msg("tournament-over"),
        });
    } else {
        rows.iter().for_each(|row| page.line(row));
    }
}

pub fn list(standings: Option<&Standings>, is_running: bool, paging: Paging) -> Answer {
    let (heading, empty) = (WORDING.msg("standings-heading"), WORDING.msg("standings-empty"));
    let mut listing = Listing::new(heading, empty, WORDING.msg("standings-order"));
    if let Some(standings) = standings {
        listing.fields = fields(standings, is_running);
        listing.title = Some(WORDING.msg("standings-title"));
    }
    let rows = standings.iter().flat_map(|standings| &standings.rows);
    listing.answer(paging, paging.cut(rows).map(row_line).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_go_to_wins_and_then_to_games() {
        let row = |name: &str, games, wins, points| Standing {
            rank: 0,
            name: name.into(),
            full_name: String::new(),
            games,
            wins,
            points,
        };
        let ranked = rank(vec![
            row("late", 1, 0, 2.0),
            row("level", 2, 0, 4.0),
            row("unplayed", 0, 0, 0.0),
            row("quitter", 1, 0, -10.0),
            row("equal", 2, 0, 4.0),
            row("winner", 2, 1, 4.0),
            row("best", 2, 0, 5.0),
        ]);
        let order: Vec<_> = ranked.iter().map(|row| (row.rank, row.name.as_str())).collect();
        assert_eq!(order[..4], [(1, "best"), (2, "winner"), (3, "equal"), (3, "level")]);
        assert_eq!(order[4..], [(5, "late"), (6, "unplayed"), (7, "quitter")]);
    }
}
