//! What tells one player from another: names, keys, the class list, and allowances.

pub mod keys;
pub mod names;
pub mod naming;
pub mod rate;
pub mod register;
pub mod roster;

use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();
