use super::Verbosity;
use super::lists::materials_with;
use super::model::Puzzle;
use crate::engine::test_game::{BOT, Company, TEXT, TestGame, written};
use crate::engine::{Channel, Level, Signal, Viewer, kind};
use crate::wire::ErrorCode::{BadArgument, IllegalClue, IllegalGuess, NotNow, StaleRound};
use crate::wire::Line;

/// In the first turn of four players, seats 0 and 1 set.
const GUESSER: usize = 2;
const CLUER: usize = 3;

fn game(options: &str) -> TestGame {
    TestGame::new(kind::<Verbosity>(), options)
}

fn of(players: usize, options: &str) -> TestGame {
    TestGame::with(kind::<Verbosity>(), options, Company { players, ..Company::default() })
}

fn at_guesses(options: &str) -> TestGame {
    let mut game = game(options);
    game.act(0, "SECRET Albero");
    game.act(CLUER, "CLUE fusto rami");
    game.act(CLUER, "READY");
    game
}

fn phase(game: &TestGame) -> String {
    game.look(Viewer::Spectator, BOT).lines().next().unwrap().to_owned()
}

#[test]
fn a_turn_as_the_guesser_hears_it() {
    let mut game = at_guesses("");
    game.act(GUESSER, "GUESS platano");
    game.act(GUESSER, "GUESS platano");
    game.act(GUESSER, "GUESS àlbero");
    let roles = "setters=p1,p2 guessers=p3 cluers=p4 turns=4 totals=0,0";
    let expected = format!(
        "PHASE turn=1 phase=secret {roles}
PHASE turn=1 phase=clues {roles}
PHASE turn=1 phase=guess {roles}
CLUE from=p4 word=fusto
CLUE from=p4 word=rami
TURN turn=1 do=guess ms=120000 points=50
HINT from=p3 guess=platano letters=lo points=49
TURN turn=1 do=guess ms=120000 points=49
HINT from=p3 guess=platano letters=lo points=48
TURN turn=1 do=guess ms=120000 points=48
RESULT turn=1 team=b outcome=solved points=48 totals=0,48 secret=Albero
PHASE turn=2 phase=secret setters=p3,p4 guessers=p1 cluers=p2 turns=4 totals=0,48
TURN turn=2 do=secret ms=120000
"
    );
    assert_eq!(game.heard(GUESSER), expected);
}

#[test]
fn every_way_of_not_finding_the_word_scores_minus_ten() {
    let mut games = [(); 3].map(|()| at_guesses(""));
    games[0].signal(Signal::Deadline);
    games[1].act(GUESSER, "GIVEUP");
    (0..60).for_each(|_| games[2].act(GUESSER, "GUESS no"));
    for (game, outcome) in games.iter().zip(["timeout", "conceded", "exhausted"]) {
        assert!(
            game.heard(0).contains(&format!("outcome={outcome} points=-10 totals=0,-10")),
            "{outcome}"
        );
    }
}

#[test]
fn deadlines_alone_draw_each_secret_rotate_the_roles_and_end_in_a_draw() {
    let mut game = game("");
    (0..12).for_each(|_| game.signal(Signal::Deadline));
    let heard = game.take(Viewer::Historian, BOT);
    let guessers: Vec<_> = heard
        .lines()
        .filter(|line| line.contains("phase=guess"))
        .map(|line| line.split(' ').nth(4).unwrap())
        .collect();
    assert_eq!(guessers, ["guessers=p3", "guessers=p1", "guessers=p4", "guessers=p2"]);
    assert_eq!(game.results(), "draw1 draw1 draw1 draw1");
}

#[test]
fn drawn_secrets_skip_the_first_phase_and_never_repeat() {
    let mut game = game("secrets=random turns=20");
    (0..40).for_each(|_| game.signal(Signal::Deadline));
    let heard = game.take(Viewer::Historian, BOT);
    let secrets: std::collections::HashSet<_> =
        heard.lines().filter(|line| line.starts_with("SECRET")).collect();
    assert!(secrets.len() == 20 && !heard.contains("phase=secret") && game.play.status().over);
}

#[test]
fn people_are_told_to_look_away_before_any_screen_shows_the_secret() {
    for options in ["", "secrets=random"] {
        let company = Company { are_people: true, ..Company::default() };
        let mut game = TestGame::with(kind::<Verbosity>(), options, company);
        assert!(game.take(Viewer::Player(GUESSER), TEXT).contains("LOOK AWAY"));
        assert!(!game.take(Viewer::Player(CLUER), TEXT).contains("The secret is \""));
        game.signal(Signal::Deadline);
        assert!(game.take(Viewer::Player(CLUER), TEXT).contains("The secret is \""));
    }
}

