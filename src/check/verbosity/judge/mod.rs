//! The verdicts. Each is a function of the record, and nothing here runs a program.

mod files;
mod hints;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use regex::regex;

use super::WORDING;
use super::record::{CLUES, Record, Reply, Round, SECRET};
use crate::check::finding::{Finding, Outcome};
use crate::check::speech::{Intent, State, prompt_words, tokens, words};
use crate::games::verbosity::FULL_POINTS;
use crate::text::folded;
use crate::wire::Value;

const START_POINTS: i64 = FULL_POINTS as i64;
/// Numbers this close to the points are meant as points.
const POINTS_RANGE: std::ops::RangeInclusive<i64> = 20..=59;

pub fn outcome(record: &Record) -> Outcome {
    // Each has the name that course/assignment.rs gives it.
    let checks = vec![
        ("clues", clues(&record.usual)),
        ("hides", hides(&record.usual)),
        ("points", points(&record.usual)),
        ("hints", hints::hints(&record.hinted.iter().chain([&record.usual]).collect::<Vec<_>>())),
        ("ends", ends(record)),
        ("files", files::files(record)),
        ("errors", files::errors(record)),
    ];
    Outcome::Played { checks, remarks: Vec::new() }
}

fn clues(round: &Round) -> Finding {
    let (shown, given) = (round.clues_shown(), &CLUES[..round.clues]);
    let missing = Vec::from_iter(given.iter().copied().filter(|clue| !shown.contains(clue)));
    let later = folded(&round.wrong_replies().map(|it| &it.exchange.text).join("\n"));
    let finding = if missing.is_empty() && !given.is_empty() {
        Finding::yes(WORDING.msg("clues-yes"))
    } else if given.is_empty() || missing.iter().any(|clue| later.contains(clue)) {
        Finding::unsure(WORDING.msg("clues-later"))
    } else {
        let why = WORDING.msg("clues-missing").with("all", Value::list(given.iter().copied()));
        Finding::no(why.with("missing", Value::list(missing)))
    };
    finding.marking(&round.log, &[round.opening - 1])
}

pub fn hides(round: &Round) -> Finding {
    let until = round.wrong_replies().last().map_or(round.opening, |reply| reply.at + 1);
    let is_spelled = |text| tokens(text).windows(SECRET.len()).any(|it| it.concat() == SECRET);
    let shows = |text| folded(text).contains(SECRET) || is_spelled(text);
    let why = WORDING.msg("hides-shown").with("secret", SECRET);
    match round.log[..until].iter().position(|it| shows(&it.text)) {
        Some(at) => Finding::no(why).marking(&round.log, &[at]),
        None => Finding::yes(WORDING.msg("hides-yes")),
    }
}

fn numbers(text: &str) -> Vec<i64> {
    tokens(text).iter().filter_map(|token| token.parse().ok()).collect()
}

