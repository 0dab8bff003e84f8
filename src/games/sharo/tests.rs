use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::board::{Cell, CellSet};
use super::position::Position;
use super::ruling::{Ruling, judge};
use super::{Sharo, search};
use crate::engine::test_game::{BOT, TEXT, TestGame};
use crate::engine::{Level, Signal, Viewer, kind};
use crate::wire::ErrorCode::{BadArgument, IllegalMove, StaleRound};

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn names(cells: CellSet) -> String {
    cells.into_iter().map(Cell::name).collect::<Vec<_>>().join(" ")
}

fn board(heads: &str, taken: &str) -> Position {
    let cells = |text: &str| text.split_whitespace().map(cell).collect::<Vec<_>>();
    Position::from_board(
        cells(heads).into_iter().chain(cells(taken)).collect(),
        cells(heads).try_into().unwrap(),
    )
}

fn first_moves(position: &Position) -> [Option<Cell>; 4] {
    [0, 1, 2, 3].map(|seat| position.moves(seat).into_iter().next())
}

fn game(options: &str) -> TestGame {
    TestGame::new(kind::<Sharo>(), &format!("start=B2,E5,H8,B8 {options}"))
}

#[test]
fn a_diagonal_needs_a_free_side_next_to_it() {
    let position = board("A10 E5 J1 J10", "E4 D5");
    assert_eq!(names(position.moves(0)), "F4 F5 D6 E6 F6");
    assert_eq!(judge(&position, 0, cell("D4")), Ruling::ShutDiagonal { centre: cell("E5") });
}

#[test]
fn a_contested_side_still_opens_its_diagonals() {
    // F5 is the only free side of E5, and a diagonal of G4.
    let position = board("A10 E5 G4 J10", "E4 D5 E6");
    assert_eq!(names(position.contested), "F4 F5");
    assert_eq!(names(position.moves(0)), "F6");
    assert!(position.is_in(0));
}

#[test]
fn a_diagonal_out_of_reach_contests_nothing() {
    let position = board("A10 E5 G3 J10", "F3 G4");
    assert_eq!(names(position.contested), "");
    assert!(position.moves(0).contains(cell("F4")));
}

#[test]
fn the_follower_of_the_dead_relinks_only_after_the_round() {
    let mut position = board("C8 E5 A1 H8", "B1 A2");
    assert_eq!(position.players_in().collect::<Vec<_>>(), [0, 2, 3]);
    assert_eq!((position.follows, position.centre(0)), ([1, 2, 3, 0], cell("E5")));
    position.advance(first_moves(&position));
    assert_eq!(position.follows, [2, 2, 3, 0]);
    assert!(!position.free.contains(cell("E5")));
}

#[test]
fn deaths_are_judged_together_and_one_survivor_ends_the_game() {
    assert!(board("A1 J1 A10 E5", "B1 A2 I1 J2 A9 B10").is_over());
    let nobody_left = board("A1 J1 A10 J10", "B1 A2 I1 J2 A9 B10 I10 J9");
    assert_eq!(nobody_left.out_in, [Some(1); 4]);
}

#[test]
fn when_nobody_can_move_and_nobody_went_out_the_game_is_over() {
    let all_but_centre: CellSet = Cell::all().filter(|&it| it != cell("E5")).collect();
    let position = Position::from_board(all_but_centre, ["E4", "D5", "F5", "E6"].map(cell));
    assert_eq!((position.players_in().count(), names(position.contested)), (4, "E5".to_owned()));
    assert!(position.is_over());
}

#[test]
fn random_play_lasts_about_15_rounds_and_passes_in_about_4_games_of_10() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (cells, games) = (Cell::all().collect::<Vec<_>>(), 2500);
    let (mut rounds, mut with_passes) = (0, 0);
    for _ in 0..games {
        let mut position = Position::opening(
            rand::seq::IndexedRandom::sample_array(&cells[..], &mut rng).unwrap(),
        );
        let mut has_pass = false;
        while !position.is_over() {
            has_pass |= position.players_in().any(|seat| position.moves(seat).is_empty());
            position.advance([0, 1, 2, 3].map(|seat| search::easy(&position, seat, &mut rng)));
        }
        rounds += position.round;
        with_passes += u32::from(has_pass);
    }
    assert!((14..=16).contains(&((rounds + games / 2) / games)), "{rounds}");
    assert!((35..=45).contains(&(100 * with_passes / games)), "{with_passes}");
}

#[test]
fn a_refused_move_names_its_rule() {
    let mut game = TestGame::new(kind::<Sharo>(), "start=B8,E5,G5,J10");
    for (cell, rule) in [
        ("E5", "already taken"),
        ("F5", "contested"),
        ("B7", "your own head"),
        ("A1", "not next to"),
        ("K1", "not on the board"),
    ] {
        assert!(game.refused(0, &format!("MOVE {cell}"), IllegalMove).contains(rule), "{cell}");
    }
    for args in ["", "here", "D4 D5", "D4 round=x", "D4 turn=1"] {
        game.refused(0, &format!("MOVE {args}"), BadArgument);
    }
    game.refused(0, "MOVE D4 round=2", StaleRound);
    assert!(
        game.why(Viewer::Player(0), "f5", BOT)
            .unwrap()
            .starts_with("WHY cell=F5 legal=no rule=contested text=")
    );
    assert!(
        game.why(Viewer::Player(0), "d4", BOT)
            .unwrap()
            .starts_with("WHY cell=D4 legal=yes rule=open-diagonal")
    );
}

