//! The marker as the server's child: an attempt in, events and an assessment out.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::harness::{Desk, python};
use crate::linux;

/// The child, and its events as they come.
fn start(desk: &Desk, is_final: bool, data: &str) -> (Child, impl Iterator<Item = Value> + use<>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recess"));
    command.arg("marker").current_dir(desk.path("")).env("TMPDIR", desk.path("tmp"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let order = json!({
        "assignment": "sharo-bot",
        "files": [{"path": "ada.py", "bytes": STANDARD.encode(python("", ""))}],
        "seed": 1,
        "is_final": is_final,
        "lang": "en",
        "data": data,
    });
    writeln!(child.stdin.as_ref().unwrap(), "{order}").unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()))
}

#[test]
fn it_gives_its_events_and_then_the_score_that_the_command_gives() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("ada.py", &python("", ""))]);
    let (mut child, events) = start(&desk, false, "/nowhere");
    let events: Vec<Value> = events.collect();
    assert!(child.wait().unwrap().success());
    assert_eq!(events[0], json!({"event": "stage", "title": "Building 1 submission", "steps": 1}));
    let last = events.last().unwrap();
    let high = desk.run("sharo class --games 100 --seed 1").number("ada", "high");
    assert_eq!(last["findings"]["scored"]["estimate"]["high"], high);
    assert!(!last.to_string().contains("--seed"), "{last}");
}

#[test]
fn nothing_runs_where_a_program_could_read_the_data_folder_but_the_source_is_kept() {
    needs!(Confinement);
    let desk = Desk::with(&[]);
    let (mut child, events) = start(&desk, false, "/usr/share/recess");
    let told = events.last().unwrap();
    assert!(told["findings"]["not-run"]["why"].as_str().unwrap().contains("inside /usr/share"));
    assert_eq!(told["hand_in"]["sources"][0]["text"], python("", ""));
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_end_of_its_input_cancels_it_and_leaves_nothing_behind() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[]);
    let (mut child, mut events) = start(&desk, true, "/nowhere");
    events.find(|event| event["event"] == "progress" && event["done"] != 1).unwrap();
    drop(child.stdin.take());
    assert!(events.all(|event| event["event"] == "progress"));
    assert_eq!(child.wait().unwrap().code(), Some(143));
    assert_eq!(std::fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
    let folder = desk.path("tmp").display().to_string();
    for words in linux::command_lines() {
        assert!(
            !words.iter().any(|it| it.contains(&folder) && it.ends_with("ada.py")),
            "{words:?}"
        );
    }
}
