//! `recess play`.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use crate::harness::recess;

/// What the program printed, or else its error.
fn play(folder: &Path, args: &str, typed: &str) -> Result<String, String> {
    let mut command = recess();
    command.arg("play").args(args.split(' ')).current_dir(folder);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may refuse its arguments and end before it reads.
    let _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {text}")).1
    });
}

#[test]
fn mastermind_welcomes_plays_asks_again_and_says_goodbye() {
    let folder = tempfile::tempdir().unwrap();
    let shown =
        play(folder.path(), "mastermind secret=4921", "2946\n4921\nsi\ngiveup\nn\n1234\n").unwrap();
    assert_in_order(
        &shown,
        &[
            "Welcome",
            "2946: 1 strike 2 ball",
            "You win!",
            "Play again?",
            "was 4921",
            "Play again?",
            "Goodbye",
        ],
    );
    assert!(!shown.contains("RESUME") && !shown.contains("1234:"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn help_leaves_out_what_needs_a_server() {
    let folder = tempfile::tempdir().unwrap();
    for lang in ["en", "it"] {
        let shown = play(folder.path(), &format!("mastermind --lang {lang}"), "help\n").unwrap();
        assert_in_order(&shown, &["LOOK", "WHY", "QUIT"]);
        assert!(!shown.contains("RESUME") && !shown.contains("STATS"), "{shown}");
    }
}

#[test]
fn sharo_is_against_the_house_and_verbosity_is_solo() {
    let folder = tempfile::tempdir().unwrap();
    let shown = play(folder.path(), "shar-o start=B2,E5,H8,B8 level=hard", "d4\n").unwrap();
    assert_in_order(&shown, &["Round 1", "house3", "Round 2", "Goodbye"]);

    std::fs::write(folder.path().join("words.txt"), "atom nucleus tiny\n").unwrap();
    let shown = play(folder.path(), "verbosity --words words.txt", "atlas\natom\nn\n").unwrap();
    assert_in_order(&shown, &["nucleus", "letters \"at\"", "Your total: 49.", "Goodbye"]);
    assert_in_order(
        &play(folder.path(), "verbosity turns=2", "xq\ngiveup\ngiveup\nmaybe\n").unwrap(),
        &["Not \"xq\". Hint", "Word 2 of 2", "-20", "Play again?", "Play again?"],
    );
}

#[test]
fn the_file_game_splits_its_file_and_takes_every_line_as_a_guess() {
    let folder = tempfile::tempdir().unwrap();
    let utf16: Vec<u8> = "\u{feff}Quit\r\nleave\r\nstop exit\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    std::fs::write(folder.path().join("puzzle.txt"), utf16).unwrap();
    let shown = play(folder.path(), "verbosity puzzle.txt", "help\nguess quiet\nquit\n").unwrap();
    assert_in_order(
        &shown,
        &["leave  stop  exit", "Points: 50 (120 seconds)", "Not \"help\"", "Found it!", "48"],
    );
    assert!(!shown.split("Found it!").next().unwrap().contains("Quit"));
    let saved = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        (saved("secret.txt").as_str(), saved("clues.txt").as_str()),
        ("Quit\n", "leave\nstop\nexit\n")
    );
}

#[test]
fn what_cannot_be_played_gets_one_clear_line() {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in [
        ("empty.txt", ""),
        ("bare.txt", "tree\n"),
        ("secret.txt", "tree\nleaf\n"),
        ("good.txt", "tree\nleaf\n"),
    ] {
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    std::fs::create_dir(folder.path().join("clues.txt")).unwrap();
    for (args, cause) in [
        ("verbosity ./secret.txt", "would destroy"),
        ("verbosity missing.txt", "missing.txt"),
        ("verbosity empty.txt", "empty"),
        ("verbosity bare.txt", "clue"),
        ("verbosity clues.txt", "folder"),
        ("verbosity --words bare.txt", "no secret has clues"),
        ("mastermind length=9", "from 3 to 6"),
        ("mastermind good.txt", "only verbosity"),
        ("chess", "mastermind, sharo, verbosity"),
    ] {
        let error = play(folder.path(), args, "").unwrap_err();
        assert!(error.contains(cause) && error.lines().count() == 1, "{args}: {error}");
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("secret.txt")).unwrap(), "tree\nleaf\n");
    assert!(
        play(folder.path(), "verbosity good.txt", "")
            .unwrap_err()
            .contains("cannot write clues.txt")
    );
}
