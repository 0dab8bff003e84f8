//! A game in play: its rules, its log of inputs, and the way from its events to readers.

use std::any::Any;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::replay::{Input, Story};
use super::{Attendance, Audience, Bare, Cast, Channel, Game, Level, Materials, Millis, Moment};
use super::{Outcome, Seat, SeatSet, Signal, Status, Step, Viewer};
use crate::wire::{Broadcast, Draft, Line, Page, Refusal, Voice};

/// Past this many inputs, which only a flood reaches, a game keeps its result but not its moves.
const MOST_INPUTS: usize = 20_000;

/// Someone who follows a game, and the lines that they have yet to be sent.
pub struct Reader {
    pub viewer: Viewer,
    pub draft: Draft,
}

impl Reader {
    pub fn new(viewer: Viewer, voice: Voice) -> Reader {
        Reader { viewer, draft: Draft::new(voice) }
    }
}

/// A house bot's chosen action.
pub struct Decision(Box<dyn Any + Send>);

/// A house bot's work, ready to run on any thread.
pub struct Thought {
    pub is_quick: bool,
    pub pace: Millis,
    pub think: Box<dyn FnOnce() -> Option<Decision> + Send>,
}

/// The coach's work, ready to run on any thread.
pub type Coaching = Box<dyn FnOnce() -> Result<Vec<Line>, Refusal> + Send>;

/// Any game in play. Inputs leave their events waiting for [`Play::publish`], so that a reply can
/// go out first.
pub trait Play: Send + Sync {
    fn act(
        &mut self,
        now: Millis,
        seat: Seat,
        verb: &str,
        args: &str,
        listed_only: bool,
    ) -> Result<(), Refusal>;
    fn act_for_house(&mut self, now: Millis, seat: Seat, decision: Decision) -> bool;
    fn signal(&mut self, now: Millis, signal: Signal);
    fn publish(&mut self, cast: &Cast, readers: &mut [Reader]);

    fn status(&self) -> Status;
    fn attendance(&self) -> Attendance;
    fn outcome(&self) -> Option<Outcome>;
    fn chat(&self, from: Seat, channel: Channel) -> Result<Audience, Refusal>;
    fn bare(&self, viewer: Viewer, line: &str) -> Option<Bare>;
    fn thought(&self, seat: Seat, level: Level) -> Thought;
    fn coaching(&self, viewer: Viewer, args: &str, cast: &Cast) -> Coaching;

