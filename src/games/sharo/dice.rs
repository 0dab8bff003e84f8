//! Chance that is worked out and not drawn, so that the same question always gets the same answer.

use super::board::{Cell, CellSet};

#[derive(Clone, Copy)]
pub struct Dice(pub u64);

impl Dice {
    /// SplitMix64. Stored games depend on these exact numbers, which rand does not promise to keep.
    pub fn roll(luck: u64, draw: u64) -> Dice {
        let mut bits = luck.wrapping_add(draw.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Dice(bits ^ bits >> 31)
    }

    /// From 0 up to 1. It shares no bits with [`Dice::any_of`].
    pub fn fraction(self) -> f32 {
        f32::from(self.0 as u16) / 65_536.0
    }

    pub fn any_of(self, cells: CellSet) -> Option<Cell> {
        cells.into_iter().nth((((self.0 >> 32) * cells.len() as u64) >> 32) as usize)
    }
}