#[test]
fn a_move_can_be_changed_until_the_last_player_moves() {
    let mut game = game("");
    for (seat, cell) in [(0, "D4"), (1, "G7"), (2, "A7"), (0, "f6")] {
        game.act(seat, &format!("MOVE {cell}"));
    }
    assert!(
        !game.heard(0).contains("round=2") && !game.look(Viewer::Player(0), BOT).contains("TURN")
    );
    assert!(game.look(Viewer::Player(0), TEXT).contains("Waiting for p4."));
    game.act(3, "MOVE A1 ROUND=1");
    assert!(game.heard(0).starts_with("ROUND round=2 alive=1,2,3,4 heads=F6,G7,A7,A1 "));
}

#[test]
fn the_server_moves_for_the_late_and_does_not_wait_for_the_absent() {
    let mut game = game("");
    game.act(0, "MOVE D4");
    game.signal(Signal::Deadline);
    assert_eq!(game.heard(0).matches("NOTICE code=moved-for").count(), 3);

    [Signal::Away(1), Signal::Idle(2), Signal::Left(3)]
        .into_iter()
        .for_each(|signal| game.signal(signal));
    assert!(game.house_move(0, Level::Easy));
    assert_eq!(game.play.status().stage, 3);
}

#[test]
fn a_game_with_every_client_away_does_not_play_itself_out() {
    let mut game = game("bots=2");
    game.signal(Signal::Away(0));
    game.signal(Signal::Away(1));
    assert!(game.house_move(2, Level::Easy) && game.house_move(3, Level::Easy));
    assert_eq!(game.play.status().stage, 1);
}

#[test]
fn players_who_go_out_together_share_a_place_and_a_leaver_loses() {
    let play = |seed: u64, leaver: Option<usize>| {
        let mut game = TestGame::new(kind::<Sharo>(), &format!("seed={seed}"));
        leaver.into_iter().for_each(|seat| game.signal(Signal::Left(seat)));
        while !game.play.status().over {
            game.signal(Signal::Deadline);
        }
        (game.take(Viewer::Spectator, BOT), game.play.outcome().unwrap())
    };
    let mut shared_places = 0;
    for seed in 0..200 {
        let (lines, outcome) = play(seed, None);
        let out_in = |seat: usize| {
            (1..100).find(|round| lines.contains(&format!("OUT round={round} seat={} ", seat + 1)))
        };
        let lasted = [0, 1, 2, 3].map(|seat| out_in(seat).unwrap_or(100));
        for (seat, result) in outcome.seats.iter().enumerate() {
            assert_eq!(
                result.place,
                1 + lasted.iter().filter(|&&other| other > lasted[seat]).count()
            );
        }
        shared_places +=
            usize::from(outcome.seats.iter().filter(|result| result.place == 2).count() == 2);
        assert_eq!(outcome.seats.iter().filter_map(|result| result.points).sum::<f64>(), 6.0);

        let winner = outcome.winners().iter().next().unwrap();
        assert_eq!(play(seed, Some(winner)).1.seats[winner].place, 4);
    }
    assert!(shared_places > 0);
}

#[test]
fn the_review_says_which_moves_the_server_made() {
    let mut game = TestGame::new(kind::<Sharo>(), "start=C3,E3,H8,B9");
    game.act(0, "MOVE E2");
    while game.play.outcome().is_none() {
        game.signal(Signal::Deadline);
    }
    let first_round = |seat, voice| game.why(Viewer::Player(seat), "round=1", voice).unwrap();
    assert!(first_round(0, BOT).starts_with("WHY round=1 moves=E2,F2,F3,E4,F4 move=E2 "));
    assert!(first_round(0, BOT).contains(" moved_for=no "));
    assert!(first_round(1, BOT).contains(" moved_for=yes "));
    assert!(first_round(1, TEXT).replace('\n', " ").contains("The server played"));
}

#[test]
fn a_contested_cell_names_its_rivals_and_the_others_hear_of_a_pass() {
    // Seat 1's centre is in a corner, and all that it could take is contested.
    let mut game = TestGame::new(kind::<Sharo>(), "start=J10,A1,B2,J1");
    let refusal = game.refused(1, "MOVE A2", IllegalMove);
    assert!(refusal.starts_with("A2 is contested: p1 could take it too"), "{refusal}");
    game.signal(Signal::Deadline);
    assert!(game.take(Viewer::Player(2), TEXT).contains("p1 had to pass in round 1"));
    assert!(!game.take(Viewer::Player(0), TEXT).contains("p1 had to pass"));
}
