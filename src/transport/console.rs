//! Offline play: one session on the program's own standard input and output.

use tokio::io::AsyncWriteExt;

use super::stream::{Manners, converse};
use crate::server::{Server, Via};

/// Joins a game with the arguments `join`, and plays until the player leaves.
pub async fn play(server: Server, join: String, rewrite: Option<fn(String) -> String>) {
    let mut session = server.connect(Via::Console);
    session.receive(&format!("JOIN {join}"));
    let mut console = tokio::io::join(tokio::io::stdin(), tokio::io::stdout());
    converse(&mut console, session, Manners { quits_at_end: true, rewrite, web_port: None }).await;
    let _ = console.flush().await;
}
