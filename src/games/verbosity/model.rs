//! The nouns of Verbosity: what is set up, done, said and seen.

use serde::{Deserialize, Serialize};

use super::roles::Role;
use super::word::{Giveaway, HintRule};
use crate::engine::{Millis, Seat, SeatSet, Team};
use crate::wire::Lang;

pub const MOST_CLUES: usize = 100;
pub const FULL_POINTS: i32 = 50;
pub const LOST_POINTS: i32 = -10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// By seat. A single seat plays solo.
    pub teams: Vec<Team>,
    pub wishes: Vec<Option<Role>>,
    /// Those who read a screen that a neighbour might see.
    pub people: SeatSet,
    /// One for each turn, used if no team sets a secret.
    pub puzzles: Vec<Puzzle>,
    pub drawn_secrets: bool,
    pub seconds: u32,
    pub hint: HintRule,
    pub lang: Lang,
    /// The puzzles are the teacher's.
    pub class_words: bool,
    /// Usually team b does.
    #[serde(default)]
    pub a_finds_first: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Move {
    pub action: Action,
    /// The turn that it is meant for. It only guards against being late, so it is not stored.
    #[serde(skip)]
    pub turn: Option<usize>,
}

/// Splits a last `turn=N` off a command's arguments.
pub fn split_turn(args: &str) -> (&str, Option<usize>) {
    let (rest, last) = args.rsplit_once(' ').unwrap_or(("", args));
    let named = last.split_once('=').filter(|(key, _)| key.eq_ignore_ascii_case("turn"));
    named.and_then(|(_, turn)| turn.parse().ok()).map_or((args, None), |turn| (rest, Some(turn)))
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Secret(String),
    Clue(Vec<String>),
    Ready,
    Guess(String),
    GiveUp,
    Role(Role),
}

#[derive(Debug)]
pub enum Objection {
    /// The verb's arguments are missing or too many.
    Usage(Phase),
    NoSuchRole,
    /// The action belongs to this phase's actors, and it is not their moment or not this player's.
    NotYours(Phase),
    /// The move was meant for another turn than this one.
    Stale {
        turn: usize,
    },
    TooLong(Phase),
    Giveaway(String, Giveaway),
    TooManyClues {
        room: usize,
    },
    Unlisted,
    KnowsSecret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Secret,
    Clues,
    Guess,
}

/// Who does what in a turn.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub turn: usize,
    pub turns: usize,
    pub phase: Phase,
    pub finders: Team,
    pub setters: SeatSet,
    pub guessers: SeatSet,
    pub cluers: SeatSet,
}

impl Stage {
    pub fn actors(&self) -> SeatSet {
        match self.phase {
            Phase::Secret => self.setters,
            Phase::Clues => self.cluers,
            Phase::Guess => self.guessers,
        }
    }

    /// Those who have been shown the secret.
    pub fn knowers(&self) -> SeatSet {
        if self.phase == Phase::Secret { SeatSet::NONE } else { self.setters | self.cluers }
    }
}

#[derive(Clone, Debug)]
pub struct Clue {
    /// Nobody, in solo play.
    pub from: Option<Seat>,
    pub word: String,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub from: Seat,
    pub guess: String,
    pub letters: String,
    pub points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    Timeout,
    Conceded,
    Exhausted,
}

impl Ending {
    pub fn word(self) -> &'static str {
        ["solved", "timeout", "conceded", "exhausted"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub turn: usize,
    pub team: Team,
    pub ending: Ending,
    pub points: i32,
    pub totals: [i32; 2],
    pub secret: String,
    pub last_hint: Option<Hint>,
}

#[derive(Debug)]
pub enum Event {
    /// With the totals so far.
    Phase(Stage, [i32; 2]),
    Turn {
        stage: Stage,
        ms: Millis,
        points: i32,
    },
    Secret(String),
    Clue(Clue),
    Hint(Hint),
    Result(Report),
    /// To the player who did it, when nothing else would answer them.
    Noted(Option<Role>),
}

#[derive(Debug)]
pub struct View {
    pub me: Option<Seat>,
    pub teams: Vec<Team>,
    pub stage: Stage,
    /// Those who may act now.
    pub open_for: SeatSet,
    pub secret: Option<String>,
    pub clues: Vec<Clue>,
    pub hints: Vec<Hint>,
    pub points: i32,
    pub totals: [i32; 2],
    /// Of the turns that are over.
    pub reports: Vec<Report>,
    /// By seat, the turn in which a player walked away.
    pub left_in: Vec<Option<usize>>,
    pub wish: Option<Role>,
    pub over: bool,
    pub ms: Millis,
    pub hint: HintRule,
    pub lang: Lang,
    pub class_words: bool,
    pub drawn_secrets: bool,
}

impl View {
    pub fn is_solo(&self) -> bool {
        self.teams.len() == 1
    }

    pub fn word_source(&self) -> &'static str {
        if self.class_words { "class" } else { self.lang.code() }
    }

    /// Those whose leaving ended the match before its last turn was played.
    pub fn cut_short_by(&self) -> SeatSet {
        let is_cut_short = self.over && self.reports.len() < self.stage.turns;
        let has_just_left = |&seat: &usize| self.left_in[seat] == Some(self.stage.turn);
        (0..self.teams.len()).filter(has_just_left).filter(|_| is_cut_short).collect()
    }

    pub fn is_among(&self, seats: SeatSet) -> bool {
        self.me.is_some_and(|me| seats.contains(me))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub secret: String,
    pub clues: Vec<String>,
}
