//! The verdicts. Each is a function of the record, and nothing here runs a program.

mod again;
mod bad_input;
mod ends;
mod exhibit;
mod scores;
mod secrets;
#[cfg(test)]
mod tests;
mod welcome;

use self::again::{again, goodbye};
use self::bad_input::mishaps;
use self::ends::ends;
use self::welcome::welcome;
use super::counting::Counting;
use super::record::Record;
use crate::check::finding::{Outcome, Verdict};

pub fn outcome(record: &Record) -> Outcome {
    let draws = record.draws();
    let scores = scores::scores(record, &draws);
    let counts_rightly = scores.verdict == Verdict::Yes
        && record.reply_style.reading.counting != Some(Counting::StrikeAlsoBall);
    // If no game was won, a missing "play again?" or goodbye proves nothing: a win may bring them.
    let saw_the_end = draws.iter().any(|it| it.win().is_some())
        || record.sweep.is_some()
        || (record.reply_style.limit == Some(1) && record.reads_as_typed);
    // Each has the name that course/assignment.rs gives it.
    let checks = vec![
        ("scores", scores),
        ("secret", secrets::secret(record, &draws, counts_rightly)),
        ("random", secrets::random(record, &draws, counts_rightly)),
        ("welcome", welcome(record)),
        ("ends", ends(record, &draws, counts_rightly)),
        ("again", again(record, saw_the_end)),
        ("goodbye", goodbye(record, saw_the_end)),
    ];
    let remarks = [secrets::remarks(record, &draws), mishaps(record)].concat();
    Outcome::Played { checks, remarks }
}
