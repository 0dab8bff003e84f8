//! The assignments that a teacher can set. A new one is a row here and a handout.

use super::WORDING;
use crate::wire::{Lang, Msg, Value, excerpt};

pub const PRACTICE_GAMES: usize = 100;
pub const FINAL_GAMES: usize = 1000;

#[derive(Debug)]
pub struct Assignment {
    /// As it is typed.
    pub name: &'static str,
    /// What the marker judges, each with its weight in the usual rubric.
    pub checks: &'static [(&'static str, f64)],
    pub bot: Option<Bot>,
    /// Markdown, in each language.
    pub(super) handout: [&'static str; 2],
    /// The ids of its checks' titles, and of what each asks.
    wording: [&'static str; 2],
}

#[derive(Debug)]
pub struct Bot {
    pub game: &'static str,
    /// What a game with a fault scores.
    pub worst: f64,
    /// Scores in a pupil's seat, with the English words and with the Italian.
    /// docs/pupil/house-bots.md has the method.
    yardsticks: [(&'static str, [f64; 2]); 4],
    /// The yardstick that earns the top mark in the usual rubric.
    pub(super) goal: &'static str,
}

/// A bot's one check.
pub(super) const SCORE: &str = "score";

macro_rules! handout {
    ($name:literal) => {
        [
            include_str!(concat!("handouts/", $name, ".en.md")),
            include_str!(concat!("handouts/", $name, ".it.md")),
        ]
    };
}

pub static ASSIGNMENTS: &[Assignment] = &[
    Assignment {
        name: "mastermind",
        checks: &[
            ("scores", 4.0),
            ("secret", 1.5),
            ("random", 1.0),
            ("welcome", 0.5),
            ("ends", 1.5),
            ("again", 1.0),
            ("goodbye", 0.5),
        ],
        bot: None,
        handout: handout!("mastermind"),
        wording: ["mastermind-check", "mastermind-asks"],
    },
    Assignment {
        name: "verbosity",
        checks: &[
            ("clues", 1.0),
            ("hides", 1.0),
            ("points", 1.5),
            ("hints", 3.5),
            ("ends", 1.5),
            ("files", 1.0),
            ("errors", 0.5),
        ],
        bot: None,
        handout: handout!("verbosity"),
        wording: ["verbosity-check", "verbosity-asks"],
    },
    Assignment::for_bot(
        "sharo-bot",
        handout!("sharo-bot"),
        Bot {
            game: "sharo",
            worst: 0.0,
            yardsticks: [
                ("starter", [0.27; 2]),
                ("house.easy", [0.23; 2]),
                ("house.medium", [0.40; 2]),
                ("house.hard", [0.81; 2]),
            ],
            goal: "house.medium",
        },
    ),
    Assignment::for_bot(
        "mastermind-bot",
        handout!("mastermind-bot"),
        Bot {
            game: "mastermind",
            worst: 20.0,
            yardsticks: [
                ("starter", [5.56; 2]),
                ("house.easy", [7.38; 2]),
                ("house.medium", [5.5; 2]),
                ("house.hard", [5.21; 2]),
            ],
            goal: "house.hard",
        },
    ),
    Assignment::for_bot(
        "verbosity-bot",
        handout!("verbosity-bot"),
        Bot {
            game: "verbosity",
            worst: -10.0,
            yardsticks: [
                ("starter", [1.7, 3.1]),
                ("house.easy", [47.3, 47.2]),
                ("house.medium", [48.2; 2]),
                ("house.hard", [48.7; 2]),
            ],
            goal: "house.medium",
        },
    ),
];

impl Assignment {
    const fn for_bot(name: &'static str, handout: [&'static str; 2], bot: Bot) -> Assignment {
        let wording = ["bot-check", "bot-asks"];
        Assignment { name, checks: &[(SCORE, 10.0)], bot: Some(bot), handout, wording }
    }

    /// `Shar-o_bot` is `sharo-bot`.
    pub fn named(typed: &str) -> Result<&'static Assignment, Msg> {
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        ASSIGNMENTS.iter().find(|it| letters(it.name) == letters(typed)).ok_or_else(|| {
            let names = Value::list(ASSIGNMENTS.iter().map(|it| it.name));
            WORDING.msg("no-such-assignment").with("name", excerpt(typed)).with("names", names)
        })
    }

    pub fn title(&self) -> Msg {
        WORDING.msg("title").with("name", self.name)
    }

    pub fn about(&self, check: &'static str) -> Msg {
        WORDING.msg(self.wording[0]).with("check", check)
    }

    pub(super) fn asks(&self, check: &'static str) -> Msg {
        WORDING.msg(self.wording[1]).with("check", check).with("games", FINAL_GAMES)
    }
}

impl Bot {
    pub fn yardsticks(&self, lang: Lang) -> [(&'static str, f64); 4] {
        self.yardsticks.map(|(name, scores)| (name, scores[lang as usize]))
    }
}
