//! A classroom game server. docs/architecture.md is the map.

mod assessor;
mod check;
mod classes;
mod cli;
mod course;
mod engine;
mod files;
mod games;
mod league;
mod marking;
mod players;
mod server;
mod signals;
mod store;
mod table;
mod text;
mod transport;
mod web_files;
mod wire;

/// Quicker than the system's allocator at the many small lines and messages of a move.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
