//! What the class list and the word list have in common: each is read from a file, checked as the
//! teacher mends it, and then put into use.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, RawQuery, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::{Desk, json};
use crate::files::{Encoding, List, MAX_BYTES, Row, Verdict, encoding_named};
use crate::store::ListChange;
use crate::transport::WORDING;
use crate::wire::{Lang, Msg};

/// A large school. A longer table would freeze the page.
const MOST_ROWS: usize = 5_000;

/// One kind of list. All but `apply` run on a thread that may block.
pub trait Kind: 'static {
    /// The boxes of one row of the table.
    type Cells: DeserializeOwned + serde::Serialize + Send;
    type Checked: Send;

    /// The rows in use, and whether they came with a flag.
    fn in_use(desk: &Desk) -> (Vec<Self::Cells>, bool);
    fn read(desk: &Desk, bytes: &[u8], _: Option<Encoding>) -> Result<List<Self::Cells>, Msg>;
    /// The rows of an earlier list that this one is another version of.
    fn earlier(_: &Desk, _: &List<Self::Cells>) -> Vec<Self::Cells> {
        Vec::new()
    }
    fn check(desk: &Desk, rows: &[Self::Cells]) -> Vec<Verdict<Self::Checked>>;
    fn name(row: &Self::Checked) -> &str;
    /// What the row would be if its doubt were right.
    fn perhaps(_: &Self::Checked) -> Option<Self::Cells> {
        None
    }
    /// With no rows, there is no list.
    fn apply(desk: &Desk, rows: Vec<Self::Checked>) -> ListChange;
}

pub fn routes<K: Kind>(path: &str) -> Router<Arc<Desk>> {
    Router::new()
        .route(path, get(show::<K>).put(apply::<K>))
        .route(&format!("{path}/read"), post(read::<K>))
        .route(&format!("{path}/check"), post(check::<K>))
        // The reader has words for a file that is too big.
        .layer(DefaultBodyLimit::max(MAX_BYTES + 1))
}

async fn show<K: Kind>(State(desk): State<Arc<Desk>>) -> Response {
    let (rows, is_from_flag) = K::in_use(&desk);
    json(json!({
        "rows": rows,
        "is_from_flag": is_from_flag,
        "most_bytes": MAX_BYTES,
        "most_rows": MOST_ROWS,
    }))
}

async fn read<K: Kind>(State(desk): State<Arc<Desk>>, query: RawQuery, file: Bytes) -> Response {
    let (lang, encoding) = (lang_in(&query), option(&query, "encoding").and_then(encoding_named));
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
        let list = K::read(&desk, &file, encoding)?;
        check_length(list.rows.len())?;
        let remarks: Vec<String> = list.remarks.iter().map(|it| it.for_page(lang)).collect();
        let earlier = K::earlier(&desk, &list);
        let rows: Vec<Value> = list.rows.into_iter().map(row).collect();
        Ok(json(json!({ "rows": rows, "remarks": remarks, "earlier": earlier })))
    };
    in_background(work).await.unwrap_or_else(|why| refusal(&why, lang))
}

async fn check<K: Kind>(State(desk): State<Arc<Desk>>, query: RawQuery, rows: Bytes) -> Response {
    let lang = lang_in(&query);
    let describe = move |verdict: &Verdict<K::Checked>| {
        let (name, note) = match verdict {
            Ok((row, doubt)) => (Some(K::name(row)), doubt.as_ref()),
            Err(why) => (None, Some(why)),
        };
        json!({
            "name": name,
            "note": note.map(|it| it.for_page(lang)),
            "is_fault": name.is_none(),
            "perhaps": verdict.as_ref().ok().and_then(|(row, _)| K::perhaps(row)),
        })
    };
    let work = move || Ok(json(verdicts::<K>(&desk, &rows)?.iter().map(describe).collect()));
    in_background(work).await.unwrap_or_else(|why| refusal(&why, lang))
}

/// The list is used at once. A disk that does not take it now is tried again.
async fn apply<K: Kind>(State(desk): State<Arc<Desk>>, query: RawQuery, rows: Bytes) -> Response {
    let checker = desk.clone();
    let work = move || verdicts::<K>(&checker, &rows)?.into_iter().map(|it| Ok(it?.0)).collect();
    match in_background(work).await {
        Ok(rows) => json(json!({ "is_saved": desk.site.server.keep(K::apply(&desk, rows)).await })),
        Err(why) => refusal(&why, lang_in(&query)),
    }
}

fn verdicts<K: Kind>(desk: &Desk, rows: &[u8]) -> Result<Vec<Verdict<K::Checked>>, Msg> {
    let rows: Vec<K::Cells> = serde_json::from_slice(rows).map_err(|_| failure())?;
    check_length(rows.len())?;
    Ok(K::check(desk, &rows))
}

fn check_length(rows: usize) -> Result<(), Msg> {
    let too_long = || WORDING.msg("list-too-long").with("most", MOST_ROWS);
    if rows <= MOST_ROWS { Ok(()) } else { Err(too_long()) }
}

async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Msg> + Send + 'static,
) -> Result<T, Msg> {
    spawn_blocking(work).await.unwrap_or_else(|_| Err(failure()))
}

fn failure() -> Msg {
    WORDING.msg("list-failed")
}

fn refusal(why: &Msg, lang: Lang) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, why.for_page(lang)).into_response()
}

fn option<'a>(RawQuery(query): &'a RawQuery, name: &str) -> Option<&'a str> {
    query.as_deref()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn lang_in(query: &RawQuery) -> Lang {
    option(query, "lang").and_then(Lang::parse).unwrap_or_default()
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
