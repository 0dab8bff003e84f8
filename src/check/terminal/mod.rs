//! Talking to a pupil's program as a person does: type a line, and read until it wants the next.
//!
//! The limits count processor time and time asleep, never time spent waiting for a processor, so
//! a busy machine changes no verdict.

mod folder;
#[cfg_attr(not(unix), path = "no_pty.rs")]
mod pty;
mod screen;

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use regex::regex;

pub use self::folder::files_in;
pub use self::pty::Pty;
pub use self::screen::legible;
use super::WORDING;
use super::speech::{Exchange, State, text_of};
use crate::marking::{Ending, Launch, Process, Program, Sandbox, Scratch};
use crate::wire::Msg;

/// What one reply may compute and print before it is taken for an endless loop. A long page of
/// rules is a fiftieth of this output.
const MOST_CPU: Duration = Duration::from_secs(3);
const MOST_OUTPUT: usize = 128 * 1024;
const MOST_SLEEP: Duration = Duration::from_secs(15);
/// In a row. A menu that comes back for ever stops here.
const MOST_QUESTIONS: usize = 6;
pub const END_OF_INPUT: u8 = 4;
/// SIGKILL, which comes from outside the program.
const KILLED: i32 = 9;
const SOONEST_LOOK: Duration = Duration::from_micros(100);
const LATEST_LOOK: Duration = Duration::from_millis(20);
/// A program that is still busy with other things after this much work, or that also waits for a
/// timer this long, is taken to be asking.
const BACKGROUND_WORK: Duration = Duration::from_millis(300);
const LONGEST_TIMER: Duration = Duration::from_millis(1200);
/// Where the system does not show what a program is doing, this much silence after some output.
const SILENCE: Duration = Duration::from_millis(60);

pub struct Terminal<'a> {
    running: Process<'a>,
    /// After `running`, so that the program has ended by the time its folder is removed.
    pub folder: Scratch<'a>,
    program: &'a Program,
    pty: Pty,
    /// The program is expected to get stuck, so a reply gets a tenth of the limits.
    pub is_hasty: bool,
    cpu: Duration,
    /// The program's own computing and sleeping, over all its runs.
    spent: &'a Cell<Duration>,
    /// Never empty: it begins with what the program printed as it started.
    log: Vec<Exchange>,
}

