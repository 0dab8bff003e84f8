use super::*;
use crate::players::names::Name;
use crate::table::Mark;
use crate::table::join_request::JoinRequest;

fn tournament(typed: &str) -> Tournament {
    let format = Format::new(JoinRequest::parse(typed, "").unwrap(), Default::default()).unwrap();
    Tournament::new(1, 0, format, 7)
}

fn entrants(people: impl IntoIterator<Item = u64>) -> Vec<Entrant> {
    let entrant = |n| Entrant { person: PersonId(n), name: Name::guest(n), is_signed_in: false };
    people.into_iter().map(entrant).collect()
}

fn play(tournament: &mut Tournament, fixture: usize, points: f64) -> Marks {
    let mark = |&entry| Mark { entry, points: Some(points), is_win: true, was_silent: false };
    let seats = tournament.entries_in(fixture).iter().map(mark).collect();
    let marks = Marks { ticket: tournament.next_deal(fixture).unwrap().ticket, seats };
    assert!(tournament.count(&marks));
    marks
}

#[test]
fn missed_rounds_count_as_the_lowest_result_and_no_game_counts_twice() {
    let mut tournament = tournament("mastermind rounds=3");
    for present in [vec![1, 2], vec![1], vec![1, 3]] {
        tournament.draw(entrants(present));
        for fixture in 0..tournament.fixtures() {
            let marks = play(&mut tournament, fixture, 9.0);
            assert!(!tournament.count(&marks));
        }
        tournament.end_round();
    }
    let row = |it: &crate::store::Standing| {
        (it.rank, it.games, it.missed.unwrap(), it.estimate.unwrap().score)
    };
    let rows: Vec<_> = tournament.standings().rows.iter().map(row).collect();
    assert_eq!(rows, [(1, 3, 0, 9.0), (2, 1, 2, 3.0), (2, 1, 2, 3.0)]);
}

#[test]
fn bots_share_their_deals_and_an_open_deal_is_played_from_every_seat() {
    let seeds = |typed| {
        let mut tournament = tournament(typed);
        tournament.draw(entrants(1..=8));
        let mut seeds = Vec::new();
        while let Some(deal) = tournament.next_deal(0) {
            seeds.extend([deal.seed, tournament.next_deal(1).unwrap().seed]);
            (0..2).for_each(|fixture| drop(play(&mut tournament, fixture, 1.0)));
        }
        seeds.chunk_by(|a, b| a == b).map(<[_]>::len).collect::<Vec<_>>()
    };
    assert_eq!(seeds("sharo who=bots games=8"), [8, 8]);
    assert_eq!(seeds("mastermind who=bots games=3"), [2, 2, 2]);
    assert_eq!(seeds("mastermind"), [1, 1]);
}

#[test]
fn a_stored_tournament_draws_the_same_next_round() {
    let mut first = tournament("sharo who=bots");
    first.draw(entrants(1..=11));
    first.end_round();
    let mut second: Tournament =
        serde_json::from_str(&serde_json::to_string(&first).unwrap()).unwrap();
    first.draw(entrants(1..=11));
    second.draw(entrants((1..=11).rev()));
    assert!((0..3).all(|fixture| first.entries_in(fixture) == second.entries_in(fixture)));
}
