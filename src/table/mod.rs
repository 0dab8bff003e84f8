//! A running table of any game, with no I/O: the time and an input go in, and effects come out.

mod chair;
mod clock;
mod deadlines;
mod effects;
mod heading;
pub mod join_request;
mod marks;
mod presence;
mod state;
mod stopped;
#[cfg(test)]
mod tests;
mod wait;

use std::sync::Arc;

use tokio::time::Instant;

use self::chair::{Chair, Probation};
use self::clock::GameClock;
pub use self::effects::{Controls, Effect, Effects, Glance, Input, Question, chat_line};
pub use self::heading::{Heading, Pairing, Player, Review, Ticket, void_end};
pub use self::marks::{Mark, Marks};
pub use self::state::Table;
pub use self::stopped::Stopped;
pub use self::wait::WAIT_FOR_THE_REST;
use self::wait::Wait;
use crate::engine::PlayerKind;
use crate::engine::{Audience, Channel, Decision, Entrant, Materials, Millis, Play, Reader};
use crate::engine::{Seat, SeatSet, Signal, Status, Verdict, Viewer};
use crate::players::rate;
use crate::wire::{ErrorCode, Line, Page, Refusal, Value, Wording, wording};

static WORDING: Wording = wording!();

/// Only a flood of comings and goings makes a story this long.
const MOST_INPUTS: usize = 20_000;

/// All that a new table needs.
#[derive(Clone)]
pub struct Opening {
    pub heading: Arc<Heading>,
    pub materials: Arc<Materials>,
    /// For the deal and the house bots, unless the options have a seed of their own.
    pub seed: [u8; 32],
    pub controls: Controls,
}

impl Opening {
    /// The game as it is dealt.
    pub fn deal(&self) -> Box<dyn Play> {
        let entrant = |player: &Player| Entrant {
            team: player.team,
            is_house: player.kind == PlayerKind::House,
            is_person: player.kind == PlayerKind::Person,
            wish: player.wish.clone(),
        };
        let entrants: Vec<Entrant> = self.heading.players.iter().map(entrant).collect();
        let deal = self.heading.ticket().map(|ticket| ticket.deal);
        self.heading.plan.start(&entrants, &self.materials, deal, self.seed)
    }
}

impl Table {
    /// Writes `START` and the first turn for the readers in `effects`.
    pub fn open(now: Instant, opening: Opening, effects: &mut Effects) -> Table {
        let mut table = Table::new(GameClock::stopped(now, 0), opening.deal(), opening.heading);
        for Reader { viewer, draft } in &mut effects.readers {
            table.write_start(*viewer, &mut draft.page());
        }
        table.publish(effects);
        table.set_controls(opening.controls, effects);
        table.settle(effects);
        table
    }

    /// A game that a restart interrupted. It stands still until its players are back.
    pub fn restore(
        now: Instant,
        heading: Arc<Heading>,
        play: Box<dyn Play>,
        game_time: Millis,
        controls: Controls,
    ) -> Table {
        let ((movers, last_input), who) = (play.progress(), play.attendance());
        let mut table =
            Table::new(GameClock::stopped(now, game_time.max(last_input)), play, heading);
        table.publish(&mut Effects::default());
        who.clients().iter().for_each(|seat| table.chairs[seat].cut_off(now, false));
        movers.iter().for_each(|seat| table.chairs[seat].note_move(u32::MAX));
        let wait = Wait::Restored { since: now, awaited: who.here, is_anyone_back: false };
        Table { controls, wait: Some(wait), ..table }
    }

    fn new(clock: GameClock, play: Box<dyn Play>, heading: Arc<Heading>) -> Table {
        let chair = |player: &Player| {
            let mut chair = Chair::default();
            chair.probation =
                if player.on_probation { Probation::NotYetAsked } else { Probation::None };
            chair
        };
        Table {
            status: Status::default(),
            chairs: heading.players.iter().map(chair).collect(),
            stage_since: clock.now(),
            controls: Controls::default(),
            wait: None,
            warn_at: None,
            last_call_ends: None,
            ran_out: SeatSet::NONE,
            is_house_thinking: false,
            stuck: SeatSet::NONE,
            stopped: None,
            heading,
            play,
            clock,
        }
    }

