//! Nobody waits for a program that will never answer, or that only sleeps.

use std::process::Stdio;

use crate::containment::{running, wait_until};
use crate::harness::{Desk, assert_has, python};
use crate::linux::{self, Signal};

/// Each entry is found out by what it does, and not by the clock.
fn assert_judged_at_once(files: &[(&str, &str)]) {
    let desk = Desk::with(files);
    desk.run("sharo class --games 1 seconds=60");
    for (file, _) in files {
        assert_has(&desk.page(file.split('.').next().unwrap()), "waited for more input");
    }
}

#[test]
fn a_bot_that_reads_on_is_judged_at_once_with_threads_or_children_too() {
    needs!(Confinement, Python);
    let unflushed = |at_start| python(at_start, "").replace(", flush=True", "");
    let idle_thread = "import threading\nthreading.Thread(target=threading.Event().wait).start()";
    assert_judged_at_once(&[
        ("plain.py", &unflushed("")),
        ("threaded.py", &unflushed(idle_thread)),
        ("wrapped.sh", "#!/bin/sh\ncat | grep TURN\n"),
    ]);
}

#[test]
fn a_bot_that_reads_on_is_judged_at_once_in_java_and_node() {
    needs!(Confinement, Java, Node);
    let java = "class Bot { public static void main(String[] a) throws Exception {\n\
        while (System.in.read() >= 0) {} } }";
    let node = "require('readline').createInterface({input: process.stdin}).on('line', () => {})";
    assert_judged_at_once(&[("java.java", java), ("node.js", node)]);
}

#[test]
fn a_bot_that_reads_while_it_thinks_is_waited_for() {
    needs!(Confinement, Python);
    let later = "import threading; threading.Timer(0.1, print, ['MOVE', move], {'flush': True}).start(); continue";
    let alarm = "import signal; signal.signal(14, lambda *_, m=move: print('MOVE', m, flush=True)); signal.setitimer(0, 0.1); continue";
    let desk = Desk::with(&[("later.py", &python("", later)), ("alarm.py", &python("", alarm))]);
    assert_eq!(desk.run("sharo class --games 1").statuses(), "alarm:ok later:ok");
}

#[test]
fn a_game_that_sleeps_leaves_its_job_to_the_next() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("ada.py", &python("", "time.sleep(900)"))]);
    let mut command = desk.command("sharo class seconds=900 --jobs 1");
    let mut league = command.stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| running(&desk) >= 4);
    linux::send(Signal::Terminate, &league);
    league.wait().unwrap();
}
