//! One run of a pupil's program in one game. It reads and prints what it does under bridge.py.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::WORDING;
use super::pipes::Pipes;
use super::transcript::FaultKind;
use crate::marking::{Ending, Process, Program, Sandbox, Scratch};
use crate::text::{decode, shortened};
use crate::wire::Msg;

/// The first answer of a game may take this much longer, since the program must also start.
pub const START_ALLOWANCE: Duration = Duration::from_secs(5);
/// How often a silent program is looked at, at first and at the least.
pub const LOOK_EVERY: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(80);
/// The time that a program gets to empty its buffers, once its game is lost.
const LAST_WORDS: Duration = Duration::from_millis(200);
const LONGEST_LINE: usize = 1000;
const MOST_PRINTED_MEBIBYTES: u64 = 8;

/// Why a program has lost its game.
pub struct Failure {
    pub kind: FaultKind,
    pub why: Msg,
    pub was_costly: bool,
}

impl Failure {
    pub fn illegal(why: Msg) -> Failure {
        Failure { kind: FaultKind::Illegal, why, was_costly: false }
    }

    fn crash(why: Msg, was_costly: bool) -> Failure {
        Failure { kind: FaultKind::Crash, why, was_costly }
    }
}

pub struct Bot<'a> {
    // In this order, so that the program is gone before its folder is emptied.
    process: Process<'a>,
    _scratch: Scratch<'a>,
    program: &'a Program,
    pub pipes: Pipes,
    answer_time: Duration,
    /// By the program's own clock, when each `TURN` that it has yet to answer runs out.
    deadlines: VecDeque<Duration>,
    /// Those that the game has yet to take.
    answers: VecDeque<Result<String, Failure>>,
    has_failed: bool,
    looked: Instant,
    /// Until the next look. It grows, since looking at a program of many threads is dear.
    pause: Duration,
    /// At the last look since its last `TURN`.
    was_asleep: bool,
    pub has_answered: bool,
    /// It was seen to have printed a line before the `TURN` that took it. That can also go unseen.
    pub has_spoken_early: bool,
    pub exchange: String,
}

