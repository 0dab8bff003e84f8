//! A table's deadlines, the one warning before them, and the teacher's pause.

use tokio::time::Instant;

use super::chair::{Chair, Probation};
use super::{Controls, Effect, Effects, Table, WORDING};
use crate::engine::{Millis, PlayerKind, Reader, Seat, Signal};
use crate::wire::{ErrorCode, Line, Refusal};

const WARNING_SECONDS: Millis = 10;
/// A warning that came almost as soon as the question would only be noise.
const SHORTEST_WARNED: Millis = 15_000;

impl Table {
    /// When a tick next has something to do.
    pub fn next_deadline(&self) -> Option<Instant> {
        let in_game = match self.wait {
            _ if self.controls.is_paused => None,
            Some(wait) => Some(wait.ends()),
            None if self.is_waiting_in_vain() => Some(self.clock.now()),
            None => {
                let times = [
                    self.warn_at,
                    self.status.deadline,
                    self.last_call_ends,
                    self.next_probation_end(),
                ];
                times.into_iter().flatten().min().and_then(|time| self.clock.instant_of(time))
            }
        };
        in_game.into_iter().chain(self.next_absence()).min().filter(|_| !self.status.over)
    }

    pub(super) fn catch_up(&mut self, now: Instant, effects: &mut Effects) {
        self.clock.advance(now);
        while self.next_deadline().is_some_and(|deadline| deadline <= self.clock.now()) {
            let game_time = self.clock.game_time();
            let has_come = |time: &Millis| *time <= game_time;
            if self.next_absence().is_some_and(|absence| absence <= self.clock.now()) {
                self.note_absences(effects);
            } else if self.wait.is_some() {
                self.end_wait(effects);
            } else if self.next_probation_end().filter(has_come).is_some() {
                self.end_probations(effects);
            } else if self.warn_at.take_if(|time| has_come(time)).is_some() {
                self.warn(effects);
            } else if let Some(deadline) = self.status.deadline {
                // Also ahead of its time, after the last call or with nobody to wait for.
                self.clock.skip_to(deadline);
                self.warn_at = None;
                self.miss_deadline(effects);
            } else {
                self.last_call_ends = None;
            }
            self.settle(effects);
        }
    }

    /// A tournament does not wait out deadlines for a table at which nobody answers.
    fn is_waiting_in_vain(&self) -> bool {
        let who = self.play.attendance();
        let is_unattended = !who.idle.is_empty()
            && (who.here | who.away).is_empty()
            && !self.status.awaited.meets(who.house);
        is_unattended && self.status.deadline.is_some() && self.heading.ticket().is_some()
    }

    fn next_probation_end(&self) -> Option<Millis> {
        self.chairs.iter().filter_map(Chair::probation_ends).min()
    }

    fn end_probations(&mut self, effects: &mut Effects) {
        for seat in 0..self.chairs.len() {
            if self.chairs[seat].probation_ends().is_some_and(|end| end <= self.clock.game_time()) {
                self.chairs[seat].probation = Probation::Failed;
                if self.play.attendance().here.contains(seat) {
                    self.stop_waiting_for(seat, effects);
                }
            }
        }
    }

    pub(super) fn plan_warning(&mut self) {
        let is_long = |deadline: &Millis| *deadline > self.clock.game_time() + SHORTEST_WARNED;
        let deadline = self.status.deadline.filter(is_long).filter(|_| self.heading.has_people());
        self.warn_at = deadline.map(|deadline| deadline - WARNING_SECONDS * 1000);
    }

    fn warn(&self, effects: &mut Effects) {
        let is_person = |seat: Seat| self.heading.players[seat].kind == PlayerKind::Person;
        let is_pressed = |seat| self.status.pressed.contains(seat) && is_person(seat);
        let notice = Line::notice("hurry").with("seconds", WARNING_SECONDS);
        effects.tell(notice.text(WORDING.msg("hurry")), |it| it.seat().is_some_and(is_pressed));
    }

    pub(super) fn call_last(&mut self, seconds: u32, effects: &mut Effects) {
        if self.last_call_ends.is_none() {
            self.last_call_ends = Some(self.clock.game_time() + Millis::from(seconds) * 1000);
            self.last_call().into_iter().for_each(|notice| effects.tell_all(notice));
        }
    }

    pub(super) fn last_call(&self) -> Option<Line> {
        let seconds = self.last_call_ends?.saturating_sub(self.clock.game_time()).div_ceil(1000);
        Some(Line::notice("last-call").with("seconds", seconds).text(WORDING.msg("last-call")))
    }

    /// A terminal sends a line only at Enter, and so cannot say which stage it was typed in.
    pub fn refuse_if_late(&mut self, now: Instant, seat: Seat) -> Result<(), Refusal> {
        let is_late = self.chairs[seat].take_lateness(now) && self.status.awaited.contains(seat);
        if is_late {
            Err(ErrorCode::StaleRound.because(WORDING.msg("just-too-late")))
        } else {
            Ok(())
        }
    }

    fn miss_deadline(&mut self, effects: &mut Effects) {
        let (stage, late) = (self.status.stage, self.status.pressed & self.play.attendance().here);
        self.signal(Signal::Deadline, effects);
        if self.status.over && self.last_call_ends.is_none_or(|end| end > self.clock.game_time()) {
            self.ran_out = late;
        }
        for seat in late.iter() {
            self.chairs[seat].ran_out_at = Some(self.clock.now());
            if self.chairs[seat].note_deadline(stage) {
                self.stop_waiting_for(seat, effects);
            }
        }
    }

    fn stop_waiting_for(&mut self, seat: Seat, effects: &mut Effects) {
        if self.status.over {
            return;
        }
        let has_failed = self.chairs[seat].probation == Probation::Failed;
        let words = if has_failed { WORDING.msg("you-silent") } else { WORDING.msg("you-idle") };
        let notice = Line::notice("idle").with("name", self.heading.cast.name(seat));
        effects.tell(notice.text(words), |viewer| viewer.seat() == Some(seat));
        effects.jobs.push(Effect::Dozing(seat));
        self.announce(seat, "idle", WORDING.msg("seat-idle"), effects);
        self.signal(Signal::Idle(seat), effects);
    }

    pub(super) fn set_controls(&mut self, controls: Controls, effects: &mut Effects) {
        let is_paused = controls.is_paused;
        if std::mem::replace(&mut self.controls, controls).is_paused == is_paused {
            return;
        }
        if let Some(wait) = &mut self.wait {
            wait.begin_again(self.clock.now());
        }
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

pub(super) fn pause_notice(is_paused: bool) -> Line {
    if is_paused {
        Line::notice("paused").text(WORDING.msg("held"))
    } else {
        Line::notice("continued").text(WORDING.msg("continued"))
    }
}
