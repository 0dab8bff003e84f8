//! What the league and the check each supply to the pipeline.

use anyhow::Result;

use super::marker::{Builds, Marker};
use crate::wire::Msg;

/// A way of marking programs.
pub trait Judge: Sized {
    /// What it says of the class as a whole.
    type Overview;
    /// What it says of one program.
    type Mark: Send;

    fn judge(&self, marker: &Marker<'_>) -> Result<Judgement<Self>>;
}

pub struct Judgement<J: Judge> {
    pub overview: J::Overview,
    pub builds: Builds,
    /// For each member whose program was built: its mark, or how recess failed.
    pub marks: Vec<Option<Result<J::Mark, Msg>>>,
}
