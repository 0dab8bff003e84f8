//! A copy of the records in one file, with the teacher's key inside it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OptionalExtension};

use super::database;

/// Works beside a running server.
pub fn open(folder: &Path) -> Result<Connection> {
    database::open_for_reading(folder)
}

/// One snapshot, however much is played meanwhile. `empty_file` must exist and be empty.
pub fn write(records: &Connection, empty_file: &Path, teacher_key: Option<&str>) -> Result<()> {
    let target = empty_file.to_str().context("the file's name is not valid text")?;
    records.execute("VACUUM INTO ?", [target])?;
    let copy = Connection::open(empty_file)?;
    copy.execute_batch("DELETE FROM journal; CREATE TABLE backup (teacher_key TEXT) STRICT")?;
    copy.execute("INSERT INTO backup VALUES (?)", [teacher_key])?;
    copy.close().map_err(|(_, error)| error.into())
}

/// Makes a copy of a backup, or of a plain database, ready to be used, and returns its key if any.
pub fn unpack(copy: &Path) -> Result<Option<String>> {
    let database = Connection::open(copy)?;
    ensure!(database::is_ours(&database)?, "it is not a backup of recess");
    database::check_whole(&database)?;
    let has_key = database.table_exists(None, "backup")?;
    let read_key =
        || database.query_row("SELECT teacher_key FROM backup", [], |row| row.get(0)).optional();
    let key = has_key.then(read_key).transpose()?.flatten().flatten();
    database.execute_batch("PRAGMA secure_delete = ON; DROP TABLE IF EXISTS backup")?;
    database.close().map_err(|(_, error)| error)?;
    Ok(key)
}
