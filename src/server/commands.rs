//! The command table. It drives dispatch, `HELP`, and the test that PROTOCOL.md lists every verb.

use std::sync::LazyLock;

use super::WORDING;
use crate::engine::Channel;
use crate::games::GAMES;
use crate::wire::{ErrorCode, Msg, Refusal, closest};

pub struct Command {
    pub name: &'static str,
    pub route: Route,
    /// One for each meaning, since games may share a verb.
    pub help: Vec<Msg>,
}

/// Who answers a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Session(SessionVerb),
    Records(RecordsVerb),
    Lobby(LobbyVerb),
    /// The lobby, for a teacher.
    Desk(DeskVerb),
    /// The client's game, or the lobby if there is none.
    Table(TableVerb),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionVerb {
    Help,
    Rules,
    Mode,
    Lang,
    Color,
    Ping,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsVerb {
    Top,
    Stats,
    History,
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyVerb {
    Join,
    Again,
    Start,
    Name,
    Claim,
    Resume,
    Tables,
    Who,
    Watch,
    Standings,
    Admin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeskVerb {
    Class,
    Announce,
    Pause,
    Continue,
    Mute,
    Unmute,
    Secrets,
    Rename,
    Kick,
    Door,
    Close,
    Erase,
    Reset,
    Tournament,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableVerb {
    Look,
    Leave,
    Why,
    Chat(Channel),
    /// One of a game's own verbs.
    Play {
        is_wish: bool,
    },
    /// A person's line with no verb, which the game may understand.
    Bare,
}

const CORE: &[(&str, Route, &str)] = &[
    ("JOIN", Route::Lobby(LobbyVerb::Join), "help-join"),
    ("START", Route::Lobby(LobbyVerb::Start), "help-start"),
    ("AGAIN", Route::Lobby(LobbyVerb::Again), "help-again"),
    ("LOOK", Route::Table(TableVerb::Look), "help-look"),
    ("LEAVE", Route::Table(TableVerb::Leave), "help-leave"),
    ("WHY", Route::Table(TableVerb::Why), "help-why"),
    ("SAY", Route::Table(TableVerb::Chat(Channel::Table)), "help-say"),
    ("TEAM", Route::Table(TableVerb::Chat(Channel::Team)), "help-team"),
    ("NAME", Route::Lobby(LobbyVerb::Name), "help-name"),
    ("CLAIM", Route::Lobby(LobbyVerb::Claim), "help-claim"),
    ("RESUME", Route::Lobby(LobbyVerb::Resume), "help-resume"),
    ("TABLES", Route::Lobby(LobbyVerb::Tables), "help-tables"),
    ("WHO", Route::Lobby(LobbyVerb::Who), "help-who"),
    ("WATCH", Route::Lobby(LobbyVerb::Watch), "help-watch"),
    ("STANDINGS", Route::Lobby(LobbyVerb::Standings), "help-standings"),
    ("TOP", Route::Records(RecordsVerb::Top), "help-top"),
    ("STATS", Route::Records(RecordsVerb::Stats), "help-stats"),
    ("HISTORY", Route::Records(RecordsVerb::History), "help-history"),
    ("REPLAY", Route::Records(RecordsVerb::Replay), "help-replay"),
    ("HELP", Route::Session(SessionVerb::Help), "help-help"),
    ("RULES", Route::Session(SessionVerb::Rules), "help-rules"),
    ("MODE", Route::Session(SessionVerb::Mode), "help-mode"),
    ("LANG", Route::Session(SessionVerb::Lang), "help-lang"),
    ("COLOR", Route::Session(SessionVerb::Color), "help-color"),
    ("PING", Route::Session(SessionVerb::Ping), "help-ping"),
    ("QUIT", Route::Session(SessionVerb::Quit), "help-quit"),
    ("ADMIN", Route::Lobby(LobbyVerb::Admin), "help-admin"),
    ("CLASS", Route::Desk(DeskVerb::Class), "help-class"),
    ("ANNOUNCE", Route::Desk(DeskVerb::Announce), "help-announce"),
    ("PAUSE", Route::Desk(DeskVerb::Pause), "help-pause"),
    ("CONTINUE", Route::Desk(DeskVerb::Continue), "help-continue"),
    ("TOURNAMENT", Route::Desk(DeskVerb::Tournament), "help-tournament"),
    ("MUTE", Route::Desk(DeskVerb::Mute), "help-mute"),
    ("UNMUTE", Route::Desk(DeskVerb::Unmute), "help-unmute"),
    ("SECRETS", Route::Desk(DeskVerb::Secrets), "help-secrets"),
    ("RENAME", Route::Desk(DeskVerb::Rename), "help-rename"),
    ("KICK", Route::Desk(DeskVerb::Kick), "help-kick"),
    ("DOOR", Route::Desk(DeskVerb::Door), "help-door"),
    ("CLOSE", Route::Desk(DeskVerb::Close), "help-close"),
    ("ERASE", Route::Desk(DeskVerb::Erase), "help-erase"),
    ("RESET", Route::Desk(DeskVerb::Reset), "help-reset"),
];

/// What people type when they have not read the list.
const ALIASES: &[(&str, &str)] = &[("?", "HELP"), ("AIUTO", "HELP"), ("COLOUR", "COLOR")];
/// These are only suggested, since each could also be a word in a game.
const SYNONYMS: &[(&str, &str)] = &[
    ("exit", "QUIT"),
    ("bye", "QUIT"),
    ("esci", "QUIT"),
    ("play", "JOIN"),
    ("gioca", "JOIN"),
    ("nome", "NAME"),
    ("regole", "RULES"),
    ("done", "READY"),
    ("fatto", "READY"),
    ("finito", "READY"),
];

/// The games' verbs come first, since they are most of the traffic.
pub static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let mut commands: Vec<Command> = Vec::new();
    for about in GAMES.iter().map(|game| game.about()) {
        for verb in about.verbs {
            let (route, help) = (
                Route::Table(TableVerb::Play { is_wish: verb.is_wish }),
                about.wording.msg(verb.help),
            );
            match commands.iter_mut().find(|command| command.name == verb.name) {
                Some(shared) => shared.help.push(help),
                None => commands.push(Command { name: verb.name, route, help: vec![help] }),
            }
        }
    }
    commands.extend(CORE.iter().map(|&(name, route, help)| Command {
        name,
        route,
        help: vec![WORDING.msg(help)],
    }));
    commands
});

pub static BARE: Command =
    Command { name: "", route: Route::Table(TableVerb::Bare), help: Vec::new() };

pub fn find(verb: &str) -> Option<&'static Command> {
    let named =
        |name: &str| COMMANDS.iter().find(|command| command.name.eq_ignore_ascii_case(name));
    named(verb)
        .or_else(|| named(ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(verb))?.1))
}

