//! The server over in-memory streams with the clock stopped, for all that depends on time.

mod lesson;

use std::time::Duration;

use proptest::prelude::*;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::time::{Instant, sleep};

use super::command_table::TABLE;
use super::game::{Route, ToGame};
use super::reply::{Hold, Reply, fault};
use super::{Config, Profile, Server};
use crate::players::keys::Key;
use crate::transport::{StreamOptions, converse};

const TEACHER_KEY: &str = "k7f3-9xq2-m4tw";
const MINUTE: Duration = Duration::from_secs(60);

fn server() -> Server {
    Server::start(Config { teacher_key: Key::parse(TEACHER_KEY), ..Config::default() })
}

struct Peer(BufReader<DuplexStream>);

impl Peer {
    fn connect(server: &Server) -> Peer {
        Peer::via(server, Profile::TERMINAL)
    }

    fn via(server: &Server, profile: Profile) -> Peer {
        let (near, mut far) = tokio::io::duplex(1 << 20);
        let session = server.connect(profile);
        server.spawn(async move { converse(&mut far, session, StreamOptions::default()).await });
        Peer(BufReader::new(near))
    }

    async fn bot(server: &Server, commands: &str) -> Peer {
        let mut peer = Peer::connect(server);
        peer.run("MODE bot").await;
        peer.run(commands).await;
        peer
    }

    async fn send(&mut self, lines: &str) {
        self.0.write_all(format!("{lines}\n").as_bytes()).await.unwrap();
    }

    /// Sends commands, and returns all that comes up to the end of their replies.
    async fn run(&mut self, commands: &str) -> String {
        self.send(&format!("{commands}\nPING")).await;
        self.until("OK PING").await
    }

    /// Everything up to and including the first line that has `wanted`.
    async fn until(&mut self, wanted: &str) -> String {
        let mut heard = String::new();
        while !heard.lines().last().is_some_and(|line| line.contains(wanted)) {
            let read = tokio::time::timeout(120 * MINUTE, self.0.read_line(&mut heard)).await;
            assert!(matches!(read, Ok(Ok(1..))), "no {wanted} in {heard}");
        }
        heard
    }

    /// Plays the first move of the latest `TURN`.
    async fn play(&mut self) -> String {
        let look = self.run("LOOK").await;
        self.run(&format!("MOVE {}", field(&look, "moves").split(',').next().unwrap())).await
    }

    /// Joins, and returns the token.
    async fn seated(server: &Server, join: &str) -> (Peer, String) {
        let mut peer = Peer::bot(server, "").await;
        let token = field(&peer.run(join).await, "token").to_owned();
        (peer, token)
    }
}

fn field<'a>(lines: &'a str, key: &str) -> &'a str {
    let mut values =
        lines.split_whitespace().filter_map(|field| field.strip_prefix(key)?.strip_prefix('='));
    values.next_back().unwrap_or_else(|| panic!("no {key} in {lines}"))
}

/// Lets every task run until it has nothing to do.
async fn settle() {
    sleep(Duration::from_millis(1)).await;
}

#[tokio::test(start_paused = true)]
async fn two_missed_deadlines_end_the_waiting_until_the_player_types() {
    let server = server();
    let join = "JOIN sharo room bots=2 seed=1 start=B2,E5,H8,B8";
    let mut ada = Peer::bot(&server, join).await;
    let mut bob = Peer::bot(&server, &format!("NAME bob\n{join}")).await;
    let start = Instant::now();
    for round in [2, 3] {
        ada.play().await;
        ada.until(&format!("ROUND round={round}")).await;
    }
    assert_eq!(start.elapsed(), MINUTE);
    bob.until("NOTICE code=idle name=bob").await;
    assert!(ada.play().await.contains("ROUND round=4"));

    bob.send("").await;
    ada.until("NOTICE code=resumed name=bob").await;
    assert!(!ada.play().await.contains("ROUND"));
    assert!(bob.play().await.contains("ROUND round=5"));
}

