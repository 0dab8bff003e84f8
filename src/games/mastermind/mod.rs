//! Mastermind: find a secret number from strikes and balls.

mod coach;
pub(super) mod code;
#[cfg(test)]
mod leaks;
mod lines;
mod rules;
mod screens;
mod solver;
#[cfg(test)]
mod tests;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

pub use self::code::Score;
use self::code::{Code, MAX_LENGTH, Variant};
pub(super) use self::lines::{flaw_in_words, score_line};
pub use self::rules::Mastermind;
use self::rules::{Action, Event, Objection, Setup, View};
use crate::engine::{
    About, Advice, Bare, Cast, Contest, Draw, Game, Given, Level, Materials, Ranking, SeatSet,
};
use crate::engine::{Seating, Terms, Tries, VerbInfo};
use crate::wire::{ErrorCode, Line, Msg, Page, Refusal, Value, Wording, wording};

static WORDING: Wording = wording!();

/// How many answers an easy house bot keeps in mind.
const EASY_MEMORY: usize = 3;

pub struct Options {
    variant: Variant,
    tries: usize,
    seconds: u32,
    secret: Option<Code>,
    practice: bool,
}

impl Game for Mastermind {
    const ABOUT: &'static About = &About {
        name: "mastermind",
        aliases: &[],
        wording: &WORDING,
        verbs: &[
            VerbInfo::new("GUESS", "help-guess"),
            VerbInfo {
                phrases: &["give up", "i give up", "mi arrendo"],
                ..VerbInfo::new("GIVEUP", "help-giveup")
            },
        ],
        ranking: Some(Ranking::Tries(&Tries {
            optima: &[("4x10", 26_274.0 / 5_040.0), ("4x6r", 5_625.0 / 1_296.0)],
            penalty: 20,
            prior_games: 5,
            prior_tries: 10,
        })),
        contest: Contest {
            for_people: "tries=15 seconds=45",
            for_bots: "tries=15 seconds=2",
            is_self_paced: true,
            ..Contest::PLAIN
        },
    };

    #[cfg(test)]
    const TRIAL: crate::engine::trial::Trial = leaks::TRIAL;

    type Options = Options;

    fn options(given: &mut Given, terms: &mut Terms) -> Result<Options, Refusal> {
        let variant = Variant {
            length: given.number("length", 3..=MAX_LENGTH, Variant::DEFAULT.length)?,
            digits: given.number("digits", 2..=10, Variant::DEFAULT.digits)?,
            repeats: given.flag("repeats")?,
        };
        if !variant.has_secrets() {
            let why = WORDING.msg("no-secrets").with("length", variant.length);
            return Err(ErrorCode::BadArgument.because(why.with("digits", variant.digits)));
        }
        let tries = given.number("tries", 1..=100, 100)?;
        let size = given.number("size", 1..=SeatSet::CAPACITY, 1 + terms.bots)?;
        let seconds = given.number("seconds", 0..=3600, if size > 1 { 60 } else { 0 })?;
        let secret = given.hidden("secret", |text| {
            let why = |flaw| WORDING.msg("bad-secret").with("flaw", flaw_in_words(flaw, variant));
            variant.check(text).map_err(why)
        })?;

        let Variant { length, digits, repeats } = variant;
        terms.seating = Seating { least: size.min(2), most: size, teams: false };
        terms.practice |= secret.is_some();
        terms.seconds = seconds;
        terms.points = 0.0..=tries as f64;
        terms.variant = format!("{length}x{digits}{}", if repeats { "r" } else { "" });
        Ok(Options { variant, tries, seconds, secret, practice: terms.practice })
    }

    fn draw(options: &Options, draw: Draw<'_, Action>) -> Setup {
        let &Options { variant, tries, seconds, secret, practice } = options;
        let secret = |_| secret.unwrap_or_else(|| variant.draw(draw.rng));
        Setup {
            variant,
            tries,
            seconds,
            practice,
            secrets: draw.entrants.iter().map(secret).collect(),
        }
    }

    fn secrets(setup: &Setup) -> Vec<String> {
        setup.secrets.iter().map(Code::to_string).collect()
    }

    fn refusal(objection: Objection, _: &Cast) -> Refusal {
        lines::refusal(objection)
    }

    fn line(event: &Event, cast: &Cast) -> Option<Line> {
        Some(lines::line(event, cast))
    }

    fn narrate(event: &Event, view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::narrate(event, view, cast, page);
    }

    fn introduce(view: &View, _: &Cast, page: &mut Page<'_>) {
        screens::introduce(view, page);
    }

    fn screen(view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::screen(view, cast, page);
    }

    fn rules(options: &Options) -> Msg {
        screens::rules(options.variant)
    }

    fn seat_line(view: &View, _: &Cast) -> Option<Line> {
        let line = Line::new("SEAT").with("ms", if view.is_guessing() { view.ms } else { 0 });
        let line = line.with("state", lines::state_word(view.racers[view.me?].state));
        Some(line.with("secret", view.secret.map(String::from)))
    }

    fn end_line(view: &View, end: Line) -> Line {
        let secrets = Value::list(view.secrets.iter().map(Code::to_string));
        let end =
            end.with("tries", view.guesses.len()).with("secret", view.secret.map(String::from));
        end.with_all((!view.secrets.is_empty()).then_some(("secrets", secrets)))
    }

    fn end_screen(view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::ending(view, cast, page);
    }

    fn bare(_: &View, line: &str) -> Option<Bare> {
        let first_word = line.split(' ').next()?;
        first_word.contains(|c: char| c.is_ascii_digit()).then_some(Bare::Run("GUESS"))
    }

    fn house_move(
        view: &View,
        level: Level,
        _: &Materials,
        rng: &mut ChaCha8Rng,
    ) -> Option<Action> {
        let remembered = match level {
            Level::Easy => &view.guesses[view.guesses.len().saturating_sub(EASY_MEMORY)..],
            Level::Medium => &view.guesses,
            Level::Hard => {
                return Some(Action::Guess(solver::best_guess(view.variant, &view.guesses).into()));
            }
        };
        let mut possible = solver::remaining(view.variant, remembered);
        possible.retain(|code| view.guesses.iter().all(|(tried, _)| tried != code));
        possible.choose(rng).map(|&guess| Action::Guess(guess.into()))
    }

    fn coach(view: &View, _: &str, _: &Cast) -> Result<Advice, Refusal> {
        coach::review(view)
    }
}
