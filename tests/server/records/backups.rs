//! `recess backup`, `recess restore`, and exports beside a server that is busy.

use std::sync::atomic::{AtomicBool, Ordering};

use super::lose;
use crate::harness::{Server, recess};
use crate::process::complaint;

fn games_in(server: &Server) -> usize {
    server.run(&["export", "games"]).lines().count()
}

#[test]
fn a_backup_under_load_comes_back_whole_with_its_key_and_destroys_nothing() {
    let (server, elsewhere) = (Server::start(), tempfile::tempdir().unwrap());
    let (file, is_done) = (elsewhere.path().join("copy.db"), AtomicBool::new(false));
    let (file, mut ada) = (file.to_str().unwrap(), server.bot("ada"));
    let before = (0..20).map(|_| lose(&mut ada, "mastermind").number("id")).max().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                lose(&mut ada, "mastermind");
            }
        });
        let backed_up = recess().args(["backup", file, "--data"]).arg(server.folder()).output();
        is_done.store(true, Ordering::Relaxed);
        assert!(backed_up.unwrap().status.success());
    });

    // Another server is killed, which leaves its write-ahead log behind.
    let other = Server::start();
    lose(&mut other.bot("bob"), "mastermind");
    let (other_key, data) = (other.run(&["key"]), other.data.clone());
    let restore = || {
        let mut command = recess();
        command.args(["restore", file, "--data"]).arg(data.path());
        command
    };
    assert!(complaint(&mut restore()).contains("in use by another recess server"));
    drop(other);
    let said = String::from_utf8(restore().output().unwrap().stdout).unwrap();
    let restored = Server::in_folder(data.clone(), &[]);
    assert_eq!(restored.run(&["key"]), server.run(&["key"]));
    let games = games_in(&restored) as i64;
    assert!(games >= before && restored.bot("ada").rows("STATS")[0].number("games") == games);

    let aside = said.lines().last().unwrap().split_once(" is in ").unwrap().1.trim_end_matches('.');
    let from_aside = |what| {
        String::from_utf8(recess().args([what, "--data", aside]).output().unwrap().stdout).unwrap()
    };
    assert!(from_aside("key") == other_key && from_aside("export").contains(",bob,"));
    let mut undo = recess();
    undo.args(["restore", &format!("{aside}/recess.db"), "--data"]).arg(elsewhere.path());
    assert!(complaint(&mut undo).contains("recess.db-wal"));
}

#[test]
fn a_file_that_is_no_backup_changes_nothing() {
    let (data, elsewhere) = (super::fixture::copy(), tempfile::tempdir().unwrap());
    let (records, file) = (data.path().join("recess.db"), elsewhere.path().join("copy.db"));
    let sound = std::fs::read(&records).unwrap();
    for bytes in [&b""[..], b"name,mark\n", &sound[..sound.len() / 2]] {
        std::fs::write(&file, bytes).unwrap();
        let line = complaint(recess().arg("restore").arg(&file).arg("--data").arg(data.path()));
        assert!(line.contains("nothing was changed"), "{line}");
        assert!(std::fs::read(&records).unwrap() == sound);
    }
    for command in ["backup", "restore"] {
        let line = complaint(recess().arg(command).arg(&records).arg("--data").arg(data.path()));
        assert!(line.contains("server's own files"), "{line}");
    }
}

/// A reader that has lost its lock can have the log checkpointed from under it, and lose rows.
#[cfg(target_os = "linux")]
#[test]
fn an_export_to_a_file_holds_its_lock_on_the_records() {
    let server = Server::start();
    let mut ada = server.bot("ada");
    (0..500).for_each(|_| drop(lose(&mut ada, "mastermind")));
    let pipe = server.folder().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut command = recess();
    command.args(["export", "games", "-o"]).arg(&pipe).arg("--data").arg(server.folder());
    let mut export = command.spawn().unwrap();

    // The pipe holds less than the export, which is therefore in the middle of its reading.
    let mut lines =
        std::io::BufRead::lines(std::io::BufReader::new(std::fs::File::open(pipe).unwrap()));
    lines.next();
    let descriptors = std::fs::read_dir(format!("/proc/{}/fdinfo", export.id())).unwrap();
    let facts: String =
        descriptors.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()).collect();
    assert!(facts.matches("POSIX").count() >= 3, "{facts}");
    assert_eq!((lines.count(), export.wait().unwrap().code()), (499, Some(0)));
}

#[cfg(unix)]
#[test]
fn a_key_belongs_to_the_owner_of_its_folder() {
    use std::os::unix::fs::MetadataExt;

    let home = tempfile::tempdir().unwrap();
    // Only root can give the folder away. For anyone else the owner is the same all along.
    let _ = std::os::unix::fs::chown(home.path(), Some(4321), Some(4321));
    let folder = home.path().join("new/recess");
    assert!(recess().args(["key", "--data"]).arg(&folder).output().unwrap().status.success());
    for made in [folder.join("teacher.key"), folder] {
        assert_eq!(made.metadata().unwrap().uid(), home.path().metadata().unwrap().uid());
    }
}
