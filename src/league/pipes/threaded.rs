//! Pipes on Windows, which cannot be polled, and so have a thread each.

use std::io::{self, PipeReader, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::printed::{CHUNK, Printed};
use crate::marking::Streams;

pub struct Pipes {
    pub printed: Printed,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
}

impl Pipes {
    pub fn new() -> io::Result<(Pipes, Streams)> {
        let (their_input, mut writer) = io::pipe()?;
        let (output, their_output) = io::pipe()?;
        let (errors, their_errors) = io::pipe()?;
        let (input, unsent) = mpsc::channel::<Vec<u8>>();
        thread::Builder::new()
            .spawn(move || unsent.iter().try_for_each(|bytes| writer.write_all(&bytes)))?;
        let (output, errors) = (listen(output)?, listen(errors)?);
        let pipes = Pipes { printed: Printed::default(), input: Some(input), output, errors };
        let (input, output, errors) =
            (their_input.into(), their_output.into(), their_errors.into());
        Ok((pipes, Streams { input, output, errors }))
    }

    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(input) = &self.input {
            let _ = input.send(bytes.to_vec());
        }
    }

    /// Here that cannot be known.
    pub fn is_all_sent(&self) -> bool {
        false
    }

    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// Waits up to `patience` for any of these programs, and says whether anything happened.
    pub fn wait(all: &mut [&mut Pipes], patience: Duration) -> io::Result<bool> {
        let mut take_all =
            || all.iter_mut().map(|pipes| usize::from(pipes.take())).sum::<usize>() > 0;
        if take_all() {
            return Ok(true);
        }
        thread::park_timeout(patience);
        Ok(take_all())
    }

    fn take(&mut self) -> bool {
        let errors = self.errors.try_recv().ok();
        let output = self.printed.wants_output().then(|| self.output.try_recv().ok()).flatten();
        if let Some(bytes) = &errors {
            self.printed.add_errors(bytes);
        }
        if let Some(bytes) = &output {
            self.printed.add_output(bytes);
        }
        errors.is_some() || output.is_some()
    }
}

/// Passes on what comes, and no bytes at the end. Each piece wakes the thread that called this.
fn listen(mut pipe: PipeReader) -> io::Result<Receiver<Vec<u8>>> {
    let (pieces, receiver) = mpsc::sync_channel(1);
    let listener = thread::current();
    thread::Builder::new().spawn(move || {
        let mut bytes = [0; CHUNK];
        loop {
            let count = pipe.read(&mut bytes).unwrap_or(0);
            let is_wanted = pieces.send(bytes[..count].to_vec()).is_ok();
            listener.unpark();
            if count == 0 || !is_wanted {
                return;
            }
        }
    })?;
    Ok(receiver)
}
