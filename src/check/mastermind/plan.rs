//! What is tried on a program, in order: a win, what follows a game, chosen guesses, and then many
//! more secrets. Only those last come from the check's seed, so no seed is luckier than another.

use anyhow::Result;

use super::counting::Counting;
use super::game::Turn;
use super::player::{Player, Won};
use super::record::{AfterWin, Closing, Draw, Effect, Record, Trial};
use super::run::Run;
use crate::check::side_questions::settle;
use crate::check::speech::{Choice, Exchange, Intent, State, last_line, prompt_words, spellings};
use crate::check::subject::Subject;

/// For a question that does not say what to type.
const YES: [&str; 10] = ["y", "s", "1", "yes", "si", "Y", "S", "Yes", "SI", ""];
const NO: [&str; 8] = ["n", "0", "no", "2", "N", "q", "No", "exit"];
/// A fault in one secret out of ten escapes this many once in 850 checks.
const SECRETS: usize = 64;
/// For a program on the real clock, where each takes a second.
const SLOW_SECRETS: usize = 10;
/// After this many games "no" is tried once more, since they may have piled up by recursion.
const SEVERAL_GAMES: usize = 3;
/// Games in a run that keep the last secret, after which each game gets a run of its own.
const MOST_KEPT: usize = 8;
/// Secrets in a row that are not won, after which no more are tried.
const MOST_FAILURES: usize = 6;
/// A game that outlasts this many is taken to have no limit.
const MOST_TRIES: usize = 108;
/// Enough for a count above zero, from a program that prints no others.
const GUESSES_AFTER_ANSWER: usize = 5;
/// A program that still asks after this many ends of input will ask for ever.
const ENDS_OF_INPUT: usize = 8;

pub fn carry_out<'a>(subject: &'a Subject<'a>, record: Record, seed: u64) -> Result<Record> {
    let mut player = Player::new(subject, record);
    let won = player.win()?.map_or_else(|| player.sweep(), |won| Ok(Some(won)))?;
    let win_ends_game = close(&mut player, won)?;
    try_answers(&mut player, win_ends_game)?;
    if let Some((draw, secret)) = player.known {
        if player.record.repeats {
            player.test_secret(draw, secret)?;
        }
        player.take_seed(seed);
        play_on(&mut player, win_ends_game)?;
    }
    let mut record = Record { mishaps: mishaps(&player)?, ..player.record };
    let (draws, reading) = (record.draws(), &record.reply_style.reading);
    // With no words to go by, only wins show that it takes guesses as we type them.
    let wins = draws.iter().filter_map(Draw::win).count();
    let is_shown = !reading.is_named && wins > if reading.strikes.is_some() { 2 } else { 0 };
    let is_explained = reading.counting.and_then(Counting::mistake).is_some();
    if !is_explained && !draws.iter().all(|draw| draw.fits(Counting::Right)) {
        record.reply_style.read_again(&mut record.games);
    }
    record.reads_as_typed |= is_shown;
    Ok(record)
}

/// Records how a game is left, and returns whether a win does that.
fn close<'a>(player: &mut Player<'a>, won: Option<Won<'a>>) -> Result<bool> {
    if let Some((mut run, secret)) = won {
        let mut closing = closing(&mut run);
        let (reply_style, text) = (&player.record.reply_style, &run.terminal.last().text);
        let is_asked = reply_style.is_question(text)
            || (!reply_style.asks_for_guess(text) && last_line(text).contains('?'));
        if run.is_asking() && !is_asked {
            // One that shares a digit, so that it has a count to be told.
            let wrong = player.wrong_guesses(Some(secret), MOST_TRIES);
            let wrong = wrong.into_iter().find(|it| it.set & secret.set != 0);
            for guess in wrong.into_iter().chain([secret]) {
                run.guess(guess, guess == secret);
            }
            player.record.sequel = Some(run.game());
        }
        closing.is_endless = player.record.after_win() == Some(AfterWin::NewGame);
        if player.record.after_win() != Some(AfterWin::SameGame) {
            player.record.closing = Some(closing);
            return Ok(true);
        }
    }
    let mut run = lose(player)?;
    let (closing, last) = (closing(&mut run), run.terminal.last());
    let is_endless = last.is_asking() && player.record.reply_style.asks_for_guess(&last.text);
    player.record.closing = Some(Closing { is_endless, ..closing });
    Ok(false)
}

fn closing(Run { terminal, .. }: &mut Run<'_>) -> Closing {
    let at = terminal.log().len() - 1;
    settle(terminal);
    Closing { log: terminal.log().to_vec(), at, is_endless: false }
}

/// A run in which wrong guesses were typed until the game ended, if it does.
fn lose<'a>(player: &Player<'a>) -> Result<Run<'a>> {
    let (mut run, Record { reply_style, repeats, .. }) = (player.start(0)?, &player.record);
    let wrong = player.wrong_guesses(player.record.draw(0).secret.filter(|_| *repeats), MOST_TRIES);
    let is_over =
        |turn: &Turn| reply_style.limit == Some(1) || reply_style.is_question(&turn.reply.text);
    run.guess_until(&wrong, is_over);
    Ok(run)
}

