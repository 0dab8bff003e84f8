//! Databases that must be refused, disks that fail, and a server that is killed.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::mpsc::{self, Sender};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use super::lose;
use crate::harness::{Client, Line, PATIENCE, Server, legal_move, recess};
use crate::limits::eventually;
use crate::process::complaint;

fn refusal_of(folder: &Path) -> String {
    complaint(recess().args(["--bind", "127.0.0.1", "--port", "0", "--data"]).arg(folder))
}

/// Spoils a sound database, and checks that the server refuses it and leaves it as it is.
#[track_caller]
fn check_refused(wanted: &str, spoil: impl FnOnce(&Path)) {
    let folder = super::fixture::copy();
    let path = folder.path().join("recess.db");
    spoil(&path);
    let before = std::fs::read(&path).unwrap();
    let line = refusal_of(folder.path());
    assert!(line.contains(wanted) && line.contains("--data"), "{line}");
    assert!(std::fs::read(&path).unwrap() == before, "the file was changed");
}

fn by_sql(sql: &str) -> impl FnOnce(&Path) {
    move |path| Connection::open(path).unwrap().execute_batch(sql).unwrap()
}

fn by_bytes(edit: impl FnOnce(&mut Vec<u8>)) -> impl FnOnce(&Path) {
    |path| {
        let mut bytes = std::fs::read(path).unwrap();
        edit(&mut bytes);
        std::fs::write(path, bytes).unwrap();
    }
}

#[test]
fn a_newer_database_is_refused_untouched() {
    check_refused("newer version", by_sql("PRAGMA user_version = 999"));
}

#[test]
fn another_programs_database_is_refused_untouched() {
    check_refused("other program", |path| {
        std::fs::remove_file(path).unwrap();
        by_sql("CREATE TABLE marks (pupil, mark)")(path);
    });
}

#[test]
fn a_damaged_database_is_refused_untouched() {
    check_refused("damaged", by_bytes(|bytes| *bytes = b"name,mark\nada,10\n".to_vec()));
    check_refused("damaged", by_bytes(|bytes| bytes.truncate(bytes.len() / 2)));
    check_refused("damaged", by_bytes(|bytes| bytes[..100].fill(0)));
    check_refused("damaged", by_bytes(|bytes| bytes[4096..3 * 4096].fill(0xaa)));
    check_refused("damaged", by_sql("DROP TABLE claims"));
    check_refused("damaged", by_sql("DROP TABLE seats"));
}

#[cfg(unix)]
#[test]
fn a_disk_that_is_full_at_the_start_is_not_taken_for_damage() {
    let folder = super::fixture::copy();
    let script = r#"ulimit -f 1 && exec "$0" --bind 127.0.0.1 --port 0 --data "$1""#;
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_recess")]).arg(folder.path());
    let line = complaint(&mut command);
    assert!(line.contains("disk has room") && !line.contains("damaged"), "{line}");
}

#[test]
fn records_in_use_are_refused_untouched() {
    let server = Server::start();
    let mut ada = server.bot("ada");
    lose(&mut ada, "mastermind");
    let files = || {
        ["recess.db", "recess.db-wal"].map(|it| std::fs::read(server.folder().join(it)).unwrap())
    };
    // The running server itself writes for a moment after a game.
    eventually(|| {
        let before = files();
        assert!(refusal_of(server.folder()).contains("in use by another recess server"));
        (files() == before).then_some(())
    });
    assert_eq!(lose(&mut ada, "mastermind").get("id"), "2");
}

#[track_caller]
fn check_not_saved(server: &Server, client: &mut Client) {
    assert_eq!(lose(client, "mastermind").get("id"), "");
    assert!(client.heard[client.heard.len() - 2].starts_with("NOTICE code=not-saved "));
    eventually(|| server.log().contains("results are not being saved").then_some(()));
}

fn check_saved_again(server: &Server, client: &mut Client) {
    eventually(|| lose(client, "mastermind").get("id").parse::<i64>().ok());
    eventually(|| server.log().contains("results are being saved again").then_some(()));
}

#[test]
fn play_goes_on_while_the_disk_is_stalled_and_refused_commands_change_nothing() {
    let server = Server::start();
    let (mut ada, mut teacher) = (server.bot("ada"), server.teacher());
    lose(&mut ada, "mastermind");

    let stall = Connection::open(server.folder().join("recess.db")).unwrap();
    stall.execute_batch("BEGIN IMMEDIATE").unwrap();
    check_not_saved(&server, &mut ada);
    assert!(server.log().contains("the disk is not answering"));
    assert_eq!(ada.rows("HISTORY").len(), 1);
    teacher.send("ERASE 1");
    ada.refused("CLAIM", "unavailable");
    teacher.until("ERR unavailable");
    drop(stall);

    check_saved_again(&server, &mut ada);
    let server = server.restart(&[]);
    server.bot("ada").ok("REPLAY 1");
}

