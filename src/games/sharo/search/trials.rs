//! Whole games between the bots: that they play by the rules, and how well.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::super::board::Cell;
use super::super::position::{PLAYERS, Position};
use super::{easy, hard, medium};

pub type Bot = fn(&[Position], usize, &mut ChaCha8Rng) -> Option<Cell>;

pub const EASY: Bot = |history, seat, rng| easy(history.last()?, seat, rng);
pub const MEDIUM: Bot = |history, seat, rng| medium(history.last()?, seat, rng);
pub const HARD: Bot = hard;

/// Every position of a game from random start cells.
pub fn play(bots: [Bot; PLAYERS], seed: u64) -> Vec<Position> {
    play_with(seed, |history, seat, rng| bots[seat](history, seat, rng))
}

fn play_with(
    seed: u64,
    mut choose: impl FnMut(&[Position], usize, &mut ChaCha8Rng) -> Option<Cell>,
) -> Vec<Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.shuffle(&mut rng);
    let mut position = Position::opening(std::array::from_fn(|seat| cells[seat]));
    let mut history = vec![position];
    while !position.is_over() {
        position.advance(std::array::from_fn(|seat| choose(&history, seat, &mut rng)));
        history.push(position);
    }
    history
}

#[test]
fn every_bot_makes_a_legal_move_whenever_it_has_one() {
    for seed in 0..4 {
        play_with(seed, |history, seat, rng| {
            let moves = history.last().unwrap().moves(seat);
            let choice = [EASY, MEDIUM, HARD, EASY][seat](history, seat, rng);
            assert!(choice.map_or(moves.is_empty(), |cell| moves.contains(cell)), "seed {seed}");
            choice
        });
    }
}

#[test]
fn a_seed_repeats_its_game() {
    let bots = [HARD, EASY, MEDIUM, EASY];
    assert_eq!(play(bots, 7), play(bots, 7));
    assert_ne!(play(bots, 7), play(bots, 8));
}

#[test]
fn in_a_short_trial_hard_wins_far_more_than_its_quarter() {
    for (rival, least_wins) in [(EASY, 24), (MEDIUM, 34)] {
        let wins = Record::measure(HARD, rival, 0..40).wins;
        assert!(wins >= least_wins, "{wins} of 40");
    }
}

/// `FIRST_SEED` in the environment picks other games.
#[test]
#[ignore = "takes minutes: cargo test --release strength -- --ignored --nocapture"]
fn strength() {
    let first_seed = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    for (rival_name, rival, games, target) in
        [("easy", EASY, 12_000, 0.80), ("medium", MEDIUM, 1_000, 0.90)]
    {
        let [_, _, hard] =
            [("easy", EASY), ("medium", MEDIUM), ("hard", HARD)].map(|(name, bot)| {
                let record = Record::measure(bot, rival, first_seed..first_seed + games);
                println!("{name:>6} against three {rival_name:<6} {record}");
                record
            });
        assert!(hard.win_rate() >= target);
    }
}

#[derive(Default)]
struct Record {
    games: u32,
    wins: u32,
    moves: u32,
    thinking: Duration,
}

impl Record {
    fn measure(bot: Bot, rival: Bot, seeds: std::ops::Range<u64>) -> Record {
        let mut record = Record::default();
        for seed in seeds {
            let own_seat = record.games as usize % PLAYERS;
            record.games += 1;
            let history = play_with(seed, |history, seat, rng| {
                if seat != own_seat {
                    return rival(history, seat, rng);
                }
                let start = Instant::now();
                let choice = bot(history, seat, rng);
                record.thinking += start.elapsed();
                record.moves += u32::from(choice.is_some());
                choice
            });
            record.wins += u32::from(history.last().unwrap().players_in().eq([own_seat]));
        }
        record
    }

    fn win_rate(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }
}

impl std::fmt::Display for Record {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rate = self.win_rate();
        let margin = 1.96 * (rate * (1.0 - rate) / f64::from(self.games)).sqrt();
        let [rate, low, high] = [rate, rate - margin, rate + margin].map(|share| 100.0 * share);
        let ms = 1000.0 * self.thinking.as_secs_f64() / f64::from(self.moves);
        write!(out, "wins {rate:.1}% (95% interval {low:.1} to {high:.1}), {ms:.4} ms a move")
    }
}
