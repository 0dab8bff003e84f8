//! Remarks on how the program takes letters, and the end of its input.

use crate::check::finding::Finding;
use crate::check::mastermind::WORDING;
use crate::check::mastermind::record::Record;
use crate::check::speech::State;

/// Nearly every program gets one, so they are for the pupil alone.
pub fn mishaps(record: &Record) -> Vec<Finding> {
    let remarks = record.mishaps.iter().zip(["letters", "end"]).filter_map(|(log, on)| {
        let message = match log.last()?.state {
            State::Crashed => WORDING.msg("remark-crashes"),
            State::Looping => WORDING.msg("remark-loops"),
            State::Asking if on == "end" => WORDING.msg("remark-loops"),
            State::Asking | State::Ended | State::Stalled => return None,
        };
        let remark = Finding::unsure(message.with("on", on)).showing(log);
        Some(Finding { is_for_pupil_alone: true, ..remark })
    });
    remarks.collect()
}
