//! What the server needs to know of a game before anyone plays it.

use crate::wire::Wording;

pub struct About {
    /// As on the wire.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// It has the messages `title`, `blurb`, `rules` and `options`.
    pub wording: &'static Wording,
    pub verbs: &'static [VerbInfo],
    /// None for an exercise, which is neither on the menu nor stored.
    pub ranking: Option<Ranking>,
    pub contest: Contest,
}

/// How a game is played in a tournament.
pub struct Contest {
    /// The options that a tournament starts from.
    pub for_people: &'static str,
    pub for_bots: &'static str,
    /// Nothing in a deal is hidden, so the same players can play it again from other seats.
    pub repeats_deals: bool,
    /// Outright wins tell bots apart in fewer games than points do.
    pub scores_bots_by_wins: bool,
    /// Each player sets their own pace, so that one could keep a whole round waiting.
    pub is_self_paced: bool,
}

impl Contest {
    pub const PLAIN: Contest = Contest {
        for_people: "",
        for_bots: "",
        repeats_deals: false,
        scores_bots_by_wins: false,
        is_self_paced: false,
    };
}

pub struct VerbInfo {
    pub name: &'static str,
    /// Its message in the game's wording.
    pub help: &'static str,
    /// It states a preference, which may come before the game starts and is rationed.
    pub is_wish: bool,
    /// Words that people try instead. They are only suggested, since each could be meant as a move.
    pub synonyms: &'static [&'static str],
    /// Whole lines that can only mean this verb, and so are run as it.
    pub phrases: &'static [&'static str],
}

impl VerbInfo {
    pub const fn new(name: &'static str, help: &'static str) -> VerbInfo {
        VerbInfo { name, help, is_wish: false, synonyms: &[], phrases: &[] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    /// By the mean score, lower being better.
    Tries(&'static Tries),
    /// By a rating, from games that the server paired.
    Skill,
}

#[derive(Debug, PartialEq)]
pub struct Tries {
    /// The best possible mean, for the variants where it is known. The usual variant comes first.
    pub optima: &'static [(&'static str, f64)],
    /// A lost game counts as this many, and so does any longer win: giving up must never pay.
    pub penalty: i64,
    /// Everyone starts with these imaginary games, so that a few lucky ones do not top the list.
    pub prior_games: i64,
    pub prior_tries: i64,
}

impl Tries {
    pub fn charged_for(&self, score: Option<i64>) -> i64 {
        score.map_or(self.penalty, |tries| tries.min(self.penalty))
    }
}
