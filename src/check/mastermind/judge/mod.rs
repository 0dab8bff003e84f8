//! The verdicts. Each is a function of the record, and nothing here runs a program.

mod scores;
mod secrets;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use regex::regex;

use self::scores::{draws_a_ten, exhibit};
use super::WORDING;
use super::code::Code;
use super::counting::Counting;
use super::game::{Event, Turn};
use super::record::{AfterWin, Draw, Effect, Moment, Record, Trial};
use crate::check::finding::{Finding, Outcome, Verdict};
use crate::check::speech::{Exchange, Intent, State, last_line, spellings, text_of, words};
use crate::text::folded;
use crate::wire::Value;

pub fn outcome(record: &Record) -> Outcome {
    let draws = record.draws();
    let scores = scores::scores(record, &draws);
    let counts_rightly = scores.verdict == Verdict::Yes
        && record.dialect.reading.counting != Some(Counting::StrikeAlsoBall);
    // Otherwise a win, which was not seen, may be what brings the question and the goodbye.
    let is_whole = draws.iter().any(|it| it.win().is_some())
        || record.sweep.is_some()
        || (record.dialect.limit == Some(1) && record.reads_as_typed);
    let checks = vec![
        scores,
        secrets::secret(record, &draws, counts_rightly),
        secrets::random(record, &draws, counts_rightly),
        welcome(record),
        ends(record, &draws, counts_rightly),
        again(record, is_whole),
        goodbye(record, is_whole),
    ];
    let remarks = [secrets::remarks(record, &draws), mishaps(record)].concat();
    Outcome::Played { checks, remarks }
}

fn welcome(record: &Record) -> Finding {
    let game = &record.games[0];
    let (before, after) = game.log.split_at(game.opening);
    let shape = |text: &str| regex!("[0-9]+").replace_all(text.trim(), "0").into_owned();
    let replies = shape(&text_of(&after[..after.len().saturating_sub(1)]));
    // Whether a line surely welcomes, if it may at all.
    let welcomes = |line: &str| {
        let is_prompt = before.iter().any(|it| last_line(&it.text) == line);
        let is_request = Intent::Request.is_in(line) || (is_prompt && Intent::Prompt.is_in(line));
        let has_figures = line.contains(char::is_numeric);
        // "The secret is 1234" is for the programmer, and "Try 1" is part of the prompt.
        let least_words = match Code::shown_in(line, record.manner.length).next() {
            _ if line.trim_end().ends_with('!') => 1,
            Some(_) => 5,
            None => 1 + 2 * usize::from(has_figures),
        };
        let is_statement = !is_request && !is_prompt;
        let is_repeated = replies.contains(&shape(line));
        let is_title = is_statement && Intent::Title.is_in(line);
        match words(line).len() >= least_words {
            _ if is_title || Intent::Greeting.is_in(line) => Some(true),
            false => None,
            // It may be a title that is drawn again with every reply.
            true if is_repeated => (is_statement && !has_figures).then_some(false),
            true => (!is_request || regex!(r"\p{L}[.!]\s+\p{L}").is_match(line)).then_some(true),
        }
    };
    let finding = match text_of(before).lines().filter_map(welcomes).max() {
        Some(true) => Finding::yes(WORDING.msg("welcome-yes")),
        Some(false) => Finding::unsure(WORDING.msg("welcome-unsure")),
        None => Finding::no(WORDING.msg("welcome-none")),
    };
    finding.marking(before, &[0])
}

