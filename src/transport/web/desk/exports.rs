//! The teacher's downloads: every export, and a backup.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::stream::try_unfold;
use serde::Deserialize;
use tempfile::{NamedTempFile, spooled_tempfile};
use tokio::task::spawn_blocking;

use super::request::DeskRequest;
use super::state::Desk;
use crate::files::{Separator, SheetFormat, TooManyRows};
use crate::store::{Export, Exporter, backup};
use crate::transport::WORDING;
use crate::transport::web::refused::unreadable;
use crate::transport::web::responses::attachment;
use crate::wire::Lang;

pub const CSV: &str = "text/csv; charset=utf-8";
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const EXPORTS: [(&str, &str, Export); 11] = [
    ("results.xlsx", XLSX, Export::Results),
    ("standings.xlsx", XLSX, Export::Standings),
    ("exams.xlsx", XLSX, Export::Exams),
    ("marks.xlsx", XLSX, Export::Marks),
    ("class.xlsx", XLSX, Export::Class),
    ("results.csv", CSV, Export::Results),
    ("standings.csv", CSV, Export::Standings),
    ("exams.csv", CSV, Export::Exams),
    ("marks.csv", CSV, Export::Marks),
    ("class.csv", CSV, Export::Class),
    ("games.jsonl", "application/jsonl", Export::Games),
];
/// An export up to this size needs no disk, which may be full.
pub const IN_MEMORY: usize = 64 << 20;
const CHUNK: u64 = 256 << 10;

pub fn routes() -> Router<Arc<Desk>> {
    let routes = Router::new().route("/export/backup.db", get(back_up));
    EXPORTS.into_iter().fold(routes, |routes, kind| {
        let export =
            move |State(desk), request, Query(options)| export(desk, request, kind, options);
        routes.route(&format!("/export/{}", kind.0), get(export))
    })
}

#[derive(Deserialize)]
struct Options {
    lang: Option<String>,
    separator: Option<String>,
}

async fn export(
    desk: Arc<Desk>,
    DeskRequest { class, .. }: DeskRequest,
    (name, content_type, what): (&str, &'static str, Export),
    Options { lang, separator }: Options,
) -> Response {
    let format = match (content_type, lang.as_deref(), separator.as_deref()) {
        (XLSX, None | Some("en"), None) => SheetFormat::Workbook(Lang::En),
        (XLSX, Some("it"), None) => SheetFormat::Workbook(Lang::It),
        (XLSX, ..) => return only_option("lang=en or lang=it"),
        (_, None, None | Some("comma")) => SheetFormat::Csv(Separator::Comma),
        (_, None, Some("semicolon")) => SheetFormat::Csv(Separator::Semicolon),
        _ => return only_option("separator=comma or separator=semicolon"),
    };
    let write = move || {
        let mut file = spooled_tempfile(IN_MEMORY);
        Exporter::open(&desk.site.data, Some(&class.name))?.write(what, format, &mut file)?;
        Ok(file)
    };
    download(name, content_type, write).await
}

fn only_option(options: &str) -> Response {
    (StatusCode::BAD_REQUEST, format!("Besides class, the only option is {options}.\n"))
        .into_response()
}

async fn back_up(State(desk): State<Arc<Desk>>) -> Response {
    let write = move || {
        let (copy, key) = (NamedTempFile::new()?.into_temp_path(), desk.site.teacher_key);
        backup::write(&backup::open(&desk.site.data)?, &copy, Some(&key.to_string()))?;
        Ok(File::open(&copy)?)
    };
    download("backup.db", "application/octet-stream", write).await
}

/// The file is whole before any of it is sent, so that a failure is never a short download.
pub async fn download<F: Read + Seek + Send + 'static>(
    name: &str,
    content_type: &'static str,
    write: impl FnOnce() -> Result<F> + Send + 'static,
) -> Response {
    let prepare = || {
        let mut file = write()?;
        let length = file.seek(SeekFrom::End(0))?;
        file.rewind()?;
        anyhow::Ok((file, length))
    };
    match spawn_blocking(prepare).await.unwrap_or_else(|error| Err(error.into())) {
        Ok((file, length)) => {
            let chunks = try_unfold(file, async |file| spawn_blocking(|| next_chunk(file)).await?);
            let body = ([(header::CONTENT_LENGTH, length)], Body::from_stream(chunks));
            attachment(name, content_type, body)
        }
        Err(error) if error.is::<TooManyRows>() => {
            (StatusCode::UNPROCESSABLE_ENTITY, format!("{error}\n")).into_response()
        }
        Err(error) => {
            let why = WORDING.msg("log-no-export").with("file", name.to_owned());
            tracing::error!("{}: {error:#}", why.for_window());
            unreadable().into_response()
        }
    }
}

fn next_chunk<F: Read>(mut file: F) -> io::Result<Option<(Vec<u8>, F)>> {
    let mut chunk = Vec::new();
    file.by_ref().take(CHUNK).read_to_end(&mut chunk)?;
    Ok((!chunk.is_empty()).then_some((chunk, file)))
}
