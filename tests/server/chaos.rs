//! 200 clients that play, drop, resume, stall, flood and send rubbish. The seed fixes what each
//! one tries, though not how they interleave. `CHAOS_SEED=7 cargo test chaos` tries another.

use std::collections::VecDeque;
use std::net::Shutdown;
use std::sync::{Condvar, Mutex};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::harness::{Client, Line, Server, legal_move};
use crate::limits::{eventually, held};

const CLIENTS: u64 = 200;
const STEPS: usize = 150;
const LONGEST_STALL: usize = 4000;
const STEPS_FOR_EACH_DESK_COMMAND: usize = 500;

const JOINS: &[&str] = &[
    "mastermind",
    "mastermind size=3 seconds=1",
    "mastermind red size=2",
    "sharo",
    "sharo seconds=1",
    "sharo bots=3",
    "sharo green bots=1 seconds=1",
    "verbosity",
    "verbosity turns=2 seconds=1",
    "verbosity blue turns=2 bots=2",
    "verbosity solo=yes turns=2",
    "exam topic=score questions=3",
];

const ASIDES: &[&str] = &[
    "LOOK",
    "LOOK",
    "PING",
    "START",
    "LEAVE",
    "AGAIN",
    "WHY",
    "WHO",
    "TABLES",
    "STANDINGS",
    "STATS",
    "HISTORY",
    "TOP sharo",
    "REPLAY 3",
    "SAY hi",
    "TEAM hi",
    "ROLE guess",
    "CLUE x",
    "GIVEUP",
    "MOVE A1",
    "WATCH red",
    "WATCH green",
    "WATCH blue",
    "LANG it",
    "HELP",
];

const DESK: &[&str] = &[
    "CLASS",
    "PAUSE",
    "CONTINUE",
    "CONTINUE",
    "CONTINUE",
    "CLOSE red",
    "CLOSE green",
    "ERASE 5",
    "ANNOUNCE hi",
    "TOURNAMENT sharo bots rounds=2 pause=0 seconds=1",
    "TOURNAMENT stop",
    "TOURNAMENT stop",
    "TOURNAMENT stop",
];

/// The test's clock, which counts all the monkeys' steps. A stall lasts for so many of them.
#[derive(Default)]
struct Steps {
    counts: Mutex<Counts>,
    passed: Condvar,
}

#[derive(Default)]
struct Counts {
    steps: usize,
    /// Monkeys that have neither stalled nor finished.
    awake: usize,
}

impl Steps {
    fn change(&self, change: impl FnOnce(&mut Counts)) {
        let mut counts = self.counts.lock().unwrap();
        change(&mut counts);
        // With nobody left to take a step, every stall is over.
        if counts.awake == 0 {
            counts.steps += LONGEST_STALL;
        }
        if counts.awake == 0 || counts.steps.is_multiple_of(100) {
            self.passed.notify_all();
        }
    }

    /// `awake` is 1 for a monkey, which takes no step meanwhile, and 0 for the teacher.
    fn wait_for(&self, steps: usize, awake: usize) {
        let until = self.counts.lock().unwrap().steps + steps;
        self.change(|counts| counts.awake -= awake);
        let counts = self.counts.lock().unwrap();
        self.passed.wait_while(counts, |counts| counts.steps < until).unwrap().awake += awake;
    }
}

struct Monkey<'a> {
    server: &'a Server,
    steps: &'a Steps,
    rng: ChaCha8Rng,
    client: Client,
    /// The `NAME` command that signs in.
    sign_in: String,
    /// Commands that are still due their reply.
    unanswered: VecDeque<String>,
    turn: Option<Line>,
    token: Option<String>,
    is_in_game: bool,
    games: usize,
    /// Lines that only this client's own command can cause, and that its reply has made due.
    is_start_due: bool,
    is_tournament_start: bool,
    is_score_due: bool,
}

