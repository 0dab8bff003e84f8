//! A running table of any game, with no I/O: the time and an input go in, and effects come out.

mod chair;
mod clock;
mod effects;
mod heading;
pub mod joining;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use self::chair::Chair;
use self::clock::GameClock;
pub use self::effects::{Controls, Effect, Effects, Glance, Input, Question, Stopped, chat_line};
pub use self::heading::{Heading, Pairing, Player, Review};
use crate::engine::PlayerKind;
use crate::engine::{Audience, Channel, Decision, Entrant, Materials, Millis, Play, Reader};
use crate::engine::{Seat, SeatSet, Signal, Status, Viewer};
use crate::players::rate;
use crate::wire::{ErrorCode, Line, Msg, Page, Refusal, Value, Wording, wording};

static WORDING: Wording = wording!();

const WARNING_SECONDS: Millis = 10;
/// A warning that came almost as soon as the question would only be noise.
const SHORTEST_WARNED: Millis = 15_000;
/// Only a flood of comings and goings makes a story this long.
const MOST_INPUTS: usize = 20_000;
const DESERTED_FOR: Duration = Duration::from_secs(600);

/// All that a new table needs.
pub struct Opening {
    pub heading: Arc<Heading>,
    pub materials: Arc<Materials>,
    /// For the deal and the house bots, unless the options have a seed of their own.
    pub seed: [u8; 32],
    pub controls: Controls,
}

pub struct Table {
    heading: Arc<Heading>,
    play: Box<dyn Play>,
    /// As of the last input.
    status: Status,
    chairs: Vec<Chair>,
    clock: GameClock,
    stage_since: Instant,
    controls: Controls,
    deserted_since: Option<Instant>,
    /// When to tell people to hurry.
    warn_at: Option<Millis>,
    /// House bots are asked one at a time, which keeps a seeded game repeatable.
    is_house_thinking: bool,
    /// House bots that found no move. They are asked again when something changes.
    stuck: SeatSet,
    stopped: Option<Stopped>,
}