/// Answers the question after a game both ways, each time in a run of its own.
fn try_answers(player: &mut Player<'_>, by_a_win: bool) -> Result<()> {
    let closing = player.record.closing.as_ref().filter(|it| it.state() == State::Asking);
    let Some(closing) = closing else { return Ok(()) };
    let Choice { go, stop, is_pair } = closing.choice(&player.record.reply_style);
    // A menu may have been misread, so the usual answers get their chance too.
    let is_menu = !is_pair && !closing.is_endless;
    for (wanted, offered, usual) in [(Effect::NewGame, go, &YES[..]), (Effect::Stops, stop, &NO)] {
        let usual = usual.iter().filter(|_| is_menu).map(|it| (*it).to_owned());
        for answer in offered.iter().flat_map(|it| spellings(it)).chain(usual) {
            let ended = if by_a_win { player.win()?.map(|it| it.0) } else { Some(lose(player)?) };
            let Some(run) = ended else {
                // With some answers untried, the failure of the others proves nothing.
                player.record.trials.retain(|it| it.wanted != wanted);
                break;
            };
            let is_offered = offered.as_ref() == Some(&answer);
            let trial = Trial { is_offered, ..trial(player, run, answer, wanted) };
            let has_worked = trial.effect() == wanted;
            player.record.trials.push(trial);
            if has_worked {
                break;
            }
        }
    }
    Ok(())
}

fn trial(player: &Player<'_>, mut run: Run<'_>, answer: String, wanted: Effect) -> Trial {
    settle(&mut run.terminal);
    let (reply_style, at) = (&player.record.reply_style, run.terminal.log().len());
    let question = prompt_words(&run.terminal.last().text);
    let is_back = |last: &Exchange| {
        let is_same = !question.is_empty() && prompt_words(&last.text) == question;
        last.is_asking() && is_same && !reply_style.asks_for_guess(&last.text)
    };
    // Through a last pause, an "are you sure?" or a main menu.
    let way_out = |last @ Exchange { text, .. }: &Exchange| match Choice::read(text) {
        Choice { go, stop, is_pair: true } if Intent::Sure.is_in(text) => {
            go.into_iter().chain(stop).find(|it| !it.starts_with(['n', 'N']))
        }
        _ if is_back(last) || (reply_style.asks_for_guess(text) && !text.trim().is_empty()) => None,
        Choice { stop, .. } => Intent::Pause.is_asked_in(text).then(String::new).or(stop),
    };
    run.turns.clear();
    if wanted == Effect::NewGame {
        run.play_again(&answer);
    } else {
        run.terminal.send(&answer);
        run.terminal.answer_while(way_out);
    }
    let is_asked_again = is_back(run.terminal.last());
    let guesses = player.wrong_guesses(None, if is_asked_again { 0 } else { GUESSES_AFTER_ANSWER });
    run.guess_until(&guesses, |turn| turn.counts.is_some());
    let (log, guesses) = (run.terminal.log().to_vec(), run.turns);
    let at = at.min(log.len() - 1);
    Trial { answer, wanted, log, at, is_asked_again, guesses, ..Trial::default() }
}

/// Wins many more games, one after another in a run where the program allows it.
fn play_on(player: &mut Player<'_>, win_ends_game: bool) -> Result<()> {
    let [mut go, mut stop] = [Effect::NewGame, Effect::Stops].map(|wanted| {
        let trial = player.record.trial_for(wanted)?;
        (win_ends_game && trial.effect() == wanted).then(|| trial.answer.clone())
    });
    let wanted = if player.record.is_seeded { SECRETS } else { SLOW_SECRETS };
    let (subject, mut secrets, mut failures) = (player.subject, 0, 0);
    while secrets < wanted && failures < MOST_FAILURES && !subject.is_spent() {
        let draw = player.new_draw();
        let won = player.hunt(draw)?;
        (secrets, failures) = (secrets + 1, if won.is_some() { 0 } else { failures + 1 });
        let Some((mut run, mut secret)) = won else { continue };
        let (mut games, mut kept) = (1, 0);
        while let Some(answer) = go.as_ref().filter(|_| secrets < wanted && !subject.is_spent()) {
            if let Some(answer) = stop.take_if(|_| games == SEVERAL_GAMES) {
                let trial = trial(player, run, answer, Effect::Stops);
                player.record.trials.push(Trial { is_late: true, ..trial });
                break;
            }
            run.draw = player.new_draw();
            run.play_again(answer);
            // The last secret comes first, which shows at once whether a new one was drawn.
            let next = player.play(&mut run, Some(secret));
            kept += usize::from(next == Some(secret));
            // A program that hangs would do so as often as it is asked.
            go.take_if(|_| kept == MOST_KEPT || run.terminal.last().is_broken());
            let Some(next) = next else { break };
            (games, secrets, secret) = (games + 1, secrets + usize::from(next != secret), next);
        }
    }
    Ok(())
}

/// What letters, and the end of input, bring in place of a guess.
fn mishaps(player: &Player<'_>) -> Result<[Vec<Exchange>; 2]> {
    let mut terminal = player.start(0)?.terminal;
    terminal.is_hasty = true;
    terminal.send("abcd");
    let letters = terminal.log().to_vec();
    if !terminal.last().is_asking() {
        terminal = player.start(0)?.terminal;
        terminal.is_hasty = true;
    }
    (0..ENDS_OF_INPUT).for_each(|_| _ = terminal.end_input());
    Ok([letters, terminal.log().to_vec()])
}
