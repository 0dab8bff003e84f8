//! Imports point one way: down the layers, and never in a circle.

mod imports;

use std::path::{Path, PathBuf};

use self::imports::{Modules, circles, imports};

const LAYERS: &[&str] = &[
    "cli",
    "check",
    "league",
    "transport",
    "assessor",
    "marking",
    "server",
    "store",
    "classes",
    "course",
    "table",
    "players",
    "games",
    "engine",
    "files",
    "wire",
    "web_files",
    "text",
    "signals",
];

/// The product's code, without its tests.
fn modules() -> Modules {
    fn files_under(folder: &Path) -> Vec<PathBuf> {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
    }
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |path: PathBuf| {
        let name = path
            .strip_prefix(&source)
            .ok()?
            .to_str()?
            .strip_suffix(".rs")?
            .replace(['/', '\\'], "::");
        let text = std::fs::read_to_string(&path).ok()?.replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next()?.to_owned();
        (name != "main" && name != "build" && !name.contains("::tests"))
            .then(|| (name.trim_end_matches("::mod").to_owned(), code))
    };
    files_under(&source).into_iter().filter_map(module).collect()
}

#[test]
fn a_layer_imports_only_those_below_it() {
    let layer = |module: &str| {
        let layer = LAYERS.iter().position(|layer| module.split("::").next() == Some(layer));
        layer.unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    for (module, imports) in imports(&modules()) {
        for import in imports {
            assert!(layer(&import) >= layer(&module), "{module} imports {import}");
        }
    }
}

#[test]
fn a_table_and_a_tournament_touch_no_clock_task_or_outbox() {
    let is_pure =
        |module: &str| module.starts_with("table") || module.contains("lobby::tournament");
    for (module, code) in modules().iter().filter(|(module, _)| is_pure(module)) {
        for word in
            ["Instant::now", "elapsed()", "spawn", "Outbox", "async ", "rand::rng(", "rand::random"]
        {
            assert!(!code.contains(word), "{module} uses {word}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let imports = imports(&modules());
    assert!(imports.values().flatten().count() > 1000);
    let circles = circles(imports);
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_verdict_is_made_from_the_record_alone() {
    let modules = modules();
    let judges: Vec<_> = modules.iter().filter(|(module, _)| module.contains("::judge")).collect();
    assert!(!judges.is_empty());
    for (module, code) in judges {
        for word in ["Subject", "Terminal", "Run<", "Player", "std::fs", "rand::"] {
            assert!(!code.contains(word), "{module} uses {word}");
        }
    }
}
