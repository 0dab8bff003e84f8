//! The command line: flags, start-up and shutdown.

mod address;
mod backup;
mod check;
mod class_import;
mod confinement;
mod data;
mod export;
#[cfg(target_os = "linux")]
mod file_manager;
mod language;
mod league;
mod list_file;
mod marker;
mod offline;
mod roster;
mod runner;
mod runtime;
mod serve;
mod window;
mod words;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

use self::data::DataFolder;
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();

/// A classroom game server: Mastermind, shar-o and Verbosity over netcat or a browser.
///
/// With no command, recess serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default)
    Serve(serve::Flags),
    /// Play at this console, with no server
    Play(offline::Flags),
    /// Play the Mastermind or Verbosity programs that pupils wrote, and check them against the assignment
    Check(check::Flags),
    /// Show the teacher's key, for ADMIN and the web desk
    Key(DataFolder),
    /// Copy the records and the teacher's key into one file; works while the server runs
    Backup(backup::Flags),
    /// Put a backup in place of the records, which are kept beside it
    Restore(backup::Flags),
    /// Make or update a class from its list, and print its slips; works while the server runs
    Roster(roster::Flags),
    /// Show how a word list is read: each secret with its clues
    Words(words::Flags),
    /// Write results, standings, marks or whole games to a file; works while the server runs
    Export(export::Flags),
    /// Mark a class's bots: build them, play them, and write marks and a report
    League(league::Flags),
    /// Marks programs for another recess
    #[command(hide = true)]
    Marker,
    /// Runs one program for another recess
    #[command(hide = true)]
    Runner,
    /// Starts pupils' programs for another recess
    #[cfg(unix)]
    #[command(hide = true)]
    Warden,
}

pub fn run() -> ExitCode {
    #[cfg(target_os = "linux")]
    if file_manager::ran_in_a_window() {
        return ExitCode::SUCCESS;
    }
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if matches!(help.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            help.exit()
        }
        Err(error) => return fail(&one_line(&error), 2),
    };
    let done = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(flags) => serve::run(flags),
        Command::Play(flags) => offline::run(flags),
        Command::Check(flags) => check::run(flags),
        Command::Key(data) => data.show_key(),
        Command::Backup(flags) => backup::back_up(&flags),
        Command::Restore(flags) => backup::restore(&flags),
        Command::Roster(flags) => roster::run(&flags),
        Command::Words(flags) => words::show(&flags),
        Command::Export(flags) => export::run(&flags),
        Command::League(flags) => league::run(flags),
        Command::Marker => marker::mark_as_child(),
        Command::Runner => runner::run(),
        #[cfg(unix)]
        Command::Warden => crate::marking::serve_as_warden(),
    };
    match done {
        // Whoever was reading, `head` for one, has seen enough.
        Err(error) if !is_broken_pipe(&error) => fail(&format!("{error:#}"), 1),
        _ => ExitCode::SUCCESS,
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(std::io::Error::kind);
    kind == Some(std::io::ErrorKind::BrokenPipe)
}

/// What clap says before its usage block, tips included.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let is_cause =
        |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more information");
    let words = text
        .trim_start_matches("error: ")
        .lines()
        .take_while(is_cause)
        .flat_map(str::split_whitespace);
    format!("{} (see recess --help)", words.collect::<Vec<_>>().join(" ").replace(" tip:", ";"))
}

fn fail(message: &str, status: u8) -> ExitCode {
    let _ = writeln!(std::io::stderr(), "recess: {message}");
    // A double-click gives no arguments, and on Windows a window that closes with the program.
    if cfg!(windows) && std::env::args_os().len() == 1 && std::io::stdin().is_terminal() {
        let _ = writeln!(std::io::stderr(), "{}", WORDING.msg("press-to-close").for_window());
        let _ = std::io::stdin().read_line(&mut String::new());
    }
    ExitCode::from(status)
}