fn ends(record: &Record, draws: &[Draw<'_>], counts_rightly: bool) -> Finding {
    let example = &record.games[0].log;
    if record.dialect.limit == Some(1) {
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
        record.dialect.has_tries_left(turn)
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
    let dialect = &record.dialect;
    // Probes that were mostly refused may not have come as far as the limit on tries.
    let goes_on = |it: &&Turn| it.counts.is_some() && !it.event.ends_game();
    let survived = record.games.iter().map(|it| it.turns.iter().filter(goes_on).count()).max()?;
    let is_early = |(game, turn): &Moment<'_>| {
        let Turn { guess, counts, event, words, .. } = turn;
        let is_wrong = match draw.won_secret() {
            Some(secret) => secret != *guess,
            None => counts_rightly && counts.is_some() && !turn.has_all_strikes(),
        };
        let is_fair = game.is_first && guess.is_plain(dialect.digits) && dialect.trusts(turn);
        let is_like_win = match event {
            Event::Win => dialect.takes_as_win(turn) || *words == usual.words,
            _ if !event.ends_game() || turn.number >= survived => false,
            _ => dialect.takes_as_win(turn) && words.is_subset(&usual.words),
        };
        *event == usual.event && is_like_win && is_wrong && is_fair
    };
    let (game, turn) = draw.turns().filter(is_early).min_by_key(|(_, it)| it.has_all_strikes())?;
    // If the program counted four strikes there, the fault is in its counting.
    let is_sure = !turn.has_all_strikes() && dialect.reading.counting.is_some();
    let why = WORDING.msg("ends-early").with("guess", Value::text(turn.guess));
    Some(exhibit(Finding::against(is_sure, why), &[(game, turn)]))
}

/// The secret was typed on the last try, and was called a loss and nothing else.
fn late(draw: &Draw<'_>, usual: &Turn) -> Option<Finding> {
    let lost = draw.right_guesses().find(|(game, it)| game.is_first && it.event == Event::Loss)?;
    (usual.event == Event::Win).then(|| exhibit(Finding::no(WORDING.msg("ends-last-try")), &[lost]))
}

fn again(record: &Record, is_whole: bool) -> Finding {
    let untested = || Finding::unsure(WORDING.msg("again-untested"));
    let Some(closing) = &record.closing else { return untested() };
    let against = |message| Finding::against(is_whole, WORDING.msg(message));
    let choice = closing.choice(&record.dialect);
    let news = record.dialect.news(&closing.text());
    let question = if record.dialect.limit == Some(1) { closing.text() } else { news };
    let is_asked =
        choice.has_both() || question.lines().any(|it| Intent::Again.is_in(it) && it.contains('?'));
    match closing.state() {
        State::Stalled => return untested().showing(&closing.log),
        State::Asking if !closing.is_endless => {}
        _ if is_asked => return against("again-no-wait").showing(&closing.log),
        _ => return against("again-never-asks").showing(&closing.log),
    }
    let trials = record.trial_for(Effect::NewGame).zip(record.trial_for(Effect::Stops));
    let Some((mut go, mut stop)) = trials else { return untested() };
    let is_about_playing = Intent::Again.is_in(&question) || Intent::Stop.is_asked_in(&question);
    // In "(p/q)" we cannot tell which is which.
    let has_no = choice.go.iter().chain(&choice.stop).any(|it| it.starts_with(['n', 'N', '0']));
    let is_inverted = (go.effect(), stop.effect()) == (Effect::Stops, Effect::NewGame);
    if is_inverted && !(is_about_playing && has_no) {
        (go, stop) = (stop, go);
    }
    // It waits for a key before it ends, whichever key that is.
    let only_stops = go.effect() != Effect::NewGame && stop.effect() == Effect::Stops;
    if only_stops && !is_asked && !question.contains('?') {
        return against("again-never-asks").showing(&go.log);
    }
    let fault = |trial: &Trial, offered: &Option<String>, wanted: Effect, message| {
        let is_meant = is_about_playing || (offered.is_some() && go.effect() == stop.effect());
        let is_other = offered.as_deref().is_some_and(|it| !spellings(it).contains(&trial.answer));
        if trial.effect() != wanted {
            return Some(of(trial, is_meant && trial.effect() != Effect::Unknown, message));
        }
        (is_other && choice.is_pair).then(|| of(trial, false, "again-other-key"))
    };
    let late = record.trials.iter().find(|it| it.is_late && it.goes_on());
    // After some games, "yes" may no longer bring one.
    let broken = record.games.iter().find(|it| !it.is_first && it.log[it.opening - 1].is_broken());
    let worst = Finding::worst([
        fault(go, &choice.go, Effect::NewGame, "again-yes-fails"),
        fault(stop, &choice.stop, Effect::Stops, "again-no-fails"),
        late.map(|it| of(it, true, "again-no-fails-later")),
        broken.map(|it| Finding::no(WORDING.msg("again-breaks-later")).showing(&it.log)),
    ]);
    let works = WORDING.msg("again-yes").with("go", &go.answer).with("stop", &stop.answer);
    worst.unwrap_or(Finding::yes(works))
}

fn of(trial: &Trial, is_proven: bool, message: &'static str) -> Finding {
    let effect = match trial.effect() {
        Effect::NewGame => "new-game",
        Effect::Stops => "stops",
        Effect::AsksAgain => "asks-again",
        Effect::Breaks => "breaks",
        Effect::Unknown => "unknown",
    };
    let effect = WORDING.msg("effect").with("effect", effect);
    let why = WORDING.msg(message).with("answer", &trial.answer).with("effect", effect);
    Finding::against(is_proven, why).marking(&trial.log, &[trial.at])
}

fn goodbye(record: &Record, is_whole: bool) -> Finding {
    let unknown = || Finding::unsure(WORDING.msg("goodbye-no-stop"));
    let against = |message| Finding::against(is_whole, WORDING.msg(message));
    let closing = record.closing.as_ref().filter(|it| it.state() != State::Stalled);
    let Some(closing) = closing else { return unknown() };
    let trials = [Effect::Stops, Effect::NewGame].map(|wanted| record.trial_for(wanted));
    let mut tried = trials.into_iter().flatten();
    let has_question = closing.is_endless
        || tried.clone().any(|it| it.effect() != Effect::Stops)
        || closing.choice(&record.dialect).has_both();
    let ignores_no = trials[0].is_some_and(|it| it.is_offered && it.goes_on());
    let stopped = tried.find(|it| matches!(it.effect(), Effect::Stops | Effect::Breaks));
    let last_words = stopped.map(|it| text_of(&it.log[it.at..])).unwrap_or_default();
    // With no question, its last words are on the game, unless they are a farewell.
    let is_farewell = Intent::Farewell.is_in(&(closing.text() + &last_words));
    let finding = match stopped {
        Some(trial) if has_question && !has_last_word(trial) => {
            Finding::no(WORDING.msg("goodbye-silent").with("answer", &trial.answer))
        }
        None if closing.is_endless || ignores_no => against("goodbye-endless"),
        None if closing.state() == State::Asking => unknown(),
        Some(_) if has_question => Finding::yes(WORDING.msg("goodbye-yes")),
        _ if is_farewell => Finding::yes(WORDING.msg("goodbye-yes")),
        _ => against("goodbye-none"),
    };
    finding.showing(stopped.map_or(&closing.log, |trial| &trial.log))
}

/// The echo of a key, a pause, a menu and a crash's report are no words of farewell.
fn has_last_word(trial: &Trial) -> bool {
    let is_speech = |it: &&Exchange| !it.is_broken() || Intent::Farewell.is_in(&it.text);
    let said = trial.log[trial.at..].iter().filter(is_speech);
    let earlier = text_of(&trial.log[..trial.at]);
    let is_new = |line: &&str| !earlier.lines().contains(line) || Intent::Farewell.is_in(line);
    let lines = said.flat_map(|it| it.text.lines()).filter(is_new);
    lines.flat_map(|it| words(&Intent::Pause.before(it))).any(|it| it != folded(&trial.answer))
}

/// Remarks on bad input. Nearly every program gets one, so they are for the pupil alone.
fn mishaps(record: &Record) -> Vec<Finding> {
    let remarks = record.mishaps.iter().zip(["letters", "end"]).filter_map(|(log, on)| {
        let message = match log.last()?.state {
            State::Crashed => WORDING.msg("remark-crashes"),
            State::Looping => WORDING.msg("remark-loops"),
            State::Asking if on == "end" => WORDING.msg("remark-loops"),
            State::Asking | State::Ended | State::Stalled => return None,
        };
        let remark = Finding::unsure(message.with("on", on)).showing(log);
        Some(Finding { is_for_pupil_alone: true, ..remark })
    });
    remarks.collect()
}
