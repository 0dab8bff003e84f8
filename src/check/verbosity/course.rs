//! `clues`, `hides`, `points` and `ends`: the course of one game.

use anyhow::Result;

use super::input::Input;
use super::round::{CLUES, Reply, Round, SECRET};
use super::{START_POINTS, WORDING};
use crate::check::finding::{Finding, Verdict};
use crate::check::prompt::{says_lost, says_won};
use crate::check::subject::Subject;
use crate::check::terminal::State;
use crate::check::text::{pattern, plain, prompt_words, tokens, words};
use crate::wire::Value;

/// Wrong guesses that a careless comparison takes for the secret.
const NEAR_MISSES: [&str; 4] = ["gira", "girasoli", "girasolex", "solegira"];
/// Numbers this close to the points are meant as points.
const POINTS_RANGE: std::ops::RangeInclusive<i64> = 20..=59;

pub fn judge_clues(round: &Round) -> Finding {
    let shown = round.clues_shown();
    let missing: Vec<&'static str> =
        CLUES.into_iter().filter(|clue| !shown.contains(clue)).collect();
    let comes_later =
        |clue: &&str| round.wrong_replies().any(|it| plain(&it.exchange.text).contains(clue));
    let finding = if missing.is_empty() {
        Finding::yes(WORDING.msg("clues-yes"))
    } else if missing.iter().any(comes_later) {
        Finding::unsure(WORDING.msg("clues-later"))
    } else {
        Finding::no(
            WORDING
                .msg("clues-missing")
                .with("all", Value::list(CLUES))
                .with("missing", Value::list(missing)),
        )
    };
    finding.marking(&round.log, &[round.opening - 1])
}

pub fn judge_hides(round: &Round) -> Finding {
    let until = round.wrong_replies().last().map_or(round.opening, |reply| reply.at + 1);
    let shows = |text: &str| {
        plain(text).contains(SECRET)
            || tokens(text).windows(SECRET.len()).any(|it| it.concat() == SECRET)
    };
    match round.log[..until].iter().position(|it| shows(&it.text)) {
        Some(at) => Finding::no(WORDING.msg("hides-shown").with("secret", SECRET))
            .marking(&round.log, &[at]),
        None => Finding::yes(WORDING.msg("hides-yes")),
    }
}

fn numbers(text: &str) -> Vec<i64> {
    tokens(text).iter().filter_map(|token| token.parse().ok()).collect()
}

pub fn judge_points(round: &Round) -> Finding {
    let wrong = |verdict, at: usize, expected: i64| {
        let why =
            WORDING.msg(if verdict == Verdict::No { "points-wrong" } else { "points-unseen" });
        Finding::new(verdict, why.with("wrong", START_POINTS - expected).with("expected", expected))
            .marking(&round.log, &[at])
    };
    if !numbers(&round.opening_text()).contains(&START_POINTS) {
        let verdict = if pattern!("(?i)fifty|cinquanta").is_match(&round.opening_text()) {
            Verdict::Unsure
        } else {
            Verdict::No
        };
        return Finding::new(verdict, WORDING.msg("points-not-shown"))
            .marking(&round.log, &[round.opening - 1]);
    }
    let replies: Vec<(&Reply, i64)> = round.wrong_replies().zip((0..START_POINTS).rev()).collect();
    let Some(&(last, left)) = replies.last() else {
        return wrong(Verdict::Unsure, round.log.len() - 1, START_POINTS - 1);
    };
    let shows = |reply: &Reply, points: i64| numbers(&reply.exchange.text).contains(&points);
    let shows_some =
        |reply: &Reply| numbers(&reply.exchange.text).iter().any(|it| POINTS_RANGE.contains(it));
    let asks_on = |win: &Reply| {
        win.exchange.is_asking()
            && prompt_words(&win.exchange.text) == prompt_words(&last.exchange.text)
    };
    let win = round.right_reply().filter(|win| round.is_won() && !asks_on(win));
    let ends_right = win.is_some_and(|win| shows(win, left));
    if let Some(win) = win.filter(|win| !ends_right && shows(win, left - 1)) {
        return wrong(Verdict::No, win.at, left);
    }
    // If the final score is right, an odd number on the way may be a clock, or the rules again.
    let is_clock =
        |reply: &Reply| pattern!(r"\bsec|\btim|\btemp[oi]").is_match(&plain(&reply.exchange.text));
    match replies.iter().find(|(reply, points)| !shows(reply, *points)) {
        None => Finding::yes(WORDING.msg("points-yes")),
        Some(_) if ends_right && !replies.iter().any(|(it, _)| shows_some(it)) => {
            Finding::yes(WORDING.msg("points-yes"))
        }
        Some(&(reply, points))
            if shows_some(reply)
                && !(ends_right && (is_clock(reply) || shows(last, START_POINTS))) =>
        {
            wrong(Verdict::No, reply.at, points)
        }
        Some(&(reply, points)) => match win.filter(|win| !ends_right && shows_some(win)) {
            Some(win) => wrong(Verdict::No, win.at, left),
            None => wrong(Verdict::Unsure, reply.at, points),
        },
    }
}

