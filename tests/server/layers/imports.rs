//! Which files of `src` each file names, found by reading its paths.

use std::collections::{BTreeMap, BTreeSet};

use regex::{Captures, regex};

/// Each module's code, by its path: `server::lobby::commands::desk`.
pub type Modules = BTreeMap<String, String>;
pub type Imports = BTreeMap<String, BTreeSet<String>>;

/// An item that is re-exported counts for the file that defines it.
pub fn imports(modules: &Modules) -> Imports {
    let use_line = regex!(r"(?m)^\s*(?:pub(?:\([^)]*\))? )?use ([^;]*);");
    let mut names: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (module, code) in modules {
        for path in use_line.captures_iter(code).flat_map(|it| without_braces(&it[1])) {
            let (path, alias) = path.split_once(" as ").unwrap_or((&path, ""));
            let path = absolute(module, path.trim_end_matches("::self"));
            let name = if alias.is_empty() { path.rsplit("::").next().unwrap() } else { alias };
            names.entry(format!("{module}::{name}")).or_default().push(path.clone());
        }
    }
    let imports_of = |module: &String, code: &str| {
        let code = use_line.replace_all(code, "");
        let code =
            regex!(r#"//.*|pub\(in [^)]*\)|'\\?"'|"(?:[^"\\]|\\[\s\S])*""#).replace_all(&code, "");
        let paths: BTreeSet<&str> =
            regex!(r"\w+(?:::\w+)*").find_iter(&code).map(|it| it.as_str()).collect();
        // A folder's sentences are declared in its `mod.rs`, and are only data.
        let paths = paths.into_iter().filter(|path| !path.contains("WORDING"));
        let homes = paths.flat_map(|path| homes(&absolute(module, path), modules, &names));
        homes.filter(|home| home != module).collect()
    };
    modules.iter().map(|(module, code)| (module.clone(), imports_of(module, code))).collect()
}

/// The modules that are on a circle, or between two.
pub fn circles(mut left: Imports) -> Imports {
    loop {
        let before = left.clone();
        let imported: BTreeSet<&String> = before.values().flatten().collect();
        left.retain(|module, imports| {
            imports.retain(|import| before.contains_key(import));
            !imports.is_empty() && imported.contains(module)
        });
        if left == before {
            return left;
        }
    }
}

/// `a::{b, c::{d, e}}` is `a::b`, `a::c::d` and `a::c::e`.
fn without_braces(tree: &str) -> Vec<String> {
    let items = |list: &str| -> Vec<String> {
        list.split(',').map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect()
    };
    let spread = |group: &Captures<'_>| {
        items(&group[2]).iter().map(|item| format!("{}{item},", &group[1])).collect::<String>()
    };
    match regex!(r"([\w:]*)\{([^{}]*)\}").replace_all(tree, spread) {
        flatter if flatter == tree => items(tree),
        flatter => without_braces(&flatter),
    }
}

fn absolute(module: &str, path: &str) -> String {
    match path.split_once("::") {
        Some(("crate", rest)) => rest.to_owned(),
        Some(("self", rest)) => absolute(module, rest),
        Some(("super", rest)) => absolute(module.rsplit_once("::").map_or("", |it| it.0), rest),
        _ => format!("{module}::{path}").trim_start_matches(':').to_owned(),
    }
}

/// There are several where each system has its own module under one name.
fn homes(path: &str, modules: &Modules, names: &BTreeMap<String, Vec<String>>) -> Vec<String> {
    // A word that is only a module's name is a variable, or that module's declaration.
    let ends = path.match_indices("::").map(|(at, _)| at);
    let Some(end) = ends.filter(|&end| modules.contains_key(&path[..end])).last() else {
        return Vec::new();
    };
    let name_end = path[end + 2..].find("::").map_or(path.len(), |at| end + 2 + at);
    let (name, rest) = path.split_at(name_end);
    match names.get(name) {
        _ if modules.contains_key(path) => Vec::new(),
        Some(targets) => {
            let others = targets.iter().filter(|target| !target.starts_with(name));
            others.flat_map(|target| homes(&format!("{target}{rest}"), modules, names)).collect()
        }
        None => vec![path[..end].to_owned()],
    }
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let circle_with = |last: &str| {
        let modules = [
            ("a", "mod inner; \npub use self::inner::A;"),
            ("a::inner", "use crate::{c, b::{self, B as Other}};\nstruct A(Other);"),
            ("b", last),
        ];
        let modules = modules.map(|(name, code)| (name.to_owned(), code.to_owned()));
        circles(imports(&modules.into())).into_keys().collect::<Vec<_>>()
    };
    for code in
        ["use crate::{a::A};\nstruct B(A);", "use super::a;\nstruct B(a::A);", "crate::a::A"]
    {
        assert_eq!(circle_with(code), ["a::inner", "b"], "{code}");
    }
    assert!(circle_with("struct B; // crate::a::A").is_empty());
}
