//! The welcome, the menu, `HELP` and `RULES`.

use super::commands::{self, COMMANDS, Route};
use super::request::Request;
use super::{WORDING, joining};
use crate::games;
use crate::wire::{Line, Msg, Page, Refusal, Value};

/// The first line of every connection.
pub const GREETING: &[u8] = b"RECESS 1\r\n";

pub fn welcome(has_roster: bool, page: &mut Page<'_>) {
    if page.voice.offline {
        return page.say(WORDING.msg("welcome-offline"));
    }
    page.verbatim(GREETING);
    page.say(WORDING.msg("welcome").with("roster", has_roster));
    list_games(page);
    page.gap();
    page.say(WORDING.msg("welcome-more"));
    page.stress(WORDING.msg("welcome-next").with("roster", has_roster));
}

pub fn menu(page: &mut Page<'_>) {
    page.stress(WORDING.msg("menu"));
    list_games(page);
}

fn list_games(page: &mut Page<'_>) {
    for about in games::menu().map(|game| game.about()) {
        page.row(&format!(
            "    JOIN {:<12} {}",
            about.name,
            page.words(about.wording.msg("blurb"))
        ));
    }
}

pub fn help(request: &Request) -> Result<(), Refusal> {
    let topic = commands::split(&request.args).0;
    if games::find(topic).is_some() {
        return rules(request);
    }
    let names = |wanted: fn(Route) -> bool| {
        Value::list(
            COMMANDS.iter().filter(|command| wanted(command.route)).map(|command| command.name),
        )
    };
    let text = match commands::find(topic) {
        Some(command) => command.help.clone(),
        None if topic.is_empty() => {
            let moves =
                names(|route| matches!(route, Route::Table(commands::TableVerb::Play { .. })));
            let games = Value::list(games::menu().map(|game| game.about().name));
            let summary = if request.client.outbox.voice().offline {
                WORDING.msg("help-offline")
            } else {
                WORDING.msg("help")
            };
            vec![summary.with("games", games).with("moves", moves)]
        }
        None if topic.eq_ignore_ascii_case("desk") => desk_help().collect(),
        None => {
            return Err(Refusal {
                code: crate::wire::ErrorCode::BadArgument,
                ..commands::unknown(topic)
            });
        }
    };
    send_text(request, text);
    Ok(())
}

pub fn desk_help() -> impl Iterator<Item = Msg> {
    let desk = COMMANDS.iter().filter(|command| matches!(command.route, Route::Desk(_)));
    desk.flat_map(|command| command.help.clone())
}

/// `RULES game` is the rules, and `RULES game options` the options: together they overflow a screen.
pub fn rules(request: &Request) -> Result<(), Refusal> {
    let (game, more) = commands::split(&request.args);
    let about = joining::find_game(game, "RULES")?.about();
    let text = if more.is_empty() {
        vec![about.wording.msg("rules"), WORDING.msg("rules-next").with("game", about.name)]
    } else {
        vec![about.wording.msg("options"), WORDING.msg("common-options").with("game", about.name)]
    };
    send_text(request, text);
    Ok(())
}

/// A listing of `TEXT` rows for a program, and paragraphs for a person.
fn send_text(request: &Request, text: Vec<Msg>) {
    request.reply(|page| {
        if page.is_text() {
            return text.into_iter().for_each(|msg| page.say(msg));
        }
        let whole = text.into_iter().map(|msg| page.words(msg)).collect::<Vec<_>>().join("\n");
        page.line(&request.ok_line().with("rows", whole.lines().count()));
        whole.lines().for_each(|row| page.line(&Line::new("TEXT").quoting(String::new(), row)));
    });
}
