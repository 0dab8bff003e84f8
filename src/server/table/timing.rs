//! Deadlines, the one warning before them, the teacher's pause, and clearing a deserted game.

use std::time::Duration;

use tokio::time::Instant;

use super::{Stopped, Table, WORDING};
use crate::engine::{Millis, Viewer};
use crate::store::PlayerKind;
use crate::wire::Line;

const WARNING_SECONDS: Millis = 10;
/// A warning that came almost as soon as the question would only be noise.
const SHORTEST_WARNED: Millis = 15_000;
const DESERTED_FOR: Duration = Duration::from_secs(600);

impl Table {
    /// When [`Table::catch_up`] next has something to do.
    pub(super) fn alarm(&self) -> Option<Instant> {
        self.next_deadline().into_iter().chain(self.next_absence()).min()
    }

    fn next_absence(&self) -> Option<Instant> {
        self.chairs.iter().filter_map(|chair| chair.excused_until).min()
    }

    fn next_deadline(&self) -> Option<Instant> {
        match self.deserted_since {
            _ if self.is_held => None,
            Some(since) => Some(since + DESERTED_FOR),
            None => self.clock.instant_of(self.warn_at.or(self.status.deadline)?),
        }
    }

    pub(super) fn catch_up(&mut self) {
        while !self.status.over && self.alarm().is_some_and(|alarm| alarm <= Instant::now()) {
            if self.next_absence() == self.alarm() {
                self.note_absences();
            } else if self.deserted_since.is_some() {
                self.stop(Stopped::Abandoned);
            } else if self.warn_at.take().is_some() {
                self.warn();
            } else {
                self.miss_deadline();
            }
            self.settle();
        }
    }

    pub(super) fn plan_warning(&mut self) {
        let has_people = self.chairs.iter().any(|chair| chair.kind == PlayerKind::Person);
        let is_long =
            |deadline: &Millis| has_people && *deadline > self.clock.now() + SHORTEST_WARNED;
        self.warn_at =
            self.status.deadline.filter(is_long).map(|deadline| deadline - WARNING_SECONDS * 1000);
    }

    pub(super) fn hold(&mut self, held: bool) {
        if held == self.is_held {
            return;
        }
        self.is_held = held;
        self.deserted_since = self.deserted_since.map(|_| Instant::now());
        self.tell_all(hold_notice(held));
        // A bot that was told `not-now` waits for a `TURN`, but one still thinking must not get two.
        let interrupted = std::mem::take(&mut self.interrupted);
        for (client, viewer) in self.readers().filter(|_| !held) {
            client.outbox.write(|page| {
                if page.is_text() || viewer.seat().is_some_and(|seat| interrupted.contains(seat)) {
                    self.play.remind(self.clock.now(), viewer, &self.heading.cast, page);
                }
            });
        }
        self.note_absences();
    }

    fn warn(&self) {
        let is_pressed = |seat| {
            self.status.pressed.contains(seat) && self.chairs[seat].kind == PlayerKind::Person
        };
        let notice =
            Line::notice("hurry").with("seconds", WARNING_SECONDS).text(WORDING.msg("hurry"));
        self.tell(notice, |viewer: Viewer| viewer.seat().is_some_and(is_pressed));
    }
}

pub(super) fn hold_notice(held: bool) -> Line {
    if held {
        Line::notice("paused").text(WORDING.msg("held"))
    } else {
        Line::notice("continued").text(WORDING.msg("continued"))
    }
}