#[test]
fn the_role_is_checked_before_the_word_and_clues_are_taken_or_refused_whole() {
    let mut game = game("");
    game.refused(0, &format!("SECRET {}", "x".repeat(33)), BadArgument);
    game.act(1, "SECRET albero");
    game.refused(0, "SECRET altro", NotNow);
    assert_eq!(
        game.refused(GUESSER, "CLUE albero", NotNow),
        game.refused(GUESSER, "CLUE fusto", NotNow)
    );
    assert_eq!(
        game.refused(GUESSER, "GUESS albero", NotNow),
        game.refused(GUESSER, "GUESS fusto", NotNow)
    );
    game.act(CLUER, "CLUE al");
    for clues in ["fusto ALBERO", "orebla", "alberello alberone", "be ro", &"x".repeat(33)] {
        game.refused(CLUER, &format!("CLUE {clues}"), IllegalClue);
    }
    game.act(CLUER, "READY");
    assert_eq!(game.heard(GUESSER).matches("CLUE").count(), 1);
    game.refused(GUESSER, &format!("GUESS {}", "x".repeat(33)), IllegalGuess);
    [0, CLUER].into_iter().for_each(|seat| drop(game.refused(seat, "GIVEUP", NotNow)));
}

#[test]
fn the_hundredth_clue_ends_the_phase() {
    let mut game = game("");
    game.act(0, "SECRET albero");
    game.act(CLUER, &format!("CLUE{}", " x".repeat(99)));
    game.refused(CLUER, "CLUE y z", IllegalClue);
    game.act(CLUER, "CLUE y");
    assert!(phase(&game).contains("phase=guess"));
}

#[test]
fn a_wish_for_a_role_reopens_the_secret_phase_but_waits_out_a_known_secret() {
    let mut game = game("");
    game.heard(0);
    game.act(CLUER, "ROLE guess");
    assert_eq!(
        game.heard(0),
        "PHASE turn=1 phase=secret setters=p1,p2 guessers=p4 cluers=p3 turns=4 totals=0,0\n"
    );
    game.act(0, "SECRET albero");
    game.act(GUESSER, "ROLE guess");
    assert!(phase(&game).contains("guessers=p4 cluers=p3"));
}

#[test]
fn the_clues_end_when_every_connected_clue_giver_is_ready() {
    let mut game = of(8, "size=4");
    game.act(0, "SECRET albero");
    game.act(6, "READY");
    assert!(phase(&game).contains("phase=clues"));
    game.signal(Signal::Away(7));
    assert!(phase(&game).contains("phase=guess"));
}

#[test]
fn a_phase_whose_only_actors_are_cut_off_runs_two_minutes_even_if_untimed() {
    let mut game = at_guesses("seconds=0");
    game.signal(Signal::Away(GUESSER));
    assert_eq!(game.play.status().deadline, Some(120_000));
    game.signal(Signal::Back(GUESSER));
    assert_eq!(game.play.status().deadline, None);
}

#[test]
fn an_idle_actor_is_not_waited_for() {
    let mut game = game("");
    game.signal(Signal::Idle(CLUER));
    game.act(0, "SECRET albero");
    assert!(phase(&game).contains("phase=guess"));
}

#[test]
fn a_team_cut_below_two_loses_whatever_the_score() {
    let mut game = of(5, "size=3");
    game.signal(Signal::Left(0));
    assert!(!game.play.status().over);
    game.signal(Signal::Left(4));
    assert_eq!(game.results(), "loss2 win1 win1 loss2 loss2");
}

#[test]
fn a_clue_that_is_now_refused_still_stands_in_a_stored_game() {
    let mut game = game("");
    game.act(0, "SECRET giraffe");
    assert_eq!(game.try_act(CLUER, "CLUE g-i-r-a-f-f-e").unwrap_err().code, IllegalClue);
    game.act(CLUER, "CLUE neck");
    let story = game.play.story().unwrap().replace("neck", "g-i-r-a-f-f-e");
    game.play = kind::<Verbosity>().restore(&story, "", &Default::default()).unwrap();
    assert!(game.look(Viewer::Player(CLUER), BOT).contains("word=g-i-r-a-f-f-e"));
}

