//! What a league says of one program.

use super::WORDING;
use super::record::{Record, Withdrawal};
use super::setup::League;
use super::transcript::{FaultKind, Transcript};
use crate::course::Status;
use crate::engine::{Estimate, places_by};
use crate::marking::{Marker, Member};
use crate::wire::Msg;

pub struct Standing {
    pub games: usize,
    pub estimate: Estimate,
    pub rank: usize,
    /// The commonest first.
    pub faults: Vec<Faults>,
    pub withdrawal: Option<Withdrawal>,
    pub has_spoken_early: bool,
    /// Some of its worst games without a fault.
    pub worst: Vec<Evidence>,
    /// That recess failed in some of its games, which do not count.
    pub mishap: Option<String>,
}

/// All of one kind.
pub struct Faults {
    pub kind: FaultKind,
    pub count: usize,
    /// The number of the first game with one.
    pub first: usize,
    pub evidence: Option<Evidence>,
}

pub struct Evidence {
    pub transcript: Transcript,
    /// The command that plays it again.
    pub replay: Option<String>,
}

impl Standing {
    pub fn status(&self) -> Status {
        match self.faults.first().map(|commonest| commonest.kind) {
            None => Status::Ok,
            Some(FaultKind::Crash) => Status::Crash,
            Some(FaultKind::Timeout) => Status::Timeout,
            Some(FaultKind::Illegal) => Status::Illegal,
        }
    }

    pub fn fault_count(&self) -> usize {
        self.faults.iter().map(|faults| faults.count).sum()
    }
}

/// For each member who had a program.
pub fn of_all(
    league: &League,
    marker: &Marker<'_>,
    records: &[Record],
) -> Vec<Option<Result<Standing, Msg>>> {
    let measure = league.format.measure;
    let estimate = |record: &Record| (record.games > 0).then(|| measure.estimate(record.values));
    let merits: Vec<_> =
        records.iter().map(|it| Some(measure.merit(estimate(it)?.score))).collect();
    let standing = |((record, rank), member): ((&Record, usize), &Member)| {
        let Some(estimate) = estimate(record) else { return record.mishap.clone().map(Err) };
        let evidence = |number: usize| {
            let replay = league.replay_command(member.submission.as_ref()?, number);
            let replay = Some(replay).filter(|_| !league.is_for_a_server);
            Some(Evidence { transcript: record.transcript(number).ok()?, replay })
        };
        let faults =
            |(kind, count, first)| Faults { kind, count, first, evidence: evidence(first) };
        let mishap = record
            .mishap
            .clone()
            .map(|why| WORDING.msg("some-unplayed").with("games", record.games).with("why", why));
        mishap.iter().for_each(|mishap| marker.remark(&member.about(mishap.clone())));
        Some(Ok(Standing {
            games: record.games,
            estimate,
            rank,
            faults: record.faults().into_iter().map(faults).collect(),
            withdrawal: record.withdrawal,
            has_spoken_early: record.has_spoken_early,
            worst: record.worst_games().filter_map(evidence).collect(),
            mishap: mishap.map(|mishap| marker.say(&mishap)),
        }))
    };
    records.iter().zip(places_by(&merits)).zip(&marker.class.members).map(standing).collect()
}
