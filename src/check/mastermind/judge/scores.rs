//! `scores`: whether some secret fits all the answers of each draw.

use std::collections::BTreeMap;

use itertools::Itertools;
use regex::regex;

use super::exhibit::exhibit;
use crate::check::finding::{Finding, Verdict};
use crate::check::mastermind::WORDING;
use crate::check::mastermind::code::{ALL_DIGITS, Code, Counts, Digits};
use crate::check::mastermind::counting::Counting;
use crate::check::mastermind::game::{Event, Turn};
use crate::check::mastermind::record::{Draw, Moment, Record};
use crate::check::speech::{Intent, text_of};
use crate::wire::{Msg, Value};

/// Fewer can fit by luck, and so can any in a draw that has fewer than `TELLING`.
const LEAST_ANSWERS: usize = 15;
const TELLING: usize = 4;
/// So many show which digits a program draws from.
const MANY_SECRETS: usize = 12;

pub fn scores(record: &Record, draws: &[Draw<'_>]) -> Finding {
    let digits = digits_drawn(draws) & record.reply_style.digits;
    // The latest game that began its run comes first, as the plainest evidence.
    let wrong = draws.iter().rev().filter(|it| !is_right(it, digits, draws));
    let wrong = wrong.sorted_by_key(|it| !it.is_first()).collect_vec();
    let finding = crash(draws, digits).or_else(|| match &wrong[..] {
        _ if record.reply_style.reading.balls.is_none() => same_reply(draws, digits),
        [_, ..] if !draws_a_ten(record, draws) => miscount(record, draws, &wrong),
        _ => Some(all_fit(draws, digits)),
    });
    let example = &wrong.first().copied().unwrap_or(&draws[0]).games[0].log;
    let sound = finding.filter(|it| it.verdict != Verdict::No || record.reads_as_typed);
    sound.unwrap_or_else(|| Finding::unsure(WORDING.msg("scores-unread")).marking(example, &[]))
}

/// The digits that its secrets have. Until many have been won, that may be any.
pub fn digits_drawn(draws: &[Draw<'_>]) -> Digits {
    let secrets = draws.iter().filter_map(Draw::won_secret).unique().map(|it| it.set).collect_vec();
    if secrets.len() < MANY_SECRETS { ALL_DIGITS } else { secrets.iter().fold(0, |a, b| a | b) }
}

/// Whether its secrets are numbers from 1 to 10, which is all that is wrong with its answers.
pub fn draws_a_ten(record: &Record, draws: &[Draw<'_>]) -> bool {
    let has_zero = draws.iter().filter_map(Draw::won_secret).map(|it| it.set & 1 != 0).max();
    !record.input_style.separator.is_empty()
        && has_zero == Some(false)
        && draws.iter().filter(|it| !it.fits(Counting::Right)).count() > 1
        && draws.iter().all(|it| it.fits(Counting::WithTen))
}

/// A digit that the game does not use makes a guess unfair, and a secret that repeats a digit is
/// left to `secret`.
fn is_right(draw: &Draw<'_>, digits: Digits, all: &[Draw<'_>]) -> bool {
    let has_repeat = |draw: &Draw<'_>| draw.won_secret().is_some_and(Code::repeats);
    let may_repeat = || Counting::Strikes.secrets(&draw.answers).any(Code::repeats);
    let Some(secret) = draw.won_secret() else {
        return Counting::Right.fits(&draw.answers) || (all.iter().any(has_repeat) && may_repeat());
    };
    let fair = draw.answers.iter().copied().filter(|it| it.guess.is_within(digits)).collect_vec();
    secret.repeats()
        || Counting::Right.allows_all(secret, &fair)
        || Counting::Right.secrets(&fair).any(|it| !it.repeats())
}

/// Each plain wrong guess at a secret that was won, with that secret.
fn wrong_guesses<'a>(draws: &[Draw<'a>], digits: Digits) -> Vec<(Moment<'a>, Code)> {
    let won = draws.iter().filter_map(|it| Some((it, it.won_secret().filter(|it| !it.repeats())?)));
    let all = won.flat_map(|(draw, secret)| draw.turns().map(move |it| (it, secret)));
    let is_taken = |turn: &Turn| turn.event != Event::Refusal && turn.guess.is_plain(digits);
    all.filter(|((_, turn), secret)| turn.guess != *secret && is_taken(turn)).collect()
}

