//! Codes laid out for scoring by the million.

use super::super::code::{Code, MAX_LENGTH};

pub const ANSWERS: usize = (MAX_LENGTH + 1) * (MAX_LENGTH + 1);

/// A code that takes two bit counts to score. Each digit owns `MAX_LENGTH` bits of each field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bits {
    /// Bit `i` of a digit: it stands in place `i`.
    places: u64,
    /// Bit `i` of a digit: it occurs more than `i` times.
    copies: u64,
}

impl Bits {
    pub fn of(code: &Code) -> Bits {
        let mut bits = Bits { places: 0, copies: 0 };
        for (place, &digit) in code.digits().iter().enumerate() {
            let first = 1 << (usize::from(digit) * MAX_LENGTH);
            bits.places |= first << place;
            // The carry runs through the copies so far and sets the bit above them.
            bits.copies |= bits.copies + first;
        }
        bits
    }

    /// A number below `ANSWERS` that stands for the score.
    pub fn answer(self, guess: Bits) -> usize {
        let strikes = (self.places & guess.places).count_ones() as usize;
        let shared = (self.copies & guess.copies).count_ones() as usize;
        strikes * (MAX_LENGTH + 1) + shared
    }
}

#[cfg(test)]
mod tests {
    use super::super::Variant;
    use super::*;

    #[test]
    fn answers_agree_with_scores() {
        let codes = Variant { length: 6, digits: 3, repeats: true }.secrets();
        for secret in &codes {
            for guess in &codes {
                let score = secret.score(guess);
                let (strikes, balls) = (usize::from(score.strikes), usize::from(score.balls));
                let answer = Bits::of(secret).answer(Bits::of(guess));
                assert_eq!(answer, strikes * (MAX_LENGTH + 1) + strikes + balls);
            }
        }
    }
}
