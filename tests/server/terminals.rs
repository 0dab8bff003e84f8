//! What classroom terminals send, and what they must be sent, over a real socket.

use std::io::Read;
use std::net::Shutdown;

use crate::harness::{Client, Server};

/// Sends `input`, closes the sending side, and returns all that came back.
fn exchange(client: &mut Client, input: &[u8]) -> Vec<u8> {
    client.send_bytes(input);
    client.stream.get_ref().shutdown(Shutdown::Write).unwrap();
    let mut output = Vec::new();
    client.stream.read_to_end(&mut output).unwrap();
    output
}

fn replies(server: &Server, input: &[u8]) -> String {
    String::from_utf8(exchange(&mut server.guest(), input)).unwrap()
}

/// The chat message that `input` amounts to.
#[track_caller]
fn said(server: &Server, input: &[u8]) -> String {
    let output = replies(server, input);
    assert!(output.starts_with("OK SAY\r\n") && output.lines().count() == 2, "{output:?}");
    output.split_once(" text=").unwrap().1.strip_suffix("\r\n").unwrap().to_owned()
}

#[test]
fn each_kind_of_line_end_ends_one_line() {
    let output = replies(&Server::start(), b"PING\nPING\r\nPING\r\0PING\rPING\n\r\n");
    assert_eq!(output, "OK PING\r\n".repeat(5));
}

#[test]
fn a_line_runs_at_its_cr_and_the_rest_of_its_end_may_come_later() {
    let server = Server::start();
    let mut client = server.guest();
    for packet in [&b"PING\r"[..], b"\nPING\r", b"\0PING\r"] {
        client.send_bytes(packet);
        assert_eq!(client.line(), "OK PING");
    }
}

#[test]
fn one_byte_a_packet_is_the_same_as_a_whole_line() {
    let server = Server::start();
    let (mut client, mut other) = (server.guest(), server.guest());
    for byte in "NAME Niccolò\r\n".bytes() {
        client.send_bytes(&[byte]);
        // A round trip, so that the server reads each byte on its own.
        other.ok("PING");
    }
    assert_eq!(client.line(), "OK NAME name=Niccolò");
}

#[test]
fn telnets_synch_leaves_nothing_in_the_next_line() {
    let server = Server::start();
    let mut client = server.guest();
    // The last byte of an urgent send is the urgent one, and clients differ in which that is.
    for (urgent, rest) in [(&b"\xff"[..], &b"\xf2PING\r\n"[..]), (b"\xff\xf2", b"PING\r\n")] {
        socket2::SockRef::from(client.stream.get_ref()).send_out_of_band(urgent).unwrap();
        client.send_bytes(rest);
        assert_eq!(client.line(), "OK PING");
    }
}

#[test]
fn puttys_offers_are_declined_and_its_first_command_works() {
    let hello =
        b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03";
    let declined =
        b"\xff\xfe\x1f\xff\xfe\x20\xff\xfe\x18\xff\xfe\x27\xff\xfc\x01\xff\xfe\x03\xff\xfc\x03";
    let refusals = b"\xff\xfc\x1f\xff\xfe\x01";
    let server = Server::start();
    let output = exchange(&mut server.connect(), &[&hello[..], refusals, b"MODE bot\r\n"].concat());
    let first_command = output.iter().position(|&byte| byte == 0xff).unwrap();
    assert_eq!(output[first_command..], [&declined[..], b"OK MODE\r\n"].concat());
}

#[test]
fn a_subnegotiation_is_skipped_up_to_a_bound() {
    let server = Server::start();
    assert_eq!(said(&server, b"SAY a\xff\xfa\x1f\x00\x0a\x00\x0d\xff\xf0b\n"), "ab");
    let endless = [&b"\xff\xfa"[..], &[b'x'; 20_000], b"\nPING\n"].concat();
    assert!(replies(&server, &endless).ends_with("\r\nOK PING\r\n"));
}

