//! A pupil's own work, for the page and for curl: what is set, handing in, and the feedback.
//! No address here names a pupil, so nobody can ask for another's.

mod hand_in;
mod signed_in;
mod tasks;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

pub use self::signed_in::{SignedIn, credentials, lang_asked};
use super::site::Site;

pub fn routes() -> Router<Site> {
    let handing_in = Router::new()
        .route(
            "/work/{assignment}/",
            get(tasks::feedback).post(hand_in::several).put(hand_in::nameless),
        )
        .route("/work/{assignment}/{*file}", get(tasks::file).put(hand_in::one))
        .layer(DefaultBodyLimit::max(hand_in::MOST_BODY_BYTES))
        .layer(axum::Extension(Arc::<hand_in::Uploads>::default()));
    Router::new()
        .route("/work/", get(tasks::list))
        .route("/work/{assignment}", get(tasks::show_handout).put(hand_in::nameless))
        .route("/ladder/{assignment}", post(tasks::climb))
        .merge(handing_in)
}
