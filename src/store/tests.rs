//! What takes too many games, or too many hours, to show over a socket.

use rusqlite::Connection;
use tempfile::TempDir;

use super::queries::{self, Board, Rank, Window};
use super::quota::{LIMITS, Limits};
use super::*;
use crate::engine::{PlayerKind, Ranking, SeatResult, Team, Verdict};

const TRIES: Ranking = Ranking::Tries(&crate::engine::Tries {
    optima: &[],
    penalty: 20,
    prior_games: 5,
    prior_tries: 10,
});
const HOUR: i64 = 3600;
const ALL: Window = Window { skip: 0, take: 100 };

fn records() -> (Connection, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (database::open_for_writing(folder.path()).unwrap(), folder)
}

fn seat(name: &str, place: usize, score: Option<i64>) -> FinishedSeat {
    let verdict = if place == 1 { Verdict::Win } else { Verdict::Loss };
    FinishedSeat {
        name: name.to_owned(),
        player: Some(name.to_owned()),
        kind: PlayerKind::Person,
        team: None,
        result: SeatResult { verdict, place, score, points: None },
    }
}

fn mastermind(name: &str, tries: Option<i64>) -> FinishedGame {
    FinishedGame {
        finished_at: now(),
        game: "mastermind",
        ranking: TRIES,
        rung: None,
        variant: String::new(),
        table: "t1".to_owned(),
        options: String::new(),
        practice: false,
        rated: true,
        private: false,
        tournament: None,
        is_of_the_class: false,
        journal_line: None,
        weight: 0,
        seats: vec![seat(name, if tries.is_some() { 1 } else { 2 }, tries)],
        story: Some("{}".to_owned()),
    }
}

/// The names are in order of place.
fn sharo(names: [&str; 4]) -> FinishedGame {
    let seats = names.iter().zip(1..).map(|(name, place)| seat(name, place, None)).collect();
    FinishedGame { game: "sharo", ranking: Ranking::Skill, seats, ..mastermind("", None) }
}

/// Stores the games as a server would that keeps `most_disposable`, and then stops.
fn store(folder: &TempDir, most_disposable: usize, games: impl IntoIterator<Item = FinishedGame>) {
    store_within(folder, Limits { disposable: most_disposable, ..LIMITS }, games);
}

fn store_within(folder: &TempDir, limits: Limits, games: impl IntoIterator<Item = FinishedGame>) {
    let ((changes, jobs), gauges) = (mpsc::channel(), Arc::default());
    for game in games {
        changes
            .send(Task::Job(Job::new(VISITORS, Change::Game(Box::new(game)), None, &gauges)))
            .unwrap();
    }
    drop(changes);
    let database = database::open_for_writing(folder.path()).unwrap();
    Writer::new(database, limits, gauges).unwrap().run(&jobs);
}

fn top(database: &Connection, game: &'static str, last_day: bool) -> Vec<Rank> {
    let ranking = if game == "mastermind" { TRIES } else { Ranking::Skill };
    let board = Board {
        class: VISITORS,
        game,
        ranking,
        variant: String::new(),
        kind: PlayerKind::Person,
        last_day,
    };
    queries::top(database, &board, ALL).unwrap()
}

fn names(ranks: &[Rank]) -> Vec<&str> {
    ranks.iter().map(|rank| rank.name.as_str()).collect()
}

#[test]
fn a_few_lucky_games_do_not_top_the_list_and_giving_up_never_pays() {
    let (database, folder) = records();
    let mut games = vec![mastermind("steady", Some(6)); 30];
    games.extend(vec![mastermind("lucky", Some(1)); 2]);
    games.extend([mastermind("dogged", Some(70)), mastermind("quitter", None)]);
    store(&folder, 0, games);

    let ranks = top(&database, "mastermind", false);
    assert_eq!(names(&ranks), ["steady", "lucky", "dogged", "quitter"]);
    let merits: Vec<f64> = ranks.iter().map(|rank| rank.merit).collect();
    assert_eq!(merits, [230.0 / 35.0, 52.0 / 7.0, 70.0 / 6.0, 70.0 / 6.0]);
}

#[test]
fn ratings_follow_the_places_and_each_is_a_thousand_plus_its_gains() {
    let (database, folder) = records();
    store(&folder, 0, vec![sharo(["di", "bob", "ada", "cy"]); 5]);
    let ranks = top(&database, "sharo", false);
    assert_eq!(names(&ranks), ["di", "bob", "ada", "cy"]);
    assert!(ranks.iter().all(|rank| (rank.merit - 1000.0 - rank.amount).abs() < 1e-6));
}

#[test]
fn teammates_move_alike_and_a_larger_team_is_no_stronger() {
    let winners_gain = |losers: &[&str]| {
        let (database, folder) = records();
        let won =
            ["a", "b"].map(|name| FinishedSeat { team: Some(Team::A), ..seat(name, 1, None) });
        let lost =
            losers.iter().map(|it| FinishedSeat { team: Some(Team::B), ..seat(it, 2, None) });
        let seats = won.into_iter().chain(lost).collect();
        store(&folder, 0, [FinishedGame { game: "verbosity", seats, ..sharo([""; 4]) }]);
        let ranks = top(&database, "verbosity", false);
        assert!(ranks[0].amount == ranks[1].amount && ranks[1].amount > ranks[2].amount);
        ranks[0].amount
    };
    assert!((winners_gain(&["c", "d"]) - winners_gain(&["c", "d", "e"])).abs() < 1e-6);
}

