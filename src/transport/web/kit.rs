//! The files that a bot writer needs, with this server's address filled in.

use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;

use super::address::Address;
use super::manual;
use super::responses::{attachment, not_found};
use super::site::Site;

const FILES: &[(&str, &str)] = &[
    ("PROTOCOL.md", manual::PROTOCOL),
    ("starter_bot.py", include_str!("../../../scripts/starter_bot.py")),
    ("starter_bot.cpp", include_str!("../../../scripts/starter_bot.cpp")),
    ("bridge.py", include_str!("../../../scripts/bridge.py")),
    ("arena.py", include_str!("../../../scripts/arena.py")),
];

pub async fn download(
    State(site): State<Site>,
    Path(file): Path<String>,
    headers: HeaderMap,
) -> Response {
    let Some((name, text)) = FILES.iter().find(|(name, _)| *name == file) else {
        return not_found();
    };
    let Address { host, page } = Address::for_the_class(&site, &headers);
    let port = site.game_address.port();
    let text = text
        .replace("](docs/", &format!("]({page}/docs/"))
        .replacen("\nHOST = \"localhost\"", &format!("\nHOST = \"{host}\""), 1)
        .replacen("\nPORT = 7777", &format!("\nPORT = {port}"), 1);
    attachment(name, "text/plain; charset=utf-8", text)
}
