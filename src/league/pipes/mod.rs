//! A program's three pipes, on which we never block.

#[cfg(unix)]
mod polled;
mod printed;
#[cfg(not(unix))]
mod threaded;

#[cfg(unix)]
pub use polled::Pipes;
#[cfg(not(unix))]
pub use threaded::Pipes;