#[test]
fn ctrl_c_in_telnet_clears_the_line_and_is_answered_every_time() {
    let input = b"oops\xff\xf4\xff\xfd\x06oops\xff\xf4\xff\xfd\x06PING\r\n";
    let server = Server::start();
    assert_eq!(exchange(&mut server.guest(), input), b"\xff\xfc\x06\xff\xfc\x06OK PING\r\n");
}

#[test]
fn editing_keys_pasting_and_code_pages_all_give_clean_text() {
    let server = Server::start();
    let rows: &[(&[u8], &str)] = &[
        (b"SAY ab\x08c\x7fd\n", "ad"),
        ("SAY aè\x7f李\x08b\n".as_bytes(), "ab"),
        (b"\x7f\x7fSAY a\n", "a"),
        (b"oops\x15SAY a\n", "a"),
        (b"oops\x03SAY a\n", "a"),
        (b"oops\xff\xf8SAY a\n", "a"),
        (b"\x1b[ASAY a\x1bOD\x1b[1;5Cb\n", "ab"),
        (b"\x1b[200~SAY a\x1b[201~\n", "a"),
        (b"SAY a\x1b[\n", "a"),
        (b"SAY a\x1b\n", "a"),
        ("  SAY\ta   b\u{a0}c \t\n".as_bytes(), "a b c"),
        (b"SAY \xe0\xe8\xe9\xec\xf2\xf9\n", "àèéìòù"),
        (b"SAY \x85\x8a\x82\x8d\x95\x97\n", "àèéìòù"),
        ("SAY perche\u{301}\n".as_bytes(), "perché"),
    ];
    for (input, text) in rows {
        assert_eq!(said(&server, input), *text, "{}", input.escape_ascii());
    }
}

#[test]
fn invalid_utf8_never_disconnects() {
    let output = replies(&Server::start(), b"\xc3\x28\xf0\x9f\xc0\x80\nPING\n");
    assert!(output.starts_with("ERR unknown-command ") && output.ends_with("\r\nOK PING\r\n"));
}

#[test]
fn ctrl_d_quits_only_on_an_empty_line() {
    let server = Server::start();
    for input in [&b"\x04PING\n"[..], b"\xff\xecPING\n"] {
        assert_eq!(replies(&server, input), "OK QUIT\r\nBYE reason=quit\r\n");
    }
    assert_eq!(replies(&server, b"PI\x04NG\n"), "OK PING\r\n");
}

#[test]
fn a_byte_order_mark_is_dropped() {
    let server = Server::start();
    assert!(exchange(&mut server.connect(), b"\xef\xbb\xbfMODE bot\r\n").ends_with(b"OK MODE\r\n"));
}

#[test]
fn a_long_line_is_refused_once_and_the_connection_kept() {
    let server = Server::start();
    let mut client = server.guest();
    client.ok(&format!("PING {}", "x".repeat(1024 - 5)));
    client.refused(&format!("PING {}", "x".repeat(1025 - 5)), "line-too-long");

    client.send_bytes(&[b'x'; 2000]);
    assert!(client.line().starts_with("ERR line-too-long "));
    client.send_bytes(&vec![b'x'; 4 << 20]);
    assert_eq!(exchange(&mut client, b" QUIT\nPING\n"), b"OK PING\r\n");
}

#[test]
fn a_last_line_with_no_end_is_not_run() {
    let output = replies(&Server::start(), b"PING\nNAME ada");
    assert!(output.starts_with("OK PING\r\nERR unfinished-line text="), "{output}");
    assert_eq!(output.lines().count(), 2);
}

