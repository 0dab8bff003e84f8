//! Verbosity: one team sets a secret word, and the other finds it from its own clues.

mod association;
mod coach;
mod files;
mod hot_seat;
mod house;
#[cfg(test)]
mod leaks;
mod lines;
mod lists;
mod model;
mod roles;
mod rules;
mod screens;
#[cfg(test)]
mod tests;
pub(super) mod word;
mod word_file;
mod word_list;

use rand::rngs::ChaCha8Rng;

pub use self::hot_seat::HotSeat;
pub use self::lists::built_in;
pub use self::model::{Action, FULL_POINTS, Objection, Phase};
use self::model::{Event, LOST_POINTS, Move, Setup, View};
pub use self::rules::Verbosity;
use self::word::{HintRule, fold};
pub use self::word_list::{describe_words, read_words, typed_words};
use crate::engine::{
    About, Advice, Bare, Cast, Contest, Draw, Game, Given, Level, Materials, Millis, Ranking,
};
use crate::engine::{FileReader, Seat, Seating, Team, Terms, VerbInfo};
use crate::wire::{ErrorCode, Lang, Line, Msg, Page, Refusal, Value, Wording, wording};

static WORDING: Wording = wording!();

pub struct Options {
    turns: usize,
    solo: bool,
    seconds: u32,
    drawn_secrets: bool,
    hint: HintRule,
    lang: Lang,
}

