//! What is said of one row, wherever it is shown.

use crate::league::WORDING;
use crate::league::record::Withdrawal;
use crate::league::setup::League;
use crate::league::standing::{Faults, Standing};
use crate::marking::Row;
use crate::wire::{Lang, Msg};

pub type Marks = crate::marking::Marks<League>;

pub fn status(row: &Row<Standing>) -> &'static str {
    row.result.as_ref().map_or_else(|unmarked| unmarked.status, Standing::status).word()
}

/// These say nothing that could differ between two runs with the same seed.
pub fn notes(marks: &Marks, row: &Row<Standing>) -> Vec<String> {
    let of_kind = |&Faults { kind, count, first, .. }: &Faults| {
        WORDING
            .msg("fault-count")
            .with("kind", kind.word())
            .with("count", count)
            .with("first", first)
    };
    row.notes(|standing| {
        let is_hopeless = matches!(standing.withdrawal, Some(Withdrawal::Hopeless(_)));
        let faults = standing.faults.iter().filter(|_| !is_hopeless).map(of_kind);
        let said = faults.chain(withdrawal(standing)).map(|note| marks.say(note));
        // Its note would otherwise suggest a slow program, where the cause is often a missing flush.
        let first_fault =
            standing.faults.iter().find_map(|it| it.evidence.as_ref()?.transcript.fault.as_ref());
        let cause = first_fault.filter(|_| is_hopeless).map(|fault| fault.why.clone());
        said.chain(cause).chain(standing.mishap.clone()).collect()
    })
}

pub fn withdrawal(standing: &Standing) -> Option<Msg> {
    Some(match standing.withdrawal? {
        Withdrawal::Hopeless(played) => WORDING.msg("hopeless").with("played", played),
        Withdrawal::TooCostly(played) => WORDING.msg("too-costly").with("played", played),
    })
}

/// With a decimal point, as in marks.csv.
pub fn figure(marks: &Marks, value: f64) -> String {
    format!("{value:.0$}", marks.overview.decimals)
}

/// As a reader of the league's language writes it.
pub fn localised(marks: &Marks, figure: String) -> String {
    if marks.lang == Lang::It { figure.replace('.', ",") } else { figure }
}
