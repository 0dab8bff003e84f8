//! Claims, statistics, leaderboards, replays and exports.

mod backups;
mod faults;
pub mod fixture;

use crate::harness::{Client, Line, Server};

const FOUR: [&str; 4] = ["ada", "bob", "cy", "di"];

/// Joins as a person, which goes by the mode at `START`, and then reads on as a bot.
fn join_as_person(client: &mut Client, game: &str) {
    client.send(&format!("MODE text\nJOIN {game}\nMODE bot\nLOOK"));
    client.until("OK LOOK");
}

/// Wins the default Mastermind by always guessing the smallest secret still possible.
fn solve(client: &mut Client) -> Line {
    let all = (0..10_000).map(|number| format!("{number:04}"));
    let mut possible: Vec<String> =
        all.filter(|code| code.chars().all(|digit| code.matches(digit).count() == 1)).collect();
    loop {
        let guess = possible[0].clone();
        client.ok(&format!("GUESS {guess}"));
        let score = client.until("SCORE");
        let (strikes, balls) = (score.number("strikes") as usize, score.number("balls") as usize);
        if strikes == 4 {
            return client.until("END");
        }
        possible.retain(|code| {
            code.chars().zip(guess.chars()).filter(|(a, b)| a == b).count() == strikes
                && code.chars().filter(|&digit| guess.contains(digit)).count() == strikes + balls
        });
    }
}

fn lose(client: &mut Client, game: &str) -> Line {
    client.ok(&format!("JOIN {game}"));
    client.ok("GIVEUP");
    client.until("END")
}

fn play_together(clients: &mut [Client]) -> Vec<Line> {
    let play = |client: &mut Client| {
        let end = client.play_out();
        // Skips the refusal of a move that crossed with the end.
        client.send("PING");
        client.until("OK PING");
        end
    };
    std::thread::scope(|scope| {
        let games: Vec<_> = clients.iter_mut().map(|it| scope.spawn(move || play(it))).collect();
        games.into_iter().map(|game| game.join().unwrap()).collect()
    })
}

fn column(client: &mut Client, command: &str, key: &str) -> Vec<String> {
    client.rows(command).iter().map(|row| row.get(key).to_owned()).collect()
}

#[test]
fn a_claim_locks_the_name_for_good_and_only_a_hash_is_stored() {
    let server = Server::start();
    server.guest().refused("CLAIM", "not-now");
    let mut ada = server.bot("ada");
    let key = ada.ok("CLAIM").get("key").to_owned();
    ada.refused("CLAIM", "not-now");

    let server = server.restart(&[]);
    for file in std::fs::read_dir(server.folder()).unwrap() {
        let text =
            String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(!text.contains(&key) && !text.contains(&key.replace('-', "")));
    }
    let mut client = server.guest();
    for name in ["ada", "ADA", "аdа", "ada.bot"] {
        client.refused(&format!("NAME {name}"), "name-taken");
        client.refused(&format!("NAME {name} 2222-2222-2222"), "denied");
    }
    client.ok(&format!("NAME ada {}", key.to_uppercase()));
}

#[test]
fn a_bot_runs_beside_its_owner_with_records_of_its_own() {
    let server = Server::start();
    let mut ada = server.bot("ada");
    let sign_in = format!("ada.bot {}", ada.ok("CLAIM").get("key"));
    let mut bot = server.bot(&sign_in);
    bot.refused("CLAIM", "denied");
    lose(&mut bot, "mastermind");
    assert!(ada.rows("STATS").is_empty());
    assert_eq!(column(&mut ada, "STATS ada.bot", "games"), ["1"]);

    let _restarted = server.bot(&sign_in);
    assert_eq!(bot.line(), "BYE reason=replaced");
    ada.ok("PING");
}

#[test]
fn signing_in_takes_back_a_seat_whether_or_not_the_old_connection_looks_alive() {
    let server = Server::start();
    let mut ada = server.bot("ada");
    let sign_in = format!("ada {}", ada.ok("CLAIM").get("key"));
    ada.ok("JOIN mastermind secret=4921");
    ada.ok("GUESS 2946");

    let mut second = server.bot(&sign_in);
    assert_eq!(ada.until("BYE"), "BYE reason=replaced");
    assert!(second.line().starts_with("START game=mastermind"));
    drop(second);
    crate::limits::eventually(|| crate::limits::held(&server).remove("paused_games"));

    let mut third = server.bot(&sign_in);
    assert_eq!(third.until("SCORE"), "SCORE try=1 guess=2946 strikes=1 balls=2");
    third.ok("GUESS 4921");
    assert_eq!(third.until("END").get("tries"), "2");
}

