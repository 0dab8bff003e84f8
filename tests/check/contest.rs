//! `recess play verbosity --programs DIR`.

use std::io::Write;
use std::process::Stdio;

use crate::class::{Pupil, folder, pupil, recess};

/// All that the match prints. The input stays open, as a keyboard does.
fn play(test: &str, class: &[Pupil], options: &str, typed: &str) -> (String, String) {
    let folder = folder(test);
    for pupil in class {
        pupil.hand_in("verbosity", &folder.join("class"));
    }
    let mut command = recess(&folder, &format!("play verbosity --programs class {options}"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(typed.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap()).into()
}

#[test]
fn each_turn_is_on_another_program_and_the_totals_are_kept() {
    needs!(Confinement, Python);
    let class = [
        pupil("ada", "plain.c"),
        pupil("bea", "asks.py"),
        pupil("carlo", "beside.py").with("\", \".join(words[1:])", "\", \".join(words)"),
    ];
    let typed = "\nCaffè\nnero tazza\ncaffettiera\n\n\ncacao\ntwo words\nlatte\nCAFFE\n\
        \nluna\nnotte\n\n\nsole\ngiveup\n";
    let (shown, warned) = play("match", &class, "turns=2 seconds=0", typed);
    assert!(warned.contains("carlo is left out. It shows the secret."), "{warned}");
    for expected in [
        "the program of ada.",
        "the program of bea.",
        "\"caffettiera\" gives the secret away",
        "tazza",
        "Found! The secret was caffe. Team B scores 48.",
        "You gave up. The secret was luna. Team A scores -10.",
        "Totals: team A -10, team B 48.\nTeam B wins.",
    ] {
        assert!(shown.contains(expected), "{expected}\n{shown}");
    }
    assert_eq!(shown.matches("luna").count(), 1, "{shown}");
}

#[test]
fn a_turn_outlives_its_program_but_not_its_clock() {
    needs!(Confinement);
    let class = [pupil("ada", "plain.c")
        .with("punti--;", "if (--punti < 46) { printf(\"Era %s\", segreto); return 0; }")];
    let typed = "\nluna\nnotte\n\n\na\nb\nc\nd\ne\nf\nluna\n\nmare\nonde\n\n\n";
    let (shown, _) = play("clock", &class, "turns=2 seconds=3", typed);
    for expected in [
        "the program has stopped",
        "Team B scores 44.",
        "Time is up. The secret was mare. Team A scores -10.",
    ] {
        assert!(shown.contains(expected), "{expected}\n{shown}");
    }
    assert!(!shown.contains("Era luna"), "{shown}");
}
