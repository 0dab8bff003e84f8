//! What the server can do for a pupil's workshop.

use axum::extract::State;
use serde_json::json;

use crate::marking::Language;
use crate::transport::web::refused::{Answer, unreadable};
use crate::transport::web::responses::json;
use crate::transport::web::site::Site;
use crate::transport::web::work::SignedIn;

/// The languages that this server has, whether the pupil may run them, and what they can hand in.
pub async fn show(State(site): State<Site>, who: SignedIn) -> Answer {
    let equipment = site.assessor.runs.equipment().await.ok_or_else(unreadable)?;
    Ok(json(json!({
        "languages": Vec::from_iter(equipment.present.iter().copied().map(Language::title)),
        "may_run": who.class.runs_code && equipment.obstacle.is_none(),
        "tasks": Vec::from_iter(who.class.open_tasks().map(|task| task.assignment.name)),
    })))
}
