//! `ends`, `again` and `goodbye`: what a program does once its secret has been guessed.

use anyhow::Result;

use super::WORDING;
use super::code::{Code, Counts};
use super::game::{End, Game, Turn, ends_on_only_secret};
use super::player::Player;
use super::replay::{self, Replay};
use crate::check::finding::{Finding, Verdict};
use crate::check::prompt::{self, Choice};
use crate::check::subject::CLOCK_TICK;
use crate::check::terminal::{State, Terminal};
use crate::check::text::{last_line, pattern, plain, words};
use crate::wire::Value;

/// Pauses in a row that are pressed through.
const MOST_PAUSES: usize = 3;
/// So many cannot all fall on the last try by chance.
const ANAGRAM_WINS: usize = 3;

pub struct Ending {
    pub ends: Finding,
    pub again: Finding,
    pub goodbye: Finding,
    pub replay: Option<Replay>,
}

impl Ending {
    fn untested(ends: Finding) -> Ending {
        let untested = || Finding::unsure(WORDING.msg("never-ended"));
        Ending { ends, again: untested(), goodbye: untested(), replay: None }
    }
}

pub fn examine(player: &mut Player<'_>) -> Result<Ending> {
    let Some((mut terminal, secret)) = player.win()? else {
        let log = player.games.last().map_or(&[][..], |game| &game.log);
        return Ok(Ending::untested(
            Finding::unsure(WORDING.msg("ends-never-won")).marking(log, &[]),
        ));
    };
    let won_at = terminal.log().len() - 1;
    let ends = Finding::yes(WORDING.msg("ends-yes")).showing(terminal.log());
    pass_pauses(&mut terminal);
    let texts: Vec<&str> = terminal.log()[won_at..].iter().map(|it| it.text.as_str()).collect();
    let news = player.news(&texts.join("\n"));
    let shown = |finding: Finding| finding.showing(terminal.log());
    match terminal.last().state {
        State::Ended => {
            let has_asked = prompt::says_again(last_line(&news)) && news.contains('?')
                || Choice::read(&news).is_pair;
            let again = WORDING.msg(if has_asked { "again-no-wait" } else { "again-never-asks" });
            let goodbye = if says_goodbye(&news) {
                Finding::yes(WORDING.msg("goodbye-yes"))
            } else {
                Finding::unsure(WORDING.msg("goodbye-unasked"))
            };
            // A secret that was given twice may have gone to the question the second time.
            let is_repeated = player.games.last().is_some_and(Game::ends_on_second_try);
            let verdict = if is_repeated { Verdict::Unsure } else { Verdict::No };
            Ok(Ending {
                ends,
                again: shown(Finding::new(verdict, again)),
                goodbye: shown(goodbye),
                replay: None,
            })
        }
        State::Crashed | State::Looping => {
            Ok(Ending::untested(shown(Finding::no(WORDING.msg("ends-breaks")))))
        }
        State::Stalled => Ok(Ending::untested(shown(Finding::unsure(WORDING.msg("ends-stalls"))))),
        State::Asking => {
            let question = Choice::read(&news);
            let is_question = question.go.is_some()
                && question.stop.is_some()
                && !player.prompts_as_usual(&terminal.last().text);
            let mut won = Some(terminal);
            if let Some(terminal) = won.take_if(|_| !is_question)
                && let Some(ending) = without_question(player, terminal, secret, &ends)?
            {
                return Ok(ending);
            }
            let (again, goodbye, replay) = replay::examine(player, won, &news)?;
            Ok(Ending { ends, again, goodbye, replay })
        }
    }
}

pub fn pass_pauses(terminal: &mut Terminal<'_>) {
    for _ in 0..MOST_PAUSES {
        let text = &terminal.last().text;
        let offers_choice = pattern!(r"again|another|ancora|altra|rigioca|\bor\b|\bo\b")
            .is_match(&plain(last_line(text)));
        if !prompt::is_pause(text) || offers_choice {
            return;
        }
        terminal.send("");
    }
}

pub fn says_goodbye(text: &str) -> bool {
    pattern!(r"bye|thank|see you|farewell|arriveder|\bciao|grazie|alla prossima|a presto|addio")
        .is_match(&plain(text))
}

