//! The ladder: its fixed terms, its figures, and that no way out of a game saves a loss.

use crate::harness::{Client, Line, Server};

const CLIMB: &str = "JOIN sharo ladder=yes";

fn start(client: &mut Client) -> Line {
    client.ok(CLIMB);
    client.until("START ")
}

/// Games, wins and rating, as `TOP` has them.
fn standing(server: &Server, name: &str) -> Option<[i64; 3]> {
    let rows = server.guest().rows("TOP sharo who=ladder");
    let row = rows.iter().find(|row| row.get("name") == name)?;
    Some(["games", "wins", "rating"].map(|key| row.number(key)))
}

/// For a game that ends with nobody there to read its `END`.
fn ending_of(watcher: &mut Client, start: &Line, leave: impl FnOnce()) -> Line {
    watcher.ok(&format!("WATCH {}", start.get("table")));
    watcher.until("ROUND ");
    leave();
    watcher.until("END ")
}

#[test]
fn the_house_is_on_the_list_from_the_start_and_only_a_win_goes_up() {
    let server = Server::start();
    let mut ada = server.bot("ada");
    let house = ada.rows("TOP sharo who=ladder");
    assert_eq!(
        house.iter().map(|it| it.get("level")).collect::<Vec<_>>(),
        ["hard", "medium", "easy"]
    );
    assert_eq!(
        house[2],
        "RANK rank=3 name=house.easy games=0 wins=0 rating=1000 gain=0 level=easy"
    );
    ada.refused("NAME house.easy", "name-taken");

    let (mut rating, mut wins) = (800, 0);
    for games in 1..=30 {
        let nearest = house.iter().rev().min_by_key(|it| (it.number("rating") - rating).abs());
        let start = start(&mut ada);
        assert_eq!(
            (start.get("rated"), start.get("level")),
            ("yes", nearest.unwrap().get("level"))
        );
        let end = ada.play_out();
        let (result, gain) = (end.get("result"), end.number("gain"));
        assert!(result == "draw" || (result == "win") == (gain > 0), "{end:?}");
        (rating, wins) = (rating + gain, wins + i64::from(result == "win"));
        assert_eq!(end.number("rating"), rating);
        assert_eq!(standing(&server, "ada"), Some([games, wins, rating]));
    }
    let stat = &ada.rows("STATS")[0];
    assert_eq!((stat.get("rating"), stat.number("ladder")), ("", rating));
    assert_eq!(ada.rows("TOP sharo ladder day").len(), 4);
    assert!(ada.rows("TOP sharo").is_empty());
    assert_eq!(ada.rows("REPLAY 1")[0].get("ladder"), "yes");
}

#[test]
fn nothing_that_could_help_can_be_chosen() {
    let server = Server::start();
    let mut ada = server.bot("ada");
    for choice in
        ["seed=1", "start=A1,C3,E5,G7", "level=easy", "seconds=0", "seconds=1", "bots=1", "room"]
    {
        ada.refused(&format!("{CLIMB} {choice}"), "bad-argument");
    }
    for other in ["JOIN mastermind ladder=yes", "TOP verbosity who=ladder"] {
        ada.refused(other, "bad-argument");
    }
    server.teacher().refused("TOURNAMENT sharo ladder=yes", "bad-argument");
    ada.ok(&format!("{CLIMB} private=yes bots=3"));

    let mut guest = server.guest();
    assert_eq!(start(&mut guest).get("unrated"), "guest");
    assert_eq!(guest.play_out().get("rating"), "");
    guest.ok("JOIN sharo bots=3 ladder=no");
    assert_eq!(guest.until("START ").field("ladder"), None);
}

#[test]
fn leaving_dropping_and_being_kicked_are_losses_even_before_a_move() {
    let server = Server::start();
    let mut teacher = server.teacher();
    for way in ["LEAVE", "QUIT", "drop", "kick"] {
        let mut player = server.bot(way);
        let start = start(&mut player);
        ending_of(&mut server.guest(), &start, || match way {
            "drop" => drop(player),
            "kick" => drop(teacher.ok("KICK kick")),
            _ => drop(player.ok(way)),
        });
        assert_eq!(standing(&server, way), Some([1, 0, 790]), "{way}");
    }
}

#[test]
fn a_second_connection_gets_the_same_game_and_not_another() {
    let server = Server::start();
    let mut first = server.bot("ada");
    let key = first.ok("CLAIM");
    let table = start(&mut first);
    let mut second = server.guest();
    second.ok(&format!("NAME ada {}", key.get("key")));
    assert_eq!(second.until("START ").get("table"), table.get("table"));
    second.refused(CLIMB, "not-now");
    ending_of(&mut server.guest(), &table, || drop(second.ok("LEAVE")));
    assert_eq!(standing(&server, "ada"), Some([1, 0, 790]));
}

#[test]
fn after_a_restart_a_game_goes_on_and_starting_another_loses_it() {
    let server = Server::start();
    let (mut ada, mut bob) = (server.bot("ada"), server.bot("bob"));
    let (adas, bobs) = (start(&mut ada), start(&mut bob));
    // A stored result takes all the journal before it to the disk.
    let [mut cy] = server.table(["cy"], "mastermind");
    cy.play_out();

    let server = server.restart(&[]);
    let mut ada = server.guest();
    ada.ok(&format!("RESUME {}", adas.get("token")));
    assert_eq!(ada.until("START ").get("ladder"), "yes");
    assert_eq!(ada.play_out().number("rating"), standing(&server, "ada").unwrap()[2]);

    let mut bob = server.bot("bob");
    ending_of(&mut server.guest(), &bobs, || drop(start(&mut bob)));
    assert_eq!(standing(&server, "bob"), Some([1, 0, 790]));
}

#[test]
fn the_teacher_can_close_erase_and_rename() {
    let server = Server::start();
    let (mut teacher, mut ada) = (server.teacher(), server.bot("ada.bot"));
    teacher.ok(&format!("CLOSE {}", start(&mut ada).get("table")));
    assert_eq!(ada.until("END ").get("rating"), "");
    assert_eq!(standing(&server, "ada.bot"), None);

    start(&mut ada);
    ada.ok("LEAVE");
    start(&mut ada);
    teacher.ok("RENAME ada eve");
    let end = ada.play_out();
    assert_eq!(end.number("rating") - end.number("gain"), 790);
    teacher.ok(&format!("ERASE {}", end.get("id")));
    assert_eq!(
        (standing(&server, "ada.bot"), standing(&server, "eve.bot")),
        (None, Some([1, 0, 790]))
    );
    teacher.ok("ERASE 1");
    assert_eq!(standing(&server, "eve.bot"), None);
}

#[test]
fn a_join_that_waited_out_a_tournament_climbs_after_it() {
    let server = Server::start();
    let (mut teacher, mut ada) = (server.teacher(), server.bot("ada"));
    teacher.ok("TOURNAMENT mastermind bots rounds=2 pause=600 seconds=600");
    ada.play_out();
    ada.ok(CLIMB);
    teacher.ok("TOURNAMENT stop");
    assert_eq!(ada.until("START ").get("ladder"), "yes");
}
