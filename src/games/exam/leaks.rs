//! What this game must keep hidden, for the random-play test.

use crate::engine::trial::{Run, Trial};
use crate::engine::{Materials, Viewer};

pub const TRIAL: Trial = Trial {
    variants: &["topic=hint questions=5", "topic=moves questions=5"],
    materials: Materials::default,
    watch: answers_come_after_questions,
};

/// Nobody is given the expected answer of the question that is open.
fn answers_come_after_questions(run: &Run) -> usize {
    let mut watched = 0;
    for moment in run.moments.iter().filter(|moment| !moment.over) {
        let turn = moment.looks[run.ear(Viewer::Player(0))].split_once("TURN ").unwrap().1;
        let mark = format!("MARK {} ", turn.split(' ').next().unwrap());
        for (ear, _) in run.live_listeners() {
            assert!(!moment.heard[ear].contains(&mark) && !moment.looks[ear].contains("expected="));
        }
        watched += 1;
    }
    watched
}