impl<'a> Monkey<'a> {
    fn new(server: &'a Server, steps: &'a Steps, seed: u64, number: u64) -> Monkey<'a> {
        steps.change(|counts| counts.awake += 1);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number);
        let mut client = server.bot(&format!("m{number}"));
        let claim = rng.random_bool(0.5).then(|| client.ask("CLAIM"));
        let key = claim.as_ref().and_then(|reply| reply.field("key")).unwrap_or_default();
        Monkey {
            sign_in: format!("NAME m{number} {key}"),
            server,
            steps,
            rng,
            client,
            unanswered: VecDeque::new(),
            turn: None,
            token: None,
            is_in_game: false,
            games: 0,
            is_start_due: false,
            is_tournament_start: false,
            is_score_due: false,
        }
    }

    /// Returns the games that it saw to their end.
    fn run(mut self) -> usize {
        for _ in 0..STEPS {
            self.step();
            self.read_replies();
            self.steps.change(|counts| counts.steps += 1);
        }
        self.hang_up();
        self.games
    }

    fn step(&mut self) {
        match self.rng.random_range(0..100) {
            0..3 => self.reconnect(),
            3 => {
                self.hang_up();
                self.reconnect();
            }
            4 => (0..40).for_each(|_| self.send_one_of("", ASIDES)),
            5..8 => self.send_rubbish(),
            8 => {
                self.send("HELP");
                self.steps.wait_for(self.rng.random_range(0..LONGEST_STALL), 1);
            }
            9..20 => self.send_one_of("", ASIDES),
            _ => match self.turn.take() {
                Some(turn) if turn.field("question").is_some() => self.send("ANSWER 1 1"),
                Some(turn) => self.send(&legal_move(&turn)),
                None if self.is_in_game => self.send("LOOK"),
                None => self.send_one_of("JOIN ", JOINS),
            },
        }
    }

    fn send(&mut self, command: &str) {
        self.client.send(command);
        self.unanswered.push_back(command.to_owned());
    }

    fn send_one_of(&mut self, start: &str, choices: &[&str]) {
        let choice = choices.choose(&mut self.rng).unwrap();
        self.send(&format!("{start}{choice}"));
    }

    /// Any bytes but those that end, clear or erase a line or speak telnet, so that it is one line.
    fn send_rubbish(&mut self) {
        let verb = *["x", "JOIN x", "GUESS x", "MOVE x", "RESUME x", "TOP x", "WHY x", "CLUE x"]
            .choose(&mut self.rng)
            .unwrap();
        let length = *[3, 30, 3000].choose(&mut self.rng).unwrap();
        let bytes = (0..length).map(|_| self.rng.random::<u8>());
        let rubbish: Vec<u8> =
            bytes.filter(|it| !b"\n\r\x03\x08\x15\x17\x7f\xff".contains(it)).collect();
        self.client.send_bytes(&[verb.as_bytes(), &rubbish, b"\n"].concat());
        self.unanswered.push_back(verb.to_owned());
    }

    /// Drops the connection with commands in flight, or leaves it looking alive, and comes back.
    fn reconnect(&mut self) {
        let mut old = std::mem::replace(&mut self.client, self.server.guest());
        if !self.unanswered.is_empty() || self.rng.random_bool(0.7) {
            let last_words = [&b"GIVEUP\n"[..], b"LEAVE\n", b"LOOK\nMOV", b""];
            let last_words = last_words.choose(&mut self.rng).unwrap();
            let _ = std::io::Write::write_all(old.stream.get_mut(), last_words);
            let _ = old.stream.get_ref().shutdown(Shutdown::Both);
        }
        (self.turn, self.is_in_game) = (None, false);
        (self.is_start_due, self.is_tournament_start, self.is_score_due) = (false, false, false);
        match self.token.clone().filter(|_| self.rng.random_bool(0.7)) {
            Some(token) => self.send(&format!("RESUME {token}")),
            None => self.send(&self.sign_in.clone()),
        }
        self.read_replies();
    }

    /// Reads to the end of the connection, where a reply too many would show.
    fn hang_up(&mut self) {
        if self.rng.random_bool(0.5) {
            self.send("QUIT");
        }
        self.client.stream.get_ref().shutdown(Shutdown::Write).unwrap();
        while let Some(line) = self.client.try_line() {
            self.take(line);
        }
        assert_eq!(self.unanswered, [""; 0]);
    }

    fn read_replies(&mut self) {
        while !self.unanswered.is_empty() {
            let line = self.client.line();
            self.take(line);
        }
    }

    /// A reply comes before the lines that its command causes.
    fn check_order(&mut self, line: &Line) {
        let mut words = line.split(' ');
        let lately = &self.client.heard[self.client.heard.len().saturating_sub(8)..];
        match (words.next().unwrap(), words.next().unwrap_or_default()) {
            ("OK", "JOIN" | "AGAIN" | "WATCH" | "RESUME" | "NAME") => self.is_start_due = true,
            ("OK", "LEAVE") => (self.is_start_due, self.is_score_due) = (false, false),
            ("OK", "GUESS" | "ANSWER" | "LOOK") => self.is_score_due = true,
            ("NOTICE", "code=round") => self.is_tournament_start = true,
            ("TABLE", _) => assert!(self.is_start_due, "ahead of its reply: {lately:#?}"),
            ("START", _) => {
                let is_due = std::mem::take(&mut self.is_tournament_start)
                    || std::mem::take(&mut self.is_start_due);
                assert!(is_due, "ahead of its reply: {lately:#?}");
                // What there is to see follows.
                self.is_score_due = true;
            }
            ("SCORE" | "MARK", _) if self.token.is_some() => {
                assert!(self.is_score_due, "ahead of its reply: {lately:#?}");
            }
            ("TURN", _) => self.is_score_due = false,
            _ => {}
        }
    }

    fn take(&mut self, line: Line) {
        self.check_order(&line);
        let mut words = line.split(' ');
        match words.next().unwrap() {
            "OK" => {
                let command = self.unanswered.pop_front().expect("a reply to no command");
                assert_eq!(words.next(), command.split(' ').next());
                self.is_in_game &= command != "LEAVE";
                let rows = line.field("rows").map_or(0, |rows| rows.parse().unwrap());
                (0..rows).for_each(|_| drop(self.client.line()));
            }
            "ERR" => {
                let command = self.unanswered.pop_front().expect("a reply to no command");
                assert!(!line.contains("went wrong"), "{command}: {line:?}");
            }
            "START" => {
                // A tournament seats a spectator with no `END` to what they were watching.
                assert!(!self.is_in_game || self.token.is_none(), "two games at once: {line:?}");
                self.is_in_game = true;
                self.token = Some(line.get("token").to_owned()).filter(|it| !it.is_empty());
            }
            "TURN" => {
                assert!(self.is_in_game, "a turn outside a game: {line:?}");
                self.turn = Some(line);
            }
            "END" => {
                self.games += usize::from(self.is_in_game);
                (self.turn, self.is_in_game) = (None, false);
            }
            _ => {}
        }
    }
}

