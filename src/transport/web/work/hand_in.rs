//! Taking an attempt. The receipt comes once it is on the disk, and curl then waits for its feedback.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::{StatusCode, header};
use futures_util::stream::unfold;
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::signed_in::{Format, SignedIn};
use crate::course::feedback::receipt;
use crate::course::{Attempt, MOST_BYTES, Task, Upload, WorkFile, too_big};
use crate::players::names::PupilId;
use crate::store::{Unchanged, attempts, gradebook};
use crate::text::plain;
use crate::transport::WORDING;
use crate::transport::web::refused::{Answer, Refused, unreadable};
use crate::transport::web::responses::{PLAIN_TEXT, json, typed};
use crate::transport::web::site::Site;
use crate::wire::Value;

/// With room for a form's own lines.
pub const MOST_BODY_BYTES: usize = MOST_BYTES + (256 << 10);
const ARRIVES_WITHIN: Duration = Duration::from_secs(120);

/// A pupil's attempts are read one at a time, which bounds the memory that they can take.
#[derive(Default)]
pub struct Uploads(Mutex<HashMap<PupilId, Arc<tokio::sync::Mutex<()>>>>);

/// `curl -T` puts the file's name at the end of the address.
pub async fn one(
    State(site): State<Site>,
    Extension(uploads): Extension<Arc<Uploads>>,
    who: SignedIn,
    Path((assignment, path)): Path<(String, String)>,
    request: Request,
) -> Answer {
    let length = stated_length(&request);
    let files = async {
        let bytes = Bytes::from_request(request, &()).await.map_err(|it| it.status())?;
        Ok(vec![WorkFile { path, bytes: bytes.into() }])
    };
    take(site, &uploads, who, (&assignment, length), files).await
}

/// A form, as the page and `curl -F` send it.
pub async fn several(
    State(site): State<Site>,
    Extension(uploads): Extension<Arc<Uploads>>,
    who: SignedIn,
    Path(assignment): Path<String>,
    request: Request,
) -> Answer {
    let length = stated_length(&request);
    let files = async {
        let mut form = Multipart::from_request(request, &()).await.map_err(|it| it.status())?;
        let mut files = Vec::new();
        while let Some(field) = form.next_field().await.map_err(|it| it.status())? {
            let Some(path) = field.file_name().map(str::to_owned) else { continue };
            files.push(WorkFile {
                path,
                bytes: field.bytes().await.map_err(|it| it.status())?.into(),
            });
        }
        Ok(files)
    };
    take(site, &uploads, who, (&assignment, length), files).await
}

pub async fn nameless(who: SignedIn) -> Refused {
    who.refuse(StatusCode::BAD_REQUEST, &WORDING.msg("work-needs-file-name"))
}

fn stated_length(request: &Request) -> usize {
    let length = request.headers().get(header::CONTENT_LENGTH);
    length.and_then(|it| it.to_str().ok()?.parse().ok()).unwrap_or(0)
}

/// Whatever can be refused before the files are read is.
async fn take(
    site: Site,
    uploads: &Uploads,
    who: SignedIn,
    (assignment, length): (&str, usize),
    files: impl Future<Output = Result<Vec<WorkFile>, StatusCode>>,
) -> Answer {
    let (task, pupil) = (who.task(assignment)?.clone(), who.pupil.id);
    let too_big = || who.refuse(StatusCode::PAYLOAD_TOO_LARGE, &too_big());
    let unchanged = |it: Unchanged| match it {
        Unchanged::Refused(why) => who.refuse(StatusCode::FORBIDDEN, &why),
        Unchanged::Disk(_) => {
            who.refuse(StatusCode::SERVICE_UNAVAILABLE, &WORDING.msg("work-not-kept"))
        }
    };
    if length > MOST_BODY_BYTES {
        return Err(too_big());
    }
    let has_room = site.read(move |it| Ok(attempts::check_room(it, task.id, pupil, 1))).await?;
    has_room.map_err(unchanged)?;

    let turn =
        uploads.0.lock().unwrap_or_else(PoisonError::into_inner).entry(pupil).or_default().clone();
    let in_turn = async { (turn.lock().await, files.await) };
    let (_turn, files) = timeout(ARRIVES_WITHIN, in_turn).await.ok().unzip();
    let files = match files {
        Some(Ok(files)) if files.iter().map(|it| it.bytes.len()).sum::<usize>() <= MOST_BYTES => {
            files
        }
        Some(Ok(_) | Err(StatusCode::PAYLOAD_TOO_LARGE)) => return Err(too_big()),
        _ => return Err(who.refuse(StatusCode::BAD_REQUEST, &WORDING.msg("work-not-whole"))),
    };
    let upload = Upload::new(files).map_err(|why| who.refuse(StatusCode::BAD_REQUEST, &why))?;
    let names = Value::list(upload.files().iter().map(|file| &file.path));
    let (kept, assessor) = (task.clone(), site.assessor.clone());
    let add = move |database: &_| {
        attempts::add(database, (&kept, pupil), &upload, false)?;
        Ok(gradebook::work(database, &kept, pupil)?)
    };
    let work = site.store.edit(add).await.map_err(unchanged)?;
    assessor.wake();

    let attempt = work.last().ok_or_else(unreadable)?.clone();
    let received = WORDING.msg("work-received").with("files", names);
    let said = plain(&(who.say(&received) + &who.say(&receipt(&task, &work, &attempt))));
    if who.format == Format::Json {
        return Ok(json(json!({ "receipt": said })));
    }
    let (tell, told) = mpsc::unbounded_channel();
    let _ = tell.send(said);
    tokio::spawn(async move {
        tokio::select! {
            _ = tell_feedback(&site, &who, (&task, &attempt), &tell) => {}
            () = tell.closed() => {}
        }
    });
    let next = async |mut told: mpsc::UnboundedReceiver<String>| {
        told.recv().await.map(|text| (Ok::<_, Infallible>(text), told))
    };
    Ok(typed(PLAIN_TEXT, Body::from_stream(unfold(told, next))))
}

/// Its place in the queue whenever that changes, and then what the marker found.
async fn tell_feedback(
    site: &Site,
    who: &SignedIn,
    (task, attempt): (&Task, &Attempt),
    tell: &mpsc::UnboundedSender<String>,
) -> Option<()> {
    let (mut places, mut told) = (site.assessor.places(), None);
    loop {
        let place = places.borrow_and_update().get(&attempt.id).copied();
        if place.is_none() {
            let feedback_data = who.feedback_data(site, task, Some(attempt.number)).await.ok()?;
            if !feedback_data.attempt.as_ref()?.awaits_feedback {
                return tell.send(feedback_data.feedback(task, who.lang).text_after_receipt()).ok();
            }
        } else if std::mem::replace(&mut told, place) != place {
            tell.send(who.say(&WORDING.msg("place-in-queue").with("place", place))).ok()?;
        }
        places.changed().await.ok()?;
    }
}