impl<'a> Terminal<'a> {
    /// Starts the program in `folder`, and reads what it prints first.
    pub fn open(
        sandbox: &'a Sandbox,
        launch: &Launch,
        program: &'a Program,
        folder: Scratch<'a>,
        spent: &'a Cell<Duration>,
    ) -> Result<Terminal<'a>> {
        let (pty, streams) = Pty::open()?;
        let running = sandbox.start(launch, folder.path(), streams)?;
        let (is_hasty, cpu, log) = Default::default();
        let mut terminal = Terminal { running, folder, program, pty, is_hasty, cpu, spent, log };
        terminal.listen(None);
        Ok(terminal)
    }

    /// Whether the program has taken its time and entropy from the seed. One that is linked
    /// statically does not, and none does off Linux.
    pub fn is_seeded(&self) -> bool {
        self.pty.is_seeded()
    }

    pub fn log(&self) -> &[Exchange] {
        &self.log
    }

    pub fn last(&self) -> &Exchange {
        &self.log[self.log.len() - 1]
    }

    /// The exchanges from place `from` on, as one reply to `typed`.
    pub fn since(&self, from: usize, typed: &str) -> Exchange {
        let text = text_of(&self.log[from..]);
        Exchange { typed: Some(typed.to_owned()), text, state: self.last().state }
    }

    /// Types a line, unless the program is past asking, and returns the latest exchange.
    pub fn send(&mut self, line: &str) -> &Exchange {
        self.press(format!("{line}\n").as_bytes(), line)
    }

    /// Answers questions for as long as there is an answer.
    pub fn answer_while(&mut self, answer: impl Fn(&Exchange) -> Option<String>) {
        for _ in 0..MOST_QUESTIONS {
            let Some(answer) = answer(self.last()) else { return };
            self.send(&answer);
        }
    }

    pub fn end_input(&mut self) -> &Exchange {
        self.press(&[END_OF_INPUT], "Ctrl-D")
    }

    fn press(&mut self, keys: &[u8], typed: &str) -> &Exchange {
        if self.last().is_asking() {
            self.pty.press(keys);
            self.listen(Some(typed.to_owned()));
        }
        self.last()
    }

    fn listen(&mut self, typed: Option<String>) {
        let mut output = Vec::new();
        let state = self.wait(&mut output);
        self.pty.collect(Duration::ZERO, &mut output, MOST_OUTPUT);
        let text = self.program.readable(legible(&output).as_bytes());
        let state = state.unwrap_or_else(|ending| state_after(&ending, &text));
        self.log.push(Exchange { typed, text, state });
    }

    /// The error is how a program has ended.
    fn wait(&mut self, output: &mut Vec<u8>) -> Result<State, Ending> {
        let haste = if self.is_hasty { 10 } else { 1 };
        let (most_cpu, most_output) = (MOST_CPU / haste, MOST_OUTPUT / haste as usize);
        let (mut cpu_before, mut cpu_when_reading) = (None, None);
        let (mut asleep, mut silent) = (Duration::ZERO, Duration::ZERO);
        // A program takes longer to start than to reply.
        let mut pause = SOONEST_LOOK * if self.log.is_empty() { 20 } else { 1 };
        loop {
            let (since, printed) = (Instant::now(), output.len());
            self.pty.collect(pause, output, most_output);
            let waited = since.elapsed().min(pause);
            if output.len() > most_output {
                return Ok(State::Looping);
            }
            // In this order: a read that is seen after the line was taken is a new one.
            let has_taken_line = !self.pty.has_unread_keys();
            if has_taken_line && self.running.is_reading_again() {
                return Ok(State::Asking);
            }
            // Most replies are over a moment after they begin.
            if printed == 0 && !output.is_empty() {
                (pause, silent) = (SOONEST_LOOK, Duration::ZERO);
                continue;
            }
            pause = (2 * pause).min(LATEST_LOOK);

            let now = self.running.activity();
            if let Some(ending) = (!now.is_reading).then(|| self.running.ending()).flatten() {
                return Err(ending);
            }
            let slept = if now.is_busy { Duration::ZERO } else { waited };
            self.spent.set(self.spent.get() + now.computed.saturating_sub(self.cpu) + slept);
            self.cpu = self.cpu.max(now.computed);
            asleep += slept;
            silent = if output.len() > printed { Duration::ZERO } else { silent + slept };

            let is_asking = if now.is_reading {
                !now.is_busy
                    || self.cpu > *cpu_when_reading.get_or_insert(self.cpu) + BACKGROUND_WORK
            } else if Process::is_activity_visible() {
                now.is_listening && silent > LONGEST_TIMER
            } else {
                silent > if output.is_empty() { LONGEST_TIMER } else { SILENCE }
            };
            if has_taken_line && is_asking {
                return Ok(State::Asking);
            }
            if self.cpu > *cpu_before.get_or_insert(self.cpu) + most_cpu {
                return Ok(State::Looping);
            }
            if asleep > MOST_SLEEP {
                return Ok(State::Stalled);
            }
        }
    }
}

/// An exit code says nothing: `void main` returns whatever is lying about.
fn state_after(ending: &Ending, text: &str) -> State {
    let hit_limit = regex!(
        "MemoryError|bad_alloc|unable to create native thread|Permission denied|Operation not permitted|ModuleNotFoundError"
    );
    let trace = regex!(
        r"Traceback \(most recent call last\)|Exception in thread |panicked at |\nNode\.js v\d|(?m:^(Syntax|Indentation|Tab)Error)"
    );
    match ending {
        Ending::Exited(_) if !trace.is_match(text) => State::Ended,
        Ending::Exited(_) | Ending::Signalled(_) if hit_limit.is_match(text) => State::Stalled,
        Ending::Signalled(KILLED) | Ending::Exceeded(_) | Ending::NeverStarted(_) => State::Stalled,
        Ending::Exited(_) | Ending::Signalled(_) => State::Crashed,
    }
}

/// What this system keeps the check from seeing. One with no terminals can check nothing.
pub fn gaps(sandbox: &Sandbox) -> Result<Vec<Msg>> {
    Pty::open().context("cannot open a terminal for the programs")?;
    let blind = (!Process::is_activity_visible()).then(|| WORDING.msg("gap-waiting"));
    Ok(sandbox.gaps().into_iter().chain(blind).collect())
}
