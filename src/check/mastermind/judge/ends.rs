//! `ends`: whether the secret ends a game, and nothing else does.

use super::exhibit::exhibit;
use super::scores::draws_a_ten;
use crate::check::finding::Finding;
use crate::check::mastermind::WORDING;
use crate::check::mastermind::game::{Event, Turn};
use crate::check::mastermind::record::{AfterWin, Draw, Moment, Record};
use crate::check::speech::State;
use crate::wire::Value;

pub fn ends(record: &Record, draws: &[Draw<'_>], counts_rightly: bool) -> Finding {
    let example = &record.games[0].log;
    if record.reply_style.limit == Some(1) {
        let why = WORDING.msg("ends-one-guess");
        return Finding::against(record.reads_as_typed, why).showing(example);
    }
    if let (Some(sequel), Some(AfterWin::SameGame)) = (&record.sequel, record.after_win()) {
        let moments = Vec::from_iter(sequel.turns.iter().map(|turn| (sequel, turn)));
        return exhibit(Finding::no(WORDING.msg("ends-goes-on")), &moments);
    }
    let is_sound = counts_rightly && !draws_a_ten(record, draws);
    let wins = Vec::from_iter(draws.iter().filter_map(Draw::win));
    if let Some(finding) = draws.iter().filter(|_| is_sound).find_map(|it| refused(it, &wins)) {
        return finding;
    }
    // Ending at the limit on tries is not ending on a win.
    let is_timely = |(_, turn): &Moment<'_>| {
        record.reply_style.has_tries_left(turn)
            && (turn.event.ends_game() || record.repeats || record.sequel.is_some())
    };
    let Some((game, win)) = wins.into_iter().find(is_timely) else {
        return match &record.sweep {
            Some(log) => Finding::no(WORDING.msg("ends-unwinnable")).marking(log, &[]),
            None => Finding::unsure(WORDING.msg("ends-never-won")).marking(example, &[]),
        };
    };
    let shown = |finding: Finding| exhibit(finding, &[(game, win)]);
    let faults = draws.iter().flat_map(|it| [early(record, it, win, is_sound), late(it, win)]);
    match win.reply.state {
        State::Crashed | State::Looping => shown(Finding::no(WORDING.msg("ends-breaks"))),
        State::Stalled => shown(Finding::unsure(WORDING.msg("ends-stalls"))),
        _ => Finding::worst(faults).unwrap_or(shown(Finding::yes(WORDING.msg("ends-yes")))),
    }
}

/// The one secret that fits was typed, and was not answered as the `wins` were.
fn refused(draw: &Draw<'_>, wins: &[Moment<'_>]) -> Option<Finding> {
    let typed = draw.right_guesses().next().filter(|_| draw.win().is_none())?;
    let why = WORDING.msg("ends-refused").with("secret", Value::text(typed.1.guess));
    wins.iter().all(|win| win.1.words != typed.1.words).then(|| exhibit(Finding::no(why), &[typed]))
}

/// A guess that is not the secret ended a game as the `usual` win does.
fn early(record: &Record, draw: &Draw<'_>, usual: &Turn, counts_rightly: bool) -> Option<Finding> {
    let reply_style = &record.reply_style;
    // Probes that were mostly refused may not have come as far as the limit on tries.
    let goes_on = |it: &&Turn| it.counts.is_some() && !it.event.ends_game();
    let survived = record.games.iter().map(|it| it.turns.iter().filter(goes_on).count()).max()?;
    let is_early = |(game, turn): &Moment<'_>| {
        let Turn { guess, counts, event, words, .. } = turn;
        let is_wrong = match draw.won_secret() {
            Some(secret) => secret != *guess,
            None => counts_rightly && counts.is_some() && !turn.has_all_strikes(),
        };
        let is_fair =
            game.is_first && guess.is_plain(reply_style.digits) && reply_style.trusts(turn);
        let is_like_win = match event {
            Event::Win => reply_style.takes_as_win(turn) || *words == usual.words,
            _ if !event.ends_game() || turn.number >= survived => false,
            _ => reply_style.takes_as_win(turn) && words.is_subset(&usual.words),
        };
        *event == usual.event && is_like_win && is_wrong && is_fair
    };
    let (game, turn) = draw.turns().filter(is_early).min_by_key(|(_, it)| it.has_all_strikes())?;
    // If the program counted four strikes there, the fault is in its counting.
    let is_sure = !turn.has_all_strikes() && reply_style.reading.counting.is_some();
    let why = WORDING.msg("ends-early").with("guess", Value::text(turn.guess));
    Some(exhibit(Finding::against(is_sure, why), &[(game, turn)]))
}

/// The secret was typed on the last try, and was called a loss and nothing else.
fn late(draw: &Draw<'_>, usual: &Turn) -> Option<Finding> {
    let lost = draw.right_guesses().find(|(game, it)| game.is_first && it.event == Event::Loss)?;
    (usual.event == Event::Win).then(|| exhibit(Finding::no(WORDING.msg("ends-last-try")), &[lost]))
}
