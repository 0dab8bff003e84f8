//! Winning games against a program whose input style is known, and keeping their record.
//!
//! A mistake here only wastes a run. What may be held against the program is decided later.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::code::{ALL_DIGITS, Code, LENGTH};
use super::counting::Counting;
use super::game::turns;
use super::record::Record;
use super::reply_style::{PROBED, ReplyStyle, probe_guesses};
use super::run::Run;
use super::solver::{Solver, tests_of};
use crate::check::subject::Subject;

/// In one game, whatever the program allows: the probes have seen no further.
const LONGEST_GAME: usize = 12;
/// Against one secret. The strikes alone find it in about 15. The first secret gets as many runs.
const MOST_GUESSES: usize = 36;
/// Secrets that are tried for one win. A game of four tries that does not repeat needs many.
const MOST_HUNTS: u64 = 32;
/// Long enough for `time(0)` to change, in a program whose clock is not ours.
const CLOCK_TICK: Duration = Duration::from_millis(1050);

/// A run whose game has just been won, and the secret that won it.
pub type Won<'a> = (Run<'a>, Code);

pub struct Player<'a> {
    pub subject: &'a Subject<'a>,
    pub record: Record,
    rng: ChaCha8Rng,
    /// The draw that is played again and again, once it has been won.
    pub known: Option<(u64, Code)>,
    last_draw: u64,
}

