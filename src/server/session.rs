//! One client's conversation: lines in, each handed to whoever answers it. It never names a socket.

use std::sync::Arc;

use super::client::{Client, Role};
use super::command_row::{Who, split};
use super::command_table::{self, Command, SessionCommand, Verb};
use super::game::{self, Connection, Route, ToGame};
use super::lobby::{self, ToLobby};
use super::menu::{menu, work_set};
use super::reply::{Answer, Reply};
use super::rooms::{Room, Rooms};
use super::{WORDING, help};
use crate::games;
use crate::wire::{ErrorCode, Outbox, Refusal, Voice};

pub struct Session {
    pub(super) connection: Connection,
    rooms: Arc<Rooms>,
    /// None if it has closed.
    room: Option<Room>,
    has_quit: bool,
    has_ended: bool,
}

impl Session {
    pub(super) fn open(client: Client, rooms: Arc<Rooms>) -> Session {
        let (room, connection) = (rooms.get(client.class()), Connection::new(client));
        let session = Session { connection, rooms, room, has_quit: false, has_ended: false };
        session.tell_lobby(ToLobby::Arrived(session.connection.clone()));
        session
    }

    pub fn outbox(&self) -> &Outbox {
        &self.connection.client.outbox
    }

    /// Takes one clean line. The caller waits until the outbox takes input before the next.
    pub fn receive(&mut self, line: &str) {
        self.follow_client();
        self.note_activity();
        let (verb, args) = split(line);
        let is_typing = || self.connection.client.reads_text();
        let is_playing = || matches!(*self.connection.route(), Route::Game(_));
        match command_table::find(verb) {
            _ if line.is_empty() => {}
            Some(entry)
                if args.is_empty() && entry.is_also_a_word() && is_typing() && is_playing() =>
            {
                self.send_bare(line);
            }
            Some(entry) => self.dispatch(entry, args),
            None if is_typing() => self.interpret(line),
            None => self.refuse(command_table::bare(line).unknown),
        }
    }

    /// Answers input that never became a command.
    pub fn refuse(&self, refusal: Refusal) {
        self.connection.client.refuse(refusal);
    }

    /// Nothing more is written after this, though what already was can still be sent.
    pub fn end(&mut self) {
        if !std::mem::replace(&mut self.has_ended, true) {
            self.outbox().close();
            let (client, for_good) = (self.connection.client.id, self.has_quit);
            self.follow_client();
            self.tell_lobby(ToLobby::Gone { client, for_good });
        }
    }

    /// The last command may have taken it to another class.
    fn follow_client(&mut self) {
        let class = self.connection.client.class();
        if self.room.as_ref().is_some_and(|room| room.hub.class != class) {
            self.room = self.rooms.get(class);
        }
    }

    fn tell_lobby(&self, message: ToLobby) {
        if self.room.as_ref().is_none_or(|room| room.lobby.send(message).is_err()) {
            self.connection.client.dismiss("shutdown");
        }
    }

    fn note_activity(&self) {
        let mut activity = self.connection.client.activity();
        activity.heard_at = self.room.as_ref().map_or(activity.heard_at, |it| it.hub.clock.now());
        if std::mem::take(&mut activity.is_dozing)
            && let Route::Game(game) = &*self.connection.route()
        {
            game.tell(ToGame::Heard(self.connection.client.id));
        }
    }

    /// A person's line with no verb: an answer to "play again?", a game's name, or a move.
    fn interpret(&mut self, line: &str) {
        let (route, lower) = (self.connection.route().clone(), line.to_lowercase());
        let words = lower.trim_end_matches(['.', '!', '\'']);
        if let Some(verb) = command_table::game_verbs().find(|verb| verb.phrases.contains(&words)) {
            return self.receive(verb.name);
        }
        match (route, words) {
            (Route::Game(_), _) => self.send_bare(line),
            (Route::AskedAgain, "y" | "yes" | "s" | "si" | "sì") => self.receive("AGAIN"),
            (Route::AskedAgain, "n" | "no") if self.connection.client.profile.is_offline => {
                self.receive("QUIT");
            }
            (Route::AskedAgain, "n" | "no") => self.outbox().write(|page| {
                page.say(WORDING.msg("not-again"));
                menu(page);
            }),
            (_, "italiano" | "english") => self.receive(&format!("LANG {words}")),
            _ if games::find(split(line).0).is_some() => self.receive(&format!("JOIN {line}")),
            _ => self.send_bare(line),
        }
    }

    fn dispatch(&mut self, entry: &Verb, args: &str) {
        let client = &self.connection.client;
        let denied = |why| Err(ErrorCode::Denied.because(why));
        let command = match entry.who {
            Who::Players if client.role() == Role::Screen => denied(WORDING.msg("only-a-screen")),
            Who::Teacher if !client.is_teacher() => denied(WORDING.msg("teacher-only")),
            _ => entry.parse(args),
        };
        let reply = Reply::new(client, entry.verb);
        match command {
            Ok(Command::Game(command)) => self.send_to_game(reply, command),
            Ok(Command::Lobby(command)) => self.send_to_lobby(reply, command),
            Ok(Command::Session(command)) => self.answer(reply, command),
            Err(refusal) => reply.send(Err(refusal)),
        }
    }

    fn send_bare(&self, line: &str) {
        let command = game::Command::Bare(Box::new(command_table::bare(line)));
        self.send_to_game(Reply::new(&self.connection.client, ""), command);
    }

    fn send_to_game(&self, reply: Reply, command: game::Command) {
        let message = ToGame::Command(reply, command);
        let unsent = match &*self.connection.route() {
            Route::Game(game) => game.tell(message),
            Route::Lobby | Route::AskedAgain => Some(message),
        };
        if let Some(ToGame::Command(reply, command)) = unsent {
            self.send_to_lobby(reply, lobby::Command::Game(command));
        }
    }

    fn send_to_lobby(&self, reply: Reply, command: lobby::Command) {
        self.tell_lobby(ToLobby::Command(reply, command));
    }

    fn answer(&mut self, reply: Reply, command: SessionCommand) {
        let voice = self.outbox().voice();
        let (voice, confirmation) = match command {
            SessionCommand::Help(topic) => {
                let (school, port) = (self.rooms.school(), self.rooms.shared.web_port);
                let work =
                    school.class(self.connection.client.class()).map(|it| work_set(it, port));
                return reply.send(help::help(&topic, voice, work.unwrap_or_default()));
            }
            SessionCommand::Rules(topic) => {
                return self.send_to_lobby(reply, lobby::Command::Rules(topic));
            }
            SessionCommand::Asides => {
                self.rooms
                    .shared
                    .set_voice(&self.connection.client, Voice { asides: true, ..voice });
                // The first welcome came before the page could choose its language.
                return self.send_to_lobby(reply, lobby::Command::Welcome);
            }
            SessionCommand::Quit => {
                self.has_quit = true;
                reply.send(Ok(Answer::ok()));
                return self.connection.client.dismiss("quit");
            }
            SessionCommand::Ping => (voice, WORDING.msg("pong")),
            SessionCommand::Mode(mode) => (Voice { mode, ..voice }, WORDING.msg("mode-set")),
            SessionCommand::Lang(lang) => (Voice { lang, ..voice }, WORDING.msg("lang-set")),
            SessionCommand::Color(colour) => {
                let words =
                    if colour { WORDING.msg("colour-on") } else { WORDING.msg("colour-off") };
                (Voice { colour, ..voice }, words)
            }
        };
        self.rooms.shared.set_voice(&self.connection.client, voice);
        reply.send(Ok(Answer::says(confirmation)));
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.end();
    }
}
