//! Reading the arguments of `JOIN`.

use serde::{Deserialize, Serialize};

use super::WORDING;
use super::heading::Player;
use crate::engine::PlayerKind;
use crate::engine::{Given, Kind, Ladder, Level, Plan, Team};
use crate::games;
use crate::players::names::Name;
use crate::wire::{ErrorCode, Lang, Refusal, Value, closest, excerpt};

const LONGEST_TABLE_NAME: usize = 32;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct JoinRequest {
    pub game: &'static dyn Kind,
    pub table: Option<String>,
    pub team: Option<Team>,
    /// The table's options, as typed.
    pub given: Given,
}

impl JoinRequest {
    /// For a command that names a game and its options, and has its own use for any other words.
    pub fn parse_game(
        args: &str,
        verb: &'static str,
    ) -> Result<(JoinRequest, Vec<String>), Refusal> {
        let (mut words, given) = Given::parse(args)?;
        let game = find_game(words.first().map_or("", String::as_str), verb)?;
        Ok((JoinRequest { game, table: None, team: None, given }, words.split_off(1)))
    }

    pub fn parse(args: &str, verb: &'static str) -> Result<JoinRequest, Refusal> {
        let bad = |why| ErrorCode::BadArgument.because(why);
        let (JoinRequest { game, mut given, .. }, mut words) = JoinRequest::parse_game(args, verb)?;
        let table = words.pop();
        let is_plain = |c: char| c.is_alphanumeric() || "_-.".contains(c);
        let is_name = |name: &String| {
            name.chars().all(is_plain) && name.chars().count() <= LONGEST_TABLE_NAME
        };
        if !words.is_empty() || !table.iter().all(is_name) {
            return Err(bad(WORDING
                .msg("bad-table")
                .with("most", LONGEST_TABLE_NAME)
                .with("game", game.about().name)));
        }
        let team = given
            .take("team")
            .map(|text| Team::parse(&text).ok_or(bad(WORDING.msg("bad-team"))))
            .transpose()?;
        Ok(JoinRequest { game, table, team, given })
    }

    pub fn plan(&self, lang: Lang, player_lang: Lang) -> Result<Plan, Refusal> {
        let plan = self.game.plan(self.given.clone(), lang, player_lang)?;
        if self.team.is_some() && !plan.terms.seating.teams {
            return Err(ErrorCode::BadArgument.because(WORDING.msg("no-teams")));
        }
        Ok(plan)
    }

    /// What a player may not ask for on a ladder, though its plan allows it.
    pub fn check_for_ladder(&self) -> Result<(), Refusal> {
        if self.table.is_some() {
            let why = WORDING.msg("ladder-table").with("game", self.game.about().name);
            Err(ErrorCode::BadArgument.because(why))
        } else if self.given.has("level") {
            Err(Ladder::refuse_option("level"))
        } else {
            Ok(())
        }
    }

    pub fn at_level(&self, level: Level) -> JoinRequest {
        let mut request = self.clone();
        request.given.set("level", level.word());
        request
    }

    /// The option that the table's name may have been meant as, like `solo=yes` for `solo`.
    pub fn option_like_name(&self, plan: &Plan) -> Option<String> {
        let word = self.table.as_ref()?.to_lowercase();
        let house_seats = (plan.terms.seating.most - 1).max(1).to_string();
        let ladder = (Ladder::NAME, Value::Flag(false));
        let mut meanings = plan.shown().chain([ladder]).filter_map(|(name, value)| match value {
            Value::Flag(_) if name == word => Some((name, "yes")),
            _ if name == "bots" && name == word => Some((name, house_seats.as_str())),
            Value::Text(_) => Some((name, word.as_str())),
            _ => None,
        });
        let (name, value) = meanings.find(|&(name, value)| {
            let mut given = self.given.clone();
            given.set(name, value);
            self.game.plan(given, plan.terms.lang, plan.terms.player_lang).is_ok()
        })?;
        Some(format!("{name}={value}"))
    }

    /// Shares out the teams, adds house bots for the seats that `players` cannot fill, and returns
    /// the plan for that many.
    pub fn fill(&self, asked: &Plan, players: &mut Vec<Player>) -> Plan {
        let terms = &asked.terms;
        let wishes: Vec<_> = players.iter().map(|player| player.team).collect();
        let teams = terms.seating.teams.then(|| terms.seating.share_out(&wishes, terms.bots));
        let seats = teams.as_ref().map_or(0, Vec::len).max(terms.seating.least);
        let bots = seats.saturating_sub(wishes.len()).max(terms.bots);
        players
            .extend((1..=bots).map(|number| Player::new(Name::house(number), PlayerKind::House)));
        for (player, team) in players.iter_mut().zip(teams.unwrap_or_default()) {
            player.team = Some(team);
        }
        let replan = || {
            let mut given = self.given.clone();
            given.set("bots", &bots.to_string());
            self.game.plan(given, terms.lang, terms.player_lang).ok()
        };
        (bots > terms.bots).then(replan).flatten().unwrap_or_else(|| asked.clone())
    }
}

impl From<JoinRequest> for String {
    /// As one would type it.
    fn from(JoinRequest { game, table, team, given }: JoinRequest) -> String {
        let words = [
            Some(game.about().name.to_owned()),
            table,
            team.map(|it| format!("team={}", it.word())),
        ];
        words.into_iter().flatten().chain(given.typed()).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for JoinRequest {
    type Error = String;

    fn try_from(typed: String) -> Result<JoinRequest, String> {
        JoinRequest::parse(&typed, "JOIN").map_err(|refusal| refusal.why.in_lang(Lang::En))
    }
}

/// The option `who=people|bots`.
pub fn read_who(given: &mut Given) -> Result<PlayerKind, Refusal> {
    let kinds = [PlayerKind::Person, PlayerKind::Bot].map(|kind| (kind.plural(), kind));
    given.choice("who", &kinds, PlayerKind::Person)
}

pub fn find_game(name: &str, verb: &'static str) -> Result<&'static dyn Kind, Refusal> {
    games::find(name).ok_or_else(|| no_such_game(name, verb))
}

pub fn no_such_game(name: &str, verb: &'static str) -> Refusal {
    let names = || games::menu().map(|game| game.about().name);
    let why = match closest(name, names()) {
        Some(meant) => WORDING.msg("game-typo").with("meant", meant).with("word", excerpt(name)),
        None => WORDING.msg("which-game").with("games", Value::list(names())),
    };
    ErrorCode::BadArgument.because(why.with("verb", verb).with("first", names().next()))
}
