//! The documents as web pages, which need no internet.

use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, html};
use rust_embed::Embed;

use super::document::{GUIDE, document};
use super::responses::{not_found, typed};
use super::site::Site;

pub const PROTOCOL: &str = include_str!("../../../PROTOCOL.md");

#[derive(Embed)]
#[folder = "docs"]
struct Docs;

pub async fn contents(site: State<Site>, headers: HeaderMap) -> Response {
    page(site, Path("README.md".to_owned()), headers).await
}

pub async fn page(
    State(site): State<Site>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Response {
    let file = Docs::get(&name).filter(|_| name.ends_with(".md"));
    let markdown = match &file {
        Some(file) => String::from_utf8_lossy(&file.data),
        None if name == "PROTOCOL.md" => PROTOCOL.into(),
        None => return by_name_alone(&name),
    };
    let mut guide = String::new();
    html::push_html(&mut guide, events(&markdown).into_iter());
    document(&site, &headers, GUIDE, &format!("<article class=guide lang=en>{guide}</article>"))
}

/// A guide's address may leave out its folder, as `/docs/bots.md` does.
fn by_name_alone(name: &str) -> Response {
    let is_meant = |path: &str| path.split_once('/').is_some_and(|(_, file)| file == name);
    let path = Docs::iter().find(|path| is_meant(path));
    path.map_or_else(not_found, |path| Redirect::to(&format!("/docs/{path}")).into_response())
}

pub async fn picture(Path(name): Path<String>) -> Response {
    Docs::get(&format!("pictures/{name}")).map_or_else(not_found, |it| typed("image/png", it.data))
}

/// With an anchor for each heading, and links that lead to this server's pages.
fn events(markdown: &str) -> Vec<Event<'_>> {
    let mut events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    let mut rest = events.as_mut_slice();
    while let Some((event, later)) = rest.split_first_mut() {
        match event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(later).into()),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                *dest_url = address_of(dest_url)
            }
            _ => {}
        }
        rest = later;
    }
    events
}

/// As GitHub makes it, from the events that follow a heading's start.
fn anchor(events: &[Event<'_>]) -> String {
    let heading = events.iter().take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
    let text = heading.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.to_lowercase().replace(' ', "-")),
        _ => None,
    });
    text.collect::<String>().chars().filter(|&it| it.is_alphanumeric() || it == '-').collect()
}

/// Links between guides work as they are. Those that leave or enter `docs/` need an address.
fn address_of(link: &str) -> CowStr<'static> {
    let from_root = link.trim_start_matches("../");
    if let Some(script) = from_root.strip_prefix("scripts/") {
        format!("/kit/{script}").into()
    } else if from_root.starts_with("PROTOCOL.md") {
        format!("/docs/{from_root}").into()
    } else {
        link.trim_start_matches("docs/").to_owned().into()
    }
}
