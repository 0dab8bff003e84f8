//! The one document behind every page, which tells its script the module to show.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use maud::html;
use serde_json::json;

use super::address::Address;
use super::assets::address_of;
use super::responses::{HTML, typed};
use super::site::Site;
use crate::web_files::text_of;

pub const GUIDE: &str = "pages/guide.js";
const PLAY: &str = "pages/play.js";
/// Each address, and the module in `src/web` whose `show` draws it.
const PAGES: &[(&str, &str)] = &[
    ("/", PLAY),
    ("/screen", "pages/screen.js"),
    ("/desk", "pages/desk.js"),
    ("/work", "pages/work.js"),
    ("/bots", "pages/bots.js"),
    ("/terminal", "pages/terminal.js"),
    ("/replay/{id}", "pages/replay.js"),
];

/// For each page's module, all the modules that it needs. A browser that is told of them at once
/// does not have to find them an import at a time.
static MODULES: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let pages = PAGES.iter().map(|&(_, module)| module).chain([GUIDE]);
    pages.map(|module| (module, with_imports(&["main.js", module]))).collect()
});

pub fn routes() -> Router<Site> {
    let pages = PAGES.iter().fold(Router::new(), |routes, &(path, module)| {
        let page = async move |State(site), headers| document(&site, &headers, module, "");
        routes.route(path, get(page))
    });
    let sandbox = async || typed(HTML, text_of("workshop/sandbox.html"));
    pages.route("/slip", get(slip)).route("/sandbox", get(sandbox))
}

/// Where a slip's QR code leads. It is the playing page, but as an error, because Chromium then
/// hides the address, which has a key in it, from whoever looks at its history next.
async fn slip(State(site): State<Site>, headers: HeaderMap) -> Response {
    (StatusCode::NOT_FOUND, document(&site, &headers, PLAY, "")).into_response()
}

/// `content` is HTML for the page's `module` to show.
pub fn document(site: &Site, headers: &HeaderMap, module: &str, content: &str) -> Response {
    let Address { host, page } = Address::for_the_class(site, headers);
    let (lang, port) = (site.server.lang().code(), site.game_address.port());
    let roster = site.server.school().has_a_list();
    let facts = json!({
        "lang": lang,
        "is_lang_given": site.is_lang_given,
        "host": host,
        "port": port,
        "page": page,
        "roster": roster,
    });
    let head = html! {
        meta name="site" content=(facts);
        meta name="module" content=(module);
        @for path in MODULES.get(module).into_iter().flatten() {
            link rel="modulepreload" href=(address_of(path));
        }
    };
    let document = text_of("index.html")
        .replace("/assets/", &address_of(""))
        .replacen("</head>", &format!("{}</head>", head.into_string()), 1)
        .replacen("</body>", &format!("{content}</body>"), 1);
    typed(HTML, document)
}

fn with_imports(roots: &[&str]) -> Vec<String> {
    let mut modules: Vec<String> = roots.iter().map(|&root| root.to_owned()).collect();
    let mut read = 0;
    while let Some(module) = modules.get(read).cloned() {
        for import in text_of(&module).lines().filter_map(imported_by) {
            let path = resolve(&module, import);
            if !modules.contains(&path) {
                modules.push(path);
            }
        }
        read += 1;
    }
    modules
}

/// Prettier puts the path of a static import last on a line that starts with one of these.
fn imported_by(line: &str) -> Option<&str> {
    let is_import = ["import ", "} from "].iter().any(|start| line.starts_with(start));
    line.strip_suffix("\";").filter(|_| is_import)?.rsplit('"').next()
}

fn resolve(importer: &str, relative: &str) -> String {
    let mut path: Vec<&str> = importer.split('/').collect();
    path.pop();
    for step in relative.split('/') {
        match step {
            "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}
