//! Starting and stopping.

use std::net::TcpListener;

use crate::harness::{Server, recess};

/// Runs a command that must fail, and returns its one line.
#[track_caller]
pub fn complaint(command: &mut std::process::Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{:?} {text}", output.status);
    assert!(text.starts_with("recess: ") && text.lines().count() == 1, "{text}");
    assert!(output.stdout.is_empty());
    text
}

#[cfg(unix)]
pub fn send_signal(server: &Server, signal: &str) {
    let kill = format!("kill -{signal} {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[cfg(unix)]
pub fn stop(server: &mut Server, signal: &str) {
    send_signal(server, signal);
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}

#[cfg(unix)]
#[test]
fn a_signal_says_bye_to_everyone_and_exits_with_success() {
    crate::harness::undo_nohup();
    for signal in ["INT", "TERM", "HUP"] {
        let mut server = Server::start();
        let [playing] = server.table(["ada"], "mastermind game");
        let [waiting] = server.table(["bob"], "sharo");
        let mut watching = server.guest();
        watching.ok("WATCH game");
        let clients = [playing, waiting, watching, server.guest()];
        let mut not_reading = server.guest();
        not_reading.send_bytes("HELP\n".repeat(2000).as_bytes());

        stop(&mut server, signal);
        for mut client in clients {
            assert_eq!(client.until("BYE"), "BYE reason=shutdown");
            assert_eq!(client.try_line(), None);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_restart_has_its_port_back_at_once_and_a_stop_leaves_one_database_file() {
    let mut server = Server::start();
    let [mut ada] = server.table(["ada"], "mastermind");
    ada.play_out();
    drop(ada);
    stop(&mut server, "TERM");
    assert!(!server.folder().join("recess.db-wal").exists());

    let mut again = recess();
    again.args(["--bind", "127.0.0.1", "--web-port", "0", "--port", &server.port.to_string()]);
    again.arg("--data").arg(server.folder());
    assert_eq!(Server::spawn(again, server.data.clone()).bot("ada").rows("HISTORY").len(), 1);
}

#[test]
fn a_port_in_use_is_one_line_that_names_its_flag() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let data = tempfile::tempdir().unwrap();
    for (flag, other) in [("--port", "--web-port"), ("--web-port", "--port")] {
        let flags = ["--bind", "127.0.0.1", flag, &port, other, "0", "--data"];
        let line = complaint(recess().args(flags).arg(data.path()));
        assert!(line.contains(&format!("port {port} is in use")) && line.contains(flag), "{line}");
    }
}

#[test]
fn a_bad_flag_is_one_line_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    for (flags, wanted) in [
        ("--prot 1", "--port"),
        ("--port 70000", "--port"),
        ("--port", "--port"),
        ("--web-port no", "or off"),
        ("--bind 127.0.0.1:7777", "the port goes in --port"),
        ("--lang fr", "en or it"),
        ("--max-connections 0", "--max-connections"),
        ("--max-per-address many", "--max-per-address"),
        ("sevre", "serve"),
        ("--bind 127.0.0.1 --port 0 --data file", "--data"),
        ("--bind 127.0.0.1 --port 0 --data new --roster missing.csv", "missing.csv"),
        ("--bind 127.0.0.1 --port 0 --data new --words missing.txt", "missing.txt"),
        ("export --data nowhere", "no records"),
    ] {
        let line = complaint(recess().current_dir(&folder).args(flags.split(' ')));
        assert!(line.contains(wanted), "{flags}: {line}");
    }
}

#[test]
fn help_and_version_succeed() {
    let printed = |flag| {
        let output = recess().arg(flag).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(printed("--version").trim(), concat!("recess ", env!("CARGO_PKG_VERSION")));
    let help = printed("--help");
    for word in ["export", "--data", "--max-connections", "20000", "--max-per-address"] {
        assert!(help.contains(word), "{word}");
    }
}

#[test]
fn with_no_address_given_both_loopbacks_reach_it() {
    use std::io::{BufRead, BufReader};

    let data = std::sync::Arc::new(tempfile::tempdir().unwrap());
    let mut command = recess();
    command.args(["--port", "0", "--data"]).arg(data.path());
    let server = Server::spawn(command, data);
    assert_eq!(server.connect().line(), "RECESS 1");
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    if has_ipv6 {
        let stream = std::net::TcpStream::connect(("::1", server.port)).unwrap();
        assert_eq!(BufReader::new(stream).lines().next().unwrap().unwrap(), "RECESS 1");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_blocked_console_stalls_neither_play_nor_the_exit() {
    use std::io::Write;
    use std::net::{SocketAddr, TcpStream};
    use std::os::fd::OwnedFd;

    use socket2::{Domain, Socket, Type};

    let (mut console, _never_read) = std::os::unix::net::UnixStream::pair().unwrap();
    console.set_nonblocking(true).unwrap();
    while console.write(b"full").is_ok() {}
    console.set_nonblocking(false).unwrap();

    // The banner cannot be read, so a port is reserved here, bound but not listening.
    let reserved = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    reserved.set_reuse_address(true).unwrap();
    reserved.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
    let port = reserved.local_addr().unwrap().as_socket().unwrap().port();

    let data = std::sync::Arc::new(tempfile::tempdir().unwrap());
    let process = recess()
        .args(["--bind", "127.0.0.1", "--web-port", "off", "--port", &port.to_string(), "--data"])
        .arg(data.path())
        .stdout(OwnedFd::from(console.try_clone().unwrap()))
        .stderr(OwnedFd::from(console))
        .spawn()
        .unwrap();
    let mut server = Server { process, port, web_port: 0, data, banner: None };
    crate::limits::eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());

    // The desk logs each of its commands, and this is more than the log holds.
    let mut teacher = server.teacher();
    (0..1500).for_each(|_| drop(teacher.ok("SECRETS any")));
    let [mut ada] = server.table(["ada"], "mastermind");
    assert_eq!(ada.play_out().get("id"), "1");
    stop(&mut server, "TERM");
}

#[cfg(target_os = "linux")]
#[test]
fn under_nohup_a_closed_window_does_not_stop_it() {
    let data = std::sync::Arc::new(tempfile::tempdir().unwrap());
    let mut command = std::process::Command::new("nohup");
    command.args([env!("CARGO_BIN_EXE_recess"), "--bind", "127.0.0.1", "--port", "0", "--data"]);
    command.arg(data.path()).stderr(std::process::Stdio::null());
    let server = Server::spawn(command, data);
    send_signal(&server, "HUP");
    let [mut ada] = server.table(["ada"], "mastermind");
    assert_eq!(ada.play_out().get("id"), "1");
}
