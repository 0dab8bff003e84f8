use std::time::Duration;

use tokio::time::Instant;

use super::rounds::{Action, Contestant, Input, LobbyView, Rounds, Seating};
use super::*;
use crate::players::names::Name;
use crate::server::game::TableId;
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

/// Each person's number, and the game that they are playing.
struct Present(Vec<(u64, Option<TableId>)>);

impl Present {
    fn free(people: impl IntoIterator<Item = u64>) -> Present {
        Present(people.into_iter().map(|person| (person, None)).collect())
    }
}

impl LobbyView for Present {
    fn players(&self, _: &Tournament) -> Vec<Contestant> {
        let player = |&(client, game): &_| Contestant {
            client,
            game,
            entrant: entrants([client]).remove(0),
        };
        self.0.iter().map(player).collect()
    }

    fn player_for(&self, tournament: &Tournament, entry: &Entry) -> Option<Contestant> {
        self.players(tournament).into_iter().find(|it| it.entrant.person == entry.person)
    }

    fn unattended_games(&self) -> Vec<TableId> {
        Vec::new()
    }

    fn is_paused(&self) -> bool {
        false
    }
}

fn ended(Seating { deal, .. }: &Seating) -> Input {
    Input::GameEnded(0, Some(Marks { ticket: deal.ticket, seats: Vec::new() }))
}

#[test]
fn a_round_stops_other_games_calls_the_last_table_and_is_followed_by_a_break() {
    let (now, lobby) = (Instant::now(), Present::free(1..=4));
    let mut rounds = Rounds::new(now, tournament("mastermind seconds=10 pause=5"));
    let actions = rounds.handle(now, Input::Tick, &Present(vec![(1, Some(9)), (2, None)]));
    assert!(matches!(actions[..], [Action::StopGame(9, _), Action::Save]));

    let actions = rounds.handle(now, Input::GameEnded(9, None), &lobby);
    let [Action::BeginRound(tables)] = &actions[..] else { panic!("no round began") };
    assert_eq!(tables.len(), 4);
    for table in &tables[..3] {
        assert!(rounds.handle(now, Input::Tick, &lobby).is_empty());
        assert!(rounds.handle(now, ended(table), &lobby).is_empty());
    }
    assert!(matches!(rounds.handle(now, Input::Tick, &lobby)[..], [Action::LastCall(40)]));
    assert!(rounds.handle(now, Input::Tick, &lobby).is_empty());
    assert!(matches!(
        rounds.handle(now, ended(&tables[3]), &lobby)[..],
        [Action::PublishStandings]
    ));
    assert_eq!(rounds.next_deadline(), Some(now + Duration::from_secs(5)));
}

#[test]
fn after_a_restart_the_others_have_a_minute_from_when_the_first_is_back() {
    let (start, mut tournament) = (Instant::now(), tournament("mastermind"));
    tournament.draw(entrants(1..=2));
    let mut rounds = Rounds::restore(start, tournament, Default::default());
    let mut tick = |seconds, present: &[u64]| {
        let now = start + Duration::from_secs(seconds);
        rounds.handle(now, Input::Tick, &Present::free(present.to_vec()))
    };
    assert!(tick(0, &[]).is_empty() && tick(100, &[1]).is_empty() && tick(159, &[1]).is_empty());
    assert!(matches!(tick(160, &[1])[..], [Action::Seat(_), ..]));
}
