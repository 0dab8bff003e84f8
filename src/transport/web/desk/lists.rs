//! What the class list and the word list have in common: each is read from a file, checked as the
//! teacher mends it, and then put into use.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::response::Response;
use axum::routing::{get, post};
use rusqlite::Connection;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::request::DeskRequest;
use super::state::Desk;
use crate::classes::Class;
use crate::files::{List, MAX_BYTES, Row, encoding_named};
use crate::store::{Edited, school};
use crate::text::Encoding;
use crate::transport::WORDING;
use crate::transport::web::refused::{Answer, Refused};
use crate::transport::web::responses::json;
use crate::wire::Msg;

/// A large school. A longer table would freeze the page.
const MOST_ROWS: usize = 5_000;

/// One kind of list. `read`, `check` and `store` run on a thread that may block.
pub trait Kind: 'static {
    /// The boxes of one row of the table.
    type Cells: DeserializeOwned + serde::Serialize + Send;
    /// Such a list can make a class, and the visitors have none.
    const IS_OF_PUPILS: bool;

    /// The rows in use, and whether they came with a flag.
    fn in_use(desk: &Desk, class: &Class) -> (Vec<Self::Cells>, bool);
    fn read(class: &Class, bytes: &[u8], _: Option<Encoding>) -> Result<List<Self::Cells>, Msg>;
    fn check(class: &Class, rows: &[Self::Cells]) -> Vec<Result<Checked<Self::Cells>, Msg>>;
    fn store(desk: &Desk, _: &Connection, class: &Class, rows: &[Self::Cells]) -> Edited<()>;
    /// Gets the class as it then is.
    fn stored(desk: &Desk, class: &Class);
}

pub struct Checked<Cells> {
    pub name: String,
    pub news: &'static str,
    /// What it was and what it becomes.
    pub change: Option<String>,
    pub doubt: Option<Msg>,
    /// Whom the doubt names, and what the row would be if it were right.
    pub perhaps: Option<(String, Cells)>,
}

#[derive(Deserialize)]
struct Options {
    encoding: Option<String>,
    /// The name of a class that is yet to be made.
    new: Option<String>,
}

impl Options {
    fn class(&self, request: &DeskRequest) -> Arc<Class> {
        let empty = || Arc::new(Class::visitors(Arc::default()));
        self.new.as_ref().map_or(request.class.clone(), |_| empty())
    }
}

pub fn routes<K: Kind>(path: &str) -> Router<Arc<Desk>> {
    Router::new()
        .route(path, get(show::<K>).put(apply::<K>))
        .route(&format!("{path}/read"), post(read::<K>))
        .route(&format!("{path}/check"), post(check::<K>))
        // The reader has words for a file that is too big.
        .layer(DefaultBodyLimit::max(MAX_BYTES + 1))
}

async fn show<K: Kind>(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Query(options): Query<Options>,
) -> Response {
    let (rows, is_from_flag) = K::in_use(&desk, &options.class(&request));
    json(json!({
        "rows": rows,
        "is_from_flag": is_from_flag,
        "most_bytes": MAX_BYTES,
        "most_rows": MOST_ROWS,
    }))
}

async fn read<K: Kind>(
    request: DeskRequest,
    Query(options): Query<Options>,
    file: Bytes,
) -> Answer {
    let (class, lang) = (options.class(&request), request.lang);
    let encoding = options.encoding.as_deref().and_then(encoding_named);
    let row = move |Row { line, text, reading, remark }: Row<K::Cells>| {
        json!({
            "line": line,
            "text": text,
            "is_in": reading.is_some(),
            "cells": reading.map_or(json!([]), |cells| json!(cells)),
            "remark": remark.map(|it| it.for_page(lang)),
        })
    };
    let work = move || {
        let list = K::read(&class, &file, encoding)?;
        check_length(list.rows.len())?;
        let remarks: Vec<String> = list.remarks.iter().map(|it| it.for_page(lang)).collect();
        let rows: Vec<Value> = list.rows.into_iter().map(row).collect();
        Ok(json(json!({ "rows": rows, "remarks": remarks })))
    };
    in_background(&request, work).await
}

async fn check<K: Kind>(
    request: DeskRequest,
    Query(options): Query<Options>,
    rows: Bytes,
) -> Answer {
    let (class, lang) = (options.class(&request), request.lang);
    let describe = move |verdict| match verdict {
        Ok(Checked { name, news, change, doubt, perhaps }) => {
            let note = doubt.map(|it| it.for_page(lang));
            json!({ "name": name, "news": news, "change": change, "note": note, "perhaps": perhaps })
        }
        Err(why) => json!({ "name": null, "note": Msg::for_page(&why, lang) }),
    };
    let work =
        move || Ok(json(K::check(&class, &parse::<K>(&rows)?).into_iter().map(describe).collect()));
    in_background(&request, work).await
}

/// The rows are checked again, against the class as it is in the same transaction.
async fn apply<K: Kind>(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    Query(Options { new, .. }): Query<Options>,
    rows: Bytes,
) -> Answer {
    let new = new.filter(|_| K::IS_OF_PUPILS);
    let id =
        if K::IS_OF_PUPILS && new.is_none() { request.real_class()?.id } else { request.class.id };
    let (rows, editor) = (parse::<K>(&rows).map_err(|why| request.refuse(&why))?, desk.clone());
    let edit = move |database: &Connection| {
        let id = new.map_or(Ok(id), |name| school::add_class(database, &name))?;
        let school = school::read(database)?;
        K::store(&editor, database, school.class(id).ok_or_else(failure)?, &rows).map(|()| id)
    };
    let (id, school) =
        (request.edited(desk.site.store.edit(edit).await)?, desk.site.server.school());
    let class = school.class(id).ok_or_else(|| request.refuse(&failure()))?;
    K::stored(&desk, class);
    Ok(json(json!({ "class": class.name })))
}

fn parse<K: Kind>(rows: &[u8]) -> Result<Vec<K::Cells>, Msg> {
    let rows: Vec<K::Cells> = serde_json::from_slice(rows).map_err(|_| failure())?;
    check_length(rows.len()).map(|()| rows)
}

fn check_length(rows: usize) -> Result<(), Msg> {
    let too_long = || WORDING.msg("list-too-long").with("most", MOST_ROWS);
    if rows <= MOST_ROWS { Ok(()) } else { Err(too_long()) }
}

async fn in_background<T: Send + 'static>(
    request: &DeskRequest,
    work: impl FnOnce() -> Result<T, Msg> + Send + 'static,
) -> Result<T, Refused> {
    let done = spawn_blocking(work).await.unwrap_or_else(|_| Err(failure()));
    done.map_err(|why| request.refuse(&why))
}

fn failure() -> Msg {
    WORDING.msg("list-failed")
}

/// The same rows and remarks, with each reading as the boxes that show it.
pub fn as_cells<T, Cells>(list: List<T>, mut cells: impl FnMut(T) -> Cells) -> List<Cells> {
    let List { rows, remarks, is_encoding_guessed } = list;
    let row = |Row { line, text, reading, remark }: Row<T>| Row {
        line,
        text,
        reading: reading.map(&mut cells),
        remark,
    };
    List { rows: rows.into_iter().map(row).collect(), remarks, is_encoding_guessed }
}
