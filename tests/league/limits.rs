//! The ways round a limit that a look at /proc would miss. They are closed for any user.

use std::fs;
use std::process::Command;

use crate::harness::{Desk, assert_has, c};
use crate::linux;

/// Marks the class as whoever runs the tests and, if that is root, as an ordinary user too.
fn for_each_user(files: &[(&str, &str)], arguments: &str, verify: impl Fn(&Desk)) {
    let desk = Desk::with(files);
    desk.run(arguments);
    verify(&desk);
    if linux::is_root() {
        let desk = Desk::with(files);
        // Root's own folders are closed to others. Another process makes the copy, since a file
        // that this one had open for writing could not be run while its other threads start children.
        let recess = desk.path("recess");
        let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_recess")).arg(&recess).status();
        assert!(copied.unwrap().success());
        let mut command = Command::new(recess);
        command.arg("league").args(arguments.split(' ')).current_dir(desk.path(""));
        command.env("TMPDIR", desk.path("tmp")).env("PATH", "/usr/bin:/bin");
        linux::run_as_nobody(&mut command, &[&desk.path(""), &desk.path("tmp")]);
        Desk::output(command, true);
        assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0, "temporary files are left");
        verify(&desk);
    }
}

#[test]
fn what_it_holds_is_counted_wherever_it_is_held() {
    needs!(Confinement);
    let helpers = r#"static char block[1 << 20];
void *hoard(void *unused) {
    for (int i = 0; i < 800; i++) { char *volatile kept = malloc(1 << 20); memset(kept, 1, 1 << 20); }
    pause();
}
int nameless(void) {
    int file = open("gone", O_CREAT | O_RDWR, 0600);
    unlink("gone");
    for (int i = 0; i < 40; i++) write(file, block, sizeof block);
    return file;
}
void *spill(void *unused) { nameless(); nameless(); pause(); }
void leave_to(void *work(void *)) { pthread_t it; pthread_create(&it, 0, work, 0); pthread_exit(0); }"#;
    let mapped = "for (int i = 0; i < 2; i++) {\n\
        int file = nameless(); mmap(0, 1, PROT_READ, MAP_PRIVATE, file, 0); close(file); }";
    let cases = [
        ("thread", "leave_to(hoard)", "512 MiB of memory"),
        (
            "disguised",
            r#"prctl(PR_SET_NAME, "\xff) Z 1:"); prctl(PR_SET_DUMPABLE, 0); hoard(0)"#,
            "512 MiB of memory",
        ),
        ("unlinked", "leave_to(spill)", "writing over 64 MiB"),
        ("mapped", mapped, "writing over 64 MiB"),
        ("nested", r#"for (int i = 0; i < 9000; i++) mkdir("a", 0300), chdir("a")"#, "2000 files"),
    ];
    let bots = cases
        .map(|(name, excess, _)| (format!("{name}.c"), c(helpers, &format!("{excess}; pause()"))));
    let files = Vec::from_iter(bots.iter().map(|(name, bot)| (name.as_str(), bot.as_str())));
    for_each_user(&files, "sharo class --games 1 seconds=60", |desk| {
        cases.iter().for_each(|(name, _, reason)| assert_has(&desk.page(name), reason));
    });
}

#[test]
fn what_cannot_be_counted_is_refused() {
    needs!(Confinement);
    let attempts = r#"int both = PROT_READ | PROT_WRITE, ends[2];
void *volatile huge = malloc(1100 << 20);
assert(!huge);
assert(mmap(0, 4096, both, MAP_SHARED | MAP_ANONYMOUS, -1, 0) == MAP_FAILED);
assert(mmap(0, 4096, both, MAP_SHARED, open("/dev/zero", O_RDWR), 0) == MAP_FAILED);
assert(memfd_create("memory", 0) < 0 && syscall(SYS_shmget, 0, 4096, 0600) < 0);
assert(fallocate(creat("file", 0600), 0, 0, 1 << 20) < 0);
assert(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && sendmsg(ends[0], &(struct msghdr){0}, 0) < 0);
assert(syscall(SYS_clone, CLONE_NEWUSER | SIGCHLD, 0, 0, 0, 0) < 0)"#;
    for_each_user(&[("ada.c", &c("", attempts))], "sharo class --games 1", |desk| {
        assert_eq!(desk.marks().statuses(), "ada:ok", "{}", desk.page("ada"));
    });
}

#[test]
fn the_time_of_children_that_nobody_waits_for_is_charged() {
    needs!(Confinement);
    // Ten seconds of work, where the first answer may take six.
    let relay = "signal(SIGCHLD, SIG_IGN);\n\
        for (int i = 0; i < 1000; i++)\n\
            if (fork()) wait(0); else { while (clock() < CLOCKS_PER_SEC / 100) {} _exit(0); }";
    let desk = Desk::with(&[("ada.c", &c("", relay))]);
    assert_eq!(desk.run("sharo class --games 1 seconds=1").statuses(), "ada:timeout");
}

/// Two processes of one submission stand for two submissions, and its own file for one that both can read.
#[test]
fn a_file_that_two_can_read_carries_no_message() {
    needs!(Confinement);
    let attempts = r#"int file = open("words.txt", O_RDWR), status;
int *word = mmap(0, 4, PROT_READ, MAP_SHARED, file, 0);
struct flock lock = {.l_type = F_WRLCK};
assert(!fcntl(file, F_SETLK, &lock) && !flock(file, LOCK_EX));
if (!fork()) {
    file = open("words.txt", O_RDWR);
    assert(!fcntl(file, F_SETLK, &lock) && !fcntl(file, F_OFD_SETLK, &lock));
    assert(!flock(file, LOCK_EX | LOCK_NB));
    assert(syscall(SYS_futex, word, FUTEX_WAIT, *word, &(struct timespec){0, 300000000}) < 0);
    _exit(0);
}
while (!waitpid(-1, &status, WNOHANG)) syscall(SYS_futex, word, FUTEX_WAKE, 1), usleep(1000);
assert(status == 0);
assert(fcntl(file, F_SETLEASE, F_WRLCK) < 0 && fcntl(open(".", O_RDONLY), F_NOTIFY, DN_ACCESS) < 0);
assert(syscall(SYS_inotify_init1, 0) < 0 && syscall(SYS_mincore, word, 4, &status) < 0)"#;
    let desk = Desk::with(&[("ada/main.c", &c("", attempts)), ("ada/words.txt", "words")]);
    assert_eq!(desk.run("sharo class --games 1").statuses(), "ada:ok", "{}", desk.page("ada"));
}
