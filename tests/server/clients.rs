//! Real terminal programs, each through a whole game. They are Debian's netcat-openbsd,
//! netcat-traditional, ncat, busybox, inetutils-telnet and putty-tools.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;

use crate::harness::{PATIENCE, Server};

/// What a person waits to read, and what they then type.
const GAME: &[(&str, &str)] = &[
    ("Type NAME", "NAME Niccolò"),
    ("Niccolò", "JOIN mastermind secret=4921"),
    ("Try 1", "2946"),
    ("1 strike 2 ball", "\x1b[A4922\x7f1"),
    ("4 strike 0 ball", ""),
    ("Play again?", "QUIT"),
];

fn plays_a_game(command: &str) {
    let server = Server::start();
    let command = command.replace("PORT", &server.port.to_string());
    let (program, args) = command.split_once(' ').unwrap();
    let mut client = Command::new(program)
        .args(args.split(' '))
        .env("HOME", server.folder())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap_or_else(|error| panic!("install {program}: {error}"));
    let (mut keyboard, output) = (client.stdin.take().unwrap(), client.stdout.take().unwrap());
    let (show, screen) = mpsc::channel();
    std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| show.send(line)));
    let read = |wanted: &str| loop {
        let line = screen.recv_timeout(PATIENCE).expect(wanted).expect("only text is shown");
        assert!(!line.contains("not a command"), "{line}");
        if line.contains(wanted) {
            break;
        }
    };

    for (wanted, typed) in GAME {
        read(wanted);
        writeln!(keyboard, "{typed}").unwrap();
    }
    read("Goodbye");
    drop(keyboard);
    client.wait().unwrap();
    assert_eq!(server.bot("Niccolò").rows("HISTORY")[0].get("score"), "2");
}

#[test]
fn openbsd_netcat() {
    needs!(Linux, Program("nc.openbsd"));
    plays_a_game("nc.openbsd 127.0.0.1 PORT");
}

#[test]
fn traditional_netcat() {
    needs!(Linux, Program("nc.traditional"));
    plays_a_game("nc.traditional -n 127.0.0.1 PORT");
}

#[test]
fn ncat() {
    needs!(Linux, Program("ncat"));
    plays_a_game("ncat 127.0.0.1 PORT");
}

#[test]
fn busybox_netcat() {
    needs!(Linux, Program("busybox"));
    plays_a_game("busybox nc 127.0.0.1 PORT");
}

#[test]
fn telnet() {
    needs!(Linux, Program("inetutils-telnet"));
    plays_a_game("inetutils-telnet 127.0.0.1 PORT");
}

#[test]
fn putty_in_raw_mode() {
    needs!(Linux, Program("plink"));
    plays_a_game("plink -raw -P PORT 127.0.0.1");
}

#[test]
fn putty_in_telnet_mode() {
    needs!(Linux, Program("plink"));
    plays_a_game("plink -telnet -P PORT 127.0.0.1");
}
