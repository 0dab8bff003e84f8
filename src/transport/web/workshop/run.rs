//! One run of a program, over a WebSocket. Its first message says whose it is and what to run.
//! Closing the socket stops the program.

use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde::Deserialize;
use tokio::time::{Instant, sleep_until, timeout};

use crate::assessor::{FromRun, Slot, ToRun};
use crate::classes::School;
use crate::course::{AttemptId, WorkFile};
use crate::players::keys::Key;
use crate::store::attempts;
use crate::transport::WORDING;
use crate::transport::web::site::Site;
use crate::wire::{Lang, Msg};

/// The longest code, with Verbosity's words and an input file.
const LARGEST_MESSAGE: usize = 1 << 20;
const FIRST_MESSAGE_WITHIN: Duration = Duration::from_secs(10);
const FORGOTTEN_AFTER: Duration = Duration::from_secs(10 * 60);
const LONGEST_RUN: Duration = Duration::from_secs(2 * 60 * 60);

#[derive(Deserialize)]
struct Request {
    key: String,
    lang: Lang,
    is_bot: bool,
    program: Program,
    inputs: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Program {
    /// A pupil's own: its name and its text.
    File(String, String),
    /// For the teacher.
    Attempt(AttemptId),
}

/// The key is in a message and in no cookie, so another site's page gains nothing by opening this.
pub async fn upgrade(State(site): State<Site>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    upgrade.on_upgrade(async move |mut socket| {
        let Ok(Some(request)) =
            timeout(FIRST_MESSAGE_WITHIN, receive::<Request>(&mut socket)).await
        else {
            return;
        };
        let lang = request.lang;
        if let Some(why) = serve(&site, &mut socket, request).await {
            let why = Some(why.for_page(lang));
            let _ = timeout(FIRST_MESSAGE_WITHIN, tell(&mut socket, &FromRun::Ended { why })).await;
        }
    })
}

/// None once the page has gone, or has sent something else.
async fn receive<T: serde::de::DeserializeOwned>(socket: &mut WebSocket) -> Option<T> {
    loop {
        match socket.recv().await?.ok()? {
            Message::Text(text) => return serde_json::from_str(&text).ok(),
            Message::Close(_) => return None,
            _ => tokio::task::coop::consume_budget().await,
        }
    }
}

async fn tell(socket: &mut WebSocket, event: &FromRun) -> Option<()> {
    socket.send(Message::text(serde_json::to_string(event).ok()?)).await.ok()
}

fn slot_of(site: &Site, school: &School, key: &str, is_teachers: bool) -> Result<Slot, Msg> {
    if is_teachers {
        return site
            .teacher_key
            .is_written_as(key)
            .then_some(Slot::Teacher)
            .ok_or(WORDING.msg("work-wrong-slip"));
    }
    match Key::parse(key).and_then(|key| school.pupil_with(key)) {
        Some((class, pupil)) if class.runs_code => Ok(Slot::Workshop(pupil.id)),
        Some(_) => Err(WORDING.msg("running-is-off")),
        None => Err(WORDING.msg("work-wrong-slip")),
    }
}

/// Returns why the server ended it, if it did.
async fn serve(site: &Site, socket: &mut WebSocket, request: Request) -> Option<Msg> {
    let (key, is_teachers) = (request.key.clone(), matches!(request.program, Program::Attempt(_)));
    let mut school = site.store.school();
    let slot = match slot_of(site, &school.borrow_and_update(), &key, is_teachers) {
        Ok(slot) => slot,
        Err(why) => return Some(why),
    };
    let (replaced, until) = (site.assessor.runs.claim(slot), Instant::now() + LONGEST_RUN);
    let revoked = async {
        loop {
            school.changed().await.ok()?;
            if let Err(why) = slot_of(site, &school.borrow_and_update(), &key, is_teachers) {
                return Some(why);
            }
        }
    };
    tokio::select! {
        why = relay(site, socket, request) => why,
        why = revoked => why,
        () = replaced.cancelled() => Some(WORDING.msg("run-replaced")),
        () = sleep_until(until) => Some(WORDING.msg("run-forgotten")),
    }
}

async fn relay(site: &Site, socket: &mut WebSocket, request: Request) -> Option<Msg> {
    let file = |(path, text): (String, String)| WorkFile { path, bytes: text.into_bytes() };
    let files = match request.program {
        Program::File(path, text) => vec![file((path, text))],
        Program::Attempt(id) => {
            site.read(move |database| attempts::files(database, id)).await.ok()?
        }
    };
    let files = [files, request.inputs.into_iter().map(file).collect()];
    let (run, first) = tokio::select! {
        started = site.assessor.runs.start(files, request.is_bot, request.lang) => started,
        // A page says nothing until the program is ready, so this is its leaving.
        _ = receive::<ToRun>(socket) => return None,
    };
    tell(socket, &first).await?;
    let (mut run, mut heard) = (run?, Instant::now());
    loop {
        tokio::select! {
            message = receive::<ToRun>(socket) => {
                run.child.send(&message?).await.ok()?;
                heard = Instant::now();
            }
            event = run.child.next() => timeout(FORGOTTEN_AFTER, tell(socket, &event.ok()?)).await.ok()??,
            () = sleep_until(heard + FORGOTTEN_AFTER) => return Some(WORDING.msg("run-forgotten")),
        }
    }
}
