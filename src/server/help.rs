//! `HELP`.

use super::WORDING;
use super::command_row::Who;
use super::command_table::{self, TABLE};
use super::listing::as_rows;
use super::reply::Handled;
use crate::games;
use crate::wire::{ErrorCode, Msg, Value, Voice};

/// `work` is what the asker's class is set.
pub fn help(topic: &str, voice: Voice, work: Vec<Msg>) -> Handled {
    let text = match command_table::find(topic) {
        Some(entry) => entry.help.clone(),
        None if topic.is_empty() => {
            let is_move = |verb: &&str| command_table::game_verbs().any(|it| it.name == *verb);
            let moves = Value::list(TABLE.iter().map(|entry| entry.verb).filter(is_move));
            let games = Value::list(games::menu().map(|game| game.about().name));
            let summary =
                if voice.offline { WORDING.msg("help-offline") } else { WORDING.msg("help") };
            [vec![summary.with("games", games).with("moves", moves)], work].concat()
        }
        None if topic.eq_ignore_ascii_case("desk") => {
            let desk = TABLE.iter().filter(|entry| entry.who == Who::Teacher);
            desk.flat_map(|entry| entry.help.clone()).collect()
        }
        None => {
            return Err(ErrorCode::BadArgument.because(command_table::bare(topic).unknown.why));
        }
    };
    Ok(as_rows(text, voice))
}