    /// Deadlines up to `now` pass first. Only a move or chat can be refused.
    pub fn handle(
        &mut self,
        now: Instant,
        input: Input<'_>,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        self.catch_up(now, effects);
        match input {
            Input::Act { seat, verb, args } => self.act(seat, verb, args, effects)?,
            Input::Chat { from, name, channel, text } => {
                let audience = self.hearers(from, channel)?;
                let name = from.seat().map_or(name, |seat| self.heading.players[seat].name.shown());
                effects.tell(chat_line(channel, name, text), |viewer| audience.includes(viewer));
            }
            _ if self.status.over => {}
            Input::Dropped { seat, reloads } => self.cut_off(seat, reloads, effects),
            Input::Resumed(seat) => self.welcome_back(seat, effects),
            Input::Heard(seat) if self.chairs[seat].probation != Probation::Failed => {
                self.wake(seat, effects)
            }
            Input::Tick | Input::Heard(_) => {}
            Input::Renamed(heading) => {
                self.heading = heading;
                let notice =
                    Line::notice("players").with("players", Value::list(&self.heading.cast.0));
                effects.tell_all(notice.text(WORDING.msg("players-renamed")));
            }
            Input::LastCall(seconds) => self.call_last(seconds, effects),
            Input::Left(seat) => self.release(seat, effects),
            Input::Unanswered => self.is_house_thinking = false,
            Input::Controls(controls) => self.set_controls(controls, effects),
            Input::Stop(why) => self.stop(why, effects),
            Input::Decided(question, decision) => self.take_decision(question, decision, effects),
        }
        self.settle(effects);
        Ok(())
    }

    pub fn heading(&self) -> &Arc<Heading> {
        &self.heading
    }

    pub fn play(&self) -> &dyn Play {
        &*self.play
    }

    /// For the journal, which takes the game's story and its new inputs.
    pub fn play_mut(&mut self) -> &mut dyn Play {
        &mut *self.play
    }

