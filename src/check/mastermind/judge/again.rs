//! `again` and `goodbye`: what follows a game.

use itertools::Itertools;

use crate::check::finding::Finding;
use crate::check::mastermind::WORDING;
use crate::check::mastermind::record::{Effect, Record, Trial};
use crate::check::speech::{Exchange, Intent, State, spellings, text_of, words};
use crate::text::folded;

pub fn again(record: &Record, saw_the_end: bool) -> Finding {
    let untested = || Finding::unsure(WORDING.msg("again-untested"));
    let Some(closing) = &record.closing else { return untested() };
    let against = |message| Finding::against(saw_the_end, WORDING.msg(message));
    let choice = closing.choice(&record.reply_style);
    let news = record.reply_style.news(&closing.text());
    let question = if record.reply_style.limit == Some(1) { closing.text() } else { news };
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

pub fn goodbye(record: &Record, saw_the_end: bool) -> Finding {
    let unknown = || Finding::unsure(WORDING.msg("goodbye-no-stop"));
    let against = |message| Finding::against(saw_the_end, WORDING.msg(message));
    let closing = record.closing.as_ref().filter(|it| it.state() != State::Stalled);
    let Some(closing) = closing else { return unknown() };
    let trials = [Effect::Stops, Effect::NewGame].map(|wanted| record.trial_for(wanted));
    let mut tried = trials.into_iter().flatten();
    let has_question = closing.is_endless
        || tried.clone().any(|it| it.effect() != Effect::Stops)
        || closing.choice(&record.reply_style).has_both();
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
