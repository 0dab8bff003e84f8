//! A pupil's game in the check's terminal, with a person at the keyboard.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::WORDING;
use super::seeder::Seeder;
use super::subject::Subject;
use super::terminal::{END_OF_INPUT, Pty, files_in, legible};
use crate::course::{Upload, WorkFile};
use crate::marking::{Ending, Process, Program, Sandbox, Scratch, Submission};
use crate::text::visible;
use crate::wire::{Lang, Msg};

const MOST_COMPUTING: Duration = Duration::from_secs(20);
const MOST_PRINTED: usize = 1 << 20;
/// A terminal holds no longer line.
const LONGEST_LINE: usize = 1000;
const LISTEN_FOR: Duration = Duration::from_millis(15);
const LOOK_EVERY: Duration = Duration::from_millis(300);

pub struct ByHand<'a> {
    // In this order, so that the program is gone before its folder is emptied.
    process: Process<'a>,
    folder: Scratch<'a>,
    program: &'a Program,
    pty: Pty,
    printed: usize,
    looked: Instant,
    /// As they were last told.
    files: Vec<(String, String)>,
}

#[derive(Default)]
pub struct News {
    pub printed: String,
    /// Those in its folder, if they have changed.
    pub files: Option<Vec<(String, String)>>,
    pub ending: Option<Result<(), Msg>>,
}

impl ByHand<'_> {
    /// Starts the program with `inputs` in its folder, and hands it to `play`.
    pub fn run(
        sandbox: &Sandbox,
        (submission, program): (&Submission, &Program),
        inputs: &[WorkFile],
        play: impl FnOnce(&mut ByHand<'_>) -> Result<()>,
    ) -> Result<()> {
        let seeder = Seeder::new(sandbox)?;
        let subject = Subject::new(&seeder, submission, program);
        let folder = subject.folder(true)?;
        for input in inputs {
            // An empty file is an input too, so only its name is vetted.
            let name = WorkFile { path: input.path.clone(), bytes: vec![0] };
            Upload::new(vec![name]).map_err(|why| anyhow!(why.in_lang(Lang::En)))?;
            let path = folder.path().join(&input.path);
            // It may be a link to the submission's own.
            let _ = fs::remove_file(&path);
            fs::write(path, &input.bytes)?;
        }
        let ((pty, streams), files) = (Pty::open()?, files_in(folder.path(), 1));
        let process = sandbox.start(&subject.launch(&folder), folder.path(), streams)?;
        play(&mut ByHand {
            process,
            folder,
            program,
            pty,
            printed: 0,
            looked: Instant::now(),
            files,
        })
    }

    /// With no line, ends its input.
    pub fn type_in(&self, line: Option<&str>) {
        let Some(line) = line else { return self.pty.press(&[END_OF_INPUT]) };
        let keys = visible(line).replace('\n', "");
        self.pty
            .press(keys.chars().take(LONGEST_LINE).chain(['\n']).collect::<String>().as_bytes());
    }

    /// Waits a moment for it.
    pub fn listen(&mut self) -> News {
        let (ending, mut output) = (self.process.ending(), Vec::new());
        self.pty.collect(LISTEN_FOR, &mut output, MOST_PRINTED / 16);
        self.printed += output.len();
        let printed = self.program.readable(legible(&output).as_bytes());
        let mut news = News { printed, ..News::default() };
        if self.looked.elapsed() < LOOK_EVERY && ending.is_none() && self.printed <= MOST_PRINTED {
            return news;
        }
        self.looked = Instant::now();
        let files = files_in(self.folder.path(), 1);
        if files != self.files {
            self.files.clone_from(&files);
            news.files = Some(files);
        }
        let is_endless =
            self.printed > MOST_PRINTED || self.process.activity().computed > MOST_COMPUTING;
        news.ending = match ending {
            _ if is_endless => Some(Err(WORDING.msg("endless"))),
            // What it printed last may not all be read yet.
            Some(_) if !output.is_empty() => None,
            Some(Ending::Exited(_)) => Some(Ok(())),
            Some(other) => Some(Err(WORDING.msg("ended-badly").with("how", other.in_words()))),
            None => None,
        };
        news
    }
}
