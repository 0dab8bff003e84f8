//! A table's players as they drop, come back or leave, and its wait for those who are cut off.

use std::time::Duration;

use tokio::time::Instant;

use super::chair::Chair;
use super::wait::WAIT_FOR_THE_REST;
use super::wait::{WAIT_FOR_ANYONE, Wait};
use super::{Effect, Effects, Stopped, Table, WORDING};
use crate::engine::{Seat, Signal, Viewer};
use crate::wire::{Line, Msg, Page};

/// How long a game that a lost connection would end waits for a browser. A phone drops its
/// connection when it is locked.
const WAIT_FOR_A_BROWSER: Duration = Duration::from_secs(30);

impl Table {
    pub(super) fn cut_off(&mut self, seat: Seat, reloads: bool, effects: &mut Effects) {
        self.chairs[seat].cut_off(self.clock.now(), reloads);
        self.note_walkout(seat, effects);
        self.announce(seat, "disconnected", WORDING.msg("seat-disconnected"), effects);
        self.note_absences(effects);
    }

    pub(super) fn next_absence(&self) -> Option<Instant> {
        self.chairs.iter().filter_map(Chair::excused_until).min()
    }

    /// The rules hear of a lost connection only while games run, or it could tick a paused round.
    pub(super) fn note_absences(&mut self, effects: &mut Effects) {
        let who = self.play.attendance();
        let is_held = self.controls.is_paused || matches!(self.wait, Some(Wait::Restored { .. }));
        for seat in 0..self.chairs.len() {
            let is_absent = self.chairs[seat].is_absent(self.clock.now());
            if is_absent && (who.here | who.idle).contains(seat) && !is_held {
                self.signal(Signal::Away(seat), effects);
            }
        }
    }

    pub(super) fn wake(&mut self, seat: Seat, effects: &mut Effects) {
        if self.play.attendance().idle.contains(seat) {
            self.welcome_back(seat, effects);
        }
    }

    pub(super) fn welcome_back(&mut self, seat: Seat, effects: &mut Effects) {
        self.chairs[seat].come_back();
        self.announce(seat, "resumed", WORDING.msg("seat-back"), effects);
        if let Some(Wait::Restored { since, awaited, is_anyone_back }) = &mut self.wait {
            awaited.remove(seat);
            if !std::mem::replace(is_anyone_back, true) {
                *since = self.clock.now();
                // A player who was the only one awaited has not been told of any wait.
                if awaited.is_empty() {
                    self.wait = None;
                }
            }
        }
        if !self.play.attendance().here.contains(seat) {
            self.signal(Signal::Back(seat), effects);
        }
        self.note_absences(effects);
    }

    pub(super) fn release(&mut self, seat: Seat, effects: &mut Effects) {
        self.note_walkout(seat, effects);
        self.announce(seat, "left", WORDING.msg("seat-left"), effects);
        self.signal(Signal::Left(seat), effects);
        // House bots do not play on to an empty room.
        if self.play.attendance().clients().is_empty() {
            self.stop(Stopped::Abandoned, effects);
        }
    }

    fn note_walkout(&self, seat: Seat, effects: &mut Effects) {
        if !self.chairs[seat].has_moved() {
            effects.jobs.push(Effect::WalkedOut(seat));
        }
    }

    /// A game pauses, rather than play itself out, when every client still in it is cut off.
    pub(super) fn review_wait(&mut self, effects: &mut Effects) {
        if let Some(Wait::Restored { awaited, is_anyone_back, .. }) = self.wait {
            if !(is_anyone_back && awaited.is_empty()) {
                return;
            }
            self.end_wait(effects);
        }
        let who = self.play.attendance();
        let clients_in = self.status.in_game & who.clients();
        let is_deserted = !clients_in.is_empty()
            && (clients_in - who.away).is_empty()
            && self.heading.ticket().is_none()
            && !self.status.over;
        if is_deserted == self.wait.is_some() {
            return;
        }
        if !is_deserted {
            self.wait = None;
            return effects.jobs.push(Effect::Deserted(false));
        }
        // Otherwise a player could hang up on a bad deal, or on a game that is going badly.
        let prompt_end = match self.heading.plan.ladder {
            Some(_) => Some(Stopped::Abandoned),
            None => (!self.chairs.iter().any(Chair::has_moved)).then_some(Stopped::Deserted),
        };
        let has_browser = clients_in.iter().any(|seat| self.chairs[seat].is_browser());
        let (wait, then) = match prompt_end {
            Some(then) if has_browser => (WAIT_FOR_A_BROWSER, then),
            Some(why) => return self.stop(why, effects),
            None => (WAIT_FOR_ANYONE, Stopped::Abandoned),
        };
        self.wait = Some(Wait::Deserted { since: self.clock.now(), wait, then });
        effects.jobs.push(Effect::Deserted(true));
        let words = WORDING.msg("deserted").with("briefly", prompt_end.is_some());
        effects.tell_all(Line::notice("deserted").text(words));
    }

    pub(super) fn end_wait(&mut self, effects: &mut Effects) {
        match self.wait {
            Some(Wait::Restored { is_anyone_back: true, .. }) => {
                self.wait = None;
                if !self.controls.is_paused {
                    effects.tell_all(Line::notice("continued").text(WORDING.msg("going-on")));
                }
                self.note_absences(effects);
            }
            Some(Wait::Restored { .. }) => self.stop(Stopped::Deserted, effects),
            Some(Wait::Deserted { then, .. }) => self.stop(then, effects),
            None => {}
        }
    }

    /// Says whom a restored game is waiting for, other than `viewer`.
    pub(super) fn write_wait(&self, viewer: Viewer, page: &mut Page<'_>) {
        let Some(wait @ Wait::Restored { awaited, .. }) = self.wait else { return };
        let others = awaited - viewer.seat().into_iter().collect();
        let left = (wait.ends() - self.clock.now()).min(WAIT_FOR_THE_REST);
        if !others.is_empty() {
            let notice = Line::notice("restored").with("names", self.heading.cast.names(others));
            page.line(&notice.with("seconds", left.as_secs()).text(WORDING.msg("restored")));
        }
    }

    pub(super) fn announce(
        &self,
        seat: Seat,
        code: &'static str,
        words: Msg,
        effects: &mut Effects,
    ) {
        let notice = Line::notice(code).with("name", self.heading.cast.name(seat)).text(words);
        effects.tell(notice, |viewer| viewer != Viewer::Player(seat));
    }
}
