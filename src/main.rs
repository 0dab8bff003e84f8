//! A classroom game server. docs/architecture.md is the map: each module imports only those that
//! stand after it in the order cli, transport, server, store, games, engine, wire, files.

mod cli;
mod engine;
mod files;
mod games;
mod marking;
mod server;
mod store;
mod transport;
mod wire;

fn main() -> std::process::ExitCode {
    cli::run()
}
