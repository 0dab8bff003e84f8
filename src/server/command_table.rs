//! The command table, gathered from all who answer. It drives dispatch, `HELP`, and the test that
//! PROTOCOL.md lists every verb.

use std::sync::LazyLock;

use super::command_row::{BareLine, Parsed, Row, Who, one_of, row, split};
use super::rules::RulesTopic;
use super::{WORDING, game, lobby, records};
use crate::engine::VerbInfo;
use crate::games::{self, GAMES};
use crate::wire::{ErrorCode, Lang, Mode, Msg, Refusal, closest, excerpt};

/// A command with its arguments read, by who answers it.
pub enum Command {
    Session(SessionCommand),
    Lobby(lobby::Command),
    Game(game::Command),
}

pub enum SessionCommand {
    Help(String),
    Rules(Box<RulesTopic>),
    Mode(Mode),
    /// `MODE terminal`, by which the web page's terminal introduces itself.
    Asides,
    Lang(Lang),
    Color(bool),
    Ping,
    Quit,
}

const SESSION: &[Row<SessionCommand>] = &[
    row("HELP", Who::Anyone, "help-help", |args| match games::find(split(args).0) {
        Some(_) => parse_rules(args),
        None => Ok(SessionCommand::Help(split(args).0.to_owned())),
    }),
    row("RULES", Who::Anyone, "help-rules", parse_rules),
    row("MODE", Who::Anyone, "help-mode", |args| {
        if args == "terminal" {
            return Ok(SessionCommand::Asides);
        }
        let modes =
            [("text", Mode::Text), ("bot", Mode::Bot), ("json", Mode::Json), ("page", Mode::Page)];
        one_of(args, &modes).map(SessionCommand::Mode)
    }),
    row("LANG", Who::Anyone, "help-lang", |it| {
        Lang::parse(it).map(SessionCommand::Lang).ok_or(None)
    }),
    row("COLOR", Who::Anyone, "help-color", |args| {
        one_of(args, &[("on", true), ("off", false)]).map(SessionCommand::Color)
    }),
    row("PING", Who::Anyone, "help-ping", |_| Ok(SessionCommand::Ping)),
    row("QUIT", Who::Anyone, "help-quit", |_| Ok(SessionCommand::Quit)),
];

fn parse_rules(args: &str) -> Parsed<SessionCommand> {
    Ok(SessionCommand::Rules(Box::new(RulesTopic::parse(args)?)))
}

/// What people type when they have not read the list.
const ALIASES: &[(&str, &str)] = &[("?", "HELP"), ("AIUTO", "HELP"), ("COLOUR", "COLOR")];
/// These are only suggested, since each could also be a word in a game.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("QUIT", &["exit", "bye", "esci"]),
    ("JOIN", &["play", "gioca"]),
    ("NAME", &["nome"]),
    ("RULES", &["regole"]),
];
/// No commands without arguments, and everyday words that a game may be waiting for.
const ALSO_WORDS: [&str; 10] =
    ["DOOR", "WATCH", "TOP", "TEAM", "NAME", "COLOR", "KICK", "CLOSE", "MUTE", "WORDS"];

type Parser = Box<dyn Fn(&str) -> Parsed<Command> + Send + Sync>;

pub struct Verb {
    pub verb: &'static str,
    pub who: Who,
    /// One for each meaning, since games may share a verb.
    pub help: Vec<Msg>,
    parser: Parser,
}

/// The games' verbs come first, since they are most of the traffic.
pub static TABLE: LazyLock<Vec<Verb>> = LazyLock::new(|| {
    let mut table: Vec<Verb> = Vec::new();
    for about in GAMES.iter().map(|game| game.about()) {
        for &VerbInfo { name: verb, help, .. } in about.verbs {
            let play =
                move |args: &str| Ok(Command::Game(game::Command::Play(verb, args.to_owned())));
            let help = about.wording.msg(help);
            match table.iter_mut().find(|entry| entry.verb == verb) {
                Some(shared) => shared.help.push(help),
                None => table.push(Verb {
                    verb,
                    who: Who::Anyone,
                    help: vec![help],
                    parser: Box::new(play),
                }),
            }
        }
    }
    table.extend(entries(game::COMMANDS, |it, _, _| match it {
        game::Command::Why(args) if records::names_a_game(&args) => {
            Command::Lobby(lobby::Command::Records(records::Command::Why(args)))
        }
        _ => Command::Game(it),
    }));
    table.extend(entries(lobby::COMMANDS, |it, _, _| Command::Lobby(it)));
    table
        .extend(entries(records::COMMANDS, |it, _, _| Command::Lobby(lobby::Command::Records(it))));
    table.extend(entries(SESSION, |it, _, _| Command::Session(it)));
    table.extend(entries(lobby::DESK_COMMANDS, |it, verb, args| {
        Command::Lobby(lobby::Command::Desk(it, format!("{verb} {args}")))
    }));
    table
});

/// `wrap` also gets the verb and the arguments as they were typed.
fn entries<T>(
    rows: &'static [Row<T>],
    wrap: fn(T, &str, &str) -> Command,
) -> impl Iterator<Item = Verb> {
    rows.iter().map(move |row| Verb {
        verb: row.verb,
        who: row.who,
        help: vec![row.help()],
        parser: Box::new(move |args| (row.parse)(args).map(|it| wrap(it, row.verb, args))),
    })
}

impl Verb {
    pub fn parse(&self, args: &str) -> Result<Command, Refusal> {
        (self.parser)(args).map_err(|refusal| refusal.unwrap_or_else(|| self.misused()))
    }

    pub fn is_also_a_word(&self) -> bool {
        ALSO_WORDS.contains(&self.verb)
    }

    /// For arguments that make no sense: the command's own help says what would.
    fn misused(&self) -> Refusal {
        let why = WORDING.msg("misused").with("help", self.help.first().cloned());
        ErrorCode::BadArgument.because(why)
    }
}

pub fn find(verb: &str) -> Option<&'static Verb> {
    let named = |name: &str| TABLE.iter().find(|entry| entry.verb.eq_ignore_ascii_case(name));
    named(verb)
        .or_else(|| named(ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(verb))?.1))
}

pub fn game_verbs() -> impl Iterator<Item = &'static VerbInfo> {
    GAMES.iter().flat_map(|game| game.about().verbs)
}

/// All that can be said of a line that begins with no verb, without knowing where it was typed.
pub fn bare(line: &str) -> BareLine {
    let word = split(line).0;
    let synonyms = SYNONYMS.iter().copied().chain(game_verbs().map(|it| (it.name, it.synonyms)));
    let mut synonyms =
        synonyms.filter(|(_, all)| all.iter().any(|it| it.eq_ignore_ascii_case(word)));
    let public = TABLE.iter().filter(|entry| entry.who != Who::Teacher).map(|entry| entry.verb);
    let meant = synonyms.next().map(|(verb, _)| verb).or_else(|| closest(word, public));
    let why = match meant {
        Some(meant) => WORDING.msg("unknown-typo").with("meant", meant),
        None => WORDING.msg("unknown"),
    };
    let unknown = ErrorCode::UnknownCommand.because(why.with("word", excerpt(word)));
    BareLine { text: line.to_owned(), meant, unknown: find(line).map_or(unknown, Verb::misused) }
}
