//! The standings on show.

use crate::players::names::Renaming;
use crate::store::{Progress, Standings};

pub struct Scoreboard {
    latest: Option<Standings>,
    /// Those of the latest tournament that played a whole round, until the next has.
    earlier: Option<Standings>,
}

impl Scoreboard {
    pub fn new(latest: Option<Standings>, earlier: Option<Standings>) -> Scoreboard {
        Scoreboard { latest, earlier }
    }

    /// The latest tournament's, as of its last whole round.
    pub fn latest(&self) -> Option<&Standings> {
        self.latest.as_ref()
    }

    /// A tournament that was stopped in its first round leaves the earlier standings on show.
    pub fn on_show(&self) -> Option<&Standings> {
        let has_something =
            |latest: &&Standings| latest.played > 0 || latest.progress == Progress::Running;
        self.latest().filter(has_something).or(self.earlier.as_ref())
    }

    /// The id of the latest tournament, if that has neither finished nor been stopped.
    pub fn unfinished(&self) -> Option<i64> {
        self.latest().filter(|it| it.progress == Progress::Running).map(|it| it.tournament)
    }

    pub fn post(&mut self, standings: Standings) {
        if self.latest().is_none_or(|latest| latest.tournament != standings.tournament) {
            self.earlier = self.on_show().cloned();
        }
        self.latest = Some(standings);
    }

    /// False if no tournament was unfinished.
    pub fn mark_stopped(&mut self) -> bool {
        let unfinished = self.latest.as_mut().filter(|it| it.progress == Progress::Running);
        unfinished.map(|latest| latest.progress = Progress::Stopped).is_some()
    }

    /// Whether any row had the name.
    pub fn rename(&mut self, renaming: &Renaming) -> bool {
        let mut was_found = false;
        for row in self.latest.iter_mut().chain(&mut self.earlier).flat_map(|it| &mut it.rows) {
            if let Some(name) = renaming.apply(&row.name) {
                row.rename(name);
                was_found = true;
            }
        }
        was_found
    }
}
