//! What a program has printed, and we have yet to use.

/// Of standard error, this much is kept, from its end.
const ERROR_BYTES_KEPT: usize = 4000;
pub const CHUNK: usize = 1 << 14;

#[derive(Default)]
pub struct Printed {
    /// Whoever reads it takes it out.
    pub output: Vec<u8>,
    pub output_has_ended: bool,
    errors: Vec<u8>,
    /// On both streams.
    pub total: u64,
}

impl Printed {
    /// No bytes are the end.
    pub(super) fn add_output(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        self.output.extend_from_slice(bytes);
        self.output_has_ended |= bytes.is_empty();
    }

    pub(super) fn add_errors(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        self.errors.extend_from_slice(bytes);
        self.errors.drain(..self.errors.len().saturating_sub(ERROR_BYTES_KEPT));
    }

    pub fn skip_blanks(&mut self) {
        self.output.drain(..self.output.len() - self.output.trim_ascii_start().len());
    }

    pub fn last_errors(&self) -> &[u8] {
        &self.errors
    }

    pub fn forget_errors(&mut self) {
        self.errors.clear();
    }

    /// More is read only when what is here has been used, so that a flood waits in the pipe.
    pub(super) fn wants_output(&self) -> bool {
        !self.output_has_ended && !self.output.contains(&b'\n') && self.output.len() < CHUNK
    }
}
