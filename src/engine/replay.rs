//! Playing a stored game back.

use std::sync::Arc;

use anyhow::anyhow;

use super::play::{Match, Reader};
use super::story::{Input, Story};
use super::{Cast, Game, Materials, Play, Viewer};
use crate::wire::Page;

/// A stored game, ready to be played back.
pub trait Archived: Send {
    /// Writes every event on `page`, and returns the game as it ended.
    fn play_back(
        self: Box<Self>,
        viewer: Viewer,
        cast: &Cast,
        page: &mut Page<'_>,
    ) -> Box<dyn Play>;
}

pub(super) fn load<G: Game>(text: &str) -> serde_json::Result<Box<dyn Archived>> {
    Ok(Box::new(StoryOf::<G>(serde_json::from_str(text)?)))
}

pub(super) fn restore<G: Game>(
    story: &str,
    later: &str,
    materials: &Arc<Materials>,
) -> anyhow::Result<Box<dyn Play>> {
    let Story { seats, house, house_seed, setup, mut inputs } = serde_json::from_str(story)?;
    for input in serde_json::Deserializer::from_str(later).into_iter() {
        inputs.push(input?);
    }
    let mut game = Match::<G>::new(setup, seats, house, materials.clone(), house_seed);
    for input in inputs {
        match input {
            Input::Act(now, seat, action) => game
                .apply(now, seat, action)
                .map_err(|why| anyhow!("a move is refused: {why:?}"))?,
            Input::Signal(now, signal) => game.signal(now, signal),
        }
    }
    game.publish(&Cast::default(), &mut []);
    Ok(Box::new(game))
}

struct StoryOf<G: Game>(Story<G::Setup, G::Action>);

impl<G: Game> Archived for StoryOf<G> {
    fn play_back(
        self: Box<Self>,
        viewer: Viewer,
        cast: &Cast,
        page: &mut Page<'_>,
    ) -> Box<dyn Play> {
        let Story { seats, house, setup, inputs, .. } = self.0;
        let mut game = Match::<G>::new(setup, seats, house, Default::default(), 0);
        let mut reader = [Reader::new(viewer, page.voice)];
        game.publish(cast, &mut reader);
        for input in inputs {
            match input {
                // Only accepted actions were stored.
                Input::Act(now, seat, action) => drop(game.apply(now, seat, action)),
                Input::Signal(now, signal) => game.signal(now, signal),
            }
            game.publish(cast, &mut reader);
        }
        page.verbatim(&reader[0].draft.bytes);
        Box::new(game)
    }
}
