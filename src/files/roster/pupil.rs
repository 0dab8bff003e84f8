//! A pupil as a class list has them.

use std::sync::Arc;

use super::person::Person;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pupil {
    pub person: Person,
    /// The name to play under. It is empty until `players::naming` gives one.
    pub name: String,
    /// The list's other columns, such as a student number: each heading, if any, with this cell.
    pub details: Vec<(Arc<str>, String)>,
}
