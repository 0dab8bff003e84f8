use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Exam;
use super::mistakes::{self, Mistake};
use super::paper;
use super::question::Question;
use crate::engine::kind;
use crate::engine::test_game::TestGame;
use crate::games::mastermind::code::Variant;
use crate::games::verbosity::word::HintRule;
use crate::wire::ErrorCode::BadArgument;
use crate::wire::Lang;

fn exam(options: &str) -> TestGame {
    TestGame::new(kind::<Exam>(), options)
}

/// The mistakes that a paper exposes by name.
fn caught(paper: &[Question]) -> Vec<Mistake> {
    let on_one = |question: &Question| {
        let wrong = mistakes::answers(question)
            .into_iter()
            .filter(|(_, it)| *it != question.right_answer());
        wrong
            .filter(|(mistake, it)| question.diagnose(it) == Some(*mistake))
            .map(|it| it.0)
            .collect::<Vec<_>>()
    };
    paper.iter().flat_map(on_one).collect()
}

#[test]
fn the_first_questions_catch_every_classic_mistake() {
    for seed in 0..20 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let on_moves = caught(&paper::on_moves(5, rng));
        assert!(Mistake::OF_MOVES.iter().all(|mistake| on_moves.contains(mistake)), "{on_moves:?}");
    }
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let papers =
        [paper::on_scores(14, true, rng), paper::on_hints(10, HintRule::Strict, Lang::En, rng)];
    let found = caught(&papers.concat());
    use Mistake::*;
    for mistake in [StrikeAlsoBall, CountedTwice, Swapped, LooseHint, OrderIgnored, LetterReused] {
        assert!(found.contains(&mistake), "{mistake:?}");
    }
}

#[test]
fn a_wrong_answer_gets_the_right_one_and_its_mistake() {
    let mut exam = exam("topic=hint questions=4");
    for answer in ["a", "LO", "l o", "arbo"] {
        exam.act(0, &format!("ANSWER {answer}"));
    }
    let heard = exam.heard(0);
    assert_eq!(heard.matches("right=yes").count(), 3);
    assert!(
        heard.contains("MARK question=4 right=no expected=aro mistake=loose-hint text="),
        "{heard}"
    );
    assert_eq!(exam.results(), "loss1");
}

#[test]
fn a_hint_function_with_one_mistake_is_always_told_of_that_one() {
    for mistake in [Mistake::LetterReused, Mistake::OrderIgnored, Mistake::LooseHint] {
        let paper =
            paper::on_hints(1000, HintRule::Strict, Lang::En, &mut ChaCha8Rng::seed_from_u64(0));
        let mut diagnosis = mistakes::Diagnosis::default();
        let sit = |question: &Question| {
            let given = mistakes::answers(question).into_iter().find(|it| it.0 == mistake).unwrap();
            diagnosis.note(question, &given.1)
        };
        // Both give "aa" for the first question, which does use one letter twice.
        let ambiguous = usize::from(mistake == Mistake::OrderIgnored);
        let told: Vec<Mistake> = paper.iter().filter_map(sit).skip(ambiguous).collect();
        assert!(told.len() > 10 && told.iter().all(|it| *it == mistake), "{mistake:?}: {told:?}");
    }
}

#[test]
fn an_answer_of_the_wrong_form_is_not_marked() {
    let mut exam = exam("questions=1");
    for command in ["ANSWER", "ANSWER 1", "ANSWER one two", "GUESS 1234"] {
        exam.refused(0, command, BadArgument);
    }
    exam.act(0, "ANSWER 1 strike 2 balls");
    assert_eq!(exam.results(), "win1");
}

#[test]
fn the_solver_paper_is_every_secret_once_and_shuffled() {
    let paper = paper::every_secret(&mut ChaCha8Rng::seed_from_u64(0));
    let mut secrets: Vec<_> = paper
        .iter()
        .filter_map(|it| if let Question::Crack(code) = it { Some(*code) } else { None })
        .collect();
    assert!(!secrets.is_sorted());
    secrets.sort_unstable();
    assert_eq!(secrets, Variant::DEFAULT.secrets());
}
