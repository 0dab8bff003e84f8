//! Setting assignments, the class's grid, and handing work back.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::class_work::class_work;
use super::row;
use crate::classes::{Class, Pupil};
use crate::course::{ASSIGNMENTS, Assignment, Task, Terms, Work, handout};
use crate::marking::{Equipment, Language};
use crate::players::names::PupilId;
use crate::store::{attempts, gradebook, tasks};
use crate::transport::web::address::Address;
use crate::transport::web::desk::request::DeskRequest;
use crate::transport::web::desk::state::Desk;
use crate::transport::web::refused::{Answer, Refused, unreadable};
use crate::transport::web::responses::{html, json};

pub fn routes() -> Router<Arc<Desk>> {
    Router::new()
        .route("/desk/equipment", get(equipment))
        .route("/desk/work", get(overview))
        .route("/desk/work/{assignment}", post(assign).put(set_terms))
        .route("/desk/work/{assignment}/handout", get(show_handout))
        .route("/desk/work/{assignment}/again", post(mark_again))
        .route("/desk/work/{assignment}/returned", put(hand_back))
}

/// What this server can run.
async fn equipment(State(desk): State<Arc<Desk>>, request: DeskRequest) -> Answer {
    let equipment = desk.site.assessor.runs.equipment().await;
    let Equipment { obstacle, present, missing } = equipment.ok_or_else(unreadable)?;
    let missing = missing.iter().map(|(language, tool)| [language.title(), tool]);
    Ok(json(json!({
        "obstacle": obstacle.as_ref().map(|it| it.for_page(request.lang)),
        "languages": Vec::from_iter(present.iter().copied().map(Language::title)),
        "missing": Vec::from_iter(missing),
    })))
}

async fn overview(State(desk): State<Arc<Desk>>, request: DeskRequest) -> Answer {
    let mut assignments = Vec::new();
    for assignment in ASSIGNMENTS {
        let task = request.class.task(assignment.name);
        let rows = match task {
            Some(task) => rows(&desk, &request.class, task).await?,
            None => Vec::new(),
        };
        let check = |&(name, _): &(_, f64)| json!({ "name": name, "about": assignment.about(name).in_lang(request.lang) });
        let lang = task.map_or(request.lang, |task| task.lang);
        assignments.push(json!({
            "name": assignment.name,
            "title": assignment.title().in_lang(request.lang),
            "checks": Vec::from_iter(assignment.checks.iter().map(check)),
            "yardsticks": assignment.bot.as_ref().map(|bot| bot.yardsticks(lang)),
            "terms": task.map(|task| &task.terms),
            "rows": rows,
        }));
    }
    Ok(json(assignments.into()))
}

async fn rows(desk: &Desk, class: &Arc<Class>, task: &Task) -> Result<Vec<Value>, Refused> {
    let all = class_work(desk, class, task).await?;
    let assessed = all.iter().filter(|(_, work)| work.feedback.is_some());
    let assessed = assessed.filter_map(|(_, work)| Some(work.last()?.id)).collect();
    let pairs = desk.copies.among(&desk.site.store, task.id, assessed).await;
    let pairs = pairs.map_err(|_| unreadable())?;
    let owner =
        |attempt| all.iter().find(|(_, work)| work.last().is_some_and(|it| it.id == attempt));
    let row = |(pupil, work): &(&Pupil, Work)| {
        let similar = pairs.iter().filter_map(|(attempts, percent)| {
            let own =
                attempts.iter().position(|&it| work.last().is_some_and(|last| last.id == it))?;
            Some((owner(attempts[1 - own])?.0.id, *percent))
        });
        row::of(task, pupil, work, &similar.collect::<Vec<_>>())
    };
    Ok(all.iter().map(row).collect())
}

async fn change_terms(
    desk: &Desk,
    request: &DeskRequest,
    name: &str,
    change: impl FnOnce(&mut Terms) + Send + 'static,
) -> Answer {
    let assignment = Assignment::named(name).map_err(|why| request.refuse(&why))?;
    let (class, what) = (request.class.id, (assignment, request.lang));
    let edited = desk.site.store.edit(move |database| tasks::set(database, class, what, change));
    Ok(json(json!(request.edited(edited.await)?)))
}

async fn assign(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
) -> Answer {
    change_terms(&desk, &request, &name, |terms| terms.is_open = true).await
}

async fn set_terms(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
    Json(new): Json<Terms>,
) -> Answer {
    change_terms(&desk, &request, &name, |terms| *terms = new).await
}

async fn show_handout(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Answer {
    let (task, page) = (request.task(&name)?, Address::for_the_class(&desk.site, &headers).page);
    Ok(html(&handout::html(&handout::markdown(&task, task.terms.due, &page, request.lang))))
}

async fn mark_again(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
) -> Answer {
    let task = request.task(&name)?;
    request.edited(
        desk.site.store.edit(move |database| attempts::mark_again(database, &task)).await,
    )?;
    desk.site.assessor.wake();
    Ok(json(Value::Null))
}

#[derive(Deserialize)]
struct Whom {
    /// With none, the whole class.
    pupil: Option<PupilId>,
}

/// Answers with those whose work is not ready.
async fn hand_back(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
    Query(whom): Query<Whom>,
) -> Answer {
    let (task, class) = (request.task(&name)?, request.class.clone());
    let edit = move |database: &_| {
        let mut left = Vec::new();
        for (pupil, _) in gradebook::of_class(database, &class, &task)? {
            let is_meant = whom.pupil.is_none_or(|it| it == pupil.id);
            if is_meant && !gradebook::hand_back(database, (&task, pupil.id))? {
                left.push(pupil.person.full_name());
            }
        }
        Ok(left)
    };
    Ok(json(json!(request.edited(desk.site.store.edit(edit).await)?)))
}
