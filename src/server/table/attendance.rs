//! Players who drop, doze, come back or leave, and spectators.

use std::time::Duration;

use tokio::time::Instant;

use super::{Stopped, Table, WORDING};
use crate::engine::{Seat, SeatSet, Signal, Viewer};
use crate::server::client::{Client, ClientId, Via};
use crate::server::lobby::ToLobby;
use crate::server::request::Request;
use crate::wire::{Line, Msg};

/// After this many missed deadlines in a row, a player is not waited for until they type.
const MISSES_UNTIL_IDLE: u8 = 2;
/// A browser drops its connection to reload the page, so it is waited for this long.
const RELOAD: Duration = Duration::from_secs(3);

impl Table {
    pub(super) fn lose(&mut self, client: ClientId) {
        let is_browser = self.readers().any(|(it, _)| it.id == client && it.via == Via::Web);
        if let Some(seat) = self.detach(client) {
            self.chairs[seat].excused_until = is_browser.then(|| Instant::now() + RELOAD);
            self.announce(seat, "disconnected", WORDING.msg("seat-disconnected"));
            self.note_absences();
        }
    }

    /// The rules hear of a lost connection only while games run, or it could tick a paused round.
    pub(super) fn note_absences(&mut self) {
        let who = self.play.attendance();
        for seat in 0..self.chairs.len() {
            let is_there = (who.here | who.idle).contains(seat);
            let chair = &mut self.chairs[seat];
            chair.excused_until.take_if(|until| *until <= Instant::now());
            if is_there && chair.client.is_none() && chair.excused_until.is_none() && !self.is_held
            {
                self.signal(Signal::Away(seat));
            }
        }
    }

    pub(super) fn release(&mut self, client: ClientId) {
        if let Some(seat) = self.detach(client) {
            self.announce(seat, "left", WORDING.msg("seat-left"));
            self.signal(Signal::Left(seat));
            // House bots do not play on to an empty room.
            if self.play.attendance().clients().is_empty() {
                self.stop(Stopped::Abandoned);
            }
        }
    }

    pub(super) fn wake(&mut self, client: ClientId) {
        let seat = self.viewer_of(client).and_then(Viewer::seat);
        if let Some(seat) = seat.filter(|&seat| self.play.attendance().idle.contains(seat)) {
            self.welcome_back(seat);
        }
    }

    pub(super) fn resume(&mut self, seat: Seat, request: &Request, reply: &Line) {
        if self.play.attendance().left.contains(seat) {
            // This crossed with the seat's `LEAVE`. The lobby answers it afresh, with the seat gone.
            self.hub.tell_lobby(ToLobby::Left { table: self.id, request: request.clone() });
            self.hub.tell_lobby(ToLobby::Request(request.clone()));
            return;
        }
        self.chairs[seat].client = Some(request.client.clone());
        self.chairs[seat].excused_until = None;
        self.show_to(Viewer::Player(seat), request, reply);
        self.welcome_back(seat);
    }

    pub(super) fn admit_spectator(&mut self, request: &Request) {
        self.spectators.push(request.client.clone());
        self.show_to(Viewer::Spectator, request, &request.ok_line());
    }

    pub(super) fn note_move(&mut self, seat: Seat, client: &Client) {
        self.anyone_moved = true;
        self.chairs[seat].missed = 0;
        self.chairs[seat].acted_in_beat = Some(self.status.beat);
        client.state().has_moved = true;
    }

    pub(super) fn miss_deadline(&mut self) {
        let (beat, late) = (self.status.beat, self.status.pressed & self.play.attendance().here);
        let silent: Vec<Seat> =
            late.iter().filter(|&seat| self.chairs[seat].acted_in_beat != Some(beat)).collect();
        self.signal(Signal::Deadline);
        for seat in silent {
            self.chairs[seat].missed += 1;
            if let Some(client) = &self.chairs[seat].client
                && self.chairs[seat].missed == MISSES_UNTIL_IDLE
                && !self.status.over
            {
                client.state().is_idle = true;
                let notice = Line::notice("idle").with("name", self.heading.cast.name(seat));
                client.send(&notice.text(WORDING.msg("you-idle")));
                self.announce(seat, "idle", WORDING.msg("seat-idle"));
                self.signal(Signal::Idle(seat));
            }
        }
    }

    /// A game pauses, rather than play itself out, when every client still in it is cut off.
    pub(super) fn review_desertion(&mut self) {
        let who = self.play.attendance();
        let clients_in = self.status.in_game & who.clients();
        let is_deserted = !clients_in.is_empty()
            && (clients_in - who.away).is_empty()
            && self.heading.tournament.is_none()
            && !self.status.over;
        if is_deserted == self.deserted_since.is_some() {
            return;
        }
        if is_deserted && !self.anyone_moved {
            return self.stop(Stopped::Deserted);
        }
        self.deserted_since = is_deserted.then(Instant::now);
        self.hub.tell_lobby(ToLobby::Deserted { table: self.id, is_deserted });
        if is_deserted {
            self.tell_all(Line::notice("deserted").text(WORDING.msg("deserted")));
        }
    }

    pub(super) fn no_shows(&self) -> SeatSet {
        let who = self.play.attendance();
        let was_missed = |&seat: &Seat| self.chairs[seat].missed > 0 || !who.here.contains(seat);
        who.clients()
            .iter()
            .filter(|&seat| self.chairs[seat].acted_in_beat.is_none())
            .filter(was_missed)
            .collect()
    }

    fn show_to(&self, viewer: Viewer, request: &Request, reply: &Line) {
        request.reply(|page| {
            page.line(reply);
            self.write_start(viewer, page);
            self.write_look(viewer, page);
        });
    }

    fn welcome_back(&mut self, seat: Seat) {
        self.chairs[seat].missed = 0;
        self.announce(seat, "resumed", WORDING.msg("seat-back"));
        if !self.play.attendance().here.contains(seat) {
            self.signal(Signal::Back(seat));
        }
    }

    /// Returns the client's seat, if it had one.
    fn detach(&mut self, client: ClientId) -> Option<Seat> {
        self.spectators.retain(|spectator| spectator.id != client);
        let seat = self.viewer_of(client)?.seat()?;
        self.chairs[seat].client = None;
        Some(seat)
    }

    fn announce(&self, seat: Seat, code: &'static str, words: Msg) {
        let notice = Line::notice(code).with("name", self.heading.cast.name(seat)).text(words);
        self.tell(notice, |viewer| viewer != Viewer::Player(seat));
    }
}
