//! The one keyboard and screen that both teams share.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError::Disconnected, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::WORDING;
use crate::check::terminal::legible;
use crate::text::plain;
use crate::wire::{Lang, Msg};

const LONGEST_LINE: u64 = 4096;
/// The time left at which the players are told of it, in seconds.
const WARNINGS: [u64; 3] = [60, 30, 10];

pub struct Console {
    lines: Receiver<String>,
    lang: Lang,
    /// On the clock, which runs only while the players have the keyboard, and not the program.
    left: Duration,
}

impl Console {
    pub fn open(lang: Lang) -> Console {
        let (sender, lines) = sync_channel(0);
        std::thread::spawn(move || {
            let (mut input, mut line) = (io::stdin().lock(), Vec::new());
            while let Ok(1..) = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)
                && sender.send(legible(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Console { lines, lang, left: Duration::MAX }
    }

    /// 0 is untimed.
    pub fn set_clock(&mut self, seconds: u32) {
        self.left = if seconds == 0 { Duration::MAX } else { Duration::from_secs(seconds.into()) };
    }

    pub fn show(&self, text: &str) -> Result<()> {
        io::stdout().write_all(plain(text).as_bytes())?;
        Ok(io::stdout().flush()?)
    }

    pub fn say(&self, msg: &Msg) -> Result<()> {
        self.show(&format!("{}\n", msg.in_lang(self.lang)))
    }

    /// Wipes the screen, and what has scrolled off it.
    pub fn wipe(&self) -> Result<()> {
        let wipe = if io::stdout().is_terminal() { "\x1b[H\x1b[2J\x1b[3J" } else { "\n" };
        Ok(io::stdout().write_all(wipe.as_bytes())?)
    }

    pub fn ask(&mut self, question: &Msg) -> Result<String> {
        self.show(&format!("{} ", question.in_lang(self.lang)))?;
        self.set_clock(0);
        Ok(self.line()?.unwrap_or_default())
    }

    /// The next line, or `None` once the clock has run out.
    pub fn line(&mut self) -> Result<Option<String>> {
        while !self.left.is_zero() {
            let warning = WARNINGS.map(Duration::from_secs).into_iter().find(|it| *it < self.left);
            let (since, until) = (Instant::now(), warning.unwrap_or_default());
            let line = self.lines.recv_timeout(self.left - until);
            self.left = until.max(self.left.saturating_sub(since.elapsed()));
            ensure!(line != Err(Disconnected), "the input ended before the match did");
            if let Ok(line) = line {
                return Ok(Some(line));
            }
            self.show("\n")?;
            if warning.is_some() {
                self.say(&WORDING.msg("hurry").with("seconds", until.as_secs()))?;
            }
        }
        // A half-typed line would become the answer to the next question.
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        Ok(None)
    }
}