impl Table {
    /// Writes `START` and the first turn for the readers in `effects`.
    pub fn open(now: Instant, opening: Opening, effects: &mut Effects) -> Table {
        let Opening { heading, materials, seed, controls } = opening;
        let entrant = |player: &Player| Entrant {
            team: player.team,
            is_house: player.kind == PlayerKind::House,
            is_person: player.kind == PlayerKind::Person,
            wish: player.wish.clone(),
        };
        let entrants: Vec<Entrant> = heading.players.iter().map(entrant).collect();
        let round = heading.tournament().map(|(_, round)| round);
        let mut table = Table {
            play: heading.plan.start(&entrants, &materials, round, seed),
            status: Status::default(),
            chairs: vec![Chair::default(); entrants.len()],
            clock: GameClock::stopped(now),
            stage_since: now,
            controls: Controls::default(),
            deserted_since: None,
            warn_at: None,
            is_house_thinking: false,
            stuck: SeatSet::NONE,
            stopped: None,
            heading,
        };
        for Reader { viewer, draft } in &mut effects.readers {
            table.write_start(*viewer, &mut draft.page());
        }
        table.publish(effects);
        table.set_controls(controls, effects);
        table.settle(effects);
        table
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
            Input::Heard(seat) if self.play.attendance().idle.contains(seat) => {
                self.welcome_back(seat, effects);
            }
            Input::Tick | Input::Heard(_) => {}
            Input::Left(seat) => self.release(seat, effects),
            Input::Unanswered => self.is_house_thinking = false,
            Input::Controls(controls) => self.set_controls(controls, effects),
            Input::Stop(why) => self.stop(why, effects),
            Input::Decided(question, decision) => self.take_decision(question, decision, effects),
        }
        self.settle(effects);
        Ok(())
    }

    /// When an [`Input::Tick`] next has something to do.
    pub fn next_deadline(&self) -> Option<Instant> {
        let in_game = match self.deserted_since {
            _ if self.controls.is_paused => None,
            Some(since) => Some(since + DESERTED_FOR),
            None => self.warn_at.or(self.status.deadline).and_then(|it| self.clock.instant_of(it)),
        };
        in_game.into_iter().chain(self.next_absence()).min().filter(|_| !self.status.over)
    }

    pub fn heading(&self) -> &Arc<Heading> {
        &self.heading
    }

    pub fn play(&self) -> &dyn Play {
        &*self.play
    }

    pub fn status(&self) -> Status {
        self.status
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
            page.line(&pause_notice(true));
        }
        self.play.look(self.clock.game_time(), viewer, &self.heading.cast, page);
    }

    /// Those who were missed and never made a move of their own.
    pub fn no_shows(&self) -> SeatSet {
        let who = self.play.attendance();
        let was_missed = |seat: Seat| self.chairs[seat].has_missed() || !who.here.contains(seat);
        who.clients().iter().filter(|&it| !self.chairs[it].has_moved() && was_missed(it)).collect()
    }

    pub fn into_review(self) -> Review {
        let counts = matches!(self.stopped, None | Some(Stopped::Abandoned));
        let outcome = self.play.outcome().filter(|_| counts);
        Review { heading: self.heading, play: self.play, outcome, stored_as: None }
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
        self.play.act(self.clock.game_time(), seat, verb, args, listed_only)?;
        if !info.is_wish {
            self.chairs[seat].note_move(self.status.stage);
        }
        self.publish(effects);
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
            let has_people = self.heading.players.iter().any(|it| it.kind == PlayerKind::Person);
            let is_long = |deadline: &Millis| *deadline > self.clock.game_time() + SHORTEST_WARNED;
            let deadline = self.status.deadline.filter(is_long).filter(|_| has_people);
            self.warn_at = deadline.map(|deadline| deadline - WARNING_SECONDS * 1000);
        }
    }

    /// Does all that follows from the last input without anyone's asking.
    fn settle(&mut self, effects: &mut Effects) {
        if self.play.story_length() >= MOST_INPUTS {
            self.stop(Stopped::Abandoned, effects);
        }
        self.review_desertion(effects);
        if !self.clock.is_running {
            self.stage_since = self.clock.now();
        }
        self.clock.is_running = !self.controls.is_paused && self.deserted_since.is_none();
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

/// Deadlines, the one warning before them, and the teacher's pause.
impl Table {
    fn catch_up(&mut self, now: Instant, effects: &mut Effects) {
        self.clock.advance(now);
        while self.next_deadline().is_some_and(|deadline| deadline <= now) {
            if self.next_absence().is_some_and(|absence| absence <= now) {
                self.note_absences(effects);
            } else if self.deserted_since.is_some() {
                self.stop(Stopped::Abandoned, effects);
            } else if self.warn_at.take().is_some() {
                self.warn(effects);
            } else {
                self.miss_deadline(effects);
            }
            self.settle(effects);
        }
    }

    fn warn(&self, effects: &mut Effects) {
        let is_pressed = |seat| {
            self.status.pressed.contains(seat)
                && self.heading.players[seat].kind == PlayerKind::Person
        };
        let notice = Line::notice("hurry").with("seconds", WARNING_SECONDS);
        effects.tell(notice.text(WORDING.msg("hurry")), |it| it.seat().is_some_and(is_pressed));
    }

    fn miss_deadline(&mut self, effects: &mut Effects) {
        let (stage, late) = (self.status.stage, self.status.pressed & self.play.attendance().here);
        self.signal(Signal::Deadline, effects);
        for seat in late.iter() {
            if self.chairs[seat].note_deadline(stage) && !self.status.over {
                let notice = Line::notice("idle").with("name", self.heading.cast.name(seat));
                effects.tell(notice.text(WORDING.msg("you-idle")), |it| it.seat() == Some(seat));
                effects.jobs.push(Effect::Dozing(seat));
                self.announce(seat, "idle", WORDING.msg("seat-idle"), effects);
                self.signal(Signal::Idle(seat), effects);
            }
        }
    }

    fn set_controls(&mut self, controls: Controls, effects: &mut Effects) {
        let is_paused = controls.is_paused;
        if std::mem::replace(&mut self.controls, controls).is_paused == is_paused {
            return;
        }
        self.deserted_since = self.deserted_since.map(|_| self.clock.now());
        effects.tell_all(pause_notice(is_paused));
        // A bot that was told `not-now` waits for a `TURN`, but one still thinking must not get two.
        for Reader { viewer, draft } in effects.readers.iter_mut().filter(|_| !is_paused) {
            let (mut page, chair) = (draft.page(), viewer.seat().map(|it| &self.chairs[it]));
            if page.is_text() || chair.is_some_and(|chair| chair.was_interrupted) {
                self.play.remind(self.clock.game_time(), *viewer, &self.heading.cast, &mut page);
            }
        }
        self.chairs.iter_mut().for_each(|chair| chair.was_interrupted = false);
        self.note_absences(effects);
    }
}

/// Players who drop, come back or leave.
impl Table {
    fn cut_off(&mut self, seat: Seat, reloads: bool, effects: &mut Effects) {
        self.chairs[seat].cut_off(self.clock.now(), reloads);
        self.note_walkout(seat, effects);
        self.announce(seat, "disconnected", WORDING.msg("seat-disconnected"), effects);
        self.note_absences(effects);
    }

    fn next_absence(&self) -> Option<Instant> {
        self.chairs.iter().filter_map(Chair::excused_until).min()
    }

    /// The rules hear of a lost connection only while games run, or it could tick a paused round.
    fn note_absences(&mut self, effects: &mut Effects) {
        let who = self.play.attendance();
        for seat in 0..self.chairs.len() {
            let is_absent = self.chairs[seat].is_absent(self.clock.now());
            if is_absent && (who.here | who.idle).contains(seat) && !self.controls.is_paused {
                self.signal(Signal::Away(seat), effects);
            }
        }
    }

    fn welcome_back(&mut self, seat: Seat, effects: &mut Effects) {
        self.chairs[seat].come_back();
        self.announce(seat, "resumed", WORDING.msg("seat-back"), effects);
        if !self.play.attendance().here.contains(seat) {
            self.signal(Signal::Back(seat), effects);
        }
    }

    fn release(&mut self, seat: Seat, effects: &mut Effects) {
        self.note_walkout(seat, effects);
        self.announce(seat, "left", WORDING.msg("seat-left"), effects);
        self.signal(Signal::Left(seat), effects);
        // House bots do not play on to an empty room.
        if self.play.attendance().clients().is_empty() {
            self.stop(Stopped::Abandoned, effects);
        }
    }

    fn note_walkout(&self, seat: Seat, effects: &mut Effects) {
        let has_company = self.chairs.len() - self.play.attendance().house.len() > 1;
        if has_company && !self.chairs[seat].has_moved() {
            effects.jobs.push(Effect::WalkedOut(seat));
        }
    }

    /// A game pauses, rather than play itself out, when every client still in it is cut off.
    fn review_desertion(&mut self, effects: &mut Effects) {
        let who = self.play.attendance();
        let clients_in = self.status.in_game & who.clients();
        let is_deserted = !clients_in.is_empty()
            && (clients_in - who.away).is_empty()
            && self.heading.tournament().is_none()
            && !self.status.over;
        if is_deserted == self.deserted_since.is_some() {
            return;
        }
        if is_deserted && !self.chairs.iter().any(Chair::has_moved) {
            return self.stop(Stopped::Deserted, effects);
        }
        self.deserted_since = is_deserted.then_some(self.clock.now());
        effects.jobs.push(Effect::Deserted(is_deserted));
        if is_deserted {
            effects.tell_all(Line::notice("deserted").text(WORDING.msg("deserted")));
        }
    }

    fn announce(&self, seat: Seat, code: &'static str, words: Msg, effects: &mut Effects) {
        let notice = Line::notice(code).with("name", self.heading.cast.name(seat)).text(words);
        effects.tell(notice, |viewer| viewer != Viewer::Player(seat));
    }
}

fn pause_notice(is_paused: bool) -> Line {
    if is_paused {
        Line::notice("paused").text(WORDING.msg("held"))
    } else {
        Line::notice("continued").text(WORDING.msg("continued"))
    }
}