/// A line's verb and its arguments.
pub fn split(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

/// The verb that `line` most likely begins with a slip for.
pub fn meant_by(line: &str) -> Option<&'static str> {
    let public = COMMANDS.iter().filter(|command| !matches!(command.route, Route::Desk(_)));
    let word = split(line).0;
    let synonym = SYNONYMS.iter().find(|(synonym, _)| synonym.eq_ignore_ascii_case(word));
    synonym.map(|&(_, verb)| verb).or_else(|| closest(word, public.map(|command| command.name)))
}

pub fn unknown(line: &str) -> Refusal {
    if let Some(command) = find(line) {
        return command.misused();
    }
    let why = match meant_by(line) {
        Some(meant) => WORDING.msg("unknown-typo").with("meant", meant),
        None => WORDING.msg("unknown"),
    };
    ErrorCode::UnknownCommand.because(why.with("word", excerpt(split(line).0)))
}

/// As much of a player's input as a refusal repeats.
pub fn excerpt(text: &str) -> String {
    text.chars().take(32).collect()
}

impl Command {
    /// It is no command without arguments, and an everyday word that a game may be waiting for.
    pub fn is_also_a_word(&self) -> bool {
        ["DOOR", "WATCH", "TOP", "TEAM", "NAME", "COLOR", "KICK", "CLOSE", "MUTE"]
            .contains(&self.name)
    }

    /// For arguments that make no sense: the command's own help says what would.
    pub fn misused(&self) -> Refusal {
        ErrorCode::BadArgument
            .because(WORDING.msg("misused").with("help", self.help.first().cloned()))
    }
}
