use super::*;
use crate::engine::rehearsal::BOT;
use crate::players::names::Name;
use crate::table::joining::Joining;
use crate::wire::Lang;

/// A table, and all that its first seat has read.
struct Rig(Table, Effects, Instant);

impl Rig {
    fn open(join: &str) -> Rig {
        let joining = Joining::parse(join, "JOIN").unwrap();
        let mut players = vec![Player::new(Name::guest(1), PlayerKind::Bot)];
        let plan = joining.fill(&joining.plan(Lang::En, Lang::En).unwrap(), &mut players);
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
