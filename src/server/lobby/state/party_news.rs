//! What is said of a table that is waiting for players.

use super::Lobby;
use crate::server::client::ClientId;
use crate::server::game::TableId;
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::parties::{Arrival, Party};
use crate::table::{Heading, Pairing, Player};
use crate::wire::{Broadcast, Line};

/// Programs hear of every change. People hear of few when someone keeps coming and going.
pub fn tell_party(lobby: &mut Lobby, id: TableId, newcomer: Option<ClientId>) {
    let is_calm = lobby.parties.has_calm_news(lobby.now, id);
    let Some(party) = lobby.parties.get(id) else { return };
    let mut news = Broadcast::new(party_news(lobby, party));
    for member in party.players.iter().filter_map(|player| lobby.member(player.client)) {
        if is_calm || newcomer == Some(member.id) || !member.client.reads_text() {
            news.send_to(&member.client.outbox);
        }
    }
}

pub fn party_line(lobby: &Lobby, party: &Party) -> Line {
    let mut players = players_of(lobby, party);
    let wishes: Vec<_> = players.iter().map(|player| player.team).collect();
    let teams = party.plan.terms.seating.share_out(&wishes, party.plan.terms.bots);
    players.iter_mut().zip(teams).for_each(|(player, team)| player.team = Some(team));
    Heading::new(party.name.clone(), party.plan.clone(), party.pairing, players)
        .table_line(party.needs())
}

/// The line, with words on who is missing and what can be done about it.
pub fn party_news(lobby: &Lobby, party: &Party) -> Line {
    let host = party.host().and_then(|host| lobby.member(host));
    let words = match party.pairing {
        Pairing::Named => {
            WORDING.msg("waiting-named").with("host", host.map(|it| it.name.shown().clone()))
        }
        _ => WORDING.msg("waiting-open"),
    };
    party_line(lobby, party).reads(words.with("title", party.plan.about.wording.msg("title")))
}

pub(super) fn players_of(lobby: &Lobby, party: &Party) -> Vec<Player> {
    let players = party.players.iter().filter_map(|arrival| {
        let member = lobby.member(arrival.client)?;
        let Arrival { team, wish, entry, on_probation, .. } = arrival.clone();
        Some(Player {
            team,
            wish,
            entry,
            on_probation,
            ..Player::new(member.name, member.client.kind())
        })
    });
    players.collect()
}
