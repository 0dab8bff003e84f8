//! The bots that every pupil is given to start from.

use super::language::Language;

pub struct Starter {
    pub file: &'static str,
    pub language: Language,
    pub text: &'static str,
}

/// They play the same moves.
pub const STARTERS: [Starter; 2] = [
    Starter {
        file: "starter_bot.py",
        language: Language::Python,
        text: include_str!("../../scripts/starter_bot.py"),
    },
    Starter {
        file: "starter_bot.cpp",
        language: Language::Cpp,
        text: include_str!("../../scripts/starter_bot.cpp"),
    },
];
