//! What a request to the desk says in its address, and the ways in which it can be refused.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::Deserialize;

use super::state::Desk;
use crate::classes::{Class, VISITORS};
use crate::course::Task;
use crate::store::Edited;
use crate::transport::WORDING;
use crate::transport::web::refused::Refused;
use crate::wire::{Lang, Msg};

pub struct DeskRequest {
    /// The first, unless the address names another.
    pub class: Arc<Class>,
    pub lang: Lang,
}

#[derive(Default, Deserialize)]
struct Options {
    class: Option<String>,
    lang: Option<String>,
}

impl FromRequestParts<Arc<Desk>> for DeskRequest {
    type Rejection = Refused;

    async fn from_request_parts(
        parts: &mut Parts,
        desk: &Arc<Desk>,
    ) -> Result<DeskRequest, Refused> {
        let Query(Options { class, lang }) = Query::try_from_uri(&parts.uri)
            .map_err(|fault| Refused(StatusCode::BAD_REQUEST, fault.body_text()))?;
        let lang = lang.as_deref().and_then(Lang::parse).unwrap_or_default();
        match desk.site.server.school().chosen(class.as_deref()) {
            Ok(class) => Ok(DeskRequest { class: class.clone(), lang }),
            Err(why) => Err(Refused(StatusCode::NOT_FOUND, why.for_page(lang))),
        }
    }
}

impl DeskRequest {
    pub fn refuse(&self, why: &Msg) -> Refused {
        Refused(StatusCode::UNPROCESSABLE_ENTITY, why.for_page(self.lang))
    }

    pub fn edited<T>(&self, edited: Edited<T>) -> Result<T, Refused> {
        edited.map_err(|unchanged| self.refuse(&unchanged.why()))
    }

    pub fn real_class(&self) -> Result<&Arc<Class>, Refused> {
        let class = Some(&self.class).filter(|class| class.id != VISITORS);
        class.ok_or_else(|| self.refuse(&WORDING.msg("visitors-are-no-class")))
    }

    pub fn task(&self, name: &str) -> Result<Task, Refused> {
        let gone =
            || Refused(StatusCode::NOT_FOUND, WORDING.msg("task-not-set").for_page(self.lang));
        self.class.task(name).cloned().ok_or_else(gone)
    }
}
