//! One pupil's page: who they are, and their games, ladder, exams and tournaments so far. A name
//! that is no pupil's has one too.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Query, State};
use axum::response::Response;
use axum::routing::get;
use rusqlite::{Connection, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::records::{exam_result, standing};
use super::request::DeskRequest;
use super::state::Desk;
use crate::classes::{Class, Pupil};
use crate::engine::Ranking;
use crate::games;
use crate::players::names::Name;
use crate::store::names::stored_names;
use crate::store::queries::{self, StoredGame, Window};
use crate::store::{drafts, local_time};
use crate::transport::web::refused::Answer;
use crate::transport::web::responses::json;

const LATEST_GAMES: Window = Window { skip: 0, take: 20 };
/// A pupil may have tried fifty names for a bot in a day.
const MOST_BOTS: usize = 20;
const MOST_TOURNAMENTS: usize = 50;

pub fn routes() -> Router<Arc<Desk>> {
    Router::new().route("/desk/player", get(page)).route("/desk/register", get(register))
}

/// Those who have left the class too.
async fn register(request: DeskRequest) -> Response {
    let mut pupils: Vec<&Pupil> = request.class.pupils().iter().collect();
    pupils.sort_by_cached_key(|pupil| pupil.person.register_order());
    json(pupils.into_iter().map(summary).collect())
}

pub fn summary(pupil: &Pupil) -> Value {
    let (name, full_name) = (pupil.name.shown(), pupil.person.full_name());
    json!({ "id": pupil.id, "name": name, "full_name": full_name, "is_listed": pupil.is_listed })
}

#[derive(Deserialize)]
struct Whose {
    name: String,
}

async fn page(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Query(whose): Query<Whose>,
) -> Answer {
    let owner = request.class.name_for(whose.name.split('.').next().unwrap_or_default());
    Ok(json(desk.site.read(move |database| read(database, &request.class, &owner)).await?))
}

fn read(database: &Connection, class: &Class, owner: &Name) -> Result<Value> {
    let mut names = stored_names(database, class.id, owner)?;
    names.sort_by(|one, other| one.player().cmp(other.player()));
    names.dedup_by(|one, other| one.player() == other.player());
    let (mut totals, mut exams) = (Vec::new(), Vec::new());
    for name in names.iter().take(1 + MOST_BOTS) {
        for it in queries::stats(database, class.id, name.player())? {
            let is_rated =
                games::find(&it.game).is_some_and(|it| it.about().ranking == Some(Ranking::Skill));
            totals.push(json!({
                "name": name.shown(),
                "game": it.game,
                "games": it.games,
                "wins": it.wins,
                "rating": it.rating.filter(|_| is_rated).map(f64::round),
                "ladder": it.ladder_rating.map(f64::round),
            }));
        }
        exams.extend(
            queries::exercises(database, class.id, Some(name.player()))?.iter().map(exam_result),
        );
    }
    let mut games = queries::history(database, class.id, Some(owner.player()), None, LATEST_GAMES)?;
    games.extend(queries::history_of_bots(database, class.id, owner.player(), LATEST_GAMES)?);
    games.sort_by_key(|game| -game.id);
    games.dedup_by_key(|game| game.id);
    Ok(json!({
        "name": class.owner_of(owner).map_or(owner, |pupil| &pupil.name).shown(),
        "pupil": class.owner_of(owner).map(summary),
        "drafts": drafts::current(database, &(class.id, owner.clone()))?,
        "totals": totals,
        "exams": exams,
        "tournaments": tournaments(database, class, owner)?,
        "games": Vec::from_iter(games.iter().take(LATEST_GAMES.take).map(|it| game(it, owner))),
    }))
}

fn tournaments(database: &Connection, class: &Class, owner: &Name) -> Result<Vec<Value>> {
    let mut rows = Vec::new();
    let ids = queries::tournaments_of(database, class.id, owner.player())?;
    for id in ids.into_iter().take(MOST_TOURNAMENTS) {
        let standings = queries::standings(database, class.id, id)?;
        let theirs = standings.rows.iter().position(|row| row.name.owner() == owner.player());
        rows.push(json!({
            "started": local_time(standings.started_at),
            "game": standings.game,
            "entries": standings.rows.len(),
            "measure": standings.measure(),
            "row": theirs.map(|place| standing(class, &standings, place)),
        }));
    }
    Ok(rows)
}

fn game(game: &StoredGame, owner: &Name) -> Value {
    let theirs = game.seats.iter().find(|seat| seat.as_name().owner() == owner.player());
    json!({
        "id": game.id,
        "game": game.game,
        "finished": local_time(game.finished_at),
        "players": Vec::from_iter(game.seats.iter().map(|seat| &seat.name)),
        "result": theirs.map(|seat| &seat.result),
    })
}
