//! One client's conversation: lines in, each handed to whoever answers it. It never names a socket.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tokio::time::Instant;

use super::client::{Client, Via};
use super::commands::{self, Command, Route, SessionVerb, TableVerb};
use super::hub::Hub;
use super::lobby::ToLobby;
use super::rate::{self, Allowance};
use super::request::{Request, refuse};
use super::table::ToTable;
use super::{WORDING, help, records};
use crate::games;
use crate::wire::{ErrorCode, Lang, Mode, Outbox, Refusal, Voice};

const NOT_FOR_SCREENS: [&str; 5] = ["NAME", "JOIN", "RESUME", "SAY", "TEAM"];

pub struct Session {
    hub: Arc<Hub>,
    client: Arc<Client>,
    chat: Allowance,
    has_quit: bool,
    has_ended: bool,
}

impl Session {
    pub(super) fn open(hub: Arc<Hub>, via: Via) -> Session {
        let id = hub.clients_so_far.fetch_add(1, Ordering::Relaxed) + 1;
        let voice =
            Voice { lang: hub.materials.lang, offline: via == Via::Console, ..Voice::default() };
        let client = Arc::new(Client::new(id, via, voice));
        client.outbox.write(|page| help::welcome(hub.has_roster, page));
        if !hub.tell_lobby(ToLobby::Arrived(client.clone())) {
            client.dismiss("shutdown");
        }
        Session { hub, client, chat: Allowance::default(), has_quit: false, has_ended: false }
    }

    pub fn outbox(&self) -> &Outbox {
        &self.client.outbox
    }

    #[cfg(test)]
    pub(super) fn client(&self) -> &Arc<Client> {
        &self.client
    }

    /// Takes one clean line. The caller waits until the outbox takes input before the next.
    pub fn receive(&mut self, line: &str) {
        let was_asked_again = self.note_activity();
        if line.is_empty() {
            return;
        }
        let (verb, args) = commands::split(line);
        let is_typing = || self.outbox().voice().mode == Mode::Text;
        let is_at_table = || self.client.state().table.is_some();
        match commands::find(verb) {
            Some(command)
                if args.is_empty() && command.is_also_a_word() && is_typing() && is_at_table() =>
            {
                self.dispatch(&commands::BARE, line);
            }
            Some(command) => self.dispatch(command, args),
            None if is_typing() => self.interpret(line, was_asked_again),
            None => self.refuse(commands::unknown(line)),
        }
    }

    /// Answers input that never became a line.
    pub fn refuse(&self, refusal: Refusal) {
        refuse(&self.client, refusal);
    }

    /// Nothing more is written after this, though what already was can still be sent.
    pub fn end(&mut self) {
        if !std::mem::replace(&mut self.has_ended, true) {
            self.outbox().close();
            self.hub.tell_lobby(ToLobby::Gone { client: self.client.id, for_good: self.has_quit });
        }
    }

    fn note_activity(&self) -> bool {
        let mut state = self.client.state();
        state.heard_at = Instant::now();
        if let (true, Some(table)) = (std::mem::take(&mut state.is_idle), &state.table) {
            table.tell(ToTable::Awake(self.client.id));
        }
        state.is_asked_again
    }

    /// A person's line with no verb: an answer to "play again?", a game's name, or a move.
    fn interpret(&mut self, line: &str, was_asked_again: bool) {
        let is_at_table = self.client.state().table.is_some();
        match line.to_lowercase().trim_end_matches(['.', '!', '\'']) {
            "y" | "yes" | "s" | "si" | "sì" if was_asked_again => self.receive("AGAIN"),
            "n" | "no" if was_asked_again && self.client.via == Via::Console => {
                self.receive("QUIT")
            }
            "n" | "no" if was_asked_again => self.outbox().write(|page| {
                page.say(WORDING.msg("not-again"));
                help::menu(page);
            }),
            "give up" | "i give up" | "mi arrendo" => self.receive("GIVEUP"),
            lang @ ("italiano" | "english") if !is_at_table => {
                self.receive(&format!("LANG {lang}"))
            }
            _ if !is_at_table && games::find(commands::split(line).0).is_some() => {
                self.receive(&format!("JOIN {line}"));
            }
            _ => self.dispatch(&commands::BARE, line),
        }
    }

