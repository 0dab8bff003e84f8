//! One pupil's work, as the teacher reads and marks it.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::routing::{delete, get, put};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::assessor::side_by_side;
use crate::course::{AttemptId, Edit, Task};
use crate::players::names::PupilId;
use crate::store::feedback_data::{FeedbackData, Reader};
use crate::store::{attempts, gradebook};
use crate::transport::WORDING;
use crate::transport::web::desk::request::DeskRequest;
use crate::transport::web::desk::state::Desk;
use crate::transport::web::refused::{Answer, Refused};
use crate::transport::web::responses::{html, json, own_file};

pub fn routes() -> Router<Arc<Desk>> {
    let path = |end: &str| format!("/desk/work/{{assignment}}/pupils/{{pupil}}/{end}");
    Router::new()
        .route(&path("attempts"), get(list_attempts))
        .route(&path("attempts/{attempt}"), delete(remove))
        .route(&path("page"), get(page))
        .route(&path("file"), get(file))
        .route(&path("beside/{other}"), get(beside))
        .route(&path("review"), put(review))
        .route(&path("extension"), put(extend))
}

fn missing(request: &DeskRequest) -> Refused {
    Refused(StatusCode::NOT_FOUND, WORDING.msg("task-not-set").for_page(request.lang))
}

/// Only a pupil of the class that is asked about.
fn whose(
    request: &DeskRequest,
    (name, pupil): (String, PupilId),
) -> Result<(Task, PupilId), Refused> {
    Ok((request.task(&name)?, request.class.pupil(pupil).ok_or_else(|| missing(request))?.id))
}

async fn list_attempts(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(path): Path<(String, PupilId)>,
) -> Answer {
    let (task, pupil) = whose(&request, path)?;
    let read = move |database: &_| {
        let (work, mut rows) = (gradebook::work(database, &task, pupil)?, Vec::new());
        for attempt in &work.attempts {
            let mut row = json!(attempt);
            row["is_late"] = work.is_late(&task, attempt).into();
            row["files"] = attempts::paths(database, attempt.id)?.into();
            rows.push(row);
        }
        Ok(rows)
    };
    Ok(json(desk.site.read(read).await?.into()))
}

#[derive(Deserialize)]
struct Which {
    number: Option<usize>,
}

async fn page(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(path): Path<(String, PupilId)>,
    Query(which): Query<Which>,
) -> Answer {
    let (task, pupil) = whose(&request, path)?;
    let theirs = task.clone();
    let read =
        move |it: &_| FeedbackData::read(it, (&theirs, pupil), which.number, Reader::Teacher);
    Ok(html(&desk.site.read(read).await?.feedback(&task, request.lang).html().0))
}

#[derive(Deserialize)]
struct WhichFile {
    attempt: AttemptId,
    path: String,
}

async fn file(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(path): Path<(String, PupilId)>,
    Query(which): Query<WhichFile>,
) -> Answer {
    let (task, pupil) = whose(&request, path)?;
    let read = move |it: &_| attempts::file(it, (task.id, pupil), &which.path, Some(which.attempt));
    desk.site.read(read).await?.map(own_file).ok_or_else(|| missing(&request))
}

async fn beside(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path((name, one, other)): Path<(String, PupilId, PupilId)>,
) -> Answer {
    let (task, class) = (request.task(&name)?, request.class.clone());
    let read = move |database: &_| {
        let last = |id| -> rusqlite::Result<_> {
            let attempt = gradebook::work(database, &task, id)?.last().map(|it| it.id);
            Ok(class.pupil(id).map(|pupil| pupil.person.full_name()).zip(attempt))
        };
        let pair = last(one)?.zip(last(other)?);
        pair.map(|pair| side_by_side(database, pair.into())).transpose()
    };
    desk.site.read(read).await?.map(|page| html(&page.0)).ok_or_else(|| missing(&request))
}

#[derive(Deserialize)]
struct Change {
    attempt: Option<AttemptId>,
    edit: Edit,
}

async fn review(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(path): Path<(String, PupilId)>,
    Json(Change { attempt, edit }): Json<Change>,
) -> Answer {
    let (task, pupil) = whose(&request, path)?;
    let edit = move |database: &_| gradebook::review(database, (&task, pupil), attempt, edit);
    request.edited(desk.site.store.edit(edit).await).map(|()| json(Value::Null))
}

async fn extend(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(path): Path<(String, PupilId)>,
    Json(due): Json<Option<i64>>,
) -> Answer {
    let (task, pupil) = whose(&request, path)?;
    let edit = move |database: &_| gradebook::extend(database, (&task, pupil), due);
    request.edited(desk.site.store.edit(edit).await).map(|()| json(Value::Null))
}

async fn remove(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path((name, pupil, attempt)): Path<(String, PupilId, AttemptId)>,
) -> Answer {
    let (task, pupil) = whose(&request, (name, pupil))?;
    let edit = move |database: &_| gradebook::remove_imported(database, (&task, pupil), attempt);
    request.edited(desk.site.store.edit(edit).await)?;
    desk.site.assessor.wake();
    Ok(json(Value::Null))
}
