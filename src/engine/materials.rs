//! What the teacher supplies to the games.

use serde::{Deserialize, Serialize};

use crate::wire::Lang;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub secret: String,
    pub clues: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Materials {
    /// The server's language.
    pub lang: Lang,
    /// The class's own words, or none.
    pub words: Vec<Puzzle>,
}