    fn dispatch(&mut self, command: &'static Command, args: &str) {
        let request = Request::new(self.client.clone(), command, args.to_owned());
        match command.route {
            // The teacher can neither see nor mute a screen, so it must not be a way to take part.
            _ if self.client.via == Via::Screen && NOT_FOR_SCREENS.contains(&command.name) => {
                request.conclude(Err(ErrorCode::Denied.because(WORDING.msg("only-a-screen"))))
            }
            Route::Session(verb) => request.conclude(self.answer(verb, &request)),
            Route::Records(verb) => {
                self.hub.spawn(records::answer(self.hub.clone(), verb, request))
            }
            Route::Lobby(_) | Route::Desk(_) => {
                self.hub.tell_lobby(ToLobby::Request(request));
            }
            Route::Table(verb) => match self.ration(verb, &request) {
                Ok(()) => self.send_to_table(request),
                refused => request.conclude(refused),
            },
        }
    }

    fn ration(&mut self, verb: TableVerb, request: &Request) -> Result<(), Refusal> {
        match verb {
            TableVerb::Chat(_) if request.args.is_empty() => Err(request.command.misused()),
            TableVerb::Chat(_)
                if self.client.state().is_muted
                    || self.client.via == Via::Screen
                    || self.hub.chat_muted.load(Ordering::Relaxed) =>
            {
                Err(ErrorCode::Denied.because(WORDING.msg("muted")))
            }
            TableVerb::Chat(_) => self.chat.spend(&rate::CHAT),
            TableVerb::Play { is_wish: true } => self.client.state().wishes.spend(&rate::WISHES),
            _ => Ok(()),
        }
    }

    fn send_to_table(&self, request: Request) {
        let unsent = match &self.client.state().table {
            Some(table) => table.forward(request),
            None => Some(request),
        };
        if let Some(request) = unsent {
            self.hub.tell_lobby(ToLobby::Request(request));
        }
    }

    fn answer(&mut self, verb: SessionVerb, request: &Request) -> Result<(), Refusal> {
        let voice = self.outbox().voice();
        let (voice, confirmation) = match (verb, request.args.to_lowercase().as_str()) {
            (SessionVerb::Help, _) => return help::help(request),
            (SessionVerb::Rules, _) => return help::rules(request),
            (SessionVerb::Quit, _) => {
                self.has_quit = true;
                request.ok();
                self.client.dismiss("quit");
                return Ok(());
            }
            (SessionVerb::Ping, _) => (voice, WORDING.msg("pong")),
            (SessionVerb::Mode, "text") => {
                (Voice { mode: Mode::Text, ..voice }, WORDING.msg("mode-set"))
            }
            (SessionVerb::Mode, "bot") => {
                (Voice { mode: Mode::Bot, ..voice }, WORDING.msg("mode-set"))
            }
            (SessionVerb::Mode, "json") => {
                (Voice { mode: Mode::Json, ..voice }, WORDING.msg("mode-set"))
            }
            (SessionVerb::Color, "on") => {
                (Voice { colour: true, ..voice }, WORDING.msg("colour-on"))
            }
            (SessionVerb::Color, "off") => {
                (Voice { colour: false, ..voice }, WORDING.msg("colour-off"))
            }
            (SessionVerb::Lang, code) => {
                let lang = Lang::parse(code).ok_or_else(|| request.command.misused())?;
                (Voice { lang, ..voice }, WORDING.msg("lang-set"))
            }
            (SessionVerb::Mode | SessionVerb::Color, _) => return Err(request.command.misused()),
        };
        request.reply(|page| {
            page.voice = voice;
            page.line(&request.ok_line().reads(confirmation));
        });
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.end();
    }
}
