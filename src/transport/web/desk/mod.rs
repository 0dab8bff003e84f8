//! What the teacher's desk needs besides the line protocol. The key comes in a header, so no
//! history or log ever holds it, and no other site's page can have a browser send it.

pub mod entry;
mod exports;
mod lists;
mod pupils;
mod records;
mod slips;
mod words;

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::time::Instant;

use super::{Site, typed};
use crate::players::rate::{Allowance, WRONG_KEYS};
use crate::store::Lists;

/// The lists that the server goes by. Only the desk changes them.
pub struct ListsInUse {
    pub lists: Lists,
    pub is_roster_from_flag: bool,
    pub are_words_from_flag: bool,
}

struct Desk {
    site: Site,
    in_use: Mutex<ListsInUse>,
    wrong_keys: Mutex<HashMap<IpAddr, Allowance>>,
}

pub fn routes(site: &Site, in_use: ListsInUse) -> Router<Site> {
    let desk = Arc::new(Desk {
        site: site.clone(),
        in_use: Mutex::new(in_use),
        wrong_keys: Mutex::default(),
    });
    exports::routes()
        .merge(records::routes())
        .merge(lists::routes::<pupils::Pupils>("/desk/pupils"))
        .merge(lists::routes::<words::Words>("/desk/words"))
        .route("/desk/slips", get(slips::show))
        .route_layer(from_fn_with_state(desk.clone(), require_key))
        .with_state(desk)
        .route("/desk/enter", post(entry::enter))
}

async fn require_key(
    State(desk): State<Arc<Desk>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    match desk.refuse(peer.ip(), request.headers()) {
        Some(refusal) => refusal,
        None => next.run(request).await,
    }
}

impl Desk {
    fn in_use(&self) -> MutexGuard<'_, ListsInUse> {
        self.in_use.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Only wrong keys use up an address's allowance, but none is tried without it.
    fn refuse(&self, from: IpAddr, headers: &HeaderMap) -> Option<Response> {
        let mut wrong_keys = self.wrong_keys.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        wrong_keys.retain(|_, allowance| !allowance.is_whole(now));
        if wrong_keys.get(&from).is_some_and(|allowance| allowance.check(now, &WRONG_KEYS).is_err())
        {
            let why = "Too many wrong keys. Wait a few seconds.\n";
            return Some((StatusCode::TOO_MANY_REQUESTS, why).into_response());
        }
        if let Some(key) = bearer(headers) {
            if self.site.teacher_key.is_written_as(key) {
                return None;
            }
            wrong_keys.entry(from).or_default().charge(now, &WRONG_KEYS);
        }
        let why = "Send the teacher's key in a header: Authorization: Bearer KEY\n";
        let challenge = [(header::WWW_AUTHENTICATE, "Bearer")];
        Some((StatusCode::UNAUTHORIZED, challenge, why).into_response())
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")
}

fn json(value: serde_json::Value) -> Response {
    typed("application/json", value.to_string())
}

fn unreadable() -> Response {
    let why = "The records cannot be read just now. The server's log says why.\n";
    (StatusCode::SERVICE_UNAVAILABLE, why).into_response()
}
