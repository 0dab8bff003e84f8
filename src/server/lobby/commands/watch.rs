//! `WATCH`.

use crate::engine::Viewer;
use crate::server::client::Role;
use crate::server::game::TableId;
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, Member, places};
use crate::server::reply::{Answer, Handled};
use crate::wire::{ErrorCode, Refusal, excerpt};

const MOST_SPECTATORS: usize = 100;

pub fn watch(lobby: &mut Lobby, member: &Member, table: &String) -> Handled {
    member.place.require_lobby()?;
    if member.client.role() != Role::Screen {
        lobby.check_welcome(member)?;
    }
    let id = table_called(lobby, table).or_else(|no_table| {
        let holder = lobby.people().holder_of(&lobby.class().name_for(table));
        table_of(lobby, &holder.and_then(|id| lobby.member(id)).ok_or(no_table)?, member)
    })?;
    let why = |id| WORDING.msg(id).with("table", table).with("most", MOST_SPECTATORS);
    let game = lobby.games().get(id).ok_or(ErrorCode::NotNow.because(why("not-started")))?;
    let round = game.heading.ticket().zip(lobby.tournament());
    if round.is_some_and(|(ticket, tournament)| tournament.is_sealed(ticket)) {
        return Err(ErrorCode::NotNow.because(why("table-is-sealed")));
    } else if game.present().iter().filter(|(_, it)| *it == Viewer::Spectator).count()
        >= MOST_SPECTATORS
    {
        return Err(ErrorCode::TableFull.because(why("too-many-spectators")));
    }
    places::admit(lobby, member.id, id, Viewer::Spectator);
    Ok(Answer::ok())
}

fn table_of(lobby: &Lobby, player: &Member, asker: &Member) -> Result<TableId, Refusal> {
    let is_known = |id: &TableId| {
        is_bot_of(player, asker)
            || lobby.games().get(*id).is_some_and(|it| !it.heading.plan.private)
    };
    let why = WORDING.msg("nothing-to-watch").with("name", player.name.shown());
    let id = lobby.games().seat_of(player.id).map(|(id, _)| id).filter(is_known);
    id.ok_or(ErrorCode::NotFound.because(why))
}

/// Whether `player` is the `ada.bot` of an `ada`, who may know of its private tables.
pub fn is_bot_of(player: &Member, owner: &Member) -> bool {
    player.name.owner() == owner.name.player() && player.id != owner.id
}

pub fn table_called(lobby: &Lobby, name: &str) -> Result<TableId, Refusal> {
    let missing = || WORDING.msg("no-such-table").with("table", excerpt(name));
    lobby.table_names().find(name).ok_or_else(|| ErrorCode::NotFound.because(missing()))
}
