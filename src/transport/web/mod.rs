//! The web page's port: its files, its WebSocket, and the teacher's downloads.

mod socket;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::TcpListener;

use super::Gate;
use crate::server::Server;

/// What the pages need to know.
#[derive(Clone)]
pub struct Site {
    pub server: Server,
    /// Where netcat users connect, as the class should type it.
    pub game_address: SocketAddr,
    pub web_port: u16,
    pub data: PathBuf,
}

/// Runs until it is dropped.
pub async fn serve(listener: TcpListener, _gate: Arc<Gate>, site: Site) {
    let routes = Router::new().route("/healthz", get(health)).route("/ws", get(socket::upgrade));
    let _ = axum::serve(listener, routes.with_state(site)).await;
}

async fn health(State(site): State<Site>) -> Response {
    match site.server.census().await.and_then(|census| serde_json::to_string(&census).ok()) {
        Some(census) => ([(header::CONTENT_TYPE, "application/json")], census).into_response(),
        None => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}
