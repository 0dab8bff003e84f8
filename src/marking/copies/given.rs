//! The code that every pupil is given. Two who both have it have copied nothing.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::tokens::{PHRASE, phrases};
use crate::course::Source;
use crate::marking::language::Language;
use crate::marking::starters::STARTERS;
use crate::web_files::{WebFiles, text_of};

const FOLDER: &str = "workshop/given/";

/// Whole downloads are among it, since a phrase can run from one of their parts into the next.
pub static SHAPES: LazyLock<HashSet<u64>> = LazyLock::new(|| {
    let kit = STARTERS.iter().map(|it| Source { path: it.file.into(), text: it.text.into() });
    // A list of words that is longer than a phrase adds no new shape.
    let all = kit.chain(in_the_workshop()).chain(downloads(1)).chain(downloads(PHRASE));
    all.flat_map(|it| phrases(&it.text, Language::of(&it.path))).map(|it| it.shape).collect()
});

fn in_the_workshop() -> Vec<Source> {
    let paths = WebFiles::iter().filter(|path| path.starts_with(FOLDER));
    let mut all = Vec::from_iter(paths.map(|it| Source { text: text_of(&it), path: it.into() }));
    // JavaScript's starters are among the page's words. The Italian ones have the same shapes.
    let words = text_of("words/workshop-en.js");
    let starters = words.split('`').filter(|text| text.contains("function move({"));
    all.extend(starters.map(|text| Source { path: "any-bot.js".into(), text: text.into() }));
    all
}

/// Each of the workshop's starter bots as it is downloaded, with this many of Verbosity's secrets.
pub fn downloads(secrets: usize) -> Vec<Source> {
    let with_runner = |Source { path, text }| {
        let text = download(path.split_once("-bot.")?.1, &text, secrets);
        Some(Source { path, text })
    };
    in_the_workshop().into_iter().filter_map(with_runner).collect()
}

/// A bot's `code` inside its language's runner, as the workshop puts them together.
pub fn download(extension: &str, code: &str, secrets: usize) -> String {
    text_of(&format!("{FOLDER}runner.{extension}"))
        .replace("\"WORDS\"", &vec!["\"en secret clue\""; secrets].join(",\n"))
        .replace("// POSITION", &text_of("workshop/position.js").replace("\nexport ", "\n"))
        .replace("PROJECT.", &format!("\n{code}"))
}
