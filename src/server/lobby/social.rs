//! Life between games: looking around, chatting, and the table commands with no game to go to.

use super::member::{Member, Place};
use super::running::back_in_lobby;
use super::{Lobby, WORDING};
use crate::engine::{Channel, Plan};
use crate::server::client::Via;
use crate::server::commands::{self, TableVerb};
use crate::server::listing::{Listing, Paging};
use crate::server::request::{Request, fault};
use crate::server::table::{TableId, ToTable, chat_line, coach};
use crate::server::{Key, Name, rate};
use crate::wire::{ErrorCode, Line, Refusal};

impl Lobby {
    pub(super) fn away_from_table(
        &mut self,
        verb: TableVerb,
        request: &Request,
        place: Place,
    ) -> Result<(), Refusal> {
        if let Some(table) = place.game() {
            // The client was seated while this was on its way.
            self.forward(table, ToTable::Request(request.clone()));
            return Ok(());
        }
        let why =
            if self.is_in_tournament(request.client.id) { "stay-for-round" } else { "not-in-game" };
        let not_in_game =
            || ErrorCode::NotNow.because(WORDING.msg(why).with("place", place.word()));
        match (verb, place) {
            (TableVerb::Look, _) => self.look_around(request, place),
            (TableVerb::Leave, Place::Waiting(table)) => {
                request.reply(|page| {
                    page.line(&request.ok_line());
                    back_in_lobby(page);
                });
                self.stop_waiting(table, request.client.id);
            }
            (TableVerb::Leave, _) if self.sit_out(request) => {}
            (TableVerb::Why, _) => {
                let (review, viewer) =
                    self.member(request)?.last_game.clone().ok_or_else(not_in_game)?;
                coach(
                    &self.hub,
                    review.play.coaching(viewer, &request.args, &review.heading.cast),
                    request.clone(),
                );
            }
            (TableVerb::Chat(Channel::Table), _) => self.chat(request, place)?,
            (TableVerb::Play { is_wish: true }, Place::Waiting(table)) => {
                self.note_wish(request, table)?
            }
            (TableVerb::Bare, _) => return Err(stray_line(request, not_in_game())),
            _ => return Err(not_in_game()),
        }
        Ok(())
    }

    fn look_around(&self, request: &Request, place: Place) {
        let name = request.client.name();
        request.reply(|page| {
            page.line(&request.ok_line());
            match place {
                Place::Waiting(table) => {
                    self.waiting.get(&table).iter().for_each(|it| page.line(&it.news()))
                }
                _ => {
                    page.say(WORDING.msg("in-lobby").with("name", name.shown()));
                }
            }
        });
        self.say_what_next(request.client.id);
    }

    fn chat(&mut self, request: &Request, place: Place) -> Result<(), Refusal> {
        self.check_welcome(self.members.get(&request.client.id).ok_or_else(fault)?)?;
        if place == Place::Lobby {
            self.lobby_chat.spend(&rate::LOBBY_CHAT)?;
        }
        request.ok();
        let line = chat_line(Channel::Table, request.client.name().shown(), &request.args);
        self.tell_members(line, |member| member.place == place && member.client.via != Via::Screen);
        Ok(())
    }

    fn note_wish(&mut self, request: &Request, table: TableId) -> Result<(), Refusal> {
        let (table, verb) = (self.waiting.get_mut(&table).ok_or_else(fault)?, request.command.name);
        if table.plan.about.verbs.iter().all(|known| known.name != verb) {
            return Err(
                ErrorCode::NotNow.because(WORDING.msg("not-in-game").with("place", "waiting"))
            );
        }
        table.joining.game.check_wish(verb, &request.args)?;
        for player in
            table.players.iter_mut().filter(|player| player.client.id == request.client.id)
        {
            player.wish = Some((verb, request.args.clone()));
        }
        request.confirm(WORDING.msg("wish-noted"));
        Ok(())
    }

    pub(super) fn list_tables(&self, request: &Request) -> Result<(), Refusal> {
        let paging = Paging::of(request)?;
        let waiting = self.waiting.values().filter(|table| !table.plan.private);
        let running =
            self.running.values().map(|table| &table.heading).filter(|it| !it.plan.private);
        let waiting = waiting.map(|table| (table.line(), &table.plan));
        let running = running.map(|heading| (heading.table_line(0), &heading.plan));
        let row = |(line, plan): (Line, &Plan)| {
            let unusual = plan.spell(|setting| !setting.is_default && !setting.hidden);
            line.reads(WORDING.msg("tables-row").with("options", unusual))
        };
        let listing = Listing::new(
            WORDING.msg("tables-heading"),
            WORDING.msg("tables-empty"),
            WORDING.msg("tables-next"),
        );
        listing.send(request, paging, paging.cut(waiting.chain(running)).map(row).collect());
        Ok(())
    }

    pub(super) fn list_players(&self, request: &Request) -> Result<(), Refusal> {
        let paging = Paging::of(request)?;
        let players = self.members.values().filter(|member| member.client.via != Via::Screen);
        let row = |member| self.player_line("PLAYER", member, false).reads(WORDING.msg("who-row"));
        let listing = Listing::new(
            WORDING.msg("who-heading"),
            WORDING.msg("who-empty"),
            WORDING.msg("who-next"),
        );
        listing.send(request, paging, paging.cut(players).map(row).collect());
        Ok(())
    }

    pub(super) fn player_line(
        &self,
        keyword: &'static str,
        member: &Member,
        sees_private: bool,
    ) -> Line {
        let table = match member.place {
            Place::Waiting(id) => self.waiting.get(&id).map(|table| (&table.name, &table.plan)),
            place => place
                .game()
                .and_then(|id| self.running.get(&id))
                .map(|it| (&it.heading.name, &it.heading.plan)),
        };
        Line::new(keyword)
            .with("name", member.client.name().shown())
            .with("kind", member.client.kind().word())
            .with("state", member.place.word())
            .with("game", table.map(|(_, plan)| plan.about.name))
            .with(
                "table",
                table.filter(|(_, plan)| sees_private || !plan.private).map(|(name, _)| name),
            )
    }
}

/// What to say to a person outside a game whose line is no command.
fn stray_line(request: &Request, not_in_game: Refusal) -> Refusal {
    let line = &request.args;
    let could_be_name = !request.client.name().is_chosen() && Name::choose(line).is_ok();
    let game = crate::wire::closest(
        commands::split(line).0,
        crate::games::menu().map(|game| game.about().name),
    );
    let meant = commands::meant_by(line);
    let advise = |id| {
        ErrorCode::UnknownCommand.because(WORDING.msg(id).with("name", line).with("meant", meant))
    };
    match game {
        _ if line.contains('-') && Key::parse(line).is_some() => advise("maybe-code"),
        _ if meant.is_some() && could_be_name => advise("maybe-name-or-verb"),
        _ if meant.is_some() => commands::unknown(line),
        Some(game) => {
            ErrorCode::UnknownCommand.because(WORDING.msg("maybe-game").with("game", game))
        }
        None if line.chars().take(2).any(|c| c.is_ascii_digit()) => not_in_game,
        None if could_be_name && request.client.via != Via::Console => advise("maybe-name"),
        None if request.client.state().is_asked_again => advise("play-again"),
        None => commands::unknown(line),
    }
}
