use itertools::Itertools;
use jiff::tz::{TimeZone, offset};

use super::rubric::Criterion;
use super::*;
use crate::engine::Estimate;
use crate::wire::Lang;

fn task(name: &str) -> Task {
    let assignment = Assignment::named(name).unwrap();
    let terms = Terms::usual(assignment, Lang::En);
    Task { id: 1, assignment, lang: Lang::En, seeds: [1, 2], terms }
}

fn attempt(id: AttemptId, at: i64) -> Attempt {
    let (awaits_feedback, awaits_final) = (false, false);
    Attempt { id, number: id as usize, at, is_imported: false, awaits_feedback, awaits_final }
}

/// Every check holds, except these.
fn work(task: &Task, others: &[(&str, Verdict)], score: Option<f64>) -> Work {
    let all = task.assignment.checks.iter().map(|&(name, _)| (name, Verdict::Yes));
    let summary = Summary {
        status: Status::Ok,
        not_run: None,
        verdicts: all.chain(others.iter().copied()).map(|(name, it)| (name.into(), it)).collect(),
        mistakes: Default::default(),
        estimate: score.map(|score| Estimate { score, low: score - 0.013, high: score + 0.013 }),
        doubts: Vec::new(),
    };
    Work { attempts: vec![attempt(1, 100)], result: Some(summary), ..Work::default() }
}

fn proposed(task: &Task, work: &Work) -> Option<f64> {
    work.proposal(task).share.map(|share| task.terms.rubric.mark(share))
}

#[test]
fn every_usual_rubric_is_sound_and_adds_up_to_ten() {
    for (assignment, lang) in ASSIGNMENTS.iter().flat_map(|it| Lang::ALL.map(|lang| (it, lang))) {
        assert_eq!(Rubric::usual(assignment, lang).vet(assignment), Ok(()), "{}", assignment.name);
        let total: f64 = assignment.checks.iter().map(|it| it.1).sum();
        assert!((total - 10.0).abs() < 1e-9, "{} adds up to {total}", assignment.name);
    }
}

/// A name that is missing from the `.ftl` file gets the words of the row marked `*`.
#[test]
fn every_assignment_and_check_has_words_of_its_own() {
    for lang in Lang::ALL {
        assert!(ASSIGNMENTS.iter().map(|it| it.title().in_lang(lang)).all_unique());
        for assignment in ASSIGNMENTS {
            let words = assignment.checks.iter().flat_map(|&(check, _)| {
                [assignment.about(check), assignment.asks(check)].map(|it| it.in_lang(lang))
            });
            assert_eq!(Vec::from_iter(words.duplicates()), [""; 0], "{}", assignment.name);
        }
    }
}

#[test]
fn a_pasted_comment_keeps_its_lines_and_loses_its_controls() {
    assert_eq!(review::vetted("Good\x0b\u{202a}work\u{202c}\r\n❤️"), Ok("Good\nwork\n❤️".into()));
}

#[test]
fn miscounting_costs_far_more_than_a_missing_goodbye() {
    let task = task("mastermind");
    let without = |check| proposed(&task, &work(&task, &[(check, Verdict::No)], None));
    assert_eq!([without("scores"), without("goodbye")], [Some(6.0), Some(9.5)]);
}

#[test]
fn nothing_is_proposed_while_a_doubt_or_a_criterion_is_open() {
    let mut task = task("mastermind");
    let style = Criterion { id: "style".into(), name: "Style".into(), weight: 10.0 };
    task.terms.rubric.criteria.push(style);
    let mut work = work(&task, &[("again", Verdict::Unsure)], None);
    let open = work.proposal(&task);
    assert_eq!((open.share, open.range), (None, [0.45, 1.0]));
    assert_eq!(open.open, ["again", "style"]);
    work.review.edit(&task, Some(1), Edit::Verdict("again".into(), Some(false))).unwrap();
    assert_eq!(work.ready(&task), None);
    work.review.edit(&task, Some(1), Edit::Criterion("style".into(), Some(0.5))).unwrap();
    assert_eq!(proposed(&task, &work), Some(7.0));
    task.terms.rubric.top = 30.0;
    assert_eq!(proposed(&task, &work), Some(21.0));
}

#[test]
fn a_newer_attempt_sets_the_teachers_marking_aside_until_they_keep_it() {
    let task = task("mastermind");
    let mut work = work(&task, &[], None);
    work.review.edit(&task, Some(1), Edit::Verdict("scores".into(), Some(false))).unwrap();
    work.attempts.push(attempt(2, 200));
    assert_eq!((proposed(&task, &work), work.ready(&task)), (Some(10.0), None));
    work.review.edit(&task, Some(2), Edit::Comment("Better".into())).unwrap();
    assert!(work.review.edit(&task, Some(2), Edit::Share(Some(1.0))).is_err() && work.is_stale());
    work.review.edit(&task, Some(2), Edit::Keep(true)).unwrap();
    assert_eq!(work.ready(&task).map(|it| it.share), Some(0.6));
}

