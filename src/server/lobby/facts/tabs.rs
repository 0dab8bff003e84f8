//! What is kept for web pages, which lose their connection at every reload.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::players::keys::Key;
use crate::players::names::Renaming;
use crate::server::client::ClientId;
use crate::table::join_request::JoinRequest;
use crate::table::{Heading, Review};
use crate::wire::Line;

/// Of pages that have gone, and of last screens: many classes' worth, and a few megabytes.
const MOST_KEPT: usize = 1000;

/// What passes to a page's next connection. Its stored form may only grow.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Leftovers {
    pub last_join: Option<Arc<JoinRequest>>,
    pub place_in_line: Option<PlaceInLine>,
}

/// The name of a waiting table, and how many are ahead at it.
pub type PlaceInLine = (String, usize);

/// The end of a game, for one of the people who played it.
#[derive(Clone)]
pub enum LastScreen {
    /// The heading has the names as they are now.
    AtHand(Arc<Review>, Arc<Heading>, Seat),
    /// From before a restart, as a stored game's id.
    Stored(i64, Seat),
}

/// A page that is connected.
pub struct Tab {
    /// With it, the page's next connection takes over from this one.
    pub token: Key,
    /// The last `ROOM` that it was sent.
    pub told: Option<Line>,
    /// From its earlier connection, until it sits down.
    pub place_in_line: Option<PlaceInLine>,
    /// What the journal has for it.
    pub saved: String,
}

#[derive(Default)]
pub struct Tabs {
    open: HashMap<ClientId, Tab>,
    /// These two are newest first.
    gone: VecDeque<(Key, Leftovers)>,
    last_screens: VecDeque<(Key, LastScreen)>,
}

impl Tabs {
    pub fn tab(&mut self, client: ClientId) -> &mut Tab {
        let new =
            || Tab { token: Key::random(), told: None, place_in_line: None, saved: String::new() };
        self.open.entry(client).or_insert_with(new)
    }

    pub fn clients(&self) -> Vec<ClientId> {
        self.open.keys().copied().collect()
    }

    pub fn is_any_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn is_open(&self, client: ClientId) -> bool {
        self.open.contains_key(&client)
    }

    pub fn client_with(&self, token: Key) -> Option<ClientId> {
        self.open.iter().find(|(_, tab)| tab.token == token).map(|(&client, _)| client)
    }

    pub fn has_given(&self, token: Key) -> bool {
        self.client_with(token).is_some()
            || self.leftovers(token).is_some()
            || self.last_screen(token).is_some()
    }

    pub fn close(&mut self, client: ClientId, leftovers: Leftovers) {
        if let Some(tab) = self.open.remove(&client) {
            keep(&mut self.gone, tab.token, leftovers);
        }
    }

    /// Of a page that was connected before a restart.
    pub fn restore(&mut self, token: Key, leftovers: Leftovers) {
        self.gone.retain(|(earlier, _)| *earlier != token);
        keep(&mut self.gone, token, leftovers);
    }

    pub fn leftovers(&self, token: Key) -> Option<Leftovers> {
        find(&self.gone, token)
    }

    pub fn keep_last_screen(&mut self, token: Key, screen: LastScreen) {
        keep(&mut self.last_screens, token, screen);
    }

    pub fn last_screen(&self, token: Key) -> Option<LastScreen> {
        find(&self.last_screens, token)
    }

    pub fn rename(&mut self, renaming: &Renaming) {
        for (_, screen) in &mut self.last_screens {
            if let LastScreen::AtHand(_, heading, _) = screen
                && heading.players.iter().any(|player| renaming.apply(&player.name).is_some())
            {
                *heading = Arc::new(heading.renamed(renaming));
            }
        }
    }
}

fn keep<T>(kept: &mut VecDeque<(Key, T)>, token: Key, item: T) {
    kept.truncate(MOST_KEPT - 1);
    kept.push_front((token, item));
}

fn find<T: Clone>(kept: &VecDeque<(Key, T)>, token: Key) -> Option<T> {
    kept.iter().find(|(key, _)| *key == token).map(|(_, item)| item.clone())
}
