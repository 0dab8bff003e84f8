//! Every pupil's work at one task.

use std::sync::Arc;

use crate::classes::{Class, Pupil};
use crate::course::{Task, Work};
use crate::store::gradebook;
use crate::transport::web::desk::state::Desk;
use crate::transport::web::refused::Refused;

/// In the register's order.
pub async fn class_work<'a>(
    desk: &Desk,
    class: &'a Arc<Class>,
    task: &Task,
) -> Result<Vec<(&'a Pupil, Work)>, Refused> {
    let (theirs, task) = (class.clone(), task.clone());
    let read = move |database: &_| {
        let rows = gradebook::of_class(database, &theirs, &task)?;
        Ok(Vec::from_iter(rows.into_iter().map(|(pupil, work)| (pupil.id, work))))
    };
    let rows = desk.site.read(read).await?;
    Ok(rows.into_iter().filter_map(|(id, work)| Some((class.pupil(id)?, work))).collect())
}
