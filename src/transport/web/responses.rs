//! The kinds of response, each with its headers.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::text::plain;

pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
pub const HTML: &str = "text/html; charset=utf-8";

pub fn typed(content_type: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, content_type)], body).into_response()
}

pub fn json(value: serde_json::Value) -> Response {
    typed("application/json", value.to_string())
}

/// A part of a page, for a script to put in its place.
pub fn html(markup: &str) -> Response {
    typed(HTML, format!("<!doctype html><body>{}", plain(markup)))
}

pub fn text(text: String) -> Response {
    typed(PLAIN_TEXT, plain(&text))
}

/// One that a pupil handed in, which no browser may take for a page.
pub fn own_file(bytes: Vec<u8>) -> Response {
    let disposition = [(header::CONTENT_DISPOSITION, "attachment")];
    (disposition, typed("application/octet-stream", bytes)).into_response()
}

pub fn attachment(name: &str, content_type: &'static str, body: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], typed(content_type, body)).into_response()
}

pub fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is no such page. The games are at /\n").into_response()
}

/// A whole response, for a connection that the HTTP server never sees.
pub fn plain_response(status: &str, header: &str, text: &str) -> String {
    let length = text.len() + "\r\n".len();
    format!(
        "HTTP/1.1 {status}\r\n{header}\r\nContent-Type: text/plain; charset=utf-8\r\n\
         Content-Length: {length}\r\nConnection: close\r\n\r\n{text}\r\n"
    )
}