#[tokio::test]
async fn the_lobby_answers_a_crowd_before_the_next_task_runs() {
    let server = server();
    let mut crowd: Vec<_> = (0..500).map(|_| server.connect(Profile::TERMINAL)).collect();
    for session in &mut crowd {
        session.outbox().take();
        session.receive("TABLES");
    }
    let unanswered = async move { crowd.iter().filter(|it| it.outbox().is_empty()).count() };
    assert_eq!(tokio::spawn(unanswered).await.unwrap(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_browser_gets_three_seconds_to_reload() {
    let server = server();
    let join = "JOIN sharo bots=2 seed=1 start=B2,E5,H8,B8";
    let mut browser = Peer::via(&server, Profile::BROWSER);
    browser.run(&format!("MODE bot\n{join}")).await;
    let mut ada = Peer::bot(&server, join).await;
    ada.play().await;
    drop(browser);
    let start = Instant::now();
    ada.until("ROUND round=2").await;
    assert_eq!(start.elapsed(), Duration::from_secs(3));
}

#[tokio::test(start_paused = true)]
async fn a_browser_that_drops_has_half_a_minute_and_then_is_told_what_became_of_its_game() {
    for (join, told) in
        [("JOIN sharo ladder=yes", "counts as lost"), ("JOIN mastermind", "does not count")]
    {
        let server = server();
        let mut browser = Peer::via(&server, Profile::BROWSER);
        let resume =
            format!("RESUME {}", field(&browser.run(&format!("MODE bot\n{join}")).await, "token"));
        for seconds in [10, 32, 34] {
            drop(browser);
            sleep(Duration::from_secs(seconds)).await;
            browser = Peer::via(&server, Profile::BROWSER);
            browser.send(&format!("MODE page\n{resume}\nPING")).await;
            let screen = browser.until(r#""verb":"PING""#).await;
            assert_eq!(screen.contains(r#""type":"turn""#), seconds < 33, "{screen}");
            assert_eq!(screen.contains(told), seconds > 33, "{screen}");
        }
    }
}

#[tokio::test]
async fn the_coach_does_not_think_for_a_connection_that_has_hung_up() {
    let server = server();
    let (near, mut far) = tokio::io::duplex(1 << 20);
    let session = server.connect(Profile::TERMINAL);
    let client = session.connection.client.clone();
    server.spawn(async move { converse(&mut far, session, StreamOptions::default()).await });
    let mut peer = Peer(BufReader::new(near));
    peer.run("MODE bot").await;
    // As during an answer, when nothing is read or written.
    let _answering = Hold::new(&client);
    client.outbox.write(|_| {});
    tokio::task::yield_now().await;
    drop(peer);
    // The first step may begin before the connection's task has looked.
    let _ = server.rooms.all()[0].hub.think_for(&client, "review", || ()).await;
    tokio::task::yield_now().await;
    assert!(server.rooms.all()[0].hub.think_for(&client, "review", || ()).await.is_err());
}

#[tokio::test(start_paused = true)]
async fn nobody_is_thrown_out_for_thinking() {
    let server = server();
    let mut ada = Peer::bot(&server, "JOIN mastermind secret=4921").await;
    sleep(24 * 60 * MINUTE).await;
    assert!(ada.run("GUESS 4921").await.contains("result=win"));
}

#[tokio::test(start_paused = true)]
async fn a_deserted_game_stops_its_clock_and_is_cleared_after_ten_minutes() {
    let server = server();
    let (mut ada, token) = Peer::seated(&server, "JOIN mastermind secret=4921 seconds=30").await;
    ada.run("GUESS 1234").await;
    sleep(Duration::from_secs(10)).await;
    drop(ada);
    sleep(9 * MINUTE).await;

    let mut again = Peer::bot(&server, "").await;
    let resumed = again.run(&format!("RESUME {token}")).await;
    assert!(
        resumed.contains("SCORE try=1") && resumed.contains("TURN try=2 ms=20000"),
        "{resumed}"
    );
    drop(again);
    sleep(10 * MINUTE - Duration::from_secs(1)).await;
    assert_eq!(server.census().await.unwrap().paused_games, 1);
    sleep(Duration::from_secs(2)).await;
    let census = server.census().await.unwrap();
    assert_eq!((census.games, census.seats, census.names, census.tasks), (0, 0, 0, 0));

    let mut late = Peer::bot(&server, "").await;
    assert!(late.run(&format!("RESUME {token}")).await.contains("END game=mastermind result=loss"));
    sleep(10 * MINUTE).await;
    assert!(late.run(&format!("RESUME {token}")).await.contains("ERR not-found"));
}

#[tokio::test(start_paused = true)]
async fn a_game_deserted_before_its_first_move_is_cleared_at_once() {
    let server = server();
    drop(Peer::seated(&server, "JOIN sharo bots=3").await);
    settle().await;
    assert_eq!(server.census().await.unwrap().games, 0);
}

#[tokio::test(start_paused = true)]
async fn past_a_thousand_deserted_games_the_oldest_goes() {
    let server = server();
    let mut tokens = Vec::new();
    for _ in 0..1001 {
        let (mut ada, token) = Peer::seated(&server, "JOIN mastermind secret=4921").await;
        ada.run("GUESS 1234").await;
        tokens.push(token);
    }
    settle().await;
    assert_eq!(server.census().await.unwrap().games, 1000);
    let mut back = Peer::bot(&server, "").await;
    assert!(back.run(&format!("RESUME {}", tokens[0])).await.contains("END "));
    assert!(back.run(&format!("RESUME {}", tokens[1])).await.contains("TURN try=2"));
}

#[tokio::test(start_paused = true)]
async fn a_person_is_warned_once_before_a_deadline() {
    let server = server();
    let mut ada = Peer::connect(&server);
    ada.send("JOIN mastermind seconds=60").await;
    let start = Instant::now();
    ada.until("10 seconds left!").await;
    assert_eq!(start.elapsed(), Duration::from_secs(50));
    assert!(!ada.until("Time ran out").await.contains("left!"));
}

#[tokio::test(start_paused = true)]
async fn the_teachers_pause_stops_the_clocks_and_a_refused_bot_is_asked_again() {
    let server = server();
    let mut teacher = Peer::bot(&server, &format!("ADMIN {TEACHER_KEY}")).await;
    let mut hasty = Peer::bot(&server, "JOIN mastermind seconds=30").await;
    let mut slow = Peer::bot(&server, "JOIN mastermind seconds=30").await;
    sleep(Duration::from_secs(5)).await;
    teacher.run("PAUSE").await;
    assert!(hasty.run("GUESS 1234").await.contains("ERR not-now"));
    let mut newcomer = Peer::bot(&server, "JOIN mastermind seconds=30").await;
    sleep(30 * MINUTE).await;

    teacher.run("CONTINUE").await;
    hasty.until("TURN try=1 ms=25000").await;
    slow.until("code=continued").await;
    assert!(!slow.run("").await.contains("TURN"));
    assert!(newcomer.run("LOOK").await.contains("TURN try=1 ms=30000"));
}

#[tokio::test(start_paused = true)]
async fn the_class_list_flags_who_is_stuck_idle_or_getting_only_errors() {
    let server = server();
    let _waiting = Peer::bot(&server, "NAME ada\nJOIN sharo").await;
    let _silent = Peer::bot(&server, "NAME bob\nJOIN mastermind").await;
    let mut lost = Peer::bot(&server, "NAME cy").await;
    let mut busy = Peer::bot(&server, "NAME dee").await;
    sleep(3 * MINUTE).await;
    lost.send("a\nb\nc").await;
    busy.run("JOIN mastermind").await;
    let class = Peer::bot(&server, &format!("ADMIN {TEACHER_KEY}")).await.run("CLASS").await;
    let troubles: Vec<_> =
        class.lines().filter(|it| it.starts_with("PUPIL")).map(|it| field(it, "trouble")).collect();
    assert_eq!(troubles, ["stuck", "idle", "errors", ""]);
}

#[tokio::test(start_paused = true)]
async fn house_bots_slow_down_for_people_only() {
    let server = server();
    let (join, start) = ("JOIN verbosity bots=3 turns=2", Instant::now());
    Peer::bot(&server, join).await;
    assert_eq!(start.elapsed(), Duration::ZERO);
    let mut person = Peer::connect(&server);
    person.send(join).await;
    person.until("Found it!").await;
    assert!(start.elapsed() >= Duration::from_secs(3));
}

#[tokio::test(start_paused = true)]
async fn a_panic_ends_its_own_game_and_no_other() {
    let server = server();
    let mut other = Peer::bot(&server, "JOIN mastermind secret=4921").await;
    let mut session = server.connect(Profile::TERMINAL);
    for line in ["MODE bot", "JOIN mastermind"] {
        session.receive(line);
        settle().await;
    }
    let connection = session.connection.clone();
    let Route::Game(game) = connection.route().clone() else { panic!("not seated") };
    let hold = Hold::new(&connection.client);
    let no_such_seat = ToGame::Admit(connection.clone(), crate::engine::Viewer::Player(99), hold);
    game.tell(no_such_seat);
    let reply = Reply::new(&connection.client, "LOOK");
    let panicked = tokio::spawn(async { reply.send_after(|| panic!("a faulty handler")) }).await;
    assert!(panicked.is_err());
    settle().await;

    let heard = String::from_utf8(session.outbox().take()).unwrap();
    assert!(
        heard.contains("ERR unavailable") && heard.contains("NOTICE code=stopped why=fault"),
        "{heard}"
    );
    assert!(heard.contains("END game=mastermind result=draw winners= id=\r\n"), "{heard}");
    assert!(other.run("GUESS 4921").await.contains("result=win"));
    assert_eq!(server.census().await.unwrap().games, 0);
}

#[test]
fn the_protocol_page_and_the_help_know_every_verb() {
    let protocol = include_str!("../../../PROTOCOL.md");
    for command in TABLE.iter() {
        let name = command.verb;
        assert!(
            protocol.contains(&format!("`{name}`")) || protocol.contains(&format!("`{name} ")),
            "{name}"
        );
        let mut help = command
            .help
            .iter()
            .flat_map(|msg| crate::wire::Lang::ALL.map(|lang| msg.in_lang(lang)));
        assert!(help.all(|words| words.starts_with(name)), "{name}");
    }
}

/// Real verbs with arguments that are real, nearly so, or rubbish.
fn command_line() -> impl Strategy<Value = Vec<u8>> {
    let verbs = TABLE.iter().filter(|it| !["QUIT", "MODE", "PING", "KICK"].contains(&it.verb));
    let words = "mastermind sharo verbosity exam room t1 all stop bots=3 bots=1 solo=yes size=2 team=b seed=1 topic=moves \
                 page=2 page=0 seconds=0 length=3 1234 c4 round=1 guess it = == ada ada.bot 18446744073709551616 -1";
    let word = prop_oneof![
        6 => prop::sample::select(words.split_whitespace().collect::<Vec<_>>()).prop_map(|word| word.as_bytes().to_vec()),
        1 => "\\PC{1,12}".prop_map(String::into_bytes),
        // All but the bytes that end or edit a line, or speak telnet.
        1 => prop::collection::vec(0x20..0xffu8, 1..12).prop_map(|it| it.into_iter().filter(|&byte| byte != 0x7f).collect()),
    ];
    let verb = prop::sample::select(
        verbs.map(|it| it.verb).chain(["JOIN"; 12]).chain(["xyzzy"]).collect::<Vec<_>>(),
    );
    (verb, prop::collection::vec(word, 0..4))
        .prop_map(|(verb, words)| [&[verb.into()], &words[..]].concat().join(&b' '))
}

fn in_paused_runtime(test: impl Future<Output = ()>) {
    tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .start_paused(true)
        .build()
        .unwrap()
        .block_on(test);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_command_gets_exactly_one_reply(lines in prop::collection::vec(command_line(), 1..40)) {
        in_paused_runtime(async {
            let server = server();
            let mut peer = Peer::bot(&server, &format!("ADMIN {TEACHER_KEY}")).await;
            peer.0.write_all(&lines.join(&b'\n')).await.unwrap();
            let heard = peer.run("").await;
            let replies = heard.lines().filter(|line| line.starts_with("OK ") || line.starts_with("ERR "));
            assert_eq!(replies.count(), lines.len() + 1, "{heard}");
            let faults = crate::wire::Lang::ALL.map(|lang| fault().why.in_lang(lang));
            assert!(!faults.iter().any(|fault| heard.contains(fault)) && !heard.contains("why=fault"), "{heard}");
        });
    }

    #[test]
    fn arbitrary_bytes_leave_nothing_behind(bytes in prop::collection::vec(any::<u8>(), 0..2000)) {
        in_paused_runtime(async {
            let server = server();
            let mut peer = Peer::connect(&server);
            peer.0.write_all(&[b"JOIN mastermind\n", &bytes[..]].concat()).await.unwrap();
            peer.0.shutdown().await.unwrap();
            let mut heard = Vec::new();
            tokio::io::AsyncReadExt::read_to_end(&mut peer.0, &mut heard).await.unwrap();
            assert!(!String::from_utf8_lossy(&heard).contains("went wrong"));
            sleep(11 * MINUTE).await;
            let census = server.census().await.unwrap();
            assert_eq!((census.connections, census.games, census.tasks), (0, 0, 0));
        });
    }
}

#[tokio::test(start_paused = true)]
async fn a_lobby_outlives_a_panic() {
    let server = server();
    let (mut ada, _) = Peer::seated(&server, "JOIN mastermind").await;
    assert!(server.rooms.corridor.ask(0, |_| -> () { panic!("planted") }).await.is_none());
    assert!(ada.run("LEAVE\nJOIN mastermind").await.contains("START game=mastermind"));
}