#[test]
fn the_wrong_kind_of_client_is_shown_the_way_and_runs_nothing() {
    let server = Server::start();
    let mut witness = server.guest();
    let web_port = server.web_port.to_string();
    let padded = format!("POST /{} HTTP/1.1\r\n", "x".repeat(3000));
    let rows: &[(&[u8], &str)] = &[
        (b"GET / HTTP/1.1\r\nHost: localhost\r\n", &web_port),
        (b"POST /play HTTP/1.1\r\n", &web_port),
        (padded.as_bytes(), &web_port),
        (b"\x16\x03\x01\x02\x00\x01", &web_port),
        (b"SSH-2.0-OpenSSH_9.2\r\n", "PuTTY"),
        (b"\xff\xfeP\0I\0N\0G\0\r\0\n\0", "UTF-8"),
    ];
    for (hello, pointer) in rows {
        let mut client = server.connect();
        client.send_bytes(&[hello, &b"\r\nSAY it ran\r\n"[..]].concat());
        let mut output = String::new();
        client.stream.read_to_string(&mut output).unwrap();
        assert!(output.contains(pointer), "{output}");
    }
    assert_eq!(witness.pending(), [] as [&str; 0]);
}

#[test]
fn the_servers_own_text_is_ascii_in_80_columns_with_cr_lf() {
    let server = Server::start();
    for lang in ["en", "it"] {
        let script = format!(
            "LANG {lang}\nNAME abcdefghijklmn{lang}\nCLAIM\nHELP\nHELP desk\nHELP JOIN\nnonsense\n\
             RULES mastermind\nRULES sharo\nRULES verbosity\nRULES exam\nRULES mastermind options\n\
             RULES sharo options\nRULES verbosity options\nJOIN sharo seconds=x\n\
             JOIN mastermind secret=4921\n1123\n2946\n4921\nWHY\nn\nJOIN mastermind\nGIVEUP\n\
             JOIN sharo bots=3 seed=1 start=C3,E3,H8,B9\nD3\nWHY\nE2\nWHO\nTABLES\nLEAVE\n\
             JOIN verbosity solo=yes turns=2 seed=1\nGUESS x\nGIVEUP\nGIVEUP\n\
             JOIN exam topic=moves\nANSWER -\nGIVEUP\nSTATS\nHISTORY\nTOP mastermind\nREPLAY 1\nQUIT\n"
        );
        let output = String::from_utf8(exchange(&mut server.connect(), script.as_bytes())).unwrap();
        assert!(output.starts_with("RECESS 1\r\n") && output.ends_with("\r\n"));
        for line in output.split("\r\n") {
            assert!(line.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{line:?}");
            assert!(line.len() <= 80, "{line:?}");
        }
    }
}

#[test]
fn colour_comes_only_when_asked_for() {
    let server = Server::start();
    let is_coloured = |script: &str| {
        let script = format!("{script}JOIN sharo bots=3\nQUIT\n");
        exchange(&mut server.connect(), script.as_bytes()).contains(&0x1b)
    };
    assert!(is_coloured("COLOR on\n"));
    assert!(!is_coloured(""));
}

#[test]
fn a_players_text_carries_no_controls_and_cannot_pass_for_the_servers() {
    let server = Server::start();
    let mut reader = server.connect();
    reader.send("PING");
    reader.until("The server is here");
    let mut writer = server.bot("eve");
    writer.ok("SAY a\x07\x00\x1b[2J\x1b]0;title\x07\u{9b}\u{202e}\u{2066}b");
    assert_eq!(reader.line(), "<eve> ab");

    writer.ok(&format!("SAY {}\u{2028}{}end", "x".repeat(74), "You win! ".repeat(30)));
    loop {
        let line = reader.line();
        assert!(line.starts_with("<eve> ") || line.starts_with(' '), "{line:?}");
        assert!(line.is_ascii() && line.len() <= 80, "{line:?}");
        if line.ends_with("end") {
            break;
        }
    }
}

#[test]
fn the_farewell_arrives_even_with_input_unread() {
    let server = Server::start();
    let input = format!("QUIT\n{}", "PING\n".repeat(20_000));
    for _ in 0..20 {
        assert_eq!(replies(&server, input.as_bytes()), "OK QUIT\r\nBYE reason=quit\r\n");
    }
}
