use super::Mastermind;
use crate::engine::test_game::{BOT, Company, TEXT, TestGame};
use crate::engine::{Given, Level, Signal, Viewer, kind};
use crate::wire::ErrorCode::{BadArgument, IllegalGuess, NotNow};
use crate::wire::Lang;

fn game(options: &str) -> TestGame {
    TestGame::with(kind::<Mastermind>(), options, Company { players: 3, ..Company::default() })
}

#[test]
fn an_impossible_guess_is_refused_with_its_reason_and_costs_no_try() {
    let mut game = game("secret=4921");
    for (guess, reason) in [
        ("123", "too short"),
        ("12345", "too long"),
        ("1231", "digit 1 is repeated"),
        ("12a4", "\"a\" is not a digit"),
    ] {
        assert!(
            game.refused(0, &format!("GUESS {guess}"), IllegalGuess).contains(reason),
            "{guess}"
        );
    }
    game.act(0, "GUESS 2 9 4 6");
    assert_eq!(
        game.heard(0),
        "TURN try=1 ms=0\nSCORE try=1 guess=2946 strikes=1 balls=2\nTURN try=2 ms=0\n"
    );
}

#[test]
fn fewer_digits_start_from_one_and_repeats_answer_once_each() {
    let mut game = game("digits=6 repeats=yes secret=1122");
    assert!(game.refused(0, "GUESS 0123", IllegalGuess).contains("no 0 in this game"));
    game.act(0, "GUESS 1211");
    assert!(game.heard(0).contains("guess=1211 strikes=1 balls=2"));
}

#[test]
fn options_are_checked_alone_and_together() {
    let plan = |options| kind::<Mastermind>().plan(Given::parse(options)?.1, Lang::En, Lang::En);
    for options in [
        "digits=3",
        "length=2",
        "length=7",
        "digits=1",
        "digits=11",
        "tries=0",
        "tries=101",
        "size=65",
        "secret=1123",
        "secret=0123 digits=9",
        "size=2 bots=2",
        "repeats=maybe",
        "lenght=5",
        "length=4 length=5",
        "seed=x",
    ] {
        assert_eq!(plan(options).err().map(|refusal| refusal.code), Some(BadArgument), "{options}");
    }
    assert!(plan("DIGITS=3 Repeats=YES").is_ok());
    let race = plan("bots=2").unwrap();
    assert_eq!(race.spell(|it| ["size", "seconds"].contains(&it.name)), "size=3 seconds=60");
}

#[test]
fn the_last_try_the_clock_and_giving_up_all_lose() {
    let mut out_of_tries = game("secret=4921 tries=1");
    out_of_tries.act(0, "GUESS 1234");
    let mut out_of_time = game("seconds=5");
    out_of_time.signal(Signal::Deadline);
    let mut given_up = game("");
    given_up.act(0, "GIVEUP");
    assert_eq!([out_of_tries, out_of_time, given_up].map(|game| game.results()), ["loss1"; 3]);
}

#[test]
fn a_race_goes_to_the_fewest_tries_and_then_the_earlier_finish() {
    let mut race = game("size=3 secret=4921");
    for (seat, guess) in [(0, "1234"), (0, "4921"), (2, "4921")] {
        race.act(seat, &format!("GUESS {guess}"));
    }
    race.refused(0, "GUESS 4921", NotNow);
    let heard = race.heard(1);
    assert!(
        heard.contains("PROGRESS seat=1 name=p1 tries=2 state=solved") && !heard.contains("4921"),
        "{heard}"
    );
    race.signal(Signal::Left(2));
    race.act(1, "GUESS 4921");
    assert_eq!(race.results(), "loss3 loss2 win1");
}

#[test]
fn racers_have_secrets_of_their_own() {
    let mut race = game("size=3");
    race.signal(Signal::Stop);
    let story: serde_json::Value = serde_json::from_str(&race.play.take_story().unwrap()).unwrap();
    let secrets = &story["setup"]["secrets"];
    assert!(secrets[0] != secrets[1] && secrets[1] != secrets[2]);
}

#[test]
fn an_untimed_race_waits_a_minute_for_a_dropped_racer() {
    let mut race = game("size=2 seconds=0 secret=4921");
    race.signal(Signal::Away(1));
    assert_eq!(race.play.status().deadline, None);
    race.act(0, "GUESS 4921");
    assert_eq!(race.play.status().deadline, Some(60_000));
    race.signal(Signal::Back(1));
    assert_eq!(race.play.status().deadline, None);
    race.signal(Signal::Away(1));
    race.signal(Signal::Deadline);
    assert_eq!(race.results(), "win1 loss2");
}

#[test]
fn house_bots_keep_pace_with_the_racer_and_every_level_finds_the_secret() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let mut race = game("bots=1");
        assert!(!race.play.status().awaited.contains(1));
        race.act(0, "GIVEUP");
        while race.play.status().awaited.contains(1) {
            assert!(race.house_move(1, level));
        }
        assert_eq!(race.results(), "loss2 win1");
    }
}

#[test]
fn the_coach_counts_secrets_and_names_the_answer_that_a_guess_forgot() {
    let mut game = game("secret=4921");
    game.act(0, "GUESS 0123");
    game.act(0, "GUESS 0124");
    let rows = game.why(Viewer::Player(0), "", BOT).unwrap();
    let rows: Vec<&str> = rows.lines().collect();
    assert!(
        rows[0]
            .starts_with("WHY try=1 guess=0123 possible=5040 solver=0123 left=720 contradicts= "),
        "{rows:?}"
    );
    assert!(rows[1].contains("possible=720") && rows[1].contains("contradicts=1"), "{rows:?}");
    assert!(rows[2].starts_with("WHY try=3 guess= "), "{rows:?}");
    assert!(game.why(Viewer::Player(0), "", TEXT).unwrap().contains("try 1 had already shown"));
}

#[test]
fn the_coach_is_silent_until_a_real_game_is_over() {
    let mut game = game("");
    assert_eq!(game.why(Viewer::Player(0), "", BOT).unwrap_err().code, NotNow);
    game.act(0, "GIVEUP");
    assert!(game.why(Viewer::Player(0), "", BOT).is_ok());
}
