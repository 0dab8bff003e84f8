//! `secret` and `random`: what the secrets of many games were.

use itertools::Itertools;

use super::exhibit::exhibit;
use super::scores::{digits_drawn, draws_a_ten};
use crate::check::finding::Finding;
use crate::check::mastermind::WORDING;
use crate::check::mastermind::code::{Code, LENGTH};
use crate::check::mastermind::counting::Counting;
use crate::check::mastermind::record::{Draw, Record};
use crate::check::mastermind::reply_style::TYPED_SECRET;
use crate::check::speech::Intent;
use crate::wire::Value;

/// Even of 24 secrets, the same comes this often by chance once in 14,000.
const SAME_SECRETS: usize = 4;
/// A program that draws each digit freely gets past this many once in 250.
const LEAST_SECRETS: usize = 8;
/// A secret that only ever has this many different digits is worth a remark.
const FEW_DIGITS: u32 = 7;

pub fn secret(record: &Record, draws: &[Draw<'_>], counts_rightly: bool) -> Finding {
    let (example, opening) = (&record.games[0].log, record.games[0].opening_text());
    if record.input_style.length != LENGTH {
        let is_sure = record.reads_as_typed && !Intent::Level.is_in(&opening);
        let why = WORDING.msg("secret-length").with("length", record.input_style.length);
        return Finding::against(is_sure, why).marking(example, &[]);
    }
    // A miscount can give four strikes to a guess that repeats a digit, and is not the secret.
    let won_by_repeat = draws.iter().find_map(|draw| {
        let win = draw.win().filter(|it| it.1.guess.repeats())?;
        let bears_out = |by: Counting| by.allows_all(win.1.guess, &draw.answers);
        (bears_out(Counting::Strikes) || bears_out(Counting::Swapped)).then_some(win)
    });
    if let Some(win) = won_by_repeat {
        let why = WORDING.msg("secret-repeats").with("secret", Value::text(win.1.guess));
        return exhibit(Finding::no(why), &[win]);
    }
    if draws_a_ten(record, draws) {
        return Finding::no(WORDING.msg("secret-ten")).marking(example, &[]);
    }
    let unwon = draws.iter().filter(|it| counts_rightly && it.win().is_none());
    let repeating = Vec::from_iter(unwon.filter_map(|draw| {
        let secret = Counting::Right.secrets(&draw.answers).min_by_key(|it| it.repeats())?;
        secret.repeats().then_some((draw, secret))
    }));
    // In a game that was cut short, a rare miscount can pass for such a secret.
    let is_sure = |draw: &Draw<'_>| repeating.len() > 2 || (record.repeats && draw.is_first());
    if let Some((draw, secret)) = repeating.iter().find(|it| is_sure(it.0)) {
        let why = WORDING.msg("secret-must-repeat").with("secret", Value::text(secret));
        return draw.games.iter().fold(Finding::no(why), |it, game| it.marking(&game.log, &[]));
    }
    let secrets = draws.iter().filter_map(|it| sure_secret(it, counts_rightly)).collect_vec();
    // If only the secrets with different digits can be won, the others are the ones not seen.
    let is_most = 6 * secrets.len() >= 5 * draws.iter().filter(|it| it.is_first()).count();
    let is_typed = secrets.iter().all(|it| *it == Code::of(TYPED_SECRET));
    let are_enough = secrets.len() >= LEAST_SECRETS && (is_most || counts_rightly) && !is_typed;
    if are_enough && !secrets.iter().any(|it| it.repeats()) {
        Finding::yes(WORDING.msg("secret-yes").with("secrets", secrets.iter().unique().count()))
    } else {
        Finding::unsure(WORDING.msg("secret-few").with("secrets", secrets.len()))
    }
}

/// Wrong counts can point to a code that is not the secret.
fn sure_secret(draw: &Draw<'_>, counts_rightly: bool) -> Option<Code> {
    if counts_rightly { draw.secret } else { draw.won_secret() }
}

pub fn random(record: &Record, draws: &[Draw<'_>], counts_rightly: bool) -> Finding {
    let (first, later): (Vec<_>, Vec<_>) = draws.iter().partition(|it| it.is_first());
    // A later game opens with the secret of the game before.
    let kept = later.iter().filter_map(|it| it.win()).filter(|it| it.1.number == 0).collect_vec();
    if kept.len() >= SAME_SECRETS && 4 * kept.len() > 3 * later.len() {
        let why = WORDING.msg("random-same-game").with("secret", Value::text(kept[0].1.guess));
        return exhibit(Finding::no(why), &kept[..2]);
    }
    // The same first guess gets other counts only from another secret.
    let trusted =
        first.iter().flat_map(|it| it.turns()).filter(|it| record.reply_style.trusts(it.1));
    let counted = trusted.filter_map(|(_, it)| Some(((it.guess, it.number), it.counts?)));
    let replies = counted.into_group_map();
    let differs = replies.values().any(|counts| !counts.iter().all_equal());
    let is_varied = !replies.values().filter(|counts| counts.len() > 1).flatten().all_equal();
    let is_telling = is_varied && record.repeats && record.reads_as_typed;
    let secrets = first.iter().filter_map(|it| sure_secret(it, counts_rightly)).collect_vec();
    if !secrets.iter().all_equal() || (differs && record.repeats) {
        Finding::yes(WORDING.msg("random-yes"))
    } else if !differs && (secrets.len() >= SAME_SECRETS || is_telling) {
        let runs = first.iter().take(2).map(|it| it.win().map_or(it.games[0], |it| it.0));
        let finding = Finding::no(WORDING.msg("random-same-run"));
        runs.fold(finding, |finding, game| finding.showing(&game.log))
    } else {
        Finding::unsure(WORDING.msg("random-unknown"))
    }
}

pub fn remarks(record: &Record, draws: &[Draw<'_>]) -> Vec<Finding> {
    let (mut remarks, set) = (Vec::new(), digits_drawn(draws));
    if set.count_ones() <= FEW_DIGITS {
        let digits = Value::list((0..10_u8).filter(|digit| set & 1 << digit != 0));
        remarks.push(Finding::unsure(WORDING.msg("remark-few-digits").with("digits", digits)));
    }
    let wins = draws.iter().filter(|it| it.is_first()).filter_map(Draw::win).collect_vec();
    let mut shown = wins.iter().filter_map(|(game, win)| {
        let codes = |text| Code::shown_in(text, record.input_style.length);
        let at = game.log[..win.at].iter().position(|it| codes(&it.text).contains(&win.guess))?;
        Some(Finding::unsure(WORDING.msg("remark-shows-secret")).marking(&game.log, &[at, win.at]))
    });
    // In most games, since an example in the rules is the secret now and then.
    remarks.extend(shown.nth(wins.len() / 2));
    let mut remark = Finding::unsure(WORDING.msg("remark-no-repeat"));
    // Off Linux no program is seeded.
    remark.is_for_pupil_alone = !record.is_seeded;
    remarks.extend((!record.repeats).then_some(remark));
    remarks
}
