//! Who sits where in which game. It follows from the seed alone.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{SliceRandom, index};
use sha2::{Digest, Sha256};

use super::format::Format;

/// How many patterns are drawn for each block of a championship, to keep the most even.
const PATTERNS_TRIED: usize = 40;
/// The games that each submission has in the first batch, and in the longest.
const FIRST_BATCH: usize = 4;
const LONGEST_BATCH: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    /// From 1. Against house bots, every submission has a game with each number.
    pub number: usize,
    /// The member in each seat, or None for a house bot.
    pub seats: Vec<Option<usize>>,
}

impl Fixture {
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.seats.iter().flatten().copied()
    }

    /// For the deal and the house bots.
    pub fn seed(&self, league_seed: u64) -> [u8; 32] {
        Sha256::digest(format!("league {league_seed} game {}", self.number)).into()
    }
}

/// Gives the games in batches, after each of which all submissions have had equally many.
pub struct Schedule {
    players: Vec<usize>,
    seats: usize,
    games: usize,
    given: usize,
    championship: Option<Championship>,
}

impl Schedule {
    pub fn new(players: Vec<usize>, format: &Format, games: usize, seed: u64) -> Schedule {
        let championship =
            format.is_versus.then(|| Championship::new(&players, format.seats, seed));
        Schedule { players, seats: format.seats, games, given: 0, championship }
    }

    /// Over all submissions.
    pub fn seats_to_play(&self) -> usize {
        self.players.len() * self.games
    }
}

impl Iterator for Schedule {
    type Item = Vec<Fixture>;

    fn next(&mut self) -> Option<Vec<Fixture>> {
        let whole_blocks = if self.championship.is_some() { self.seats } else { 1 };
        let size = self.given.clamp(FIRST_BATCH, LONGEST_BATCH).next_multiple_of(whole_blocks);
        let games = self.given..self.games.min(self.given + size);
        if games.is_empty() || self.players.is_empty() {
            return None;
        }
        self.given = games.end;
        if let Some(championship) = &mut self.championship {
            return Some(championship.draw(games.len()));
        }
        let alone = |(game, member): (usize, usize)| {
            let seats = (0..self.seats).map(|seat| (seat == game % self.seats).then_some(member));
            Fixture { number: game + 1, seats: seats.collect() }
        };
        let everyone = |game| self.players.iter().map(move |&member| (game, member));
        Some(games.flat_map(everyone).map(alone).collect())
    }
}

/// The submissions stand in a circle. A block lays one pattern of places on it, and turns it a step at
/// a time, so that each submission takes each seat once. Patterns are chosen to even out who meets whom.
struct Championship {
    circle: Vec<Option<usize>>,
    seats: usize,
    rng: ChaCha8Rng,
    drawn: usize,
    /// How often submissions this far apart have met: at all, and in a given pair of seats.
    met: HashMap<(usize, Option<(usize, usize)>), usize>,
}

impl Championship {
    fn new(players: &[usize], seats: usize, seed: u64) -> Championship {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut circle: Vec<Option<usize>> = players.iter().copied().map(Some).collect();
        circle.resize(circle.len().max(seats), None);
        circle.shuffle(&mut rng);
        Championship { circle, seats, rng, drawn: 0, met: HashMap::new() }
    }

    fn draw(&mut self, games_each: usize) -> Vec<Fixture> {
        let mut tables = Vec::new();
        for _ in 0..games_each / self.seats {
            tables.extend(self.block());
        }
        tables.extend(self.remainder(games_each % self.seats));
        let first = self.drawn + 1;
        self.drawn += tables.len();
        tables.into_iter().zip(first..).map(|(seats, number)| Fixture { number, seats }).collect()
    }

