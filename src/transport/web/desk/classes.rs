//! The classes at the top of the desk: listing, renaming, archiving and deleting them.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::DeskRequest;
use super::state::Desk;
use crate::classes::{Class, Stage, VISITORS};
use crate::store::erasure::{self, Trace};
use crate::store::school;
use crate::transport::WORDING;
use crate::transport::web::refused::Answer;
use crate::transport::web::responses::json;

pub fn routes() -> Router<Arc<Desk>> {
    Router::new().route("/desk/classes", get(list).patch(change).delete(delete))
}

async fn list(State(desk): State<Arc<Desk>>) -> Response {
    let school = desk.site.server.school();
    let summary = |class: &Arc<Class>| json!({ "name": class.name, "stage": class.stage.word(), "is_visitors": class.id == VISITORS, "runs_code": class.runs_code });
    let classes: Vec<Value> = school.all().map(summary).collect();
    json(
        json!({ "classes": classes, "first": school.first().name, "has_a_list": school.has_a_list() }),
    )
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Change {
    Name(String),
    IsArchived(bool),
    RunsCode(bool),
}

async fn change(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Json(change): Json<Change>,
) -> Answer {
    let id = request.real_class()?.id;
    let edit = move |database: &_| match change {
        Change::Name(name) => school::rename_class(database, id, &name),
        Change::RunsCode(runs_code) => school::set_running(database, id, runs_code),
        Change::IsArchived(true) => school::set_stage(database, id, Stage::Archived),
        Change::IsArchived(false) => school::set_stage(database, id, Stage::Active),
    };
    request.edited(desk.site.store.edit(edit).await)?;
    Ok(json(json!({ "name": desk.site.server.school().class(id).map(|class| &class.name) })))
}

async fn delete(State(desk): State<Arc<Desk>>, request: DeskRequest) -> Answer {
    let (class, store) = (request.real_class()?, &desk.site.store);
    let id = class.id;
    request.edited(store.edit(move |it| erasure::delete_class(it, id)).await)?;
    tracing::info!(class = class.name, "{}", WORDING.msg("log-class-deleted").for_window());
    let school = desk.site.server.school();
    let is_wiped =
        store.scrub(class.pupils().iter().map(|it| Trace::of_pupil(&school, it)).collect()).await;
    Ok(json(json!({ "is_wiped": is_wiped })))
}
