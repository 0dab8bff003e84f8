//! The commands that read the records. Each runs as a task of its own, so none holds up play.

mod history;
mod leaderboard;
mod stats;

use std::sync::Arc;

use rusqlite::Connection;

use super::commands::RecordsVerb;
use super::hub::Hub;
use super::request::Request;
use crate::wire::{ErrorCode, Refusal, Wording, wording};

static WORDING: Wording = wording!();

pub async fn answer(hub: Arc<Hub>, verb: RecordsVerb, request: Request) {
    request.conclude(match verb {
        RecordsVerb::Top => leaderboard::top(&hub, &request).await,
        RecordsVerb::Stats => stats::stats(&hub, &request).await,
        RecordsVerb::History => history::history(&hub, &request).await,
        RecordsVerb::Replay => history::replay(&hub, &request).await,
    });
}

pub fn unavailable(hub: &Hub) -> Refusal {
    ErrorCode::Unavailable.because(WORDING.msg("unavailable").with("offline", hub.store.is_none()))
}

async fn read<T: Send + 'static>(
    hub: &Hub,
    query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, Refusal> {
    hub.store
        .as_ref()
        .ok_or_else(|| unavailable(hub))?
        .read(query)
        .await
        .map_err(|_| unavailable(hub))
}
