//! What the workshop keeps on the server, and what it may run there.

mod drafts;
mod offer;
mod run;

use axum::Router;
use axum::routing::get;

use super::site::Site;

pub fn routes() -> Router<Site> {
    drafts::routes()
        .route("/workshop/offer", get(offer::show))
        .route("/workshop/run", get(run::upgrade))
}
