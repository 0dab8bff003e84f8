//! A person's rounds with and without thirty bots on the ladder, turn about on one server.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::CLIMB;
use crate::harness::{Client, Server, legal_move};

const CLIMBERS: usize = 30;
const REPEATS: usize = 5;
const COMPANIES: [&str; 3] = ["nobody", "easy", "hard"];
const TABLES: [&str; 3] = ["JOIN sharo bots=3", "JOIN sharo bots=3 level=hard", CLIMB];
/// Far less than a person takes over a move.
const THINKING: Duration = Duration::from_millis(150);

/// Those called `hard...` start so high that they stay against the hard bots.
fn server_with_ratings() -> Server {
    let server = Server::start();
    let database = rusqlite::Connection::open(server.folder().join("recess.db")).unwrap();
    for number in 0..=CLIMBERS {
        let mut climber = server.bot(&format!("hard{number}"));
        climber.ok(CLIMB);
        climber.ok("LEAVE");
    }
    database.execute("UPDATE totals SET mu = 1000", []).unwrap();
    server
}

/// The milliseconds from each move to what follows it.
fn play_as_a_person(person: &mut Client, join: &str) -> Vec<f64> {
    // Whoever is in text mode as a game starts is a person in it.
    person.send(&format!("MODE text\n{join}\nMODE bot\nLOOK"));
    let mut waits = Vec::new();
    let mut line = person.until("TURN ");
    while !line.starts_with("END ") {
        if line.starts_with("TURN ") {
            std::thread::sleep(THINKING);
            let since = Instant::now();
            person.send(&legal_move(&line));
            person.until("ROUND ");
            waits.push(1000.0 * since.elapsed().as_secs_f64());
        }
        line = person.line();
    }
    waits
}

#[test]
#[ignore = "a benchmark"]
fn beside_thirty_climbers() {
    let server = server_with_ratings();
    let mut person = server.bot(&format!("hard{CLIMBERS}"));
    let mut climbers = COMPANIES.map(|company| {
        let names = (0..CLIMBERS).filter(|_| company != "nobody");
        names.map(|number| server.bot(&format!("{company}{number}"))).collect::<Vec<_>>()
    });
    let mut waits: [[Vec<f64>; TABLES.len()]; COMPANIES.len()] = Default::default();
    for company in (0..COMPANIES.len()).cycle().take(REPEATS * COMPANIES.len()) {
        let is_done = &AtomicBool::new(false);
        std::thread::scope(|scope| {
            for climber in &mut climbers[company] {
                scope.spawn(move || {
                    while !is_done.load(Relaxed) {
                        climber.heard.clear();
                        climber.ok(CLIMB);
                        climber.play_out();
                    }
                });
            }
            for (join, waits) in TABLES.iter().zip(&mut waits[company]) {
                waits.extend(play_as_a_person(&mut person, join));
            }
            is_done.store(true, Relaxed);
        });
    }
    for (company, waits) in COMPANIES.iter().zip(&mut waits) {
        for (join, waits) in TABLES.iter().zip(waits) {
            waits.sort_by(f64::total_cmp);
            let [median, slow] = [50, 95].map(|percent| waits[waits.len() * percent / 100]);
            println!(
                "{company:7} {join:30} {median:6.2} ms, 95% within {slow:6.2}, of {}",
                waits.len()
            );
        }
    }
}