/// The program waits after a win, and not plainly for a yes or no. If it still answers guesses,
/// either the game never ended or a new one began unasked.
fn without_question<'a>(
    player: &mut Player<'a>,
    mut terminal: Terminal<'a>,
    secret: Code,
    ends: &Finding,
) -> Result<Option<Ending>> {
    let goes_on = |player: &Player<'_>, terminal: &mut Terminal<'_>, secret: Code| {
        let win = terminal.last().clone();
        let other = Code::of(if secret == Code::of(2514) { 3462 } else { 2514 });
        let reply = player.manner.guess(terminal, other);
        let is_answered = player.read(&reply).is_some()
            || (!reply.text.is_empty() && !player.has_new_words(&reply.text));
        (reply.is_asking() && is_answered).then(|| {
            let again = player.manner.guess(terminal, secret);
            let has_four = player.read(&again).is_some_and(|said| said.counts.strikes == 4);
            has_four || (player.has_new_words(&win.text) && words(&again.text) == words(&win.text))
        })
    };
    let Some(mut is_same_game) = goes_on(player, &mut terminal, secret) else { return Ok(None) };
    // A new game that is seeded from the clock has the same secret within the same second.
    if is_same_game {
        terminal = player.start()?;
        player.subject.pause(CLOCK_TICK);
        let Some(secret) = player.play(&mut terminal, 0).secret() else { return Ok(None) };
        is_same_game = goes_on(player, &mut terminal, secret) == Some(true);
    }
    Ok(Some(if is_same_game {
        Ending::untested(Finding::no(WORDING.msg("ends-goes-on")).showing(terminal.log()))
    } else {
        let again = Finding::unsure(WORDING.msg("again-unasked")).showing(terminal.log());
        Ending {
            again,
            goodbye: Finding::unsure(WORDING.msg("goodbye-no-stop")),
            ..Ending::untested(ends.clone())
        }
    }))
}

/// What only many games show: a secret that cannot be entered, or a win for a wrong guess.
pub fn review(ends: Finding, player: &Player<'_>, scores: Verdict) -> Finding {
    let games = &player.games;
    // The replies may have been read anew since the game was played.
    let is_refused = |game: &&Game| {
        game.end == End::Refused && ends_on_only_secret(&game.turns) && scores == Verdict::Yes
    };
    if let Some((game, turn)) =
        games.iter().filter(is_refused).find_map(|game| Some((game, game.turns.last()?)))
    {
        let is_explained = turn.guess.starts_with_zero() || turn.guess.repeats();
        let verdict = if is_explained { Verdict::No } else { Verdict::Unsure };
        return Finding::new(
            verdict,
            WORDING.msg("ends-refused").with("secret", Value::text(turn.guess)),
        )
        .showing(&game.log);
    }
    let last_words =
        |game: &Game| game.turns.last().map(|turn| words(&player.news(&turn.reply.text)));
    let winning: Vec<_> = games
        .iter()
        .filter(|game| game.end == End::Won { is_sure: true })
        .filter_map(last_words)
        .collect();
    let longest = games
        .iter()
        .filter(|game| game.is_first_of_run)
        .map(|game| game.answers().len())
        .max()
        .unwrap_or(0);
    // Losses may be worded like wins, so there must be a sign that tries were left.
    let ends_like_a_win = |game: &&Game| {
        game.end == End::Over && last_words(game).is_some_and(|it| winning.contains(&it))
    };
    let is_cut_short = |game: &&Game| game.is_first_of_run && game.turns.len() + 1 < longest;
    let suspects: Vec<&Game> = games.iter().filter(ends_like_a_win).collect();
    let proof = suspects.iter().copied().find(is_cut_short).or(won_in_any_order(games, &suspects));
    match proof.filter(|_| scores == Verdict::Yes) {
        Some(game) => Finding::no(WORDING.msg("ends-early")).showing(&game.log),
        None => ends,
    }
}

/// One of the `suspects`, if the right digits in a wrong order ended a game each time that they came.
fn won_in_any_order<'a>(games: &[Game], suspects: &[&'a Game]) -> Option<&'a Game> {
    let is_anagram = |turn: &Turn| {
        let is_full = |Counts { strikes, balls }| balls > 0 && strikes + balls == 4;
        !turn.guess.repeats() && turn.said.is_some_and(|said| is_full(said.counts))
    };
    let mut earlier_turns = games.iter().flat_map(|game| game.turns.iter().rev().skip(1));
    let mut ended = suspects.iter().filter(|game| game.turns.last().is_some_and(is_anagram));
    ended.nth(ANAGRAM_WINS - 1).copied().filter(|_| !earlier_turns.any(is_anagram))
}
