//! Records that the first schema wrote, which every later version must still read.
//! `schema-1.txt` is what the server that wrote them answered. The database is never made again.

use std::sync::Arc;

use tempfile::TempDir;

use super::lose;
use crate::harness::{Line, Server};

const DATABASE: &[u8] = include_bytes!("../../fixtures/schema-1.db");
const ANSWERS: &str = include_str!("../../fixtures/schema-1.txt");

pub fn copy() -> Arc<TempDir> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("recess.db"), DATABASE).unwrap();
    Arc::new(folder)
}

#[test]
fn the_first_schemas_keys_totals_standings_and_replays_still_read_the_same() {
    let server = Server::in_folder(copy(), &[]);
    let mut client = server.guest();
    for line in ANSWERS.lines().map(|line| Line(line.to_owned())) {
        if let Some(command) = line.strip_prefix("> ") {
            client.send(command);
            continue;
        }
        // Later versions may add keys, and reword any text.
        let now = client.line();
        let fields = line.split(" text=").next().unwrap();
        assert!(
            fields.split(' ').all(|old| now.split(' ').any(|new| new == old)),
            "{line:?} {now:?}"
        );
    }

    server.guest().refused("NAME ada", "name-taken");
    let last_id = client.rows("HISTORY all")[0].number("id");
    assert_eq!(ANSWERS.matches("> REPLAY").count() as i64, last_id);
    assert_eq!(lose(&mut client, "mastermind").number("id"), last_id + 1);
}