#[test]
fn a_score_earns_by_the_yardsticks_whichever_way_is_better() {
    for (name, scores, marks) in [
        ("sharo-bot", [0.0, 0.135, 0.27, 0.335, 0.9], [0.0, 2.5, 5.0, 7.5, 10.0]),
        ("mastermind-bot", [20.0, 12.78, 5.56, 5.385, 5.0], [0.0, 2.5, 5.0, 7.5, 10.0]),
    ] {
        let task = task(name);
        let mark = |score| proposed(&task, &work(&task, &[], Some(score))).unwrap();
        assert_eq!(scores.map(mark), marks, "{name}");
    }
    let mut task = task("sharo-bot");
    let range = work(&task, &[], Some(0.335)).proposal(&task).range;
    assert_eq!(range.map(|it| task.terms.rubric.mark(it)), [7.0, 8.0]);
    task.terms.rubric.yardsticks.as_mut().unwrap().swap(0, 1);
    assert!(task.terms.rubric.vet(task.assignment).is_err());
}

#[test]
fn an_extension_only_ever_gives_more_time() {
    let mut task = task("mastermind");
    let is_late = |task: &Task, extension| {
        Work { extension, ..Work::default() }.is_late(task, &attempt(1, 100))
    };
    assert_eq!(is_late(&task, Some(50)), Some(false));
    task.terms.due = Some(99);
    assert_eq!(
        [None, Some(50), Some(100)].map(|it| is_late(&task, it).unwrap()),
        [true, true, false]
    );
}

#[test]
fn a_deadline_lasts_to_the_end_of_its_day_or_minute() {
    let read = |typed| deadline::parse(typed, &TimeZone::fixed(offset(2))).ok();
    let second = |time: &str| Some(time.parse::<jiff::Timestamp>().unwrap().as_second());
    assert_eq!(read("2031-09-24"), second("2031-09-24T21:59:59Z"));
    for typed in
        ["2031-09-24 8:30", "due=2031-09-24T08:30", "2031-09-24 8.30", "2031-09-24T06:30:59Z"]
    {
        assert_eq!(read(typed), second("2031-09-24T06:30:59Z"), "{typed}");
    }
    assert_eq!(["24/09/2031", "2031-02-30", "2031-09-24 25:00", "soon"].map(read), [None; 4]);
}

#[test]
fn no_upload_can_be_written_outside_its_folder_or_over_itself() {
    let upload = |paths: &[&str]| {
        Upload::new(paths.iter().map(|&it| WorkFile { path: it.into(), bytes: vec![1] }).collect())
    };
    assert!(upload(&["src/a.c", "Niccolò (2).h"]).is_ok());
    for paths in
        [&["../a"][..], &["/a"], &["C:a"], &[r"a\b"], &["a\n"], &["a", "a"], &["a", "a/b"], &[]]
    {
        assert!(upload(paths).is_err(), "{paths:?}");
    }
}

#[test]
fn a_handout_has_each_check_and_the_teachers_words_as_text() {
    for (assignment, lang) in ASSIGNMENTS.iter().flat_map(|it| Lang::ALL.map(|lang| (it, lang))) {
        let mut task = task(assignment.name);
        task.terms.note = "Use vector<int>. [Not this](javascript:go)".into();
        let page = handout::html(&handout::markdown(&task, None, "http://school.example", lang));
        assert!(page.contains("vector&lt;int&gt;") && !page.contains("javascript:"), "{page}");
        assert!(page.contains(&format!("http://school.example/work/{}/", assignment.name)));
        assert_eq!(
            page.rsplit("<tbody>").next().unwrap().matches("<tr>").count(),
            assignment.checks.len()
        );
    }
}

#[test]
fn a_mark_that_was_handed_back_stands_until_the_teacher_has_seen_the_newer_attempt() {
    let task = task("mastermind");
    let mut work = work(&task, &[("scores", Verdict::No)], None);
    work.returned = work.ready(&task);
    work.review = work.returned.clone().unwrap().review;
    work.review.edit(&task, Some(1), Edit::Share(Some(0.4))).unwrap();
    work.attempts.push(attempt(2, 200));
    assert_eq!((work.share(), work.ready(&task)), (Some(0.6), None));
    work.review.share = None;
    assert!(work.is_stale());
}
