//! A command on its way to whoever answers it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::WORDING;
use super::client::Client;
use super::commands::Command;
use crate::wire::{ErrorCode, Line, Msg, Page, Refusal};

/// The client's next command waits until the last clone of this is dropped. So whoever holds one
/// while writing the reply and its consequences gets them onto the wire in order.
#[derive(Clone)]
pub struct Request(Arc<Details>);

pub struct Details {
    pub client: Arc<Client>,
    pub command: &'static Command,
    pub args: String,
    answered: AtomicBool,
}

impl Request {
    pub fn new(client: Arc<Client>, command: &'static Command, args: String) -> Request {
        client.outbox.set_answer_due(true);
        Request(Arc::new(Details { client, command, args, answered: AtomicBool::new(false) }))
    }

    pub fn ok_line(&self) -> Line {
        Line::ok(self.command.name)
    }

    pub fn ok(&self) {
        self.reply(|page| page.line(&self.ok_line()));
    }

    /// `OK`, which a person reads as `msg`.
    pub fn confirm(&self, msg: Msg) {
        self.reply(|page| page.line(&self.ok_line().reads(msg)));
    }

    /// `compose` must begin with the `OK` line.
    pub fn reply(&self, compose: impl FnOnce(&mut Page<'_>)) {
        self.answered.store(true, Ordering::Relaxed);
        self.client.state().errors_in_a_row = 0;
        self.client.outbox.write(compose);
    }

    /// Sends the refusal, if that is what a handler returned.
    pub fn conclude(&self, handled: Result<(), Refusal>) {
        if let Err(refusal) = handled {
            self.answered.store(true, Ordering::Relaxed);
            refuse(&self.client, refusal);
        }
    }
}

pub fn refuse(client: &Client, refusal: Refusal) {
    let mut state = client.state();
    state.errors_in_a_row = state.errors_in_a_row.saturating_add(1);
    drop(state);
    client.send(&refusal.line());
}

pub fn fault() -> Refusal {
    ErrorCode::Unavailable.because(WORDING.msg("fault"))
}

impl std::ops::Deref for Request {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl Drop for Details {
    fn drop(&mut self) {
        // Even a command whose handler panicked gets its one reply.
        if !*self.answered.get_mut() {
            refuse(&self.client, fault());
        }
        self.client.outbox.set_answer_due(false);
    }
}