    fn block(&mut self) -> Vec<Vec<Option<usize>>> {
        let size = self.circle.len();
        let patterns: Vec<Vec<usize>> = (0..PATTERNS_TRIED)
            .map(|_| index::sample(&mut self.rng, size, self.seats).into_vec())
            .collect();
        let pattern = patterns.into_iter().min_by_key(|it| self.unevenness(it)).unwrap_or_default();
        for meeting in self.meetings(&pattern) {
            *self.met.entry(meeting).or_default() += 1;
        }
        let turned =
            |turn| pattern.iter().map(|place| self.circle[(place + turn) % size]).collect();
        (0..size).map(turned).collect()
    }

    fn meetings(&self, pattern: &[usize]) -> Vec<(usize, Option<(usize, usize)>)> {
        let size = self.circle.len();
        let pairs = (0..self.seats).flat_map(|a| (0..a).map(move |b| (a, b)));
        let both_ways = |(a, b): (usize, usize)| {
            let apart = (pattern[a] + size - pattern[b]) % size;
            [(apart, None), (size - apart, None), (apart, Some((a, b)))]
        };
        pairs.flat_map(both_ways).collect()
    }

    fn unevenness(&self, pattern: &[usize]) -> usize {
        let meetings = self.meetings(pattern);
        let count = |meeting| {
            let in_pattern = meetings.iter().filter(|&other| other == meeting).count();
            2 * self.met.get(meeting).unwrap_or(&0) + in_pattern
        };
        meetings.iter().map(count).sum()
    }

    /// Fewer games than a block has: the circle is dealt out, and house bots fill the last table.
    fn remainder(&mut self, games_each: usize) -> Vec<Vec<Option<usize>>> {
        let laps = self.circle.repeat(games_each);
        let table = |sitting: &[Option<usize>]| {
            let mut seats = sitting.to_vec();
            seats.resize(self.seats, None);
            seats.shuffle(&mut self.rng);
            seats
        };
        laps.chunks(self.seats).map(table).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::Lang;

    fn fixtures(submissions: usize, games: usize, is_versus: bool) -> Vec<Fixture> {
        let format = Format::new("sharo", Vec::new(), is_versus, Lang::En).unwrap();
        Schedule::new((0..submissions).collect(), &format, games, 7).flatten().collect()
    }

    fn seats_of(member: usize, fixtures: &[Fixture]) -> [usize; 4] {
        [0, 1, 2, 3].map(|seat| fixtures.iter().filter(|it| it.seats[seat] == Some(member)).count())
    }

    #[test]
    fn against_the_house_everyone_has_the_same_games() {
        let all = fixtures(3, 40, false);
        let games_of = |member| -> Vec<_> {
            let seat = |it: &Fixture| it.seats.iter().position(|&who| who == Some(member));
            all.iter().filter_map(|it| Some((it.seed(1), seat(it)?))).collect()
        };
        assert_eq!(games_of(0), games_of(2));
        assert_eq!(seats_of(1, &all), [10; 4]);
    }

    #[test]
    fn in_a_championship_everyone_has_exactly_their_games_and_never_meets_themselves() {
        for (submissions, games) in
            (1..=9).flat_map(|submissions| [1, 3, 4, 10, 37].map(|it| (submissions, it)))
        {
            let all = fixtures(submissions, games, true);
            for member in 0..submissions {
                assert_eq!(seats_of(member, &all).iter().sum::<usize>(), games);
                assert_eq!(all.iter().filter(|it| it.seats.contains(&Some(member))).count(), games);
            }
            let house = all.iter().flat_map(|it| &it.seats).filter(|seat| seat.is_none()).count();
            assert!(submissions < 4 || house < 4, "{submissions} submissions, {games} games");
        }
    }

    #[test]
    fn a_class_meets_evenly_and_takes_each_seat_equally_often() {
        let all = fixtures(25, 500, true);
        assert_eq!(seats_of(11, &all), [125; 4]);
        let together = |other| {
            all.iter()
                .filter(|it| it.seats.contains(&Some(0)) && it.seats.contains(&Some(other)))
                .count()
        };
        let meetings: Vec<usize> = (1..25).map(together).collect();
        assert!(meetings.iter().all(|count| (60..=65).contains(count)), "{meetings:?}");
    }
}
