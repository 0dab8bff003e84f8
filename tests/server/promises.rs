//! The order of lines, which bots rely on.

use std::net::Shutdown;

use crate::harness::Server;

fn keywords(server: &Server, script: &str) -> String {
    let mut client = server.guest();
    client.send(script);
    client.stream.get_ref().shutdown(Shutdown::Write).unwrap();
    let head = |line: crate::harness::Line| {
        line.split(' ').take_while(|word| !word.contains('=')).collect::<Vec<_>>().join("-")
    };
    std::iter::from_fn(|| client.try_line()).map(head).collect::<Vec<_>>().join(" ")
}

#[test]
fn commands_sent_ahead_run_after_the_start_and_end_that_they_follow() {
    let script = "NAME ada\nJOIN mastermind room secret=4921\nPING\n\nGUESS 4921\nPING\nGUESS 1234\nAGAIN\nGIVEUP\nHISTORY\nwhat";
    assert_eq!(
        keywords(&Server::start(), script),
        "OK-NAME OK-JOIN START TURN OK-PING OK-GUESS SCORE END OK-PING ERR-not-now OK-AGAIN START TURN \
         OK-GIVEUP END OK-HISTORY GAME GAME ERR-unknown-command"
    );
}

#[test]
fn leave_has_no_end_and_frees_the_tables_name_at_once() {
    let script = "JOIN mastermind room\nLEAVE\nJOIN mastermind room\nQUIT\nPING";
    assert_eq!(
        keywords(&Server::start(), script),
        "OK-JOIN START TURN OK-LEAVE OK-JOIN START TURN OK-QUIT BYE"
    );
}

#[test]
fn after_an_illegal_move_the_turn_is_repeated_only_by_look() {
    let script =
        "JOIN sharo bots=3 start=B2,E5,H8,B8\nMOVE A1\nMOVE\nMOVE D4 round=7\nGUESS 1234\nLOOK";
    assert_eq!(
        keywords(&Server::start(), script),
        "OK-JOIN START ROUND TURN ERR-illegal-move ERR-bad-argument ERR-stale-round ERR-not-now OK-LOOK ROUND TURN"
    );
}

#[test]
fn mode_is_answered_in_the_new_mode_and_help_is_a_listing() {
    let server = Server::start();
    let mut client = server.guest();
    for command in ["HELP", "HELP guess", "HELP desk", "RULES shar-o", "RULES exam options"] {
        let rows = client.rows(command);
        assert!(
            !rows.is_empty() && rows.iter().all(|row| row.starts_with("TEXT text=")),
            "{command}"
        );
    }
    client.send("mode JSON\nMODE klingon");
    assert_eq!(client.line(), r#"{"type":"ok","verb":"MODE"}"#);
    assert!(client.line().starts_with(r#"{"type":"err","code":"bad-argument","text":""#));
}
