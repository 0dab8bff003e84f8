//! A Linux file manager runs a program with no window, where a server could be neither seen nor
//! stopped. So it starts again in one.

use std::env;
use std::fs::{File, read_dir, read_link, read_to_string};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use regex::regex;
use rustix::process::{Pid, getsid};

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

/// A script or a service must get the server that it started, so only clear signs count.
fn is_double_click() -> bool {
    env::args_os().len() == 1
        && File::open("/dev/tty").is_err()
        && (is_beside_a_file_manager() || is_application_unit())
}

/// Most file managers disown what they start, but it keeps their session and their output.
fn is_beside_a_file_manager() -> bool {
    let output = |process: &Path| read_link(process.join("fd/1")).ok();
    let own = (getsid(None).ok(), output(Path::new("/proc/self")));
    read_dir("/proc").into_iter().flatten().flatten().any(|entry| {
        let name = read_to_string(entry.path().join("comm")).unwrap_or_default().to_lowercase();
        let id = entry.file_name().to_str().and_then(|it| Pid::from_raw(it.parse().ok()?));
        FILE_MANAGERS.contains(&name.trim()) && (getsid(id).ok(), output(&entry.path())) == own
    })
}

/// KDE has systemd start each program, as `app-NAME@RANDOM.service`.
fn is_application_unit() -> bool {
    let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
    env::var("SYSTEMD_EXEC_PID") == Ok(std::process::id().to_string())
        && regex!(r"(?m)/app-[^/@]+@[0-9a-f]{32}\.service$").is_match(&groups)
}
