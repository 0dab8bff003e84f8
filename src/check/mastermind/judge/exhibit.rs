//! The games that a finding shows as its evidence.

use crate::check::finding::Finding;
use crate::check::mastermind::WORDING;
use crate::check::mastermind::record::Moment;

/// Adds the games of these turns, with the turns marked.
pub fn exhibit(mut finding: Finding, moments: &[Moment<'_>]) -> Finding {
    let runs = Vec::from_iter(moments.chunk_by(|a, b| std::ptr::eq(a.0, b.0)));
    let is_one_draw = moments.windows(2).all(|it| it[0].0.draw == it[1].0.draw);
    finding.why.extend((runs.len() > 1 && is_one_draw).then(|| WORDING.msg("same-seed")));
    runs.into_iter().fold(finding, |finding, run| {
        let marked = Vec::from_iter(run.iter().map(|it| it.1.at));
        finding.marking(&run[0].0.log[..=marked.iter().copied().max().unwrap_or(0)], &marked)
    })
}
