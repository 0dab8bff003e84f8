//! Whether the moves that the coach calls clearly better still are under a much longer search.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::super::review::{Finding, examine};
use super::habits::Habits;
use super::trials::{EASY, MEDIUM, play};
use super::{TRIAL_BUDGET, tree};

/// The leads that a fresh search of ten times the length finds, for a random player's mistakes.
fn leads_on_second_opinion(games: u64) -> Vec<f64> {
    let (mut leads, rng) = (Vec::new(), &mut ChaCha8Rng::seed_from_u64(u64::MAX));
    for seed in 0..games {
        let rival = [EASY, MEDIUM][seed as usize % 2];
        let history = play([EASY, rival, rival, rival], seed);
        for (index, now) in history.iter().enumerate() {
            let Some(Finding { played, rival }) = examine(&history, 0, index) else { continue };
            let Some(better) = rival.filter(|it| it.is_clear()) else { continue };
            let habits = Habits::learn(&history[..=index]);
            let mut wins = |cell| tree::wins_after(cell, now, 0, &habits, 10 * TRIAL_BUDGET, rng);
            leads.push(wins(better.cell).share().score - wins(played).share().score);
        }
    }
    leads
}

#[test]
#[ignore = "takes a minute: cargo test --release --bin recess second_opinion -- --ignored --nocapture"]
fn a_clearly_better_move_stays_better() {
    let leads = leads_on_second_opinion(100);
    let [better, by_five] = [0.0, 0.05].map(|least| leads.iter().filter(|&&it| it > least).count());
    println!("of {} moves, {better} are still better, and {by_five} by five points", leads.len());
    assert!(leads.len() > 100 && better * 100 >= leads.len() * 95);
}
