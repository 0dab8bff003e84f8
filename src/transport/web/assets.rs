//! The page's files, which are part of the program.

use axum::Router;
use axum::routing::get;

use super::{Site, typed};

/// Every one of these gets the same document, whose script shows the right page.
const PAGES: [&str; 6] = ["/", "/screen", "/desk", "/bots", "/terminal", "/replay/{id}"];
const DOCUMENT: &str = include_str!("assets/index.html");

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$((concat!("/assets/", $path), include_str!(concat!("assets/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "connection.js",
    "dom.js",
    "games/index.js",
    "games/mastermind.js",
    "games/sharo-board.js",
    "games/sharo.js",
    "games/verbosity.js",
    "icon.svg",
    "main.js",
    "pages/bots.js",
    "pages/desk.js",
    "pages/play.js",
    "pages/replay.js",
    "pages/screen.js",
    "pages/terminal.js",
    "parts/chat.js",
    "parts/clock.js",
    "parts/conceal.js",
    "parts/entrance.js",
    "parts/frame.js",
    "parts/lobby.js",
    "parts/programme.js",
    "parts/pupils.js",
    "parts/scores.js",
    "parts/seat.js",
    "parts/spreadsheets.js",
    "parts/tile.js",
    "parts/waiting.js",
    "parts/widgets.js",
    "player.js",
    "site.js",
    "styles/base.css",
    "styles/games.css",
    "styles/pages.css",
    "styles/pieces.css",
    "styles/screen.css",
    "styles/sharo.css",
    "words.js",
    "words/en.js",
    "words/it.js",
];

pub fn routes() -> Router<Site> {
    let document = get(async || typed("text/html; charset=utf-8", DOCUMENT));
    let pages = PAGES.iter().fold(Router::new(), |all, path| all.route(path, document.clone()));
    FILES.iter().fold(pages, |all, &(path, text)| {
        all.route(path, get(async move || typed(content_type(path), text)))
    })
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
