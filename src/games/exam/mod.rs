//! The checker: the server asks, and a student's own version of the assignments answers.

#[cfg(test)]
mod leaks;
mod lines;
mod mistakes;
mod paper;
mod question;
mod rules;
#[cfg(test)]
mod tests;

use rand::rngs::ChaCha8Rng;

pub use self::mistakes::{Mistake, hints as mistaken_hints};
pub use self::paper::HINT_CASES;
use self::question::Question;
pub use self::rules::Exam;
use self::rules::{Action, Asked, Event, MOST_TRIES, Objection, Tally, View};
use super::mastermind::code::Variant;
use super::mastermind::flaw_in_words;
use super::sharo::board::{Cell, SIDE};
pub use super::verbosity::word::{HintRule, LONGEST_WORD, fold};
use crate::engine::{
    About, Bare, Cast, Contest, Draw, Game, Given, Level, Materials, Rules, Terms, VerbInfo,
};
use crate::wire::{ErrorCode, Line, Page, Refusal, Value, Wording, wording};

static WORDING: Wording = wording!();

/// Guesses over all 5,040 secrets: Tanaka's optimum, and always the smallest possible secret.
const BEST_TOTAL: usize = 26_274;
const SIMPLE_TOTAL: usize = 28_024;
const ALL_SECRETS: usize = 5_040;
const USUAL_QUESTIONS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Score,
    Hint,
    Moves,
    Solver,
}

pub struct Options {
    topic: Topic,
    questions: usize,
    repeats: bool,
    hint: HintRule,
}

