//! What one pupil is told of their bot. It names no other pupil.

use super::row::{Marks, figure, localised, withdrawal};
use crate::course::feedback::comparison;
use crate::course::{Chapter, Game, Score};
use crate::league::WORDING;
use crate::league::record::Withdrawal;
use crate::league::standing::{Evidence, Faults, Standing};

pub fn score(marks: &Marks, standing: &Standing) -> Score {
    let (overview, estimate) = (&marks.overview, standing.estimate);
    let shown = |value| localised(marks, figure(marks, value));
    let summary = WORDING
        .msg("standing")
        .with("low", shown(estimate.low))
        .with("high", shown(estimate.high))
        .with("rank", standing.rank)
        .with("of", marks.rows.iter().filter(|row| row.result.is_ok()).count())
        .with("faults", standing.fault_count())
        .with("games", standing.games);
    let yardsticks = overview.yardsticks.iter();
    let yardsticks: Vec<String> =
        yardsticks.map(|it| format!("{} {}", it.name, shown(it.estimate.score))).collect();
    let compared = (!yardsticks.is_empty()).then(|| marks.say(comparison(&yardsticks)));
    let (mut withdrawn, mut doubt) = (withdrawal(standing), standing.mishap.clone());
    if let Some(Withdrawal::TooCostly(_)) = standing.withdrawal {
        let cut_short = withdrawn.take().map(|it| marks.say(it));
        doubt = cut_short.into_iter().chain(doubt).reduce(|one, other| format!("{one} {other}"));
    }
    let early = standing.has_spoken_early.then(|| WORDING.msg("spoke-early"));

    let of_faults = |Faults { kind, count, evidence, .. }: &Faults| Chapter {
        heading: marks
            .say(WORDING.msg("fault-heading").with("kind", kind.word()).with("count", *count)),
        games: evidence.iter().map(|it| game(marks, it)).collect(),
    };
    let worst = (!standing.worst.is_empty()).then(|| Chapter {
        heading: marks.say(WORDING.msg("worst-games").with("measure", overview.measure)),
        games: standing.worst.iter().map(|it| game(marks, it)).collect(),
    });
    Score {
        status: standing.status(),
        estimate,
        headline: [shown(estimate.score), marks.say(summary)],
        method: compared.into_iter().chain([overview.method.clone()]).collect(),
        warnings: withdrawn.into_iter().chain(early).map(|it| marks.say(it)).collect(),
        doubt,
        chapters: standing.faults.iter().map(of_faults).chain(worst).collect(),
    }
}

fn game(marks: &Marks, Evidence { transcript, replay }: &Evidence) -> Game {
    let heading = WORDING
        .msg("game-heading")
        .with("number", transcript.number)
        .with("seat", transcript.seat + 1)
        .with("measure", if transcript.fault.is_some() { "wins" } else { marks.overview.measure })
        .with("value", localised(marks, ((transcript.value * 100.0).round() / 100.0).to_string()));
    Game {
        heading: marks.say(heading),
        seat: transcript.seat,
        fault: transcript.fault.as_ref().map(|fault| fault.why.clone()),
        exchange: transcript.exchange.clone(),
        errors: transcript.errors.clone(),
        replay: replay.clone(),
    }
}
