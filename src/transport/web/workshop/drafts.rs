//! The code that the workshop keeps on the server.

use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use crate::players::keys::Key;
use crate::store::drafts;
use crate::store::drafts::{Change, Owner};
use crate::transport::web::refused::{Answer, Refused};
use crate::transport::web::responses::json;
use crate::transport::web::site::Site;
use crate::transport::web::work::{SignedIn, credentials, lang_asked};
use crate::wire::Lang;

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/workshop/drafts", get(list))
        .route("/workshop/drafts/{name}", get(versions).put(save))
        // JSON may take six bytes for one.
        .layer(DefaultBodyLimit::max(7 * drafts::MOST_BYTES))
}

/// A pupil, or somebody who has locked a name with `CLAIM`.
struct Writer(Owner, Lang);

impl FromRequestParts<Site> for Writer {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Writer, Response> {
        let refusal = match SignedIn::from_request_parts(parts, site).await {
            Ok(who) => return Ok(Writer((who.class.id, who.pupil.name), who.lang)),
            Err(refusal) => refusal,
        };
        let slip =
            credentials(&parts.headers).and_then(|(name, key)| Some((name, Key::parse(&key)?)));
        let (Some((name, key)), school) = (slip, site.server.school()) else { return Err(refusal) };
        let owner = (school.entrance().id, school.entrance().name_for(&name));
        let read = move |it: &_| Ok(drafts::is_claimed_with(it, &owner, key)?.then_some(owner));
        let owner = site.read(read).await.map_err(axum::response::IntoResponse::into_response)?;
        Ok(Writer(owner.ok_or(refusal)?, lang_asked(parts).unwrap_or_default()))
    }
}

async fn list(State(site): State<Site>, Writer(owner, _): Writer) -> Answer {
    Ok(json(json!(site.read(move |database| drafts::current(database, &owner)).await?)))
}

async fn versions(
    State(site): State<Site>,
    Writer(owner, _): Writer,
    Path(name): Path<String>,
) -> Answer {
    Ok(json(json!(site.read(move |database| drafts::versions(database, &owner, &name)).await?)))
}

async fn save(
    State(site): State<Site>,
    Writer(owner, lang): Writer,
    Path(name): Path<String>,
    Json(change): Json<Change>,
) -> Answer {
    let saved =
        site.store.edit(move |database| drafts::save(database, &owner, &name, change)).await;
    let refuse = |it: crate::store::Unchanged| {
        Refused(StatusCode::UNPROCESSABLE_ENTITY, it.why().for_page(lang))
    };
    Ok(json(json!(saved.map_err(refuse)?)))
}
