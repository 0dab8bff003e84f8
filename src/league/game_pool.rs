//! Plays all the games of a league. A game whose programs sleep leaves its job to another.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow};

use super::game;
use super::game_queue::{Fate, GameQueue};
use super::record::Record;
use super::schedule::{Fixture, Schedule};
use super::setup::League;
use super::transcript::Transcript;
use crate::marking::{Builds, Sandbox, contained};

/// How many games may be under way besides one for each job, as the memory allows.
const FEWEST_ASLEEP: usize = 4;
const MOST_ASLEEP: usize = 48;

/// A record for each member. `advance` is called for each seat that has been played or passed over.
pub fn play(
    league: &League,
    sandbox: &Sandbox,
    builds: &Builds,
    schedule: Schedule,
    advance: &(dyn Fn() + Sync),
) -> Result<Vec<Record>> {
    let shelf = sandbox.new_folder()?;
    let new_record =
        |member: usize| Record::new(league.format.measure, shelf.join(member.to_string()));
    let jobs = league.job.jobs.min(schedule.seats_to_play()).max(1);
    let spare = Sandbox::room_for_programs().clamp(FEWEST_ASLEEP, MOST_ASLEEP);
    let state = State {
        queue: GameQueue::new(schedule),
        records: (0..builds.len()).map(new_record).collect(),
        under_way: 0,
        asleep: Vec::new(),
        outcome: None,
    };
    let (state, changed) = (Mutex::new(state), Condvar::new());
    let pool = GamePool { league, sandbox, builds, advance, jobs, spare, state, changed };
    std::thread::scope(|scope| {
        for _ in 0..jobs + spare {
            scope.spawn(|| pool.work());
        }
    });
    let state = pool.state.into_inner().unwrap_or_else(PoisonError::into_inner);
    state.outcome.transpose().map(|_| state.records)
}

struct GamePool<'a> {
    league: &'a League,
    sandbox: &'a Sandbox,
    builds: &'a Builds,
    advance: &'a (dyn Fn() + Sync),
    jobs: usize,
    spare: usize,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    queue: GameQueue<Schedule>,
    records: Vec<Record>,
    under_way: usize,
    /// The games under way in which no program is computing.
    asleep: Vec<Fixture>,
    /// Once it is set, no game begins.
    outcome: Option<Result<()>>,
}

impl GamePool<'_> {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        while let Some(fixture) = self.next() {
            // The other threads would wait for ever for a game that had panicked.
            if catch_unwind(AssertUnwindSafe(|| self.play(&fixture))).is_err() {
                self.state().outcome.get_or_insert(Err(anyhow!("a game went wrong")));
            }
        }
        self.changed.notify_all();
    }

    /// Waits until a game may begin, or none is left.
    fn next(&self) -> Option<Fixture> {
        let mut guard = self.state();
        while guard.outcome.is_none() {
            let State { queue, under_way, asleep, outcome, .. } = &mut *guard;
            let free_jobs = self.jobs.saturating_sub(*under_way - asleep.len());
            // Those who sleep never take the last places, which are kept for the others.
            let is_wanted = |member| {
                *under_way < self.spare || asleep.iter().all(|it| !it.seats.contains(&Some(member)))
            };
            if let Some(fixture) = (free_jobs > 0).then(|| queue.take(is_wanted)).flatten() {
                *under_way += 1;
                if free_jobs > 1 {
                    self.changed.notify_one();
                }
                return Some(fixture);
            } else if *under_way == 0 {
                *outcome = Some(Ok(()));
            } else {
                guard = self.changed.wait(guard).unwrap_or_else(PoisonError::into_inner);
            }
        }
        None
    }

    /// A game in which recess fails counts for nobody, and the others go on.
    fn play(&self, fixture: &Fixture) {
        let (mut seated, state) = (fixture.clone(), self.state());
        for seat in &mut seated.seats {
            seat.take_if(|member| state.queue.is_withdrawn(*member));
        }
        drop(state);
        let note_sleep = |is_asleep| self.note_sleep(fixture, is_asleep);
        let played =
            contained(|| game::play(self.league, self.sandbox, self.builds, &seated, &note_sleep));
        let transcripts = played.unwrap_or_else(|why| {
            let records = &mut self.state().records;
            seated.members().for_each(|member| records[member].mishap = Some(why.clone()));
            Vec::new()
        });
        self.finish(fixture, &transcripts);
        fixture.members().for_each(|_| (self.advance)());
    }

    fn note_sleep(&self, fixture: &Fixture, is_asleep: bool) {
        let mut state = self.state();
        state.asleep.retain(|other| other != fixture);
        if is_asleep {
            state.asleep.push(fixture.clone());
            self.changed.notify_one();
        }
    }

    fn finish(&self, fixture: &Fixture, transcripts: &[(usize, Transcript)]) {
        let State { queue, records, under_way, asleep, .. } = &mut *self.state();
        for (member, transcript) in transcripts {
            records[*member].add(transcript);
        }
        for member in fixture.members() {
            let record = &mut records[member];
            queue.finish(member, |left| {
                if left == 0 {
                    record.review(self.league.games);
                }
                match record.withdrawal {
                    Some(_) => Fate::Withdrawn,
                    None if left == 0 || record.is_safe_for(left) => Fate::Stays,
                    None => Fate::Uncertain,
                }
            });
        }
        asleep.retain(|other| other != fixture);
        *under_way -= 1;
    }
}
