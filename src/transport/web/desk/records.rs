//! Earlier tournaments and the exams' results, as the desk shows them.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::routing::get;
use rusqlite::OptionalExtension;
use serde_json::{Value, json};

use super::request::DeskRequest;
use super::state::Desk;
use crate::classes::Class;
use crate::players::names::Name;
use crate::store::queries::{self, Exercise};
use crate::store::{Progress, Standing, Standings, local_time};
use crate::transport::web::refused::Answer;
use crate::transport::web::responses::{json, not_found};

/// Years of lessons. The exports have the rest.
const MOST_TOURNAMENTS: usize = 500;
const MOST_EXAM_ROWS: usize = 5_000;

pub fn routes() -> Router<Arc<Desk>> {
    Router::new()
        .route("/desk/tournaments", get(tournaments))
        .route("/desk/tournaments/{id}", get(tournament))
        .route("/desk/exams", get(exams))
}

async fn tournaments(
    State(desk): State<Arc<Desk>>,
    DeskRequest { class, .. }: DeskRequest,
) -> Answer {
    let all = desk
        .site
        .read(move |it| queries::played_tournaments(it, class.id, MOST_TOURNAMENTS + 1))
        .await?;
    let summary = |(id, started_at, game, kind): &(i64, i64, String, String)| json!({ "id": id, "started": local_time(*started_at), "game": game, "kind": kind });
    let rows: Vec<Value> = all.iter().take(MOST_TOURNAMENTS).map(summary).collect();
    Ok(json(json!({ "has_more": all.len() > rows.len(), "rows": rows })))
}

/// With the fields of `STANDINGS`, so that the page draws both alike.
async fn tournament(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(id): Path<i64>,
) -> Answer {
    let class = request.class.id;
    let Some(standings) =
        desk.site.read(move |it| queries::standings(it, class, id).optional()).await?
    else {
        return Ok(not_found());
    };
    let fields = json!({
        "tournament": id,
        "game": standings.game,
        "round": standings.played,
        "rounds": standings.rounds,
        "running": standings.progress == Progress::Running,
        "stopped": standings.progress == Progress::Stopped,
        "measure": standings.measure(),
    });
    let rows: Vec<Value> =
        (0..standings.rows.len()).map(|it| standing(&request.class, &standings, it)).collect();
    Ok(json(json!({ "fields": fields, "rows": rows })))
}

pub fn standing(class: &Class, standings: &Standings, place: usize) -> Value {
    let row @ Standing { estimate, .. } = &standings.rows[place];
    json!({
        "rank": row.rank,
        "name": row.name.shown(),
        "full_name": row.full_name_in(class),
        "games": row.games,
        "missed": row.missed,
        "mean": rounded(row.mean(), 2),
        "score": estimate.map(|it| rounded(it.score, 3)),
        "low": estimate.map(|it| rounded(it.low, 3)),
        "high": estimate.map(|it| rounded(it.high, 3)),
        "close": standings.is_close(place),
    })
}

/// As `STANDINGS` writes it. The page rounds again, and must come to the same figure from both.
fn rounded(number: f64, places: usize) -> f64 {
    format!("{number:.places$}").parse().unwrap_or(number)
}

/// A row for each name with a result, and for each pupil of the class list who has none.
async fn exams(State(desk): State<Arc<Desk>>, DeskRequest { class, .. }: DeskRequest) -> Answer {
    let id = class.id;
    let all = desk.site.read(move |it| queries::exercises(it, id, None)).await?;
    let shown = &all[..all.len().min(MOST_EXAM_ROWS)];
    let mut examinees: BTreeMap<String, (Name, Vec<Value>)> = BTreeMap::new();
    for exercise in shown {
        let name = exercise.name.clone();
        let (_, results) = examinees.entry(name.player().to_owned()).or_insert((name, Vec::new()));
        results.push(exam_result(exercise));
    }
    let owners: HashSet<String> = examinees.values().map(|it| it.0.owner().to_owned()).collect();
    let pupils = class.listed().map(|pupil| pupil.name.clone());
    let untried = pupils.filter(|name| !owners.contains(name.player()) && shown.len() == all.len());
    let row = |(name, results): (Name, Vec<Value>)| {
        let full_name = class.owner_of(&name).map(|pupil| pupil.person.full_name());
        json!({ "name": name.shown(), "full_name": full_name, "results": results })
    };
    let rows = examinees.into_values().chain(untried.map(|name| (name, Vec::new()))).map(row);
    Ok(json(json!({ "has_more": shown.len() < all.len(), "rows": rows.collect::<Vec<_>>() })))
}

pub fn exam_result(exercise: &Exercise) -> Value {
    json!({
        "topic": exercise.variant,
        "passed": exercise.passes > 0,
        "right": exercise.best,
        "of": exercise.out_of,
        "attempts": exercise.attempts,
    })
}