    pub fn game_time(&self) -> Millis {
        self.clock.game_time()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_house_thinking(&self) -> bool {
        self.is_house_thinking
    }

    pub fn glance(&self) -> Glance {
        let is_running = self.clock.is_running && !self.status.over;
        Glance { is_running, awaited: self.status.awaited, since: self.stage_since }
    }

    pub fn write_start(&self, viewer: Viewer, page: &mut Page<'_>) {
        self.heading.write_start(viewer, page);
        self.play.introduce(viewer, &self.heading.cast, page);
    }

    /// As of the last input.
    pub fn write_look(&self, viewer: Viewer, page: &mut Page<'_>) {
        if self.controls.is_paused {
            page.line(&deadlines::pause_notice(true));
        }
        self.write_wait(viewer, page);
        self.last_call().iter().for_each(|notice| page.line(notice));
        self.play.look(self.clock.game_time(), viewer, &self.heading.cast, page);
    }

    pub fn into_review(self) -> Review {
        let who = self.play.attendance();
        let was_missed = |seat: Seat| self.chairs[seat].has_missed() || !who.here.contains(seat);
        let no_shows: SeatSet = who
            .clients()
            .iter()
            .filter(|&it| !self.chairs[it].has_moved() && was_missed(it))
            .collect();
        let counts = matches!(self.stopped, None | Some(Stopped::Abandoned));
        let mut outcome = self.play.outcome().filter(|_| counts);

        // What the server or a teammate won for someone who never moved is not theirs.
        let results = outcome.as_mut().map_or(&mut [][..], |outcome| &mut outcome.seats);
        let last_place =
            results.iter().map(|result| result.place).fold(2.min(results.len()), usize::max);
        for (_, result) in
            results.iter_mut().enumerate().filter(|(seat, _)| no_shows.contains(*seat))
        {
            (result.verdict, result.place) = (Verdict::Loss, last_place);
            result.points = result.points.map(|_| *self.heading.plan.terms.points.start());
        }
        let ran_out = if self.chairs.len() == 1 { self.ran_out } else { SeatSet::NONE };
        let silent = (no_shows | who.idle | ran_out) - who.away;
        Review {
            heading: self.heading,
            play: self.play,
            outcome,
            stored_as: None,
            climb: None,
            stopped: self.stopped,
            silent,
        }
    }

    fn act(
        &mut self,
        seat: Seat,
        verb: &str,
        args: &str,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        let verbs = self.heading.plan.about.verbs;
        let Some(info) = verbs.iter().find(|known| known.name == verb) else {
            let why = WORDING.msg("other-games-verb").with("verb", verb.to_owned());
            let names = Value::list(verbs.iter().map(|known| known.name));
            return Err(ErrorCode::NotNow.because(why.with("verbs", names)));
        };
        if info.is_wish {
            self.chairs[seat].wishes.spend(self.clock.now(), &rate::WISHES)?;
        } else if self.controls.is_paused {
            self.chairs[seat].was_interrupted = true;
            return Err(ErrorCode::NotNow.because(WORDING.msg("held")));
        }
        let listed_only = self.controls.listed_secrets_only;
        self.play.act(self.clock.game_time(), seat, verb, args, listed_only, &self.heading.cast)?;
        let had_failed = self.chairs[seat].probation == Probation::Failed;
        if !info.is_wish {
            self.chairs[seat].note_move(self.status.stage);
        }
        self.publish(effects);
        if had_failed && !info.is_wish {
            self.wake(seat, effects);
        }
        Ok(())
    }

    fn hearers(&self, from: Viewer, channel: Channel) -> Result<Audience, Refusal> {
        let has_team = self.heading.plan.terms.seating.teams && from.seat().is_some();
        match from.seat() {
            _ if channel == Channel::Team && !has_team => {
                Err(ErrorCode::NotNow.because(WORDING.msg("no-team")))
            }
            Some(seat) => self.play.chat(seat, channel),
            // Spectators may know what a player must not, so they talk among themselves.
            None => Ok(Audience::seats(SeatSet::NONE).and_spectators()),
        }
    }

    fn signal(&mut self, signal: Signal, effects: &mut Effects) {
        self.play.signal(self.clock.game_time(), signal);
        self.publish(effects);
    }

    fn stop(&mut self, why: Stopped, effects: &mut Effects) {
        if !self.status.over {
            self.stopped = Some(why);
            effects.tell_all(why.notice());
            self.signal(Signal::Stop, effects);
        }
    }

    fn publish(&mut self, effects: &mut Effects) {
        self.play.publish(&self.heading.cast, &mut effects.readers);
        let before = std::mem::replace(&mut self.status, self.play.status());
        self.stuck = SeatSet::NONE;
        if self.status.stage != before.stage {
            self.stage_since = self.clock.now();
        }
        if self.status.deadline != before.deadline {
            self.plan_warning();
        }
        let now = self.clock.game_time();
        self.status.pressed.iter().for_each(|seat| self.chairs[seat].note_asked(now));
    }

    /// Does all that follows from the last input without anyone's asking.
    fn settle(&mut self, effects: &mut Effects) {
        if self.play.story_length() >= MOST_INPUTS {
            self.stop(Stopped::Abandoned, effects);
        }
        self.review_wait(effects);
        if !self.clock.is_running {
            self.stage_since = self.clock.now();
        }
        self.clock.is_running = !self.controls.is_paused && self.wait.is_none();
        while !self.is_house_thinking && self.clock.is_running && !self.status.over {
            let ready = (self.status.awaited & self.play.attendance().house) - self.stuck;
            let Some(seat) = ready.iter().next() else { return };
            let question = Question { seat, stage: self.status.stage };
            let thought = self.play.thought(seat, self.heading.plan.level);
            if thought.is_quick {
                self.take_decision(question, (thought.think)(), effects);
            } else {
                self.is_house_thinking = true;
                effects.jobs.push(Effect::Think(question, thought));
            }
        }
    }

    fn take_decision(&mut self, asked: Question, decided: Option<Decision>, effects: &mut Effects) {
        self.is_house_thinking = false;
        if asked.stage != self.status.stage || !self.clock.is_running {
            return;
        }
        let now = self.clock.game_time();
        if decided.is_some_and(|decision| self.play.act_for_house(now, asked.seat, decision)) {
            self.publish(effects);
        } else {
            self.stuck.insert(asked.seat);
        }
    }
}
