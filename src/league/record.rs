//! One submission's games so far. The few that are kept as evidence wait on the disk.

use std::fs;
use std::path::PathBuf;

use super::measure::Measure;
use super::transcript::{FaultKind, Transcript};
use crate::engine::Tally;
use crate::marking::when_room;
use crate::wire::Msg;
use anyhow::Result;

const WORST_GAMES_KEPT: usize = 3;
/// A submission whose first games all had a costly fault is not waited for again.
const HOPELESS_GAMES: usize = 8;
/// Fewer are enough if it has never given an answer.
const SILENT_GAMES: usize = 4;
/// A submission with this many costly faults plays no more.
const MOST_COSTLY_GAMES: usize = 16;

/// Why a submission plays no more, with the number of games that it did play.
#[derive(Clone, Copy)]
pub enum Withdrawal {
    /// It ran out of time or over a limit in all of them, and the rest count as lost too.
    Hopeless(usize),
    /// It did so too often, and the rest do not count.
    TooCostly(usize),
}

pub struct Record {
    measure: Measure,
    /// Each game that is kept is in a file of this name, with its number for an extension.
    shelf: PathBuf,
    pub games: usize,
    pub values: Tally,
    /// By kind: how many, and the number of the first game with one.
    faults: [Option<(usize, usize)>; FaultKind::ALL.len()],
    costly_games: usize,
    has_answered: bool,
    pub has_spoken_early: bool,
    /// The merit and number of its worst games without a fault, the worst first.
    worst: Vec<(f64, usize)>,
    pub withdrawal: Option<Withdrawal>,
    /// How recess failed in a game that therefore does not count.
    pub mishap: Option<Msg>,
}

impl Record {
    pub fn new(measure: Measure, shelf: PathBuf) -> Record {
        Record {
            measure,
            shelf,
            games: 0,
            values: Tally::default(),
            faults: Default::default(),
            costly_games: 0,
            has_answered: false,
            has_spoken_early: false,
            worst: Vec::new(),
            withdrawal: None,
            mishap: None,
        }
    }

    /// The order in which transcripts come makes no difference.
    pub fn add(&mut self, transcript: &Transcript) {
        self.games += 1;
        self.values.add(transcript.value, 1);
        self.has_answered |= transcript.has_answered;
        self.has_spoken_early |= transcript.has_spoken_early;
        let is_kept = if let Some(fault) = &transcript.fault {
            self.costly_games += usize::from(fault.was_costly);
            let (count, first) =
                self.faults[fault.kind as usize].get_or_insert((0, transcript.number));
            (*count, *first) = (*count + 1, transcript.number.min(*first));
            *first == transcript.number
        } else if matches!(self.measure, Measure::Wins) && transcript.value > 0.0 {
            false
        } else {
            let game = (self.measure.merit(transcript.value), transcript.number);
            self.worst.insert(self.worst.partition_point(|&other| other < game), game);
            self.worst.truncate(WORST_GAMES_KEPT);
            self.worst.contains(&game)
        };
        // The game counts even if its transcript cannot be kept.
        if is_kept && let Ok(kept) = serde_json::to_vec(transcript) {
            let _ = when_room(|| fs::write(self.place_of(transcript.number), &kept));
        }
    }

    /// Withdraws a submission that would hold up the league. `games` is how many each is to have.
    pub fn review(&mut self, games: usize) {
        let played = self.games;
        if self.withdrawal.is_some() || played == games {
            return;
        }
        let Some(&(commonest, count, first)) = self.faults().first() else { return };
        let is_all_costly = self.costly_games == played;
        let is_all_timeouts = commonest == FaultKind::Timeout && count == played;
        let is_silent = !self.has_answered && (is_all_costly || is_all_timeouts);
        if is_silent && played >= SILENT_GAMES || is_all_costly && played >= HOPELESS_GAMES {
            self.faults[commonest as usize] = Some((count + games - played, first));
            self.values
                .add(self.measure.worst(), u32::try_from(games - played).unwrap_or(u32::MAX));
            self.games = games;
            self.withdrawal = Some(Withdrawal::Hopeless(played));
        } else if self.costly_games >= MOST_COSTLY_GAMES {
            self.withdrawal = Some(Withdrawal::TooCostly(played));
        }
    }

    /// Whether no result of its next `games` could have it withdrawn.
    pub fn is_safe_for(&self, games: usize) -> bool {
        let timeouts = self.faults[FaultKind::Timeout as usize].map_or(0, |(count, _)| count);
        self.costly_games.max(timeouts) < self.games
            && self.costly_games + games < MOST_COSTLY_GAMES
    }

    /// Its games, without those that were counted as lost unplayed.
    pub fn played(&self) -> usize {
        match self.withdrawal {
            Some(Withdrawal::Hopeless(played)) => played,
            Some(Withdrawal::TooCostly(_)) | None => self.games,
        }
    }

    /// Each kind that it committed, with how often and the first such game. The commonest is first.
    pub fn faults(&self) -> Vec<(FaultKind, usize, usize)> {
        let of_kind = |kind| self.faults[kind as usize].map(|(count, first)| (kind, count, first));
        let mut faults: Vec<_> = FaultKind::ALL.into_iter().filter_map(of_kind).collect();
        faults.sort_by_key(|&(_, count, _)| std::cmp::Reverse(count));
        faults
    }

    pub fn worst_games(&self) -> impl Iterator<Item = usize> {
        self.worst.iter().map(|&(_, number)| number)
    }

    /// One of the first faults or of the worst games.
    pub fn transcript(&self, number: usize) -> Result<Transcript> {
        Ok(serde_json::from_slice(&fs::read(self.place_of(number))?)?)
    }

    fn place_of(&self, number: usize) -> PathBuf {
        self.shelf.with_extension(number.to_string())
    }
}
