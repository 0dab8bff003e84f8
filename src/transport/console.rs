//! Offline play: one session on the program's own standard input and output.

use tokio::io::AsyncWriteExt;

use super::stream::{StreamOptions, converse};
use crate::server::{Profile, Server};

/// Joins a game with the arguments `join`, and plays until the player leaves.
pub async fn play(server: Server, join: String, rewrite: Option<fn(String) -> String>) {
    let mut session = server.connect(Profile::CONSOLE);
    session.receive(&format!("JOIN {join}"));
    let mut console = tokio::io::join(tokio::io::stdin(), tokio::io::stdout());
    converse(&mut console, session, StreamOptions { quits_at_end: true, rewrite, web_port: None })
        .await;
    let _ = console.flush().await;
}
