//! Which attempt is marked next.

use std::collections::HashMap;
use std::time::Duration;

use crate::store::attempts::Due;

/// A run that has taken longer than this lets another start beside it.
pub const SLOW: Duration = Duration::from_secs(20);
/// But there are never more than this many times the usual number.
const CROWDED: usize = 3;

/// Those that are not running: feedback before final markings, and everybody's first before
/// anybody's second.
pub fn waiting(due: &[Due], running: &[(Due, Duration)]) -> Vec<Due> {
    let is_running = |due: &Due| running.iter().any(|(it, _)| it == due);
    let (mut turns, mut waiting) = (HashMap::new(), Vec::new());
    for due in running.iter().map(|(due, _)| due).chain(due.iter().filter(|it| !is_running(it))) {
        let turn: &mut usize = turns.entry((due.pupil, due.is_final)).or_default();
        *turn += 1;
        waiting.extend((!is_running(due)).then_some((*turn, *due)));
    }
    waiting.sort_by_key(|&(turn, due)| (due.is_final, turn));
    waiting.into_iter().map(|(_, due)| due).collect()
}

/// The next to start, if there is room. `running` has how long each has taken so far.
pub fn next(waiting: &[Due], running: &[(Due, Duration)], cores: usize) -> Option<Due> {
    let may_start = |due: &&Due| {
        let alike = || running.iter().filter(|(it, _)| it.is_final == due.is_final);
        // A final marking uses every core. A check spends some of its time waiting.
        let usual = if due.is_final { 1 } else { cores + 1 };
        alike().filter(|(_, taken)| *taken < SLOW).count() < usual
            && alike().count() < CROWDED * usual
            && alike().all(|(it, _)| it.pupil != due.pupil)
    };
    waiting.iter().find(may_start).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn due(attempt: i64, pupil: i64, is_final: bool) -> Due {
        Due { attempt, is_final, pupil, class: 1, task: attempt }
    }

    fn order(due: &[Due], running: &[(Due, Duration)]) -> Vec<i64> {
        waiting(due, running).iter().map(|it| it.attempt).collect()
    }

    #[test]
    fn pupils_take_turns_and_final_markings_come_last() {
        let all = [due(1, 9, true), due(2, 7, false), due(3, 7, false), due(4, 8, false)];
        assert_eq!(order(&all, &[]), [2, 4, 3, 1]);
        assert_eq!(order(&all, &[(all[1], Duration::ZERO)]), [4, 3, 1]);
    }

    #[test]
    fn a_pupil_has_one_run_at_a_time() {
        let running = [(due(1, 7, false), Duration::ZERO)];
        assert_eq!(next(&[due(2, 7, false)], &running, 8), None);
        assert_eq!(next(&[due(2, 7, false), due(3, 8, false)], &running, 8).unwrap().attempt, 3);
    }

    #[test]
    fn slow_programs_hold_nobody_up_until_there_are_many() {
        let running =
            |count: i64, taken| Vec::from_iter((0..count).map(|it| (due(it, it, false), taken)));
        let starts =
            |count, taken| next(&[due(99, 99, false)], &running(count, taken), 1).is_some();
        assert!(starts(1, Duration::ZERO) && !starts(2, Duration::ZERO));
        assert!(starts(5, SLOW) && !starts(6, SLOW));
    }
}