#[test]
fn whoever_knows_the_secret_can_talk_only_to_others_who_do() {
    let game = at_guesses("");
    assert!(
        game.play.chat(0, Channel::Table).is_err() && game.play.chat(CLUER, Channel::Team).is_err()
    );
    assert!(game.play.chat(0, Channel::Team).unwrap().includes(Viewer::Player(1)));
    assert!(game.play.chat(GUESSER, Channel::Team).unwrap().includes(Viewer::Player(CLUER)));
}

#[test]
fn solo_plays_the_teachers_puzzles_that_have_clues() {
    let puzzle = |secret: &str, clues: &[&str]| Puzzle {
        secret: secret.into(),
        clues: clues.iter().map(|&it| it.into()).collect(),
    };
    let materials = materials_with(vec![puzzle("bare", &[]), puzzle("atomo", &["nucleo"])]);
    let mut game = TestGame::with(
        kind::<Verbosity>(),
        "solo=yes",
        Company { materials, ..Company::default() },
    );
    assert!(game.heard(0).contains("CLUE from=house word=nucleo\nTURN turn=1 do=guess"));
    game.act(0, "GUESS atomo");
    assert_eq!(game.results(), "win1");
}

#[test]
fn the_hard_bot_finds_listed_words_from_hints_alone() {
    for seed in 0..10 {
        let mut game = game(&format!("secrets=random seed={seed}"));
        game.act(CLUER, "CLUE whatever");
        game.act(CLUER, "READY");
        while phase(&game).contains("turn=1") {
            assert!(game.house_move(GUESSER, Level::Hard));
        }
        let heard = game.heard(0);
        assert!(heard.contains("outcome=solved") && heard.matches("HINT").count() < 10, "{heard}");
    }
}

#[test]
fn the_coach_walks_through_the_last_hint_once_the_turn_is_over() {
    let mut game = at_guesses("hint=loose");
    game.act(GUESSER, "GUESS arbusto");
    assert_eq!(game.why(Viewer::Player(GUESSER), "", BOT).unwrap_err().code, NotNow);
    game.act(GUESSER, "GIVEUP");
    let rows = game.why(Viewer::Player(GUESSER), "", BOT).unwrap();
    assert_eq!(rows.lines().count(), 7);
    assert!(
        rows.contains("letter=b from=3 found=3 letters=arb ")
            && rows.contains("letter=u from=4 found= letters=arb ")
    );
}

#[test]
fn a_leaver_costs_the_others_no_tournament_points() {
    let mut game = at_guesses("");
    game.act(GUESSER, "GUESS albero");
    game.signal(Signal::Left(0));
    let points: Vec<_> = game.play.outcome().unwrap().seats.iter().map(|it| it.points).collect();
    assert_eq!(points, [Some(-10.0), None, Some(50.0), Some(50.0)]);
}

#[test]
fn a_move_that_names_its_turn_never_lands_in_another() {
    let mut game = game("solo=yes");
    game.act(0, "GUESS lion turn=1");
    assert!(game.heard(0).contains("guess=lion letters"));
    game.signal(Signal::Deadline);
    for late in ["GUESS leopard turn=1", "GIVEUP turn=1"] {
        game.refused(0, late, StaleRound);
    }
    game.act(0, "GIVEUP TURN=2");
    let story = game.play.story().unwrap();
    assert!(story.contains(r#"{"guess":"lion"}"#) && story.contains(r#""giveup""#), "{story}");
}

#[test]
fn a_match_that_a_leaver_ends_says_so() {
    let mut game = at_guesses("");
    game.signal(Signal::Left(1));
    let ending = written(TEXT, |page| game.play.end_screen(Viewer::Player(0), &game.cast, page));
    assert!(ending.starts_with("The match ends early, because p2 left."), "{ending}");
    let end = game.play.end_line(Viewer::Spectator, Line::new("END"));
    assert_eq!(written(BOT, |page| page.line(&end)), "END totals=0,0 left=0,1,0,0\n");
}

#[test]
fn the_coach_explains_any_finished_turn_and_no_other() {
    let mut game = at_guesses("");
    game.act(GUESSER, "GUESS platano");
    game.act(GUESSER, "GIVEUP");
    (0..3).for_each(|_| game.signal(Signal::Deadline));
    let why = |args| game.why(Viewer::Player(0), args, BOT);
    assert!(why("turn=1").unwrap().contains("guess=platano secret=albero"));
    assert!(why("ulivo turn=1").unwrap().contains("guess=ulivo secret=albero"));
    assert_eq!(why("ulivo turn=3").unwrap_err().code, NotNow);
}
