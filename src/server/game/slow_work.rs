//! The slow work of house bots and the coach, on the pools.

use std::sync::Arc;
use std::time::Duration;

use super::link::{GameLink, ToGame};
use crate::engine::{Advice, Play, Thought, Viewer};
use crate::server::WORDING;
use crate::server::hub::Hub;
use crate::server::listing::header;
use crate::server::pool::{Payer, Unfinished};
use crate::server::reply::Answer;
use crate::table::{Heading, Input, Question, Stopped};
use crate::wire::Line;

/// The thought is dropped if the game has stopped or paused by the time that its turn comes.
pub fn ask_house(
    hub: &Arc<Hub>,
    link: GameLink,
    payer: Payer,
    pace: Duration,
    question: Question,
    thought: Thought,
) {
    let shared = hub.shared.clone();
    hub.shared.tasks.spawn(async move {
        if !pace.is_zero() {
            tokio::time::sleep(pace).await;
        }
        let is_wanted = || link.glance().is_some_and(|table| table.is_running);
        link.tell(ToGame::Input(
            match shared.house_pool.run(payer, is_wanted, thought.think).await {
                Ok(decision) => Input::Decided(question, decision),
                Err(Unfinished::Unwanted) => Input::Unanswered,
                Err(Unfinished::Panicked) => Input::Stop(Stopped::Fault),
            },
        ));
    });
}

/// Answers `WHY` a step at a time, so that others get their turn in between.
pub fn coach(
    hub: &Arc<Hub>,
    play: &dyn Play,
    heading: &Heading,
    viewer: Viewer,
    args: &str,
    is_playing: bool,
) -> Answer {
    let coaching = play.coaching(viewer, args, &heading.cast);
    // A player whose clock is running does not queue behind reviews of finished games.
    let kind = format!("{} {is_playing}", heading.kind_of_work());
    hub.answer_with(async move |hub, client| {
        let Advice { mut steps, title } = hub.think_for(&client, &kind, coaching).await??;
        let mut rows = Vec::new();
        while let (Some(row), rest) =
            hub.think_for(&client, &kind, || (steps.next(), steps)).await?
        {
            rows.extend(row);
            steps = rest;
        }
        let title = title.map(|title| title.with("count", rows.len()));
        let ok = title.into_iter().fold(header(rows.len(), None), Line::reads);
        Ok(Answer::lines(ok, move |page| {
            rows.iter().for_each(|row| page.line(row));
            page.say(WORDING.msg("why-next").with("playing", is_playing));
        }))
    })
}
