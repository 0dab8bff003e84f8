//! The pupil whose slip a request has in it, and the form in which they want their answer.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;

use crate::classes::{Class, Pupil};
use crate::course::{Assignment, Task};
use crate::players::keys::Key;
use crate::store::feedback_data::{FeedbackData, Reader};
use crate::transport::WORDING;
use crate::transport::web::refused::Refused;
use crate::transport::web::site::Site;
use crate::wire::{Lang, Msg, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Html,
    Json,
}

#[derive(Clone)]
pub struct SignedIn {
    pub class: Arc<Class>,
    pub pupil: Pupil,
    pub lang: Lang,
    pub format: Format,
}

#[derive(Deserialize)]
struct Options {
    lang: Option<String>,
}

/// A key has 59 bits, so wrong ones are not rationed: that would let one pupil lock out a school
/// that shares an address.
impl FromRequestParts<Site> for SignedIn {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<SignedIn, Response> {
        let lang = lang_asked(parts);
        let said =
            |name| parts.headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let (school, slip) = (site.server.school(), credentials(&parts.headers));
        let found = slip.as_ref().and_then(|(name, key)| {
            let (class, pupil) = school.pupil_with(Key::parse(key)?)?;
            class.name_meant(pupil, name).map(|_| (class.clone(), pupil.clone()))
        });
        let Some((class, pupil)) = found else {
            let why =
                WORDING.msg(if slip.is_some() { "work-wrong-slip" } else { "work-needs-slip" });
            // A browser that is challenged keeps the slip, for whoever sits there next.
            let is_browser = said(header::USER_AGENT).starts_with("Mozilla");
            let scheme =
                if is_browser { "Slip" } else { "Basic realm=\"recess\", charset=\"UTF-8\"" };
            let why = why.in_lang(lang.unwrap_or(site.server.lang()));
            let refused = Refused(StatusCode::UNAUTHORIZED, why);
            return Err(([(header::WWW_AUTHENTICATE, scheme)], refused).into_response());
        };
        let format = match said(header::ACCEPT) {
            "text/html" => Format::Html,
            "application/json" => Format::Json,
            _ => Format::Text,
        };
        // The marker's sentences are in the task's language, so those around them are too.
        let named = parts.uri.path().split('/').nth(2).and_then(|name| class.task(name));
        let lang = lang
            .or(named.or(class.tasks.last()).map(|task| task.lang))
            .unwrap_or(site.server.lang());
        Ok(SignedIn { class, pupil, lang, format })
    }
}

pub fn lang_asked(parts: &Parts) -> Option<Lang> {
    Lang::parse(&Query::<Options>::try_from_uri(&parts.uri).ok()?.0.lang?)
}

pub fn credentials(headers: &HeaderMap) -> Option<(String, String)> {
    let (scheme, encoded) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    let bytes =
        STANDARD.decode(encoded.trim()).ok().filter(|_| scheme.eq_ignore_ascii_case("basic"))?;
    let (text, _) = crate::text::decode(&bytes, None);
    text.rsplit_once(':').map(|(name, key)| (name.trim().to_owned(), key.to_owned()))
}

impl SignedIn {
    /// As a line of its own.
    pub fn say(&self, msg: &Msg) -> String {
        msg.in_lang(self.lang) + "\n"
    }

    pub fn refuse(&self, status: StatusCode, why: &Msg) -> Refused {
        Refused(status, why.in_lang(self.lang))
    }

    pub fn task(&self, typed: &str) -> Result<&Task, Refused> {
        let task = Assignment::named(typed).ok().and_then(|it| self.class.task(it.name));
        task.ok_or_else(|| {
            let names: Vec<_> = self.class.open_tasks().map(|task| task.assignment.name).collect();
            let why = WORDING.msg(if names.is_empty() { "no-work-set" } else { "work-not-set" });
            self.refuse(StatusCode::NOT_FOUND, &why.with("names", Value::list(names)))
        })
    }

    /// Their attempt with this number, or else their last.
    pub async fn feedback_data(
        &self,
        site: &Site,
        task: &Task,
        number: Option<usize>,
    ) -> Result<FeedbackData, Refused> {
        let (task, pupil) = (task.clone(), self.pupil.id);
        site.read(move |database| {
            FeedbackData::read(database, (&task, pupil), number, Reader::Pupil)
        })
        .await
    }
}
