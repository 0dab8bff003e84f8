//! `RULES`.

use super::WORDING;
use super::listing::as_rows;
use super::reply::Handled;
use crate::engine::{About, Plan};
use crate::table::join_request::{JoinRequest, no_such_game};
use crate::wire::{Mode, Refusal, Voice};

/// What `RULES` was asked about.
pub enum RulesTopic {
    /// The game at the client's table.
    Own,
    /// A game, with any options that were given.
    Game(JoinRequest),
    /// Its options, which together with its rules would overflow a screen.
    Options(&'static About),
}

impl RulesTopic {
    pub fn parse(args: &str) -> Result<RulesTopic, Refusal> {
        if args.is_empty() {
            return Ok(RulesTopic::Own);
        }
        let (mut request, words) = JoinRequest::parse_game(args, "RULES")?;
        request.given.take("team");
        Ok(match words.is_empty() {
            true => RulesTopic::Game(request),
            false => RulesTopic::Options(request.game.about()),
        })
    }
}

/// `own` is the game at the client's table, which is the one meant unless another is described.
pub fn rules(topic: RulesTopic, own: Option<&Plan>, voice: Voice) -> Handled {
    let text = match (topic, own) {
        (RulesTopic::Own, None) => return Err(no_such_game("", "RULES")),
        (RulesTopic::Own, Some(plan)) => vec![plan.rules()],
        (RulesTopic::Game(asked), Some(plan))
            if asked.given.is_empty() && asked.game.about().name == plan.about.name =>
        {
            vec![plan.rules()]
        }
        (RulesTopic::Game(asked), _) => {
            let next = WORDING.msg("rules-next").with("game", asked.game.about().name);
            let next = (voice.mode != Mode::Page).then_some(next);
            [asked.plan(voice.lang, voice.lang)?.rules()].into_iter().chain(next).collect()
        }
        (RulesTopic::Options(game), _) => {
            vec![game.wording.msg("options"), WORDING.msg("common-options").with("game", game.name)]
        }
    };
    Ok(as_rows(text, voice))
}
