//! Writing the lesson to the journal.

use serde::{Deserialize, Serialize};

use super::{Lobby, web_pages};
use crate::players::keys::Key;
use crate::server::game::{TableId, ToGame};
use crate::server::journal::{Alive, Ended};
use crate::server::lobby::facts::people::PersonId;
use crate::server::lobby::facts::settings::Settings;
use crate::store::{self, Change};
use crate::table::{Heading, Marks};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSettings {
    pub settings: Settings,
    /// The names by which those whom the settings or the tournament concern are known.
    pub owners: Vec<(String, PersonId)>,
    pub people_so_far: u64,
    #[serde(default)]
    pub pass: Option<Key>,
}

/// At each tick, and as the server stops.
pub fn save(lobby: &mut Lobby) {
    let hub = lobby.hub.clone();
    let Some(store) = &hub.store else { return hub.journal.flush(None) };
    let games = lobby.games.all().len();
    store.note_games_in_play(lobby.lesson.count_games(games), games);
    if lobby.lesson.take_new_epoch(lobby.now, hub.journal.bytes_flushed(), games) {
        hub.journal.flush(Some(store));
        store.queue(Change::NewEpoch);
        save_all(lobby);
    }
    if lobby.lesson.take_change() {
        save_settings(lobby);
    }
    let has_anything =
        lobby.tournament().is_some() || !lobby.settings.is_default() || lobby.tabs.is_any_open();
    if lobby.lesson.take_heartbeat(lobby.now, games > 0 || !hub.journal.is_empty(), has_anything) {
        write_alive(lobby);
    }
    hub.journal.flush(Some(store));
}

/// So that the journal holds nothing that the lobby no longer does.
pub fn write_anew(lobby: &mut Lobby) {
    let hub = lobby.hub.clone();
    hub.journal.flush(hub.store.as_ref());
    hub.store.iter().for_each(|store| store.queue(Change::ClearJournal));
    save_all(lobby);
    save(lobby);
}

fn save_all(lobby: &mut Lobby) {
    lobby.games.all().for_each(|game| game.save_anew());
    web_pages::save_all_anew(lobby);
    lobby.lesson.note_change();
}

/// With the tournament, whose entries go by the same names.
pub(super) fn save_settings(lobby: &Lobby) {
    save_tournament(lobby);
    let owners = lobby.people.owners(|it| lobby.settings.concerns(it) || lobby.has_entry(it));
    lobby.hub.journal.settings(&SavedSettings {
        settings: lobby.settings.clone(),
        owners,
        people_so_far: lobby.people.so_far(),
        pass: Some(lobby.lesson.pass()),
    });
}

pub fn write_alive(lobby: &Lobby) {
    let hub = &lobby.hub;
    hub.journal.alive(Alive {
        at: hub.clock.millis(lobby.now),
        date: store::now(),
        tables_so_far: lobby.table_names.tables_so_far(),
        clients_so_far: hub.shared.clients_so_far(),
    });
}

/// A game whose task has panicked must not come back after a restart.
pub fn forget_failed(lobby: &Lobby, id: TableId, heading: &Heading) {
    let (hub, game, marks) =
        (&lobby.hub, heading.plan.about.name.to_owned(), Marks::of(heading, None));
    let at = hub.clock.millis(lobby.now);
    hub.journal.end(id, &Ended { marks, ..Ended::called_off(game, at) });
}

/// Games have been in the journal all along, so they only need to stop.
pub fn stop_games(lobby: &mut Lobby) {
    lobby.games.all().for_each(|game| drop(game.link.tell(ToGame::Shutdown)));
    save_settings(lobby);
    web_pages::save_all_anew(lobby);
    write_alive(lobby);
    let games = lobby.lesson.count_games(0);
    lobby.hub.store.iter().for_each(|store| store.note_games_in_play(games, 0));
}

/// Writes the tournament to the journal. Its games' results follow it there by themselves.
pub(super) fn save_tournament(lobby: &Lobby) {
    let hub = &lobby.hub;
    hub.journal.tournament(lobby.tournament());
    hub.journal.flush(hub.store.as_ref());
}

pub(super) fn save_standings(lobby: &Lobby) {
    if let Some((store, standings)) = lobby.hub.store.as_ref().zip(lobby.scoreboard.latest()) {
        store.queue(Change::Standings(standings.clone()));
    }
}