#[test]
fn stats_and_the_leaderboard_add_up_across_restarts() {
    let mut server = Server::start();
    let mut tries = Vec::new();
    for _ in 0..3 {
        let [mut ada] = server.table(["ada"], "mastermind");
        tries.push(solve(&mut ada).number("tries"));
        server = server.restart(&[]);
    }
    let mut ada = server.bot("Ada");
    lose(&mut ada, "mastermind");
    lose(&mut ada, "mastermind seed=1");
    ada.ok("JOIN mastermind");
    ada.ok("LEAVE");

    let total = tries.iter().sum::<i64>() as f64;
    let games_of = |n| tries.iter().filter(|&&it| it == n).count().to_string();
    let histogram: Vec<String> = (1..=*tries.iter().max().unwrap()).map(games_of).collect();
    let stat = format!(
        "STAT game=mastermind games=5 wins=3 draws=0 variant=4x10 solved=3 mean={:.4} best={} optimum=5.2131 histogram={} streak=0 best_streak=3",
        total / 3.0,
        tries.iter().min().unwrap(),
        histogram.join(",")
    );
    assert_eq!(ada.rows("STATS"), [stat.as_str()]);
    assert_eq!(server.guest().rows("STATS ADA"), [stat.as_str()]);

    // Two losses at 20 tries each, and a prior of five games of 10.
    let (mean, score) = ((total + 40.0) / 5.0, (total + 40.0 + 50.0) / 10.0);
    let rank = format!("RANK rank=1 name=Ada games=5 wins=3 score={score:.2} mean={mean:.2}");
    assert_eq!(ada.rows("TOP mastermind"), [rank.as_str()]);
    assert_eq!(ada.rows("TOP mastermind period=day"), [rank.as_str()]);
}

#[test]
fn people_bots_and_variants_are_ranked_apart_and_guests_not_at_all() {
    let server = Server::start();
    let mut ada = server.bot("ada");
    join_as_person(&mut ada, "mastermind");
    solve(&mut ada);
    lose(&mut server.bot("robot"), "mastermind");
    lose(&mut server.bot("classic"), "mastermind digits=6 repeats=yes");
    lose(&mut server.guest(), "mastermind");

    assert_eq!(column(&mut ada, "TOP mastermind who=people", "name"), ["ada"]);
    assert_eq!(column(&mut ada, "TOP mastermind", "name"), ["robot"]);
    assert_eq!(column(&mut ada, "TOP mastermind repeats=yes digits=6", "name"), ["classic"]);
    assert!(ada.rows("TOP mastermind length=5").is_empty());
    for wrong in ["TOP", "TOP chess", "TOP exam", "TOP sharo who=cats", "TOP sharo period=week"] {
        ada.refused(wrong, "bad-argument");
    }
}

#[test]
fn only_games_that_the_server_paired_are_rated_and_the_others_say_why() {
    for game in ["sharo", "verbosity"] {
        let server = Server::start();
        let mut players = FOUR.map(|name| server.bot(name));
        for (options, count, why) in [
            ("ours", 4, "named-table"),
            ("seconds=31", 4, "options"),
            ("bots=3", 1, "house-bots"),
            ("seed=1", 4, "practice"),
            ("", 4, ""),
        ] {
            assert!(players[0].rows(&format!("TOP {game}")).is_empty());
            let players = &mut players[..count];
            players.iter_mut().for_each(|it| drop(it.ok(&format!("JOIN {game} {options}"))));
            assert_eq!(players[0].until("START").get("unrated"), why);
            play_together(players);
        }
        assert_eq!(column(&mut players[0], &format!("TOP {game}"), "games"), ["1"; 4]);
        assert_eq!(column(&mut players[0], "STATS", "games"), ["4"]);
    }
}

#[test]
fn erasing_a_game_takes_back_all_that_it_added() {
    let server = Server::start();
    let mut teacher = server.teacher();
    let mut players = server.table(FOUR, "sharo");
    play_together(&mut players);
    lose(&mut players[0], "mastermind");
    let mut records = || {
        ["TOP sharo", "TOP sharo day", "TOP mastermind", "STATS ada", "HISTORY all"]
            .map(|command| teacher.rows(command))
    };
    let before = records();

    players.iter_mut().for_each(|player| drop(player.ok("JOIN sharo")));
    players[3].ok("LEAVE");
    play_together(&mut players[..3]);
    players[0].ok("JOIN mastermind");
    solve(&mut players[0]);
    assert_ne!(records(), before);

    players[0].refused("ERASE 3", "denied");
    let mut desk = server.teacher();
    for id in [3, 4] {
        desk.ok(&format!("ERASE {id}"));
        desk.refused(&format!("ERASE {id}"), "not-found");
        desk.refused(&format!("REPLAY {id}"), "not-found");
    }
    assert_eq!(records(), before);
    assert_eq!(lose(&mut players[0], "mastermind").get("id"), "5");
}

