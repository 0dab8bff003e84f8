//! The files of `src/web`, which are part of the program.

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "src/web"]
pub struct WebFiles;

/// Empty if there is no such file.
pub fn text_of(path: &str) -> String {
    WebFiles::get(path).map(|file| String::from_utf8_lossy(&file.data).into()).unwrap_or_default()
}
