//! Pipes on Unix, where one call waits for all of a table's.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};

use super::printed::{CHUNK, Printed};
use crate::marking::Streams;

pub struct Pipes {
    pub printed: Printed,
    input: Option<PipeWriter>,
    unsent: Vec<u8>,
    output: PipeReader,
    errors: Option<PipeReader>,
}

enum Stream {
    Input,
    Output,
    Errors,
}

impl Pipes {
    pub fn new() -> io::Result<(Pipes, Streams)> {
        let (their_input, input) = io::pipe()?;
        let (output, their_output) = io::pipe()?;
        let (errors, their_errors) = io::pipe()?;
        rustix::io::ioctl_fionbio(&input, true)?;
        let (input, errors) = (Some(input), Some(errors));
        let pipes =
            Pipes { printed: Printed::default(), input, unsent: Vec::new(), output, errors };
        let (input, output, errors) =
            (their_input.into(), their_output.into(), their_errors.into());
        Ok((pipes, Streams { input, output, errors }))
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
        match self
            .input
            .as_mut()
            .filter(|_| !self.unsent.is_empty())
            .map(|it| it.write(&self.unsent))
        {
            Some(Ok(sent)) => drop(self.unsent.drain(..sent)),
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => {}
            _ => self.unsent.clear(),
        }
    }

    pub fn is_all_sent(&self) -> bool {
        self.unsent.is_empty()
    }

    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// Waits up to `patience` for any of these programs, and says whether anything happened.
    pub fn wait(all: &mut [&mut Pipes], patience: Duration) -> io::Result<bool> {
        let (mut polled, mut streams) = (Vec::new(), Vec::new());
        for (index, pipes) in all.iter().enumerate() {
            if let Some(input) = pipes.input.as_ref().filter(|_| !pipes.unsent.is_empty()) {
                polled.push(PollFd::new(input, PollFlags::OUT));
                streams.push((index, Stream::Input));
            }
            if let Some(errors) = &pipes.errors {
                polled.push(PollFd::new(errors, PollFlags::IN));
                streams.push((index, Stream::Errors));
            }
            if pipes.printed.wants_output() {
                polled.push(PollFd::new(&pipes.output, PollFlags::IN));
                streams.push((index, Stream::Output));
            }
        }
        let patience = Timespec::try_from(patience).map_err(io::Error::other)?;
        let ready =
            rustix::io::retry_on_intr(|| rustix::event::poll(&mut polled, Some(&patience)))?;
        let mut is_ready = polled.iter().map(|polled| !polled.revents().is_empty());
        streams.retain(|_| is_ready.next() == Some(true));
        for (index, stream) in streams {
            all[index].serve(stream)?;
        }
        Ok(ready > 0)
    }

    fn serve(&mut self, stream: Stream) -> io::Result<()> {
        let mut bytes = [0; CHUNK];
        match (stream, &mut self.errors) {
            (Stream::Input, _) => self.send(&[]),
            (Stream::Output, _) => {
                let count = self.output.read(&mut bytes)?;
                self.printed.add_output(&bytes[..count]);
            }
            (Stream::Errors, errors) => {
                match errors.as_mut().map(|it| it.read(&mut bytes)).transpose()? {
                    Some(count @ 1..) => self.printed.add_errors(&bytes[..count]),
                    _ => *errors = None,
                }
            }
        }
        Ok(())
    }
}
