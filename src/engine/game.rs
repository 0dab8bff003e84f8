//! The other half of a game: its options, draws, lines, screens, house bot and coach.

use rand::rngs::ChaCha8Rng;

use super::{
    About, FileReader, Given, Ladder, Level, Materials, Millis, Round, Rules, Seat, SeatSet, Team,
    Terms, WORDING,
};
use crate::wire::{ErrorCode, Line, Msg, Page, Refusal, Value};

pub trait Game: Rules {
    const ABOUT: &'static About;

    const FILE_READER: Option<&'static dyn FileReader> = None;

    const LADDER: Option<&'static Ladder> = None;

    /// No game compiles its tests without saying how to catch it leaking.
    #[cfg(test)]
    const TRIAL: super::trial::Trial;

    type Options: Send + Sync;

    /// Reads the game's own options, and says in `terms` what they mean for the table.
    fn options(given: &mut Given, terms: &mut Terms) -> Result<Self::Options, Refusal>;

    fn draw(options: &Self::Options, draw: Draw<'_, Self::Action>) -> Self::Setup;

    /// What was drawn that would help another table with the same deal.
    fn secrets(_setup: &Self::Setup) -> Vec<String> {
        Vec::new()
    }

    /// `cast` is empty for a wish or for chat, whose objections name nobody.
    fn refusal(objection: Self::Objection, cast: &Cast) -> Refusal;

    /// An event as programs get it, unless it is for people alone.
    fn line(event: &Self::Event, cast: &Cast) -> Option<Line>;

    /// An event as people get it. `view` is from after the whole step.
    fn narrate(event: &Self::Event, view: &Self::View, cast: &Cast, page: &mut Page<'_>);

    /// What a newcomer needs to know as the game starts.
    fn introduce(view: &Self::View, cast: &Cast, page: &mut Page<'_>);

    /// All that a person may see now, ending with what to do next.
    fn screen(view: &Self::View, cast: &Cast, page: &mut Page<'_>);

    /// The rules of the game with these options.
    fn rules(_options: &Self::Options) -> Msg {
        Self::ABOUT.wording.msg("rules")
    }

    /// `SEAT`, for the web page alone: all of a player's own state that no other line gives.
    fn seat_line(_view: &Self::View, _cast: &Cast) -> Option<Line> {
        None
    }

    /// Events from before the recap that the web page still shows, and so needs after a reload.
    fn earlier(_view: &Self::View) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Adds the game's own fields to `END`.
    fn end_line(view: &Self::View, end: Line) -> Line;

    /// How the game ended, for people.
    fn end_screen(view: &Self::View, cast: &Cast, page: &mut Page<'_>);

    /// What a person may have meant by a line with no verb.
    fn bare(view: &Self::View, line: &str) -> Option<Bare>;

    /// Repeatable: it sees only the view, and counts its effort in nodes, never in time.
    fn house_move(
        view: &Self::View,
        level: Level,
        materials: &Materials,
        rng: &mut ChaCha8Rng,
    ) -> Option<Self::Action>;

    /// Whether a house move takes only microseconds, and so needs no thread of its own.
    fn house_is_quick(_level: Level) -> bool {
        false
    }

    /// How long a house bot holds its move back when people are following.
    fn house_pace(_view: &Self::View) -> Millis {
        0
    }

    /// The answer to `WHY`.
    fn coach(_view: &Self::View, _args: &str, _cast: &Cast) -> Result<Advice, Refusal> {
        Err(ErrorCode::NotNow.because(WORDING.msg("no-coach")))
    }

    /// Checks that a client's action must pass as it is made. A stored game is not put to them
    /// again, so they can be tightened. `listed` is given if the teacher allows no other secrets.
    fn vet(
        &self,
        _seat: Seat,
        _action: &Self::Action,
        _listed: Option<&Materials>,
    ) -> Result<(), Self::Objection> {
        Ok(())
    }
}

/// What the coach has to say.
pub struct Advice {
    /// Each is a short piece of work, done only when it is asked for, and may give a row.
    pub steps: Box<dyn Iterator<Item = Option<Line>> + Send>,
    /// What people read above the rows. It is told their `count`.
    pub title: Option<Msg>,
}

impl Advice {
    pub fn rows(rows: impl Iterator<Item = Line> + Send + 'static) -> Advice {
        Advice { steps: Box::new(rows.map(Some)), title: None }
    }
}

pub enum Bare {
    /// Run the line as the arguments of this verb.
    Run(&'static str),
    /// Running it could cost something, so only name the verb.
    Suggest(&'static str),
}

/// Whoever takes a seat.
#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub team: Option<Team>,
    pub is_house: bool,
    /// Reads a screen, and so needs time.
    pub is_person: bool,
    /// The verb and arguments of a wish that they stated while waiting.
    pub wish: Option<(&'static str, String)>,
}

/// All that goes into a setup, besides the options.
pub struct Draw<'a, Action> {
    pub entrants: &'a [Entrant],
    pub wishes: Vec<Option<Action>>,
    pub materials: &'a Materials,
    /// In a tournament, where no game waits for its players to come back.
    pub round: Option<Round>,
    pub rng: &'a mut ChaCha8Rng,
}

impl<Action> Draw<'_, Action> {
    pub fn seats_where(&self, test: impl Fn(&Entrant) -> bool) -> SeatSet {
        (0..self.entrants.len()).filter(|&seat| test(&self.entrants[seat])).collect()
    }
}

/// The players' names, by seat. The rules never see them.
#[derive(Clone, Debug, Default)]
pub struct Cast(pub Vec<String>);

impl Cast {
    pub fn name(&self, seat: Seat) -> Value {
        self.0.get(seat).into()
    }

    pub fn names(&self, seats: SeatSet) -> Value {
        Value::list(seats.iter().map_while(|seat| self.0.get(seat)))
    }
}
