//! Who sits where in the running games, and who watches.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::people::Proof;
use crate::engine::{Seat, Viewer};
use crate::players::keys::Key;
use crate::players::names::{Name, Renaming};
use crate::server::client::ClientId;
use crate::server::game::{Belongings, GameLink, TableId, ToGame};
use crate::table::{Heading, Input, Player};

/// Games that wait for players who have all lost their connection.
const MOST_DESERTED: usize = 1000;

pub type SeatAt = (TableId, Seat);

pub struct Running {
    pub heading: Arc<Heading>,
    pub link: GameLink,
    /// Anyone could have been paired into it.
    pub is_from_open_queue: bool,
    /// By seat. None for a house bot, and once the player has left for good.
    seats: Vec<Option<Belongings>>,
    present: Vec<(ClientId, Viewer)>,
}

impl Running {
    pub fn present(&self) -> &[(ClientId, Viewer)] {
        &self.present
    }

    /// Of those who have not left for good.
    pub fn tokens(&self) -> impl Iterator<Item = (Seat, Key)> {
        let held = (0..self.seats.len()).filter(|&seat| self.seats[seat].is_some());
        held.filter_map(|seat| Some((seat, self.heading.players[seat].token?)))
    }

    pub fn occupant(&self, seat: Seat) -> Option<ClientId> {
        self.present.iter().find(|(_, viewer)| *viewer == Viewer::Player(seat)).map(|it| it.0)
    }

    /// Has the game write itself to the journal again.
    pub fn save_anew(&self) {
        self.link.tell(ToGame::SaveAnew(self.seats.clone()));
    }

    /// Those who have lost their connection, and may come back.
    pub fn dropped(&self) -> impl Iterator<Item = &Player> {
        let dropped = self.tokens().filter(|&(seat, _)| self.occupant(seat).is_none());
        dropped.map(|(seat, _)| &self.heading.players[seat])
    }
}

#[derive(Default)]
pub struct Games {
    running: BTreeMap<TableId, Running>,
    by_client: HashMap<ClientId, (TableId, Viewer)>,
    by_token: HashMap<Key, SeatAt>,
    /// Seats whose connection is lost, oldest first, by [`Name::player`].
    kept: HashMap<String, Vec<SeatAt>>,
    /// Oldest first.
    deserted: Vec<TableId>,
}

impl Games {
    /// Its seats are empty until each client [enters](Games::enter).
    pub fn add(
        &mut self,
        heading: Arc<Heading>,
        link: GameLink,
        seats: Vec<Option<Belongings>>,
        is_from_open_queue: bool,
    ) {
        let (id, game) =
            (link.id, Running { heading, link, is_from_open_queue, seats, present: Vec::new() });
        self.by_token.extend(game.tokens().map(|(seat, token)| (token, (id, seat))));
        self.running.insert(id, game);
    }

    /// For a restored game, to which nobody has come back yet.
    pub fn keep_all_seats(&mut self, id: TableId) {
        let Some(game) = self.running.get(&id) else { return };
        for (seat, _) in game.tokens() {
            self.kept
                .entry(game.heading.players[seat].name.player().to_owned())
                .or_default()
                .push((id, seat));
        }
    }

    /// Whether any seat had the name.
    pub fn rename(&mut self, renaming: &Renaming) -> bool {
        let is_theirs =
            |player: &Player| player.token.is_some() && renaming.apply(&player.name).is_some();
        let mut was_found = false;
        for game in
            self.running.values_mut().filter(|game| game.heading.players.iter().any(is_theirs))
        {
            let renamed = Arc::new(game.heading.renamed(renaming));
            for (old, new) in game.heading.players.iter().zip(&renamed.players) {
                if let Some(seats) = self.kept.remove(old.name.player()) {
                    self.kept.entry(new.name.player().to_owned()).or_default().extend(seats);
                }
            }
            game.link.tell(ToGame::Input(Input::Renamed(renamed.clone())));
            game.save_anew();
            (game.heading, was_found) = (renamed, true);
        }
        was_found
    }

    /// Those that are kept for a name that is going, and for its bots.
    pub fn give_up_seats_of(&mut self, going: &Renaming) {
        for (&id, game) in &mut self.running {
            let tokens: Vec<_> = game.tokens().collect();
            for (seat, token) in tokens {
                let name = &game.heading.players[seat].name;
                if going.apply(name).is_some() && game.occupant(seat).is_none() {
                    unkeep(&mut self.kept, name, (id, seat));
                    self.by_token.remove(&token);
                    game.seats[seat] = None;
                    game.link.tell(ToGame::Input(Input::Left(seat)));
                }
            }
        }
    }

