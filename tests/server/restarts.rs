//! A lesson goes on after the server is stopped or killed.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use crate::harness::{Client, Line, PATIENCE, Server, legal_move};
use crate::limits::{eventually, held};

fn journal(server: &Server) -> Connection {
    Connection::open(server.folder().join("recess.db")).unwrap()
}

/// Waits until all that has happened so far is in the journal, which has a row for each tick.
pub fn wait_for_journal(server: &Server) {
    let count = "SELECT count(*) FROM journal WHERE lines LIKE '%0 alive %'";
    let ticks = || journal(server).query_one(count, [], |row| row.get::<_, i64>(0)).unwrap();
    server.teacher().refused("ERASE 999999", "not-found");
    let before = ticks();
    eventually(|| (ticks() > before).then_some(()));
}

/// All that `LOOK` gives, but the time left.
#[cfg(unix)]
fn look(client: &mut Client) -> Vec<String> {
    client.ok("LOOK");
    let start = client.heard.len();
    client.ok("PING");
    let without_time = |line: &Line| {
        line.split(' ').filter(|it| !it.starts_with("ms=")).collect::<Vec<_>>().join(" ")
    };
    client.heard[start..client.heard.len() - 1].iter().map(without_time).collect()
}

fn resume(server: &Server, start: &Line) -> Client {
    let mut client = server.guest();
    client.ok(&format!("RESUME {}", start.get("token")));
    assert_eq!(&client.line(), start);
    client
}

#[cfg(unix)]
#[test]
fn every_game_is_as_it_was_after_each_kind_of_stop() {
    crate::harness::undo_nohup();
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let mut server = Server::start();
        let [ada] = server.table(["ada"], "mastermind secret=4921 seconds=600");
        let [bob, cy] =
            server.table(["bob", "cy"], "sharo room bots=2 seed=1 seconds=0 start=B2,E5,H8,B8");
        let [d, e, f, g] = server.table(["d", "e", "f", "g"], "verbosity");
        let mut class = [ada, bob, cy, d, e, f, g];
        let starts = class.each_mut().map(|client| client.until("START"));
        for (who, command) in
            [(0, "GUESS 1234"), (1, "MOVE D4"), (3, "SECRET albero"), (6, "CLUE foglia")]
        {
            class[who].ok(command);
        }
        let before = class.each_mut().map(look);
        if signal == "KILL" {
            wait_for_journal(&server)
        } else {
            crate::process::stop(&mut server, signal)
        }

        let mut server = server.restart(&[]);
        assert!(
            server.banner.take().unwrap().any(|line| line.unwrap().contains("Restored: 3 games"))
        );
        let mut class = starts.each_ref().map(|start| resume(&server, start));
        let left = class[0].until("TURN").number("ms");
        assert!((540_000..600_000).contains(&left), "{left}");
        assert_eq!(class[1].line().get("names"), "cy");
        assert_eq!(class.each_mut().map(look), before, "{signal}");

        class[6].refused("SAY albero", "not-now");
        class[2].send("LOOK");
        let turn = class[2].until("TURN");
        class[2].ok(&legal_move(&turn));
        assert!(class[1].until("ROUND round=2").get("heads").starts_with("D4,"));
        class[0].ok("GUESS 4921");
        assert_eq!(class[0].until("END").get("tries"), "2");
        class[0].ok("AGAIN");
        assert_eq!(class[0].line().get("table"), "t4");
        assert_eq!(server.teacher().ok("CLASS").get("restored"), "3");
    }
}

#[test]
fn a_claimed_name_takes_its_seat_back_and_an_end_that_was_missed_is_still_given() {
    let server = Server::start();
    let [mut ada, mut bob] = server.table(["ada", "bob"], "mastermind");
    let (key, token) =
        (ada.ok("CLAIM").get("key").to_owned(), bob.until("START").get("token").to_owned());
    wait_for_journal(&server);
    let end = bob.play_out();

    let server = server.restart(&[]);
    server.bot(&format!("ada {key}")).until("TURN try=1");
    let mut bob = server.guest();
    bob.ok(&format!("RESUME {token}"));
    assert_eq!(bob.line(), end);
    assert_eq!(server.run(&["export", "games"]).lines().count(), 1);
}

fn lesson_in_progress() -> (Server, Line) {
    let mut server = Server::start();
    let (mut teacher, mut ada, _rude) = (server.teacher(), server.bot("ada"), server.bot("rude"));
    teacher.ok("TOURNAMENT mastermind bots rounds=2 seconds=60");
    for command in ["MUTE ada", "RENAME rude nice", "SECRETS listed", "DOOR close", "PAUSE"] {
        teacher.ok(command);
    }
    let start = ada.until("START");
    wait_for_journal(&server);
    // The clients are still connected as it dies.
    server.process.kill().unwrap();
    server.process.wait().unwrap();
    (server, start)
}

#[test]
fn the_teachers_settings_and_the_tournament_are_kept() {
    let server = lesson_in_progress().0.restart(&[]);
    let class = server.teacher().ok("CLASS");
    let keys = ["paused", "door", "secrets", "tournament", "resumed_tournament", "restored"];
    assert_eq!(keys.map(|key| class.get(key)), ["yes", "closed", "listed", "yes", "yes", "2"]);
    server.bot("ada").refused("SAY hi", "denied");
    server.bot("nice").ok("SAY hi");
    server.guest().refused("NAME rude", "name-taken");
    server.guest().refused("NAME newcomer", "denied");
}