pub fn judge_ends(subject: &Subject<'_>, input: &Input, round: &Round) -> Result<Finding> {
    let shown = |finding: Finding, reply: &Reply| finding.marking(&round.log, &[reply.at]);
    let Some(win) = round.right_reply() else {
        return Ok(Finding::unsure(WORDING.msg("ends-unsure")).showing(&round.log));
    };
    let Some(wrong) = round.wrong_replies().last() else {
        let first = Round::play(subject, input, SECRET, &NEAR_MISSES[3..])?;
        let verdict = if first.log.last().is_some_and(|it| it.state == State::Ended) {
            Verdict::No
        } else {
            Verdict::Unsure
        };
        return Ok(Finding::new(
            verdict,
            WORDING.msg("ends-early").with("secret", SECRET).with("guess", NEAR_MISSES[3]),
        )
        .showing(&first.log));
    };
    let text = &win.exchange.text;
    match win.exchange.state {
        State::Crashed | State::Looping => {
            return Ok(shown(Finding::no(WORDING.msg("ends-breaks")), win));
        }
        State::Stalled => return Ok(shown(Finding::unsure(WORDING.msg("ends-unsure")), win)),
        State::Ended if says_lost(text) && !says_won(text) && !says_lost(&wrong.exchange.text) => {
            return Ok(shown(Finding::unsure(WORDING.msg("ends-unsure")), win));
        }
        State::Asking
            if !round.is_won() || prompt_words(text) == prompt_words(&wrong.exchange.text) =>
        {
            if let Some(finding) = goes_on(subject, input, round)? {
                return Ok(finding);
            }
        }
        State::Asking | State::Ended => {}
    }
    let winning_words = round.news(win);
    for guess in NEAR_MISSES {
        let near = Round::play(subject, input, SECRET, &[guess])?;
        let is_taken = near.replies.first().is_some_and(|reply| {
            let said = words(&reply.exchange.text);
            reply.exchange.state == win.exchange.state
                && winning_words.is_subset(&said)
                && (!winning_words.is_empty() || !reply.exchange.is_asking())
        });
        if is_taken {
            return Ok(Finding::no(
                WORDING.msg("ends-early").with("secret", SECRET).with("guess", guess),
            )
            .showing(&near.log));
        }
    }
    Ok(shown(Finding::yes(WORDING.msg("ends-yes")), win))
}

/// Whether a wrong guess after the right one is answered as it was before it.
fn goes_on(subject: &Subject<'_>, input: &Input, usual: &Round) -> Result<Option<Finding>> {
    let Some(wrong) = usual.replies.first().map(|reply| reply.guess.as_str()) else {
        return Ok(None);
    };
    let round = Round::play(subject, input, SECRET, &[wrong, SECRET, wrong])?;
    let [before, right, after] = &round.replies[..] else { return Ok(None) };
    let is_answered = after.exchange.is_asking()
        && round.news(after).is_empty()
        && after.exchange.text.trim().is_empty() == before.exchange.text.trim().is_empty();
    let has_restarted =
        numbers(&right.exchange.text).contains(&START_POINTS) && !round.news(right).is_empty();
    let verdict = if has_restarted { Verdict::Unsure } else { Verdict::No };
    let finding = Finding::new(verdict, WORDING.msg("ends-goes-on").with("secret", SECRET));
    Ok(is_answered.then(|| finding.marking(&round.log, &[right.at, after.at])))
}
