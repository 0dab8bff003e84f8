use std::time::Duration;

use super::*;
use crate::engine::test_game::BOT;
use crate::players::names::Name;
use crate::table::join_request::JoinRequest;
use crate::wire::Lang;

/// A table, and all that its first seat has read.
struct Rig(Table, Effects, Instant);

impl Rig {
    fn open(join: &str) -> Rig {
        Rig::seating(1, join)
    }

    fn seating(clients: u64, join: &str) -> Rig {
        let request = JoinRequest::parse(join, "JOIN").unwrap();
        let mut players =
            (1..=clients).map(|it| Player::new(Name::guest(it), PlayerKind::Bot)).collect();
        let plan = request.fill(&request.plan(Lang::En, Lang::En).unwrap(), &mut players);
        let heading = Arc::new(Heading::new("t1".into(), plan, Pairing::Queue, players));
        let (materials, controls) = Default::default();
        let readers = vec![Reader::new(Viewer::Player(0), BOT)];
        let (mut effects, start) = (Effects { readers, jobs: Vec::new() }, Instant::now());
        let opening = Opening { heading, materials, seed: [1; 32], controls };
        Rig(Table::open(start, opening, &mut effects), effects, start)
    }

    fn at(&mut self, seconds: u64, input: Input<'_>) -> Option<u64> {
        self.0.handle(self.2 + Duration::from_secs(seconds), input, &mut self.1).unwrap();
        self.0.next_deadline().map(|deadline| (deadline - self.2).as_secs())
    }
}

#[test]
fn the_next_deadline_follows_moves_pauses_and_desertion() {
    let mut rig = Rig::open("mastermind secret=4921 seconds=30");
    let pause = |is_paused| Input::Controls(Controls { is_paused, ..Controls::default() });
    assert_eq!(rig.at(5, Input::Act { seat: 0, verb: "GUESS", args: "1234" }), Some(35));
    assert_eq!(rig.at(10, pause(true)), None);
    assert_eq!(rig.at(100, pause(false)), Some(125));
    assert_eq!(rig.at(105, Input::Dropped { seat: 0, reloads: false }), Some(705));
    assert_eq!(rig.at(200, Input::Resumed(0)), Some(220));
    assert_eq!(rig.at(220, Input::Tick), None);
    assert!(rig.0.into_review().outcome.unwrap().winners().is_empty());
}

#[test]
fn the_same_seed_and_inputs_give_the_same_lines() {
    let [first, second] = [(); 2].map(|()| {
        let mut rig = Rig::open("sharo");
        rig.at(30, Input::Tick);
        String::from_utf8(rig.1.readers.remove(0).draft.bytes).unwrap()
    });
    assert!(first == second && first.contains("ROUND round=2"), "{first}");
}

impl Rig {
    /// The same game after a restart at the rig's start, with 10 seconds of game time gone.
    fn restored(mut self) -> Rig {
        let (heading, story) = (self.0.heading().clone(), self.0.play_mut().story().unwrap());
        let game = crate::games::find(heading.plan.about.name).unwrap();
        let play = game.restore(&story, "", &Arc::default()).unwrap();
        Rig(Table::restore(self.2, heading, play, 10_000, Controls::default()), self.1, self.2)
    }
}

#[test]
fn a_restored_game_waits_a_minute_for_the_rest_and_ten_for_anyone() {
    let race = || Rig::seating(2, "mastermind size=2 seconds=30").restored();
    let mut rig = race();
    assert_eq!(rig.at(100, Input::Resumed(0)), Some(160));
    assert_eq!(rig.at(110, Input::Resumed(1)), Some(130));

    let mut rig = race();
    rig.at(100, Input::Resumed(0));
    assert_eq!(rig.at(160, Input::Tick), Some(180));
    assert!(rig.0.play().attendance().away.contains(1));

    let mut rig = race();
    assert_eq!((rig.at(599, Input::Tick), rig.at(600, Input::Tick)), (Some(600), None));
    assert_eq!(rig.0.into_review().outcome, None);
}

#[test]
fn changed_moves_and_unnoticed_drops_leave_nothing_in_the_story() {
    let mut rig = Rig::seating(3, "sharo start=B2,E5,H8,B8");
    for args in ["D4", "E4"].repeat(100) {
        rig.at(1, Input::Act { seat: 0, verb: "MOVE", args });
        rig.at(1, Input::Dropped { seat: 1, reloads: false });
        rig.at(1, Input::Resumed(1));
    }
    let story: serde_json::Value =
        serde_json::from_str(&rig.0.play_mut().story().unwrap()).unwrap();
    assert_eq!(story["inputs"].as_array().unwrap()[1..], [serde_json::json!([1000, 0, "E4"])]);
}