#[test]
fn a_long_break_or_the_fresh_flag_begins_a_new_lesson() {
    for flags in [&["--fresh"][..], &[]] {
        let (server, start) = lesson_in_progress();
        if flags.is_empty() {
            let date = "unixepoch() - 31 * 60";
            let alive = format!(
                r#"'0 alive {{"at":0,"tables_so_far":0,"clients_so_far":0,"date":' || ({date}) || '}}' || char(10)"#
            );
            journal(&server)
                .execute(&format!("INSERT INTO journal VALUES (NULL, 0, {alive}, 0)"), [])
                .unwrap();
        }
        let server = server.restart(flags);
        let mut teacher = server.teacher();
        let class = teacher.ok("CLASS");
        assert_eq!(
            ["paused", "door", "tournament", "restored"].map(|it| class.get(it)),
            ["no", "open", "no", ""]
        );
        teacher.refused(&format!("RESUME {}", start.get("token")), "not-found");
        teacher.refused("ERASE 1", "not-found");
        let state =
            journal(&server).query_one("SELECT state FROM tournaments", [], |row| row.get(0));
        assert_eq!(state, Ok("stopped".to_owned()));
        assert!(held(&server.restart(&[])).is_empty());
    }
}

#[test]
fn a_game_that_cannot_be_restored_is_called_off_and_the_others_go_on() {
    let mut server = Server::start();
    let [mut ada, mut bob] = server.table(["ada", "bob"], "mastermind secret=4921");
    let starts = [ada.until("START"), bob.until("START")];
    ada.ok("GUESS 1234");
    wait_for_journal(&server);
    server.process.kill().unwrap();
    journal(&server)
        .execute(r#"UPDATE journal SET lines = replace(lines, '"1234"', '"1111"')"#, [])
        .unwrap();

    let server = server.restart(&[]);
    let mut ada = server.guest();
    ada.ok(&format!("RESUME {}", starts[0].get("token")));
    assert_eq!(
        (ada.line().get("why"), ada.line().0),
        ("fault", "END game=mastermind result=draw winners= id=".into())
    );
    assert_eq!(resume(&server, &starts[1]).play_out().get("id"), "1");
    assert_eq!(server.teacher().ok("CLASS").get("called_off"), "1");
}

/// Plays the same move in the same position, until the tournament ends or the server dies. `token`
/// is that of its latest game.
fn play_on(mut bot: Client, token: &mut Option<String>, moves: &Sender<()>) -> Option<()> {
    let mut command =
        Some(token.as_ref().map_or("PING".to_owned(), |token| format!("RESUME {token}")));
    loop {
        let line = bot.exchange(command.take())?;
        if line.starts_with("START ") {
            *token = Some(line.get("token").to_owned());
        } else if line.starts_with("TURN ") {
            command = Some(legal_move(&line));
            let _ = moves.send(());
        } else if line.starts_with("NOTICE code=standings") && line.get("running") == "no" {
            return Some(());
        }
    }
}

/// Returns each game's places and the standings. The server is killed after each of `kills` moves.
fn finish_tournament(
    mut server: Server,
    keys: &[String],
    kills: &[usize],
) -> (Vec<String>, Vec<Line>) {
    let mut tokens = vec![None; keys.len()];
    for kill_after in kills.iter().map(Some).chain([None]) {
        if server.guest().ok("STANDINGS").get("running") == "no" {
            break;
        }
        let (report, moves) = mpsc::channel();
        std::thread::scope(|scope| {
            for (key, token) in keys.iter().zip(&mut tokens) {
                let (mut bot, report) = (server.guest(), report.clone());
                bot.send(&format!("NAME {key}"));
                scope.spawn(move || play_on(bot, token, &report));
            }
            drop(report);
            if let Some(&count) = kill_after {
                (0..count).take_while(|_| moves.recv_timeout(PATIENCE).is_ok()).count();
                server.process.kill().unwrap();
            }
        });
        if kill_after.is_some() {
            server = server.restart(&[]);
        }
    }
    let game = |line: &str| {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        format!("{} {}", game["story"]["setup"], game["seats"])
    };
    let mut games: Vec<String> = server.run(&["export", "games"]).lines().map(game).collect();
    games.sort_unstable();
    (games, server.guest().rows("STANDINGS"))
}

#[test]
fn a_tournament_that_is_killed_again_and_again_ends_as_an_unbroken_one_does() {
    for (game, seed) in [("sharo", 1), ("mastermind", 2), ("verbosity", 3)] {
        let mut first = Server::start();
        let mut bots: Vec<Client> = (0..7).map(|n| first.bot(&format!("p{n}"))).collect();
        let claim = |(n, bot): (usize, &mut Client)| format!("p{n} {}", bot.ok("CLAIM").get("key"));
        let keys: Vec<String> = bots.iter_mut().enumerate().map(claim).collect();
        first.teacher().ok(&format!("TOURNAMENT {game} bots rounds=3 games=4 pause=0 seconds=600"));
        wait_for_journal(&first);
        first.process.kill().unwrap();
        first.process.wait().unwrap();
        let copy = || {
            let data = Arc::new(tempfile::tempdir().unwrap());
            for file in ["recess.db", "recess.db-wal"] {
                std::fs::copy(first.folder().join(file), data.path().join(file)).unwrap();
            }
            Server::in_folder(data, &[])
        };

        let (mut rng, most) =
            (ChaCha8Rng::seed_from_u64(seed), if game == "sharo" { 120 } else { 30 });
        let kills: Vec<usize> = (0..10).map(|_| rng.random_range(1..most)).collect();
        let unbroken = finish_tournament(copy(), &keys, &[]);
        assert!(unbroken.0.len() >= 12 && unbroken.1.iter().all(|row| row.get("games") == "12"));
        assert_eq!(finish_tournament(copy(), &keys, &kills), unbroken, "{game}");
    }
}
