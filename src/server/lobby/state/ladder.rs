//! Finding a climber the house bots of their strength.

use super::{Lobby, Member};
use crate::engine::{Ladder, Level};
use crate::wire::Refusal;
use crate::{store, table};

/// A rating has one home, in the records, so it has to be waited for.
pub fn level_for(
    lobby: &Lobby,
    member: &Member,
    game: &'static str,
    ladder: &'static Ladder,
) -> impl Future<Output = Result<Level, Refusal>> + use<> {
    let (hub, name) = (lobby.hub.clone(), member.name.clone());
    async move {
        let class = hub.class;
        let rating = match hub.store.is_some() && name.is_chosen() {
            true => {
                hub.read(move |it| store::ladder::rating(it, class, game, name.player())).await?
            }
            false => Ladder::START,
        };
        Ok(ladder.rung_near(rating).level)
    }
}

/// A game is still kept for its player after a restart, or during a pause. Whoever starts another
/// instead has left it.
pub fn forfeit_kept_games(lobby: &Lobby, member: &Member) {
    for &(id, seat) in lobby.games.kept_for(&member.name) {
        if lobby.games.get(id).is_some_and(|it| it.heading.plan.ladder.is_some()) {
            lobby.tell_game(id, table::Input::Left(seat));
        }
    }
}
