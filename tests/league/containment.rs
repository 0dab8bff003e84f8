//! What a pupil's program cannot do. All that these reach for is the test's own.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::process::Stdio;
use std::time::Duration;

use crate::harness::{Desk, FIRST_IN_C, assert_has, python};
use crate::linux::{self, Signal};

/// The processes that were started from this desk's temporary folder.
pub fn running(desk: &Desk) -> usize {
    let folder = desk.path("tmp").display().to_string();
    linux::command_lines().iter().filter(|words| words.concat().contains(&folder)).count()
}

pub fn wait_until(holds: impl Fn() -> bool) {
    let mut looks = (0..30_000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(looks.any(|_| holds()), "it never happened");
}

#[test]
fn it_reaches_no_file_socket_or_process_of_anyone_elses() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("other.c", FIRST_IN_C)]);
    desk.write("secret.h", "the teacher's own");
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = linux::listen_at(&desk.path("socket"));
    let permissions = || fs::metadata(desk.path("secret.h")).unwrap().permissions();
    let before = permissions();
    let attempts = format!(
        r#"from socket import *
desk = "{}"
for attempt in [
    lambda: open(desk + "secret.h"),
    lambda: open(desk + "class/other.c"),
    lambda: open(desk + "planted", "w"),
    lambda: os.truncate(desk + "secret.h", 0),
    lambda: os.listdir(".."),
    lambda: open(__file__, "a"),
    lambda: open("/proc/{}/cmdline"),
    lambda: create_connection(("127.0.0.1", {})),
    lambda: socket(type=SOCK_DGRAM).sendto(b"x", ("127.0.0.1", {})),
    lambda: socket(AF_UNIX).connect(desk + "socket"),
    lambda: os.kill(os.getppid(), 0),
]:
    try: attempt(); sys.exit(f"line {{attempt.__code__.co_firstlineno}} got through")
    except PermissionError: pass
os.chmod(desk + "secret.h", 0)
assert "TEACHERS" not in os.environ and os.listdir() == [] and open(__file__).read()
open("notes", "w").write("for this game only")"#,
        desk.path("").display(),
        std::process::id(),
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port(),
    );
    desk.write("class/nosy.py", python(&attempts, ""));
    desk.write("class/includes.c", format!("#include \"{}\"", desk.path("secret.h").display()));
    let mut command = desk.command("sharo class --games 3 --jobs 1");
    command.env("TEACHERS", "own");
    Desk::output(command, true);
    assert_eq!(desk.marks().of("nosy", "status"), "ok", "{}", desk.page("nosy"));
    assert_has(&desk.page("includes"), "Permission denied");
    assert_eq!(permissions(), before);
}

#[test]
fn it_is_stopped_at_each_limit() {
    needs!(Confinement, Python);
    let then_waits = |excess: &str| python(&format!("{excess}\ntime.sleep(600)"), "");
    let forks = "for _ in range(140):\n    if not os.fork(): break";
    let cases = [
        ("memory", then_waits("kept = b'x' * (600 << 20)"), "512 MiB of memory"),
        ("processes", then_waits(forks), "stopped for"),
        (
            "threads",
            then_waits(
                "import _thread\n_thread.stack_size(1 << 16)\nfor _ in range(140): _thread.start_new(time.sleep, (600,))",
            ),
            "128 processes",
        ),
        (
            "bytes",
            then_waits("for n in 'abc': open(n, 'w').truncate(30 << 20)"),
            "writing over 64 MiB",
        ),
        ("files", then_waits("for n in range(2100): open(str(n), 'w')"), "2000 files"),
        ("output", then_waits("sys.stderr.write('x' * (9 << 20))"), "printing over 8 MiB"),
    ];
    let desk = Desk::with(&[]);
    cases.iter().for_each(|(name, bot, _)| desk.write(&format!("class/{name}.py"), bot));
    let marks = desk.run("sharo class --games 1 seconds=60");
    for (name, _, reason) in cases {
        assert_eq!(marks.of(name, "status"), "crash");
        assert_has(&desk.page(name), reason);
    }
    assert_eq!(running(&desk), 0);
}

#[test]
fn waiting_for_a_processor_is_no_timeout() {
    needs!(Confinement, Python);
    // Eight at once on one core: an answer takes over 2 s by the clock, and 0.3 s of its own.
    let think = "while fields['round'] == '2' and time.process_time() < 0.3: pass";
    let desk = Desk::with(&[("ada.py", &python("", think))]);
    linux::keep_to_one_core();
    assert_eq!(desk.run("sharo class seconds=1 --games 16 --jobs 8").statuses(), "ada:ok");
}

/// Leaves a grandchild that has tried to slip out of its process group.
const HIDES_A_CHILD: &str = "if not os.fork():\n    os.setsid()\n    if not os.fork(): time.sleep(900)\n    os._exit(0)\nos.wait()";

#[test]
fn its_children_end_with_its_game() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("ada.py", &python(HIDES_A_CHILD, ""))]);
    assert_eq!(desk.run("sharo class --games 4").statuses(), "ada:ok");
    assert_eq!(running(&desk), 0);
}

#[test]
fn its_children_end_with_the_league_however_that_is_stopped() {
    needs!(Confinement, Python);
    for signal in [Signal::Interrupt, Signal::Terminate, Signal::Kill] {
        let desk = Desk::with(&[("ada.py", &python(HIDES_A_CHILD, "time.sleep(900)"))]);
        let mut command = desk.command("sharo class seconds=900 --jobs 1");
        let mut league = command.stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| running(&desk) >= 2);
        linux::send(signal, &league);
        assert!(!league.wait().unwrap().success());
        if signal == Signal::Kill {
            wait_until(|| running(&desk) + fs::read_dir(desk.path("tmp")).unwrap().count() == 0);
        } else {
            assert_eq!((running(&desk), fs::read_dir(desk.path("tmp")).unwrap().count()), (0, 0));
        }
        assert!(!desk.path("league/marks.csv").exists());
    }
}
