//! `TABLES` and `WHO`.

use super::watch;
use crate::engine::Plan;
use crate::server::client::Role;
use crate::server::listing::{ListReply, Paging};
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, Member, party_news};
use crate::server::reply::Answer;
use crate::wire::Line;

pub fn list_tables(lobby: &Lobby, paging: Paging) -> Answer {
    let waiting = lobby.parties().all().filter(|party| !party.plan.private);
    let running = lobby.games().all().map(|game| &game.heading).filter(|it| !it.plan.private);
    let waiting = waiting.map(|party| (party_news::party_line(lobby, party), &party.plan));
    let running = running.map(|heading| (heading.table_line(0), &heading.plan));
    let row = |(line, plan): (Line, &Plan)| {
        let unusual = plan.spell(|setting| !setting.is_default && !setting.hidden);
        line.reads(WORDING.msg("tables-row").with("options", unusual))
    };
    ListReply::new(
        WORDING.msg("tables-heading"),
        WORDING.msg("tables-empty"),
        WORDING.msg("tables-next"),
    )
    .answer(paging, paging.cut(waiting.chain(running)).map(row).collect())
}

pub fn list_players(lobby: &Lobby, asker: &Member, paging: Paging) -> Answer {
    let players =
        lobby.members().filter(|it| it.client.role() != Role::Screen && lobby.is_inside(it));
    let row = |member| {
        player_line(lobby, "PLAYER", &member, watch::is_bot_of(&member, asker))
            .reads(WORDING.msg("who-row"))
    };
    ListReply::new(WORDING.msg("who-heading"), WORDING.msg("who-empty"), WORDING.msg("who-next"))
        .answer(paging, paging.cut(players).map(row).collect())
}

pub fn player_line(
    lobby: &Lobby,
    keyword: &'static str,
    member: &Member,
    sees_private: bool,
) -> Line {
    let game = member.place.game().and_then(|id| lobby.games().get(id));
    let party = lobby.parties().party_of(member.id).map(|party| (&party.name, &party.plan));
    let table = party.or(game.map(|game| (&game.heading.name, &game.heading.plan)));
    Line::new(keyword)
        .with("name", member.name.shown())
        .with("kind", member.client.kind().word())
        .with("state", member.place.word())
        .with("game", table.map(|(_, plan)| plan.about.name))
        .with("table", table.filter(|(_, plan)| sees_private || !plan.private).map(|it| it.0))
}
