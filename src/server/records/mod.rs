//! The commands that read the records. Each runs as a task of its own, so none holds up play.

mod history;
mod leaderboard;
mod replay;
mod stats;

use std::sync::Arc;

pub use self::replay::{names_a_game, review};
use super::command_row::{Row, Who, row};
use super::hub::Hub;
use super::reply::Answer;
use crate::classes::Class;
use crate::players::names::Name;
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();

pub const COMMANDS: &[Row<Command>] = &[
    row("TOP", Who::Anyone, "help-top", |args| leaderboard::parse(args).map(Command::Top)),
    row("STATS", Who::Anyone, "help-stats", |args| stats::parse(args).map(Command::Stats)),
    row("HISTORY", Who::Anyone, "help-history", |it| history::parse(it).map(Command::History)),
    row("REPLAY", Who::Anyone, "help-replay", |it| replay::parse(it).map(Command::Replay)),
];

pub enum Command {
    Top(Box<leaderboard::Top>),
    Stats(Option<String>),
    History(history::History),
    Replay(replay::Replay),
    /// `WHY` with an `id`. Its row is with the game's commands.
    Why(String),
}

/// `sealed` is a tournament and its round, whose games may not be shown yet.
pub fn answer(
    hub: &Arc<Hub>,
    class: Arc<Class>,
    name: Name,
    sealed: Option<(i64, u32)>,
    command: Command,
) -> Answer {
    hub.answer_with(async move |hub, client| match command {
        Command::Top(top) => leaderboard::top(&hub, *top, client.kind()).await,
        Command::Stats(whose) => {
            stats::stats(&hub, whose.map_or(name, |it| class.name_for(&it))).await
        }
        Command::History(asked) => history::history(&hub, asked, name, sealed).await,
        Command::Replay(asked) => replay::replay(&hub, asked, &client, sealed).await,
        Command::Why(args) => replay::why(&hub, &args, name, &client, sealed).await,
    })
}
