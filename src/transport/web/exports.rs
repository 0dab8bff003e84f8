//! The teacher's spreadsheets. The key comes in a header, so no history or log ever holds it.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::{ConnectInfo, Path, RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::time::Instant;

use super::{Site, attachment, not_found};
use crate::players::rate::{Allowance, WRONG_KEYS};
use crate::store::{Export, Exporter, Separator};

struct Desk {
    site: Site,
    wrong_keys: Mutex<HashMap<IpAddr, Allowance>>,
}

pub fn routes(site: &Site) -> Router<Site> {
    let desk = Desk { site: site.clone(), wrong_keys: Mutex::default() };
    Router::new().route("/export/{file}", get(download)).with_state(Arc::new(desk))
}

async fn download(
    State(desk): State<Arc<Desk>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(file): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let what = match file.as_str() {
        "results.csv" => Export::Results,
        "standings.csv" => Export::Standings,
        "exams.csv" => Export::Exams,
        _ => return not_found(),
    };
    let separator = match query.as_deref() {
        None | Some("separator=comma") => Separator::Comma,
        Some("separator=semicolon") => Separator::Semicolon,
        Some(_) => {
            let usage = "The only option is ?separator=comma or ?separator=semicolon.\n";
            return (StatusCode::BAD_REQUEST, usage).into_response();
        }
    };
    if let Some(refusal) = desk.refuse(peer.ip(), &headers) {
        return refusal;
    }

    let export = move || {
        let mut sheet = Vec::new();
        Exporter::open(&desk.site.data)?.write(what, separator, &mut sheet)?;
        anyhow::Ok(sheet)
    };
    match tokio::task::spawn_blocking(export).await.unwrap_or_else(|error| Err(error.into())) {
        Ok(sheet) => attachment(&file, "text/csv; charset=utf-8", sheet),
        Err(error) => {
            tracing::error!("cannot export {file}: {error:#}");
            let why = "The records cannot be read just now. The server's log says why.\n";
            (StatusCode::SERVICE_UNAVAILABLE, why).into_response()
        }
    }
}

impl Desk {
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
        let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        if let Some(key) = given.and_then(|value| value.strip_prefix("Bearer ")) {
            if self.site.server.is_teacher_key(key) {
                return None;
            }
            wrong_keys.entry(from).or_default().charge(now, &WRONG_KEYS);
        }
        let why = "Send the teacher's key in a header: Authorization: Bearer KEY\n";
        let challenge = [(header::WWW_AUTHENTICATE, "Bearer")];
        Some((StatusCode::UNAUTHORIZED, challenge, why).into_response())
    }
}
