//! Serves the page's scripts and styles.

use std::collections::HashMap;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use axum::extract::Path;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};

use super::responses::{not_found, typed};
use crate::web_files::WebFiles;

/// It changes with any file. So a browser may keep each for good, and is still never older than
/// the server that it talks to.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Sha256::new();
    for file in WebFiles::iter().filter_map(|path| WebFiles::get(&path)) {
        digest.update(file.metadata.sha256_hash());
    }
    digest.finalize().iter().take(5).map(|byte| format!("{byte:02x}")).collect()
});

/// Each file is compressed once, when it is first asked for.
static GZIPPED: LazyLock<HashMap<String, OnceLock<Option<Bytes>>>> =
    LazyLock::new(|| WebFiles::iter().map(|path| (path.into_owned(), OnceLock::new())).collect());

pub fn address_of(path: &str) -> String {
    format!("/assets/{}/{path}", *VERSION)
}

/// Other files, such as the type checker's, are not served.
pub async fn serve(Path((version, path)): Path<(String, String)>, headers: HeaderMap) -> Response {
    let content_type = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ if path.starts_with("workshop/given/") => "text/plain; charset=utf-8",
        _ => return not_found(),
    };
    let Some(file) = WebFiles::get(&path).filter(|_| version == *VERSION) else {
        return not_found();
    };
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
    let takes_gzip = accepted.is_some_and(|all| all.split(',').any(|it| it.trim() == "gzip"));
    let slot = GZIPPED.get(&path).filter(|_| takes_gzip);
    let body = match slot.and_then(|slot| slot.get_or_init(|| gzip(&file.data)).clone()) {
        Some(gzipped) => ([(header::CONTENT_ENCODING, "gzip")], gzipped).into_response(),
        None => file.data.into_response(),
    };
    let for_good = [
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "Accept-Encoding"),
    ];
    (for_good, typed(content_type, body)).into_response()
}

fn gzip(plain: &[u8]) -> Option<Bytes> {
    let mut gzipped = Vec::new();
    GzEncoder::new(plain, Compression::best()).read_to_end(&mut gzipped).ok()?;
    Some(gzipped.into())
}