#[test]
fn a_game_leaves_the_days_list_after_24_hours_and_stays_on_the_other() {
    let (database, folder) = records();
    let played = |hours_ago: i64, name, tries| FinishedGame {
        finished_at: now() - hours_ago * HOUR,
        ..mastermind(name, Some(tries))
    };
    store(&folder, 0, [played(25, "bob", 3), played(23, "ada", 9), played(1, "ada", 4)]);
    let day = || {
        let ranks = top(&database, "mastermind", true).into_iter();
        ranks.map(|rank| (rank.name, rank.games, rank.amount)).collect::<Vec<_>>()
    };

    // A server catches up as it starts.
    store(&folder, 0, []);
    assert_eq!(day(), [("ada".to_owned(), 2, 13.0)]);
    writes::age(&database, now() + 2 * HOUR).unwrap();
    assert_eq!(day(), [("ada".to_owned(), 1, 4.0)]);
    writes::age(&database, now() + 24 * HOUR).unwrap();
    assert_eq!(day(), []);
    assert_eq!(names(&top(&database, "mastermind", false)), ["bob", "ada"]);
}

#[test]
fn pruning_takes_the_oldest_of_bots_guests_and_practice_and_spares_people_and_totals() {
    let (database, folder) = records();
    let (mut by_bot, mut by_guest) = (mastermind("robot", Some(5)), mastermind("guest1", Some(5)));
    by_bot.seats[0].kind = PlayerKind::Bot;
    by_guest.seats[0].player = None;
    let practice = FinishedGame { practice: true, rated: false, ..mastermind("ada", Some(1)) };
    let mut mixed = sharo(["ada", "x", "y", "z"]);
    mixed.seats[1..].iter_mut().for_each(|seat| seat.kind = PlayerKind::Bot);

    store(&folder, 3, [mastermind("ada", Some(5)), mixed, practice, by_guest]);
    store(&folder, 3, vec![by_bot; 2000]);

    let kept = queries::history(&database, VISITORS, None, None, ALL).unwrap();
    assert_eq!(kept.iter().map(|game| game.id).collect::<Vec<_>>(), [2004, 2003, 2002, 2, 1]);
    assert_eq!(queries::history(&database, VISITORS, Some("robot"), None, ALL).unwrap().len(), 3);
    assert_eq!(database.query_one("SELECT count(*) FROM seats", [], |row| row.get(0)), Ok(8));
    assert_eq!(queries::stats(&database, VISITORS, "robot").unwrap()[0].games, 2000);
}

#[test]
fn the_file_stops_growing_when_a_bot_plays_all_night() {
    let (database, folder) = records();
    let mut game = FinishedGame { story: Some("x".repeat(500)), ..mastermind("robot", Some(5)) };
    game.seats[0].kind = PlayerKind::Bot;
    let pages_after = |games| {
        store(&folder, 500, vec![game.clone(); games]);
        database.pragma_query_value(None, "page_count", |row| row.get::<_, i64>(0)).unwrap()
    };
    let early = pages_after(3000);
    assert!(pages_after(9000) < early + early / 10);
}

#[test]
fn no_choice_of_names_fills_the_records_or_pushes_out_the_classs_games() {
    let (database, folder) = records();
    let limits = Limits {
        disposable: 10,
        names_a_day: 6,
        first_names: 2,
        games_of_a_first_name: 20,
        games_of_a_later_name: 1,
        ..LIMITS
    };
    let by = |name: &str| mastermind(name, Some(5));
    let flood = (0..500).flat_map(|n| [by("script"), by(&format!("name{n}"))]);
    let late_pupil = FinishedGame { is_of_the_class: true, ..by("bob") };
    let long = FinishedGame { story: Some("x".repeat(8000)), ..by("script") };
    store_within(
        &folder,
        limits,
        [by("ada")].into_iter().chain(flood).chain([by("ada"), late_pupil, long]),
    );

    let count = |query: &str| database.query_one(query, [], |row| row.get::<_, i64>(0)).unwrap();
    assert_eq!(count("SELECT count(*) FROM games WHERE NOT disposable"), 2 + 20 + 4 + 1);
    assert_eq!(count("SELECT count(*) FROM games WHERE disposable"), 1 + 6);
    assert_eq!(count("SELECT count(*) FROM totals"), 6 + 1);
    assert_eq!(queries::history(&database, VISITORS, Some("ada"), None, ALL).unwrap().len(), 2);
}

#[test]
fn at_the_bound_only_the_class_is_stored_and_then_nobody_and_nothing_is_deleted() {
    let (database, folder) = records();
    let games = || {
        [mastermind("ada", None), FinishedGame { is_of_the_class: true, ..mastermind("bob", None) }]
    };
    let stored = |limits| {
        store_within(&folder, limits, games());
        queries::history(&database, VISITORS, None, None, ALL).unwrap().len()
    };
    let class_only = Limits { class_only_bytes: 1, ..LIMITS };
    assert_eq!([LIMITS, class_only, Limits { most_bytes: 1, ..class_only }].map(stored), [2, 3, 3]);
}

#[tokio::test(start_paused = true)]
async fn nobody_waits_a_second_for_a_stalled_disk() {
    let (stall, folder) = records();
    let (store, ..) = Store::start(Records::open(folder.path()).unwrap()).unwrap();
    stall.execute_batch("BEGIN IMMEDIATE").unwrap();
    let began = tokio::time::Instant::now();
    let saved = store.change(Change::Game(Box::new(mastermind("ada", None)))).await;
    assert_eq!(saved, Err(Unavailable));
    assert!(began.elapsed() < Duration::from_secs(1));
}
