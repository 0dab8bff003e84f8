//! A game in play: its rules, its log of inputs, and the way from its events to readers.

use std::any::Any;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::story::{Input, Story};
use super::{
    Advice, Attendance, Audience, Bare, Cast, Channel, Game, Level, Materials, Millis, Moment,
};
use super::{Outcome, Seat, SeatSet, Signal, Status, Step, Viewer};
use crate::wire::{Broadcast, Draft, Line, Mode, Page, Refusal, Voice};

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
pub type Coaching = Box<dyn FnOnce() -> Result<Advice, Refusal> + Send>;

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
        cast: &Cast,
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

    /// What was drawn that would help another table with the same deal.
    fn secrets(&self) -> Vec<String>;
    /// The seats that have had an action accepted, and the game time of the last input.
    fn progress(&self) -> (SeatSet, Millis);
    fn story_length(&self) -> usize;
    /// The setup and inputs as JSON. From now on, later inputs are noted too. An exercise has none.
    fn story(&mut self) -> Option<String>;
    /// The inputs since [`Play::story`], as JSON values one after another, for the caller to take.
    fn new_inputs(&mut self) -> Option<&mut Vec<u8>>;
    /// The story, which the game then forgets.
    fn take_story(&mut self) -> Option<String>;
}

pub(super) struct Match<G: Game> {
    rules: G,
    at: Moment,
    story: Option<Story<G::Setup, G::Action>>,
    events: Vec<(Audience, G::Event)>,
    /// Since events were last published.
    was_signalled: bool,
    materials: Arc<Materials>,
    house_seed: u64,
    /// Actions so far, by seat. With the seed they make each house bot's thought repeatable.
    actions: Vec<u32>,
    new_inputs: Option<Vec<u8>>,
    /// How things stood before the last input, if that was a lost connection that changed nothing.
    before_drop: Option<(Status, Attendance)>,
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
        let story =
            G::ABOUT.ranking.map(|_| Story { seats, house, house_seed, setup, inputs: Vec::new() });
        Match {
            rules,
            at,
            story,
            events,
            was_signalled: false,
            materials,
            house_seed,
            actions: vec![0; seats],
            new_inputs: None,
            before_drop: None,
        }
    }

    pub fn apply(
        &mut self,
        now: Millis,
        seat: Seat,
        action: G::Action,
    ) -> Result<(), G::Objection> {
        let at = Moment { now, ..self.at };
        let amends = self.rules.amends(seat, &action);
        self.rules.act(seat, &action, &mut Step { at, events: &mut self.events })?;
        (self.at, self.before_drop) = (at, None);
        self.actions[seat] += 1;
        self.note(&Input::Act(now, seat, &action));
        match &mut self.story {
            Some(story) if amends => story.amend(seat, action),
            Some(story) => story.inputs.push(Input::Act(now, seat, action)),
            None => {}
        }
        Ok(())
    }

    fn note(&mut self, input: &Input<&G::Action>) {
        if let Some(new_inputs) = &mut self.new_inputs {
            let _ = serde_json::to_writer(new_inputs, input);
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
        cast: &Cast,
    ) -> Result<(), Refusal> {
        let refusal = |objection| G::refusal(objection, cast);
        let action = G::parse(verb, args).map_err(refusal)?;
        let listed = listed_only.then_some(&*self.materials);
        self.rules.vet(seat, &action, listed).map_err(refusal)?;
        self.apply(now, seat, action).map_err(refusal)
    }

    fn act_for_house(&mut self, now: Millis, seat: Seat, decision: Decision) -> bool {
        decision.0.downcast().is_ok_and(|action| self.apply(now, seat, *action).is_ok())
    }

    fn signal(&mut self, now: Millis, signal: Signal) {
        let (before, events) = ((self.status(), self.at.who), self.events.len());
        if before.0.over {
            return;
        }
        self.at.now = now;
        self.at.who.note(signal);
        self.rules.react(signal, &mut Step { at: self.at, events: &mut self.events });
        self.was_signalled = true;
        self.note(&Input::Signal(now, signal));

        // A drop and a return that nobody could have noticed are left out of the story.
        let is_quiet = self.events.len() == events;
        let undoes_drop = is_quiet && self.before_drop == Some((self.status(), self.at.who));
        self.before_drop = (is_quiet && matches!(signal, Signal::Away(_))).then_some(before);
        match &mut self.story {
            Some(story) if undoes_drop && matches!(signal, Signal::Back(_)) => {
                drop(story.inputs.pop())
            }
            Some(story) => story.inputs.push(Input::Signal(now, signal)),
            None => {}
        }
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
        // A signal can change whom a player waits for, with no event to say so.
        let was_signalled = std::mem::take(&mut self.was_signalled);
        for Reader { viewer, draft } in
            readers.iter_mut().filter(|it| it.draft.voice.mode == Mode::Page)
        {
            if was_signalled || self.events.iter().any(|(audience, _)| audience.includes(*viewer)) {
                G::seat_line(&self.view(*viewer), cast).iter().for_each(|it| draft.page().line(it));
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
        self.rules.chat(from, channel).map_err(|it| G::refusal(it, &Cast::default()))
    }

    fn bare(&self, viewer: Viewer, line: &str) -> Option<Bare> {
        G::bare(&self.view(viewer), line)
    }

    fn thought(&self, seat: Seat, level: Level) -> Thought {
        let view = self.view(Viewer::Player(seat));
        let (materials, seed) = (self.materials.clone(), self.house_seed);
        let stream = (seat as u64) << 32 | u64::from(self.actions[seat]);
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
        let is_page = page.voice.mode == Mode::Page;
        let earlier = if is_page { G::earlier(&view) } else { Vec::new() };
        for event in earlier.into_iter().chain(G::recap(&view)).chain(G::open_turn(&view)) {
            Self::write_event(&event, &view, cast, page);
        }
        if is_page && let Some(line) = G::seat_line(&view, cast) {
            page.line(&line);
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

    fn secrets(&self) -> Vec<String> {
        self.story.as_ref().map(|story| G::secrets(&story.setup)).unwrap_or_default()
    }

    fn progress(&self) -> (SeatSet, Millis) {
        ((0..self.actions.len()).filter(|&seat| self.actions[seat] > 0).collect(), self.at.now)
    }

    fn story_length(&self) -> usize {
        self.story.as_ref().map_or(0, |story| story.inputs.len())
    }

    fn story(&mut self) -> Option<String> {
        let story = serde_json::to_string(self.story.as_ref()?).ok()?;
        self.new_inputs = Some(Vec::new());
        Some(story)
    }

    fn new_inputs(&mut self) -> Option<&mut Vec<u8>> {
        self.new_inputs.as_mut()
    }

    fn take_story(&mut self) -> Option<String> {
        serde_json::to_string(&self.story.take()?).ok()
    }
}
