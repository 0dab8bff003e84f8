//! The web page's port: its files, its WebSocket, and the downloads.

mod address;
mod assets;
pub(super) mod browser_redirect;
mod desk;
mod document;
mod host;
mod kit;
mod listener;
mod manual;
mod refused;
mod responses;
mod security_headers;
mod site;
mod socket;
mod socket_owner;
mod tickets;
mod work;
mod worker;
mod workshop;

use std::io;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use qrcode::QrCode;
use qrcode::render::svg;
use tokio::net::TcpListener;

use self::address::Address;
pub use self::desk::FlagWords;
use self::responses::{not_found, typed};
pub use self::site::Site;
pub use self::tickets::Tickets;
use self::worker::Worker;
use super::gate::Gate;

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
    let routes: Router = routes.layer(map_response(security_headers::secure)).with_state(site);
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
