//! Each limit is refused clearly, and costs nobody else anything.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crate::harness::{Client, Line, PATIENCE, Server, legal_move};

/// Polls for what the server gives no word of.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// What the server still holds, by `/healthz`. Endings are kept for ten minutes, so are left out.
pub fn held(server: &Server) -> BTreeMap<String, u64> {
    let mut stream = TcpStream::connect(("127.0.0.1", server.web_port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(b"GET /healthz HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let mut census: BTreeMap<String, u64> =
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
    census.retain(|what, count| *count > 0 && what != "endings");
    census
}

fn try_to_enter(server: &Server) -> Option<Client> {
    let mut client = server.connect();
    assert_eq!(client.line(), "RECESS 1");
    if client.line().starts_with("ERR server-full text=") {
        assert_eq!(client.try_line(), None);
        return None;
    }
    client.ok("MODE bot");
    Some(client)
}

/// Repeats a command until it is told to slow down, and returns how often it was not.
fn allowed(client: &mut Client, mut attempt: impl FnMut(&mut Client, usize) -> Line) -> usize {
    let refused = (0..200).find(|&n| attempt(client, n).starts_with("ERR slow-down text="));
    refused.expect("there is no limit")
}

#[test]
fn a_full_server_says_so_and_has_room_again_when_someone_goes() {
    let server = Server::with(&["--max-connections", "2"]);
    let [mut ada] = server.table(["ada"], "mastermind");
    let bob = server.bot("bob");
    for _ in 0..100 {
        assert!(try_to_enter(&server).is_none());
    }
    ada.play_out();
    drop(bob);
    eventually(|| try_to_enter(&server)).ok("NAME bob");
}

#[cfg(target_os = "linux")]
#[test]
fn the_limit_for_one_address_leaves_room_for_another() {
    use std::net::SocketAddr;

    use socket2::{Domain, Socket, Type};

    let server = Server::with(&["--max-per-address", "2"]);
    let (first, _second) = (server.guest(), server.guest());
    assert!(try_to_enter(&server).is_none());

    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, 2], 0)).into()).unwrap();
    socket.connect(&SocketAddr::from(([127, 0, 0, 1], server.port)).into()).unwrap();
    Client { stream: std::io::BufReader::new(socket.into()), heard: Vec::new() }.ok("MODE bot");

    drop(first);
    eventually(|| try_to_enter(&server));
}

