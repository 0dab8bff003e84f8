//! A Linux file manager runs a program with no window, where a server could be neither seen nor
//! stopped. So it starts again in one.

use std::env;
use std::fs::{File, read_link};
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::WORDING;
use super::window::language_of_the_computer;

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

/// Returns only if the server is to run as it was started.
pub fn move_to_a_window() {
    let Some(program) = env::current_exe().ok().filter(|_| is_double_click()) else { return };
    let prompt = WORDING.msg("press-to-close").in_lang(language_of_the_computer());
    for words in TERMINALS {
        let mut terminal = Command::new(words[0]);
        terminal.args(&words[1..]).args(["sh", "-c", RUN_AND_WAIT_IF_FAILED]);
        let _not_installed = terminal.arg(&program).arg(&prompt).exec();
    }
}

/// Nothing says so outright, so whatever could be a script or a service is ruled out.
fn is_double_click() -> bool {
    let is_set = |name: &str| env::var_os(name).is_some_and(|it| !it.is_empty());
    let stream = |number: u8| read_link(format!("/proc/self/fd/{number}")).unwrap_or_default();
    let is_service = env::var("SYSTEMD_EXEC_PID") == Ok(std::process::id().to_string());
    env::args_os().len() == 1
        && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))
        && !is_service
        && File::open("/dev/tty").is_err()
        && stream(0).as_os_str() == "/dev/null"
        && is_unread(&stream(1).to_string_lossy(), is_set("JOURNAL_STREAM"))
}

/// Whether `output` is where a desktop sends that of its programs: nowhere, or to its own log.
fn is_unread(output: &str, has_journal: bool) -> bool {
    let logs = ["/.xsession-errors", "-session.log", "/lxsession/"];
    output == "/dev/null"
        || has_journal && output.starts_with("socket:")
        || logs.iter().any(|log| output.contains(log))
}

#[cfg(test)]
mod tests {
    use super::is_unread;

    #[test]
    fn output_that_a_script_may_be_reading_is_left_to_it() {
        assert!(is_unread("/home/ada/.xsession-errors", false) && is_unread("socket:[7]", true));
        for output in ["pipe:[7]", "socket:[7]", "/home/ada/session.log", "/dev/pts/1", ""] {
            assert!(!is_unread(output, false), "{output}");
        }
    }
}
