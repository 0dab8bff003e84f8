//! Seating a round, so that opponents and seats change from one round to the next.

use std::collections::HashMap;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::engine::Seating;

/// Swaps tried for each entrant.
const EFFORT: usize = 60;
/// And in all, so that a huge field does not hold up the lobby.
const MOST_SWAPS: usize = 20_000;

/// How many entrants sit at each table. Teams grow to take everyone in; otherwise the last table
/// is short, and house bots fill it.
pub fn table_sizes(entrants: usize, seating: Seating) -> Vec<usize> {
    let fewest = entrants.div_ceil(seating.most);
    if seating.teams && seating.least < seating.most {
        let tables = fewest.max(entrants / seating.least);
        (0..tables).map(|table| (entrants + table) / tables).collect()
    } else {
        (0..fewest).map(|table| seating.most.min(entrants - table * seating.most)).collect()
    }
}

/// What each entrant has had so far.
#[derive(Default, Serialize, Deserialize)]
pub struct Rotation {
    met: HashMap<u64, u32>,
    sat: HashMap<u64, u32>,
    with_house: HashMap<usize, u32>,
}

impl Rotation {
    /// The entrants of each table, by seat.
    pub fn draw(
        &mut self,
        entrants: &[usize],
        seating: Seating,
        rng: &mut impl Rng,
    ) -> Vec<Vec<usize>> {
        let mut shuffled = entrants.to_vec();
        shuffled.shuffle(rng);
        let mut rest = shuffled.into_iter();
        let sizes = table_sizes(entrants.len(), seating);
        let mut tables: Vec<Vec<usize>> =
            sizes.iter().map(|&size| rest.by_ref().take(size).collect()).collect();

        for _ in 0..(EFFORT * entrants.len()).min(MOST_SWAPS) {
            let [a, b] = [(); 2].map(|()| {
                let table = rng.random_range(0..sizes.len());
                (table, rng.random_range(0..sizes[table]))
            });
            let cost = |tables: &[Vec<usize>]| {
                self.cost(&tables[a.0], seating) + self.cost(&tables[b.0], seating)
            };
            let before = cost(&tables);
            swap(&mut tables, a, b);
            if cost(&tables) > before {
                swap(&mut tables, a, b);
            }
        }
        tables.iter().for_each(|table| self.remember(table, seating));
        tables
    }

    fn cost(&self, table: &[usize], seating: Seating) -> u32 {
        let repeats = |count: Option<&u32>| count.map_or(0, |count| count * count);
        let met: u32 = pairs(table).map(|pair| repeats(self.met.get(&pair))).sum();
        let sat: u32 = table
            .iter()
            .enumerate()
            .map(|(seat, &who)| repeats(self.sat.get(&key(who, seat))))
            .sum();
        let short = table.iter().filter(|_| table.len() < seating.least);
        2 * met + sat + 4 * short.map(|who| repeats(self.with_house.get(who))).sum::<u32>()
    }

    fn remember(&mut self, table: &[usize], seating: Seating) {
        pairs(table).for_each(|pair| *self.met.entry(pair).or_default() += 1);
        for (seat, &who) in table.iter().enumerate() {
            *self.sat.entry(key(who, seat)).or_default() += 1;
            *self.with_house.entry(who).or_default() += u32::from(table.len() < seating.least);
        }
    }
}

/// Two numbers as one, since JSON has no other kind of key.
fn key(high: usize, low: usize) -> u64 {
    (high as u64) << 32 | low as u64
}

fn pairs(table: &[usize]) -> impl Iterator<Item = u64> {
    table.iter().flat_map(move |&a| table.iter().filter(move |&&b| a < b).map(move |&b| key(a, b)))
}

fn swap(tables: &mut [Vec<usize>], a: (usize, usize), b: (usize, usize)) {
    (tables[a.0][a.1], tables[b.0][b.1]) = (tables[b.0][b.1], tables[a.0][a.1]);
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;

    const TEAMS: Seating = Seating { least: 4, most: 8, teams: true };

    #[test]
    fn teams_take_everyone_in_and_fixed_tables_leave_the_last_short() {
        assert_eq!(table_sizes(27, TEAMS), [4, 4, 4, 5, 5, 5]);
        assert_eq!(table_sizes(7, TEAMS), [7]);
        assert_eq!(table_sizes(2, TEAMS), [2]);
        assert_eq!(table_sizes(27, Seating::exactly(4)), [4, 4, 4, 4, 4, 4, 3]);
        assert_eq!(table_sizes(3, Seating::exactly(1)), [1, 1, 1]);
    }

    #[test]
    fn four_rounds_of_a_class_repeat_no_opponent_or_house_table_and_few_seats() {
        let (mut rotation, mut rng) = (Rotation::default(), ChaCha8Rng::seed_from_u64(1));
        let class: Vec<usize> = (0..27).collect();
        for _ in 0..4 {
            let mut seated = rotation.draw(&class, Seating::exactly(4), &mut rng).concat();
            seated.sort_unstable();
            assert_eq!(seated, class);
        }
        assert!(rotation.met.values().chain(rotation.with_house.values()).all(|&times| times <= 1));
        let repeated_seats = rotation.sat.values().filter(|&&times| times > 1).count();
        assert!(repeated_seats <= 8, "{repeated_seats}");
    }
}
