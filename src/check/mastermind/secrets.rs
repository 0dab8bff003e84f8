//! `secret` and `random`: many games, and what their secrets were.

use std::collections::BTreeSet;

use anyhow::Result;

use super::WORDING;
use super::code::{Code, Counting};
use super::ending::pass_pauses;
use super::game::{End, Game, Turn};
use super::player::Player;
use super::replay::{Effect, Replay, Trial};
use crate::check::finding::{Finding, Verdict};
use crate::check::subject::CLOCK_TICK;
use crate::wire::Value;

/// A fault in one game out of five escapes this many once in 40,000 checks.
const GAMES: usize = 48;
/// Starting a program again costs more than a game does.
const MOST_RUNS: usize = 24;
/// A program that seeds from the clock for each game has only one secret a second.
const MOST_PAUSES: usize = 9;
/// The same secret this often happens by chance once in 25 million.
const SAME_SECRETS: usize = 3;
const LEAST_SECRETS: usize = 3;
/// With this many answers, a miscount cannot pass for a secret that repeats a digit.
const CONVINCING_ANSWERS: usize = 9;

#[derive(Default)]
pub struct Series {
    pauses: usize,
    /// Games in one run, over a second apart, that all had one secret.
    pub unchanging: Option<Finding>,
    /// "No" failed after several games, though it worked after one.
    pub unstoppable: Option<Finding>,
}

fn different_secrets(games: &[Game]) -> usize {
    games.iter().filter_map(Game::secret).collect::<BTreeSet<_>>().len()
}

/// Plays on until enough secrets have been seen, in one run for as long as the program allows.
pub fn play_series(player: &mut Player<'_>, replay: Option<&Replay>) -> Result<Series> {
    let mut series = Series::default();
    let enough = player.games.len() + GAMES;
    let is_done = |player: &Player<'_>, series: &Series| {
        player.games.len() >= enough
            || series.pauses >= MOST_PAUSES
            || series.unchanging.is_some()
            || player.subject.is_overdue()
            || (player.subject.is_spent() && player.games.len() > LEAST_SECRETS)
    };
    for _ in 0..MOST_RUNS {
        if is_done(player, &series) {
            break;
        }
        let mut last_two = player.games.iter().rev().map(known_secret);
        if last_two.next().zip(last_two.next()).is_some_and(|(a, b)| a.is_some() && a == b)
            && replay.is_none()
        {
            series.pause(player);
        }
        let mut terminal = player.start()?;
        let (mut from, mut secrets, mut is_slow) = (0, Vec::new(), false);
        while let Some((secret, replay)) = player.play(&mut terminal, from).secret().zip(replay) {
            secrets.push((secret, is_slow, terminal.log().len() - 1));
            let recent = &secrets[secrets.len().saturating_sub(SAME_SECRETS)..];
            if recent.len() == SAME_SECRETS
                && recent.iter().all(|&(it, was_slow, _)| it == secret && was_slow)
            {
                let why = WORDING.msg("random-same-game").with("secret", Value::text(secret));
                let wins: Vec<usize> = recent.iter().map(|it| it.2).collect();
                series.unchanging = Some(Finding::no(why).marking(terminal.log(), &wins));
            }
            if is_done(player, &series) {
                if let Some(stop) = &replay.stop {
                    let trial = Trial::run(player, &mut terminal, stop, Effect::Stops);
                    let goes_on = matches!(trial.effect, Effect::NewGame | Effect::AsksAgain);
                    series.unstoppable =
                        goes_on.then(|| trial.finding(Verdict::No, "again-no-fails-later"));
                }
                break;
            }
            pass_pauses(&mut terminal);
            from = terminal.log().len();
            if !terminal.send(&replay.go).is_asking() {
                break;
            }
            player.manner.way_in.follow_again(&mut terminal);
            is_slow |= matches!(recent, [.., (a, ..), (b, ..)] if a == b);
            if is_slow {
                series.pause(player);
            }
        }
    }
    Ok(series)
}

impl Series {
    fn pause(&mut self, player: &Player<'_>) {
        self.pauses += 1;
        player.subject.pause(CLOCK_TICK);
    }
}

