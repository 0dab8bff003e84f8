//! What the teacher asked for.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Given, Plan, PlayerKind};
use crate::server::lobby::WORDING;
use crate::table::join_request::{JoinRequest, read_who};
use crate::wire::{ErrorCode, Lang, Refusal};

/// It is stored as it was typed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "(JoinRequest, Lang)", try_from = "(JoinRequest, Lang)")]
pub struct Format {
    pub kind: PlayerKind,
    pub rounds: u32,
    /// In each round.
    pub games: u32,
    pub pause: Duration,
    pub request: Arc<JoinRequest>,
    pub plan: Plan,
    typed: JoinRequest,
}

impl Format {
    pub fn new(typed: JoinRequest, lang: Lang) -> Result<Format, Refusal> {
        let (mut request, contest) = (typed.clone(), &typed.game.about().contest);
        let kind = read_who(&mut request.given)?;
        let is_for_bots = kind == PlayerKind::Bot;
        let rounds = request.given.number("rounds", 1..=1000, if is_for_bots { 10 } else { 3 })?;
        let pause = request.given.number("pause", 0..=600, if is_for_bots { 1 } else { 10 })?;
        let games = request.given.number("games", 1..=1000, 1)?;
        if games > 1 && !is_for_bots {
            return Err(ErrorCode::BadArgument.because(WORDING.msg("games-are-for-bots")));
        }
        let (_, usual) =
            Given::parse(if is_for_bots { contest.for_bots } else { contest.for_people })?;
        request.given = request.given.unread().over(&usual);
        let plan = request.plan(lang, lang)?;
        if plan.terms.practice || plan.terms.seconds == 0 || plan.terms.bots > 0 {
            return Err(ErrorCode::BadArgument.because(WORDING.msg("tournament-options")));
        }
        let (pause, request) = (Duration::from_secs(pause), Arc::new(request));
        Ok(Format { kind, rounds, games, pause, request, plan, typed })
    }

    pub fn is_by_wins(&self) -> bool {
        self.kind == PlayerKind::Bot && self.plan.about.contest.scores_bots_by_wins
    }
}

impl From<Format> for (JoinRequest, Lang) {
    fn from(format: Format) -> (JoinRequest, Lang) {
        (format.typed, format.plan.terms.lang)
    }
}

impl TryFrom<(JoinRequest, Lang)> for Format {
    type Error = String;

    fn try_from((typed, lang): (JoinRequest, Lang)) -> Result<Format, String> {
        Format::new(typed, lang).map_err(|refusal| refusal.why.in_lang(Lang::En))
    }
}
