//! The teacher's downloads: every export, and a backup.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::body::Body;
use axum::extract::{RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::stream::try_unfold;
use tempfile::{NamedTempFile, spooled_tempfile};
use tokio::task::spawn_blocking;

use super::{Desk, unreadable};
use crate::store::{Export, Exporter, Separator, backup};
use crate::transport::WORDING;
use crate::transport::web::attachment;

const CSV: &str = "text/csv; charset=utf-8";
const EXPORTS: [(&str, &str, Export); 5] = [
    ("results.csv", CSV, Export::Results),
    ("standings.csv", CSV, Export::Standings),
    ("exams.csv", CSV, Export::Exams),
    ("class.csv", CSV, Export::Class),
    ("games.jsonl", "application/jsonl", Export::Games),
];
/// An export up to this size needs no disk, which may be full.
const IN_MEMORY: usize = 64 << 20;
const CHUNK: u64 = 256 << 10;

pub fn routes() -> Router<Arc<Desk>> {
    let routes = Router::new().route("/export/backup.db", get(back_up));
    EXPORTS.into_iter().fold(routes, |routes, kind| {
        let export = move |State(desk), RawQuery(query)| export(desk, kind, query);
        routes.route(&format!("/export/{}", kind.0), get(export))
    })
}

async fn export(
    desk: Arc<Desk>,
    (name, content_type, what): (&str, &'static str, Export),
    query: Option<String>,
) -> Response {
    let separator = match query.as_deref() {
        None | Some("separator=comma") => Separator::Comma,
        Some("separator=semicolon") => Separator::Semicolon,
        Some(_) => {
            let usage = "The only option is ?separator=comma or ?separator=semicolon.\n";
            return (StatusCode::BAD_REQUEST, usage).into_response();
        }
    };
    let write = move || {
        let mut file = spooled_tempfile(IN_MEMORY);
        Exporter::open(&desk.site.data)?.write(what, separator, &mut file)?;
        Ok(file)
    };
    download(name, content_type, write).await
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
async fn download<F: Read + Seek + Send + 'static>(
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
        Err(error) => {
            let why = WORDING.msg("log-no-export").with("file", name.to_owned());
            tracing::error!("{}: {error:#}", why.for_window());
            unreadable()
        }
    }
}

fn next_chunk<F: Read>(mut file: F) -> io::Result<Option<(Vec<u8>, F)>> {
    let mut chunk = Vec::new();
    file.by_ref().take(CHUNK).read_to_end(&mut chunk)?;
    Ok((!chunk.is_empty()).then_some((chunk, file)))
}
