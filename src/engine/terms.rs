//! What a table's options mean to the server.

use std::ops::RangeInclusive;

use super::Seating;
use crate::wire::Lang;

#[derive(Clone, Debug)]
pub struct Terms {
    pub seating: Seating,
    /// House bots that were asked for.
    pub bots: usize,
    /// Something that is normally drawn was chosen.
    pub practice: bool,
    /// For each move. 0 is untimed.
    pub seconds: u32,
    /// What one game can be worth. An absentee gets the least.
    pub points: RangeInclusive<f64>,
    /// Scores are compared within a variant.
    pub variant: String,
    pub lang: Lang,
    pub player_lang: Lang,
}
