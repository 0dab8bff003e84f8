//! What the teacher's desk needs besides the line protocol. The key comes in a header, so no
//! history or log ever holds it, and no other site's page can have a browser send it.

mod asked;
mod classes;
pub mod entry;
mod exports;
mod lists;
mod player;
mod pupils;
mod records;
mod slips;
mod words;
mod work;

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

use self::asked::Asked;
use super::refused::{Answer, Refused, unreadable};
use super::{Site, json};
use crate::assessor::Copies;
use crate::classes::{Class, ClassId};
use crate::engine::ListedWord;
use crate::players::rate::{Allowance, WRONG_KEYS};

/// Those of `--words`, which stand in for one class's own until the desk changes them.
pub type FlagWords = Option<(ClassId, Arc<[ListedWord]>)>;

struct Desk {
    site: Site,
    flag_words: Mutex<FlagWords>,
    wrong_keys: Mutex<HashMap<IpAddr, Allowance>>,
    copies: Copies,
}

pub fn routes(site: &Site, flag_words: FlagWords) -> Router<Site> {
    let desk = Arc::new(Desk {
        site: site.clone(),
        flag_words: Mutex::new(flag_words),
        wrong_keys: Mutex::default(),
        copies: Copies::default(),
    });
    exports::routes()
        .merge(classes::routes())
        .merge(player::routes())
        .merge(records::routes())
        .merge(work::routes())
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
    fn flag_words(&self) -> MutexGuard<'_, FlagWords> {
        self.flag_words.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn words_from_flag(&self, class: &Class) -> Option<Arc<[ListedWord]>> {
        self.flag_words().clone().filter(|(id, _)| *id == class.id).map(|(_, words)| words)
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
