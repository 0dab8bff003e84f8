//! The commands that a table answers.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::{Table, WORDING};
use crate::engine::{Audience, Bare, Channel, Coaching, SeatSet, Viewer};
use crate::server::commands::{self, Route, TableVerb};
use crate::server::hub::Hub;
use crate::server::listing::send_rows;
use crate::server::lobby::ToLobby;
use crate::server::request::{Request, fault};
use crate::wire::{ErrorCode, Line, Page, Refusal, Value};

impl Table {
    pub(super) fn answer(&mut self, request: Request) {
        let (Route::Table(verb), Some(viewer)) =
            (request.command.route, self.viewer_of(request.client.id))
        else {
            // The client was moved away while this was on its way.
            self.hub.tell_lobby(ToLobby::Request(request));
            return;
        };
        let handled = match verb {
            TableVerb::Play { .. } => self.act(viewer, request.command.name, &request),
            TableVerb::Bare => self.interpret(viewer, &request),
            TableVerb::Chat(channel) => self.chat(viewer, channel, &request),
            TableVerb::Look => {
                return request.reply(|page| {
                    page.line(&request.ok_line());
                    self.write_look(viewer, page);
                });
            }
            TableVerb::Why => {
                let coaching = self.play.coaching(viewer, &request.args, &self.heading.cast);
                return coach(&self.hub, coaching, request);
            }
            TableVerb::Leave => return self.leave(request),
        };
        request.conclude(handled);
    }

    pub(super) fn write_look(&self, viewer: Viewer, page: &mut Page<'_>) {
        if self.is_held {
            page.line(&super::timing::hold_notice(true));
        }
        self.play.look(self.clock.now(), viewer, &self.heading.cast, page);
    }

    fn act(
        &mut self,
        viewer: Viewer,
        verb: &'static str,
        request: &Request,
    ) -> Result<(), Refusal> {
        let not_now = |why| ErrorCode::NotNow.because(why);
        let seat = viewer.seat().ok_or_else(|| not_now(WORDING.msg("only-watching")))?;
        let verbs = self.heading.plan.about.verbs;
        let Some(info) = verbs.iter().find(|known| known.name == verb) else {
            let why = WORDING.msg("other-games-verb").with("verb", verb);
            return Err(not_now(
                why.with("verbs", Value::list(verbs.iter().map(|known| known.name))),
            ));
        };
        if self.is_held && !info.is_wish {
            self.interrupted.insert(seat);
            return Err(not_now(WORDING.msg("held")));
        }
        let listed_only = self.hub.listed_secrets_only.load(Ordering::Relaxed);
        self.play.act(self.clock.now(), seat, verb, &request.args, listed_only)?;
        request.ok();
        if !info.is_wish {
            self.note_move(seat, &request.client);
        }
        self.causes.push(request.clone());
        self.publish();
        Ok(())
    }

    fn interpret(&mut self, viewer: Viewer, request: &Request) -> Result<(), Refusal> {
        let (line, voice) = (&request.args, request.client.outbox.voice());
        let is_one_word = !line.contains(' ');
        match self.play.bare(viewer, line) {
            _ if !is_one_word && commands::meant_by(line).is_some() => Err(commands::unknown(line)),
            Some(Bare::Run(verb)) => self.act(viewer, verb, request),
            // Alone at the console there is nobody else for whom the word could be meant.
            Some(Bare::Suggest(verb)) if voice.offline && verb != "SAY" => {
                self.act(viewer, verb, request)
            }
            Some(Bare::Suggest(verb)) => {
                let why = match commands::meant_by(line).filter(|&meant| meant != verb) {
                    Some(meant) => WORDING.msg("bare-or-typo").with("meant", meant),
                    None => WORDING.msg("bare"),
                };
                Err(ErrorCode::UnknownCommand
                    .because(why.with("verb", verb).with("line", commands::excerpt(line))))
            }
            None => Err(commands::unknown(line)),
        }
    }

    fn chat(&self, viewer: Viewer, channel: Channel, request: &Request) -> Result<(), Refusal> {
        if channel == Channel::Team && (self.heading.teams.is_empty() || viewer.seat().is_none()) {
            return Err(ErrorCode::NotNow.because(WORDING.msg("no-team")));
        }
        let (audience, name) = match viewer.seat() {
            Some(seat) => (self.play.chat(seat, channel)?, self.chairs[seat].name.clone()),
            // Spectators may know what a player must not, so they talk among themselves.
            None => (Audience::seats(SeatSet::NONE).and_spectators(), request.client.name()),
        };
        request.ok();
        self.tell(chat_line(channel, name.shown(), &request.args), |reader| {
            audience.includes(reader)
        });
        Ok(())
    }

    fn leave(&mut self, request: Request) {
        request.ok();
        self.release(request.client.id);
        self.hub.tell_lobby(ToLobby::Left { table: self.id, request: request.clone() });
        // If that ended the game, the table's name is free by the time of the next command.
        if self.status.over {
            self.causes.push(request);
        }
    }
}

pub fn chat_line(channel: Channel, from: &String, text: &str) -> Line {
    let (keyword, label) = match channel {
        Channel::Table => ("SAY", format!("<{from}> ")),
        Channel::Team => ("TEAM", format!("<{from}, TEAM> ")),
    };
    Line::new(keyword).with("from", from).quoting(label, text)
}

/// Answers `WHY`, which may take a while.
pub fn coach(hub: &Arc<Hub>, coaching: Coaching, request: Request) {
    let shared = hub.clone();
    hub.spawn(async move {
        let rows = shared.coach_pool.run(coaching).await.unwrap_or_else(|| Err(fault()));
        let is_playing = request.client.state().table.is_some();
        let next = WORDING.msg("why-next").with("playing", is_playing);
        request.conclude(rows.map(|rows| send_rows(&request, &rows, next)));
    });
}