/// However a reply is read, the same words cannot be two different answers.
fn same_reply(draws: &[Draw<'_>], digits: Digits) -> Option<Finding> {
    let mut seen = BTreeMap::new();
    wrong_guesses(draws, digits).into_iter().find_map(|(this, secret)| {
        let (that, other) = *seen.entry(&this.1.reply.text).or_insert((this, secret));
        (other.score(that.1.guess) != secret.score(this.1.guess)).then(|| {
            let finding = Finding::no(WORDING.msg("scores-same-reply"));
            let finding = finding.and(correction(other, that.1)).and(correction(secret, this.1));
            exhibit(finding, &[that, this])
        })
    })
}

fn all_fit(draws: &[Draw<'_>], digits: Digits) -> Finding {
    let is_passed_over = |((_, turn), secret): &(Moment<'_>, Code)| {
        turn.counts.is_none() && turn.event == Event::Nothing && turn.guess.set & secret.set != 0
    };
    if let Some((moment, _)) = wrong_guesses(draws, digits).into_iter().find(is_passed_over) {
        let why = WORDING.msg("scores-passed-over").with("guess", Value::text(moment.1.guess));
        return exhibit(Finding::unsure(why), &[moment]);
    }
    let sizes = || draws.iter().map(|draw| draw.answers.len());
    let won = draws.iter().filter_map(Draw::win).map(|(game, _)| game);
    let example = won.rev().find(|it| it.is_first && it.turns.len() > TELLING);
    let finding = if sizes().filter(|size| *size >= TELLING).sum::<usize>() >= LEAST_ANSWERS {
        let why = WORDING.msg("scores-fit").with("answers", sizes().sum::<usize>());
        Finding::yes(why.with("secrets", draws.len()))
    } else {
        Finding::unsure(WORDING.msg("scores-few"))
    };
    finding.marking(&example.unwrap_or(draws[0].games[0]).log, &[])
}

/// A fair guess must get an answer. One that is the secret is left to `ends`.
fn crash(draws: &[Draw<'_>], digits: Digits) -> Option<Finding> {
    let is_on_purpose = |text: &str| {
        let before = regex!("Traceback|Exception in thread|terminate called").split(text).next();
        before.is_some_and(|it| Intent::Complaint.is_in(it))
            || regex!(r"(?m)^\s+raise |Assertion|IllegalArgument").is_match(text)
    };
    let is_crash = |Turn { guess, reply, counts, .. }: &Turn, secret| {
        let is_fair = !guess.repeats() && guess.is_within(digits) && Some(*guess) != secret;
        reply.is_broken() && counts.is_none() && is_fair && !is_on_purpose(&reply.text)
    };
    let crashes = || draws.iter().flat_map(|it| it.turns().filter(|at| is_crash(at.1, it.secret)));
    let (game, turn) = crashes().min_by_key(|(_, turn)| turn.number)?;
    let why = WORDING.msg("scores-crash").with("guess", Value::text(turn.guess));
    let is_about_zero = crashes().all(|(_, turn)| turn.guess.starts_with_zero());
    Some(named(Finding::no(why).showing(&game.log), is_about_zero.then_some(Counting::LostZero)))
}

fn miscount(record: &Record, draws: &[Draw<'_>], wrong: &[&Draw<'_>]) -> Option<Finding> {
    let (reading, example) = (&record.reply_style.reading, &record.games[0]);
    let plain = || draws.iter().filter(|it| !it.secret.is_some_and(Code::repeats));
    let mistake = reading.mistakes().find(|mistake| plain().all(|it| it.fits(*mistake)));
    let replies = text_of(&example.log[example.opening..]);
    // "3 right digits, 1 in place" is a fair way to say it.
    let may_be_total = !reading.is_named && !Intent::Misplaced.is_in(&replies);
    if mistake == Some(Counting::StrikeAlsoBall) && may_be_total {
        let finding = match Intent::Total.is_in(&replies) {
            true => Finding::yes(WORDING.msg("scores-total")),
            false => Finding::unsure(WORDING.msg("scores-maybe-total")),
        };
        return Some(finding.marking(&example.log, &[]));
    }
    // In a later game, our answer to "play again?" may have left a key that shifts every guess.
    let is_proof = |draw: &&&Draw<'_>| draw.is_first() || draw.win().is_some();
    let is_understood = reading.is_named || draws.iter().filter_map(Draw::win).count() >= 2;
    let proofs = || wrong.iter().filter(is_proof).filter(|_| is_understood);
    let digits = digits_drawn(draws) & record.reply_style.digits;
    let shown = proofs().find_map(|it| wrong_answer(it, digits));
    Some(named(shown.or_else(|| proofs().next().map(|draw| contradiction(draw)))?, mistake))
}

/// The earliest answer that is wrong for a secret that was won.
fn wrong_answer(draw: &Draw<'_>, digits: Digits) -> Option<Finding> {
    let secret = draw.won_secret()?;
    let is_wrong = |(_, Turn { guess, counts, .. }): &Moment<'_>| {
        let is_fair = !guess.repeats() && guess.is_within(digits);
        is_fair && counts.is_some_and(|it| it != secret.score(*guess))
    };
    let wrong =
        draw.turns().filter(is_wrong).min_by_key(|it| (it.1.guess == secret, it.1.number))?;
    let why = WORDING.msg("scores-wrong").with("answer", in_words(wrong.1.guess, wrong.1.counts?));
    Some(exhibit(Finding::no(why).and(correction(secret, wrong.1)), &[wrong, draw.win()?]))
}

/// Answers that no secret can give together, none of which can be left out.
fn contradiction(draw: &Draw<'_>) -> Finding {
    let answered = draw.turns().filter(|(_, it)| it.counts.is_some() && !it.guess.repeats());
    let mut proof = Vec::from_iter(answered.zip(draw.answers.iter().copied()));
    for at in (0..proof.len()).rev() {
        let dropped = proof.remove(at);
        if Counting::Right.fits(&proof.iter().map(|it| it.1).collect::<Vec<_>>()) {
            proof.insert(at, dropped);
        }
    }
    let answers = Value::list(proof.iter().map(|(_, it)| in_words(it.guess, it.counts)));
    let why = WORDING.msg("scores-contradict").with("count", proof.len()).with("answers", answers);
    exhibit(Finding::no(why), &Vec::from_iter(proof.iter().map(|it| it.0)))
}

fn correction(secret: Code, turn: &Turn) -> Msg {
    let answer = in_words(turn.guess, secret.score(turn.guess));
    WORDING.msg("scores-correction").with("secret", Value::text(secret)).with("answer", answer)
}

fn in_words(guess: Code, Counts { strikes, balls }: Counts) -> Msg {
    let answer = WORDING.msg("answer").with("guess", Value::text(guess));
    answer.with("strikes", strikes).with("balls", balls)
}

fn named(finding: Finding, counting: Option<Counting>) -> Finding {
    let Some(mistake) = counting.and_then(Counting::mistake) else { return finding };
    finding.naming(mistake, WORDING.msg("mistake"))
}
