//! What this game must keep hidden, for the random-play test.

use crate::engine::trial::{Moment, Run, Trial};
use crate::engine::{Materials, Viewer};

pub const TRIAL: Trial = Trial {
    variants: &["length=5 size=3 tries=8", "digits=6 repeats=yes bots=1 seconds=0 tries=6"],
    materials: Materials::default,
    watch: codes_stay_secret,
};

/// Nobody reads a secret while its owner is guessing, unless they guessed it themselves.
fn codes_stay_secret(run: &Run) -> usize {
    let secrets = run.story.as_ref().unwrap()["setup"]["secrets"].as_array().unwrap();
    let mut watched = 0;
    for (owner, secret) in secrets.iter().map(|secret| secret.as_str().unwrap()).enumerate() {
        let is_guessing =
            |moment: &&Moment| moment.looks[run.ear(Viewer::Player(owner))].contains("TURN ");
        for moment in run.moments.iter().filter(is_guessing) {
            for (ear, viewer) in run.live_listeners() {
                let is_own = moment.looks[run.ear(viewer)].contains(&format!("guess={secret}"))
                    || viewer.seat().is_some_and(|seat| seat != owner && secrets[seat] == secret);
                let seen = format!("{} {}", moment.heard[ear], moment.looks[ear]);
                let is_seen =
                    seen.split(|c: char| !c.is_ascii_digit()).any(|number| number == secret);
                assert!(!is_seen || is_own || "123456".starts_with(secret), "{secret}: {seen}");
            }
            watched += 1;
        }
    }
    watched
}
