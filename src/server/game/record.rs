//! A finished game as the records take it.

use crate::engine::SeatResult;
use crate::store::{self, FinishedGame, FinishedSeat};
use crate::table::{Player, Review};

/// None for a game that was called off, and for an exercise.
pub fn of(review: &mut Review) -> Option<FinishedGame> {
    let (heading, story) = (&review.heading, review.play.take_story());
    let plan = &heading.plan;
    let seat = |(player, &result): (&Player, &SeatResult)| FinishedSeat {
        name: player.name.shown().clone(),
        player: player.name.is_chosen().then(|| player.name.player().to_owned()),
        kind: player.kind,
        team: player.team,
        result,
    };
    Some(FinishedGame {
        finished_at: store::now(),
        game: plan.about.name,
        ranking: plan.about.ranking?,
        variant: plan.terms.variant.clone(),
        table: heading.name.clone(),
        options: plan.spell(|_| true),
        practice: plan.terms.practice,
        rated: heading.unrated.is_none(),
        private: plan.private,
        tournament: heading.tournament().map(|(id, _)| id),
        seats: heading.players.iter().zip(&review.outcome.as_ref()?.seats).map(seat).collect(),
        story,
    })
}
