//! The line protocol over a WebSocket: one text message is one line, each way.

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};

use super::host::is_same_origin;
use super::site::Site;
use crate::server::Profile;
use crate::transport::stream::{StreamOptions, converse};

/// Far over a line's limit, so that a long paste gets `line-too-long` and keeps its connection.
const LARGEST_MESSAGE: usize = 64 * 1024;
const BUFFER: usize = 4096;
/// Only the answers to pings can pile up here, since a line waits for the one before.
const MOST_UNSENT: usize = 64 * 1024;

pub async fn upgrade(
    State(site): State<Site>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_same_origin(&headers) {
        return (StatusCode::FORBIDDEN, "Open the page from this server's own address.\n")
            .into_response();
    }
    let profile = match query.as_deref() {
        Some("screen") => Profile::SCREEN,
        Some("bot") => Profile::BROWSER_BOT,
        _ => Profile::BROWSER,
    };
    let upgrade =
        upgrade.read_buffer_size(BUFFER).write_buffer_size(0).max_write_buffer_size(MOST_UNSENT);
    upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).on_upgrade(
        async move |socket| {
            let (mut near, far) = tokio::io::duplex(BUFFER);
            let session = site.server.connect(profile);
            site.server
                .spawn(async move { converse(&mut near, session, StreamOptions::default()).await });
            site.server.spawn(relay(socket, far));
        },
    )
}

async fn relay(socket: WebSocket, session: DuplexStream) {
    let (mut to_browser, mut from_browser) = socket.split();
    let (from_session, mut to_session) = tokio::io::split(session);
    let inward = async {
        while let Some(Ok(message)) = from_browser.next().await {
            if let Message::Text(text) = message {
                let line = format!("{}\n", text.trim_end_matches(['\r', '\n']));
                to_session.write_all(line.as_bytes()).await.ok();
            }
            // One read can hold hundreds of pings, and each would otherwise cost the task nothing.
            tokio::task::coop::consume_budget().await;
        }
    };
    let outward = async {
        let mut lines = BufReader::new(from_session).lines();
        while let Ok(Some(line)) = lines.next_line().await {
            to_browser.send(Message::text(line)).await?;
        }
        to_browser.close().await
    };
    tokio::select! {
        () = inward => {}
        _ = outward => {}
    }
}