#[cfg(target_os = "linux")]
#[test]
fn play_goes_on_while_the_disk_is_full() {
    use rlimit::{INFINITY, Resource, prlimit};

    let server = Server::start();
    let (mut ada, mut teacher) = (server.bot("ada"), server.teacher());
    lose(&mut ada, "mastermind");
    let limit_files_to = |bytes| {
        prlimit(server.process.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap()
    };

    limit_files_to(4096);
    check_not_saved(&server, &mut ada);
    check_not_saved(&server, &mut ada);
    ada.refused("CLAIM", "unavailable");
    assert_eq!(ada.rows("HISTORY").len(), 1);

    teacher.ok("TOURNAMENT mastermind bots rounds=1 seconds=60");
    ada.ok("GIVEUP");
    teacher.until("NOTICE code=standings");
    eventually(|| (teacher.ok("CLASS").number("unsaved") == 3 + 2).then_some(()));

    // What the disk would not take is stored when it does, with nothing more being played.
    limit_files_to(INFINITY);
    eventually(|| (teacher.ok("CLASS").number("unsaved") == 0).then_some(()));
    check_saved_again(&server, &mut ada);
    let server = server.restart(&[]);
    let mut ada = server.bot("ada");
    assert_eq!(ada.rows("STATS")[0].get("games"), "5");
    assert_eq!((ada.ok("STANDINGS").get("stopped"), ada.line().get("name")), ("no", "ada"));
}

/// Reports each stored game's `END`, until the server dies.
fn play_until_cut_off(mut bot: Client, game: &str, ends: &Sender<(Line, String)>) -> Option<()> {
    let (mut command, mut players) = (Some(format!("JOIN {game}")), String::new());
    loop {
        let line = bot.exchange(command.take())?;
        if line.starts_with("START ") {
            players = line.get("players").to_owned();
        } else if line.starts_with("TURN ") {
            command = Some(legal_move(&line));
        } else if line.starts_with("END ") {
            command = Some("AGAIN".to_owned());
            if !line.get("id").is_empty() {
                ends.send((line, players.clone())).unwrap();
            }
        }
    }
}

#[test]
fn every_result_that_anyone_saw_outlives_twenty_kills() {
    const GAMES: [&str; 4] =
        ["mastermind", "mastermind size=2", "sharo bots=3", "verbosity solo=yes turns=2"];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut seen: BTreeMap<i64, [String; 3]> = BTreeMap::new();
    let mut server = Server::start();
    for _ in 0..20 {
        let (report, ends) = mpsc::channel();
        let bots: Vec<Client> = (0..16).map(|number| server.bot(&format!("b{number}"))).collect();
        let mut this_time = Vec::new();
        std::thread::scope(|scope| {
            for (bot, game) in bots.into_iter().zip(GAMES.iter().cycle()) {
                scope.spawn(|| play_until_cut_off(bot, game, &report));
            }
            let count = rng.random_range(1..200);
            this_time.extend((0..count).map_while(|_| ends.recv_timeout(PATIENCE).ok()));
            server.process.kill().unwrap();
        });
        assert!(!this_time.is_empty());
        for (end, players) in this_time.into_iter().chain(ends.try_iter()) {
            let game = [end.get("game").to_owned(), players, end.get("winners").to_owned()];
            assert_eq!(*seen.entry(end.number("id")).or_insert(game.clone()), game);
        }

        server = server.restart(&[]);
        let mut reader = server.guest();
        let pages = (1..).map(|page| reader.rows(&format!("HISTORY all page={page}")));
        let rows: Vec<Line> = pages.take_while(|rows| !rows.is_empty()).flatten().collect();
        let facts = |row: &Line| ["game", "players", "winners"].map(|key| row.get(key).to_owned());
        let stored: BTreeMap<_, _> =
            rows.iter().map(|row| (row.number("id"), facts(row))).collect();
        seen.iter().for_each(|(id, game)| assert_eq!(stored.get(id), Some(game), "game {id}"));

        let counted: i64 = reader.rows("STATS b0").iter().map(|stat| stat.number("games")).sum();
        assert_eq!(counted as usize, rows.iter().filter(|row| row.get("players") == "b0").count());
        reader.ok(&format!("REPLAY {}", seen.keys().last().unwrap()));
    }
}
