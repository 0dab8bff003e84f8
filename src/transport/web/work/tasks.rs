//! What a pupil can ask of their tasks: the list, a handout, feedback, their own files, and the ladder.

use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;

use super::signed_in::{Format, SignedIn};
use crate::course::{MOST_BYTES, Task, Work, deadline, handout, too_big};
use crate::store::{attempts, gradebook};
use crate::transport::WORDING;
use crate::transport::web::address::Address;
use crate::transport::web::refused::{Answer, Refused};
use crate::transport::web::responses::{html, json, own_file, text};
use crate::transport::web::site::Site;
use crate::wire::{Msg, excerpt};

#[derive(Deserialize)]
pub struct Which {
    attempt: Option<usize>,
}

pub async fn list(State(site): State<Site>, who: SignedIn) -> Answer {
    let (class, pupil) = (who.class.clone(), who.pupil.id);
    let read = move |database: &_| {
        let work = class.tasks.iter().map(|task| gradebook::work(database, task, pupil));
        work.collect::<rusqlite::Result<Vec<Work>>>()
    };
    let work = site.read(read).await?;
    let is_shown = |(task, work): &(&Task, &Work)| {
        task.terms.is_open || work.last().is_some() || work.returned.is_some()
    };
    let tasks: Vec<_> = who.class.tasks.iter().zip(&work).filter(is_shown).collect();
    if who.format != Format::Json {
        let line = |(task, work): &(&Task, &Work)| {
            let line = WORDING.msg("work-line").with("name", task.assignment.name);
            let line = line.with("attempts", work.attempts.len()).with("open", task.terms.is_open);
            who.say(&line.with("due", deadline::sentence(work.due(task))))
        };
        let last = WORDING.msg(if tasks.is_empty() { "no-work-set" } else { "work-addresses" });
        return Ok(text(tasks.iter().map(line).chain([who.say(&last)]).collect()));
    }
    let places = site.assessor.places().borrow().clone();
    let task = |(task, work): &(&Task, &Work)| {
        let waiting = work.last().filter(|it| it.awaits_feedback);
        let rubric = &task.terms.rubric;
        json!({
            "name": task.assignment.name,
            "title": task.assignment.title().in_lang(who.lang),
            "is_open": task.terms.is_open,
            "due": work.due(task),
            "attempts": work.attempts.len(),
            "place": waiting.map(|it| places.get(&it.id).copied().unwrap_or(places.len() + 1)),
            "outing": site.hosted.outing(who.pupil.id).filter(|it| it.assignment == task.assignment.name),
            "mark": work.returned.as_ref().map(|it| [rubric.mark(it.share), rubric.top]),
        })
    };
    Ok(json(json!({
        "name": who.pupil.name.shown(),
        "tasks": Vec::from_iter(tasks.iter().map(task)),
        "most_bytes": MOST_BYTES,
        "too_big": too_big().for_page(who.lang),
    })))
}

pub async fn show_handout(
    State(site): State<Site>,
    who: SignedIn,
    Path(assignment): Path<String>,
    headers: HeaderMap,
) -> Answer {
    let (task, pupil) = (who.task(&assignment)?.clone(), who.pupil.id);
    let read = move |database: &_| Ok(gradebook::work(database, &task, pupil)?.due(&task));
    let (due, page) = (site.read(read).await?, Address::for_the_class(&site, &headers).page);
    let markdown = handout::markdown(who.task(&assignment)?, due, &page, who.lang);
    Ok(if who.format == Format::Html { html(&handout::html(&markdown)) } else { text(markdown) })
}

pub async fn feedback(
    State(site): State<Site>,
    who: SignedIn,
    Path(assignment): Path<String>,
    Query(which): Query<Which>,
) -> Answer {
    let task = who.task(&assignment)?;
    let feedback_data = who.feedback_data(&site, task, which.attempt).await?;
    let feedback = feedback_data.feedback(task, who.lang);
    Ok(if who.format == Format::Html { html(&feedback.html().0) } else { text(feedback.text()) })
}

pub async fn file(
    State(site): State<Site>,
    who: SignedIn,
    Path((assignment, path)): Path<(String, String)>,
) -> Result<Response, Refused> {
    let whose = (who.task(&assignment)?.id, who.pupil.id);
    let missing: Msg = WORDING.msg("no-such-work-file").with("name", excerpt(&path));
    let bytes = site.read(move |database| attempts::file(database, whose, &path, None)).await?;
    bytes.map(own_file).ok_or_else(|| who.refuse(StatusCode::NOT_FOUND, &missing))
}

/// The server plays the pupil's last attempt on the ladder, with no tab open.
pub async fn climb(
    State(site): State<Site>,
    who: SignedIn,
    Path(assignment): Path<String>,
) -> Answer {
    let task = who.task(&assignment)?;
    let game = task.assignment.bot.as_ref().and_then(|bot| crate::games::find(bot.game));
    if game.and_then(|game| game.ladder()).is_none() {
        return Err(who.refuse(StatusCode::NOT_FOUND, &WORDING.msg("no-ladder-work")));
    }
    site.hosted.send_up_the_ladder(&who.pupil, task);
    Ok(json(serde_json::Value::Null))
}