#[cfg(unix)]
fn server_under(ulimit: &str) -> Server {
    let data = std::sync::Arc::new(tempfile::tempdir().unwrap());
    let mut command = std::process::Command::new("sh");
    let script = format!(r#"ulimit {ulimit} && exec "$0" --bind 127.0.0.1 --port 0 --data "$1""#);
    command.args(["-c", &script, env!("CARGO_BIN_EXE_recess")]).arg(data.path());
    Server::spawn(command, data)
}

#[cfg(unix)]
#[test]
fn a_soft_limit_on_descriptors_is_raised() {
    let server = server_under("-S -n 40");
    let clients: Vec<Client> = std::iter::from_fn(|| try_to_enter(&server)).take(60).collect();
    assert_eq!(clients.len(), 60);
}

#[cfg(unix)]
#[test]
fn a_hard_limit_on_descriptors_fills_the_server_before_it_runs_out() {
    let server = server_under("-n 100");
    let mut clients: Vec<Client> = std::iter::from_fn(|| try_to_enter(&server)).take(100).collect();
    assert!((20..100).contains(&clients.len()));
    let mut lingering: Vec<Client> = (0..60).map(|_| server.connect()).collect();
    lingering.iter_mut().for_each(|client| drop(client.until("ERR server-full")));
    clients[0].ok("JOIN mastermind");
    assert_eq!(clients[0].play_out().get("id"), "1");
}

#[cfg(target_os = "linux")]
#[test]
fn the_listener_lives_through_running_out_of_descriptors() {
    use rlimit::{Resource, prlimit};

    let server = Server::start();
    let [mut ada] = server.table(["ada"], "mastermind");
    let (pid, mut soft, mut hard) = (server.process.id() as i32, 0, 0);
    prlimit(pid, Resource::NOFILE, None, Some((&mut soft, &mut hard))).unwrap();
    prlimit(pid, Resource::NOFILE, Some((3, hard)), None).unwrap();

    let mut latecomer = server.connect();
    eventually(|| server.log().contains("cannot accept a connection").then_some(()));
    assert_eq!(ada.play_out().get("id"), "1");

    prlimit(pid, Resource::NOFILE, Some((soft, hard)), None).unwrap();
    latecomer.ok("MODE bot");
    server.bot("bob");
    assert_eq!(server.log().matches("cannot accept a connection").count(), 1);
}

#[test]
fn a_table_takes_a_hundred_spectators() {
    let server = Server::start();
    let [mut ada] = server.table(["ada"], "mastermind show");
    let mut crowd: Vec<Client> = (0..100).map(|_| server.guest()).collect();
    crowd.iter_mut().for_each(|spectator| drop(spectator.ok("WATCH show")));
    let mut late = server.guest();
    late.refused("WATCH show", "table-full");
    crowd.pop().unwrap().ok("LEAVE");
    eventually(|| late.ask("WATCH show").starts_with("OK").then_some(()));
    ada.play_out();
    crowd.iter_mut().for_each(|spectator| drop(spectator.until("END ")));
}

#[test]
fn long_listings_come_in_pages_that_miss_nothing() {
    let server = Server::start();
    let mut players: Vec<Client> = (0..201).map(|_| server.guest()).collect();
    players.iter_mut().for_each(|player| drop(player.ok("JOIN mastermind")));
    let asker = &mut players[0];
    for (verb, key) in [("WHO", "name"), ("TABLES", "table")] {
        assert_eq!(asker.ok(verb).0, format!("OK {verb} rows=200 next=2"));
        assert_eq!(asker.ok(&format!("{verb} page=2")).0, format!("OK {verb} rows=1"));
        let rows = (1..=3).flat_map(|page| asker.rows(&format!("{verb} page={page}")));
        assert_eq!(rows.map(|row| row.get(key).to_owned()).collect::<BTreeSet<_>>().len(), 201);
        asker.refused(&format!("{verb} page=0"), "bad-argument");
    }
}

#[test]
fn a_turn_takes_a_hundred_clues() {
    let server = Server::start();
    let mut players = server.table(["a", "b", "c", "d"], "verbosity secrets=random seed=1");
    let cluer = players.iter_mut().find_map(|player| {
        player.pending().iter().any(|line| line.field("do") == Some("clue")).then_some(player)
    });
    let cluer = cluer.unwrap();
    let clues = |count| format!("CLUE{}", (0..count).map(|n| format!(" x{n}")).collect::<String>());
    cluer.refused(&clues(101), "illegal-clue");
    cluer.ok(&clues(99));
    cluer.refused("CLUE y1 y2", "illegal-clue");
    cluer.ok("CLUE y1");
}

#[test]
fn a_client_that_sends_without_reading_is_held_back_and_loses_no_reply() {
    const COMMANDS: usize = 3000;
    let server = Server::start();
    let mut flooder = server.guest();
    flooder.send_bytes("HELP\n".repeat(COMMANDS).as_bytes());
    let [mut ada] = server.table(["ada"], "mastermind");
    ada.play_out();
    (0..COMMANDS).for_each(|_| drop(flooder.until("OK HELP")));
    flooder.ok("PING");
}

#[test]
fn a_client_that_never_reads_is_dropped_and_keeps_its_seat() {
    let server = Server::start();
    let [mut deaf, mut ada] = server.table(["deaf", "ada"], "mastermind size=2 seconds=0");
    let token = deaf.until("START").get("token").to_owned();
    let mut teacher = server.teacher();
    let announcement = format!("ANNOUNCE {}", "x".repeat(1000));
    let is_dropped = (0..20_000).any(|_| {
        teacher.ok(&announcement);
        ada.pending().iter().any(|line| line.starts_with("NOTICE code=disconnected name=deaf"))
    });
    assert!(is_dropped);
    let mut back = server.guest();
    back.ok(&format!("RESUME {token}"));
    back.until("TURN try=1");
}

#[test]
fn chat_and_renaming_are_rationed_but_play_goes_on() {
    let server = Server::start();
    let mut client = server.guest();
    assert!(allowed(&mut client, |it, _| it.ask("SAY hello")) >= 15);
    assert!(allowed(&mut client, |it, n| it.ask(&format!("NAME n{n}"))) >= 10);
    client.ok("JOIN mastermind");
    client.play_out();
    server.guest().ok("SAY my own allowance is whole");
}

#[test]
fn reconnecting_does_not_let_one_flood_the_lobby() {
    let server = Server::start();
    let is_refused = (0..500).any(|_| {
        let mut client = server.guest();
        (0..10).any(|_| client.ask("SAY spam").starts_with("ERR slow-down"))
    });
    assert!(is_refused);
}

#[test]
fn wrong_tokens_and_keys_are_rationed_and_then_a_right_one_is_not_tried() {
    let server = Server::start();
    let key = server.bot("ada").ok("CLAIM").get("key").to_owned();
    for wrong in ["RESUME 2222-2222-2222", "NAME ada 2222-2222-2222", "ADMIN 2222-2222-2222"] {
        let mut guesser = server.guest();
        assert!(allowed(&mut guesser, |it, _| it.ask(wrong)) >= 10);
        guesser.refused(&format!("NAME ada {key}"), "slow-down");
    }
    server.guest().ok(&format!("NAME ada {key}"));
}

#[test]
fn walking_out_of_queues_is_rationed_but_playing_alone_is_not() {
    let server = Server::start();
    let mut client = server.guest();
    let in_and_out = |client: &mut Client, _| {
        let reply = client.ask("JOIN sharo");
        client.ask("LEAVE");
        reply
    };
    assert!(allowed(&mut client, in_and_out) >= 10);
    for _ in 0..30 {
        client.ok("JOIN sharo bots=3");
        client.ok("LEAVE");
    }
}

#[test]
fn a_bot_that_plays_game_after_game_is_never_throttled() {
    let server = Server::start();
    let play = |name: &str, opening: &[&str]| {
        let mut bot = server.bot(name);
        for _ in 0..100 {
            bot.send(&opening.join("\n"));
            bot.play_out();
        }
        let throttled = bot.heard.iter().find(|line| line.starts_with("ERR slow-down"));
        assert_eq!(throttled, None);
    };
    std::thread::scope(|scope| {
        scope.spawn(|| play("alone", &["JOIN mastermind"]));
        scope.spawn(|| play("boxer", &["JOIN sharo bots=3"]));
        scope.spawn(|| play("choosy", &["JOIN verbosity bots=3 turns=2", "ROLE guess"]));
        for name in ["left", "right"] {
            scope.spawn(move || play(name, &["JOIN mastermind size=2"]));
        }
    });
}

#[test]
fn changing_role_over_and_over_is_rationed() {
    let server = Server::start();
    let [mut ada, _bob] = server.table(["ada", "bob"], "verbosity bots=2");
    assert!(allowed(&mut ada, |it, n| it.ask(["ROLE guess", "ROLE clue"][n % 2])) >= 40);
}

#[test]
fn a_bot_that_crashes_and_restarts_leaves_nothing_behind() {
    let server = Server::start();
    for round in 0..200 {
        let join = ["JOIN mastermind", "JOIN sharo bots=3", "JOIN verbosity solo=yes"][round % 3];
        let mut bot = server.guest();
        bot.ask("NAME crashy");
        bot.ok(join);
    }
    eventually(|| held(&server).is_empty().then_some(()));
    assert!(server.bot("crashy").rows("HISTORY").is_empty());
}

#[test]
fn a_crashing_bot_soon_stops_disturbing_a_queue() {
    let server = Server::start();
    let [mut ada] = server.table(["ada"], "sharo");
    let joined = (0..100).take_while(|_| {
        let mut bot = server.guest();
        eventually(|| bot.ask("NAME crashy").starts_with("OK").then_some(()));
        bot.ask("JOIN sharo").starts_with("OK")
    });
    assert!((10..100).contains(&joined.count()));
    ada.ok("START");
    let turn = ada.until("TURN");
    ada.ok(&legal_move(&turn));
}

#[test]
fn names_are_unique_by_their_look_and_none_passes_for_the_servers() {
    let server = Server::start();
    let _holders = ["ada", "Ian", "李明", "Zoë"].map(|name| server.bot(name));
    let mut client = server.guest();
    for name in ["ADA", "аdа", "ａｄａ", "lan", "李明", "ZOE\u{308}", "guest1", "H0use2", "server"]
    {
        client.refused(&format!("NAME {name}"), "name-taken");
    }
    for name in ["abcdefghijklmnopq", "a,b", "a=b", "<ada>", "😀", "ada.", "two words"] {
        client.refused(&format!("NAME {name}"), "bad-argument");
    }
    for name in ["abcdefghijklmnop", "x", "x_1-2", "محمد", "Zoe"] {
        assert_eq!(client.ok(&format!("NAME {name}")).get("name"), name);
    }
}
