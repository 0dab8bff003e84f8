//! What this game must keep hidden, for the random-play test.

use crate::engine::test_game::BOT;
use crate::engine::trial::{Run, Trial};
use crate::engine::{Materials, Viewer};

pub const TRIAL: Trial = Trial {
    variants: &["bots=2 seconds=0"],
    materials: Materials::default,
    watch: moves_stay_hidden,
};

/// Until the round ticks, a move changes nothing for the others but whom they wait for.
fn moves_stay_hidden(run: &Run) -> usize {
    let steady = |text: &str| {
        let rows = text
            .lines()
            .filter(|row| row.contains(['.', '=']) && !row.to_lowercase().starts_with("waiting"));
        // The clock runs on meanwhile.
        let rows = rows.filter(|row| !row.contains("seconds"));
        rows.map(|row| row.split(" ms=").next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let mut watched = 0;
    for (before, after) in
        run.moments.iter().zip(&run.moments[1..]).filter(|(a, b)| a.stage == b.stage && !b.over)
    {
        let Some(mover) = after.mover else { continue };
        let is_english = |&(ear, _): &(usize, Viewer)| run.listeners[ear].1.lang == BOT.lang;
        for (ear, _) in
            run.live_listeners().filter(is_english).filter(|it| it.1 != Viewer::Player(mover))
        {
            assert_eq!(steady(&after.heard[ear]), [""; 0]);
            assert_eq!(steady(&after.looks[ear]), steady(&before.looks[ear]));
        }
        watched += 1;
    }
    watched
}