/// The guess that won, or else the only secret that fits.
fn known_secret(game: &Game) -> Option<Code> {
    game.secret().or_else(|| {
        let answers = game.answers();
        let mut fitting = Counting::Right.secrets(&answers);
        fitting.next().filter(|_| fitting.next().is_none())
    })
}

pub fn judge_random(player: &mut Player<'_>, series: &Series) -> Result<Finding> {
    if let Some(finding) = &series.unchanging {
        return Ok(finding.clone());
    }
    let first_secrets = |games: &[Game]| -> BTreeSet<Code> {
        games.iter().filter(|game| game.is_first_of_run).filter_map(Game::secret).collect()
    };
    let mut apart: Vec<usize> = Vec::new();
    while first_secrets(&player.games).len() == 1 && apart.len() < SAME_SECRETS {
        player.subject.pause(CLOCK_TICK);
        if player.win()?.is_none() {
            break;
        }
        apart.push(player.games.len() - 1);
    }
    Ok(match Vec::from_iter(first_secrets(&player.games))[..] {
        [_, _, ..] => Finding::yes(
            WORDING.msg("random-yes").with("secrets", different_secrets(&player.games)),
        ),
        [secret] if apart.len() == SAME_SECRETS => {
            let finding =
                Finding::no(WORDING.msg("random-same-run").with("secret", Value::text(secret)));
            apart.iter().fold(finding, |finding, at| finding.showing(&player.games[*at].log))
        }
        _ => Finding::unsure(WORDING.msg("random-unknown")),
    })
}

pub fn judge_secret(games: &[Game], scores: Verdict, random: Verdict) -> Finding {
    let was_won = |game: &&Game| {
        let agrees = |secret: Code| {
            game.answers()
                .iter()
                .all(|it| it.guess.repeats() || secret.strikes(it.guess) == it.counts.strikes)
        };
        // Any other win rests on the counts, so it proves nothing if they are wrong.
        let is_proven = scores == Verdict::Yes || game.turns.last().is_some_and(Turn::says_won);
        is_proven && game.secret().is_some_and(|secret| secret.repeats() && agrees(secret))
    };
    if let Some((game, secret)) =
        games.iter().filter(was_won).find_map(|game| Some((game, game.secret()?)))
    {
        return Finding::no(WORDING.msg("secret-repeats").with("secret", Value::text(secret)))
            .showing(&game.log);
    }
    let only_repeating = |game: &Game| {
        let answers = game.answers();
        let mut fitting =
            Counting::USUAL.into_iter().flat_map(|counting| counting.secrets(&answers));
        fitting.next().filter(|first| first.repeats() && fitting.all(Code::repeats))
    };
    let suspects: Vec<(&Game, Code)> = games
        .iter()
        .filter(|game| game.secret().is_none_or(Code::repeats))
        .filter_map(|game| Some((game, only_repeating(game)?)))
        .collect();
    if let Some((game, example)) = suspects
        .iter()
        .max_by_key(|(game, _)| game.answers().len())
        .filter(|_| scores == Verdict::Yes)
    {
        let is_sure = suspects.len() >= LEAST_SECRETS
            || game.answers().len() >= CONVINCING_ANSWERS
            || game.end == End::Refused;
        let why = WORDING.msg("secret-must-repeat").with("secret", Value::text(example));
        return Finding::new(if is_sure { Verdict::No } else { Verdict::Unsure }, why)
            .marking(&game.log, &[]);
    }
    let ends_on_repeat = |game: &&Game| {
        let is_won = |turn: &Turn| turn.says_won() || game.secret().is_some();
        game.turns.last().is_some_and(|turn| turn.guess.repeats() && is_won(turn))
    };
    if let Some(game) = games.iter().find(ends_on_repeat) {
        return Finding::unsure(WORDING.msg("secret-may-repeat")).showing(&game.log);
    }
    let seen = games
        .iter()
        .filter_map(known_secret)
        .filter(|it| !it.repeats())
        .collect::<BTreeSet<_>>()
        .len();
    if seen >= LEAST_SECRETS || (seen > 0 && random == Verdict::No) {
        Finding::yes(WORDING.msg("secret-yes").with("secrets", seen))
    } else {
        Finding::unsure(WORDING.msg("secret-few").with("secrets", seen))
    }
}
