//! How games turn into places on a leaderboard.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::FinishedSeat;

/// A cautious estimate of skill, which is 1000 for a newcomer. [`SHOWN_RATING_SQL`] is the same.
pub fn shown_rating(skill: WengLinRating) -> f64 {
    1000.0 + 40.0 * (skill.rating - 3.0 * skill.uncertainty)
}

pub const SHOWN_RATING_SQL: &str = "1000 + 40 * (mu - 3 * sigma)";

/// A skill with no doubt in it, which is how a ladder's rating is kept.
pub fn shown_as(rating: f64) -> WengLinRating {
    WengLinRating { rating: (rating - 1000.0) / 40.0, uncertainty: 0.0 }
}

/// Takes back a game that added `gain` to the shown rating, `mu_gain` of it by way of the mean.
pub fn without_game(skill: WengLinRating, gain: f64, mu_gain: f64) -> WengLinRating {
    let certainty_gained = (gain / 40.0 - mu_gain) / 3.0;
    WengLinRating {
        rating: skill.rating - mu_gain,
        uncertainty: skill.uncertainty + certainty_gained,
    }
}

/// Everyone's skill after a game. Teammates with the same place are rated as one team.
pub fn rate(seats: &[FinishedSeat], before: &[WengLinRating]) -> Vec<WengLinRating> {
    let mut sides: Vec<Vec<usize>> = Vec::new();
    for (index, seat) in seats.iter().enumerate() {
        let is_ally = |other: &FinishedSeat| {
            seat.team.is_some()
                && (other.team, other.result.place) == (seat.team, seat.result.place)
        };
        match sides.iter_mut().find(|side| is_ally(&seats[side[0]])) {
            Some(side) => side.push(index),
            None => sides.push(vec![index]),
        }
    }
    // The method adds up a team's skill, but a third guesser does not make a team half again as
    // strong. So each side plays as its average member, and all its members move alike.
    let average = |side: &Vec<usize>| {
        let mean = |part: fn(&WengLinRating) -> f64| {
            side.iter().map(|&index| part(&before[index])).sum::<f64>() / side.len() as f64
        };
        [WengLinRating { rating: mean(|it| it.rating), uncertainty: mean(|it| it.uncertainty) }]
    };
    let averages: Vec<[WengLinRating; 1]> = sides.iter().map(average).collect();
    let place = |side: &Vec<usize>| MultiTeamOutcome::new(seats[side[0]].result.place);
    let field: Vec<_> =
        averages.iter().map(|it| it.as_slice()).zip(sides.iter().map(place)).collect();
    let rated = weng_lin_multi_team(&field, &WengLinConfig::new());

    let mut after = before.to_vec();
    for ((side, [was]), now) in sides.iter().zip(averages.iter()).zip(rated.iter().flatten()) {
        for &index in side {
            after[index].rating += now.rating - was.rating;
            after[index].uncertainty *= now.uncertainty / was.uncertainty;
        }
    }
    after
}
