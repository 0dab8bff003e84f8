//! What goes into the records.

use crate::engine::{PlayerKind, Ranking, SeatResult, Team};

#[derive(Clone, Debug)]
pub struct FinishedGame {
    /// Seconds since 1970.
    pub finished_at: i64,
    pub game: &'static str,
    pub ranking: Ranking,
    pub variant: String,
    pub table: String,
    pub options: String,
    pub practice: bool,
    pub rated: bool,
    pub private: bool,
    pub tournament: Option<i64>,
    pub seats: Vec<FinishedSeat>,
    pub story: Option<String>,
}

#[derive(Clone, Debug)]
pub struct FinishedSeat {
    pub name: String,
    /// What the name's records are filed under. Guests and house bots have none.
    pub player: Option<String>,
    pub kind: PlayerKind,
    pub team: Option<Team>,
    pub result: SeatResult,
}

#[derive(Clone, Debug)]
pub struct Standings {
    pub tournament: i64,
    pub started_at: i64,
    pub game: String,
    pub kind: PlayerKind,
    pub rounds: u32,
    pub played: u32,
    pub rows: Vec<Standing>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub rank: u32,
    pub name: String,
    pub full_name: String,
    pub games: u32,
    pub wins: u32,
    pub points: f64,
}

impl Standing {
    pub fn mean(&self) -> f64 {
        self.points / f64::from(self.games.max(1))
    }
}

pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}
