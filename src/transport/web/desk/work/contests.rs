//! Sending the class's handed-in bots into a tournament, or up the ladder.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use serde_json::{Value, json};

use crate::store::tasks;
use crate::transport::hosted::Goal;
use crate::transport::web::desk::request::DeskRequest;
use crate::transport::web::desk::state::Desk;
use crate::transport::web::refused::Answer;
use crate::transport::web::responses::json;

pub fn routes() -> Router<Arc<Desk>> {
    Router::new()
        .route(
            "/desk/outings",
            get(async |State(desk): State<Arc<Desk>>, request| outings(&desk, &request)),
        )
        .route(
            "/desk/work/{assignment}/tournament",
            post(async |desk, request, name| send(desk, request, name, Goal::Tournament).await),
        )
        .route(
            "/desk/work/{assignment}/ladder",
            post(async |desk, request, name| send(desk, request, name, Goal::Ladder).await),
        )
}

fn outings(desk: &Desk, request: &DeskRequest) -> Answer {
    let rows = request.class.in_register_order().into_iter().filter_map(|pupil| {
        let mut row = json!(desk.site.hosted.outing(pupil.id)?);
        row["full_name"] = pupil.person.full_name().into();
        Some(row)
    });
    Ok(json(rows.collect::<Value>()))
}

/// It answers once they are connected. The desk then starts the tournament as it does any other.
async fn send(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
    goal: Goal,
) -> Answer {
    let task = request.task(&name)?;
    if goal == Goal::Tournament {
        request
            .edited(desk.site.store.edit(move |it| tasks::set_fielded(it, task.id, true)).await)?;
    }
    desk.site.hosted.send_class(&request.class, &task, goal).await;
    outings(&desk, &request)
}
