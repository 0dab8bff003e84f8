//! Broken submissions: what each costs, and what its pupil is told.

use crate::harness::{Desk, FIRST_IN_C, assert_has, python};

#[test]
fn a_fault_loses_its_own_game_and_is_explained() {
    needs!(Confinement, Cpp, Python);
    let in_seat_2 = |statement: &str| python("", &format!("if seat == '2': {statement}"));
    let desk = Desk::with(&[
        ("good.c", FIRST_IN_C),
        ("raises.py", &in_seat_2("1 / 0")),
        ("quits.py", &in_seat_2("break")),
        ("cheats.py", &in_seat_2("move = fields['centre']")),
        ("chats.py", &in_seat_2("print('<script>\\x1b[2J')")),
        ("rambles.py", &in_seat_2("print('x' * 99999)")),
        ("sleeps.py", &in_seat_2("time.sleep(600 * (fields['round'] != '1'))")),
        ("skips.py", &in_seat_2("continue")),
        ("twice.py", &in_seat_2("move += '\\nMOVE Z1'")),
        ("typo.cpp", "int main() { return missing; }"),
        ("syntax.py", "def main(:"),
    ]);
    let marks = desk.run("sharo class seconds=1 --games 8 --seed 1");
    assert_eq!(marks.of("good", "status games faults note"), "ok 8 0 ");
    for (name, status, evidence) in [
        ("raises", "crash", "ZeroDivisionError"),
        ("quits", "crash", "ended before the game did"),
        ("cheats", "illegal", "was refused"),
        ("chats", "illegal", "&lt;script&gt;\u{fffd}[2J"),
        ("rambles", "illegal", "over 1000 bytes"),
        ("twice", "illegal", "no TURN had asked for"),
        ("sleeps", "timeout", "no answer in 1 s"),
        ("skips", "timeout", "&lt; TURN round=1"),
    ] {
        assert_eq!(marks.of(name, "status games faults"), format!("{status} 8 2"));
        assert_has(&marks.of(name, "note"), "first in game 2");
        assert_has(&desk.page(name), evidence);
    }
    assert_eq!(marks.of("typo", "status games score rank"), "no-build 0  ");
    assert_has(&desk.page("typo"), "<pre>typo.cpp:");
    assert_has(&desk.page("syntax"), "SyntaxError");
    let report = desk.read("league/report.html");
    let to_look_into = report.split("To look into").nth(1).unwrap().split("</section>").next();
    let named = ["typo", "syntax", "good"]
        .map(|it| to_look_into.unwrap().contains(&format!(">{it}</a>: ")));
    assert_eq!(named, [true, true, false], "{to_look_into:?}");
}

#[test]
fn a_slow_start_has_its_own_allowance() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("slow.py", &python("time.sleep(2)", ""))]);
    assert_eq!(desk.run("sharo class seconds=1 --games 2").statuses(), "slow:ok");
}

#[test]
fn an_entry_that_never_answers_is_not_waited_for_in_every_game() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[
        ("hangs.py", "import time; time.sleep(9000)"),
        ("unflushed.c", &FIRST_IN_C.replace("fflush(stdout);", "")),
    ]);
    let marks = desk.run("sharo class seconds=1 --games 100000 --jobs 8");
    for name in ["hangs", "unflushed"] {
        assert_eq!(marks.of(name, "status games faults score"), "timeout 100000 100000 0.000");
        assert_has(&marks.of(name, "note"), "first 4 games");
    }
    assert_has(&desk.page("unflushed"), "lacks a flush");
}

#[test]
fn an_entry_that_often_hangs_is_marked_on_the_games_that_it_played() {
    needs!(Confinement, Python);
    let bot = python("", "time.sleep(600 * (seat > '2' and fields['round'] != '1'))");
    let marks = Desk::with(&[("ada.py", &bot)]).run("sharo class seconds=1 --seed 1 --jobs 16");
    assert!((32.0..=48.0).contains(&marks.number("ada", "games")), "{}", marks.text);
    assert_has(&marks.of("ada", "note"), "its score is of those");
}

#[test]
fn a_missing_compiler_is_said_once_and_blames_no_pupil() {
    needs!(Confinement);
    let desk = Desk::with(&[("ada.java", "class A {}"), ("bea.java", "class B {}")]);
    let mut command = desk.command("sharo class");
    command.env("PATH", desk.path("tmp"));
    assert_eq!(Desk::output(command, true).matches("javac is not installed").count(), 1);
    assert_has(&desk.marks().of("bea", "note"), "no fault of the pupil's");
}
