//! Pairing, chat, spectators, and seats that outlive a connection.

use crate::harness::{Server, legal_move};

#[test]
fn a_queue_pairs_the_same_options_first_come_first_served() {
    let server = Server::start();
    let [mut ada] = server.table(["ada"], "sharo");
    let [_other] = server.table(["odd"], "sharo seconds=5");
    let [_bob] = server.table(["bob"], "SHAR-O Seconds=30 private=no");
    assert!(ada.line().starts_with("TABLE table=t1 game=sharo players=ada needs=3 "));
    assert!(ada.line().starts_with("TABLE table=t1 game=sharo players=ada,bob needs=2 "));
    let [_cy, mut dee] = server.table(["cy", "dee"], "sharo");
    let start = dee.line();
    assert!(
        start.starts_with("START game=sharo table=t1 you=4 players=ada,bob,cy,dee token="),
        "{start:?}"
    );
    assert_eq!((start.get("rated"), start.get("unrated")), ("yes", ""));
}

#[test]
fn a_named_table_keeps_its_first_players_options() {
    let server = Server::start();
    let [mut ada] = server.table(["ada"], "sharo Room seconds=5 seed=918273 private=yes");
    let mut bob = server.bot("bob");
    for other in ["sharo room seconds=30", "sharo room seed=1", "mastermind room"] {
        assert!(!bob.refused(&format!("JOIN {other}"), "bad-argument").contains("918273"));
    }
    assert!(bob.rows("TABLES").is_empty() && bob.rows("WHO")[0].get("table").is_empty());
    bob.ok("JOIN sharo room seconds=5");
    bob.refused("START", "denied");
    bob.refused("JOIN sharo", "not-now");
    ada.ok("LEAVE");
    bob.ok("START");
    let start = bob.line();
    assert_eq!(
        (start.get("players"), start.get("unrated")),
        ("bob,house1,house2,house3", "practice")
    );
    assert!(!bob.heard.iter().any(|line| line.contains("918273")));
    ada.refused("JOIN sharo room", "table-full");
    bob.play_out();
    ada.ok("JOIN mastermind room");
}

#[test]
fn teams_and_roles_can_be_chosen_while_waiting() {
    let server = Server::start();
    let [mut ada, mut bob] = server.table(["ada", "bob"], "verbosity room team=b");
    server.guest().refused("JOIN verbosity room team=b", "table-full");
    bob.refused("ROLE king", "bad-argument");
    bob.ok("ROLE guess");
    ada.ok("START");
    let start = ada.line();
    assert_eq!((start.get("teams"), start.get("secrets")), ("b,b,a,a", "random"));
    assert!(
        ada.line()
            .starts_with("PHASE turn=1 phase=clues setters=house1,house2 guessers=bob cluers=ada")
    );
}

#[test]
fn start_begins_a_large_match_with_fewer_and_no_house_bots() {
    let server = Server::start();
    let [mut ada, _b, _c, _d, _e] =
        server.table(["ada", "bob", "cy", "dee", "eve"], "verbosity size=10");
    ada.ok("START");
    let start = ada.line();
    assert_eq!(
        (start.get("teams"), start.get("bots"), start.get("secrets")),
        ("a,a,a,b,b", "0", "team")
    );
}

#[test]
fn chat_stays_in_its_room_and_no_secret_reaches_a_guesser() {
    let server = Server::start();
    let [mut ada, mut bob, mut cy, mut dee] =
        server.table(["ada", "bob", "cy", "dee"], "verbosity room");
    let (mut watcher, mut idler) = (server.bot("wes"), server.bot("ida"));
    watcher.ok("WATCH room");
    assert_eq!((watcher.line().get("you"), watcher.line().get("phase")), ("0", "secret"));
    ada.ok("SAY hello a=b");
    ada.ok("TEAM how about albero");
    ada.ok("SECRET albero");
    dee.refused("SAY albero", "not-now");
    dee.refused("TEAM albero", "not-now");
    watcher.ok("SAY psst");
    watcher.refused("GUESS albero", "not-now");
    idler.ok("SAY anyone");

    let chat = |client: &mut crate::harness::Client| {
        client.pending();
        let said =
            client.heard.iter().filter(|line| line.starts_with("SAY") || line.starts_with("TEAM"));
        said.map(|line| line.0.clone()).collect::<Vec<_>>()
    };
    assert_eq!(
        chat(&mut bob),
        ["SAY from=ada text=hello a=b", "TEAM from=ada text=how about albero"]
    );
    assert_eq!(chat(&mut cy), ["SAY from=ada text=hello a=b"]);
    assert_eq!(chat(&mut watcher), ["SAY from=ada text=hello a=b", "SAY from=wes text=psst"]);
    assert_eq!(chat(&mut idler), ["SAY from=ida text=anyone"]);
    assert!(!cy.heard.iter().chain(&watcher.heard).any(|line| line.contains("albero")));
}

