//! The desk's assignments, and the work that pupils hand in for them.

mod assignments;
mod class_work;
mod contests;
mod marking;
mod row;
mod transfer;

use std::sync::Arc;

use axum::Router;

use super::state::Desk;

pub fn routes() -> Router<Arc<Desk>> {
    assignments::routes()
        .merge(contests::routes())
        .merge(marking::routes())
        .merge(transfer::routes())
}