impl<'a> Bot<'a> {
    pub fn start(
        sandbox: &'a Sandbox,
        program: &'a Program,
        answer_time: Duration,
    ) -> Result<Bot<'a>> {
        let scratch = sandbox.scratch()?;
        program.furnish(scratch.path());
        let (pipes, streams) = Pipes::new()?;
        Ok(Bot {
            process: sandbox.start(&program.launch, scratch.path(), streams)?,
            _scratch: scratch,
            program,
            pipes,
            answer_time,
            deadlines: VecDeque::new(),
            answers: VecDeque::new(),
            has_failed: false,
            looked: Instant::now(),
            pause: LOOK_EVERY,
            was_asleep: false,
            has_answered: false,
            has_spoken_early: false,
            exchange: String::new(),
        })
    }

    /// Passes on the table's lines, and returns how many of them ask for an answer.
    pub fn tell(&mut self, lines: &str) -> usize {
        let (mut told, owed) = (String::new(), self.deadlines.len());
        for line in lines.lines().filter(|line| !line.starts_with("NOTICE ")) {
            told.extend([line, "\n"]);
            self.exchange.extend(["< ", line, "\n"]);
            if line.starts_with("TURN ") {
                let is_ahead = !self.pipes.printed.output.trim_ascii().is_empty();
                self.has_spoken_early |= is_ahead && self.deadlines.is_empty();
                let allowance = if self.has_answered { Duration::ZERO } else { START_ALLOWANCE };
                self.deadlines.push_back(self.process.time_used() + self.answer_time + allowance);
                (self.looked, self.pause, self.was_asleep) = (Instant::now(), LOOK_EVERY, false);
            }
        }
        self.pipes.send(told.as_bytes());
        self.deadlines.len() - owed
    }

    /// For a program that plays by itself: `lines` end with one `TURN`, and this waits for the answer.
    pub fn ask(&mut self, lines: &str, answer_time: Duration) -> Result<Result<String, Msg>> {
        self.answer_time = answer_time;
        self.tell(lines);
        // Nobody reads it, and a page could make it grow without end.
        self.exchange.clear();
        loop {
            self.review()?;
            if let Some(answer) = self.take_answer() {
                return Ok(answer.map_err(|failure| failure.why));
            } else if self.has_failed || self.deadlines.is_empty() {
                return Ok(Err(WORDING.msg("ended-early")));
            }
            Pipes::wait(&mut [&mut self.pipes], LOOK_EVERY)?;
        }
    }

    /// The end of what has come on its standard error since this was last called.
    pub fn take_errors(&mut self) -> Result<String> {
        let errors = self.errors();
        self.pipes.printed.forget_errors();
        errors
    }

    /// Whether it has had a `TURN` since the one whose answer was last taken.
    pub fn has_later_turn(&self) -> bool {
        !self.deadlines.is_empty() || !self.answers.is_empty()
    }

    pub fn may_be_thinking(&self) -> bool {
        !self.deadlines.is_empty() && !self.has_failed && !self.was_asleep
    }

    pub fn take_answer(&mut self) -> Option<Result<String, Failure>> {
        let answer = self.answers.pop_front()?;
        if let Ok(answer) = &answer {
            self.exchange.extend(["> ", answer, "\n"]);
        }
        Some(answer)
    }

    /// Goes through what it has printed, and sees whether it can still answer in time.
    pub fn review(&mut self) -> Result<()> {
        while let Some(&deadline) = self.deadlines.front().filter(|_| !self.has_failed) {
            let answer = match self.next_line() {
                Some(answer) => answer,
                None => match (self.why_silent(deadline)?, self.next_line()) {
                    (_, Some(answer)) => answer,
                    (Some(failure), None) => Err(failure),
                    (None, None) => break,
                },
            };
            self.deadlines.pop_front();
            self.was_asleep = false;
            self.has_answered |= answer.is_ok();
            self.has_failed = answer.is_err();
            self.answers.push_back(answer);
        }
        Ok(())
    }

    /// Ends its input, and returns the first line that this brings out of its buffers.
    pub fn last_words(&mut self) -> Result<Option<String>> {
        self.pipes.end_input();
        let until = self.process.time_used() + LAST_WORDS;
        let mut line = self.next_line();
        while line.is_none()
            && !self.pipes.printed.output_has_ended
            && self.process.time_used() < until
        {
            Pipes::wait(&mut [&mut self.pipes], LOOK_EVERY)?;
            line = self.next_line();
        }
        Ok(line.and_then(Result::ok))
    }

    /// The end of its standard error, safe to show.
    pub fn errors(&mut self) -> Result<String> {
        const MOST_READS: usize = 8;
        for _ in 0..MOST_READS {
            if !Pipes::wait(&mut [&mut self.pipes], Duration::ZERO)? {
                break;
            }
        }
        Ok(self.program.readable(self.pipes.printed.last_errors()))
    }

    fn next_line(&mut self) -> Option<Result<String, Failure>> {
        let printed = &mut self.pipes.printed;
        printed.skip_blanks();
        let end = printed.output.iter().position(|&byte| byte == b'\n');
        let length = end.unwrap_or(printed.output.len());
        if length > LONGEST_LINE {
            let start = shortened(&String::from_utf8_lossy(&printed.output[..LONGEST_LINE]), 40);
            let why = WORDING.msg("line-too-long").with("most", LONGEST_LINE).with("start", start);
            return Some(Err(Failure::illegal(why)));
        }
        let is_whole = end.is_some() || printed.output_has_ended && length > 0;
        let line: Vec<u8> = is_whole.then(|| printed.output.drain(..length).collect())?;
        Some(Ok(decode(&line, None).0.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    /// Reads what has come since the last wait, and says whether a line is now whole.
    fn catch_up(&mut self) -> Result<bool> {
        self.pipes.printed.skip_blanks();
        Pipes::wait(&mut [&mut self.pipes], Duration::ZERO)?;
        Ok(self.pipes.printed.output.trim_ascii_start().contains(&b'\n'))
    }

    /// Why no answer will come by `deadline`, if that is certain and none has come meanwhile.
    fn why_silent(&mut self, deadline: Duration) -> Result<Option<Failure>> {
        if self.pipes.printed.total > MOST_PRINTED_MEBIBYTES << 20 {
            let why = WORDING.msg("printed-too-much").with("most", MOST_PRINTED_MEBIBYTES);
            return Ok(Some(Failure::crash(why, true)));
        }
        let has_closed = self.pipes.printed.output_has_ended;
        let is_late = self.process.time_used() > deadline;
        if !has_closed && !is_late && self.looked.elapsed() < self.pause {
            return Ok(None);
        }
        // On a busy machine it is often we who are late.
        if self.catch_up()? {
            return Ok(None);
        }
        (self.looked, self.pause) = (Instant::now(), LONGEST_PAUSE.min(2 * self.pause));
        self.was_asleep = !has_closed && self.process.is_asleep();
        let failure = match self.process.ending() {
            Some(ending) if !ending.is_success() => {
                let why = WORDING.msg("crashed").with("how", ending.in_words());
                Failure::crash(why, matches!(ending, Ending::Exceeded(_)))
            }
            // Otherwise a wrapper may have ended, and left the bot running.
            Some(_) if has_closed => Failure::crash(WORDING.msg("ended-early"), false),
            _ if self.was_asleep && self.pipes.is_all_sent() && self.process.can_only_read() => {
                Failure {
                    kind: FaultKind::Timeout,
                    why: WORDING.msg("reads-on"),
                    was_costly: false,
                }
            }
            _ if is_late => {
                let allowance = if self.has_answered { Duration::ZERO } else { START_ALLOWANCE };
                let why = WORDING
                    .msg("too-slow")
                    .with("seconds", (self.answer_time + allowance).as_secs());
                Failure { kind: FaultKind::Timeout, why, was_costly: true }
            }
            _ => return Ok(None),
        };
        // It may have answered just before.
        self.catch_up()?;
        Ok(Some(failure))
    }
}