#[test]
fn players_of_two_languages_share_a_table_whose_words_are_in_one() {
    let server = Server::with(&["--lang", "it"]);
    let mut english = server.connect();
    english.send("LANG en\nJOIN verbosity");
    english.until("Wait, or type START");
    let [mut italian] = server.table(["ada"], "verbosity");
    italian.ok("START");
    assert_eq!(italian.line().get("lang"), "it");
    english.until("The words are in Italian.");
    assert_ne!(italian.refused("JOIN", "bad-argument").get("text"), {
        italian.ok("LANG en");
        italian.refused("JOIN", "bad-argument").get("text").to_owned()
    });
}

#[test]
fn a_dropped_player_is_not_waited_for_and_resumes_with_the_whole_state() {
    let server = Server::start();
    let [mut ada, mut bob] =
        server.table(["ada", "bob"], "sharo bots=2 seed=1 seconds=0 start=B2,E5,H8,B8");
    let token = bob.until("START").get("token").to_owned();
    ada.ok("MOVE D4");
    drop(bob);
    ada.until("NOTICE code=disconnected name=bob");
    ada.until("NOTICE code=moved-for name=bob");
    let round = ada.until("ROUND round=2");

    let mut back = server.guest();
    back.refused("RESUME 2222-2222-2222", "not-found");
    back.ok(&format!("resume {}", token.to_uppercase()));
    assert_eq!((back.line().get("you"), back.line()), ("2", round));
    let turn = back.line();
    ada.until("NOTICE code=resumed name=bob");
    back.ok(&legal_move(&turn));
    server.guest().refused("NAME bob", "name-taken");
    back.refused("NAME rob", "not-now");
}

#[test]
fn resume_closes_an_old_connection_that_still_looks_alive_and_later_gives_the_end() {
    let server = Server::start();
    let [mut old] = server.table(["ada"], "mastermind secret=4921");
    let resume = format!("RESUME {}", old.line().get("token"));
    let mut new = server.guest();
    new.ok(&resume);
    assert_eq!(old.until("BYE"), "BYE reason=replaced");
    assert_eq!(old.try_line(), None);
    new.ok("GUESS 4921");
    let end = new.until("END");

    let mut late = server.guest();
    late.ok(&resume);
    assert_eq!(late.line(), end);
}

#[test]
fn quitting_gives_the_seat_up_and_ends_a_match_that_it_breaks() {
    let server = Server::start();
    let [mut ada, _bob, mut cy, _dee] = server.table(["ada", "bob", "cy", "dee"], "verbosity");
    let resume = format!("RESUME {}", ada.until("START").get("token"));
    ada.ok("QUIT");
    cy.until("NOTICE code=left name=ada");
    assert!(cy.line().starts_with("END game=verbosity result=win winners=cy,dee "));
    server.guest().refused(&resume, "not-found");
}

#[test]
fn signing_in_takes_over_a_live_seat_without_its_ever_being_empty() {
    let server = Server::start();
    let [mut old] = server.table(["ada"], "mastermind");
    let key = old.ok("CLAIM").get("key").to_owned();
    let mut new = server.guest();
    new.ok(&format!("NAME ada {key}"));
    assert_eq!((new.line().get("players"), new.line().get("try")), ("ada", "1"));
    old.until("BYE reason=replaced");
    new.ok("GIVEUP");
    assert_eq!(new.rows("STATS")[0].get("games"), "1");
}

#[test]
fn a_seat_taken_under_a_name_gives_no_right_to_it_once_it_is_claimed() {
    let server = Server::start();
    let [mut squatter] = server.table(["ada"], "mastermind room secret=4921");
    let resume = format!("RESUME {}", squatter.line().get("token"));
    squatter.ok("GUESS 1234");
    let mut watcher = server.guest();
    watcher.ok("WATCH room");
    drop(squatter);
    watcher.until("NOTICE code=deserted");
    let mut ada = server.bot("ada");
    ada.ok("CLAIM");

    let mut eve = server.bot("eve");
    assert_eq!(eve.ok(&resume).get("name"), "eve");
    eve.ok("CLAIM");
    let mut again = server.guest();
    again.ok(&resume);
    again.ok("GIVEUP");
    again.refused("NAME ada.bot", "name-taken");
    ada.ok("PING");

    again.ok("AGAIN");
    let start = again.line();
    assert_eq!((start.get("table"), start.get("unrated")), ("room", "practice"));
}