    fn introduce(&self, viewer: Viewer, cast: &Cast, page: &mut Page<'_>);
    fn look(&self, now: Millis, viewer: Viewer, cast: &Cast, page: &mut Page<'_>);
    /// Asks again for the move that `viewer` owes, if any.
    fn remind(&self, now: Millis, viewer: Viewer, cast: &Cast, page: &mut Page<'_>);
    fn end_line(&self, viewer: Viewer, end: Line) -> Line;
    fn end_screen(&self, viewer: Viewer, cast: &Cast, page: &mut Page<'_>);

    /// Hands over the setup and inputs as JSON, if they were kept.
    fn take_story(&mut self) -> Option<String>;
}

pub(super) struct Match<G: Game> {
    rules: G,
    at: Moment,
    story: Option<Story<G::Setup, G::Action>>,
    events: Vec<(Audience, G::Event)>,
    materials: Arc<Materials>,
    house_seed: u64,
    /// House moves so far, by seat. With the seed they make each thought repeatable.
    house_moves: Vec<u32>,
}

impl<G: Game> Match<G> {
    pub fn new(
        setup: G::Setup,
        seats: usize,
        house: SeatSet,
        materials: Arc<Materials>,
        house_seed: u64,
    ) -> Match<G> {
        let at = Moment { now: 0, who: Attendance::new(seats, house) };
        let mut events = Vec::new();
        let rules = G::start(&setup, &mut Step { at, events: &mut events });
        let story = G::ABOUT.ranking.map(|_| Story { seats, house, setup, inputs: Vec::new() });
        Match { rules, at, story, events, materials, house_seed, house_moves: vec![0; seats] }
    }

    pub fn apply(
        &mut self,
        now: Millis,
        seat: Seat,
        action: G::Action,
    ) -> Result<(), G::Objection> {
        let at = Moment { now, ..self.at };
        self.rules.act(seat, &action, &mut Step { at, events: &mut self.events })?;
        self.at = at;
        self.log(Input::Act(now, seat, action));
        Ok(())
    }

    fn log(&mut self, input: Input<G::Action>) {
        self.story.take_if(|story| story.inputs.len() >= MOST_INPUTS);
        if let Some(story) = &mut self.story {
            story.inputs.push(input);
        }
    }

    fn view(&self, viewer: Viewer) -> G::View {
        self.rules.view(viewer, self.at)
    }

    fn write_event(event: &G::Event, view: &G::View, cast: &Cast, page: &mut Page<'_>) {
        if page.is_text() {
            G::narrate(event, view, cast, page);
        } else if let Some(line) = G::line(event, cast) {
            page.line(&line);
        }
    }
}

impl<G: Game> Play for Match<G> {
    fn act(
        &mut self,
        now: Millis,
        seat: Seat,
        verb: &str,
        args: &str,
        listed_only: bool,
    ) -> Result<(), Refusal> {
        let action = G::parse(verb, args).map_err(G::refusal)?;
        if listed_only {
            self.rules.check_listed(seat, &action, &self.materials).map_err(G::refusal)?;
        }
        self.apply(now, seat, action).map_err(G::refusal)
    }

    fn act_for_house(&mut self, now: Millis, seat: Seat, decision: Decision) -> bool {
        self.house_moves[seat] += 1;
        decision.0.downcast().is_ok_and(|action| self.apply(now, seat, *action).is_ok())
    }

    fn signal(&mut self, now: Millis, signal: Signal) {
        if self.status().over {
            return;
        }
        self.at.now = now;
        self.at.who.note(signal);
        self.rules.react(signal, &mut Step { at: self.at, events: &mut self.events });
        self.log(Input::Signal(now, signal));
    }

    fn publish(&mut self, cast: &Cast, readers: &mut [Reader]) {
        let mut views: Vec<Option<G::View>> = Vec::new();
        for (audience, event) in &self.events {
            let mut line = None;
            for (place, Reader { viewer, draft }) in readers.iter_mut().enumerate() {
                let mut page = draft.page();
                if !audience.includes(*viewer) {
                    continue;
                } else if page.is_text() {
                    views.resize_with(views.len().max(place + 1), || None);
                    let view = views[place].get_or_insert_with(|| self.view(*viewer));
                    G::narrate(event, view, cast, &mut page);
                } else if audience.is_one_player() {
                    G::line(event, cast).iter().for_each(|line| page.line(line));
                } else if let Some(line) =
                    line.get_or_insert_with(|| G::line(event, cast).map(Broadcast::new))
                {
                    line.write_to(&mut page);
                }
            }
        }
        self.events.clear();
    }

    fn status(&self) -> Status {
        self.rules.status(self.at.who)
    }

    fn attendance(&self) -> Attendance {
        self.at.who
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    fn chat(&self, from: Seat, channel: Channel) -> Result<Audience, Refusal> {
        self.rules.chat(from, channel).map_err(G::refusal)
    }

    fn bare(&self, viewer: Viewer, line: &str) -> Option<Bare> {
        G::bare(&self.view(viewer), line)
    }

    fn thought(&self, seat: Seat, level: Level) -> Thought {
        let view = self.view(Viewer::Player(seat));
        let (materials, seed) = (self.materials.clone(), self.house_seed);
        let stream = (seat as u64) << 32 | u64::from(self.house_moves[seat]);
        Thought {
            is_quick: G::house_is_quick(level),
            pace: G::house_pace(&view),
            think: Box::new(move || {
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                rng.set_stream(stream);
                G::house_move(&view, level, &materials, &mut rng).map(|it| Decision(Box::new(it)))
            }),
        }
    }

    fn coaching(&self, viewer: Viewer, args: &str, cast: &Cast) -> Coaching {
        let (view, args, cast) = (self.view(viewer), args.to_owned(), cast.clone());
        Box::new(move || G::coach(&view, &args, &cast))
    }

    fn introduce(&self, viewer: Viewer, cast: &Cast, page: &mut Page<'_>) {
        if page.is_text() {
            G::introduce(&self.view(viewer), cast, page);
        }
    }

    fn look(&self, now: Millis, viewer: Viewer, cast: &Cast, page: &mut Page<'_>) {
        let view = self.rules.view(viewer, Moment { now, ..self.at });
        if page.is_text() {
            return G::screen(&view, cast, page);
        }
        for event in G::recap(&view).into_iter().chain(G::open_turn(&view)) {
            Self::write_event(&event, &view, cast, page);
        }
    }

    fn remind(&self, now: Millis, viewer: Viewer, cast: &Cast, page: &mut Page<'_>) {
        let view = self.rules.view(viewer, Moment { now, ..self.at });
        if let Some(turn) = G::open_turn(&view) {
            Self::write_event(&turn, &view, cast, page);
        }
    }

    fn end_line(&self, viewer: Viewer, end: Line) -> Line {
        G::end_line(&self.view(viewer), end)
    }

    fn end_screen(&self, viewer: Viewer, cast: &Cast, page: &mut Page<'_>) {
        if page.is_text() {
            G::end_screen(&self.view(viewer), cast, page);
        }
    }

    fn take_story(&mut self) -> Option<String> {
        serde_json::to_string(&self.story.take()?).ok()
    }
}
