//! The house bots' ratings on the ladder, from seeded games between them.

use super::super::Sharo;
use super::super::position::PLAYERS;
use super::trials::{Bot, EASY, HARD, MEDIUM, play};
use crate::engine::{Game, Ladder, Level, Rung};

const LADDER: &Ladder = Sharo::LADDER.unwrap();
const BOTS: [Bot; 3] = [EASY, MEDIUM, HARD];

/// The lone bot's share of the win.
fn lone_result(lone: Bot, rivals: Bot, seed: u64) -> f64 {
    let seat = seed as usize % PLAYERS;
    let history = play(std::array::from_fn(|it| if it == seat { lone } else { rivals }), seed);
    let lasted = history.last().unwrap().out_in.map(|round| round.unwrap_or(u32::MAX));
    let first = *lasted.iter().max().unwrap();
    f64::from(lasted[seat] == first) / lasted.iter().filter(|&&it| it == first).count() as f64
}

/// The likeliest rating of `level`, to the nearest ten, from its games alone against three of each
/// lower level and as three against one. So a change to `hard` moves no other rating.
fn measure(level: Level, games: u64) -> i64 {
    let share = |lone: Level, rivals: Level| {
        let results =
            (0..games).map(|it| lone_result(BOTS[lone as usize], BOTS[rivals as usize], it));
        let share = results.sum::<f64>() / games as f64;
        println!("{lone:?} against three {rivals:?} wins {:.1}% of {games}", 100.0 * share);
        share
    };
    let lower = Level::ALL[..level as usize].iter().map(|&it| LADDER.rung(it));
    let leads: Vec<(Rung, f64)> =
        lower.map(|it| (it, share(level, it.level) - share(it.level, level))).collect();
    // The likelihood is highest where the wins that a rating predicts add up to those seen.
    let surprise = |rating: i64| {
        let own = Rung { rating, ..LADDER.rung(level) };
        let expected = |other: Rung| other.chance(rating as f64) - own.chance(other.rating as f64);
        leads.iter().map(|&(other, lead)| lead - expected(other)).sum::<f64>().abs()
    };
    (0..=3000).step_by(10).min_by(|&a, &b| surprise(a).total_cmp(&surprise(b))).unwrap()
}

#[test]
fn medium_has_its_measured_rating() {
    assert_eq!(measure(Level::Medium, 20_000), LADDER.rung(Level::Medium).rating);
}

#[test]
#[ignore = "takes minutes: cargo test --release --bin recess rungs -- --include-ignored --nocapture"]
fn hard_has_its_measured_rating() {
    // A rating stays as it is for as long as so few games cannot tell it from the truth.
    let measured = measure(Level::Hard, 400);
    println!("hard measures {measured}");
    assert!((measured - LADDER.rung(Level::Hard).rating).abs() <= 30);
}

/// The rating after 200 games. Each climber meets deals of their own.
fn climb(bot: Bot, climber: u64) -> f64 {
    (0..200).fold(Ladder::START as f64, |rating, games| {
        let rung = LADDER.rung_near(rating.round() as i64);
        let result = lone_result(bot, BOTS[rung.level as usize], climber << 32 | games);
        rating + rung.gain(rating, games as i64, result)
    })
}

#[test]
fn in_200_games_a_greedy_bot_settles_above_a_random_one() {
    const CLIMBERS: u64 = 100;
    let settle = |name: &str, bot: Bot, first: u64| {
        let mut ratings: Vec<f64> = (first..first + CLIMBERS).map(|it| climb(bot, it)).collect();
        ratings.sort_by(f64::total_cmp);
        let [low, middle, high] = [5, 50, 94].map(|place| ratings[place]);
        println!("{name} settles at {middle:.0}, and nine in ten from {low:.0} to {high:.0}");
        ratings
    };
    let (random, greedy) = (settle("random", EASY, 1), settle("greedy", MEDIUM, 1 + CLIMBERS));
    let above: usize = greedy.iter().map(|it| random.partition_point(|other| other < it)).sum();
    println!("greedy is above in {above} of {} pairs", CLIMBERS * CLIMBERS);
    assert!(above >= 9_800 && greedy[50] - random[50] > 100.0);
}
