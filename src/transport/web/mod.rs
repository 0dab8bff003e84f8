//! The web page's port: its files, its WebSocket, and the downloads.

mod address;
mod assets;
mod desk;
mod document;
mod kit;
mod listener;
mod manual;
mod policy;
mod refused;
pub(super) mod signpost;
mod socket;
mod work;
mod worker;
mod workshop;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use qrcode::QrCode;
use qrcode::render::svg;
use tokio::net::TcpListener;

use self::address::Address;
pub use self::desk::FlagWords;
pub use self::desk::entry::Tickets;
use self::refused::{Refused, unreadable};
use self::worker::Worker;
use super::Gate;
use super::hosted::Hosted;
use crate::assessor::Assessor;
use crate::players::keys::Key;
use crate::server::Server;
use crate::store::Store;
use crate::text::plain;

const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const HTML: &str = "text/html; charset=utf-8";

/// What the pages need to know.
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
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refused> {
        self.store.read(query).await.map_err(|_| unreadable())
    }
}

/// What it returns runs until it is dropped.
pub fn serve(
    listener: TcpListener,
    gate: Arc<Gate>,
    site: Site,
    flag_words: FlagWords,
) -> io::Result<impl Future<Output = ()>> {
    let worker = Worker::start()?;
    worker.handle.spawn(site.hosted.clone().resume());
    let routes = document::routes()
        .route("/assets/{version}/{*path}", get(assets::serve))
        .route("/healthz", get(health))
        .route("/qr.svg", get(qr_code))
        .route("/kit/{file}", get(kit::download))
        .route("/docs", get(async || Redirect::to("/docs/")))
        .route("/docs/", get(manual::contents))
        .route("/docs/{*page}", get(manual::page))
        .route("/docs/pictures/{name}", get(manual::picture))
        .merge(work::routes())
        .merge(workshop::routes())
        .merge(desk::routes(&site, flag_words))
        .fallback(async || not_found())
        .layer(from_fn_with_state(worker.handle.clone(), worker::hand_over))
        // A session belongs on the thread that plays.
        .route("/ws", get(socket::upgrade));
    let routes: Router = routes.layer(map_response(policy::secure)).with_state(site);
    Ok(async move {
        let _worker = worker;
        listener::serve(listener, gate, routes).await;
    })
}

async fn health(State(site): State<Site>) -> Response {
    match site.server.census().await.and_then(|census| serde_json::to_string(&census).ok()) {
        Some(census) => typed("application/json", census),
        None => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

async fn qr_code(State(site): State<Site>, headers: HeaderMap) -> Response {
    match QrCode::new(Address::for_the_class(&site, &headers).page) {
        Ok(code) => typed("image/svg+xml", code.render::<svg::Color>().build()),
        Err(_) => not_found(),
    }
}

fn typed(content_type: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, content_type)], body).into_response()
}

fn json(value: serde_json::Value) -> Response {
    typed("application/json", value.to_string())
}

/// A part of a page, for a script to put in its place.
fn html(markup: &str) -> Response {
    typed(HTML, format!("<!doctype html><body>{}", plain(markup)))
}

fn text(text: String) -> Response {
    typed(PLAIN_TEXT, plain(&text))
}

/// One that a pupil handed in, which no browser may take for a page.
fn own_file(bytes: Vec<u8>) -> Response {
    let disposition = [(header::CONTENT_DISPOSITION, "attachment")];
    (disposition, typed("application/octet-stream", bytes)).into_response()
}

fn attachment(name: &str, content_type: &'static str, body: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], typed(content_type, body)).into_response()
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is no such page. The games are at /\n").into_response()
}
