//! A match between two teams that share one keyboard, so that whoever types has the turn.

use super::model::Puzzle;
use super::model::{Action, Move, Objection, Setup, View};
use super::rules::Verbosity;
use super::word::HintRule;
use crate::engine::{Attendance, Game, Moment, Rules, SeatSet, Signal, Step, Team, Viewer};
use crate::wire::Lang;

/// Each team has one seat for its guessers, and one for its clue-givers.
const TEAMS: [Team; 4] = [Team::A, Team::A, Team::B, Team::B];

pub struct HotSeat(Verbosity);

fn moment() -> Moment {
    Moment { now: 0, who: Attendance::new(TEAMS.len(), SeatSet::NONE) }
}

impl HotSeat {
    /// The caller keeps the clock, and calls [`time_up`](Self::time_up).
    pub fn new(turns: usize, lang: Lang) -> HotSeat {
        let setup = Setup {
            teams: TEAMS.to_vec(),
            wishes: vec![None; TEAMS.len()],
            people: SeatSet::NONE,
            puzzles: vec![Puzzle { secret: String::new(), clues: Vec::new() }; turns],
            drawn_secrets: false,
            seconds: 0,
            hint: HintRule::Strict,
            lang,
            class_words: false,
            a_finds_first: false,
        };
        HotSeat(Verbosity::start(&setup, &mut Step::new(moment(), &mut Vec::new())))
    }

    /// What both teams may see.
    pub fn view(&self) -> View {
        self.0.view(Viewer::Spectator, moment())
    }

    pub fn act(&mut self, action: Action) -> Result<(), Objection> {
        let View { open_for, stage, .. } = self.view();
        let seat = open_for.iter().next().ok_or(Objection::NotYours(stage.phase))?;
        let made = Move { action, turn: None };
        self.0.vet(seat, &made, None)?;
        self.0.act(seat, &made, &mut Step::new(moment(), &mut Vec::new()))
    }

    pub fn time_up(&mut self) {
        self.0.react(Signal::Deadline, &mut Step::new(moment(), &mut Vec::new()));
    }
}
