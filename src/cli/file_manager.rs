//! A Linux file manager runs a program with no window, where a server could be neither seen nor
//! stopped. So it starts again in one.

use std::env;
use std::fs::File;
use std::process::Command;

use procfs::process::{FDTarget, Process, all_processes};
use regex::regex;

use super::WORDING;
use super::window::language_of_the_computer;

const FILE_MANAGERS: [&str; 7] =
    ["caja", "dolphin", "nautilus", "nemo", "pcmanfm", "pcmanfm-qt", "thunar"];
/// Each with the flag that comes before a command. The first starts the user's own choice.
const TERMINALS: [&[&str]; 9] = [
    &["xdg-terminal-exec"],
    &["ptyxis", "--"],
    &["gnome-terminal", "--"],
    &["kgx", "--"],
    &["konsole", "-e"],
    &["xfce4-terminal", "-x"],
    &["mate-terminal", "-x"],
    &["x-terminal-emulator", "-e"],
    &["xterm", "-e"],
];
/// A window closes with its program, and would take an error along.
const RUN_AND_WAIT_IF_FAILED: &str = r#""$0" || { echo "$1"; read -r _; }"#;

/// Says whether the server has run in a window, and so is not to run here.
pub fn ran_in_a_window() -> bool {
    let Some(program) = env::current_exe().ok().filter(|_| is_double_click()) else { return false };
    let prompt = WORDING.msg("press-to-close").in_lang(language_of_the_computer());
    TERMINALS.into_iter().any(|words| {
        let mut terminal = Command::new(words[0]);
        terminal.args(&words[1..]).args(["sh", "-c", RUN_AND_WAIT_IF_FAILED]);
        terminal.arg(&program).arg(&prompt).status().is_ok()
    })
}

/// A script or a service must get the server that it started, so only clear signs count.
fn is_double_click() -> bool {
    env::args_os().len() == 1
        && File::open("/dev/tty").is_err()
        && (is_beside_a_file_manager() || is_application_unit())
}

/// Most file managers disown what they start, but it keeps their session and their output.
fn is_beside_a_file_manager() -> bool {
    let Some(own) = Process::myself().ok().and_then(session_and_output) else { return false };
    let is_file_manager = |process: &Process| {
        process.stat().is_ok_and(|stat| FILE_MANAGERS.contains(&stat.comm.to_lowercase().as_str()))
    };
    let processes = all_processes().into_iter().flatten().flatten();
    processes.filter(is_file_manager).filter_map(session_and_output).any(|it| it == own)
}

fn session_and_output(process: Process) -> Option<(i32, FDTarget)> {
    Some((process.stat().ok()?.session, process.fd_from_fd(1).ok()?.target))
}

/// KDE has systemd start each program, as `app-NAME@RANDOM.service`.
fn is_application_unit() -> bool {
    let groups = Process::myself().and_then(|us| us.cgroups());
    let unit = regex!(r"/app-[^/@]+@[0-9a-f]{32}\.service$");
    env::var("SYSTEMD_EXEC_PID") == Ok(std::process::id().to_string())
        && groups.into_iter().flatten().any(|group| unit.is_match(&group.pathname))
}
