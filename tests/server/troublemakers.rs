//! One honest class, beside every kind of troublemaker at once.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::harness::{Client, Server};
use crate::limits::{eventually, held};

/// Each troublemaker stops by itself after so many tries.
const MOST_TRIES: usize = 300;
const HUGE: &str = "mastermind length=6 repeats=yes";

/// A person, as far as a tournament for bots is concerned, who types without reading much.
fn typist(server: &Server, lines: &str, until: &str) -> Client {
    let mut client = server.connect();
    client.send(&format!("{lines}\nPING"));
    client.until(until);
    client
}

fn spoil_the_queue(server: &Server) {
    typist(server, "JOIN sharo\nSTART\nQUIT", "Goodbye");
}

fn starve_the_house(server: &Server) {
    typist(server, &format!("JOIN {HUGE} bots=1 level=hard\nGUESS 000000"), "The server is here");
}

fn change_one_move(server: &Server) {
    let name = format!("JOIN sharo r{} bots=2 seconds=0 start=B2,E5,H8,B8", rand::random::<u32>());
    let mut pair = [(); 2].map(|()| typist(server, &name, "The server is here"));
    pair[0].send(&format!("{}QUIT", "MOVE D4\nMOVE E4\n".repeat(100)));
    pair[0].until("Goodbye");
    pair[1].send("QUIT");
    pair[1].until("Goodbye");
}

fn ping_without_reading(server: &Server) {
    let mut socket = TcpStream::connect(("127.0.0.1", server.web_port)).unwrap();
    let upgrade = "GET /ws?screen HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                   Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    let ping = [&[0x89, 0x80 | 125, 0, 0, 0, 0][..], &[b'x'; 125]].concat();
    socket.write_all(&[upgrade.as_bytes(), &ping.repeat(2000)].concat()).unwrap();
}

/// Asks the coach a costly question, and takes the seat over before the answer.
fn starve_the_coach(server: &Server, is_done: &AtomicBool) {
    let guesses: String = (0..16).map(|n| format!("\nGUESS 00000{}", n % 7)).collect();
    let mut client =
        typist(server, &format!("JOIN {HUGE} secret=987789{guesses}"), "If you are cut off");
    let token = client.heard.last().unwrap().rsplit(' ').next().unwrap().to_owned();
    client.until("The server is here");
    for _ in (0..MOST_TRIES).take_while(|_| !is_done.load(Ordering::Relaxed)) {
        client.send("WHY");
        client = typist(server, &format!("RESUME {token}"), "The server is here");
    }
}

#[test]
fn an_honest_class_is_untouched_by_all_the_troublemakers_at_once() {
    let (server, is_done) = (&Server::start(), &AtomicBool::new(false));
    let mut teacher = server.teacher();
    let mut muted = typist(server, "NAME loud", "The server is here");
    teacher.ok("MUTE loud");
    (0..3).for_each(|_| spoil_the_queue(server));
    let mut class = ["ada", "bob", "cy", "dee"].map(|name| server.bot(&format!("{name}.bot")));

    std::thread::scope(|scope| {
        for trouble in [spoil_the_queue, starve_the_house, change_one_move, ping_without_reading] {
            let tries = (0..MOST_TRIES).take_while(|_| !is_done.load(Ordering::Relaxed));
            scope.spawn(move || tries.for_each(|_| trouble(server)));
        }
        scope.spawn(|| starve_the_coach(server, is_done));
        muted.send("NAME quiet\nSAY boo");
        muted.until("The teacher has switched your chat off");

        let together = |class: &mut [Client; 4], play: fn(&mut Client)| {
            std::thread::scope(|scope| {
                class.iter_mut().for_each(|it| drop(scope.spawn(move || play(it))))
            });
        };
        together(&mut class, |pupil| {
            pupil.ok("JOIN sharo");
            let start = pupil.until("START");
            assert_eq!(
                (start.get("players").matches(".bot").count(), start.get("rated")),
                (4, "yes")
            );
            assert!(!pupil.play_out().get("id").is_empty());
            pupil.ok("JOIN mastermind bots=1 level=hard");
            pupil.play_out();
            assert!(!pupil.rows("WHY").is_empty());
        });
        class[0].ok("SAY good game");

        // A stranger comes for an entry, and another bot never answers.
        let _hung = server.bot("hung");
        teacher.ok("TOURNAMENT mastermind bots rounds=2 games=3 pause=0 seconds=5");
        let _stranger = server.bot("ada.x");
        together(&mut class, |pupil| (0..6).for_each(|_| drop(pupil.play_out())));
        while teacher.until("NOTICE code=standings").get("running") == "yes" {}
        is_done.store(true, Ordering::Relaxed);
    });

    for pupil in &class {
        let chat: Vec<_> = pupil.heard.iter().filter(|line| line.starts_with("SAY ")).collect();
        assert_eq!(chat, [&"SAY from=ada.bot text=good game"]);
        assert!(pupil.heard.iter().all(|line| !line.starts_with("ERR")), "{:#?}", pupil.heard);
    }
    let standings = teacher.rows("STANDINGS");
    let rows: Vec<_> = standings
        .iter()
        .map(|it| ["rank", "name", "games"].map(|key| it.get(key)).join(" "))
        .collect();
    assert_eq!(rows[..4], ["1 ada.bot 6", "1 bob.bot 6", "1 cy.bot 6", "1 dee.bot 6"]);
    assert!(server.run(&["export", "games"]).lines().all(|game| game.len() < 4000));

    // The work that was asked for by clients who have gone does not stay queued.
    eventually(|| {
        let held = held(server);
        (held["tasks"] <= held["connections"] + held.get("games").unwrap_or(&0)).then_some(())
    });
}
