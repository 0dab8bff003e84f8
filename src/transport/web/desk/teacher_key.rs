//! Only the teacher may use the desk. The key comes in a header, so no history or log ever holds it,
//! and no other site's page can have a browser send it.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, PoisonError};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::Instant;

use super::state::Desk;
use crate::players::rate::WRONG_KEYS;
use crate::transport::web::site::Site;

pub async fn require_key(
    State(desk): State<Arc<Desk>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    match refusal(&desk, peer.ip(), request.headers()) {
        Some(refusal) => refusal,
        None => next.run(request).await,
    }
}

/// Wrong keys are rate limited by address. Once that limit is met, the right key is refused too.
fn refusal(desk: &Desk, from: IpAddr, headers: &HeaderMap) -> Option<Response> {
    let mut wrong_keys = desk.wrong_keys.lock().unwrap_or_else(PoisonError::into_inner);
    let now = Instant::now();
    wrong_keys.retain(|_, allowance| !allowance.is_whole(now));
    if wrong_keys.get(&from).is_some_and(|allowance| allowance.check(now, &WRONG_KEYS).is_err()) {
        let why = "Too many wrong keys. Wait a few seconds.\n";
        return Some((StatusCode::TOO_MANY_REQUESTS, why).into_response());
    }
    if let Some(key) = bearer(headers) {
        if desk.site.teacher_key.is_written_as(key) {
            return None;
        }
        wrong_keys.entry(from).or_default().charge(now, &WRONG_KEYS);
    }
    let why = "Send the teacher's key in a header: Authorization: Bearer KEY\n";
    let challenge = [(header::WWW_AUTHENTICATE, "Bearer")];
    Some((StatusCode::UNAUTHORIZED, challenge, why).into_response())
}

/// Exchanges a ticket from the server's window for the key.
pub async fn enter(
    State(site): State<Site>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Response {
    if site.tickets.redeem(bearer(&headers).unwrap_or_default(), peer, &headers).await {
        return site.teacher_key.to_string().into_response();
    }
    (StatusCode::FORBIDDEN, "Press Enter in the server's window to open the desk.\n")
        .into_response()
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")
}
