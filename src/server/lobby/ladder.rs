//! Finding a climber the house bots of their strength.

use std::sync::Arc;

use tokio::sync::mpsc::UnboundedSender;

use super::state::{Errand, Lobby, Member};
use crate::engine::{Ladder, Level};
use crate::players::names::Name;
use crate::server::game::ToGame;
use crate::server::hub::Hub;
use crate::store::ladder;
use crate::table::Input;
use crate::wire::Refusal;

/// A rating has one home, in the records, and the lobby never waits for those.
pub struct LevelSearch {
    hub: Arc<Hub>,
    errands: UnboundedSender<Errand>,
    name: Name,
    game: &'static str,
    ladder: &'static Ladder,
}

impl LevelSearch {
    pub fn new(
        lobby: &Lobby,
        member: &Member,
        game: &'static str,
        ladder: &'static Ladder,
    ) -> LevelSearch {
        let (hub, errands) = (lobby.services.hub.clone(), lobby.services.errands.clone());
        LevelSearch { hub, errands, name: member.name.clone(), game, ladder }
    }

    /// `seat` runs in the lobby's task.
    pub fn then(self, seat: impl FnOnce(&mut Lobby, Result<Level, Refusal>) + Send + 'static) {
        let LevelSearch { hub, errands, name, game, ladder } = self;
        hub.clone().tasks.spawn(async move {
            let rating = match hub.store.is_some() && name.is_chosen() {
                true => hub.read(move |it| ladder::rating(it, game, name.player())).await,
                false => Ok(Ladder::START),
            };
            let level = rating.map(|rating| ladder.rung_near(rating).level);
            let _ = errands.send(Box::new(move |lobby| seat(lobby, level)));
        });
    }
}

/// A game is still kept for its player after a restart, or during a pause. Whoever starts another
/// instead has left it.
pub fn forfeit_kept_games(lobby: &Lobby, member: &Member) {
    for &(id, seat) in lobby.games.kept_for(&member.name) {
        if let Some(game) = lobby.games.get(id).filter(|it| it.heading.plan.ladder.is_some()) {
            game.link.tell(ToGame::Input(Input::Left(seat)));
        }
    }
}
