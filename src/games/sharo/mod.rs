//! Shar-o: four players move at once, each around the head of the next.

pub(super) mod board;
mod coach;
mod dice;
#[cfg(test)]
mod leaks;
mod lines;
pub(super) mod position;
mod review;
mod rules;
pub(super) mod ruling;
mod screens;
mod search;
#[cfg(test)]
mod tests;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use self::board::{Cell, CellSet};
pub(super) use self::lines::{cells, ruling_in_words};
use self::position::{PLAYERS, Position};
pub use self::rules::Sharo;
use self::rules::{Event, Frame, Move, Objection, Setup, View, read_cell};
use crate::engine::{
    About, Advice, Bare, Cast, Contest, Draw, Game, Given, Level, Materials, Ranking, Seating,
};
use crate::engine::{Ladder, Terms, VerbInfo};
use crate::wire::{Line, Page, Refusal, Value, Wording, wording};

static WORDING: Wording = wording!();

pub struct Options {
    seconds: u32,
    starts: Option<[Cell; PLAYERS]>,
}

impl Game for Sharo {
    const ABOUT: &'static About = &About {
        name: "sharo",
        aliases: &["shar-o"],
        wording: &WORDING,
        verbs: &[VerbInfo::new("MOVE", "help-move")],
        ranking: Some(Ranking::Skill),
        contest: Contest {
            for_people: "seconds=20",
            for_bots: "seconds=2",
            repeats_deals: true,
            scores_bots_by_wins: true,
            is_self_paced: false,
        },
    };

    /// `search/rungs.rs` measures these. A change moves everyone's figure, so it follows only a
    /// change in a bot's strength.
    const LADDER: Option<&'static Ladder> =
        Some(&Ladder { rivals: PLAYERS - 1, ratings: [1000, 1120, 1620] });

    #[cfg(test)]
    const TRIAL: crate::engine::trial::Trial = leaks::TRIAL;

    type Options = Options;

    fn options(given: &mut Given, terms: &mut Terms) -> Result<Options, Refusal> {
        let seconds = given.number("seconds", 0..=3600, 30)?;
        let starts = given.custom("start", |text| {
            let starts = read_starts(text).ok_or_else(|| WORDING.msg("bad-start"))?;
            Ok((starts, cells(starts)))
        })?;
        terms.seating = Seating::exactly(PLAYERS);
        terms.practice |= starts.is_some();
        terms.seconds = seconds;
        terms.points = 0.0..=(PLAYERS - 1) as f64;
        Ok(Options { seconds, starts })
    }

    fn draw(options: &Options, draw: Draw<'_, Move>) -> Setup {
        let mut all: Vec<Cell> = Cell::all().collect();
        let (drawn, _) = all.partial_shuffle(draw.rng, PLAYERS);
        Setup {
            starts: options.starts.unwrap_or(std::array::from_fn(|seat| drawn[seat])),
            seconds: options.seconds,
            // 32 bits, so that the number survives any JSON reader.
            luck: draw.rng.random::<u32>().into(),
            patient: draw.round.is_none(),
            people: draw.seats_where(|entrant| entrant.is_person),
        }
    }

    fn refusal(objection: Objection, cast: &Cast) -> Refusal {
        lines::refusal(objection, cast)
    }

    fn line(event: &Event, cast: &Cast) -> Option<Line> {
        lines::line(event, cast)
    }

    fn narrate(event: &Event, view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::narrate(event, view, cast, page);
    }

    fn introduce(view: &View, _: &Cast, page: &mut Page<'_>) {
        if view.me.is_some() {
            page.say(WORDING.msg("intro"));
        }
    }

    fn screen(view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::screen(view, cast, page);
    }

    fn seat_line(view: &View, cast: &Cast) -> Option<Line> {
        lines::seat_line(view, cast)
    }

    /// A player's page tells who passed, and which round put them out, from the rounds before.
    fn earlier(view: &View) -> Vec<Event> {
        let is_earlier = |it: &&Position| view.me.is_some() && it.round < view.frame.position.round;
        let round = |&position: &Position| {
            let mut owners = view.frame.owners;
            position.free.into_iter().for_each(|cell| owners[cell.index()] = 0);
            Event::Round(Box::new(Frame { position, owners }))
        };
        let rounds = view.history.iter().filter(is_earlier).map(round);
        rounds.chain(view.latest_moves_made_for_viewer()).collect()
    }

    fn end_line(view: &View, end: Line) -> Line {
        let places = Value::list(view.places.iter().flatten().copied());
        let has_leavers = view.left_in.iter().any(Option::is_some);
        let left = has_leavers.then(|| Value::list(view.left_in.map(Option::unwrap_or_default)));
        let end = end.with("places", places).with("rounds", view.frame.position.round);
        end.with_all(left.map(|rounds| ("left", rounds)))
    }

    fn end_screen(view: &View, cast: &Cast, page: &mut Page<'_>) {
        screens::ending(view, cast, page);
    }

    fn bare(_: &View, line: &str) -> Option<Bare> {
        (!matches!(read_cell(line), Err(Objection::NotAMove))).then_some(Bare::Run("MOVE"))
    }

    fn house_move(view: &View, level: Level, _: &Materials, rng: &mut ChaCha8Rng) -> Option<Move> {
        let (position, me) = (&view.frame.position, view.me?);
        let cell = match level {
            Level::Easy => search::easy(position, me, rng),
            Level::Medium => search::medium(position, me, rng),
            Level::Hard => search::hard(&view.history, me, rng),
        }?;
        Some(Move { cell, round: Some(position.round) })
    }

    fn house_is_quick(level: Level) -> bool {
        level != Level::Hard
    }

    fn coach(view: &View, args: &str, cast: &Cast) -> Result<Advice, Refusal> {
        coach::answer(view, args, cast)
    }
}

fn read_starts(text: &str) -> Option<[Cell; PLAYERS]> {
    let starts: Vec<Cell> = text.split(',').map(Cell::parse).collect::<Option<_>>()?;
    let different = starts.iter().copied().collect::<CellSet>().len();
    starts.try_into().ok().filter(|_| different == PLAYERS)
}
