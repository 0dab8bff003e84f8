//! Which games may be played now. A game waits only for the earlier batches of its own players.
//!
//! A submission is withdrawn only at the end of a batch. So the order in which games finish, and with
//! it the number of jobs, changes nothing. One that is sure to stay need not wait for that end.

use std::collections::{BTreeMap, VecDeque};

use super::schedule::Fixture;

pub struct GameQueue<Batches> {
    batches: Batches,
    drawn: usize,
    /// Each with the number of its batch, the earliest first.
    waiting: VecDeque<(usize, Fixture)>,
    lanes: BTreeMap<usize, Lane>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Stays,
    Withdrawn,
    Uncertain,
}

/// One member's progress.
#[derive(Default)]
struct Lane {
    /// How many games they have in all the batches that are drawn.
    given: usize,
    finished: usize,
    /// What `finished` will be at the end of each batch that they have yet to get past.
    ends: VecDeque<usize>,
    is_withdrawn: bool,
}

impl<Batches: Iterator<Item = Vec<Fixture>>> GameQueue<Batches> {
    pub fn new(batches: Batches) -> Self {
        GameQueue { batches, drawn: 0, waiting: VecDeque::new(), lanes: BTreeMap::new() }
    }

    /// The earliest game that may begin and has only `wanted` members.
    pub fn take(&mut self, wanted: impl Fn(usize) -> bool) -> Option<Fixture> {
        loop {
            let is_ready = |(batch, fixture): &(usize, Fixture)| {
                let is_there = |member| self.drawn - self.lanes[&member].ends.len() >= *batch;
                fixture.members().all(|member| is_there(member) && wanted(member))
            };
            if let Some(index) = self.waiting.iter().position(is_ready) {
                return self.waiting.remove(index).map(|(_, fixture)| fixture);
            }
            // Batches are drawn only when someone needs one, since they can be many.
            let is_idle = |lane: &Lane| lane.ends.is_empty();
            let is_needed = self.lanes.values().any(|lane| is_idle(lane) && !lane.is_withdrawn)
                || self.lanes.values().all(is_idle);
            let batch = is_needed.then(|| self.batches.next()).flatten()?;
            self.add(batch);
        }
    }

    pub fn is_withdrawn(&self, member: usize) -> bool {
        self.lanes[&member].is_withdrawn
    }

    /// Counts one game of a member's. `fate` is given the number of their games that are left
    /// in the batch, and says what is certain to hold at its end.
    pub fn finish(&mut self, member: usize, fate: impl FnOnce(usize) -> Fate) {
        let lane = self.lanes.entry(member).or_default();
        lane.finished += 1;
        let Some(end) = lane.ends.front() else { return };
        let fate = fate(end - lane.finished);
        if fate != Fate::Uncertain {
            lane.ends.pop_front();
            lane.is_withdrawn = fate == Fate::Withdrawn;
        }
    }

    fn add(&mut self, batch: Vec<Fixture>) {
        let mut games = BTreeMap::<usize, usize>::new();
        for member in batch.iter().flat_map(Fixture::members) {
            *games.entry(member).or_default() += 1;
        }
        for (member, games) in games {
            let lane = self.lanes.entry(member).or_default();
            lane.given += games;
            lane.ends.push_back(lane.given);
        }
        self.waiting.extend(batch.into_iter().map(|fixture| (self.drawn, fixture)));
        self.drawn += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batch(number: usize, tables: &[&[usize]]) -> Vec<Fixture> {
        let seats = |table: &[usize]| table.iter().copied().map(Some).collect();
        tables.iter().map(|table| Fixture { number, seats: seats(table) }).collect()
    }

    /// Plays all that can be played while no game of member 0's finishes.
    fn played_around_a_sleeper(batches: Vec<Vec<Fixture>>) -> Vec<(usize, Vec<usize>)> {
        let (mut queue, mut begun) = (GameQueue::new(batches.into_iter()), Vec::new());
        while let Some(fixture) = queue.take(|_| true) {
            if fixture.members().all(|member| member != 0) {
                fixture.members().for_each(|member| queue.finish(member, |_| Fate::Stays));
            }
            begun.push((fixture.number, fixture.members().collect()));
        }
        begun
    }

    #[test]
    fn an_entry_waits_only_for_its_own_earlier_batches() {
        let alone = (1..=3).map(|number| batch(number, &[&[0], &[1]])).collect();
        let expected = [(1, vec![0]), (1, vec![1]), (2, vec![1]), (3, vec![1])];
        assert_eq!(played_around_a_sleeper(alone), expected);

        let pairs = vec![batch(1, &[&[0, 1], &[2, 3]]), batch(2, &[&[0, 2], &[1, 3]])];
        assert_eq!(played_around_a_sleeper(pairs), [(1, vec![0, 1]), (1, vec![2, 3])]);
    }

    #[test]
    fn the_next_batch_begins_early_only_for_one_who_is_sure_to_stay() {
        for (fate, next) in [(Fate::Uncertain, None), (Fate::Stays, Some(2))] {
            let mut queue = GameQueue::new((1..=2).map(|number| batch(number, &[&[0], &[0]])));
            let mut take = || queue.take(|_| true).map(|fixture| fixture.number);
            assert_eq!([take(), take(), take()], [Some(1), Some(1), None]);
            queue.finish(0, |_| fate);
            assert_eq!(queue.take(|_| true).map(|fixture| fixture.number), next);
        }
    }
}
