//! The ways in: TCP, the web page's WebSocket, and the program's own console. Each is a stream of
//! bytes for the same session code.

pub mod console;
mod decoder;
mod gate;
pub mod hosted;
mod stream;
pub mod tcp;
mod telnet_synch;
pub mod web;

pub use self::gate::Gate;
#[cfg(test)]
pub use self::stream::{StreamOptions, converse};
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
