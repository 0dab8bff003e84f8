//! The one reply that each command gets, and the order of lines around it.

use std::sync::Arc;

use super::WORDING;
use super::client::Client;
use crate::wire::{ErrorCode, Line, Msg, Page, Refusal};

/// What a command's handler returns. One that refuses has changed nothing.
pub type Handled = Result<Answer, Refusal>;

type Compose = Box<dyn FnOnce(&mut Page<'_>) + Send>;

pub enum Answer {
    /// The `OK` line, and what follows it with nothing in between.
    Now(Line, Option<Compose>),
    /// Hands the reply on to whoever will send it.
    Later(Box<dyn FnOnce(Reply) + Send>),
}

impl Answer {
    pub fn ok() -> Answer {
        Answer::line(Line::ok())
    }

    /// `OK`, which a person reads as `msg`.
    pub fn says(msg: Msg) -> Answer {
        Answer::line(Line::ok().reads(msg))
    }

    pub fn line(ok: Line) -> Answer {
        Answer::Now(ok, None)
    }

    pub fn lines(ok: Line, rest: impl FnOnce(&mut Page<'_>) + Send + 'static) -> Answer {
        Answer::Now(ok, Some(Box::new(rest)))
    }

    pub fn later(hand_on: impl FnOnce(Reply) + Send + 'static) -> Answer {
        Answer::Later(Box::new(hand_on))
    }
}

/// Keeps a client's next command waiting, while the consequences of its last are still to come.
pub struct Hold(Arc<Client>);

impl Hold {
    pub fn new(client: &Arc<Client>) -> Hold {
        client.outbox.hold_input();
        Hold(client.clone())
    }

    pub fn client(&self) -> &Arc<Client> {
        &self.0
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.outbox.release_input();
    }
}

/// The right to answer one command. The client's next command waits until it is used.
pub struct Reply {
    hold: Hold,
    verb: &'static str,
    is_sent: bool,
}

impl Reply {
    pub fn new(client: &Arc<Client>, verb: &'static str) -> Reply {
        Reply { hold: Hold::new(client), verb, is_sent: false }
    }

    pub fn client(&self) -> &Arc<Client> {
        self.hold.client()
    }

    pub fn send(self, handled: Handled) {
        self.send_after(|| handled);
    }

    /// Runs a handler, and puts its answer ahead of whatever else it sent to this client.
    pub fn send_after(mut self, handler: impl FnOnce() -> Handled) {
        let mark = self.client().outbox.mark();
        match handler() {
            Ok(Answer::Later(hand_on)) => return hand_on(self),
            Ok(Answer::Now(ok, rest)) => {
                self.client().activity().errors_in_a_row = 0;
                self.client().outbox.insert(mark, |page| {
                    page.line(&ok.answering(self.verb));
                    rest.into_iter().for_each(|compose| compose(page));
                });
            }
            Err(refusal) => self.client().refuse(refusal),
        }
        self.is_sent = true;
    }
}

impl Drop for Reply {
    /// Even a command whose handler panicked gets its one reply.
    fn drop(&mut self) {
        if !self.is_sent {
            self.client().refuse(fault());
        }
    }
}

pub fn fault() -> Refusal {
    ErrorCode::Unavailable.because(WORDING.msg("fault"))
}
