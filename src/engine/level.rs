//! The house bots' three strengths.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn word(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}
