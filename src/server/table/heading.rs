//! The facts of a table that never change, and the lines that state them.

use super::WORDING;
use crate::engine::{Cast, Outcome, Plan, Play, Ranking, Round, Team, Verdict, Viewer};
use crate::server::Key;
use crate::wire::{Line, Page, Value};

pub type TableId = u64;

pub struct Heading {
    pub name: String,
    pub plan: Plan,
    pub cast: Cast,
    /// By seat, in a game of teams.
    pub teams: Vec<Team>,
    /// Why the game is not rated, if it is not.
    pub unrated: Option<&'static str>,
    pub tournament: Option<i64>,
}

/// How a table came to have its players.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pairing {
    Queue,
    Named,
    Tournament(i64, Round),
}

impl Pairing {
    pub fn tournament(self) -> Option<i64> {
        if let Pairing::Tournament(id, _) = self { Some(id) } else { None }
    }

    pub fn round(self) -> Option<Round> {
        if let Pairing::Tournament(_, round) = self { Some(round) } else { None }
    }

    /// A rating means something only if the players chose neither opponents nor options.
    pub fn why_unrated(self, plan: &Plan) -> Option<&'static str> {
        let is_by_skill = plan.about.ranking == Some(Ranking::Skill);
        match self {
            _ if plan.terms.practice => Some("practice"),
            _ if !is_by_skill => None,
            _ if plan.terms.seating.most == 1 => Some("options"),
            Pairing::Tournament(..) => None,
            _ if plan.terms.bots > 0 => Some("house-bots"),
            Pairing::Named => Some("named-table"),
            Pairing::Queue => (!plan.has_default_options()).then_some("options"),
        }
    }
}

impl Heading {
    pub fn table_line(&self, needs: usize) -> Line {
        Line::new("TABLE")
            .with("table", &self.name)
            .with("game", self.plan.about.name)
            .with("players", self.players())
            .with("needs", needs)
            .with_all(self.teams_field())
            .with_all(self.plan.shown())
    }

    pub fn write_start(
        &self,
        viewer: Viewer,
        token: Option<Key>,
        is_guest: bool,
        page: &mut Page<'_>,
    ) {
        let unrated = self.unrated.or(is_guest.then_some("guest"));
        let title = self.plan.about.wording.msg("title");
        page.gap();
        page.line(
            &Line::new("START")
                .with("game", self.plan.about.name)
                .with("table", &self.name)
                .with("you", viewer.seat().map_or(0, |seat| seat + 1))
                .with("players", self.players())
                .with("token", token.map(|token| token.to_string()).unwrap_or_default())
                .with("rated", unrated.is_none())
                .with_all(self.teams_field())
                .with_all(self.plan.shown())
                .with("unrated", unrated)
                .reads(
                    WORDING.msg("start").with("title", title).with("offline", page.voice.offline),
                ),
        );
        if let Some(token) = token.filter(|_| page.is_text() && !page.voice.offline) {
            unrated.into_iter().for_each(|why| page.say(WORDING.msg("unrated").with("why", why)));
            page.say(WORDING.msg("token").with("token", token.to_string()));
        }
    }

    /// With no outcome the game did not count, which is a draw that nobody won.
    pub fn end_line(&self, outcome: Option<&Outcome>, viewer: Viewer, id: Option<i64>) -> Line {
        let winners = outcome.map(Outcome::winners).unwrap_or_default();
        let words = match viewer {
            _ if outcome.is_none() => WORDING.msg("end-void"),
            _ if self.plan.about.ranking.is_none() => WORDING.msg("end-exercise"),
            Viewer::Player(_) => WORDING.msg("end"),
            Viewer::Spectator | Viewer::Historian => WORDING.msg("end-seen"),
        };
        Line::new("END")
            .with("game", self.plan.about.name)
            .with("result", outcome.map_or(Verdict::Draw, |outcome| outcome.verdict(viewer)).word())
            .with("winners", self.cast.names(winners))
            .with("id", id)
            .reads(words.with("count", winners.len()))
    }

    fn players(&self) -> Value {
        Value::list(&self.cast.0)
    }

    fn teams_field(&self) -> Option<(&'static str, Value)> {
        self.plan
            .terms
            .seating
            .teams
            .then(|| ("teams", Value::list(self.teams.iter().map(|team| team.word()))))
    }
}

/// A game that is over. Its players keep it, to ask the coach about.
pub struct Review {
    pub heading: std::sync::Arc<Heading>,
    pub play: Box<dyn Play>,
    /// None if the game was called off.
    pub outcome: Option<Outcome>,
    pub stored_as: Option<i64>,
}

impl Review {
    pub fn end_line(&self, viewer: Viewer) -> Line {
        self.play
            .end_line(viewer, self.heading.end_line(self.outcome.as_ref(), viewer, self.stored_as))
    }

    pub fn write_end(&self, viewer: Viewer, page: &mut Page<'_>) {
        page.gap();
        if self.outcome.is_some() {
            self.play.end_screen(viewer, &self.heading.cast, page);
        }
        page.line(&self.end_line(viewer));
    }
}
