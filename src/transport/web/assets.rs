//! The page's files, which are part of the program.

use axum::Router;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use rust_embed::Embed;

use super::{Site, not_found, typed};

/// Every one of these gets the same document, whose script shows the right page.
const PAGES: [&str; 6] = ["/", "/screen", "/desk", "/bots", "/terminal", "/replay/{id}"];

#[derive(Embed)]
#[folder = "src/web"]
struct Files;

pub fn routes() -> Router<Site> {
    let document = get(async || document());
    let pages = PAGES.iter().fold(Router::new(), |all, path| all.route(path, document.clone()));
    let sandbox = get(async || file("workshop/sandbox.html", "text/html; charset=utf-8"));
    pages.route("/sandbox", sandbox).route("/assets/{*path}", get(asset))
}

pub fn document() -> Response {
    file("index.html", "text/html; charset=utf-8")
}

/// Other files, such as the type checker's, are not served.
async fn asset(Path(path): Path<String>) -> Response {
    match path.rsplit('.').next() {
        Some("css") => file(&path, "text/css; charset=utf-8"),
        Some("js") => file(&path, "text/javascript; charset=utf-8"),
        Some("svg") => file(&path, "image/svg+xml"),
        _ => not_found(),
    }
}

fn file(path: &str, content_type: &'static str) -> Response {
    Files::get(path).map_or_else(not_found, |file| typed(content_type, file.data))
}
