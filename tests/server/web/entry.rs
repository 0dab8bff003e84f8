//! The server's window, on a terminal, and with a browser that only notes its link.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::Arc;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use super::send;
use crate::harness::{Server, recess};
use crate::limits::eventually;

const NOBODY: u32 = 65534;

/// The server, and its keyboard.
fn in_a_window(flags: &[&str]) -> (Server, File) {
    let data = Arc::new(tempfile::tempdir().unwrap());
    let opener = data.path().join("xdg-open");
    fs::write(&opener, "#!/bin/sh\necho \"$1\" > \"$0.link\"\n").unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o700)).unwrap();
    let how = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let keyboard = openpt(how).unwrap();
    unlockpt(&keyboard).unwrap();
    let mut command = recess();
    command.args(["--port", "0", "--data"]).arg(data.path()).args(flags).env("PATH", data.path());
    command.stdin(ioctl_tiocgptpeer(&keyboard, how).unwrap());
    command.stderr(File::create(data.path().join("log")).unwrap());
    (Server::spawn(command, data), keyboard.into())
}

#[test]
fn enter_gives_the_key_once_and_only_to_our_own_account_and_page() {
    needs!(Program("curl"));
    let (server, mut keyboard) = in_a_window(&[]);
    keyboard.write_all(b"\n").unwrap();
    let noted = server.folder().join("xdg-open.link");
    let link = eventually(|| fs::read_to_string(&noted).ok().filter(|it| it.ends_with('\n')));
    let own = format!("127.0.0.1:{}", server.web_port);
    let ticket = link.trim().strip_prefix(&format!("http://{own}/desk#ticket=")).unwrap();
    let enter = |host: &str, origin: &str, ticket: &str| {
        let head =
            format!("Host: {host}\r\nOrigin: http://{origin}\r\nAuthorization: Bearer {ticket}");
        send(server.web_port, &format!("POST /desk/enter HTTP/1.1\r\n{head}\r\n\r\n"))
    };

    assert_eq!(enter(&own, &own, "aaaa-bbbb-cccc").status, 403);
    assert_eq!(enter(&own, "pupil.example", ticket).status, 403);
    assert_eq!(enter("pupil.example", "pupil.example", ticket).status, 403);
    server.guest().refused(&format!("ADMIN {ticket}"), "denied");
    // Only root can act as another user.
    if rustix::process::geteuid().is_root() {
        let mut curl = Command::new("curl");
        curl.args(["-s", "--noproxy", "*", "-X", "POST", "--oauth2-bearer", ticket]);
        let pupil = curl.arg(format!("http://{own}/desk/enter")).uid(NOBODY).output().unwrap();
        assert!(pupil.stdout.starts_with(b"Press Enter"), "{pupil:?}");
    }

    assert_eq!(enter(&own, &own, ticket).body, server.run(&["key"]).trim());
    assert_eq!(enter(&own, &own, ticket).status, 403);
}

#[test]
fn the_window_and_its_log_are_in_the_servers_language() {
    let (mut server, _keyboard) = in_a_window(&["--bind", "127.0.0.1", "--lang", "it"]);
    let mut banner = server.banner.take().unwrap().map(Result::unwrap);
    assert_eq!(banner.next().unwrap(), "Scrivilo alla lavagna.");
    assert!(banner.any(|line| line == "Premi Invio per aprire la cattedra."));
    server.teacher().ok("PAUSE");
    eventually(|| server.log().contains("cattedra: PAUSE").then_some(()));

    let mut second = recess();
    second.args(["--bind", "127.0.0.1", "--port", "0", "--lang", "it", "--data"]);
    assert!(crate::process::complaint(second.arg(server.folder())).contains("è in uso"));
}

/// What shows in the window, if there is one, when a program of this name runs `script`.
fn window_from(starter: &str, script: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let [starter, terminal] = [starter, "xdg-terminal-exec"].map(|it| folder.path().join(it));
    std::os::unix::fs::symlink("/bin/sh", &starter).unwrap();
    fs::write(&terminal, "#!/bin/sh\necho | \"$@\" > \"$0.screen\" 2>&1\n").unwrap();
    fs::set_permissions(&terminal, fs::Permissions::from_mode(0o700)).unwrap();
    let path = format!("{}:/usr/bin:/bin", folder.path().display());
    let mut session = Command::new("setsid");
    session.arg("--wait").arg(starter).args(["-c", &format!("{script}; true")]);
    session.arg(env!("CARGO_BIN_EXE_recess")).env_clear().current_dir(&folder);
    // No data folder can be made in a file, so every server fails as it starts.
    session.envs([("PATH", &*path), ("LANG", "it_IT.UTF-8")]).env("XDG_DATA_HOME", &terminal);
    session.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    assert!(session.status().unwrap().success());
    fs::read_to_string(terminal.with_extension("screen")).ok()
}

#[test]
fn only_a_file_managers_double_click_gets_a_window_and_that_keeps_an_error() {
    needs!(Program("setsid"));
    let screen = window_from("Thunar", r#""$0""#).unwrap();
    assert!(screen.starts_with("recess: ") && screen.contains("Invio per chiudere"), "{screen}");
    for (starter, script) in [
        ("cron", r#""$0""#),
        ("nautilus", r#""$0" serve"#),
        ("nautilus", r#"("$0" > log)"#),
        ("nautilus", r#"setsid --wait "$0""#),
    ] {
        assert_eq!(window_from(starter, script), None, "{starter}: {script}");
    }
}