    pub fn remove(&mut self, id: TableId) -> Option<Running> {
        let game = self.running.remove(&id)?;
        self.deserted.retain(|&other| other != id);
        for (seat, token) in game.tokens() {
            self.by_token.remove(&token);
            unkeep(&mut self.kept, &game.heading.players[seat].name, (id, seat));
        }
        for (client, _) in &game.present {
            self.by_client.remove(client);
        }
        Some(game)
    }

    pub fn enter(&mut self, client: ClientId, id: TableId, viewer: Viewer) {
        let Some(game) = self.running.get_mut(&id) else { return };
        game.present.push((client, viewer));
        self.by_client.insert(client, (id, viewer));
        if let Viewer::Player(seat) = viewer {
            unkeep(&mut self.kept, &game.heading.players[seat].name, (id, seat));
        }
    }

    /// Unless it is `for_good`, a player's seat is kept. Returns the game that they were at.
    pub fn exit(&mut self, client: ClientId, for_good: bool) -> Option<&Running> {
        let (id, viewer) = self.by_client.remove(&client)?;
        let game = self.running.get_mut(&id)?;
        game.present.retain(|&(other, _)| other != client);
        let Viewer::Player(seat) = viewer else { return Some(game) };
        let player = &game.heading.players[seat];
        if for_good {
            game.seats[seat] = None;
            self.by_token.remove(&player.token?);
        } else {
            self.kept.entry(player.name.player().to_owned()).or_default().push((id, seat));
        }
        Some(game)
    }

    pub fn get(&self, id: TableId) -> Option<&Running> {
        self.running.get(&id)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Running> {
        self.running.values()
    }

    pub fn place_of(&self, client: ClientId) -> Option<(TableId, Viewer)> {
        self.by_client.get(&client).copied()
    }

    pub fn seat_of(&self, client: ClientId) -> Option<SeatAt> {
        self.place_of(client).and_then(|(id, viewer)| Some((id, viewer.seat()?)))
    }

    pub fn seat_with(&self, token: Key) -> Option<SeatAt> {
        self.by_token.get(&token).copied()
    }

    pub fn kept_for(&self, name: &Name) -> &[SeatAt] {
        self.kept.get(name.player()).map_or(&[], Vec::as_slice)
    }

    pub fn holdings(&self, (id, seat): SeatAt) -> Option<(&Name, &Belongings)> {
        let game = self.get(id)?;
        Some((&game.heading.players[seat].name, game.seats[seat].as_ref()?))
    }

    /// Ties a seat to the key of `name`. False if the seat is not that name's.
    pub fn sign(&mut self, (id, seat): SeatAt, name: &Name, proof: Proof) -> bool {
        let is_theirs =
            |game: &&mut Running| game.heading.players[seat].name.player() == name.player();
        let Some(game) = self.running.get_mut(&id).filter(is_theirs) else { return false };
        let Some(belongings) = &mut game.seats[seat] else { return false };
        if std::mem::replace(&mut belongings.proof, proof) != proof {
            game.save_anew();
        }
        true
    }

    /// Returns the game that has waited longest, if there is no room for another.
    pub fn note_desertion(&mut self, id: TableId, is_deserted: bool) -> Option<TableId> {
        self.deserted.retain(|&other| other != id);
        self.deserted.extend(is_deserted.then_some(id));
        (self.deserted.len() > MOST_DESERTED).then(|| self.deserted.remove(0))
    }

    /// Deserted games, seats, and names with a seat kept.
    pub fn counts(&self) -> [usize; 3] {
        [self.deserted.len(), self.by_token.len(), self.kept.len()]
    }
}

fn unkeep(kept: &mut HashMap<String, Vec<SeatAt>>, name: &Name, seat: SeatAt) {
    let Some(seats) = kept.get_mut(name.player()) else { return };
    seats.retain(|&other| other != seat);
    if seats.is_empty() {
        kept.remove(name.player());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Pairing;
    use crate::table::join_request::JoinRequest;

    #[test]
    fn a_dropped_seat_is_kept_for_its_name_and_a_seat_that_is_left_is_gone() {
        let (name, token, mut games) = (Name::guest(1), Key::random(), Games::default());
        let player = Player::new(name.clone(), crate::engine::PlayerKind::Bot);
        let plan =
            JoinRequest::parse("exam", "").unwrap().plan(Default::default(), Default::default());
        let players = vec![Player { token: Some(token), ..player }];
        let heading = Heading::new("t7".into(), plan.unwrap(), Pairing::Queue, players);
        games.add(heading.into(), GameLink::new(7).0, vec![Some(Belongings::default())], false);
        for (for_good, kept) in [(false, Some((7, 0))), (true, None)] {
            games.enter(1, 7, Viewer::Player(0));
            games.exit(1, for_good);
            assert_eq!(
                (games.kept_for(&name).first().copied(), games.seat_with(token)),
                (kept, kept)
            );
        }
    }
}
