//! The one home of what any text needs: decoding it, comparing it, and making it safe to show.

mod controls;
mod encoding;
mod letters;

pub use controls::{as_typed, is_invisible, plain, shortened, visible};
pub use encoding::{Encoding, decode};
pub use letters::{folded, sort_key, with_apostrophes, without_accents};
