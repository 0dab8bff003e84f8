//! A class's work on its way from or to another platform. Each step sends its file again, so the
//! server holds nothing between them.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::routing::{get, post};
use rusqlite::Connection;
use serde::Deserialize;
use serde_json::json;
use tempfile::spooled_tempfile;
use tokio::task::spawn_blocking;

use super::class_work::class_work;
use crate::assessor::class_zip::{self, Found};
use crate::assessor::moodle::{self, Filled};
use crate::course::feedback::page::document;
use crate::course::{Task, Upload};
use crate::files::MAX_BYTES;
use crate::players::names::PupilId;
use crate::store::feedback_data::{FeedbackData, Reader};
use crate::store::{Edited, attempts, backup, gradebook};
use crate::transport::WORDING;
use crate::transport::web::desk::exports::{CSV, IN_MEMORY, download};
use crate::transport::web::desk::request::DeskRequest;
use crate::transport::web::desk::state::Desk;
use crate::transport::web::refused::{Answer, Refused, unreadable};
use crate::transport::web::responses::{attachment, json};
use crate::wire::Msg;

const ZIP: &str = "application/zip";

pub fn routes() -> Router<Arc<Desk>> {
    let bundles = get(all_hand_ins).post(read_bundle).put(take_bundle);
    Router::new()
        .route(
            "/desk/work/{assignment}/zip",
            bundles.layer(DefaultBodyLimit::max(class_zip::MOST_BYTES)),
        )
        .route(
            "/desk/work/{assignment}/moodle",
            post(to_moodle).layer(DefaultBodyLimit::max(MAX_BYTES)),
        )
}

async fn all_hand_ins(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
) -> Answer {
    let task = request.task(&name)?;
    let write = move || {
        let (database, mut file) = (backup::open(&desk.site.data)?, spooled_tempfile(IN_MEMORY));
        let class = gradebook::of_class(&database, &request.class, &task)?;
        let last = class.iter().filter_map(|(pupil, work)| Some((*pupil, work.last()?.id)));
        let files = last.map(|(pupil, attempt)| Ok((pupil, attempts::files(&database, attempt)?)));
        class_zip::write(&format!("{} {name}", request.class.name), files, &mut file)?;
        Ok(file)
    };
    Ok(download("hand-ins.zip", ZIP, write).await)
}

#[derive(Deserialize)]
struct Bundle {
    name: String,
    /// A pupil's id or nothing for each row, with commas between them.
    #[serde(default)]
    owners: String,
}

async fn sort_out(
    desk: Arc<Desk>,
    request: &DeskRequest,
    task: Task,
    name: String,
    bytes: Bytes,
) -> Result<(Vec<Found>, Vec<Msg>), Refused> {
    let class = request.class.clone();
    let read = move || {
        let pupils = gradebook::of_class(&backup::open(&desk.site.data)?, &class, &task)?;
        class_zip::read(&name, &bytes, &pupils)
    };
    let read = spawn_blocking(read).await.map_err(|_| unreadable())?;
    read.map_err(|error| request.refuse(&class_zip::unreadable(&error)))
}

/// It stores nothing.
async fn read_bundle(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
    Query(bundle): Query<Bundle>,
    bytes: Bytes,
) -> Answer {
    let (found, remarks) =
        sort_out(desk, &request, request.task(&name)?, bundle.name, bytes).await?;
    let row = |found: &Found| {
        let files = found.upload.iter().flat_map(Upload::files).map(|file| &file.path);
        json!({
            "origin": found.origin,
            "files": Vec::from_iter(files),
            "flaw": found.upload.as_ref().err().map(|why| why.for_page(request.lang)),
            "perhaps": found.perhaps,
            "is_certain": found.is_certain && !found.has_own,
            "has_own": found.has_own,
        })
    };
    let remarks = Vec::from_iter(remarks.iter().map(|it| it.for_page(request.lang)));
    Ok(json(json!({ "rows": Vec::from_iter(found.iter().map(row)), "remarks": remarks })))
}

/// Answers with how many attempts are new.
async fn take_bundle(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
    Query(bundle): Query<Bundle>,
    bytes: Bytes,
) -> Answer {
    let task = request.task(&name)?;
    let (found, _) = sort_out(desk.clone(), &request, task.clone(), bundle.name, bytes).await?;
    let owners: Vec<Option<PupilId>> = bundle.owners.split(',').map(|it| it.parse().ok()).collect();
    let is_twice = |owner: &PupilId| owners.iter().flatten().filter(|it| *it == owner).count() > 1;
    if owners.len() != found.len() || owners.iter().flatten().any(is_twice) {
        return Err(request.refuse(&WORDING.msg("one-submission-each")));
    }
    let mut added = 0;
    // One at a time, so that no game's result waits for a whole class's files.
    for (found, pupil) in found.into_iter().zip(owners).filter_map(|(it, owner)| Some((it, owner?)))
    {
        let task = task.clone();
        let edited = desk.site.store.edit(move |it| take(it, (&task, pupil), &found)).await;
        added += usize::from(request.edited(edited)?);
        desk.site.assessor.wake();
    }
    Ok(json(added.into()))
}

/// False if it is no news: the teacher's last zip had the same, or the pupil's last attempt has.
fn take(database: &Connection, whose: (&Task, PupilId), found: &Found) -> Edited<bool> {
    if let Some(number) = &found.participant {
        gradebook::set_participant(database, whose, number)?;
    }
    let Ok(upload) = &found.upload else { return Ok(false) };
    let work = gradebook::work(database, whose.0, whose.1)?;
    for known in work.attempts.iter().rfind(|it| it.is_imported).into_iter().chain(work.last()) {
        if attempts::files(database, known.id)? == upload.files() {
            return Ok(false);
        }
    }
    attempts::add(database, whose, upload, true).map(|_| true)
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", tag = "want")]
enum Wanted {
    Remarks,
    Worksheet,
    Pages,
}

async fn to_moodle(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Path(name): Path<String>,
    Query(wanted): Query<Wanted>,
    bytes: Bytes,
) -> Answer {
    let task = request.task(&name)?;
    let class = class_work(&desk, &request.class, &task).await?;
    let Filled { worksheet, graded, remarks } =
        moodle::fill(&bytes, &task, &class).map_err(|why| request.refuse(&why))?;
    let graded: Vec<_> =
        graded.into_iter().map(|(it, number, ready)| (it.clone(), number, ready)).collect();
    Ok(match wanted {
        Wanted::Remarks => {
            let remarks = Vec::from_iter(remarks.iter().map(|it| it.for_page(request.lang)));
            json(json!({ "graded": graded.len(), "remarks": remarks }))
        }
        Wanted::Worksheet => attachment("grades.csv", CSV, worksheet),
        Wanted::Pages => {
            let write = move || {
                let (database, mut file) =
                    (backup::open(&desk.site.data)?, spooled_tempfile(IN_MEMORY));
                let pages = graded.iter().map(|(pupil, number, ready)| {
                    let feedback_data =
                        FeedbackData::read(&database, (&task, pupil.id), None, Reader::Teacher)?;
                    let body = feedback_data.feedback_with(&task, Some(ready), task.lang).html();
                    let title = task.assignment.title().in_lang(task.lang);
                    let title = format!("{}: {title}", pupil.person.full_name());
                    Ok((pupil, number.as_str(), document(&title, "", body, task.lang)))
                });
                moodle::write_pages(pages, &mut file)?;
                Ok(file)
            };
            download("feedback.zip", ZIP, write).await
        }
    })
}
