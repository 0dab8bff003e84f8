//! The web page's port: its files, its WebSocket, and the downloads.

mod address;
mod assets;
mod exports;
mod kit;
mod listener;
pub(super) mod signpost;
mod socket;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use qrcode::QrCode;
use qrcode::render::svg;
use serde_json::json;
use tokio::net::TcpListener;

use self::address::Address;
use super::Gate;
use crate::server::Server;

/// Only the server's own files run, and the browser refuses to turn any string into markup.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'; connect-src 'self'";

const ON_EVERY_RESPONSE: [(HeaderName, &str); 5] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "no-referrer"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    // The page is small, and must never be older than the server that it talks to.
    (header::CACHE_CONTROL, "no-store"),
];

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
pub async fn serve(listener: TcpListener, gate: Arc<Gate>, site: Site) {
    let routes = assets::routes()
        .route("/healthz", get(health))
        .route("/ws", get(socket::upgrade))
        .route("/site.json", get(describe))
        .route("/qr.svg", get(qr_code))
        .route("/kit/{file}", get(kit::download))
        .merge(exports::routes(&site))
        .fallback(async || not_found());
    let routes: Router = routes.layer(map_response(secure)).with_state(site);
    listener::serve(listener, gate, routes).await;
}

async fn secure(headers: HeaderMap, mut response: Response) -> Response {
    // Some versions of Safari do not count a WebSocket as 'self'. A policy cannot name an IPv6
    // address, and behind a proxy the port may not be known.
    let host = headers.get(header::HOST).and_then(|it| address::host_of(it.to_str().ok()?));
    let sockets =
        host.filter(|host| !host.starts_with('[')).map(|it| format!(" ws://{it}:* wss://{it}:*"));
    let policy = HeaderValue::try_from(format!("{CONTENT_POLICY}{}", sockets.unwrap_or_default()));
    let policy = policy.unwrap_or(HeaderValue::from_static(CONTENT_POLICY));
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    for (name, value) in ON_EVERY_RESPONSE {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn health(State(site): State<Site>) -> Response {
    match site.server.census().await.and_then(|census| serde_json::to_string(&census).ok()) {
        Some(census) => typed("application/json", census),
        None => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

async fn describe(State(site): State<Site>, headers: HeaderMap) -> Response {
    let Address { host, page } = Address::for_the_class(&site, &headers);
    let (lang, port) = (site.server.lang().code(), site.game_address.port());
    let roster = site.server.has_roster();
    let facts = json!({ "lang": lang, "host": host, "port": port, "page": page, "roster": roster });
    typed("application/json", facts.to_string())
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

fn attachment(name: &str, content_type: &'static str, body: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], typed(content_type, body)).into_response()
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is no such page. The games are at /\n").into_response()
}
