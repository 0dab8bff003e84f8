//! The commands that the lobby answers. A handler checks and replies, and sees the [`Lobby`] only
//! through its methods and the functions of `state`.

mod assign;
mod between_games;
mod class;
pub mod desk;
mod forget;
mod join;
mod keys;
mod lists;
mod name;
mod rename;
mod resume;
mod transfer;
mod watch;

use std::sync::Arc;

use super::WORDING;
use super::state::{Lobby, Member, web_pages};
use super::tournament::{Tournament, standings};
use crate::engine::Channel;
use crate::players::keys::Key;
use crate::server::command_row::Who::{Anyone, Players};
use crate::server::command_row::{Row, required, row};
use crate::server::listing::Paging;
use crate::server::menu::welcome;
use crate::server::reply::{Answer, Handled};
use crate::server::rules::RulesTopic;
use crate::server::words::WordsQuery;
use crate::server::{game, records};
use crate::table::join_request::JoinRequest;
use crate::wire::Line;

pub const COMMANDS: &[Row<Command>] = &[
    row("JOIN", Players, "help-join", |args| {
        Ok(Command::Join(JoinRequest::parse(args, "JOIN")?.into()))
    }),
    row("START", Anyone, "help-start", |_| Ok(Command::Start)),
    row("AGAIN", Anyone, "help-again", |_| Ok(Command::Again)),
    row("LEAVE", Anyone, "help-leave", |_| Ok(Command::Leave)),
    row("SAY", Players, "help-say", |args| Ok(Command::Say(Channel::Table, required(args)?))),
    row("TEAM", Players, "help-team", |args| Ok(Command::Say(Channel::Team, required(args)?))),
    row("NAME", Players, "help-name", |args| required(args).map(Command::Name)),
    row("CLAIM", Anyone, "help-claim", |_| Ok(Command::Claim)),
    row("RESUME", Anyone, "help-resume", |args| {
        Ok(if args.is_empty() { Command::ResumeByName } else { Command::Resume(Key::parse(args)) })
    }),
    row("TABLES", Anyone, "help-tables", |args| Ok(Command::Tables(Paging::parse(args)?))),
    row("WHO", Anyone, "help-who", |args| Ok(Command::Who(Paging::parse(args)?))),
    row("WATCH", Anyone, "help-watch", |args| required(args).map(Command::Watch)),
    row("STANDINGS", Anyone, "help-standings", |args| Ok(Command::Standings(Paging::parse(args)?))),
    row("WORDS", Anyone, "help-words", |args| Ok(Command::Words(WordsQuery::parse(args)?))),
    row("ADMIN", Anyone, "help-admin", |args| required(args).map(Command::Admin)),
];

pub enum Command {
    Join(Arc<JoinRequest>),
    Start,
    Again,
    Leave,
    Say(Channel, String),
    Name(String),
    Claim,
    Resume(Option<Key>),
    ResumeByName,
    Tables(Paging),
    Who(Paging),
    Watch(String),
    Standings(Paging),
    Words(WordsQuery),
    Admin(String),
    Rules(Box<RulesTopic>),
    Welcome,
    /// With its line, for the log.
    Desk(desk::Command, String),
    Records(records::Command),
    Game(game::Command),
}

pub(super) fn answer(lobby: &mut Lobby, member: &Member, command: Command) -> Handled {
    if let Command::Tables(_)
    | Command::Who(_)
    | Command::Watch(_)
    | Command::Standings(_)
    | Command::Records(_) = command
    {
        lobby.check_inside(member)?;
    }
    match command {
        Command::Join(request) => join::join(lobby, member, request),
        Command::Start => join::start_now(lobby, member),
        Command::Again => join::again(lobby, member),
        Command::Leave => between_games::leave(lobby, member),
        Command::Say(channel, text) => between_games::say(lobby, member, channel, text),
        Command::Name(typed) => name::take_name(lobby, member, &typed),
        Command::Claim => keys::claim(lobby, member),
        Command::Resume(token) => resume::resume(lobby, member, token),
        Command::ResumeByName => resume::resume_by_name(lobby, member),
        Command::Tables(paging) => Ok(lists::list_tables(lobby, paging)),
        Command::Who(paging) => Ok(lists::list_players(lobby, member, paging)),
        Command::Watch(table) => watch::watch(lobby, member, &table),
        Command::Standings(paging) => Ok(standings::list(lobby.standings(), paging)),
        Command::Rules(topic) => between_games::rules(lobby, member, *topic),
        Command::Words(query) => between_games::words(lobby, member, query),
        Command::Welcome => {
            let has_roster = lobby.school().has_a_list();
            Ok(Answer::lines(Line::ok(), move |page| welcome(has_roster, None, page)))
        }
        Command::Admin(typed) => desk::open(lobby, member, &typed),
        Command::Desk(command, typed) => {
            let is_action = !matches!(command, desk::Command::Class(_));
            let typed =
                if let desk::Command::Forget(_) = command { "FORGET".into() } else { typed };
            let answer = desk::answer(lobby, member, command)?;
            if is_action {
                let action = WORDING.msg("log-desk").with("command", typed);
                tracing::info!(
                    class = lobby.class().name,
                    by = member.name.shown(),
                    "{}",
                    action.for_window()
                );
                web_pages::tell_all_rooms(lobby);
            }
            Ok(answer)
        }
        Command::Records(command) => {
            let sealed = lobby.tournament().and_then(Tournament::sealed_round);
            Ok(records::answer(
                lobby.hub(),
                lobby.class().clone(),
                member.name.clone(),
                sealed,
                command,
            ))
        }
        Command::Game(command) => between_games::for_game(lobby, member, command),
    }
}