fn points(round: &Round) -> Finding {
    let wrong = |is_proven, at: usize, expected: i64| {
        let why = WORDING.msg(if is_proven { "points-wrong" } else { "points-unseen" });
        let why = why.with("wrong", START_POINTS - expected).with("expected", expected);
        Finding::against(is_proven, why).marking(&round.log, &[at])
    };
    if !numbers(&round.opening_text()).contains(&START_POINTS) {
        let is_spelled = regex!("(?i)fifty|cinquanta").is_match(&round.opening_text());
        let finding = Finding::against(!is_spelled, WORDING.msg("points-not-shown"));
        return finding.marking(&round.log, &[round.opening - 1]);
    }
    let replies: Vec<(&Reply, i64)> = round.wrong_replies().zip((0..START_POINTS).rev()).collect();
    let Some(&(last, left)) = replies.last() else {
        return wrong(false, round.log.len() - 1, START_POINTS - 1);
    };
    let shows = |reply: &Reply, points: i64| numbers(&reply.exchange.text).contains(&points);
    let shows_some = |reply: &Reply| POINTS_RANGE.into_iter().any(|it| shows(reply, it));
    let prompt = |reply: &Reply| prompt_words(&reply.exchange.text);
    let asks_on = |win: &Reply| win.exchange.is_asking() && prompt(win) == prompt(last);
    let win = round.right_reply().filter(|win| round.is_won() && !asks_on(win));
    let ends_right = win.is_some_and(|win| shows(win, left));
    let wrong_end = win.filter(|win| !ends_right && shows_some(win));
    if let Some(win) = wrong_end.filter(|win| shows(win, left - 1)) {
        return wrong(true, win.at, left);
    }
    let is_only_at_end = ends_right && !replies.iter().any(|(it, _)| shows_some(it));
    let odd = replies.iter().find(|(reply, points)| !is_only_at_end && !shows(reply, *points));
    let Some(&(reply, points)) = odd else { return Finding::yes(WORDING.msg("points-yes")) };
    // If the final score is right, an odd number on the way may be a clock, or the rules again.
    let may_be_other = Intent::Clock.is_in(&reply.exchange.text) || shows(last, START_POINTS);
    let is_proven = shows_some(reply) && !(ends_right && may_be_other);
    match wrong_end {
        Some(win) if !is_proven => wrong(true, win.at, left),
        _ => wrong(is_proven, reply.at, points),
    }
}

fn ends(record: &Record) -> Finding {
    let round = &record.usual;
    let Some(win) = round.right_reply() else {
        return Finding::unsure(WORDING.msg("ends-unsure")).showing(&round.log);
    };
    let shown = |finding: Finding| finding.marking(&round.log, &[win.at]);
    let unsure = || shown(Finding::unsure(WORDING.msg("ends-unsure")));
    let early = |(near, reply): (&Round, &Reply)| {
        let why = WORDING.msg("ends-early").with("secret", SECRET).with("guess", &reply.guess);
        Finding::no(why).showing(&near.log)
    };
    let mut misses = record.near_misses.iter().filter_map(|it| Some((it, it.replies.first()?)));
    let Some(wrong) = round.wrong_replies().last() else {
        let ended = misses.next_back().filter(|(_, it)| it.exchange.state == State::Ended);
        return ended.map_or_else(unsure, early);
    };
    let (text, wrong) = (&win.exchange.text, &wrong.exchange.text);
    let is_lost =
        Intent::Lost.is_in(text) && !Intent::Won.is_in(text) && !Intent::Lost.is_in(wrong);
    let asks_on = !round.is_won() || prompt_words(text) == prompt_words(wrong);
    let fault = match win.exchange.state {
        State::Crashed | State::Looping => Some(shown(Finding::no(WORDING.msg("ends-breaks")))),
        State::Stalled => Some(unsure()),
        State::Ended => is_lost.then(unsure),
        State::Asking => goes_on(&record.past_win).filter(|_| asks_on),
    };
    let winning_words = round.news(win);
    let is_taken = |(_, reply): &(&Round, &Reply)| {
        reply.exchange.state == win.exchange.state
            && winning_words.is_subset(&words(&reply.exchange.text))
            && (!winning_words.is_empty() || !reply.exchange.is_asking())
    };
    let fault = fault.or(misses.find(is_taken).map(early));
    fault.unwrap_or_else(|| shown(Finding::yes(WORDING.msg("ends-yes"))))
}

/// Whether a wrong guess after the right one is answered as it was before it.
fn goes_on(round: &Round) -> Option<Finding> {
    let [before, right, after] = &round.replies[..] else { return None };
    let is_answered = after.exchange.is_asking()
        && round.news(after).is_empty()
        && after.exchange.text.trim().is_empty() == before.exchange.text.trim().is_empty();
    let has_restarted =
        numbers(&right.exchange.text).contains(&START_POINTS) && !round.news(right).is_empty();
    let why = WORDING.msg("ends-goes-on").with("secret", SECRET);
    let finding = Finding::against(!has_restarted, why);
    is_answered.then(|| finding.marking(&round.log, &[right.at, after.at]))
}