#[test]
fn history_is_newest_first_in_pages_and_keeps_private_games_to_their_players() {
    let server = Server::start();
    let (mut ada, mut bob) = (server.bot("ada"), server.bot("bob"));
    (0..21).for_each(|_| drop(lose(&mut ada, "mastermind")));
    lose(&mut bob, "mastermind private=yes");
    assert_eq!(ada.ok("HISTORY"), "OK HISTORY rows=20 next=2");
    let newest = ada.line();
    assert!(
        newest.starts_with("GAME id=21 game=mastermind result=loss players=ada winners= "),
        "{newest:?}"
    );
    assert_eq!(column(&mut ada, "HISTORY page=2", "id"), ["1"]);
    assert_eq!(column(&mut bob, "HISTORY", "id"), ["22"]);
    assert_eq!(column(&mut bob, "HISTORY all", "id")[0], "21");
}

#[test]
fn a_replay_is_what_was_played() {
    let mut server = Server::start();
    for game in ["mastermind t size=4", "sharo t", "verbosity t", "verbosity t secrets=random"] {
        let mut players = server.table(FOUR, game);
        let mut spectator = server.guest();
        spectator.ok("WATCH t");
        spectator.pending();
        spectator.heard.clear();
        let id = play_together(&mut players)[0].number("id");
        spectator.until("END");

        server = server.restart(&[]);
        let mut reader = server.guest();
        let seen = reader.rows(&format!("REPLAY {id} view=spectator"));
        assert!(seen.ends_with(&spectator.heard), "{seen:#?} {:#?}", spectator.heard);

        let whole = reader.rows(&format!("REPLAY {id}"));
        assert_eq!(whole[0].get("players"), FOUR.join(","));
        assert!(!whole.iter().any(|line| line.starts_with("TURN")));
        for player in &players {
            let is_event = |line: &&Line| {
                let keywords = ["SCORE", "ROUND", "OUT", "PHASE", "SECRET", "HINT", "RESULT"];
                keywords.contains(&line.split(' ').next().unwrap())
            };
            let mut rest = whole.iter();
            for line in player.heard.iter().filter(is_event) {
                assert!(rest.any(|it| it == line), "{line:?} is not in {whole:#?}");
            }
        }
    }
}

#[test]
fn a_replay_has_the_moves_of_house_bots_and_those_made_for_a_leaver() {
    let server = Server::start();
    let [mut ada, mut bob] = server.table(["ada", "bob"], "sharo bots=2");
    bob.ok("LEAVE");
    let id = ada.play_out().number("id");
    let rounds = |lines: &[Line]| -> Vec<Line> {
        lines.iter().filter(|line| line.starts_with("ROUND")).cloned().collect()
    };
    assert_eq!(rounds(&bob.rows(&format!("REPLAY {id}"))), rounds(&ada.heard));
}

#[test]
fn exports_work_beside_the_server_and_hold_no_formula() {
    let server = Server::start();
    let [mut risky] = server.table(["-A1"], "mastermind 1-2 secret=1234");
    risky.play_out();
    let [mut accented] = server.table(["Niccolò"], "verbosity solo=yes turns=2");
    accented.play_out();

    for (flags, separator) in [(&["export"][..], b','), (&["export", "--semicolons"], b';')] {
        let text = server.run(flags);
        let text = text.strip_prefix('\u{feff}').unwrap();
        let mut sheet = csv::ReaderBuilder::new().delimiter(separator).from_reader(text.as_bytes());
        let rows: Vec<std::collections::HashMap<String, String>> =
            sheet.deserialize().map(Result::unwrap).collect();
        let cells = |row: usize| ["id", "name", "table", "result"].map(|title| &rows[row][title]);
        assert_eq!(cells(0), ["1", "'-A1", "'1-2", "win"]);
        assert_eq!(cells(1), ["2", "Niccolò", "t2", "loss"]);
    }
    let games = server.run(&["export", "games"]);
    let games: Vec<serde_json::Value> =
        games.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(games[0]["seats"][0]["name"], "-A1");
    assert!(games[1]["story"]["inputs"].to_string().contains("albero"));

    let mut onto_the_records = crate::harness::recess();
    onto_the_records.current_dir(server.folder()).args([
        "export",
        "--data",
        ".",
        "-o",
        "recess.db",
    ]);
    assert!(crate::process::complaint(&mut onto_the_records).contains("own files"));
}
