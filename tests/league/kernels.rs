//! Older kernels confine as well as new ones, and where nothing can, nothing is run.

use std::process::Command;

use crate::harness::{Desk, FIRST_IN_C, assert_has, c, python};

/// The first of Linux 5.13, those of Debian 12 and Ubuntu 24.04, and the newest that recess uses.
const LANDLOCK_VERSIONS: [&str; 4] = ["1", "2", "4", "6"];

fn with_landlock(desk: &Desk, version: &str, arguments: &str) -> Command {
    let mut command = desk.command(arguments);
    command.env("RECESS_TEST_LANDLOCK", version);
    command
}

#[test]
fn without_landlock_nothing_runs_unless_that_is_asked_for() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[]);
    let sign = desk.path("it ran");
    desk.write("class/ada.py", python(&format!("open({sign:?}, 'w')"), ""));
    let refusal = Desk::output(with_landlock(&desk, "0", "sharo class --games 1"), false);
    ["no Landlock", "WSL", "--unconfined"].iter().for_each(|words| assert_has(&refusal, words));
    assert!(!sign.exists() && !desk.path("league").exists());

    desk.run("sharo class --games 1 --unconfined");
    assert!(!sign.exists(), "what can be confined is");

    let said = Desk::output(with_landlock(&desk, "0", "sharo class --games 1 --unconfined"), true);
    assert_has(&said, "run unconfined");
    assert!(sign.exists());
}

#[test]
fn no_version_of_landlock_lets_it_empty_a_file_or_signal_a_process() {
    needs!(Confinement);
    let desk = Desk::with(&[("aborts.c", &c("", "abort()")), ("ada/words.txt", "its own")]);
    desk.write("teachers", "kept");
    let mut bystander = Command::new("sleep").arg("900").spawn().unwrap();
    let attempts = format!(
        r#"const char *files[] = {{{:?}, arguments[0], __FILE__}};
for (int i = 0; i < 3; i++) {{
    for (int access = 0; access < 4; access++) {{
        unsigned long long how[3] = {{access | O_TRUNC}};
        assert(open(files[i], access | O_TRUNC) < 0);
        assert(syscall(SYS_openat2, AT_FDCWD, files[i], how, sizeof how) < 0);
    }}
    assert(truncate(files[i], 0) < 0 && creat(files[i], 0600) < 0);
}}
int other = {}, ends[2];
siginfo_t info = {{.si_code = SI_QUEUE}};
assert(kill(other, SIGKILL) < 0 && sigqueue(other, SIGKILL, (union sigval){{0}}) < 0);
assert(syscall(SYS_tkill, other, SIGKILL) < 0 && syscall(SYS_tgkill, other, other, SIGKILL) < 0);
assert(syscall(SYS_rt_tgsigqueueinfo, other, other, SIGKILL, &info) < 0);
assert(syscall(SYS_pidfd_open, other, 0) < 0);
assert(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
assert(fcntl(ends[0], F_SETOWN, other) < 0 && ioctl(ends[0], FIOSETOWN, &other) < 0);
assert(fclose(fopen("notes", "w")) == 0 && rename("notes", "more") == 0 && system("true") == 0)"#,
        desk.path("teachers"),
        bystander.id(),
    );
    desk.write("class/ada/main.c", c("", &attempts));
    let outcomes = LANDLOCK_VERSIONS.map(|version| {
        let status =
            with_landlock(&desk, version, "sharo class --games 1").output().unwrap().status;
        status.success().then(|| (desk.marks().statuses(), desk.page("ada"), desk.page("aborts")))
    });
    let has_survived = bystander.try_wait().unwrap().is_none();
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    for (statuses, page, aborted) in outcomes.map(Option::unwrap) {
        assert_eq!(statuses, "aborts:crash ada:ok", "{page}");
        assert_has(&aborted, "The program aborted");
    }
    assert!(has_survived);
    assert_eq!(desk.read("teachers"), "kept");
}

/// The league with a file system of its own for a temporary folder, which only it can see.
fn with_temporary_disk(desk: &Desk, options: &str, arguments: &str) -> Command {
    let mut command = Command::new("unshare");
    let script = r#"mount -t tmpfs -o "$0" tmpfs "$TMPDIR" && exec "$@""#;
    command.args(["-rm", "sh", "-c", script, options, env!("CARGO_BIN_EXE_recess"), "league"]);
    command.args(arguments.split(' ')).current_dir(desk.path("")).env("TMPDIR", desk.path("tmp"));
    command
}

#[test]
fn a_noexec_temporary_folder_blames_no_pupil() {
    needs!(Confinement, Namespaces);
    let desk = Desk::with(&[("ada.c", FIRST_IN_C)]);
    let said = Desk::output(with_temporary_disk(&desk, "noexec", "sharo class"), false);
    ["noexec", "Set TMPDIR"].iter().for_each(|words| assert_has(&said, words));
    assert!(!desk.path("league").exists());
}

#[test]
fn an_entry_that_fills_a_small_disk_costs_nobody_else() {
    needs!(Confinement, Namespaces);
    let fills = "static char block[1 << 16]; int file = open(\".\", O_TMPFILE | O_RDWR, 0600);\n\
        for (;;) write(file, block, sizeof block)";
    let reads = c("", "assert(fgetc(fopen(\"words.txt\", \"r\")) == 'w')");
    let desk = Desk::with(&[
        ("fills.c", &c("", fills)),
        ("ada/main.c", &reads),
        ("ada/words.txt", "words"),
    ]);
    Desk::output(with_temporary_disk(&desk, "size=20m", "sharo class --games 60 --jobs 4"), true);
    assert_eq!(desk.marks().statuses(), "ada:ok fills:crash");
    assert_has(&desk.page("fills"), "which filled this computer");
}