impl Game for Verbosity {
    const ABOUT: &'static About = &About {
        name: "verbosity",
        aliases: &[],
        wording: &WORDING,
        verbs: &[
            VerbInfo::new("SECRET", "help-secret"),
            VerbInfo::new("CLUE", "help-clue"),
            VerbInfo {
                synonyms: &["done", "fatto", "finito"],
                ..VerbInfo::new("READY", "help-ready")
            },
            VerbInfo::new("GUESS", "help-guess"),
            VerbInfo::new("GIVEUP", "help-giveup"),
            VerbInfo { is_wish: true, ..VerbInfo::new("ROLE", "help-role") },
        ],
        ranking: Some(Ranking::Skill),
        contest: Contest {
            for_people: "size=4 turns=2 secrets=random seconds=90",
            for_bots: "size=4 secrets=random seconds=2",
            ..Contest::PLAIN
        },
    };

    const FILE_READER: Option<&'static dyn FileReader> = Some(&files::WordFiles);

    #[cfg(test)]
    const TRIAL: crate::engine::trial::Trial = leaks::TRIAL;

    type Options = Options;

    fn options(given: &mut Given, terms: &mut Terms) -> Result<Options, Refusal> {
        let turns = given.number("turns", 2..=20, 4)?;
        if turns % 2 == 1 {
            return Err(
                ErrorCode::BadArgument.because(WORDING.msg("odd-turns").with("even", turns + 1))
            );
        }
        let size: usize = given.number("size", 2..=20, 2)?;
        let solo = given.flag("solo")?;
        let seconds = given.number("seconds", 0..=3600, 120)?;
        // House bots know only the listed words.
        let must_draw = solo || terms.bots > 0;
        if must_draw && given.is("secrets", "team") {
            given.take("secrets");
        }
        let drawn_secrets =
            given.choice("secrets", &[("team", false), ("random", true)], must_draw)?;
        let hint = given.choice("hint", HintRule::CHOICES, HintRule::Strict)?;

        terms.seating = if solo {
            Seating { least: 1, most: 1, teams: true }
        } else {
            Seating { least: 4, most: 2 * size, teams: true }
        };
        // A shared table speaks the server's language, so that everyone joins the same queue.
        let is_alone = terms.bots + 1 == terms.seating.most;
        let usual = if is_alone { terms.player_lang } else { terms.lang };
        let lang = given.choice("lang", &Lang::ALL.map(|lang| (lang.code(), lang)), usual)?;
        terms.seconds = seconds;
        terms.points = LOST_POINTS.into()..=FULL_POINTS.into();
        Ok(Options { turns, solo, seconds, drawn_secrets, hint, lang })
    }

    fn draw(options: &Options, draw: Draw<'_, Move>) -> Setup {
        let &Options { turns, solo, seconds, drawn_secrets, hint, lang } = options;
        let needs_clues = solo || draw.entrants.iter().any(|entrant| entrant.is_house);
        let deck = lists::Deck { materials: draw.materials, lang, round: draw.round };
        let mut puzzles = deck.draw_from_class(turns, needs_clues, draw.rng);
        let class_words = !puzzles.is_empty();
        // Solo play of the teacher's puzzles ends when they do.
        if !(solo && class_words) {
            deck.top_up(&mut puzzles, turns, draw.rng);
        }
        if !solo {
            puzzles.iter_mut().for_each(|puzzle| puzzle.clues.clear());
        }
        let role = |wish: &Option<Move>| match wish {
            Some(Move { action: Action::Role(role), .. }) => Some(*role),
            _ => None,
        };
        let people = draw.seats_where(|entrant| entrant.is_person);
        let rivals = draw.seats_where(|it| it.team == Some(Team::B) && !it.is_house);
        Setup {
            // Nobody should begin by watching two house bots play.
            a_finds_first: rivals.is_empty() && !people.is_empty(),
            teams: draw.entrants.iter().map(|it| it.team.unwrap_or(Team::A)).collect(),
            wishes: draw.wishes.iter().map(role).collect(),
            people,
            puzzles,
            drawn_secrets,
            seconds,
            hint,
            lang,
            class_words,
        }
    }

    fn secrets(setup: &Setup) -> Vec<String> {
        setup.puzzles.iter().map(|puzzle| fold(&puzzle.secret)).collect()
    }

    fn refusal(objection: Objection, _: &Cast) -> Refusal {
        lines::refusal(objection)
    }

    fn line(event: &Event, cast: &Cast) -> Option<Line> {
        lines::line(event, cast)
    }

    fn narrate(event: &Event, view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::narrate(event, view, cast, page);
    }

    fn introduce(view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::introduce(view, cast, page);
    }

    fn screen(view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::screen(view, cast, page);
    }

    fn rules(options: &Options) -> Msg {
        let hint = if options.hint == HintRule::Strict { "hint-strict" } else { "hint-loose" };
        let rules = if options.solo { WORDING.msg("rules-solo") } else { WORDING.msg("rules") };
        rules.with("hint", WORDING.msg(hint))
    }

    fn seat_line(view: &View, _: &Cast) -> Option<Line> {
        view.me.map(|_| lines::seat_line(view))
    }

    fn earlier(view: &View) -> Vec<Event> {
        view.reports.iter().cloned().map(Event::Result).collect()
    }

    fn end_line(view: &View, end: Line) -> Line {
        let has_leavers = view.left_in.iter().any(Option::is_some);
        let turns = Value::list(view.left_in.iter().map(|turn| turn.unwrap_or(0)));
        end.with("totals", Value::list(view.totals))
            .with_all(has_leavers.then_some(("left", turns)))
    }

    fn end_screen(view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::ending(view, cast, page);
    }

    fn bare(view: &View, line: &str) -> Option<Bare> {
        let is_word = !line.contains(' ');
        let mut synonyms = Self::ABOUT.verbs.iter().flat_map(|verb| verb.synonyms);
        Some(match view.stage.phase {
            _ if !view.is_among(view.open_for) => Bare::Suggest("SAY"),
            // The first secret stands, so a greeting must not become one.
            Phase::Secret if is_word => Bare::Suggest("SECRET"),
            Phase::Secret => Bare::Suggest("TEAM"),
            Phase::Clues if is_word && !synonyms.any(|it| it.eq_ignore_ascii_case(line)) => {
                Bare::Run("CLUE")
            }
            Phase::Clues => Bare::Suggest("CLUE"),
            Phase::Guess if is_word => Bare::Run("GUESS"),
            Phase::Guess => Bare::Suggest("GUESS"),
        })
    }

    fn house_move(
        view: &View,
        level: Level,
        words: &Materials,
        rng: &mut ChaCha8Rng,
    ) -> Option<Move> {
        let action = match view.stage.phase {
            Phase::Secret => None,
            Phase::Clues => {
                Some(house::clue(view, words).map_or(Action::Ready, |it| Action::Clue(vec![it])))
            }
            Phase::Guess => {
                let View { clues, hints, hint: rule, lang, .. } = view;
                let known = house::Knowledge { clues, hints, rule: *rule, lang: *lang };
                Some(house::guess(known, level, words, rng).map_or(Action::GiveUp, Action::Guess))
            }
        }?;
        Some(Move { action, turn: None })
    }

    fn house_pace(view: &View) -> Millis {
        // On a short clock it hurries, or it would run out of time.
        let pace = if view.stage.phase == Phase::Guess { 1500 } else { 300 };
        if view.ms == 0 { pace } else { pace.min(view.ms / 12) }
    }

    fn coach(view: &View, args: &str, _: &Cast) -> Result<Advice, Refusal> {
        coach::explain(view, args)
    }

    /// Only for whoever may act, or a refusal could give the secret away.
    fn vet(&self, seat: Seat, made: &Move, listed: Option<&Materials>) -> Result<(), Objection> {
        match (&made.action, listed) {
            (Action::Clue(words), _) if self.open_for(Phase::Clues).contains(seat) => {
                self.check_fairness(words)
            }
            (Action::Secret(word), Some(words)) if self.open_for(Phase::Secret).contains(seat) => {
                let mut secrets = lists::all(words, self.setup().lang).map(|it| fold(&it.secret));
                let word = fold(word);
                secrets.any(|secret| secret == word).then_some(()).ok_or(Objection::Unlisted)
            }
            _ => Ok(()),
        }
    }
}