impl<'a> Player<'a> {
    /// Its draws and guesses are the same in every check, until it is given a seed.
    pub fn new(subject: &'a Subject<'a>, record: Record) -> Player<'a> {
        let last_draw = record.games.iter().map(|game| game.draw).max().unwrap_or(0);
        Player { subject, record, rng: ChaCha8Rng::seed_from_u64(0), known: None, last_draw }
    }

    /// Takes later draws from `seed`, unless the counts lead nowhere and a win is a matter of luck.
    pub fn take_seed(&mut self, seed: u64) {
        if self.record.reply_style.reading.counting.is_some_and(|it| it != Counting::Strikes) {
            self.rng = ChaCha8Rng::seed_from_u64(seed);
            self.last_draw += u64::from(self.rng.random::<u32>());
        }
    }

    pub fn new_draw(&mut self) -> u64 {
        if !self.record.is_seeded {
            std::thread::sleep(CLOCK_TICK);
        }
        self.last_draw += 1;
        self.last_draw
    }

    pub fn start(&self, draw: u64) -> Result<Run<'a>> {
        Run::begin(self.subject, &self.record, draw)
    }

    /// Guesses in one game. A loss on the last try may look like a win, so that is kept free
    /// unless the game cannot be played again.
    fn pace(&self) -> usize {
        let Record { reply_style, repeats, .. } = &self.record;
        let tries =
            reply_style.limit.map_or(LONGEST_GAME, |it| it - usize::from(*repeats && it > 1));
        if reply_style.trusts_only_first_tries { 1 } else { tries }
    }

    /// Plays the run's game, from `first` if that is given, and returns the secret if it wins.
    pub fn play(&mut self, run: &mut Run<'a>, mut first: Option<Code>) -> Option<Code> {
        let Record { reply_style, games, input_style, .. } = &self.record;
        let earlier = games.iter().filter(|game| game.draw == run.draw);
        let mut solver = Solver::new(&self.record);
        turns(earlier.clone()).filter(|it| reply_style.trusts(it)).for_each(|it| solver.note(it));
        let shown = earlier.flat_map(|game| &game.log).chain([run.terminal.last()]);
        let hunches =
            shown.flat_map(|it| Code::shown_in(&it.text, input_style.length)).collect_vec();
        while run.is_asking() && run.turns.len() < self.pace() {
            let given = first.take().map(|it| (it, true));
            let next = given.or_else(|| solver.next(&hunches, &mut self.rng));
            let Some((guess, should_win)) = next else { break };
            let turn = run.guess(guess, should_win);
            if turn.may_end_game() || reply_style.takes_as_win(turn) {
                break;
            }
            solver.note(turn);
        }
        self.record.games.push(run.game());
        let last = run.turns.last()?.guess;
        self.record.draw(run.draw).won_secret().filter(|secret| *secret == last)
    }

    /// Looks for one secret, in as many runs as that takes if the program repeats.
    pub fn hunt(&mut self, draw: u64) -> Result<Option<Won<'a>>> {
        let can_learn = self.record.repeats && self.record.reply_style.reading.strikes.is_some();
        while !self.subject.is_overdue() {
            let (mut run, first) = (self.start(draw)?, self.record.draw(draw).secret);
            if let Some(secret) = self.play(&mut run, first) {
                return Ok(Some((run, secret)));
            }
            let found = self.record.draw(draw);
            let is_refused = found.win().is_none() && found.right_guesses().next().is_some();
            let is_stuck = run.turns.last().is_none_or(|it| it.reply.is_broken());
            let effort = if draw == 0 { found.games.len() } else { found.turns().count() };
            if !can_learn || is_refused || is_stuck || effort > MOST_GUESSES {
                break;
            }
        }
        Ok(None)
    }

    /// Wins any game. If the program repeats, that is on the first try.
    pub fn win(&mut self) -> Result<Option<Won<'a>>> {
        let repeats = self.record.repeats;
        if let Some((draw, _)) = self.known.filter(|_| repeats) {
            return self.hunt(draw);
        }
        let hunts = if repeats { MOST_HUNTS / 4 } else { MOST_HUNTS };
        for hunt in 0..self.record.reply_style.reading.counting.map_or(PROBED, |_| hunts) {
            let draw = if repeats && hunt < PROBED { hunt } else { self.new_draw() };
            if let Some(won) = self.hunt(draw)? {
                self.known = Some((draw, won.1));
                return if repeats && won.0.turns.len() > 1 { self.win() } else { Ok(Some(won)) };
            }
        }
        Ok(None)
    }

    /// Where the counts lead nowhere, guesses every code in one game.
    pub fn sweep(&mut self) -> Result<Option<Won<'a>>> {
        let Record { reply_style, input_style, repeats, .. } = &self.record;
        if reply_style.limit.is_some() || input_style.length > LENGTH {
            return Ok(None);
        }
        let codes =
            Code::all(input_style.length).iter().filter(|it| it.is_within(reply_style.digits));
        let mut run = self.start(0)?;
        for &code in codes.sorted_by_key(|it| (it.repeats(), it.starts_with_zero())) {
            run.turns.clear();
            let turn = run.guess(code, false);
            let is_noticed = code.is_plain(ALL_DIGITS) && turn.may_end_game();
            if turn.event.ends_game() || is_noticed || self.subject.is_spent() {
                run = self.start(0)?;
                let won = if *repeats { self.play(&mut run, Some(code)) } else { None };
                self.known = won.map(|secret| (0, secret));
                return Ok(Some(run).zip(won));
            }
        }
        let end = run.terminal.log().iter().tail(LONGEST_GAME).cloned().collect();
        self.record.sweep = self.record.reads_as_typed.then_some(end);
        Ok(None)
    }

    /// Plain guesses that do not have all the digits of this secret, if enough of those exist.
    pub fn wrong_guesses(&self, secret: Option<Code>, count: usize) -> Vec<Code> {
        let (length, digits) = (self.record.input_style.length, self.record.reply_style.digits);
        let is_crowded = digits.count_ones() as usize <= length;
        let is_far = |it: Code| secret.is_none_or(|s| s != it && (s.set != it.set || is_crowded));
        let others = Code::all(length).iter().rev().step_by(7).copied();
        let all = probe_guesses(length).into_iter().chain(others);
        all.filter(|it| it.is_plain(digits) && is_far(*it)).take(count).collect()
    }

    /// Tries chosen guesses against the known secret, and wins on the last try.
    pub fn test_secret(&mut self, draw: u64, secret: Code) -> Result<()> {
        let ReplyStyle { digits, limit, .. } = self.record.reply_style;
        let tests = tests_of(secret, digits, &mut self.rng);
        let last_try = |limit| [self.wrong_guesses(Some(secret), limit - 1), vec![secret]].concat();
        let last_try = limit.filter(|limit| *limit > 1).map(last_try);
        let games = tests.chunks(self.pace()).take_while(|_| !self.subject.is_overdue());
        for guesses in games.chain(last_try.as_deref()) {
            let mut run = self.start(draw)?;
            run.guess_until(guesses, |turn| turn.event.ends_game());
            self.record.games.push(run.game());
        }
        Ok(())
    }
}
