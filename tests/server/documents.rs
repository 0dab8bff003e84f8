//! The documents cannot go stale: their transcripts are replayed, and their links are followed.

use std::path::{Path, PathBuf};

use crate::harness::Server;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// The pages in `docs/`, named as in `pupil/bots.md`.
pub fn guides() -> Vec<String> {
    let docs = Path::new(ROOT).join("docs");
    let mut names = names_in(&docs);
    for folder in names.clone() {
        names.extend(names_in(&docs.join(&folder)).iter().map(|name| format!("{folder}/{name}")));
    }
    names.retain(|name| name.ends_with(".md"));
    names
}

fn documents() -> Vec<(PathBuf, String)> {
    let at_the_root = names_in(Path::new(ROOT)).into_iter().filter(|name| name.ends_with(".md"));
    let names = at_the_root.chain(guides().into_iter().map(|name| format!("docs/{name}")));
    let pages = names.map(|name| Path::new(ROOT).join(name));
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// Blanks what differs from run to run: tokens, and the time left.
fn steady(line: &str) -> String {
    let is_token = |word: &&str| word.len() == 14 && word.split('-').all(|part| part.len() == 4);
    let tokens = line.split([' ', '=', '"']).filter(is_token);
    let times = line.split(' ').filter(|word| word.starts_with("ms=") && *word != "ms=0");
    tokens.chain(times).fold(line.to_owned(), |line, part| line.replace(part, "*"))
}

#[test]
fn transcripts_are_what_a_fresh_server_says() {
    let mut replayed = Vec::new();
    for (path, text) in documents() {
        for block in text.split("```transcript\n").skip(1) {
            let server = Server::start();
            let mut client = server.connect();
            if block.starts_with("> ") {
                client.until("Type NAME and your name");
            }
            for line in block.lines().take_while(|line| *line != "```") {
                match line.strip_prefix("> ") {
                    Some(command) => client.send(command),
                    None => assert_eq!(steady(&client.line()), steady(line), "{}", path.display()),
                }
            }
            client.stream.get_ref().shutdown(std::net::Shutdown::Write).unwrap();
            assert_eq!(client.try_line(), None, "{} leaves lines out", path.display());
            replayed.push(path.file_name().unwrap().to_owned());
        }
    }
    assert!(replayed.contains(&"README.md".into()) && replayed.contains(&"PROTOCOL.md".into()));
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    for (path, text) in documents() {
        let links =
            text.split("](").skip(1).filter_map(|rest| rest.split_once(')')).map(|(link, _)| link);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            let slug = |line: &str| {
                line.trim_start_matches(['#', ' '])
                    .to_lowercase()
                    .replace(' ', "-")
                    .replace(['\'', ',', ':', '`', '+'], "")
            };
            let has_heading = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|it| it.starts_with('#') && slug(it) == anchor)
            };
            assert!(anchor.is_empty() || has_heading(), "{}: {link}", path.display());
        }
    }
}
