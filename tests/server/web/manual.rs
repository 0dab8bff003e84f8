//! The guides, as the server shows them.

use std::collections::HashSet;

use super::{between, get, send};
use crate::documents::guides;
use crate::harness::Server;

/// Where a browser goes from the page at `path`.
fn resolve(path: &str, link: &str) -> String {
    if link.starts_with('#') {
        return format!("{path}{link}");
    } else if link.starts_with('/') {
        return link.to_owned();
    }
    let below = link.trim_start_matches("../");
    let steps_up = (link.len() - below.len()) / "../".len();
    let folder = path.rsplitn(steps_up + 2, '/').last().unwrap();
    format!("{folder}/{below}")
}

#[test]
fn every_link_and_picture_leads_to_a_page_and_its_heading() {
    let server = Server::start();
    let site = format!("http://127.0.0.1:{}", server.web_port);
    let links = between(&get(&server, "/kit/PROTOCOL.md").body, "](", ')');
    let elsewhere = links.iter().filter(|link| !link.starts_with('#'));
    let mut links: Vec<_> =
        elsewhere.map(|link| link.strip_prefix(&site).unwrap().to_owned()).collect();
    links.push("/docs/".to_owned());
    let mut followed = HashSet::new();
    while let Some(link) = links.pop() {
        let (path, anchor) = link.split_once('#').unwrap_or((&link, ""));
        let page = get(&server, path);
        assert_eq!(page.status, 200, "{link}");
        assert!(anchor.is_empty() || page.body.contains(&format!(" id=\"{anchor}\"")), "{link}");
        if followed.insert(path.to_owned()) {
            let onward = between(&page.body, "<a href=\"", '"').into_iter();
            links.extend(onward.filter(|it| !it.contains("://")).map(|it| resolve(path, &it)));
            for picture in between(&page.body, "<img src=\"", '"') {
                let head = format!("HEAD {} HTTP/1.1\r\n", resolve(path, &picture));
                let found = send(server.web_port, &(head + "Connection: close\r\n\r\n"));
                assert_eq!(found.header("content-type"), "image/png", "{path}: {picture}");
            }
        }
    }
    assert!(followed.contains("/docs/PROTOCOL.md") && followed.contains("/kit/bridge.py"));
}

#[test]
fn the_contents_list_every_guide() {
    let contents = get(&Server::start(), "/docs/").body;
    for guide in guides().iter().filter(|&it| it != "README.md") {
        assert!(contents.contains(&format!("href=\"{guide}\"")), "docs/README.md lacks {guide}");
    }
}

#[test]
fn a_guide_is_found_without_its_folder() {
    let server = Server::start();
    for guide in guides() {
        if let Some((_, name)) = guide.split_once('/') {
            let response = get(&server, &format!("/docs/{name}"));
            assert_eq!(response.header("location"), format!("/docs/{guide}"));
        }
    }
}