impl Game for Exam {
    const ABOUT: &'static About = &About {
        name: "exam",
        aliases: &[],
        wording: &WORDING,
        verbs: &[
            VerbInfo::new("ANSWER", "help-answer"),
            VerbInfo::new("GUESS", "help-guess"),
            VerbInfo::new("GIVEUP", "help-giveup"),
        ],
        ranking: None,
        contest: Contest::PLAIN,
    };

    #[cfg(test)]
    const TRIAL: crate::engine::trial::Trial = leaks::TRIAL;

    type Options = Options;

    fn options(given: &mut Given, terms: &mut Terms) -> Result<Options, Refusal> {
        let topics = [
            ("score", Topic::Score),
            ("hint", Topic::Hint),
            ("moves", Topic::Moves),
            ("solver", Topic::Solver),
        ];
        let topic = given.choice("topic", &topics, Topic::Score)?;
        let mut options = Options { topic, questions: 0, repeats: false, hint: HintRule::Strict };
        if topic != Topic::Solver {
            options.questions = given.number("questions", 1..=1000, USUAL_QUESTIONS)?;
        }
        match topic {
            Topic::Score => options.repeats = given.flag_or("repeats", true)?,
            Topic::Hint => {
                options.hint = given.choice("hint", HintRule::CHOICES, HintRule::Strict)?
            }
            Topic::Moves | Topic::Solver => {}
        }
        // A pass counts only on a whole paper that the student could not have seen before.
        let is_whole = topic == Topic::Solver || options.questions >= USUAL_QUESTIONS;
        let name = topics.iter().find(|(_, it)| *it == topic).map_or("", |&(name, _)| name);
        terms.variant =
            if is_whole && !terms.practice { name.to_owned() } else { format!("{name}-trial") };
        terms.points =
            0.0..=if topic == Topic::Solver { ALL_SECRETS } else { options.questions } as f64;
        terms.practice = true;
        Ok(options)
    }

    fn draw(options: &Options, draw: Draw<'_, Action>) -> Vec<Question> {
        let &Options { topic, questions, repeats, hint } = options;
        match topic {
            Topic::Score => paper::on_scores(questions, repeats, draw.rng),
            Topic::Hint => paper::on_hints(questions, hint, draw.materials.lang, draw.rng),
            Topic::Moves => paper::on_moves(questions, draw.rng),
            Topic::Solver => paper::every_secret(draw.rng),
        }
    }

    fn refusal(objection: Objection, _: &Cast) -> Refusal {
        let form = |topic| ErrorCode::BadArgument.because(WORDING.msg("form").with("topic", topic));
        match objection {
            Objection::Form(Asked::Question(Question::Score { .. })) => form("score"),
            Objection::Form(Asked::Question(Question::Hint { .. })) => form("hint"),
            Objection::Form(Asked::Question(Question::Moves { .. })) => form("moves"),
            Objection::Form(_) => form("solver"),
            Objection::Impossible(flaw) => ErrorCode::IllegalGuess.because(
                WORDING.msg("bad-guess").with("flaw", flaw_in_words(flaw, Variant::DEFAULT)),
            ),
            Objection::Over => ErrorCode::NotNow.because(WORDING.msg("over")),
        }
    }

    fn line(event: &Event, _: &Cast) -> Option<Line> {
        Some(lines::line(event))
    }

    fn narrate(event: &Event, _: &View, _: &Cast, page: &mut Page<'_>) {
        if let Event::Turn {
            asked: Asked::Question(Question::Moves { taken, heads, .. }), ..
        } = event
        {
            draw_board(taken, heads, page);
        }
        page.line(&lines::line(event));
    }

    fn introduce(_: &View, _: &Cast, page: &mut Page<'_>) {
        page.say(WORDING.msg("intro"));
    }

    fn screen(view: &View, cast: &Cast, page: &mut Page<'_>) {
        page.say(
            WORDING.msg("so-far").with("right", view.tally.right).with("done", view.tally.done),
        );
        for event in Exam::recap(view).into_iter().chain(Exam::open_turn(view)) {
            Exam::narrate(&event, view, cast, page);
        }
    }

    fn end_line(view: &View, end: Line) -> Line {
        let Tally { of, right, guesses, worst, .. } = view.tally;
        let end = end.with("right", right).with("of", of);
        if !view.is_solver {
            return end;
        }
        let end = end.with("total", guesses).with("mean", mean(view.tally)).with("worst", worst);
        end.with("best_total", BEST_TOTAL).with("simple_total", SIMPLE_TOTAL)
    }

    fn end_screen(view: &View, _: &Cast, page: &mut Page<'_>) {
        let Tally { of, right, guesses, worst, .. } = view.tally;
        let report = if view.is_solver && right > 0 {
            WORDING.msg("solver-report")
        } else {
            WORDING.msg("report")
        };
        let report =
            report.with("right", right).with("of", of).with("total", guesses).with("worst", worst);
        let report = report.with("mean", mean(view.tally)).with("most", MOST_TRIES);
        page.say(report.with("best", BEST_TOTAL).with("simple", SIMPLE_TOTAL));
    }

    fn bare(view: &View, _: &str) -> Option<Bare> {
        Some(if view.is_solver { Bare::Run("GUESS") } else { Bare::Suggest("ANSWER") })
    }

    fn house_move(_: &View, _: Level, _: &Materials, _: &mut ChaCha8Rng) -> Option<Action> {
        None
    }
}

fn mean(tally: Tally) -> Value {
    (tally.right > 0).then(|| Value::Decimal(tally.guesses as f64 / tally.right as f64, 4)).into()
}

fn draw_board(taken: &[Cell], heads: &[Cell], page: &mut Page<'_>) {
    page.row("     A B C D E F G H I J");
    for row in 0..SIDE {
        let mark = |cell| match heads.iter().position(|&head| head == cell) {
            Some(seat) => format!(" {}", seat + 1),
            None => (if taken.contains(&cell) { " #" } else { " ." }).to_owned(),
        };
        let marks: String =
            (0..SIDE).filter_map(|column| Cell::at(column, row)).map(mark).collect();
        page.row(&format!("{:>3} {marks}", row + 1));
    }
}
