//! `HELP` and `RULES`.

use super::WORDING;
use super::command::Who;
use super::commands::{self, TABLE};
use super::reply::{Answer, Handled};
use crate::engine::About;
use crate::games;
use crate::wire::{ErrorCode, Line, Mode, Msg, Refusal, Value, Voice};

pub fn help(topic: &str, voice: Voice) -> Handled {
    let text = match commands::find(topic) {
        Some(entry) => entry.help.clone(),
        None if topic.is_empty() => {
            let is_move = |verb: &&str| commands::game_verbs().any(|it| it.name == *verb);
            let moves = Value::list(TABLE.iter().map(|entry| entry.verb).filter(is_move));
            let games = Value::list(games::menu().map(|game| game.about().name));
            let summary =
                if voice.offline { WORDING.msg("help-offline") } else { WORDING.msg("help") };
            vec![summary.with("games", games).with("moves", moves)]
        }
        None if topic.eq_ignore_ascii_case("desk") => {
            let desk = TABLE.iter().filter(|entry| entry.who == Who::Teacher);
            desk.flat_map(|entry| entry.help.clone()).collect()
        }
        None => {
            return Err(Refusal { code: ErrorCode::BadArgument, ..commands::bare(topic).unknown });
        }
    };
    Ok(as_rows(text, voice))
}

/// The rules, or else the options: together they overflow a screen.
pub fn rules(game: &About, options: bool, voice: Voice) -> Answer {
    let (text, next) = if options {
        (game.wording.msg("options"), WORDING.msg("common-options"))
    } else {
        (game.wording.msg("rules"), WORDING.msg("rules-next"))
    };
    as_rows(vec![text, next.with("game", game.name)], voice)
}

/// A listing of `TEXT` rows for a program, and paragraphs for a person.
fn as_rows(text: Vec<Msg>, voice: Voice) -> Answer {
    if voice.mode == Mode::Text {
        return Answer::lines(Line::ok(), |page| text.into_iter().for_each(|msg| page.say(msg)));
    }
    let whole = text.iter().map(|msg| msg.in_lang(voice.lang)).collect::<Vec<_>>().join("\n");
    Answer::lines(Line::ok().with("rows", whole.lines().count()), move |page| {
        whole.lines().for_each(|row| page.line(&Line::new("TEXT").quoting(String::new(), row)));
    })
}
