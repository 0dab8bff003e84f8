//! Which of a tournament's deals a game has.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Counted from 0.
    pub index: usize,
    pub of: usize,
    /// The same for every deal of a tournament.
    pub shuffle: u64,
}

impl Round {
    /// This deal's part of `items`, which no other deal gets. Parts are used again only if
    /// they would otherwise have fewer than `least`.
    pub fn share<T>(self, mut items: Vec<T>, least: usize) -> Vec<T> {
        let shares = items.len().checked_div(least).unwrap_or(self.of).min(self.of).max(1);
        items.shuffle(&mut ChaCha8Rng::seed_from_u64(self.shuffle));
        items.into_iter().skip(self.index % shares).step_by(shares).collect()
    }
}