impl Drop for Monkey<'_> {
    fn drop(&mut self) {
        self.steps.change(|counts| counts.awake -= 1);
    }
}

#[test]
fn nothing_is_lost_or_left_over_after_chaos() {
    let seed = std::env::var("CHAOS_SEED").map_or(1, |seed| seed.parse().unwrap());
    let server = Server::start();
    let mut teacher = server.teacher();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let steps = Steps::default();
    let games: usize = std::thread::scope(|scope| {
        let monkeys: Vec<_> =
            (0..CLIENTS).map(|number| Monkey::new(&server, &steps, seed, number)).collect();
        let threads: Vec<_> = monkeys.into_iter().map(|it| scope.spawn(|| it.run())).collect();
        while threads.iter().any(|thread| !thread.is_finished()) {
            teacher.ask(DESK.choose(&mut rng).unwrap());
            steps.wait_for(STEPS_FOR_EACH_DESK_COMMAND, 0);
        }
        threads.into_iter().map(|thread| thread.join().unwrap()).sum()
    });
    assert!(games > 100, "only {games} games were finished");

    // A game whose players are all cut off would wait ten minutes for them.
    teacher.ask("TOURNAMENT stop");
    teacher.ok("CONTINUE");
    eventually(|| (held(&server)["connections"] == 1).then_some(()));
    eventually(|| {
        let tables = teacher.rows("TABLES");
        for table in &tables {
            teacher.ask(&format!("CLOSE {}", table.get("table")));
        }
        tables.is_empty().then_some(())
    });
    drop(teacher);
    eventually(|| held(&server).is_empty().then_some(()));
    let log = server.log();
    assert!(!log.contains("panic") && !log.contains("a game failed"), "{log}");
}

#[cfg(unix)]
#[test]
fn a_resume_that_crosses_with_the_seats_leave_finds_no_seat() {
    use crate::process::send_signal;

    let server = Server::start();
    let [mut ada, _bob] = server.table(["ada", "bob"], "sharo bots=2");
    let token = ada.until("START").get("token").to_owned();
    let mut again = server.guest();

    // The server wakes to find both commands waiting.
    send_signal(&server, "STOP");
    ada.send("LEAVE");
    again.send(&format!("RESUME {token}"));
    send_signal(&server, "CONT");

    let resumed = again.line();
    let has_left = std::iter::from_fn(|| ada.try_line())
        .find(|line| line.starts_with("OK LEAVE") || line.starts_with("BYE"))
        .is_some_and(|line| line == "OK LEAVE");
    // A `LEAVE` that was on its way to the table still runs, though `BYE` has taken its reply's place.
    let is_seated = resumed.starts_with("OK RESUME");
    assert!(
        if is_seated { !has_left } else { resumed.starts_with("ERR not-found") },
        "{resumed:?}"
    );
    assert_eq!(held(&server)["seats"], if is_seated { 2 } else { 1 });
}
