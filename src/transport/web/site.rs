//! What every request to the web port may use.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::refused::{Refused, unreadable};
use super::tickets::Tickets;
use crate::assessor::Assessor;
use crate::players::keys::Key;
use crate::server::Server;
use crate::store::Store;
use crate::transport::hosted::Hosted;

#[derive(Clone)]
pub struct Site {
    pub server: Server,
    pub store: Store,
    pub assessor: Assessor,
    pub hosted: Hosted,
    /// Where netcat users connect, as the class should type it.
    pub game_address: SocketAddr,
    pub web_port: u16,
    pub data: PathBuf,
    pub teacher_key: Key,
    pub tickets: Tickets,
    /// With `--lang`, a browser's own language does not count.
    pub is_lang_given: bool,
}

impl Site {
    pub(super) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refused> {
        self.store.read(query).await.map_err(|_| unreadable())
    }
}
