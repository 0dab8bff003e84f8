//! What the teacher asked for.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Given, Plan, PlayerKind};
use crate::server::lobby::WORDING;
use crate::table::joining::{Joining, read_who};
use crate::wire::{ErrorCode, Lang, Refusal};

/// It is stored as it was typed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "(Joining, Lang)", try_from = "(Joining, Lang)")]
pub struct Format {
    pub kind: PlayerKind,
    pub rounds: u32,
    /// In each round.
    pub games: u32,
    pub pause: Duration,
    pub joining: Arc<Joining>,
    pub plan: Plan,
    typed: Joining,
}

impl Format {
    pub fn new(typed: Joining, lang: Lang) -> Result<Format, Refusal> {
        let (mut joining, contest) = (typed.clone(), &typed.game.about().contest);
        let kind = read_who(&mut joining.given)?;
        let is_for_bots = kind == PlayerKind::Bot;
        let rounds = joining.given.number("rounds", 1..=1000, if is_for_bots { 10 } else { 3 })?;
        let pause = joining.given.number("pause", 0..=600, if is_for_bots { 1 } else { 10 })?;
        let games = joining.given.number("games", 1..=1000, 1)?;
        if games > 1 && !is_for_bots {
            return Err(ErrorCode::BadArgument.because(WORDING.msg("games-are-for-bots")));
        }
        let (_, usual) =
            Given::parse(if is_for_bots { contest.for_bots } else { contest.for_people })?;
        joining.given = joining.given.unread().over(&usual);
        let plan = joining.plan(lang, lang)?;
        if plan.terms.practice || plan.terms.seconds == 0 || plan.terms.bots > 0 {
            return Err(ErrorCode::BadArgument.because(WORDING.msg("tournament-options")));
        }
        let (pause, joining) = (Duration::from_secs(pause), Arc::new(joining));
        Ok(Format { kind, rounds, games, pause, joining, plan, typed })
    }

    pub fn is_by_wins(&self) -> bool {
        self.kind == PlayerKind::Bot && self.plan.about.contest.scores_bots_by_wins
    }
}

impl From<Format> for (Joining, Lang) {
    fn from(format: Format) -> (Joining, Lang) {
        (format.typed, format.plan.terms.lang)
    }
}

impl TryFrom<(Joining, Lang)> for Format {
    type Error = String;

    fn try_from((typed, lang): (Joining, Lang)) -> Result<Format, String> {
        Format::new(typed, lang).map_err(|refusal| refusal.why.in_lang(Lang::En))
    }
}
